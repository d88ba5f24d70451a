#include "gui/export/preview_pane.h"

#include "gui/common/controls.h"
#include "gui/common/flat_style.h"
#include "gui/common/notices.h"
#include "gui/common/tables.h"
#include "gui/common/text.h"
#include "gui/storage/byte_map_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QTreeWidget>

#include <set>

namespace onnxlens::gui {
namespace {

QString namesOf(const std::vector<std::filesystem::path>& paths)
{
    constexpr std::size_t mostNames = 3;
    QStringList names;
    for (const std::filesystem::path& path : paths | std::views::take(mostNames))
        names.append(displayText(path.filename().string()));
    if (paths.size() > mostNames)
        names.append(PreviewPane::tr("%n more file(s)", nullptr, static_cast<int>(paths.size() - mostNames)));
    return QLocale().createSeparatedList(names);
}

} // namespace

PreviewPane::PreviewPane(QWidget* parent)
    : QFrame(parent), m_banner(new Banner), m_map(new ByteMapView), m_files(new QTreeWidget), m_notes(mutedLabel())
{
    m_files->setHeaderLabels({tr("File"), tr("Size")});
    m_files->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    setUpTable(m_files, tr("Files to write"));
    m_files->setRootIsDecorated(false);
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_files->header()->resizeSection(1, 84);
    m_files->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_notes->setWordWrap(true);
    m_notes->setMinimumWidth(1);
    m_notes->setContentsMargins(12, 4, 12, 8);
    connect(m_map, &ByteMapView::tensorPicked, m_map, &ByteMapView::setSelected);

    auto* divider = new QWidget;
    divider->setFixedWidth(1);
    divider->setAutoFillBackground(true);
    divider->setBackgroundRole(QPalette::Mid);
    auto* row = new QHBoxLayout;
    row->addWidget(m_map, 13);
    row->addWidget(divider);
    row->addWidget(m_files, 7);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addLayout(row, 1);
    layout->addWidget(m_notes);
}

void PreviewPane::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawRounded(&painter, rect(), theme().surface, theme().border);
}

QString PreviewPane::describeReplaced(const Destination& destination)
{
    if (destination.replaced.empty())
        return {};
    return (destination.replacesSource ? tr("This replaces the open model: %1.") : tr("This replaces %1."))
        .arg(namesOf(destination.replaced));
}

void PreviewPane::showPreview(const ExportPreviewPtr& preview)
{
    m_map->setMap(preview->plan.model, {preview, &preview->map});
    listFiles(*preview);
    listNotes(*preview);
    if (!preview->destination)
        showFailure(preview->destination.error());
    else if (!preview->destination->replaced.empty())
        m_banner->showMessage(Tone::Warning, describeReplaced(*preview->destination));
    else
        m_banner->hide();
}

void PreviewPane::showRefusal(const Error& error)
{
    m_map->setMap(nullptr, nullptr);
    m_files->clear();
    m_notes->hide();
    showFailure(error);
}

void PreviewPane::showFailure(const Error& error)
{
    constexpr int longestShown = 700;
    m_banner->showMessage(Tone::Error, toQString(error.message).left(longestShown));
}

void PreviewPane::listFiles(const ExportPreview& preview)
{
    constexpr std::size_t mostListed = 200;
    const std::vector<FileMap>& files = preview.map.files;
    const auto add = [this](const QString& name, std::uint64_t bytes) {
        auto* item = new QTreeWidgetItem(m_files, {name, bytesText(bytes)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, plainToolTip(name));
        item->setToolTip(1, tr("%1 bytes").arg(countText(bytes)));
        return item;
    };
    std::set<std::filesystem::path> replaced;
    if (preview.destination)
        replaced = preview.destination->replaced | std::views::take(mostListed) | std::ranges::to<std::set>();

    m_files->clear();
    std::uint64_t unlisted = preview.plan.totalBytes();
    for (const FileMap& file : files | std::views::take(mostListed)) {
        const bool isReplaced = replaced.contains(preview.plan.destination.parent_path() / file.name);
        add(displayText(file.name), file.size)->setIcon(0, isReplaced ? iconOf(Tone::Warning) : icon("file"));
        unlisted -= file.size;
    }
    if (files.size() > mostListed)
        add(tr("%n more file(s)", nullptr, static_cast<int>(files.size() - mostListed)), unlisted);
}

void PreviewPane::listNotes(const ExportPreview& preview)
{
    constexpr std::size_t mostNotes = 3;
    const ExportPlan& plan = preview.plan;
    QStringList lines;
    QStringList details;
    for (const auto& [tensor, reason] : plan.keptInline | std::views::take(20))
        details.append(tr("%1: %2").arg(displayText(plan.model->siteOf(tensor)->name), toQString(describe(reason))));
    if (!plan.keptInline.empty())
        lines.append(tr(
            "Kept inline, where runtimes need them: %n tensor(s)", nullptr, static_cast<int>(plan.keptInline.size())));
    for (const Message& note : plan.notes | std::views::take(mostNotes))
        lines.append(toQString(note).left(200));
    if (plan.notes.size() > mostNotes)
        lines.append(tr("and %n more note(s)", nullptr, static_cast<int>(plan.notes.size() - mostNotes)));
    for (const Message& note : plan.notes | std::views::drop(mostNotes) | std::views::take(20))
        details.append(toQString(note));
    if (preview.destination && !preview.destination->leftBehind.empty())
        lines.append(
            tr("No longer used by this model, and left in place: %1").arg(namesOf(preview.destination->leftBehind)));
    m_notes->setText(lines.join(u'\n'));
    m_notes->setToolTip(details.isEmpty() ? QString() : plainToolTip(details.join(u'\n')));
    m_notes->setVisible(!lines.isEmpty());
}

} // namespace onnxlens::gui
