#include "io/reader.h"
#include "model/validation.h"
#include "tensor/elements.h"
#include "tests/engine/fold/fold_checks.h"

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

const Tensor yes = makeTensor(ElementType::Bool, {}, std::vector<std::uint8_t>{1});

Tensor halves(const Shape& shape, const std::vector<double>& values)
{
    return tensorFromDoubles(ElementType::Float16, shape, values);
}

void row(const char* name, const char* remaining, const std::string& text, const NamedTensors& weights = {},
    int opset = 21, int ir = 10)
{
    QTest::newRow(name) << makeSnapshot(parseModel(text, weights, opset, ir)) << QString(remaining);
}

void constantRows()
{
    row("a Gemm over a weight", "Sum",
        "(float[3,3] v) => (float[3,3] z) { ones = Constant<value = float[3,3] {1,1,1,1,1,1,1,1,1}>()"
        " product = Gemm(w, ones)  z = Sum(product, v) }",
        {{"w", randomFloats({3, 3})}});
    row("scalars and one-element vectors keep their rank", "Add Div Mul Sub",
        "(float x) => (float a, float[1] b, float c, float[1] d) { s = Gather(w, scalar)  v = Gather(w, vector)"
        " m = ReduceMax<keepdims = 0>(v)  u = Unsqueeze(s, vector)  a = Add(x, s)  b = Sub(x, v)  c = Mul(x, m)  d = "
        "Div(x, u) }",
        {{"w", randomFloats({3})}, {"scalar", int64s({}, {0})}, {"vector", int64s({1}, {0})}});
    row("views outlive their weight", "Add",
        "(float[1,4096] x) => (float[1,4096] y) { a = Reshape(w, shape)  b = Unsqueeze(a, axis)"
        " c = Squeeze(b, axis)  d = Identity(c)  e = Flatten<axis = 0>(d)  y = Add(x, e) }",
        {{"w", randomFloats({64, 64})}, {"shape", int64s({2}, {16, 256})}, {"axis", int64s({1}, {0})}});
    row("integer division truncates and keeps 64 bits", "Mul",
        "(int64[3] x) => (int64[3] y) { q = Div(a, b)  y = Mul(x, q) }",
        {{"a", int64s({3}, {-9, 9, (1LL << 53) + 1})}, {"b", int64s({3}, {4, -4, 1})}});
    row("a float16 chain is rounded once", "Add",
        "(float16[1] x) => (float16[1] y) { s = Mul(w, w)  back = Div(s, w)  y = Add(x, back) }",
        {{"w", halves({1}, {300})}});
    row("a float16 value that only float32 holds stays", "Div Mul Mul",
        "(float16[1] x) => (float16[1] y) { s = Mul(w, w)  big = Mul(x, w)  y = Div(s, big) }",
        {{"w", halves({1}, {300})}});
    row("every output of a Split", "Add Mul",
        "(float[2] x) => (float[2] y) { a, b = Split<num_outputs = 2>(w)  s = Add(x, a)  y = Mul(s, b) }",
        {{"w", randomFloats({4})}});
    row("an operator that is a function", "Where",
        "(float[3] x) => (float[3] y) { m = GreaterOrEqual(w, limit)  y = Where(m, x, w) }",
        {{"w", floats({3}, {1, 2, 3})}, {"limit", floats({1}, {2})}}, 13, 7);
    row("through a sequence", "Add",
        "(float[2] x) => (float[2] y) { s = SequenceConstruct(w, w)  t = SequenceAt(s, i)  y = Add(x, t) }",
        {{"w", randomFloats({2})}, {"i", int64s({}, {1})}});
    row("a sequence that is still needed stays", "ConcatFromSequence SequenceEmpty SequenceInsert SequenceInsert",
        "(float[2] x) => (float[4] y) { e = SequenceEmpty()  n = Neg(w)  s = SequenceInsert(e, n)  t = "
        "SequenceInsert(s, x)"
        " y = ConcatFromSequence<axis = 0>(t) }",
        {{"w", randomFloats({2})}});
    row("below IR 4", "Add", "(float[2] x, float[2] w) => (float[2] y) { n = Neg(w)  y = Add(x, n) }",
        {{"w", randomFloats({2})}}, 8, 3);
    row("in a subgraph below IR 4", "Add If Sub",
        "(bool c, float[2] x, float[2] w) => (float[2] y) { y = If(c) <"
        "then_branch = t () => (float[2] a) { n = Neg(w)  a = Add(x, n) }, else_branch = e () => (float[2] b) { b = "
        "Sub(x, w) }> }",
        {{"w", randomFloats({2})}}, 8, 3);
    row("in a function body", "LeakyRelu Mul f",
        "(float[2] x) => (float[2] y) { y = local.f<k = 0.5>(x) }"
        " <domain: \"local\", opset_import: [\"\": 21]> f <k> (p) => (r) { two = Constant<value_float = 2.0>()  n = "
        "Neg(two)"
        " l = LeakyRelu<alpha: float = @k>(n)  r = Mul(p, l) }");
    row("a call of a function", "Add",
        "(float[2] x) => (float[2] y) { v = local.f(w)  y = Add(x, v) }"
        " <domain: \"local\", opset_import: [\"\": 21]> f (p) => (r) { two = Constant<value_float = 2.0>()  n = "
        "Neg(two)  r = Mul(p, n) }",
        {{"w", randomFloats({2})}});
    row("a tied weight is not stored twice", "Gather MatMul Transpose",
        "(int64[N] ids) => (float[N,8000] y) { e = Gather(w, ids)  t = Transpose(w)  y = MatMul(e, t) }",
        {{"w", randomFloats({8000, 64})}});
    row("a weight is cut into its pieces", "Add MatMul MatMul",
        "(float[N,400] x) => (float[N,1000] y) {"
        " q = Slice(w, zero, half, one)  k = Slice(w, half, all, one)  a = MatMul(x, q)  b = MatMul(x, k)  y = Add(a, "
        "b) }",
        {{"w", randomFloats({400, 2000})}, {"zero", int64s({1}, {0})}, {"one", int64s({1}, {1})},
            {"half", int64s({1}, {1000})}, {"all", int64s({1}, {2000})}});
}

