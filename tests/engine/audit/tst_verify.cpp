#include "audit/sample_inputs.h"
#include "audit/value_check.h"
#include "audit/verify.h"
#include "tensor/elements.h"
#include "tests/support/models.h"

#include <cmath>
#include <map>

using namespace onnxlens;
using namespace onnxlens::test;

using Integers = std::vector<std::int64_t>;

namespace {

Verification verifyTexts(const std::string& first, const std::string& second, const NamedTensors& stored = {},
    const VerifyOptions& options = {})
{
    return must(verify(Snapshot(parseModel(first, stored)), Snapshot(parseModel(second, stored)), options));
}

std::string outcomeOf(const Verification& verification)
{
    const auto& divergence = verification.firstDivergence;
    return std::string(nameOf(verification.verdict)) + (divergence ? " at " + divergence->name : "");
}

/// By the name of the value.
std::map<std::string, ValueCheck> checksOf(const Snapshot& original, const FoldResult& folded)
{
    std::map<std::string, ValueCheck> checks;
    std::size_t expected = 0;
    for (const FoldStep& step : folded.journal.steps)
        expected += step.outputs.size();
    must(checkFold(original, folded, [&](const std::vector<ValueCheck>& batch) {
        for (const ValueCheck& check : batch) {
            checks[folded.model->values[folded.journal.steps[check.step].outputs[check.output].value].name] = check;
            --expected;
        }
    }));
    if (expected != 0)
        throw std::runtime_error("Not every output was reported once");
    return checks;
}

/// The fold as it would be had it computed `wrong` for the value of that name.
FoldResult corrupted(FoldResult folded, const std::string& name, const Tensor& wrong)
{
    Model model = *folded.model;
    for (FoldStep& step : folded.journal.steps) {
        for (StepTensor& output : step.outputs) {
            if (model.values[output.value].name != name)
                continue;
            output.tensor = wrong;
            if (const TensorId stored = folded.model->storedTensor(output.value))
                model.tensors[stored].tensor = wrong;
        }
    }
    return {makeSnapshot(std::move(model)), std::move(folded.journal)};
}

Tensor withOneElementOff(const Tensor& tensor, std::size_t index)
{
    std::vector<double> values = must(readDoubles(tensor));
    values[index] += 0.5;
    return tensorFromDoubles(tensor.type, tensor.shape, values);
}

} // namespace

class VerifyTest : public QObject {
    Q_OBJECT

private slots:
    void runsAHugeGraphInStagesAndSaysSo()
    {
        const auto chain = [](const std::string& type, const std::string& middle) {
            std::string nodes;
            for (int index = 0; index < 300; ++index)
                nodes += std::format("v{} = {}(v{}) ", index + 1, index == 200 ? middle : "Neg", index);
            return std::format("({0}[n, 3] v0) => ({0}[n, 3] v300) {{ {1} }}", type, nodes);
        };
        const auto outcome = [&](const std::string& type, const std::string& middle) {
            return verifyTexts(chain(type, "Neg"), chain(type, middle), {}, {.mostNodesAtOnce = 299});
        };
        const Verification staged = outcome("float", "Neg");
        QCOMPARE(outcomeOf(staged), "verified");
        QVERIFY(staged.summary.text().contains("in stages"));
        QCOMPARE(outcomeOf(outcome("float", "Abs")), "mismatch at v201");
        QCOMPARE(outcome("float16", "Neg").summary.text(), "The models agree in 1 output, on two sets of inputs.");
    }

