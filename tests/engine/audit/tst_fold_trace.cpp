#include "audit/check_tally.h"
#include "audit/fold_trace.h"
#include "tests/support/models.h"

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

/// A weight with a low-rank update, an unrelated constant, a no-op and a dead node.
struct Folded {
    Snapshot original{parseModel("(float[n, 4] x) => (float[n, 4] y) {"
                                 "  [update] d = MatMul(up, down) [merge] m = Add(w, d) [flip] t = Transpose(m)"
                                 "  [negate] c = Neg(b) [dense] h = MatMul(x, t) [same] i = Identity(h)"
                                 "  [unused] r = Relu(h) [shift] y = Sub(i, c) }",
        {{"up", randomFloats({4, 1}, 1)}, {"down", randomFloats({1, 4}, 2)}, {"w", randomFloats({4, 4}, 3)},
            {"b", randomFloats({4}, 4)}})};
    FoldResult result = must(fold(original));
    FoldTrace trace{original, result};

    std::size_t step(std::string_view node) const { return trace.stepOf(original.findNode(node)).value(); }

    QStringList origins(std::string_view node, std::size_t limit) const
    {
        QStringList names;
        for (const Origin& origin : trace.originsOf(step(node), limit))
            names.append(
                QString::fromStdString(original.values[origin.constant.value].name + (origin.step ? "*" : "")));
        return names;
    }
};

} // namespace

class FoldTraceTest : public QObject {
    Q_OBJECT

private slots:
    void walksBackToTheStoredWeights()
    {
        const Folded folded;
        QCOMPARE(folded.trace.stepOf(folded.original.findValue("t")), folded.step("flip"));
        QCOMPARE(folded.trace.stepOf(folded.original.findNode("dense")), std::nullopt);
        QCOMPARE(folded.trace.stepOf(ValueId()), std::nullopt);
        QCOMPARE(folded.origins("flip", 100), QStringList({"m*", "w", "d*", "up", "down"}));
        QCOMPARE(folded.origins("flip", 1), QStringList({"m*", "w", "up", "down"}));
    }

    void thePassesAddUpToTheWholeFold()
    {
        const Folded folded;
        PassTotals sum;
        for (const PassTotals& totals : totalsByPass(folded.result.journal)) {
            sum.removedNodes += totals.removedNodes;
            sum.netBytes += totals.netBytes;
        }
        QCOMPARE(sum.removedNodes, folded.original.nodeCount() - folded.result.model->nodeCount());
        QCOMPARE(folded.original.tensorBytes() + sum.netBytes, folded.result.model->tensorBytes());
    }

    void blamesTheEarliestWrongStepBehindAValue()
    {
        const Folded folded;
        const std::vector<std::size_t> suspects = folded.trace.suspectsFor(folded.original.findValue("h"));
        QCOMPARE(suspects, std::vector({folded.step("flip"), folded.step("merge"), folded.step("update")}));
        CheckTally tally(folded.result.journal);
        QCOMPARE(tally.likeliestOf(suspects), folded.step("flip"));
        tally.add({.step = folded.step("flip"), .mark = Mark::Different});
        tally.add({.step = folded.step("update"), .mark = Mark::Identical});
        tally.add({.step = folded.step("merge"), .mark = Mark::Different});
        QCOMPARE(tally.likeliestOf(suspects), folded.step("merge"));
        QCOMPARE(tally.count(Mark::Different), 2U);
        QCOMPARE(tally.valueCount(), 4U);
        QVERIFY(tally.checkOf(folded.step("negate"), 0) == nullptr);
        QVERIFY(tally.ratings()[folded.step("update")] > tally.ratings()[folded.step("unused")]);
    }
};

QTEST_GUILESS_MAIN(FoldTraceTest)
#include "tst_fold_trace.moc"
