#include "gui/common/text.h"
#include "gui/export/export_dialog.h"
#include "gui/fold/fold_view.h"
#include "gui/fold/journal_model.h"
#include "gui/fold/options_dialog.h"
#include "gui/fold/origin_list.h"
#include "gui/fold/two_line_delegate.h"
#include "gui/fold/verify_page.h"
#include "gui/graph/graph_canvas.h"
#include "gui/tensor/tensor_viewer.h"
#include "tensor/npy.h"
#include "tests/gui/support/windows.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;

namespace {

/// A weight with a low-rank update, a normalized convolution, a no-op, a dead node and a mask too large to store.
Model sample()
{
    return parseModel(
        "(float[batch, 8] x, float[1, 2, 4, 4] image, float[1024, 1024] big)"
        " => (float[batch, 8] y, float[1, 3, 4, 4] z, float[1024, 1024] masked) <int64[2] size = {1024, 1024}> {"
        "  [update] d = MatMul(up, down) [merge] merged = Add(w, d) [flip] flipped = Transpose(merged)"
        "  [dense] h = MatMul(x, flipped) [same] i = Identity(h) [unused] r = Relu(h) [squash] y = Tanh(i)"
        "  [conv] c = Conv(image, kernel) [norm] z = BatchNormalization(c, scale, bias, mean, variance)"
        "  [mask] ones = ConstantOfShape <value = float[1] {2}> (size) [apply] masked = Max(big, ones) }",
        {{"up", randomFloats({8, 1}, 1)}, {"down", randomFloats({1, 8}, 2)}, {"w", randomFloats({8, 8}, 3)},
            {"kernel", randomFloats({3, 2, 1, 1}, 4)}, {"scale", randomFloats({3}, 5)}, {"bias", randomFloats({3}, 6)},
            {"mean", randomFloats({3}, 7)}, {"variance", floats({3}, {1, 2, 3})}});
}

/// The same fold with one element of a folded value changed, in the journal and in the model.
FoldPtr corrupted(const Fold& fold, std::string_view name, std::size_t element)
{
    Model model = *fold.result.model;
    const ValueId value = fold.result.model->findValue(name);
    Tensor& tensor = model.tensors[fold.result.model->storedTensor(value)].tensor;
    std::string content = must(tensor.bytes.readAll());
    const float wrong = 100;
    std::memcpy(content.data() + element * sizeof wrong, &wrong, sizeof wrong);
    tensor.bytes = Bytes::fromMemory(std::move(content));
    Journal journal = fold.result.journal;
    for (FoldStep& step : journal.steps) {
        for (StepTensor& output : step.outputs)
            output.tensor = output.value == value ? tensor : output.tensor;
    }
    return std::make_shared<const Fold>(fold.options, FoldResult{makeSnapshot(std::move(model)), std::move(journal)});
}

/// A window that shows the review of sample()'s fold.
struct Review : Window {
    Review()
    {
        openIn(document(), saveModel(sample(), folder.path(), Stored::External));
        clickTab(*this, View::Fold);
        clickButton(view(), "Fold");
        new QAbstractItemModelTester(list().model(), this);
    }

    QWidget& view() { return *workspace().view(View::Fold); }
    QTableView& list() { return shown<QTableView>(view(), "journal"); }
    TensorViewer& viewer() { return shown<TensorViewer>(view()); }
    void pick(const QString& node) { clickRow(list(), node, TwoLineDelegate::secondLineRole); }
    QString label(const QString& name) { return shown<QLabel>(view(), name).text(); }
    bool has(std::string_view node)
    {
        return document().modelOf(Side::Folded)->contains(document().original()->findNode(node));
    }

    QString operatorsIn(const QString& side)
    {
        QStringList operators;
        for (const Node& node : shown<GraphCanvas>(shown<QWidget>(view(), side)).source().piece->nodes)
            operators.append(displayText(node.opType));
        return operators.join(u' ');
    }

    Folder folder;
};

} // namespace

class FoldReviewTest : public QObject {
    Q_OBJECT

private slots:
    void checksEveryFoldedValue()
    {
        Review review;
        QCOMPARE(review.list().model()->rowCount(), std::ssize(review.document().fold()->result.journal.steps));
        const QString summary = review.label("checkSummary");
        QVERIFY2(summary.startsWith("5 values checked against ONNX Runtime") && !summary.contains("different")
                && !summary.contains("not checkable"),
            qPrintable(summary));
    }

