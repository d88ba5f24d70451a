#include "audit/run_plan.h"
#include "audit/verify.h"
#include "fold/fold.h"
#include "shape/proof.h"
#include "tests/support/models.h"

#include <format>

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

/// Leads from v0 to v`count`, which is v0 again when `count` is even.
std::string negations(int count)
{
    std::string nodes;
    for (int index = 0; index < count; ++index)
        nodes += std::format("v{} = Neg(v{}) ", index + 1, index);
    return nodes;
}

/// `ending` leads from v1200 to y.
Snapshot largeModel(const std::string& ending, const std::string& declarations = {})
{
    return Snapshot(
        parseModel(std::format("(float[n, 3] v0) => (y) {} {{ {} {} }}", declarations, negations(1200), ending),
            {{"fixed", int64s({2}, {2, 3})}}));
}

/// `nodes` lead from x and the weight w to r, in the branch of an If.
Snapshot branchOf(const std::string& nodes)
{
    return Snapshot(parseModel("(float[1, 1, 1] x, bool c) => (y) { y = If(c) <then_branch = t() => (r) {" + nodes
            + "}, else_branch = e() => (s) { s = Neg(x) }> }",
        {{"w", randomFloats({1, 1, 1})}}));
}

RunStyle styleOf(const Snapshot& model)
{
    return must(planRun(model, SIZE_MAX, true, {})).style;
}

} // namespace

