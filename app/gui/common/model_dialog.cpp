#include "gui/common/model_dialog.h"

#include "gui/common/text.h"

#include <QApplication>
#include <QFileDialog>
#include <QSettings>

namespace onnxlens::gui {

void askForModel(QWidget* parent, const QString& title, const std::function<void(const std::filesystem::path&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title, QSettings().value("files/folder").toString());
    dialog->setNameFilters({QApplication::translate("ModelDialog", "ONNX models (*.onnx *.onnxtxt *.pb)"),
        QApplication::translate("ModelDialog", "All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    // In a Hugging Face cache, the data files are beside the link and not beside what it leads to.
    dialog->setOption(QFileDialog::DontResolveSymlinks);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [chosen](const QString& file) {
            QSettings().setValue("files/folder", QFileInfo(file).absolutePath());
            chosen(toPath(file));
        },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace onnxlens::gui