    void showsAStepAsBeforeAfterAndDifference()
    {
        Review review;
        review.pick("merge");
        QCOMPARE(review.operatorsIn("before"), "Add");
        QVERIFY(review.label("note").startsWith("Identical"));
        QCOMPARE(review.viewer().panes().size(), 3U);
        QCOMPARE(review.viewer().comparison()->differing, 64U);

        review.pick("norm");
        QCOMPARE(review.operatorsIn("before"), "Conv BatchNormalization");
        QCOMPARE(review.operatorsIn("after"), "Conv");
        QCOMPARE(shown<QComboBox>(review.view(), "Value").count(), 2);
    }

    void showsTheCheckWhereElementsMoved()
    {
        Review review;
        review.pick("flip");
        QCOMPARE(review.viewer().panes().size(), 2U);
        QCOMPARE(review.viewer().summary(), "Check: Identical");
        clickButton(review.viewer(), "Check");
        QCOMPARE(review.viewer().panes().size(), 3U);
        QCOMPARE(review.viewer().comparison()->agreement, Agreement::Identical);
    }

    void walksBackFromAFoldedTensorToTheStoredWeights()
    {
        Review review;
        Document& document = review.document();
        clickTab(review, View::Graph);
        document.select(Selection::named(*document.model(), "flipped"));
        pressKeys(review, Qt::CTRL | Qt::Key_B);
        QVERIFY(review.label("title").contains("flip"));
        auto& origins = shown<OriginList>(review.view());
        QCOMPARE(columnOf(origins, 0), QStringList({"merged", "w", "d", "up", "down"}));

        clickRow(origins, "merged");
        pressKeys(review, Qt::Key_Return);
        QVERIFY(review.label("title").contains("merge"));
        clickRow(origins, "down");
        QVERIFY(origins.currentItem()->toolTip(0).contains("weights.bin @ 0x"));
        pressKeys(review, Qt::Key_Return);
        QCOMPARE(review.workspace().currentTab(), View::Storage);
        QCOMPARE(document.side(), Side::Original);
        QCOMPARE(document.selection().name(*document.model()), "down");
    }

    void sortsAndFilters()
    {
        Review review;
        clickHeader(review.list(), "Size");
        QCOMPARE(columnOf(review.list(), JournalModel::Size).first(), "256 B");
        clickHeader(review.list(), "Change");
        clickHeader(review.list(), "Change");
        QCOMPARE(columnOf(review.list(), JournalModel::Change).first(), "−256 B");

        clickButton(review.view(), "Constants");
        QCOMPARE(review.list().model()->rowCount(), 3);
        auto& filter = shown<QLineEdit>(review.view(), "Filter by name, operator or type");
        QTest::keyClicks(&filter, "matmul DOWN");
        settle();
        QCOMPARE(review.list().model()->rowCount(), 1);
        QVERIFY(review.label("title").contains("update"));
        QTest::keyClicks(&filter, " nowhere");
        settle();
        QCOMPARE(shown<EmptyState>(review.view()).title(), "Nothing matches the filter");
    }