class LargeRunsTest : public QObject {
    Q_OBJECT

private slots:
    void declarations_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isProven");
        const auto row = [](const char* name, const char* declared, const char* nodes, bool isProven) {
            QTest::newRow(name)
                << QString("(float[n, m] x, bool c) => (float[k, k] y) %1 { %2 y = Neg(b) }").arg(declared, nodes)
                << isProven;
        };
        const char* plain = "a = Exp(x)  b = Transpose(a)";
        row("only a result's", "", plain, true);
        row("true names", "<float[n, m] a, float[m, n] b>", plain, true);
        row("names of their own", "<float[p, q] a, float[q, p] b>", plain, true);
        row("open sizes", "<float[?, ?] a, float[?, ?] b>", plain, true);
        row("one name for two sizes", "<float[p, q] a, float[p, q] b>", plain, false);
        row("an input's name for another size", "<float[n, m] b>", plain, false);
        row("a number for a free size", "<float[2, m] a>", plain, false);
        row("another rank", "<float[n] a>", plain, false);
        row("after an unknown operator", "<float[n, m] a>", "a = local.Odd(x)  b = Exp(a)", false);
        row("a branch's result", "",
            "b = If(c) <then_branch = t() => (float[n, m] r) { r = Transpose(x) },"
            " else_branch = e() => (s) { s = Transpose(x) }>",
            false);
        row("a loop's state", "",
            "b = Loop(, c, x) <body = l(int64 i, bool go, float[n, m] s) => (more, next) {"
            " more = Not(go)  next = Concat<axis = 0>(s, s) }>",
            false);
    }

    void declarations()
    {
        QFETCH(QString, text);
        QFETCH(bool, isProven);
        const Snapshot model(parseModel(text.toStdString()));
        QCOMPARE(provesDeclaredShapes(model, must(inferShapes(model))), isProven);
    }

    void aFalseDeclarationFailsAsItDoesForTheModelsUsers()
    {
        const std::string ending = "a = Softmax(v1200)  b = Softmax(a)  c = Concat<axis = 0>(b, b)  y = Softmax(c)";
        const Snapshot truthful = largeModel(ending, "<float[n, 3] a, float[twice, 3] c>");
        QVERIFY(!styleOf(truthful).sharesBuffers);
        QCOMPARE(must(verify(truthful, truthful)).verdict, Verdict::Verified);

        const Verification lying = must(verify(truthful, largeModel(ending, "<float[n, 3] a, float[n, 3] c>")));
        QCOMPARE(lying.verdict, Verdict::Mismatch);
        QVERIFY2(lying.summary.text().contains("re-use buffer"), lying.summary.text().c_str());
    }

    void aSmallGraphLoadsAsByDefault()
    {
        const Snapshot small(parseModel("(float[n] v0) => (v10) {" + negations(10) + "}"));
        QVERIFY(styleOf(small).sharesBuffers);
        QVERIFY(!runSideBySide(small, small));
    }

    void aFunctionCountsOnceForEachCall()
    {
        const Snapshot model(parseModel("(float[n] x) => (y) { a = local.F(x)  y = local.F(a) }"
                                        R"(<domain: "local", opset_import: ["": 21]> F(v0) => (v600) {)"
            + negations(600) + "}"));
        QVERIFY(runSideBySide(model, model));
    }

    void aModelThatStaysLoadedGetsTheSecondInputs()
    {
        const Snapshot first = largeModel("y = Identity(v1200)");
        QVERIFY(styleOf(first).staysLoaded);
        const Verification verification = must(verify(first, largeModel("y = Reshape(v1200, fixed)")));
        QCOMPARE(std::pair(verification.verdict, verification.runs), std::pair(Verdict::Mismatch, 2));
    }

    void bothModelsDrawTheSameNumbersOnEachRun()
    {
        const std::string ending = "r = RandomNormalLike(v1200)  y = Add(r, v1200)";
        QVERIFY(!styleOf(largeModel(ending)).staysLoaded);
        QCOMPARE(must(verify(largeModel(ending), largeModel(ending))).verdict, Verdict::Verified);
    }

    void eitherModelMayFailBesideTheOther()
    {
        const Snapshot good = largeModel("y = Exp(v1200)");
        const Snapshot broken = largeModel("y = local.Odd(v1200)");
        const Verification first = must(verify(broken, good));
        QCOMPARE(first.verdict, Verdict::Partial);
        QVERIFY(first.summary.text().contains("The first model does not run"));
        QVERIFY(must(verify(good, broken)).summary.text().contains("The second model does not run"));
    }

    void cancellingReachesBothModels()
    {
        const Snapshot model = largeModel("y = Exp(v1200)");
        for (const char* stage : {"Running the first model", "Running the second model"}) {
            std::stop_source source;
            const auto cancel
                = [&](const Message& now, double) { std::ignore = now.text() == stage && source.request_stop(); };
            QCOMPARE(verify(model, model, {}, {source.get_token(), cancel}).error().kind, ErrorKind::Cancelled);
        }
    }

    void computedWeightsAreNotAllHeldAtOnce()
    {
        // Together they exceed the memory that a model this small may use.
        std::string nodes;
        for (int index = 0; index < 40; ++index)
            nodes += std::format("w{0} = Expand(one, size)  v{1} = Gather(w{0}, v{0}) ", index, index + 1);
        const Snapshot model(parseModel(
            "(int64[1] v0) => (v40) {" + nodes + "}", {{"one", int64s({}, {1})}, {"size", int64s({1}, {4 << 20})}}));
        const std::vector<std::string> names{"v40"};
        QVERIFY(ModelRunner().run(model, {{"v0", int64s({1}, {0})}}, names));
    }

    void aConstantMayBeANodesSecondOutput()
    {
        const Snapshot model = branchOf(R"("", h = RNN<hidden_size = 1>(w, w, w)  n = Neg(h)  r = Add(n, x))");
        QCOMPARE(must(verify(model, model)).verdict, Verdict::Verified);
    }

    void aBranchOutOfOrderFailsAsItDoesForTheModelsUsers()
    {
        const Verification verification
            = must(verify(branchOf("n = Neg(w)  r = Add(n, x)"), branchOf("r = Add(n, x)  n = Neg(w)")));
        QCOMPARE(verification.verdict, Verdict::Mismatch);
        QVERIFY2(verification.summary.text().contains("topologically sorted"), verification.summary.text().c_str());
    }

    void aFoldedWeightIsMadeOnceForAllRuns()
    {
        const Snapshot original(parseModel(
            "(float[n, 300] x) => (y) { t = Transpose(w)  y = MatMul(x, t) }", {{"w", randomFloats({400, 300})}}));
        const SnapshotPtr folded = must(fold(original, {})).model;
        const SnapshotPtr placed = must(planRun(*folded, SIZE_MAX, false, {})).placed;
        QVERIFY(placed && placed->storedValue(placed->findValue("t"))->bytes.inFile());
        QCOMPARE(must(verify(original, *folded)).verdict, Verdict::Verified);
    }

    void aWideGraphRunsInStagesSoonerThanALongOne()
    {
        std::string nodes;
        std::string terms = "v0";
        for (int index = 1; index <= 30; ++index) {
            nodes += std::format("v{} = Neg(v0) ", index);
            terms += std::format(", v{}", index);
        }
        const Snapshot wide(parseModel(std::format("(float[n] v0) => (y) {{ {} y = Sum({}) }}", nodes, terms)));
        const Snapshot chain(parseModel("(float[n] v0) => (v30) {" + negations(30) + "}"));
        QVERIFY(!must(planRun(chain, 100, false, {})).isStaged);
        QVERIFY(must(planRun(wide, 100, false, {})).isStaged);
        QCOMPARE(must(verify(wide, wide, {.mostNodesAtOnce = 100})).verdict, Verdict::Verified);
    }

    void aStageGetsTheFunctionsThatItReaches()
    {
        const auto model = [](const std::string& inner) {
            const std::string head = R"(<domain: "local", opset_import: ["": 21, "local": 1]>)";
            return Snapshot(parseModel("(float[n] v0) => (y) {" + negations(300) + " y = local.Outer(v300) }" + head
                + "Outer(x) => (y) { y = local.Inner(x) }" + head + "Inner(x) => (y) { y = " + inner + "(x) }"));
        };
        QCOMPARE(must(verify(model("Exp"), model("Exp"), {.mostNodesAtOnce = 10})).verdict, Verdict::Verified);
        QCOMPARE(must(verify(model("Exp"), model("Sin"), {.mostNodesAtOnce = 10})).verdict, Verdict::Mismatch);
    }
};

QTEST_GUILESS_MAIN(LargeRunsTest)
#include "tst_large_runs.moc"
