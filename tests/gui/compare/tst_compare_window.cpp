#include "gui/common/notices.h"
#include "gui/compare/compare_window.h"
#include "gui/compare/graph_pair.h"
#include "gui/shell/main_window.h"
#include "gui/tensor/tensor_pane.h"
#include "gui/tensor/tensor_viewer.h"
#include "tests/gui/support/widgets.h"
#include "tests/gui/support/windows.h"
#include "tests/support/models.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

#include <format>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;
using namespace Qt::StringLiterals;

namespace {

using List = CompareWindow::List;

/// A chain of 40 products. The edited one lacks the first ten Relus, has a Neg, and two wrong weights.
Model chain(bool isEdited)
{
    std::string body = "v0 = Abs(x)";
    NamedTensors weights;
    for (int i = 1; i <= 40; ++i) {
        std::vector<float> values(16, static_cast<float>(i));
        values[6] += isEdited && i == 5 ? 0.5F : 0;
        values[9] += isEdited && i == 30 ? 12 : 0;
        weights[std::format("w{}", i)] = floats({4, 4}, values);
        body += isEdited && i <= 10 ? std::format(" v{0} = MatMul(v{1}, w{0})", i, i - 1)
                                    : std::format(" m{0} = MatMul(v{1}, w{0}) v{0} = Relu(m{0})", i, i - 1);
    }
    body += isEdited ? " n = Neg(v40) y = Exp(n)" : " y = Exp(v40)";
    return parseModel("(float[4,4] x) => (float[4,4] y) { " + body + " }", weights);
}

QString cell(const QTableView* table, int row, int column = 0)
{
    return table->model()->index(row, column).data().toString();
}

QPoint placeOf(const GraphCanvas* canvas, NodeId node)
{
    const QRectF box = canvas->toWidget(canvas->scene()->boxes.at(canvas->scene()->boxOf({node, {}})).rect);
    return QPointF(box.center().x(), box.top() + 5).toPoint();
}

} // namespace

class TestCompareWindow : public QObject {
    Q_OBJECT

    GraphCanvas* canvas(int side) const { return m_window->graphs()->canvas(side); }

    NodeId readerOf(int side, const std::string& name) const
    {
        const Snapshot& model = *canvas(side)->source().model;
        return model.uses(model.findValue(name)).front().node;
    }

    void trigger(const char* name)
    {
        m_window->findChild<QAction*>(name)->trigger();
        settle();
    }

