#include "gui/common/notices.h"
#include "gui/shell/main_window.h"
#include "gui/tensor/tensor_pane.h"
#include "gui/tensor/tensor_panel.h"
#include "gui/tensor/tensor_viewer.h"
#include "tensor/element_text.h"
#include "tensor/elements.h"
#include "tests/gui/support/documents.h"
#include "tests/gui/support/widgets.h"
#include "tests/support/models.h"

#include <QtWidgets>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;
using namespace Qt::StringLiterals;

namespace {

Model example()
{
    Model model = parseModel("(float[2,2] x) => (float[2,2] y) { t = Transpose(w) d = DequantizeLinear(q, s)"
                             " g = Gemm(x, t, bias) a = Add(g, d) y = Mul(a, sparse) }",
        {{"w", floats({2, 2}, {1, 2, 3, 4})}, {"bias", floats({2}, {7, 8})}, {"s", floats({}, {0.5F})},
            {"q", tensorFromIntegers(ElementType::Int8, {2, 2}, std::vector<std::int64_t>{1, 2, 3, -4})}});
    const SparseTensor sparse{model.tensors.add({.name = "sparse", .tensor = floats({1}, {9})}),
        model.tensors.add({.tensor = int64s({1}, {2})}), {2, 2}};
    model.graphs[model.mainGraph].sparseInitializers.push_back(
        {model.nodes[model.main().nodes.back()].input(1), sparse});
    return model;
}

} // namespace

class TestTensorPanel : public QObject {
    Q_OBJECT

    Document& document() const { return m_window->document(); }
    TensorPanel* panel() const { return m_window->findChild<TensorPanel*>(); }

    void select(const std::string& name)
    {
        document().select(Selection::named(*document().model(), name));
        settle();
    }

    /// The values in all panes, or the reason why there are none.
    QString shown() const
    {
        QStringList texts;
        for (const TensorPane* pane : panel()->viewer()->panes())
            texts.append(QString::fromStdString(must(formatValues(pane->shown().tensor))));
        for (const EmptyState* notice : panel()->findChildren<EmptyState*>()) {
            if (notice->isVisible())
                texts.append(notice->title());
        }
        return texts.join(u" | "_s);
    }

    void click(const char* name)
    {
        auto* button = panel()->findChild<QToolButton*>(name);
        QVERIFY(button->isVisible());
        QTest::mouseClick(button, Qt::LeftButton);
        settle();
    }

    QPointer<MainWindow> m_window;

private slots:
    void init()
    {
        m_window = new MainWindow;
        QVERIFY(showForInput(*m_window));
        openIn(document(), example());
    }

    void cleanup() { delete m_window; }

    void opensForAWeightAndFollowsTheSelection()
    {
        select("g");
        QVERIFY(panel() == nullptr);
        select("w");
        QCOMPARE(shown(), u"[[1, 2], [3, 4]]"_s);
        select("t");
        QCOMPARE(shown(), u"[[1, 3], [2, 4]]"_s);
        select("sparse");
        QCOMPARE(shown(), u"[[0, 0], [9, 0]]"_s);
        QVERIFY(panel()->viewer()->panes()[0]->shown().note.contains(u"sparse"_s));
        select("g");
        QCOMPARE(shown(), u"This value is not constant"_s);
        select("w");
        document().setModel(nullptr);
        settle();
        QVERIFY(panel()->viewer()->panes().empty());
    }

    void aNodeOffersItsConstantsLargestFirst()
    {
        select("bias");
        document().select(Selection::ofNode(document().model()->producer(document().model()->findValue("g"))));
        settle();
        QCOMPARE(shown(), u"[[1, 3], [2, 4]]"_s);
        QTest::keyClick(panel()->findChild<QComboBox*>("operands"), Qt::Key_Down);
        settle();
        QCOMPARE(shown(), u"[7, 8]"_s);
    }

    void dequantizesOnRequest()
    {
        select("q");
        QCOMPARE(shown(), u"[[1, 2], [3, -4]]"_s);
        click("dequantize");
        QCOMPARE(shown(), u"[[0.5, 1], [1.5, -2]]"_s);
        select("w");
        QCOMPARE(shown(), u"[[1, 2], [3, 4]]"_s);
    }

    void showsAFoldedTensorBesideItsSource()
    {
        foldIn(document());
        document().reveal(View::Graph);
        select("t");
        click("withSource");
        QCOMPARE(shown(), u"[[1, 2], [3, 4]] | [[1, 3], [2, 4]]"_s);
    }
};

QTEST_MAIN(TestTensorPanel)
#include "tst_tensor_panel.moc"