void shapeRows()
{
    const NamedTensors indices = {{"zero", int64s({}, {0})}, {"one", int64s({}, {1})}, {"axis", int64s({1}, {0})},
        {"heads", int64s({2}, {3, 4})}};
    const std::string sizes
        = "s = Shape(x)  n = Gather(s, zero)  m = Gather(s, one)  n1 = Unsqueeze(n, axis)  m1 = Unsqueeze(m, axis) ";
    row("a constant output", "", "(float[2,3] x) => (int64[2] y) { y = Shape(x) }");
    row("Shape honours start and end", "", "(float[N,3,5,M] x) => (int64[2] y) { y = Shape<start = -3, end = -1>(x) }");
    row("only the fixed dimension", "Gather Shape", "(float[N,4] x) => (int64 n, int64 m) { " + sizes + "}", indices);
    row("a Reshape target with copied sizes", "Reshape",
        "(float[N,M,12] x) => (float[N,M,3,4] y) { " + sizes
            + "t = Concat<axis = 0>(n1, m1, heads)  y = Reshape(x, t) }",
        indices);
    row("a Reshape target with one open size", "Reshape",
        "(float[N,M,12] x) => (float[?,3,4] y) { " + sizes
            + "p = Mul(n1, m1)  t = Concat<axis = 0>(p, heads)  y = Reshape<allowzero = 1>(x, t) }",
        indices);
    row("swapped sizes stay computed", "Concat Gather Gather Reshape Shape Unsqueeze Unsqueeze",
        "(float[N,M,12] x) => (float[M,N,3,4] y) { " + sizes
            + "t = Concat<axis = 0>(m1, n1, heads)  y = Reshape(x, t) }",
        indices);
    row("a shared dimension name proves nothing", "Concat Reshape Shape",
        "(float[N,6] x, float[N,2] z) => (float[?,?] y) { rows = Shape<end = 1>(z)  t = Concat<axis = 0>(rows, rest)  "
        "y = Reshape(x, t) }",
        {{"rest", int64s({1}, {-1})}});
    row("equal shapes are computed once", "Add Relu Shape",
        "(float[N,M] x) => (int64[2] y, float[N,M] r) { a = Shape(x)  r = Relu(x)  b = Shape(r)  y = Add(a, b) }");
    row("a declared size is not trusted", "Relu Shape",
        "(float[N] x) => (int64[1] y) <float[2] r> { r = Relu(x)  y = Shape(r) }");
}

