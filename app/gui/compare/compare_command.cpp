#include "gui/compare/compare_command.h"

#include "gui/common/file_dialogs.h"
#include "gui/compare/compare_window.h"
#include "gui/document/document.h"

namespace onnxlens::gui {
namespace {

void askForSecond(QWidget* parent, const CompareWindow::Source& first)
{
    askForModel(
        parent, CompareWindow::tr("Choose the Model to Compare With"), [first](const std::filesystem::path& path) {
            auto* window = new CompareWindow;
            window->setAttribute(Qt::WA_DeleteOnClose);
            window->compare({first, {path}});
            window->show();
        });
}

} // namespace

void askToCompare(QWidget* parent, const Document& document)
{
    if (document.model()) {
        const bool isFolded = document.side() == Side::Folded;
        return askForSecond(
            parent, {document.path(), document.model(), isFolded ? CompareWindow::tr("folded") : QString()});
    }
    askForModel(parent, CompareWindow::tr("Choose the First Model"),
        [parent](const std::filesystem::path& path) { askForSecond(parent, {path}); });
}

} // namespace onnxlens::gui
