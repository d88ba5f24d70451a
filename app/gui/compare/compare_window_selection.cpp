// How a choice in the lists or the graphs reaches the other parts of the window.

#include "gui/common/notices.h"
#include "gui/common/text.h"
#include "gui/compare/compare_window.h"
#include "gui/compare/graph_pair.h"
#include "gui/tensor/tensor_viewer.h"

#include <QScopedValueRollback>
#include <QTabWidget>
#include <QTableView>

#include <algorithm>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

Subject placeOf(const ComparedTensor& tensor)
{
    return tensor.user ? Subject{tensor.user, {}} : Subject{{}, tensor.value};
}

} // namespace

bool CompareWindow::choose(List list, const std::function<bool(const ChangeRow&)>& isWanted)
{
    const int row = listOf(list)->find(isWanted);
    if (row < 0)
        return false;
    // Changing the tab may filter the list anew.
    m_tabs->setCurrentWidget(table(list));
    table(list)->setCurrentIndex(listOf(list)->index(listOf(list)->find(isWanted), 0));
    return true;
}

void CompareWindow::step(int distance)
{
    QTableView* view = m_tables[m_tabs->currentIndex()];
    if (const int count = view->model()->rowCount(); count > 0) {
        const int from = view->currentIndex().isValid() ? view->currentIndex().row() : (distance > 0 ? -1 : 0);
        view->setCurrentIndex(view->model()->index((from + distance + count) % count, 0));
    }
}

void CompareWindow::showRow(const ChangeRow& row)
{
    m_note->hide();
    if (row.pair != nullptr) {
        m_graphs->reveal({placeOf(row.pair->sides[0]), placeOf(row.pair->sides[1])});
        showPair(*row.pair);
    } else if (row.node != nullptr) {
        const Both<NodeId>& nodes = row.node->nodes;
        m_graphs->reveal({Subject{nodes[0], {}}, Subject{nodes[1], {}}});
        showNode(nodes[0] ? 0 : 1, nodes[0] ? nodes[0] : nodes[1], row.node);
    } else if (row.lone != nullptr) {
        Both<Subject> subjects;
        subjects[row.loneSide] = placeOf(*row.lone);
        m_graphs->reveal(subjects);
        m_viewer->showTensor({row.cells[0], row.lone->tensor, row.cells[1], m_sources[row.loneSide].model});
    } else {
        m_viewer->showNothing(row.cells[0], tr("A: %1\nB: %2").arg(row.cells[1], row.cells[2]));
    }
}

void CompareWindow::showPicked(int side, Subject subject)
{
    if (!m_diff || !subject)
        return;
    m_note->hide();
    const QScopedValueRollback following(m_isFollowingGraph, true);
    if (subject.node) {
        const auto change
            = std::ranges::find(m_diff->nodes, subject.node, [&](const NodeDiff& each) { return each.nodes[side]; });
        const NodeDiff* found = change != m_diff->nodes.end() ? &*change : nullptr;
        if (found == nullptr || !choose(List::Nodes, [&](const ChangeRow& row) { return row.node == found; }))
            m_tables[m_tabs->currentIndex()]->selectionModel()->clear();
        return showNode(side, subject.node, found);
    }
    const auto pair = std::ranges::find(
        m_diff->tensors, subject.value, [&](const TensorDiff& each) { return each.sides[side].value; });
    if (pair != m_diff->tensors.end()) {
        choose(List::Tensors, [&](const ChangeRow& row) { return row.pair == &*pair; });
        return showPair(*pair);
    }
    const SnapshotPtr& model = m_sources[side].model;
    const QString name = displayText(model->values[subject.value].name);
    if (const auto stored = model->storedValue(subject.value))
        return m_viewer->showTensor({name, *stored, {}, model});
    m_viewer->showNothing(name.left(200), tr("Neither model stores this value."));
}

void CompareWindow::showPair(const TensorDiff& pair)
{
    if (!pair.comparison)
        return m_viewer->showNothing(tr("The tensors were not compared"), toQString(pair.comparison.error().message));
    const auto shown = [&](int side) {
        const ComparedTensor& each = pair.sides[side];
        return ShownTensor{u"%1: %2"_s.arg(side == 0 ? u"A"_s : u"B"_s, displayText(each.name)), each.tensor,
            each.isComputed ? tr("computed") : QString(), m_sources[side].model};
    };
    m_viewer->showPair(shown(0), shown(1));
    if (!pair.note.empty())
        m_note->showMessage(pair.hasNewMeaning ? Tone::Warning : Tone::Info, toQString(pair.note).left(400));
    if (pair.hasNewMeaning)
        m_viewer->setSummary(toQString(describe(*pair.comparison, pair.sides[0].tensor, pair.sides[1].tensor)));
}

void CompareWindow::showNode(int side, NodeId id, const NodeDiff* change)
{
    const Snapshot& model = *m_sources[side].model;
    const Node& node = model.nodes[id];
    QStringList details;
    if (change != nullptr) {
        for (const Message& detail : change->details | std::views::take(8))
            details.append(toQString(detail).left(300));
    }

    // The worst of the tensors that it reads or, if it was folded, gave; among equals the largest.
    const TensorDiff* best = nullptr;
    for (const TensorDiff& pair : m_diff->tensors) {
        const ComparedTensor& own = pair.sides[side];
        const bool isRelated = own.user == id
            || (own.value
                && (std::ranges::contains(node.outputs, own.value) || std::ranges::contains(node.inputs, own.value)));
        if (isRelated
            && (best == nullptr || (!best->isChange() && own.tensor.count() > best->sides[side].tensor.count())))
            best = &pair;
    }
    const QString verdict = change != nullptr ? ChangeList::titleOf(change->change) : tr("Unchanged");
    const QString title
        = tr("%1: %2 %3").arg(verdict, displayText(node.opType).left(100), displayText(model.label(node)).left(200));
    if (best == nullptr)
        return m_viewer->showNothing(title, details.join(u'\n'));
    showPair(*best);
    if (!best->note.empty())
        details.append(toQString(best->note).left(300));
    m_note->showMessage(Tone::Info, details.isEmpty() ? title : tr("%1. %2").arg(title, details.join(u"; "_s)));
}

} // namespace onnxlens::gui