void branchRows()
{
    row("a constant If brings its initializers", "Squeeze",
        "(float[1,3] x) => (float[3] y) { y = If(yes) <"
        "then_branch = t () => (float[3] a) <int64[1] axes = {0}> { a = Squeeze(x, axes) },"
        "else_branch = e () => (float[3] b) <int64[1] axes = {0}> { b = ReduceSum<keepdims = 0>(x, axes) }> }",
        {{"yes", yes}});
    const auto choice = [](const std::string& output, const std::string& input, const std::string& condition) {
        return output + " = If(" + condition + ") <then_branch = t () => (float[2] a) { inner = Exp(" + input
            + ")  a = Neg(inner) },"
              "else_branch = e () => (float[2] a) { inner = Abs("
            + input + ")  a = Relu(inner) }> ";
    };
    row("inlined names do not collide", "Abs Exp Exp Exp If Neg Neg Neg Relu",
        "(float[2] x, bool c) => (float[2] y) { " + choice("p", "x", "yes") + choice("q", "p", "c")
            + choice("y", "q", "yes") + "}",
        {{"yes", yes}});
    row("a condition that follows from a shape", "Exp Neg",
        "(float[2] x) => (float[2] y) { n = Size(x)  c = Equal(n, two) " + choice("y", "x", "c") + "}",
        {{"two", int64s({}, {2})}});
    row("a branch that cannot run is not made to show it", "ConstantOfShape If Neg Shape Sub",
        "(float[2] x, bool c) => (float[?] y) { y = If(c) <then_branch = t () => (float[?] a) { a = Neg(x) },"
        "else_branch = e () => (float[?] b) { s = Shape(x)  n = Sub(s, five)  b = ConstantOfShape(n) }> }",
        {{"five", int64s({1}, {5})}});
    row("a Loop that captures an input", "Add Loop",
        "(float[2] x) => (float[3,2] y) { y = Loop(trips, yes) <"
        "body = b (int64 i, bool go) => (bool more, float[2] item) { more = Identity(go)  n = Neg(k)  item = Add(x, n) "
        "}> }",
        {{"trips", int64s({}, {3})}, {"yes", yes}, {"k", randomFloats({2})}});
    row("a carried value grows", "Concat Loop Shape",
        "(float[2] x) => (float[?] y, int64[3,1] sizes) { y, sizes = Loop(trips, yes, x) <"
        "body = b (int64 i, bool go, float[] v) => (bool more, float[] longer, int64[1] size) { more = Identity(go)"
        " longer = Concat<axis = 0>(v, x)  size = Shape(v) }> }",
        {{"trips", int64s({}, {3})}, {"yes", yes}});
}

void affineRows()
{
    const auto with = [](const Shape& weight, NamedTensors more = {}) {
        more.insert({{"w", randomFloats(weight)}, {"g", randomFloats({4}, 1)}, {"b", randomFloats({4}, 2)},
            {"mean", randomFloats({4}, 3)}, {"var", floats({4}, {1, 2, 0.5F, 3})}});
        return more;
    };
    const std::string normalize = " y = BatchNormalization<epsilon = 0.25>(c, g, b, mean, var) }";
    row("BatchNormalization into Conv", "Conv", "(float[N,3,8,8] x) => (float[N,4,6,6] y) { c = Conv(x, w)" + normalize,
        with({4, 3, 3, 3}));
    row("into a grouped ConvTranspose", "ConvTranspose",
        "(float[N,6,5] x) => (float[N,4,7] y) { c = ConvTranspose<group = 2>(x, w, mean)" + normalize, with({6, 2, 3}));
    row("into Gemm", "Gemm",
        "(float[N,3] x) => (float[N,4] y) { c = Gemm<alpha = 2.0, beta = 0.5>(x, w, mean)" + normalize, with({3, 4}));
    row("scale and bias into a transposed Gemm", "Gemm",
        "(float[N,3] x) => (float[N,4] y) { c = Gemm<transB = 1>(x, w)  d = Mul(g, c)  e = Sub(d, b)  y = Div(e, var) "
        "}",
        with({4, 3}));
    row("a vector along the last axis is no channel scale", "Conv Mul",
        "(float[N,3,6,6] x) => (float[N,4,4,4] y) { c = Conv(x, w)  y = Mul(c, g) }", with({4, 3, 3, 3}));
    row("a Conv whose output is needed too", "BatchNormalization Conv",
        "(float[N,3,8] x) => (float[N,4,6] y, float[N,4,6] c) { c = Conv(x, w)" + normalize, with({4, 3, 3}));
    row("a shared weight keeps its value for the other", "Conv Conv",
        "(float[N,3,8] x, float[M,3,8] z) => (float[N,4,6] y, float[M,4,6] d) { d = Conv(z, w)  c = Conv(x, w)"
            + normalize,
        with({4, 3, 3}));
    row("a scale that would overflow float16", "Gemm Mul",
        "(float16[N,1] x) => (float16[N,1] y) { c = Gemm(x, w)  y = Mul(c, w) }", {{"w", halves({1, 1}, {300})}});
}