    Folder m_first;
    Folder m_second;
    std::unique_ptr<CompareWindow> m_window;

private slots:
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        saveModel(chain(false), m_first.path());
        saveModel(chain(true), m_second.path(), Stored::External);
    }

    void init()
    {
        m_window = std::make_unique<CompareWindow>();
        for (const List list : {List::Tensors, List::Nodes, List::Properties})
            new QAbstractItemModelTester(m_window->table(list)->model(), m_window.get());
        QVERIFY(showForInput(*m_window));
        m_window->compare({{{m_first / "model.onnx"}, {m_second / "model.onnx"}}});
        settle();
    }

    void cleanup() { m_window.reset(); }

    void theWorstTensorComesUpInTheDiffView()
    {
        QVERIFY2(m_window->account().contains(u"removed: 10 Relu"_s), qPrintable(m_window->account()));
        QVERIFY(m_window->account().contains(u"2 different, 38 identical"_s));
        QTableView* tensors = m_window->table(List::Tensors);
        QCOMPARE(cell(tensors, 0) + cell(tensors, 1), u"w30w5"_s);
        QCOMPARE(m_window->viewer()->comparison()->worstAt, 9U);
        QCOMPARE(m_window->viewer()->panes().back()->readout(), u"[2, 1] = 12"_s);
        QCOMPARE(shown<Banner>(*m_window, "verdict").text(), u"Other values in 2 tensors, beyond rounding."_s);
        for (const int side : {0, 1})
            QVERIFY(canvas(side)->rect().contains(placeOf(canvas(side), readerOf(side, "w30"))));

        QTest::keyClick(m_window.get(), Qt::Key_F8);
        settle();
        QCOMPARE(m_window->viewer()->comparison()->maxAbsolute, 0.5);
        QCOMPARE(canvas(1)->selection().node, readerOf(1, "w5"));
        QVERIFY(m_window->minimumSizeHint().width() <= 1280 && m_window->minimumSizeHint().height() <= 720);
    }

    void theLegendIsWholeInANarrowWindow()
    {
        const auto* legend = m_window->findChild<QWidget*>("legend");
        const auto* bar = qobject_cast<QToolBar*>(legend->parentWidget());
        for (const int width : {900, 1280}) {
            m_window->resize(width, 720);
            settle();
            QCOMPARE(m_window->width(), width);
            QVERIFY(legend->isVisible() && legend->width() >= legend->sizeHint().width());
        }
        QCOMPARE(bar->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
    }

    void listsSortAndFilter()
    {
        QTableView* tensors = m_window->table(List::Tensors);
        tensors->sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(cell(tensors, 39), u"w30"_s);
        QTest::keyClick(m_window.get(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), u"neg"_s);
        m_window->findChild<QTabWidget*>()->setCurrentIndex(1);
        QCOMPARE(m_window->table(List::Nodes)->model()->rowCount(), 1);
        QCOMPARE(cell(m_window->table(List::Nodes), 0, 2), u"Added"_s);
    }

    void onlyChangedNodesAreColoured()
    {
        const auto pictureOf = [&](int side, const std::string& input) {
            canvas(side)->centreOn({readerOf(side, input), {}});
            canvas(side)->select({});
            settle();
            const std::uint32_t box = canvas(side)->scene()->boxOf({readerOf(side, input), {}});
            return canvas(side)
                ->grab(canvas(side)->toWidget(canvas(side)->scene()->boxes[box].rect).toRect())
                .toImage();
        };
        const auto saturationOf = [&](const std::string& input) {
            const QImage picture = pictureOf(0, input);
            return picture.pixelColor(picture.width() / 2, 3).hsvSaturation();
        };
        QCOMPARE_GT(saturationOf("m3"), 35);
        QCOMPARE_LT(saturationOf("m20"), 15);

        m_window->compare({{{m_first / "model.onnx"}, {m_first / "model.onnx"}}});
        settle();
        QCOMPARE_LT(saturationOf("m3"), 15);
        QCOMPARE(shown<Banner>(*m_window, "verdict").tone(), Tone::Good);
    }

    void theGraphsMoveAndSelectTogether()
    {
        const auto drag = [&] {
            QTest::mousePress(canvas(0), Qt::LeftButton, {}, {20, 200});
            QTest::mouseMove(canvas(0), {20, 150});
            QTest::mouseMove(canvas(0), {20, 60});
            QTest::mouseRelease(canvas(0), Qt::LeftButton, {}, {20, 60});
            settle();
        };
        const QPoint before = placeOf(canvas(1), readerOf(1, "w31"));
        drag();
        const QPoint after = placeOf(canvas(1), readerOf(1, "w31"));
        QVERIFY(after.y() < before.y() - 50);
        QVERIFY(std::abs(after.y() - placeOf(canvas(0), readerOf(0, "w31")).y()) <= 3);

        QTest::mouseClick(canvas(1), Qt::LeftButton, {}, after);
        settle();
        QCOMPARE(canvas(0)->selection().node, readerOf(0, "w31"));
        QCOMPARE(m_window->viewer()->comparison()->agreement, Agreement::Identical);

        trigger("link");
        const QPoint unlinked = placeOf(canvas(1), readerOf(1, "w31"));
        drag();
        QCOMPARE(placeOf(canvas(1), readerOf(1, "w31")), unlinked);
    }

    void swappingTurnsRemovedIntoAdded()
    {
        trigger("swap");
        QVERIFY(m_window->account().contains(u"added: 10 Relu"_s));
    }

    void aFileThatCannotBeOpenedLeavesTheComparison()
    {
        const QString account = m_window->account();
        writeFile(m_second / "empty.onnx", "");
        emit m_window->graphs()->replaceRequested(1);
        chooseFile(*m_window, m_second / "empty.onnx");
        QVERIFY(m_window->findChild<Banner*>("problem")->text().contains(u"empty"_s));
        QCOMPARE(m_window->account(), account);
    }

    void anyOrderOfCommandsEndsWell()
    {
        for (int round = 0; round < 20; ++round) {
            m_window->findChild<QAction*>(std::array{"swap", "nextChange", "reload", "flat"}[round * 7 % 4])->trigger();
            QTest::qWait(round % 5);
        }
        settle();
        QCOMPARE(cell(m_window->table(List::Tensors), 0), u"w30"_s);
        m_window->findChild<QAction*>("reload")->trigger();
    }

    void fileCompareOpensIt()
    {
        m_window.reset();
        MainWindow main;
        QVERIFY(showForInput(main));
        openIn(main.document(), m_first / "model.onnx");
        main.commands().compare->trigger();
        chooseFile(main, m_second / "model.onnx");
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<CompareWindow*>(widget))
                m_window.reset(window);
        }
        QVERIFY(m_window && m_window->isVisible());
        QCOMPARE(cell(m_window->table(List::Tensors), 0), u"w30"_s);
    }
};

QTEST_MAIN(TestCompareWindow)
#include "tst_compare_window.moc"
