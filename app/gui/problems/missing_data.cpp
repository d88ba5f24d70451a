#include "gui/problems/missing_data.h"

#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/text.h"

#include <QAction>

namespace onnxlens::gui {

void askForDataFolder(Document& document, QWidget* parent)
{
    askForFolder(parent, MissingDataBanner::tr("Choose the Folder That Holds the Data Files"),
        document.path().parent_path(), [&document](const std::filesystem::path& folder) { document.reload({folder}); });
}

MissingDataBanner::MissingDataBanner(Document& document, QWidget* parent) : Banner(parent)
{
    setDismissible(true);
    QAction* locate
        = makeAction(this, "folder", tr("Locate Data…"), {}, [this, &document] { askForDataFolder(document, this); });
    connect(&document, &Document::modelChanged, this, [this, &document, locate](ModelChange change) {
        if (change == ModelChange::Switched)
            return;
        hide();
        if (!document.original())
            return;
        auto unreadable = document.original()->source.dataFiles
            | std::views::filter([](const DataFile& data) { return !data.file; });
        if (const auto count = static_cast<int>(std::ranges::distance(unreadable)); count > 0) {
            const QString cause = toQString(unreadable.front().file.error().message);
            showMessage(Tone::Warning,
                count == 1 ? tr("Some weights cannot be read: %1.").arg(cause)
                           : tr("%n data file(s) cannot be read. For one, %1.", nullptr, count).arg(cause),
                {locate});
        }
    });
}

} // namespace onnxlens::gui
