#include "io/reader.h"
#include "tensor/elements.h"
#include "tests/engine/fold/fold_checks.h"

#include <format>

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

FoldResult foldText(const std::string& text, const NamedTensors& weights, const FoldOptions& options = {})
{
    return must(fold(Snapshot(parseModel(text, weights)), options));
}

/// The operators that stay with a reason of that cause.
QString skippedFor(const FoldResult& result, SkipCause cause)
{
    QStringList operators;
    for (const SkippedNode& skipped : result.journal.skipped) {
        if (skipped.cause == cause && !skipped.reason.empty())
            operators << QString::fromStdString(result.model->nodes[skipped.node].opType);
    }
    return operators.join(' ');
}

Tensor valueOf(const FoldResult& result, std::string_view name)
{
    return result.model->storedValue(result.model->findValue(name)).value();
}

const std::string tiled = "(float x) => (float[?,?] y) { t = Tile(w, repeats)  y = Add(x, t) }";

NamedTensors tiles(std::int64_t side)
{
    return {{"w", randomFloats({1, 1})}, {"repeats", int64s({2}, {side, side})}};
}

} // namespace

class TestFoldRules : public QObject {
    Q_OBJECT

private slots:
    void missingWeightsAreAnErrorAndNeverAValue()
    {
        const Folder folder;
        const auto path = saveModel(parseModel("(float[3,3] v) => (float[3,3] z) { p = Gemm(w, w)  z = Sum(p, v) }",
                                        {{"w", randomFloats({3, 3})}}),
            folder.path(), Stored::External);
        std::filesystem::remove(folder / "weights.bin");
        QVERIFY(errorOf(fold(*must(readModel(path)))).contains("weights.bin"));
    }

    void aWrongDeclaredRankIsCorrectedAndReported()
    {
        const FoldResult result
            = foldText("(float[2] x) => (float[2] y, float z) <float v> { v = Neg(w)  y = Add(x, v)  z = Abs(v) }",
                {{"w", floats({1}, {2})}});
        QCOMPARE(valueOf(result, "v").shape, Shape{1});
        QVERIFY(result.model->main().valueInfos.empty());
        QCOMPARE(*result.model->main().outputs[1].type.shape, (std::vector<DeclaredDim>{{1, {}}}));
        QCOMPARE(result.journal.corrections.size(), 2U);
    }

    void aViewOutlivesItsModel()
    {
        const Tensor view = valueOf(
            foldText("() => (float[1,4096] y) { y = Flatten<axis = 0>(w) }", {{"w", randomFloats({64, 64})}}), "y");
        QVERIFY(must(isIdentical(view, randomFloats({1, 4096}))));
    }

    void aModelWithoutTheDefaultDomainGetsNoConstantNode()
    {
        Model model = parseModel("() => (float[2] y) { y = ai.onnx.ml.Binarizer(w) }", {{"w", floats({2}, {-1, 3})}});
        std::erase_if(model.opsets, [](const Opset& opset) { return opset.domain.empty(); });
        const FoldResult result = must(fold(Snapshot(std::move(model))));
        QCOMPARE(result.model->nodeCount(), 0U);
        QCOMPARE(must(readDoubles(valueOf(result, "y"))), (std::vector{0.0, 1.0}));
    }

    void int64ArithmeticIsExact()
    {
        const std::int64_t large = (1LL << 31) + 5;
        const FoldResult result = foldText("() => (int64[4] y) { y = Max(a, b) }",
            {{"a", int64s({4}, Shape(4, large))}, {"b", int64s({4}, Shape(4, 1))}});
        QCOMPARE(must(readIntegers(valueOf(result, "y"))), Shape(4, large));
    }

    void randomNodesAreNeitherFoldedNorMerged()
    {
        const FoldResult result = foldText("() => (float[2] y) { a = Bernoulli(p)  b = Bernoulli(p)  y = Sub(a, b) }",
            {{"p", floats({2}, {0.5, 0.5})}});
        QCOMPARE(skippedFor(result, SkipCause::Random), "Bernoulli Bernoulli");
    }