void cleanupRows()
{
    row("nodes that change nothing", "Relu",
        "(float[N,M] x) => (float[N,M] y) { a = Identity(x)  b = Dropout(a)  c = Cast<to = 1>(b)"
        " d = Pad(c, none)  e = Transpose<perm = [0, 1]>(d)  f = Slice(e, start, end)  g = Expand(f, ones)  h = "
        "Concat<axis = 0>(g)"
        " r = Relu(h)  i = Mul(r, one)  s = Shape(x)  y = Reshape(i, s) }",
        {{"none", int64s({4}, {0, 0, 0, 0})}, {"start", int64s({1}, {0})}, {"end", int64s({1}, {INT64_MAX})},
            {"ones", int64s({2}, {1, 1})}, {"one", floats({}, {1})}});
    row("same shape, other values", "Pad Slice Transpose",
        "(float[3,3] x) => (float[3,3] y) { a = Transpose(x)  b = Pad(a, shift)"
        " y = Slice(b, last, first, axis, last) }",
        {{"shift", int64s({4}, {1, 0, -1, 0})}, {"last", int64s({1}, {-1})}, {"first", int64s({1}, {INT64_MIN})},
            {"axis", int64s({1}, {0})}});
    row("adding zero changes minus zero", "Add", "(float[2] x) => (float[2] y) { a = Add(x, zero)  y = Identity(a) }",
        {{"zero", floats({}, {0})}});
    row("a chain of Transposes", "Transpose",
        "(float[2,3,4] x) => (float[?,?,?] y) { a = Transpose<perm = [1, 2, 0]>(x)  y = Transpose<perm = [0, 2, 1]>(a) "
        "}");
    row("a Reshape that copies a size of the one before", "Reshape",
        "(float[2,6] x) => (float[3,2,2] y) { a = Reshape(x, first)  y = Reshape(a, second) }",
        {{"first", int64s({2}, {3, 4})}, {"second", int64s({3}, {0, 2, 2})}});
    row("equal nodes and tensors", "Add Mul",
        "(float[300] x) => (float[300] y) { a = Mul(x, w)  b = Mul(x, v)  y = Add(a, b) }",
        {{"w", randomFloats({300})}, {"v", randomFloats({300})}});
    row("signed zeros differ", "Div Div",
        "(float[1] x) => (float[1] a, float[1] b) { a = Div(x, plus)  b = Div(x, minus) }",
        {{"plus", floats({1}, {0.0F})}, {"minus", floats({1}, {-0.0F})}});
    row("two outputs keep their names", "Relu Relu",
        "(float[2] x) => (float[2] a, float[2] b) { a = Relu(x)  b = Relu(x) }");
    row("unsorted and dead nodes", "Neg Relu",
        "(float[2] x) => (float[2] y) { y = Neg(a)  a = Relu(x)  b = Exp(a)  c = Add(b, w) }",
        {{"w", randomFloats({2})}});
}

} // namespace

class TestFoldPasses : public QObject {
    Q_OBJECT

private slots:
    void folds_data()
    {
        QTest::addColumn<SnapshotPtr>("original");
        QTest::addColumn<QString>("remaining");
        constantRows();
        shapeRows();
        branchRows();
        affineRows();
        cleanupRows();
    }

    void folds()
    {
        QFETCH(SnapshotPtr, original);
        QFETCH(QString, remaining);
        const Folder folder;
        const auto foldStored = [&](Stored how, const char* name) {
            return must(fold(*must(readModel(saveModel(*original, folder / name, how))))).model;
        };
        const SnapshotPtr folded = foldStored(Stored::External, "external");
        QCOMPARE(operatorsOf(*folded), remaining);
        for (const Defect& defect : findDefects(*folded))
            QVERIFY2(defect.gravity == Gravity::Remark, defect.message.text().c_str());
        QVERIFY(bytesOf(*folded) == bytesOf(*foldStored(Stored::Inline, "inline")));
        QCOMPARE(outputDifference(*original, *folded, {{"N", 2}, {"M", 5}}), QString());
        QCOMPARE(outputDifference(*original, *folded, {{"N", 7}, {"M", 1}}), QString());

        const FoldResult again = must(fold(*must(readModel(saveModel(*folded, folder / "folded")))));
        QVERIFY2(again.journal.steps.empty(),
            again.journal.steps.empty() ? "" : again.journal.steps.front().summary.text().c_str());
        QVERIFY(bytesOf(*again.model) == bytesOf(*folded));
    }
};

QTEST_GUILESS_MAIN(TestFoldPasses)
#include "tst_fold_passes.moc"
