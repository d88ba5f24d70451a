#include "gui/common/settings.h"
#include "gui/common/theme.h"
#include "gui/details/details_view.h"
#include "gui/find/find_field.h"
#include "gui/find/hit_list.h"
#include "gui/graph/breadcrumbs.h"
#include "gui/graph/graph_view.h"
#include "gui/graph/minimap.h"
#include "gui/outline/outline_model.h"
#include "gui/outline/outline_view.h"
#include "tests/gui/support/documents.h"
#include "tests/gui/support/widgets.h"
#include "tests/support/graph_models.h"
#include "tests/support/models.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QtWidgets>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;

namespace {

/// The graph's four widgets around one document.
struct Views {
    explicit Views(Model model)
    {
        auto* layout = new QGridLayout(&window);
        layout->addWidget(find, 0, 1);
        layout->addWidget(outline, 1, 0);
        layout->addWidget(graph, 1, 1);
        layout->addWidget(details, 1, 2);
        layout->setColumnStretch(1, 1);
        window.addActions(find->commands());
        new QAbstractItemModelTester(outline->model(), &window);
        new QAbstractItemModelTester(find->findChild<HitList*>(), &window);
        if (!showForInput(window))
            throw std::runtime_error("the window did not show");
        openIn(document, std::move(model));
        canvas.setFocus();
    }

    const Scene& scene() const { return *canvas.scene(); }
    Subject node(const char* name) const { return {.node = document.model()->findNode(name)}; }
    const Box& box(const char* name) const { return scene().boxes.at(scene().boxOf(node(name))); }
    const Box& group(const char* path) const
    {
        return scene().boxes.at(scene().groupBoxes[scene().flow->findGroup(path)]);
    }
    QString selected() const { return QString::fromStdString(document.selection().name(*document.model())); }
    bool isInSight(const Box& box) const { return QRectF(canvas.rect()).contains(canvas.toWidget(box.rect)); }
    QStringList crumbs() const { return graph->findChild<Breadcrumbs*>()->titles(); }

    QPoint titleOf(const Box& box) const
    {
        const QRectF rect = canvas.toWidget(box.rect);
        return QPointF(rect.center().x(), rect.top() + 10 * canvas.zoom()).toPoint();
    }
    QPoint rowOf(const Box& box, std::size_t row) const
    {
        return titleOf(box) + QPoint(0, static_cast<int>(Card::rowTop(row)) - 3);
    }

    void click(QPoint position)
    {
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, position);
        settle();
    }
    void doubleClick(QPoint position, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&canvas, Qt::LeftButton, modifiers, position);
        QTest::mouseDClick(&canvas, Qt::LeftButton, modifiers, position);
        settle();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window.focusWidget(), key, modifiers);
        settle();
    }
    void turnWheel(QPoint position, int angle, Qt::KeyboardModifiers modifiers = {})
    {
        QWheelEvent event(
            position, canvas.mapToGlobal(position), {}, {0, angle}, {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &event);
    }
    void clickLink(const QString& text)
    {
        QTextCursor cursor = details->document()->find(text, 0, QTextDocument::FindCaseSensitively);
        cursor.setPosition(cursor.selectionStart() + 1);
        QTest::mouseClick(details->viewport(), Qt::LeftButton, {}, details->cursorRect(cursor).center());
        settle();
    }

    Document document;
    QWidget window;
    GraphView* graph = new GraphView(document);
    GraphCanvas& canvas = graph->canvas();
    OutlineView* outline = new OutlineView(document, *graph);
    DetailsView* details = new DetailsView(document, *graph);
    FindField* find = new FindField(document);
};

/// A long chain in which every copyN folds away and every keepN stays.
Model foldableModel()
{
    std::string body = "[first] v0 = Relu(x)";
    for (int step = 1; step <= 30; ++step)
        body += std::format(" [copy{0}] c{0} = Identity(v{1}) [keep{0}] v{0} = Tanh(c{0})", step, step - 1);
    return parseModel("(float[batch, 8] x) => (float[batch, 8] y) { " + body + " y = Neg(v30) }");
}

} // namespace

