#include "gui/common/text.h"
#include "gui/details/details_view.h"
#include "gui/export/export_dialog.h"
#include "gui/fold/two_line_delegate.h"
#include "gui/graph/graph_canvas.h"
#include "gui/tensor/heat_map.h"
#include "gui/tensor/tensor_pane.h"
#include "gui/tensor/tensor_viewer.h"
#include "gui/tensor/value_grid.h"
#include "tests/gui/support/windows.h"

#include <QtWidgets>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;

namespace {

constexpr std::int64_t rows = 48;
constexpr std::int64_t columns = 64;

/// Element i is `scale` times i.
Tensor ramp(float scale)
{
    std::vector<float> values(rows * columns);
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = scale * static_cast<float>(index);
    return floats({rows, columns}, values);
}

const Box& boxOf(const GraphCanvas& canvas, NodeId node)
{
    return canvas.scene()->boxes.at(canvas.scene()->boxOf({.node = node}));
}

void typeInto(QLineEdit& field, const QString& text)
{
    field.selectAll();
    QTest::keyClicks(&field, text);
    settle();
}

} // namespace

/// The product's main job from start to end. Each step goes on where the last one stopped.
class WalkthroughTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const Model model = parseModel("(float[batch, 48] x) => (float[batch, 64] y) <float three = {3}> {"
                                       "  [scale] scaled = Mul(w, three) [dense] h = MatMul(x, scaled)"
                                       "  [shift] s = Add(h, bias) [gate] y = PRelu(s, slope) }",
            {{"w", ramp(1)}, {"bias", randomFloats({columns})}, {"slope", floats({1}, {0.5})}});
        m_window = std::make_unique<Window>();
        openIn(m_window->document(), saveModel(model, m_folder.path(), Stored::External));
    }

    void panAndZoomAGraphWithShapesAndWeights()
    {
        auto& canvas = shown<GraphCanvas>(*m_window);
        QVERIFY(std::ranges::contains(canvas.scene()->labels, "batch×64", &Label::text));
        const Card& card = boxOf(canvas, node("scale")).card;
        QCOMPARE(card.rows.front().text, "48×64");
        QCOMPARE(card.rows.front().storage, Storage::External);

        const QPointF before = canvas.toWidget(boxOf(canvas, node("dense")).rect).center();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, {20, 100});
        QTest::mouseMove(&canvas, {50, 120});
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, {50, 120});
        QCOMPARE((canvas.toWidget(boxOf(canvas, node("dense")).rect).center() - before).toPoint(), QPoint(30, 20));
        const double zoom = canvas.zoom();
        pressKeys(*m_window, Qt::Key_Minus);
        QCOMPARE_LT(canvas.zoom(), zoom);
    }

    void clickANodeAndReadWhereItsWeightIs()
    {
        auto& canvas = shown<GraphCanvas>(*m_window);
        const QRectF box = canvas.toWidget(boxOf(canvas, node("scale")).rect);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, QPointF(box.center().x(), box.top() + 6).toPoint());
        settle();
        const QString details = shown<DetailsView>(*m_window).toPlainText();
        for (const char* expected : {"Mul", "scaled", "weights.bin", "offset 264", "length 12,288"})
            QVERIFY2(details.contains(expected), qPrintable(expected + (" is not in " + details)));
    }

    void sortTheTableOfTensors()
    {
        clickTab(*m_window, View::Storage);
        auto& table = shown<QTableView>(*m_window, "Tensors");
        clickHeader(table, "Name");
        QCOMPARE(columnOf(table, 0), QStringList({"bias", "slope", "three", "w"}));
        clickHeader(table, "Name");
        QCOMPARE(columnOf(table, 0), QStringList({"w", "three", "slope", "bias"}));
    }

    void foldAndSwitchSides()
    {
        clickTab(*m_window, View::Graph);
        clickButton(*m_window, "Fold");
        const auto& canvas = shown<GraphCanvas>(*m_window);
        QCOMPARE(operatorsOf(*canvas.source().model), "Add MatMul PRelu");
        QVERIFY(shown<QLabel>(*m_window, "summary").text().startsWith("4 → 3 nodes"));
        clickButton(*m_window, "Original");
        QCOMPARE(operatorsOf(*canvas.source().model), "Add MatMul Mul PRelu");
        clickButton(*m_window, "Folded");
        QCOMPARE(canvas.source().model, m_window->document().modelOf(Side::Folded));
    }

    void seeAStepAsAHeatMapAndAsValues()
    {
        clickButton(*m_window, "Review");
        clickRow(shown<QTableView>(*m_window, "journal"), "scale", TwoLineDelegate::secondLineRole);
        auto& viewer = shown<TensorViewer>(*m_window);
        QCOMPARE(viewer.panes().size(), 3U);
        QVERIFY(
            std::ranges::all_of(viewer.panes(), [](const TensorPane* pane) { return pane->heatMap()->isVisible(); }));
        clickButton(viewer, "Worst Difference");
        clickButton(viewer, "Values");
        for (const auto& [pane, value] : std::views::zip(viewer.panes(), std::array{"3071", "9213", "6142"})) {
            QVERIFY(pane->grid()->isVisible());
            QVERIFY2(pane->readout().endsWith(value), qPrintable(pane->readout()));
        }
    }

    void exportWithAThresholdAndAnAlignment()
    {
        clickButton(*m_window, "Export");
        auto& dialog = shown<ExportDialog>(*m_window);
        typeInto(shown<QLineEdit>(dialog, "Save as"), fromPath(m_folder / "out.onnx"));
        typeInto(*shown<QComboBox>(dialog, "External from").lineEdit(), "200");
        typeInto(*shown<QComboBox>(dialog, "Alignment").lineEdit(), "16 KiB");
        typeInto(*shown<QComboBox>(dialog, "Align above").lineEdit(), "0");
        clickButton(dialog, "Export");

        const SnapshotPtr exported = must(readModel(m_folder / "out.onnx"));
        const auto stored = [&](std::string_view name) {
            return exported->tensors[exported->storedTensor(exported->findValue(name))];
        };
        QCOMPARE(operatorsOf(*exported), "Add MatMul PRelu");
        QCOMPARE(stored("slope").placement.storage, Storage::Inline);
        QCOMPARE(stored("bias").placement.location, "out.onnx.data");
        QCOMPARE(std::set({*stored("bias").placement.offset, *stored("scaled").placement.offset}),
            std::set<std::uint64_t>({0, 16384}));
        QCOMPARE(readFile(m_folder / "out.onnx.data").substr(*stored("scaled").placement.offset, 12288),
            must(ramp(3).bytes.readAll()));
        QVERIFY(m_window->close());
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    NodeId node(std::string_view name) const { return m_window->document().original()->findNode(name); }

    Folder m_folder;
    std::unique_ptr<Window> m_window;
};

QTEST_MAIN(WalkthroughTest)
#include "tst_walkthrough.moc"