    void aFailingKernelCostsOneNode()
    {
        const FoldResult result = foldText("(int64[1] x) => (int64[1] y) { z = Sub(a, a)  q = Div(a, z)  g = Gather(a, "
                                           "a)  s = Add(q, g)  y = Add(x, s) }",
            {{"a", int64s({1}, {6})}});
        QCOMPARE(skippedFor(result, SkipCause::Kernel), "Div Gather");
        QCOMPARE(operatorsOf(*result.model), "Add Add Div Gather");
    }

    void aResultOfTheWrongShapeIsNotStored()
    {
        const FoldResult result = foldText("() => (float[2] y) { y = ReduceSum<keepdims = 0>(empty, last) }",
            {{"empty", floats({2, 0}, {})}, {"last", int64s({1}, {-1})}});
        QCOMPARE(skippedFor(result, SkipCause::Unsupported), "ReduceSum");
    }

    void growthIsLimited()
    {
        QCOMPARE(skippedFor(foldText(tiled, tiles(32768)), SkipCause::Growth), "Tile");
        QCOMPARE(operatorsOf(*foldText(tiled, tiles(500)).model), "Add");
        QCOMPARE(skippedFor(foldText(tiled, tiles(600)), SkipCause::Growth), "Tile");
        QCOMPARE(operatorsOf(*foldText(tiled, tiles(600), {.maxGrowth = 2'000'000}).model), "Add");
        QCOMPARE(operatorsOf(*foldText(tiled, tiles(600), {.forcedNodes = {NodeId(0)}}).model), "Add");
        QCOMPARE(skippedFor(foldText(tiled, tiles(10), {.maxGrowth = 100}), SkipCause::Growth), "Tile");
    }

