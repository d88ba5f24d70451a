#include "gui/fold/origin_list.h"

#include "gui/common/controls.h"
#include "gui/common/tables.h"
#include "gui/common/text.h"
#include "gui/fold/marks.h"
#include "gui/fold/two_line_delegate.h"

#include <QScopedValueRollback>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

OriginList::OriginList(FoldReview& review) : m_review(review), m_follow(makeAction(this, "arrow-right", {}))
{
    setUpTable(this, tr("Made from"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setSelectionMode(SingleSelection);
    setTextElideMode(Qt::ElideRight);
    setItemDelegate(new TwoLineDelegate(this));
    setMinimumSize(100, 40);
    addAction(m_follow);
    connect(m_follow, &QAction::triggered, this, &OriginList::follow);
    connect(this, &QTreeView::activated, this, &OriginList::follow, Qt::QueuedConnection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        m_follow->setVisible(current() != nullptr);
        m_follow->setText(
            current() != nullptr && current()->step ? tr("&Go to the Step That Made It") : tr("Show in &Storage"));
        if (!m_isQuiet)
            emit picked();
    });
}

void OriginList::setOrigins(std::vector<Origin> origins)
{
    // Beyond this, a list helps nobody and would stall the window.
    constexpr std::size_t listedAtMost = 2000;
    const QScopedValueRollback quiet(m_isQuiet, true);
    clear();
    m_follow->setVisible(false);
    m_origins = std::move(origins);
    for (const Origin& origin : m_origins | std::views::take(listedAtMost)) {
        const ValueId value = origin.constant.value;
        const QString name = value ? displayText(m_review.fold()->result.model->values[value].name) : tr("Attribute");
        const QString place = whereabouts(origin);
        auto* item = new QTreeWidgetItem(this, {name});
        item->setIcon(0, origin.step ? icon("fold", &Theme::computedData) : icon("storage", &Theme::externalData));
        item->setData(0, TwoLineDelegate::secondLineRole, place);
        item->setToolTip(0,
            plainToolTip(QStringList{name, typeText(origin.constant.tensor), place,
                origin.step ? tr("Double-click to go to that step.") : tr("Double-click to show it in Storage.")}
                    .join(u'\n')));
    }
    if (m_origins.size() > listedAtMost)
        (new QTreeWidgetItem(this, {tr("and %n more", nullptr, static_cast<int>(m_origins.size() - listedAtMost))}))
            ->setDisabled(true);
}

const Origin* OriginList::current() const
{
    const QList<QTreeWidgetItem*> items = selectedItems();
    return items.isEmpty() ? nullptr : &m_origins.at(indexOfTopLevelItem(items.first()));
}

bool OriginList::choose(ValueId value)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    const auto found = std::ranges::find(m_origins, value, [](const Origin& origin) { return origin.constant.value; });
    if (found == m_origins.end())
        return false;
    setCurrentItem(topLevelItem(static_cast<int>(found - m_origins.begin())));
    return true;
}

void OriginList::follow()
{
    if (current() == nullptr)
        return;
    if (current()->step)
        return emit stepRequested(*current()->step);
    const ValueId value = current()->constant.value;
    Document& document = m_review.document();
    document.setSide(Side::Original);
    document.reveal(View::Storage);
    document.select(Selection::ofValue(*document.original(), value));
}

QString OriginList::whereabouts(const Origin& origin) const
{
    if (origin.step)
        return toQString(m_review.journal().steps[*origin.step].summary);
    const Snapshot& original = *m_review.document().original();
    const ValueId value = origin.constant.value;
    const TensorId stored = original.contains(value) ? original.storedTensor(value) : TensorId();
    if (!stored || !original.source.file)
        return tr("Stored in the original");
    const Placement& placement = original.tensors[stored].placement;
    const QString file = displayText(
        placement.storage == Storage::External ? placement.location : original.source.file->path().filename().string());
    return placement.offset ? u"%1 @ 0x%2"_s.arg(file, QString::number(*placement.offset, 16).toUpper()) : file;
}

} // namespace onnxlens::gui
