#include "gui/common/file_dialogs.h"

#include "gui/common/icons.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"

#include <QAbstractFileIconProvider>
#include <QApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QTreeView>

namespace onnxlens::gui {
namespace {

constexpr auto folderKey = "files/folder";

/// For Qt's own dialog, which stands in where the desktop offers none.
class FileIcons : public QAbstractFileIconProvider {
public:
    QIcon icon(IconType type) const override
    {
        return type == File ? gui::icon("file") : gui::icon(type == Folder ? "folder" : "storage", &Theme::accent);
    }
    QIcon icon(const QFileInfo& file) const override { return icon(file.isDir() ? Folder : File); }
};

QFileDialog* createDialog(QWidget* parent, const QString& title, const std::filesystem::path& folder,
    const QStringList& filters, const PathChosen& chosen)
{
    static FileIcons icons;
    auto* dialog = new QFileDialog(parent, title, fromPath(folder));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    dialog->setIconProvider(&icons);
    // In a Hugging Face cache, the data files are beside the link and not beside what it leads to.
    dialog->setOption(QFileDialog::DontResolveSymlinks);
    // Queued, so that the dialog is gone before the next one opens.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent, [chosen](const QString& file) { chosen(toPath(file)); },
        Qt::QueuedConnection);
    return dialog;
}

void present(QFileDialog* dialog)
{
    dialog->open();
    // Qt's own dialog cuts the sizes short, to make room for a column that calls every model "unknown".
    if (const auto* files = dialog->findChild<QTreeView*>()) {
        constexpr int typeColumn = 2;
        files->header()->hideSection(typeColumn);
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

} // namespace

void askForModel(QWidget* parent, const QString& title, const PathChosen& chosen)
{
    askForFile(parent, title, toPath(setting(folderKey).toString()),
        {QApplication::translate("ModelDialog", "ONNX models (*.onnx *.onnxtxt *.pb)"),
            QApplication::translate("ModelDialog", "All files (*)")},
        [chosen](const std::filesystem::path& path) {
            setSetting(folderKey, fromPath(path.parent_path()));
            chosen(path);
        });
}

void askForFile(QWidget* parent, const QString& title, const std::filesystem::path& folder, const QStringList& filters,
    const PathChosen& chosen)
{
    QFileDialog* dialog = createDialog(parent, title, folder, filters, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    present(dialog);
}

void askForFolder(QWidget* parent, const QString& title, const std::filesystem::path& start, const PathChosen& chosen)
{
    QFileDialog* dialog = createDialog(parent, title, start, {}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    present(dialog);
}

void askForSavePath(QWidget* parent, const QString& title, const std::filesystem::path& suggestion,
    const QStringList& filters, const PathChosen& chosen, Overwriting overwriting)
{
    QFileDialog* dialog = createDialog(parent, title, suggestion.parent_path(), filters, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, overwriting == Overwriting::CallerAsks);
    const auto useEndingOf
        = [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section(u'.', -1).remove(u')')); };
    useEndingOf(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    dialog->selectFile(fromPath(suggestion.filename()));
    present(dialog);
}

} // namespace onnxlens::gui
