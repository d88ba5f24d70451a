#include "gui/common/controls.h"
#include "gui/common/notices.h"
#include "gui/tensor/heat_map.h"
#include "gui/tensor/histogram_view.h"
#include "gui/tensor/slice_bar.h"
#include "gui/tensor/tensor_pane.h"
#include "gui/tensor/tensor_viewer.h"
#include "gui/tensor/value_grid.h"
#include "io/reader.h"
#include "tensor/elements.h"
#include "tensor/npy.h"
#include "tensor/views.h"
#include "tests/gui/support/documents.h"
#include "tests/gui/support/widgets.h"
#include "tests/support/models.h"

#include <QtWidgets>

#include <numeric>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;
using namespace Qt::StringLiterals;

namespace {

Tensor counting(const Shape& shape)
{
    std::vector<std::int64_t> values(*elementCount(shape));
    std::ranges::iota(values, 0);
    return int64s(shape, values);
}

Tensor withElement(const Tensor& tensor, std::uint64_t index, float value)
{
    std::string content = must(tensor.bytes.readAll());
    std::memcpy(&content[index * sizeof value], &value, sizeof value);
    return {tensor.type, tensor.shape, Bytes::fromMemory(std::move(content)), nullptr};
}

/// Where the heat map's picture has exactly that colour.
QRect areaOfColour(HeatMap* map, QRgb colour)
{
    const QImage image = map->viewport()->grab().toImage();
    const QRect plot = map->plotArea();
    QRect area;
    for (int y = plot.top(); y <= plot.bottom(); ++y) {
        for (int x = plot.left(); x <= plot.right(); ++x) {
            if (image.pixel(x, y) == colour)
                area |= QRect(x, y, 1, 1);
        }
    }
    return area;
}

} // namespace

class TestTensorViewer : public QObject {
    Q_OBJECT

    TensorPane* pane(std::size_t position = 0) const { return m_viewer->panes().at(position); }

    void show(const Tensor& tensor)
    {
        m_viewer->showTensor({u"weights"_s, tensor});
        settle();
    }

    void show(const Tensor& before, const Tensor& after)
    {
        m_viewer->showPair({u"Before"_s, before}, {u"After"_s, after});
        settle();
    }

    void press(QWidget* target, int key, Qt::KeyboardModifiers modifiers = {})
    {
        target->setFocus();
        QTest::keyClick(target, static_cast<Qt::Key>(key), modifiers);
        settle();
    }

    void goToIndex(const QString& text)
    {
        press(pane()->grid(), Qt::Key_G);
        QTest::keyClicks(QApplication::focusWidget(), text);
        press(QApplication::focusWidget(), Qt::Key_Return);
    }

    void saveAs(const std::filesystem::path& path)
    {
        m_viewer->findChild<QAction*>("saveNpy")->trigger();
        auto* dialog = m_viewer->findChildren<QFileDialog*>().back();
        m_suggestedName = QFileInfo(dialog->selectedFiles().front()).fileName();
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path.string()));
        static_cast<QDialog*>(dialog)->accept();
        settle();
    }

    std::unique_ptr<TensorViewer> m_viewer;
    QString m_suggestedName;