    void verdicts_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const char* first, const char* second, const char* outcome) {
            QTest::newRow(name) << first << second << outcome;
        };
        row("equal", "a = Add(x, x)  y = Exp(a)", "a = Mul(x, two)  y = Exp(a)", "verified");
        row("differs early", "a = Neg(x)  b = Exp(a)  y = Add(b, two)", "a = Abs(x)  b = Exp(a)  y = Add(b, two)",
            "mismatch at a");
        row("a name is used otherwise", "a = Neg(x)  b = Neg(a)  y = Exp(b)", "a = Exp(x)  b = Log(a)  y = Sin(b)",
            "mismatch at y");
        row("right at one size only", "y = Identity(x)", "y = Reshape(x, fixed)", "mismatch");
        row("another type", "y = Identity(x)", "y = Cast<to = 11>(x)", "mismatch at y");
        row("random", "r = RandomNormalLike(x)  y = Add(r, x)", "r = RandomNormalLike(x)  y = Add(x, r)", "verified");
        row("an unknown operator", "a = Exp(x)  y = local.Odd(a)", "a = Exp(x)  y = local.Odd(a)", "partial");
        row("differs before an unknown operator", "a = Exp(x)  y = local.Odd(a)", "a = Sin(x)  y = local.Odd(a)",
            "mismatch at a");
        row("nothing runs", "y = local.Odd(x)", "y = local.Odd(x)", "inconclusive");
        row("an empty output", "a = Exp(x)  y = Gather(a, none)", "a = Exp(x)  y = Gather(a, none)", "partial");
        row("differs before an empty output", "a = Exp(x)  y = Gather(a, none)", "a = Sin(x)  y = Gather(a, none)",
            "mismatch at a");
        row("all NaN", "y = Mul(x, undefined)", "y = Add(x, undefined)", "inconclusive");
        row("sequences", "y = SplitToSequence(x)", "a = Add(x, two)  y = SplitToSequence(a)", "mismatch at y[0]");
    }

    void verdicts()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, outcome);
        const auto text = [](const QString& nodes) { return "(float[N,3] x) => (y) {" + nodes.toStdString() + "}"; };
        const NamedTensors stored{{"two", floats({}, {2})}, {"undefined", floats({}, {NAN})}, {"none", int64s({0}, {})},
            {"fixed", int64s({2}, {2, 3})}};
        const Verification verification = verifyTexts(text(first), text(second), stored);
        QVERIFY2(outcomeOf(verification) == outcome.toStdString(), verification.summary.text().c_str());
    }

    void aMissingOutputIsAMismatch()
    {
        const auto verification
            = verifyTexts("(float[2] x) => (y, z) { y = Exp(x)  z = Sin(x) }", "(float[2] x) => (y) { y = Exp(x) }");
        QCOMPARE(verification.verdict, Verdict::Mismatch);
        QCOMPARE(verification.outputs.size(), 2U);
    }

    void suppliedInputsAndPinsSetTheSizes()
    {
        const std::string text = "(float[N,M] x, float[N,M] z) => (y) { y = Add(x, z) }";
        const Verification supplied = verifyTexts(text, text, {}, {.inputs = {{"x", randomFloats({5, 9})}}});
        QCOMPARE(supplied.verdict, Verdict::Verified);
        QCOMPARE(supplied.inputs.at("z").shape, (Shape{5, 9}));
        QCOMPARE(verifyTexts(text, text, {}, {.pins = {.dims = {{"M", 11}}}}).inputs.at("x").shape[1], 11);

        const Snapshot model(parseModel(text));
        QCOMPARE(errorOf(verify(model, model, {.inputs = {{"x", int64s({1, 1}, {1})}}})),
            "The input x takes float32, not int64");
        QCOMPARE(
            errorOf(verify(model, model, {.inputs = {{"q", randomFloats({1})}}})), "The model has no input named q");
        const Snapshot huge(parseModel("(float[100000,100000] x) => (y) { y = Exp(x) }"));
        QCOMPARE(must(verify(huge, huge)).verdict, Verdict::Inconclusive);
    }

    void aDecodersInputsFitTogether()
    {
        const Snapshot model(parseModel("(int64[batch,seq] input_ids, int64[batch,total] attention_mask,"
                                        " int64[batch,seq] position_ids, float[batch,2,past,8] past_key) => (y)"
                                        " { flat = Flatten(input_ids)  y = Gather(table, flat) }",
            {{"table", randomFloats({50, 4})}}));
        const SampleInputs samples = must(SampleInputs::create(model, model, {.pins = {.dims = {{"seq", 30}}}}));
        const NamedInputs inputs = samples.generate(0, {}).value();
        const std::int64_t past = inputs.at("past_key").shape[2];
        QCOMPARE_GT(past, 0);
        QCOMPARE(inputs.at("attention_mask").shape, (Shape{2, past + 30}));
        QCOMPARE(must(readIntegers(inputs.at("position_ids")))[29], past + 29);
        const auto [lowest, highest] = std::ranges::minmax(must(readIntegers(inputs.at("input_ids"))));
        QVERIFY(lowest >= 0 && highest > 25 && highest < 50);
    }

    void aCorruptedFoldIsCaughtTwice()
    {
        const Snapshot original(
            parseModel("(float[N,80] x) => (float[N,90] y) { t = Transpose(w)  m = MatMul(x, t)  y = Neg(m) }",
                {{"w", randomFloats({90, 80})}}));
        const FoldResult folded = must(fold(original));
        const ValueCheck right = checksOf(original, folded).at("t");
        QCOMPARE(right.mark, Mark::Identical);
        QCOMPARE(outcomeOf(must(verify(original, *folded.model))), "verified");

        const FoldResult bad = corrupted(folded, "t", withOneElementOff(*right.actual, 1234));
        const ValueCheck wrong = checksOf(original, bad).at("t");
        QCOMPARE(wrong.mark, Mark::Different);
        QCOMPARE(wrong.comparison->worstAt, 1234U);
        QVERIFY(must(isIdentical(*wrong.reference, *right.actual)));
        QCOMPARE(outcomeOf(must(verify(original, *bad.model))), "mismatch at t");
    }

    void newWeightsAreCheckedByWhatTheyCompute()
    {
        const Snapshot original(parseModel("(float[N,4,8,8] x) => (y) { c = Conv<group = 2, strides = [2, 2]>(x, w)"
                                           " y = BatchNormalization(c, g, b, b, v) }",
            {{"w", randomFloats({4, 2, 3, 3})}, {"g", randomFloats({4}, 1)}, {"b", randomFloats({4}, 2)},
                {"v", floats({4}, {1, 2, 3, 4})}}));
        const FoldResult folded = must(fold(original));
        QCOMPARE(checksOf(original, folded).at("w_folded").mark, Mark::WithinTolerance);
        const Tensor weight = *folded.model->storedValue(folded.model->findValue("w_folded"));
        const FoldResult bad = corrupted(folded, "w_folded", withOneElementOff(weight, 70));
        QCOMPARE(checksOf(original, bad).at("w_folded").mark, Mark::Different);
    }

    void shapeStepsAreCheckedInARun()
    {
        const Snapshot original(
            parseModel("(float[N,6] x) => (y, width) { e = Exp(x)  rows = Shape<end = 1>(e)"
                       " width = Shape<start = 1>(e)  t = Concat<axis = 0>(rows, rest)  y = Reshape(e, t) }",
                {{"rest", int64s({2}, {2, 3})}}));
        const FoldResult folded = must(fold(original));
        const auto checks = checksOf(original, folded);
        QVERIFY(checks.contains("width") && checks.size() > 1);
        for (const auto& [name, check] : checks) {
            QCOMPARE(check.mark, Mark::Identical);
            // This target is right for a batch of 2 only.
            const Tensor wrong = name == "width" ? int64s({1}, {5}) : int64s({3}, {2, -1, 3});
            QCOMPARE(checksOf(original, corrupted(folded, name, wrong)).at(name).mark, Mark::Different);
        }
    }

    void marksSayWhereTheRuntimeCannotJudge()
    {
        const std::vector<double> threeHundred{300};
        const Snapshot original(parseModel("() => (larger, sum, back) { larger = Max(big, one)  sum = Add(brain, brain)"
                                           " square = Mul(half, half)  back = Div(square, half) }",
            {{"big", int64s({4}, Integers(4, 2147483653))}, {"one", int64s({4}, Integers(4, 1))},
                {"brain", tensorFromDoubles(ElementType::BFloat16, {1}, threeHundred)},
                {"half", tensorFromDoubles(ElementType::Float16, {1}, threeHundred)}}));
        const auto checks = checksOf(original, must(fold(original)));
        QCOMPARE_NE(checks.at("larger").mark, Mark::Different);
        QCOMPARE(checks.at("sum").mark, Mark::NotCheckable);
        QCOMPARE(checks.at("square").mark, Mark::Identical);
        QCOMPARE(checks.at("back").mark, Mark::Identical);
    }

    void valuesInSubgraphsAndFunctionsAreChecked()
    {
        const Snapshot original(
            parseModel("(float[2] x, bool c) => (y, z) { y = If(c) <"
                       " then_branch = t () => (a) { inThen = Exp(w)  a = Add(x, inThen) },"
                       " else_branch = e () => (b) { called = local.F(w)  b = Add(x, called) }>"
                       " z = local.F(x) }"
                       "<domain: \"local\", opset_import: [\"\": 21]> F (p) => (r)"
                       " { k = Constant<value_float = 2.0>()  inBody = Sqrt(k)  r = Mul(p, inBody) }",
                {{"w", randomFloats({2})}}));
        const auto checks = checksOf(original, must(fold(original)));
        for (const char* name : {"inThen", "called", "inBody"})
            QVERIFY2(checks.at(name).mark == Mark::Identical, checks.at(name).note.text().c_str());
    }
};

QTEST_GUILESS_MAIN(VerifyTest)
#include "tst_verify.moc"