    void largeFoldsShareOneBudgetAsAWhole()
    {
        const auto foldFilled = [](const Shape& sizes) {
            std::string body = "s0 = Identity(x) ";
            for (std::size_t index = 1; index <= sizes.size(); ++index) {
                body += std::format(
                    "n{0} = Constant<value_ints = [{2}]>()  c{0} = ConstantOfShape<value = float[1] {{{0}}}>(n{0})"
                    "  s{0} = Concat<axis = 0>(s{1}, c{0}) ",
                    index, index - 1, sizes[index - 1]);
            }
            const FoldResult result
                = foldText(std::format("(float[1] x) => (float[?] s{}) {{ {} }}", sizes.size(), body), {});
            return std::pair(result.journal.skipped.size(), must(fold(*result.model)).journal.steps.size());
        };
        using SkippedAndRefolded = std::pair<std::size_t, std::size_t>;
        QCOMPARE(foldFilled({100'000, 100'000}), SkippedAndRefolded(0, 0));
        QCOMPARE(foldFilled({100'000, 100'000, 100'000, 50'000}), SkippedAndRefolded(3, 0));
        QCOMPARE(foldFilled({100'000, 90'000, 80'000, 1000}), SkippedAndRefolded(3, 0));
    }

    void aCastThatWidensAWeightStays()
    {
        const std::string text = "(float[5000] x) => (float[5000] y) { c = Cast<to = 1>(w)  y = Add(x, c) }";
        const NamedTensors weights
            = {{"w", tensorFromDoubles(ElementType::Float16, {5000}, std::vector<double>(5000, 1))}};
        QCOMPARE(skippedFor(foldText(text, weights), SkipCause::Growth), "Cast");
        QCOMPARE(operatorsOf(*foldText(text, weights, {.maxGrowth = 10'000}).model), "Add");
    }

    void quantizedWeightsKeepTheirCopies()
    {
        const std::string text = "(float[4] x) => (float[4] y) { a = DequantizeLinear(q, s)  b = DequantizeLinear(r, "
                                 "s)  t = Add(x, a)  y = Mul(t, b) }";
        const Tensor codes = tensorFromIntegers(ElementType::UInt8, {4}, Shape{1, 2, 3, 4});
        const NamedTensors weights = {{"q", codes}, {"r", codes}, {"s", floats({}, {0.5})}};
        const FoldResult result = foldText(text, weights);
        QCOMPARE(skippedFor(result, SkipCause::Quantized), "DequantizeLinear DequantizeLinear");
        QCOMPARE(result.model->tensorSites().size(), 3U);
        QCOMPARE(must(readDoubles(valueOf(foldText(text, weights, {.foldQuantized = true}), "a"))),
            (std::vector{0.5, 1.0, 1.5, 2.0}));
    }

    void anOverridableInitializerStaysOverridable()
    {
        const std::string text = "(float[1] x, float[1] w) => (float[1] y) { n = Neg(w)  y = Mul(x, n) }";
        const FoldResult result = foldText(text, {{"w", floats({1}, {2})}});
        QCOMPARE(skippedFor(result, SkipCause::Overridable), "Neg");
        const FoldResult frozen = foldText(text, {{"w", floats({1}, {2})}}, {.freezeInitializers = true});
        QCOMPARE(must(readDoubles(valueOf(frozen, "n"))), std::vector{-2.0});
        QCOMPARE(frozen.model->main().inputs.size(), 1U);
    }

    void pinsFoldAndAreWrittenIntoTheTypes()
    {
        const FoldResult result = foldText("(float[N,4] x) => (int64 n, float[rows,4] y) { n = Size(x)  y = Relu(x) }",
            {}, {.pins = {.dims = {{"N", 5}}}});
        QCOMPARE(must(readIntegers(valueOf(result, "n"))), Shape{20});
        QCOMPARE(result.model->main().inputs[0].type.shape->front().size, 5);
        QCOMPARE(result.model->main().outputs[1].type.shape->front().size, 5);
    }

    void nothingFoldsPastAKeptNodeOrASkippedPass()
    {
        const std::string text
            = "(int64[2] x) => (int64[2] y) { s = Shape(x)  n = Neg(s)  a = Abs(w)  p = Mul(n, a)  y = Add(x, p) }";
        const NamedTensors weights = {{"w", int64s({1}, {-3})}};
        QCOMPARE(operatorsOf(*foldText(text, weights).model), "Add");
        const FoldResult kept = foldText(text, weights, {.keptNodes = {NodeId(0)}});
        QCOMPARE(operatorsOf(*kept.model), "Add Mul Neg Shape");
        QCOMPARE(skippedFor(kept, SkipCause::Kept), "Shape");
        QCOMPARE(operatorsOf(*foldText(text, weights, {.skippedPasses = {Pass::Constants}}).model), "Abs Add Mul Neg");
        QVERIFY(foldText(text, weights, {.skippedPasses = {allPasses.begin(), allPasses.end()}}).journal.steps.empty());
    }

    void theJournalAccountsForEveryNodeAndByte()
    {
        const Snapshot original(
            parseModel("(float[N,3] x) => (float[N,4] y) { k = Constant<value = float {2}>()  t = Transpose(w)"
                       " c = Gemm(x, t)  y = Mul(c, k)  unused = Exp(y) }",
                {{"w", randomFloats({4, 3})}, {"spare", randomFloats({9})}}));
        const FoldResult result = must(fold(original));
        std::int64_t bytes = 0;
        std::size_t removed = 0;
        for (const FoldStep& step : result.journal.steps) {
            bytes += step.netBytes;
            removed += step.removed.size();
        }
        QCOMPARE(original.tensorBytes() + bytes, result.model->tensorBytes());
        QCOMPARE(original.nodeCount() - removed, 1U);
        const FoldStep& transposed = *std::ranges::find(result.journal.steps, Pass::Constants, &FoldStep::pass);
        QCOMPARE(transposed.inputs.front().tensor.shape, (Shape{4, 3}));
        QCOMPARE(transposed.outputs.front().value, original.findValue("t"));
    }

    void aBrokenGraphOrAStopEndsTheFold()
    {
        QVERIFY(
            errorOf(fold(Snapshot(parseModel("(float x) => (float y) { y = Add(x, nowhere) }")))).contains("nowhere"));
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(
            fold(Snapshot(parseModel(tiled, tiles(2))), {}, {stop.get_token(), {}}).error().kind, ErrorKind::Cancelled);
    }
};

QTEST_GUILESS_MAIN(TestFoldRules)
#include "tst_fold_rules.moc"