private slots:
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyTheme(ThemeChoice::Light);
    }

    void init()
    {
        m_viewer = std::make_unique<TensorViewer>();
        QVERIFY(showForInput(*m_viewer, {1100, 320}));
    }

    void cleanup() { m_viewer.reset(); }

    void oneWrongElementInTenMillionIsSeenAndFound_data()
    {
        QTest::addColumn<Shape>("shape");
        QTest::addColumn<std::uint64_t>("wrong");
        QTest::newRow("matrix") << Shape{2500, 4000} << std::uint64_t{7'654'321};
        QTest::newRow("end of a ragged vector") << Shape{10'000'001} << std::uint64_t{10'000'000};
        QTest::newRow("a late slice") << Shape{100, 10, 100, 100} << std::uint64_t{9'100'007};
    }

    void oneWrongElementInTenMillionIsSeenAndFound()
    {
        QFETCH(const Shape, shape);
        QFETCH(const std::uint64_t, wrong);
        const Tensor noise = randomFloats(shape);
        // By the least that a float can be wrong.
        show(withElement(noise, wrong, 1), withElement(noise, wrong, std::nextafter(1.0F, 2.0F)));
        QCOMPARE(m_viewer->comparison()->differing, 1U);

        HeatMap* map = pane(2)->heatMap();
        const QRect spot = areaOfColour(map, map->scale()->colourOf(m_viewer->comparison()->maxAbsolute));
        const QPoint expected = map->pointOf(*pane(2)->viewpoint()->plane().cellOf(wrong)).toPoint();
        QVERIFY(!spot.isEmpty() && spot.width() <= 4 && spot.height() <= 4);
        QVERIFY((spot.center() - expected).manhattanLength() <= 6);

        for (const int key : {Qt::Key_N, Qt::Key_P, Qt::Key_W}) {
            m_viewer->goTo(5);
            press(map, key);
            QCOMPARE(pane(0)->viewpoint()->cursor(), wrong);
        }
        QCOMPARE(pane(0)->readout(), u"1"_s);
        QCOMPARE(pane(1)->readout(), u"1.0000001"_s);

        m_viewer->goTo(5);
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, spot.center() - QPoint(3, 2));
        settle();
        QCOMPARE(pane(0)->viewpoint()->cursor(), wrong);

        m_viewer->setMode(TensorMode::Values);
        settle();
        const Cell cell = pane(1)->viewpoint()->cursorCell();
        QCOMPARE(pane(1)->grid()->textAt(cell), u"1.0000001"_s);
        QVERIFY(pane(0)->grid()->isMarked(cell) && pane(0)->grid()->cellsInView().contains(cell));
        QVERIFY(!pane(0)->grid()->isMarked({cell.row - 1, cell.column}));
    }

    void aLoneNanOrOutlierSurvivesZoomingOut()
    {
        show(withElement(withElement(randomFloats({3000, 1000}), 1'234'567, NAN), 2'000'200, -500));
        HeatMap* map = pane()->heatMap();
        QVERIFY(!areaOfColour(map, map->scale()->colourOf(NAN)).isEmpty());
        QVERIFY(!areaOfColour(map, map->scale()->colourOf(-500)).isEmpty());
        QCOMPARE(pane()->figures()->valueOf(u"NaN"_s), u"1"_s);
        QCOMPARE(pane()->figures()->valueOf(u"min"_s), u"-500"_s);

        press(pane()->figures(), Qt::Key_Tab);
        press(pane()->figures(), Qt::Key_Return);
        QCOMPARE(pane()->readout(), u"[2000, 200] = -500"_s);
    }

    void zoomAndCursorAreLinked()
    {
        show(randomFloats({600, 600}), randomFloats({600, 600}, 1));
        const auto distance = [&](std::size_t position) {
            const HeatMap* map = pane(position)->heatMap();
            return (map->pointOf({100, 0}) - map->pointOf({0, 0})).y();
        };
        const double fitted = distance(2);
        for (int step = 0; step < 6; ++step)
            press(pane(0)->heatMap(), Qt::Key_Plus);
        QVERIFY(distance(2) > 2 * fitted);
        QCOMPARE(distance(2), distance(0));
        press(pane(0)->heatMap(), Qt::Key_End, Qt::ControlModifier);
        QVERIFY(pane(2)->readout().startsWith(u"[599, 599]"_s));
        QVERIFY(pane(2)->heatMap()->plotArea().contains(pane(2)->heatMap()->pointOf({599, 599}).toPoint()));
        press(pane(1)->heatMap(), Qt::Key_0);
        QCOMPARE(distance(2), fitted);
    }

    void otherShapesStandSideBySide()
    {
        show(counting({20, 30}), counting({30, 20}));
        QCOMPARE(m_viewer->panes().size(), 2U);
        QVERIFY(m_viewer->summary().contains(u"shapes differ"_s));
        press(pane(0)->heatMap(), Qt::Key_Down);
        QCOMPARE(pane(0)->readout(), u"30"_s);
        QCOMPARE(pane(1)->readout(), u"0"_s);
    }

    void comparesAcrossTypes()
    {
        const Tensor singles = randomFloats({40, 40});
        show(singles, tensorFromDoubles(ElementType::Float16, singles.shape, must(readDoubles(singles))));
        QVERIFY(m_viewer->summary().startsWith(u"Within tolerance"_s));
    }

    void theGridReachesAnyElementOfAHugeTensor()
    {
        // A trillion elements, each its own index.
        m_viewer->setMode(TensorMode::Values);
        const auto recipe = [](std::uint64_t first, std::size_t count, std::byte* out) -> Result<> {
            for (std::uint64_t index = first; index < first + count; ++index, out += sizeof index)
                std::memcpy(out, &index, sizeof index);
            return {};
        };
        m_viewer->showTensor({u"huge"_s, computedTensor(ElementType::Int64, {100'000'000'000, 10}, recipe)});
        ValueGrid* grid = pane()->grid();
        QTRY_COMPARE(grid->textAt({1, 2}), u"12"_s);
        grid->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        QTRY_COMPARE(grid->textAt({99'999'999'999, 1}), u"999999999991"_s);
    }

    void goesToAnIndexAndCopies()
    {
        show(counting({50, 40}));
        goToIndex(u"48, -2"_s);
        QCOMPARE(pane()->readout(), u"[48, 38] = 1958"_s);
        ValueGrid* grid = pane()->grid();
        press(grid, Qt::Key_Right, Qt::ShiftModifier);
        press(grid, Qt::Key_Down, Qt::ShiftModifier);
        press(grid, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), u"1958\t1959\n1998\t1999"_s);

        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->rectOf({47, 37}).center());
        press(grid, Qt::Key_X);
        QCOMPARE(grid->textAt({47, 37}), u"0x000000000000077D"_s);
        goToIndex(u"50, 0"_s);
        QVERIFY(m_viewer->findChild<Banner*>()->text().contains(u"outside"_s));
        QCOMPARE(pane()->viewpoint()->cursor(), 1917U);
    }

    void slicesFollowThePickersAndSliders()
    {
        show(counting({2, 3, 4, 5}));
        const auto* bar = m_viewer->findChild<SliceBar*>();
        QVERIFY(bar->isVisible());
        const auto sliders = bar->findChildren<QSlider*>();
        press(sliders[1], Qt::Key_End);
        QCOMPARE(pane()->grid()->textAt({3, 4}), u"59"_s);

        // Rows by axis 1 rather than 2.
        press(bar->findChildren<QComboBox*>().front(), Qt::Key_Up);
        QCOMPARE(pane()->viewpoint()->plane().rows, 3);
        QCOMPARE(pane()->grid()->textAt({1, 2}), u"22"_s);
        goToIndex(u"1,0,3,0"_s);
        QCOMPARE(sliders[0]->value(), 1);
        QCOMPARE(pane()->grid()->textAt({0, 0}), u"75"_s);
    }

    void eachKindLooksLikeWhatItIs()
    {
        show(floats({}, {0.5F}));
        QCOMPARE(pane()->card()->text(), u"0.5"_s);
        show(floats({1}, {0.5F}));
        QCOMPARE(pane()->card()->text(), u"[0.5]"_s);
        QVERIFY(pane()->card()->isVisible() && !pane()->heatMap()->isVisible());
        show(floats({0, 3}, {}));
        QVERIFY(pane()->notice()->isVisible());
        QCOMPARE(pane()->notice()->title(), u"Empty tensor"_s);
        show(makeStringTensor({2}, {"<b>a</b>", "b\n"}));
        QVERIFY(pane()->grid()->isVisible() && !pane()->heatMap()->isVisible());
        QCOMPARE(pane()->grid()->textAt({0, 0}), u"\"<b>a</b>\""_s);
    }

    void everyTypeAndOddShapeCanBeDrawn()
    {
        for (int number = 0; number <= static_cast<int>(lastElementType) + 1; ++number) {
            const auto type = static_cast<ElementType>(number);
            const Shape shape = std::vector<Shape>{{16}, {1, 8, 1, 2}, {4, 4}, {-4, 4}}[number % 4];
            const Tensor tensor = makeTensor(type, shape, std::vector<char>(2 * bitsOf(type), '\xFE'));
            for (const TensorMode mode : {TensorMode::Values, TensorMode::Histogram, TensorMode::HeatMap}) {
                m_viewer->setMode(mode);
                show(tensor, makeTensor(ElementType::Float64, shape, std::vector(16, -1.7e308)));
                QVERIFY(!m_viewer->grab().isNull());
                QCOMPARE(pane()->hasElements(), bitsOf(type) > 0 && shape[0] > 0);
            }
        }
    }

    void theHistogramCountsEveryElement()
    {
        show(int64s({5}, {1, 1, 1, 2, 4}));
        QTest::mouseClick(m_viewer->findChild<SegmentedControl*>()->findChildren<QToolButton*>().at(2), Qt::LeftButton);
        settle();
        press(pane()->histogramView(), Qt::Key_Right);
        QCOMPARE(pane()->histogramView()->accessibleDescription(), u"3 equal to 1"_s);
        press(pane()->histogramView(), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), u"1\t2\t3\n2\t3\t1\n3\t4\t0\n4\t5\t1\n"_s);
    }

    void savesNpyButNeverOverTheModel()
    {
        const Folder folder;
        const Tensor weights = randomFloats({64, 64});
        const Model source = parseModel("(float[64,64] x) => (float[64,64] y) { y = Add(x, w) }", {{"w", weights}});
        const SnapshotPtr model = must(readModel(saveModel(source, folder.path(), Stored::External)));
        m_viewer->showTensor({u"../../etc/w"_s, *model->storedValue(model->findValue("w")), {}, model});
        saveAs(folder / "w.npy");
        QCOMPARE(m_suggestedName, u"etc_w.npy"_s);
        QVERIFY(must(isIdentical(must(readNpy(folder / "w.npy")), weights)));
        saveAs(folder / "weights.bin");
        QCOMPARE(m_viewer->findChild<Banner*>()->tone(), Tone::Error);
        QCOMPARE(readFile(folder / "weights.bin"), must(weights.bytes.readAll()));
    }

    void aFileThatChangedIsReportedAndNotShown()
    {
        const Folder folder;
        must(writeNpy(randomFloats({900, 900}), folder / "t.npy", false));
        show(must(readNpy(folder / "t.npy")));
        writeFile(folder / "t.npy", "gone");
        goToIndex(u"800, 800"_s);
        QVERIFY(pane()->notice()->isVisible() && !pane()->grid()->isVisible());
        QVERIFY(pane()->readout().isEmpty());
    }

    void theDifferenceAtTheCursorLeavesRoomForItsIndex()
    {
        show(floats({2}, {0.1F, 0}), floats({2}, {0.3F, 0}));
        QCOMPARE(pane(2)->readout(), u"[0] ≈ 0.2"_s);
    }

    void theValueAtTheCursorIsWholeInANarrowPane()
    {
        const Tensor values = withElement(randomFloats({2, 2}), 0, -0.058550403F);
        m_viewer->showPair({u"A: model.layer1.0.conv1.weight"_s, values}, {u"B: the same, folded"_s, values});
        settle();
        for (const int width : {900, 600, 500, 450}) {
            m_viewer->setFixedWidth(width);
            settle();
            const auto labels = pane(0)->findChildren<ElidedLabel*>(Qt::FindDirectChildrenOnly);
            const auto readout = std::ranges::find(labels, u"-0.058550403"_s, &ElidedLabel::shownText);
            QVERIFY(readout != labels.end());
            QVERIFY(pane(0)->rect().contains((*readout)->geometry()));
            for (const ElidedLabel* other : labels)
                QVERIFY(other == *readout || !other->geometry().intersects((*readout)->geometry()));
        }
    }

    void widespreadRoundingDoesNotDrownALargeError()
    {
        const auto faintness = [](std::uint64_t differing) {
            const ColourScale scale
                = ColourScale::ofDifference({.count = 100'000, .differing = differing, .maxAbsolute = 1});
            return std::abs(qGray(scale.colourOf(1e-7)) - qGray(scale.colourOf(0)));
        };
        QCOMPARE_GT(faintness(2), 30);
        QCOMPARE_LT(faintness(50'000), 10);
        QCOMPARE_GT(faintness(50'000), 0);
    }

    void aSliderThatOutlivesItsAxisMovesNothing()
    {
        Viewpoint viewpoint(randomFloats({4, 3, 2}));
        SliceBar bar;
        bar.setViewpoint(&viewpoint);
        const QList<QSlider*> sliders = bar.findChildren<QSlider*>();
        sliders.first()->setValue(1);
        QCOMPARE(viewpoint.cursor(), 6U);
        sliders.last()->setValue(2);
        QCOMPARE(viewpoint.cursor(), 6U);
        bar.setViewpoint(nullptr);
        sliders.first()->setValue(2);
        QCOMPARE(viewpoint.cursor(), 6U);
    }
};

QTEST_MAIN(TestTensorViewer)
#include "tst_tensor_viewer.moc"