    void vetoesAStepAndUndoes()
    {
        Review review;
        review.pick("flip");
        clickButton(review.view(), "Veto");
        QVERIFY(review.has("flip") && !review.has("merge"));
        pressKeys(review, Qt::CTRL | Qt::Key_Z);
        QVERIFY(!review.has("flip"));
        pressKeys(review, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(review.has("flip"));

        clickButton(review.view(), "Left Alone");
        clickRow(review.list(), "flip");
        clickButton(review.view(), "Lift the Veto");
        QVERIFY(!review.has("flip"));
    }

    void forcesAStepThatWasSkippedForSize()
    {
        Review review;
        clickButton(review.view(), "Left Alone (1)");
        QCOMPARE(review.label("title"), "mask");
        QVERIFY2(review.label("note").contains("MiB"), qPrintable(review.label("note")));
        clickButton(review.view(), "Fold Anyway");
        QVERIFY(!review.has("mask"));
        QCOMPARE(shown<EmptyState>(review.view()).title(), "Nothing was left alone");
    }

    void switchesPassesAndSetsTheGrowthLimit()
    {
        Review review;
        QTest::mouseClick(&shown<QCheckBox>(review.view(), "Run the pass Affine"), Qt::LeftButton);
        settle();
        QVERIFY(review.has("norm"));

        clickButton(review.view(), "Options");
        auto& dialog = shown<FoldOptionsDialog>(review);
        auto& growth = shown<QLineEdit>(dialog);
        QTest::keyClicks(&growth, "lots");
        clickButton(dialog, "Fold");
        QVERIFY(shown<Banner>(dialog).text().contains("lots"));
        growth.clear();
        QTest::keyClicks(&growth, "8 MiB");
        clickButton(dialog, "Fold");
        QVERIFY(review.has("norm") && !review.has("mask"));
        QCOMPARE(rememberedFoldOptions().maxGrowth, 8U << 20);
    }

    void verifiesOnGeneratedAndSuppliedInputs()
    {
        Review review;
        clickButton(review, "Verify");
        auto& page = shown<VerifyPage>(review.view());
        QCOMPARE(page.verification()->verdict, Verdict::Verified);
        QCOMPARE(shown<Banner>(page).tone(), Tone::Good);
        QCOMPARE(review.viewer().panes().size(), 3U);

        must(writeNpy(randomFloats({7, 8}), review.folder / "x.npy", false));
        clickButton(page, "Use a .npy File");
        chooseFile(page, review.folder / "x.npy");
        QCOMPARE(page.verification()->outputs.front().second->shape, Shape({7, 8}));

        writeFile(review.folder / "x.npy", "not an array");
        clickButton(review, "Verify");
        QCOMPARE(shown<Banner>(page).tone(), Tone::Error);
        clickButton(page, "Generate");
        QCOMPARE(page.verification()->verdict, Verdict::Verified);
    }

    void exportingAWrongFoldTakesMoreThanEnter()
    {
        Review review;
        const FoldPtr wrong = corrupted(*review.document().fold(), "flipped", 13);
        const auto warning = [&] {
            clickButton(review, "Export");
            const auto* banner = shown<ExportDialog>(review).findChild<Banner*>("foldWarning");
            return banner->isVisible() && banner->tone() == Tone::Error ? banner->text() : QString();
        };
        const auto pressEnter = [&] { pressKeys(shown<ExportDialog>(review), Qt::Key_Return); };
        const auto output = review.folder / "model-folded.onnx";

        // With the journal's values intact, only verification can see the fault.
        review.document().setFold(std::make_shared<const Fold>(wrong->options, FoldResult{wrong->result.model, {}}));
        clickButton(review, "Verify");
        QVERIFY(warning().startsWith("Verification failed"));
        pressEnter();
        QVERIFY(!exists(output));

        review.document().setFold(wrong);
        settle();
        QVERIFY(warning().contains("1 folded value "));
        auto& dialog = shown<ExportDialog>(review);
        clickButton(dialog, "Original");
        QVERIFY(dialog.findChild<Banner*>("foldWarning")->isHidden());
        clickButton(dialog, "Folded");
        clickButton(dialog, "Export Anyway");
        QVERIFY(exists(output));

        pressKeys(review, Qt::CTRL | Qt::Key_R);
        QCOMPARE(warning(), QString());
    }

    void theCheckAndVerifyBothCatchACorruptedFold()
    {
        Review review;
        clickTab(review, View::Graph);
        review.document().setFold(corrupted(*review.document().fold(), "flipped", 13));
        settle();
        auto& banner = shown<FoldBanner>(review);
        QCOMPARE(banner.tone(), Tone::Error);
        clickButton(banner, "Review");
        QVERIFY(review.label("checkSummary").contains("1 different"));
        QCOMPARE(review.list().currentIndex().row(), 0);
        QVERIFY(review.label("title").contains("flip") && review.label("note").startsWith("Different"));
        QCOMPARE(review.viewer().comparison()->differing, 1U);
        QCOMPARE(review.viewer().comparison()->worstAt, 13U);

        review.pick("norm");
        clickButton(review, "Verify");
        auto& page = shown<VerifyPage>(review.view());
        QCOMPARE(page.verification()->verdict, Verdict::Mismatch);
        QCOMPARE(columnOf(shown<QTreeView>(page, "Outputs and inputs"), 0).first(), "First value that diverges");
        clickButton(page, "Go to the Step");
        QVERIFY(review.label("title").contains("flip"));
    }
};

QTEST_MAIN(FoldReviewTest)
#include "tst_fold_review.moc"