class TestGraphView : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, QString::fromStdString(m_folder.path()));
        QApplication::setOrganizationName("test");
        applyTheme(ThemeChoice::Light);
    }

    void init()
    {
        waitUntilSettingsAreSaved();
        QSettings().clear();
    }

    void dragWheelAndKeysMoveTheView()
    {
        Views views(blockModel(20));
        const Box& relu = views.box("/net/block.0/mlp/Relu");
        const QPoint start = views.titleOf(relu);
        QTest::mousePress(&views.canvas, Qt::LeftButton, {}, start);
        QTest::mouseMove(&views.canvas, start + QPoint(30, 50));
        QTest::mouseRelease(&views.canvas, Qt::LeftButton, {}, start + QPoint(30, 50));
        QCOMPARE(views.titleOf(relu), start + QPoint(30, 50));
        QVERIFY(views.document.selection().empty());

        views.turnWheel(start, -120);
        QCOMPARE(views.titleOf(relu), start + QPoint(30, -70));
        const QPoint pointer = views.titleOf(relu);
        views.turnWheel(pointer, 240, Qt::ControlModifier);
        QCOMPARE_GT(views.canvas.zoom(), 1.4);
        QCOMPARE_LE((views.titleOf(relu) - pointer).manhattanLength(), 1);

        views.press(Qt::Key_Backspace, Qt::ShiftModifier);
        QCOMPARE(views.canvas.zoom(), 1.0);
        views.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE_LT(views.canvas.zoom(), 1.0);
        views.press(Qt::Key_End);
        QVERIFY(views.isInSight(views.box("/net/head/Softmax")));
        views.press(Qt::Key_Space);
        QVERIFY(std::ranges::all_of(views.scene().boxes, [&](const Box& box) { return views.isInSight(box); }));
    }

    void pinchingZoomsAroundTheFingers()
    {
        Views views(blockModel(20));
        const QPointF place = views.titleOf(views.box("/net/block.0/mlp/Relu"));
        const double zoom = views.canvas.zoom();
        QNativeGestureEvent pinch(
            Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, place, place, place, 0.5, {});
        QApplication::sendEvent(&views.canvas, &pinch);
        QCOMPARE(views.canvas.zoom(), zoom * 1.5);
        QCOMPARE_LE((views.titleOf(views.box("/net/block.0/mlp/Relu")) - place).manhattanLength(), 3);
    }

    void aNodeHasAToolTipAndAContextMenu()
    {
        Views views(blockModel(2));
        const QPoint place = views.titleOf(views.box("/net/block.0/mlp/Relu"));
        QHelpEvent hover(QEvent::ToolTip, place, views.canvas.mapToGlobal(place));
        QApplication::sendEvent(&views.canvas, &hover);
        QVERIFY2(QToolTip::text().contains("/net/block.0/mlp/Relu\n→ float32 batch×8"), qPrintable(QToolTip::text()));

        QContextMenuEvent click(QContextMenuEvent::Mouse, place, views.canvas.mapToGlobal(place));
        QApplication::sendEvent(&views.canvas, &click);
        QCOMPARE(views.selected(), "/net/block.0/mlp/Relu");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "/net/block.0/mlp/Relu");
    }

    void detailsCopyTheNameUnderThePointer()
    {
        Views views(blockModel(2));
        const QPoint place = views.details->cursorRect(views.details->document()->find("w1")).center();
        QContextMenuEvent click(QContextMenuEvent::Mouse, place, views.details->mapToGlobal(place));
        QApplication::sendEvent(views.details->viewport(), &click);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "w1");
    }

    void minimapScrollsThroughTheWholeGraph()
    {
        Views views(blockModel(100));
        auto* minimap = views.canvas.findChild<Minimap*>();
        QVERIFY(minimap->isVisible());
        const QPoint bottom(minimap->width() / 2, minimap->height() + 8);
        QTest::mousePress(minimap, Qt::LeftButton, {}, {minimap->width() / 2, 20});
        QTest::mouseMove(minimap, bottom);
        QTest::mouseRelease(minimap, Qt::LeftButton, {}, bottom);
        QCOMPARE_GT(views.canvas.visibleArea().bottom, views.scene().bounds.bottom);
    }

    void clicksSelectNodesWeightsAndEdges()
    {
        Views views(blockModel(20));
        const Box& product = views.box("/net/block.0/mlp/MatMul");
        views.click(views.titleOf(product));
        QCOMPARE(views.selected(), "/net/block.0/mlp/MatMul");
        QVERIFY(views.canvas.highlight().hasBox(views.scene().boxOf(views.node("/net/block.0/mlp/Relu"))));
        QVERIFY(views.details->toPlainText().contains("float32 8×8"));
        QVERIFY(views.details->toPlainText().contains("Matrix product"));
        QCOMPARE(views.outline->currentIndex().data().toString(), "MatMul");

        views.click(views.rowOf(product, 0));
        QCOMPARE(views.selected(), "w0");
        QVERIFY(views.document.selection().tensor);
        views.click(views.titleOf(product) + QPoint(0, static_cast<int>(product.rect.height())));
        QCOMPARE(views.selected(), "product0");
        views.clickLink("Relu");
        QCOMPARE(views.selected(), "/net/block.0/mlp/Relu");

        views.click({5, 5});
        QVERIFY(views.details->toPlainText().contains("Parameters"));
    }

    void arrowKeysWalkAlongEdges()
    {
        Views views(blockModel(20));
        views.click(views.titleOf(views.box("/net/block.0/mlp/Relu")));
        views.press(Qt::Key_Up);
        QCOMPARE(views.selected(), "/net/block.0/mlp/MatMul");
        for (int step = 0; step < 4 * 20; ++step)
            views.press(Qt::Key_Down);
        QCOMPARE(views.selected(), "/net/head/Softmax");
        QVERIFY(views.isInSight(views.box("/net/head/Softmax")));

        views.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(views.scene().direction, Direction::LeftRight);
        QVERIFY(views.isInSight(views.box("/net/head/Softmax")));
        views.press(Qt::Key_Left);
        QCOMPARE(views.selected(), "/net/block.19/Add");

        views.press(Qt::Key_Up, Qt::AltModifier);
        QVERIFY(views.canvas.highlight().hasBox(views.scene().boxOf(views.node("/net/block.0/Mul"))));
        QVERIFY(!views.canvas.highlight().hasBox(views.scene().boxOf(views.node("/net/head/Softmax"))));
        views.press(Qt::Key_Escape);
        QVERIFY(views.document.selection().empty());
    }

    void groupsOpenAndCloseInPlace()
    {
        Views views(blockModel(300));
        QVERIFY(!views.canvas.isFlat());
        QCOMPARE(views.scene().boxes.size(), 303U);
        const QPoint place = views.titleOf(views.group("block.3"));
        views.doubleClick(place);
        QVERIFY(views.group("block.3").isFrame);
        QVERIFY(!views.group("block.3/mlp").isFrame);
        QCOMPARE(views.titleOf(views.group("block.3")), place);
        QVERIFY(views.details->toPlainText().contains("block.3"));

        views.press(Qt::Key_Return);
        QVERIFY(!views.group("block.3").isFrame);
        QCOMPARE(views.titleOf(views.group("block.3")), place);
        views.doubleClick(place, Qt::AltModifier);
        QVERIFY(views.group("block.3/mlp").isFrame);

        const QPoint relu = views.titleOf(views.box("/net/block.3/mlp/Relu"));
        views.click(relu);
        views.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(views.scene().boxes.size(), 1203U);
        QCOMPARE(views.titleOf(views.box("/net/block.3/mlp/Relu")), relu);
    }

    void searchOpensGroupsToReachAHit()
    {
        Views views(blockModel(300));
        views.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(views.find->hasFocus());
        QTest::keyClicks(views.find, "relu block.25");
        settle();
        QCOMPARE(views.find->findChild<HitList*>()->hitCount(), 11U);
        views.press(Qt::Key_Down);
        views.press(Qt::Key_Down);
        QCOMPARE(views.selected(), "/net/block.250/mlp/Relu");
        QVERIFY(views.box("/net/block.250/mlp/Relu").unit);
        QVERIFY(views.isInSight(views.box("/net/block.250/mlp/Relu")));
        views.press(Qt::Key_F3);
        QCOMPARE(views.selected(), "/net/block.251/mlp/Relu");

        // Enter does not wait for the list.
        views.find->selectAll();
        QTest::keyClicks(views.find, "axis=1");
        views.press(Qt::Key_Return);
        QCOMPARE(views.selected(), "/net/head/Softmax");
    }

    void outlineSelectsAndReveals()
    {
        Views views(blockModel(300));
        const QModelIndex block = views.outline->model()->index(201, 0);
        QCOMPARE(block.data().toString(), "block.200");
        views.outline->setCurrentIndex(block);
        settle();
        QVERIFY(views.isInSight(views.group("block.200")));
        views.outline->setCurrentIndex(views.outline->model()->index(1, 0, block));
        settle();
        QCOMPARE(views.selected(), "/net/block.200/Mul");
        QVERIFY(views.group("block.200").isFrame);
    }

    void subgraphsAndFunctionsCanBeEnteredAndLeft()
    {
        Views views(branchingModel());
        views.canvas.panBy({40, 20});
        const QPoint place = views.titleOf(views.box("choose"));
        views.click(views.rowOf(views.box("choose"), 1));
        QCOMPARE(views.crumbs(), QStringList({"model", "If: else_branch"}));
        QVERIFY(views.isInSight(views.box("negate")));
        views.press(Qt::Key_Backspace);
        QCOMPARE(views.selected(), "choose");
        QCOMPARE(views.titleOf(views.box("choose")), place);

        views.doubleClick(views.titleOf(views.box("call")));
        QCOMPARE(views.crumbs(), QStringList({"model", "ƒ Twice"}));

        views.document.select(Selection::ofNode(views.node("grow").node));
        settle();
        QCOMPARE(views.crumbs().last(), "If: then_branch");
        views.doubleClick(views.titleOf(
            views.scene().boxes[views.scene().boxOf({.value = views.document.model()->findValue("positive")})]));
        QCOMPARE(views.crumbs(), QStringList{"model"});
        QCOMPARE(views.selected(), "positive");
    }

    void pinningUpdatesEveryShape()
    {
        Views views(blockModel(3));
        const auto labelled
            = [&](const char* text) { return std::ranges::count(views.scene().labels, text, &Label::text); };
        QCOMPARE(labelled("batch×8"), 14);
        views.document.setPins({.dims = {{"batch", 1}}});
        settle();
        QCOMPARE(labelled("1×8"), 14);
    }

    void switchingSidesAndReloadingKeepThePlace()
    {
        Views views(foldableModel());
        views.document.open(saveModel(foldableModel(), m_folder.path()));
        settle();
        views.canvas.centreOn(views.node("keep20"));
        const QPoint place = views.titleOf(views.box("keep20"));
        foldIn(views.document);
        QCOMPARE(views.scene().boxOf({.node = views.document.original()->findNode("copy20")}), noIndex);
        QCOMPARE(views.titleOf(views.box("keep20")), place);
        views.document.setSide(Side::Original);
        settle();
        QCOMPARE(views.titleOf(views.box("keep20")), place);
        views.document.reload();
        settle();
        QCOMPARE(views.titleOf(views.box("keep20")), place);
    }

    void overlayTintsWhatFoldingWouldRemove()
    {
        Views views(foldableModel());
        views.press(Qt::Key_L, Qt::ControlModifier);
        const auto share = [&](const char* name) {
            return views.canvas.marks().boxTints.at(views.scene().boxOf(views.node(name))).share;
        };
        QCOMPARE(share("copy1"), 1.0F);
        QCOMPARE(share("keep1"), 0.0F);
        QVERIFY(!views.document.fold());
        views.press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(views.canvas.marks().boxTints.empty());
    }

    void picturesHoldTheGraphAndNamesStayText()
    {
        Model model = blockModel(2);
        model.values[model.main().inputs.front().value].name = "<image href='a'/>&";
        Views views(std::move(model));
        views.graph->saveAs(QString::fromStdString(m_folder / "graph.svg"), false);
        settle();
        const std::string svg = readFile(m_folder / "graph.svg");
        QVERIFY(QSvgRenderer(QByteArray::fromStdString(svg)).isValid());
        QVERIFY(svg.contains(">Softmax<") && svg.contains("&lt;image") && !svg.contains("<image"));
        QVERIFY(views.details->toPlainText().contains("<image href='a'/>&"));

        views.graph->saveAs(QString::fromStdString(m_folder / "graph.png"), false);
        settle();
        const QImage image(QString::fromStdString(m_folder / "graph.png"));
        const Rect& last = views.box("/net/head/Softmax").rect;
        QCOMPARE_NE(image.pixelColor(2 * QPointF(last.left + 20, last.centre().y + 16).toPoint()), theme().canvas);

        const QSignalSpy failures(&views.document, &Document::failed);
        views.graph->saveAs(QString::fromStdString(m_folder / "absent" / "graph.png"), true);
        settle();
        QCOMPARE(failures.size(), 1);
    }

    void closingDuringLayoutLeavesAnEmptyView()
    {
        Views views(blockModel(300));
        views.find->searchFor("relu");
        views.canvas.setFlat(true);
        views.document.setModel(nullptr);
        settle();
        QVERIFY(!views.canvas.scene());
        QCOMPARE(views.outline->model()->rowCount(), 0);
        QCOMPARE(views.details->toPlainText(), "");
    }

private:
    Folder m_folder;
};

QTEST_MAIN(TestGraphView)
#include "tst_graph_view.moc"
