#include "shape/sweep.h"
#include "tests/support/models.h"

#include <algorithm>
#include <format>
#include <limits>

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

/// `expected` is the type of y, with its elements if they are all resolved.
struct Case {
    const char* name;
    const char* inputs;
    const char* nodes;
    const char* expected;
    int opset = 21;
    const char* functions = "";
};

std::vector<Case> arithmeticCases();
std::vector<Case> controlFlowCases();
std::vector<Case> otherDomainCases();
std::vector<Case> strictCases();

/// The constants that all cases may use: s0 is the scalar 0, v0 the vector [0], and so on; "m" means minus.
NamedTensors smallConstants()
{
    NamedTensors constants;
    for (const std::int64_t number : {-1, 0, 1, 2, 3, 4, 7}) {
        const std::string name = number < 0 ? "m1" : std::to_string(number);
        constants["s" + name] = int64s({}, {number});
        constants["v" + name] = int64s({1}, {number});
    }
    constants["vmax"] = int64s({1}, {std::numeric_limits<std::int64_t>::max()});
    constants["vmin"] = int64s({1}, {std::numeric_limits<std::int64_t>::min()});
    constants["yes"] = makeTensor(ElementType::Bool, {}, std::vector<std::uint8_t>{1});
    return constants;
}

void addRows(const std::vector<Case>& cases, Trust trust)
{
    for (const Case& each : cases) {
        QTest::newRow(each.name) << QString::fromStdString(
            std::format("({}) => (y) {{ {} }} {}", each.inputs, each.nodes, each.functions))
                                 << each.opset << (trust == Trust::Strict) << QString(each.expected);
    }
}

} // namespace

class ShapeRulesTest : public QObject {
    Q_OBJECT

private slots:
    void infers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("opset");
        QTest::addColumn<bool>("isStrict");
        QTest::addColumn<QString>("expected");
        for (const auto cases : {arithmeticCases, controlFlowCases, otherDomainCases})
            addRows(cases(), Trust::Declarations);
        addRows(strictCases(), Trust::Strict);
    }

    void infers()
    {
        QFETCH(QString, text);
        QFETCH(int, opset);
        QFETCH(bool, isStrict);
        QFETCH(QString, expected);
        const Model model = parseModel(text.toStdString(), smallConstants(), opset);
        Sweep sweep(model, isStrict ? Trust::Strict : Trust::Declarations);
        must(sweep.inferGraph(model.mainGraph));
        for (const ShapeConflict& conflict : sweep.conflicts())
            QFAIL(conflict.description.text().c_str());
        const ValueFacts& facts = sweep.facts(model.main().outputs[0].value);
        const bool hasElements = facts.elements && std::ranges::all_of(*facts.elements, &Dim::isResolved);
        QCOMPARE(
            QString::fromStdString(formatType(facts.type) + (hasElements ? " " + formatElements(*facts.elements) : "")),
            expected);
    }
};

QTEST_GUILESS_MAIN(ShapeRulesTest)
#include "tst_shape_rules.moc"

namespace {

std::vector<Case> arithmeticCases()
{
    return {
        {"a computed Reshape target", "float[N,M,12] x",
            "s = Shape(x) n = Gather(s, v0) m = Gather(s, v1) k = Mul(n, m) t = Concat<axis=0>(k, v3, v4) y = "
            "Reshape(x, t)",
            "float32 N*M×3×4"},
        {"a target of 0 and -1", "float[N,M,12] x", "t = Concat<axis=0>(v0, v0, vm1, v4) y = Reshape(x, t)",
            "float32 N×M×3×4"},
        {"a target that may be 0 copies", "float[N,6] x, float[M] z",
            "m = Shape(z) t = Concat<axis=0>(m, vm1) r = Reshape(x, t) y = Shape<end=1>(r)",
            "int64 1 [N + M - N*min(M, 1)]"},
        {"a later node rules the 0 out", "float[N,M,4] x, float[4,2] w",
            "s = Shape<end=2>(x) k = ReduceProd(s) t = Concat<axis=0>(k, vm1) r = Reshape(x, t) y = MatMul(r, w)",
            "float32 N*M×2"},
        {"Expand as PyTorch writes it", "float[N,1,5] x",
            "n = Shape<end=1>(x) s = Concat<axis=0>(n, v3, vm1) e = Equal(s, vm1) t = Where(e, v1, s) y = Expand(x, t)",
            "float32 N×3×5"},
        {"Slice clamps", "float[512] x, float[N] z", "n = Shape(z) y = Slice(x, v0, n)", "float32 min(N, 512)"},
        {"Slice to the end", "float[N] x", "y = Slice(x, v1, vmax)", "float32 max(N - 1, 0)"},
        {"Slice backwards", "float[N,3] x", "s = Shape(x) y = Slice(s, vm1, vmin, v0, vm1)", "int64 2 [3, N]"},
        {"Range", "float[N] x", "n = Size(x) y = Range(s0, n, s2)", "int64 (N + 1)//2"},
        {"padding to whole windows", "float[N] x",
            "n = Shape(x) r = Mod(n, v7) d = Sub(v7, r) p = Mod(d, v7) pads = Concat<axis=0>(v0, p) q = Pad(x, pads)"
            " t = Concat<axis=0>(vm1, v7) y = Reshape(q, t)",
            "float32 ((N + 6)//7)×7"},
        {"strided layers", "float[N,3,H,W] x, float[8,3,7,7] w",
            "c = Conv<strides=[2,2], pads=[3,3,3,3]>(x, w) y = MaxPool<kernel_shape=[3,3], strides=[2,2], "
            "pads=[1,1,1,1]>(c)",
            "float32 N×8×((H + 3)//4)×((W + 3)//4)"},
        {"Resize by scales", "float[N,H,W] x", "k = Constant<value_floats=[1.0, 2.0, 0.5]>() y = Resize(x, , k)",
            "float32 N×2*H×(W//2)"},
        {"sizes through floats", "float[N] x",
            "n = Shape(x) f = Cast<to=1>(n) k = Constant<value_float=3.0>() q = Div(f, k) c = Ceil(q) y = "
            "Cast<to=7>(c)",
            "int64 1 [(N + 2)//3]"},
        {"sizes through int32", "float[N,4] x", "s = Shape(x) i = Cast<to=6>(s) l = Cast<to=7>(i) y = Tile(x, l)",
            "float32 N*N×16"},
        {"a narrow type may wrap", "float[N] x", "s = Shape(x) y = Cast<to=2>(s)", "uint8 1"},
        {"a size that depends on data cancels", "float[N,4] x",
            "i = NonZero(x) k = Shape<start=1>(i) a = Size(i) y = Div(a, k)", "int64 1 [2]"},
        {"Squeeze cannot tell a symbol from 1", "float[N,1] x", "y = Squeeze(x)", "float32"},
        {"a scalar is no vector", "float[N,5] x", "s = Shape(x) y = Gather(s, s1)", "int64 scalar [5]"},
        {"attributes of old opsets", "float[N,6] x",
            "u = Unsqueeze<axes=[0]>(x) y = Slice<starts=[2], ends=[5], axes=[2]>(u)", "float32 1×N×3", 9},
        {"an operator that only has a function body", "float[N,4,H] x, float[4] g",
            "y = GroupNormalization<num_groups=2>(x, g, g)", "float32 N×4×H"},
        {"an operator that libonnx infers", "float[N,5] x, int64[N] t",
            "y = NegativeLogLikelihoodLoss<reduction=\"none\">(x, t)", "float32 N"},
    };
}

std::vector<Case> controlFlowCases()
{
    constexpr const char* functions = R"(
        <domain: "local", opset_import: ["": 21]> Join <along: int = 0> (a) => (b) { b = Concat<axis: int = @along>(a, a) }
        <domain: "local", opset_import: ["": 21, "local": 1]> Twice <along> (a) => (c) {
            b = local.Join<along: int = @along>(a) c = local.Join(b) }
        <domain: "local", opset_import: ["": 21]> Cut (a, from, to, axes) => (b) { b = Slice(a, from, to, axes) })";
    return {
        {"a branch sees outer constants", "float[N,12] x, bool c",
            "t = Concat<axis=0>(vm1, v4) y = If(c) <then_branch = a () => (p) { p = Reshape(x, t) },"
            " else_branch = b () => (q) { n = Neg(x) q = Reshape(n, t) }>",
            "float32 3*N×4"},
        {"a known condition picks its branch", "float[N,3] x",
            "k = Shape<start=1>(x) c = Equal(k, v1) y = If(c) <then_branch = a () => (p) { p = Squeeze(x, v1) },"
            " else_branch = b () => (q) { q = Identity(x) }>",
            "float32 N×3"},
        {"branches that differ", "float[2,3] x, float[2,5] z, bool c",
            "y = If(c) <then_branch = a () => (p) { p = Identity(x) }, else_branch = b () => (q) { q = Identity(z) }>",
            "float32 2×?"},
        {"a Loop stacks its trips", "float[N,3] x",
            "n = Shape<end=1>(x) y = Loop(n, yes) <body = b (int64 i, bool go) => (more, row) { more = Identity(go) "
            "row = Gather(x, i) }>",
            "float32 N×3"},
        {"a Loop that may break", "float[3] x, bool c",
            "y = Loop(s4, yes) <body = b (int64 i, bool go) => (more, row) { more = And(go, c) row = Neg(x) }>",
            "float32 ?×3"},
        {"a carried value that grows", "float[1,3] x",
            "y = Loop(s4, yes, x) <body = b (int64 i, bool go, float[1,3] a) => (more, z) { more = Identity(go) z = "
            "Concat<axis=0>(a, x) }>",
            "float32 ?×3"},
        {"a change that takes two iterations to arrive", "float[1] x",
            "y, u = Loop(s4, yes, x, x) <body = b (int64 i, bool go, p, q) => (more, p2, q2) { more = Identity(go)"
            " p2 = Identity(q) q2 = Concat<axis=0>(q, q) }>",
            "float32 ?"},
        {"Scan", "float[N,T,4] x, float[N,4] h",
            "u, y = Scan(h, x) <num_scan_inputs=1, scan_input_axes=[1], scan_output_axes=[-1], body = b (s, e) => (s2, "
            "o) { s2 = Add(s, e) o = Neg(s2) }>",
            "float32 N×4×T"},
        {"functions with attributes and defaults", "float[N,3] x", "y = local.Twice<along=1>(x)", "float32 2*N×6", 21,
            functions},
        {"a function's omitted input", "float[5,3] x", "y = local.Cut(x, v1, v3)", "float32 2×3", 21, functions},
        {"members of a sequence", "float[N,7] x",
            "k = Concat<axis=0>(v3, v4) s = SplitToSequence<axis=1>(x, k) y = SequenceAt(s, sm1)", "float32 N×4"},
        {"a sequence's common type", "float[N,7] x, float[N,2] z", "y = SequenceConstruct(x, z)",
            "sequence<float32 N×?>"},
        {"a sequence built in a Loop", "float[N,3] x",
            "e = SequenceEmpty() s = Loop(s4, yes, e) <body = b (int64 i, bool go, a) => (more, z) { more = "
            "Identity(go) z = SequenceInsert(a, x) }>"
            " y = ConcatFromSequence<axis=0, new_axis=1>(s)",
            "float32 ?×N×3"},
        {"an optional", "float[N] x", "o = Optional(x) y = OptionalGetElement(o)", "float32 N"},
        {"an empty optional", "", "y = Optional<type = int32[2]>()", "optional<int32 2>"},
    };
}

std::vector<Case> otherDomainCases()
{
    return {
        {"a classifier's map", "float[N,4] x",
            "l, p = ai.onnx.ml.LinearClassifier<classlabels_ints=[0,1,2], coefficients=[1.0]>(x) y = "
            "ai.onnx.ml.ZipMap<classlabels_int64s=[0,1,2]>(p)",
            "sequence<map<int64, float32 scalar>>"},
        {"a regressor", "double[N,4] x",
            "s = ai.onnx.ml.Scaler<scale=[2.0]>(x) y = ai.onnx.ml.LinearRegressor<targets=2>(s)", "float32 N×2"},
        {"MatMulNBits", "float16[B,S,64] x, uint8[96,2,16] w, float16[192] k",
            "y = com.microsoft.MatMulNBits<K=64, N=96, block_size=32>(x, w, k)", "float16 B×S×96"},
        {"GatherBlockQuantized", "uint8[100,32] w, int64[B,S] i, float[100,2] k",
            "y = com.microsoft.GatherBlockQuantized<block_size=32>(w, i, k)", "float32 B×S×64"},
        {"Attention's cache", "float[B,S,32] x, float[32,96] w, float[96] b, float[2,B,4,P,8] past",
            "o, y = com.microsoft.Attention<num_heads=4>(x, w, b, , past)", "float32 2×B×4×(S + P)×8"},
        {"MultiHeadAttention", "float[B,S,32] q, float[B,L,32] k, float[B,L,48] v",
            "y = com.microsoft.MultiHeadAttention<num_heads=4>(q, k, v)", "float32 B×S×48"},
        {"packed GroupQueryAttention", "float[B,S,64] x",
            "y = com.microsoft.GroupQueryAttention<num_heads=4, kv_num_heads=2>(x)", "float32 B×S×32"},
        {"GroupQueryAttention's cache", "float[B,S,64] x, float[B,2,P,8] past, int32[B] lengths, int64[B,T] mask",
            "s = Shape(mask) t = Gather(s, s1) total = Cast<to=6>(t)"
            " o, y, v = com.microsoft.GroupQueryAttention<num_heads=4, kv_num_heads=2>(x, , , past, past, lengths, "
            "total)",
            "float32 B×2×max(P, T)×8"},
        {"the sum of SkipLayerNormalization", "float[B,S,8] x, float[8] g",
            "n = SimplifiedLayerNormalization(x, g) o, m, d, y = com.microsoft.SkipLayerNormalization(n, x, g)",
            "float32 B×S×8"},
        {"FusedMatMul", "float[S,B,8] a, float[B,5,8] b",
            "y = com.microsoft.FusedMatMul<transB=1, transBatchA=1>(a, b)", "float32 B×S×5"},
        {"the QLinear family", "uint8[N,H,W,3] x, uint8[3] b, float k, uint8 z",
            "a = com.microsoft.QLinearAdd(b, k, z, x, k, z, k, z) c = com.microsoft.QLinearConcat<axis=3>(k, z, a, k, "
            "z, x, k, z)"
            " y = com.microsoft.QLinearGlobalAveragePool<channels_last=1>(c, k, z, k, z)",
            "uint8 N×1×1×6"},
    };
}

std::vector<Case> strictCases()
{
    return {
        {"a shared name proves nothing", "float[N] x, float[N] z", "a = Size(x) b = Size(z) y = Sub(a, b)",
            "int64 scalar [N - N]"},
        {"a -1 shows that the other sizes are not 0", "float[N,8] x",
            "t = Concat<axis=0>(v0, vm1, v4) r = Reshape(x, t) n = Shape<end=1>(r) y = Greater(n, v0)", "bool 1 [1]"},
        {"a branch shows nothing of the kind", "float[N,8] x, bool c",
            "t = Concat<axis=0>(v0, vm1) r = If(c) <then_branch = a () => (p) { p = Reshape(x, t) }, else_branch = b "
            "() => (q) { q = Neg(x) }>"
            " n = Shape<end=1>(x) y = Greater(n, v0)",
            "bool 1 [min(N, 1)]"},
        {"an overridable initializer is no constant", "float[4] x, int64[1] v2", "y = Tile(x, v2)", "float32 ?"},
        {"data may overflow", "int64 x", "a = Add(x, s1) y = Greater(a, x)", "bool scalar"},
        {"a Loop with no trips has no known rank", "float[N,3] x",
            "n = Shape<end=1>(x) y = Loop(n, yes) <body = b (int64 i, bool go) => (more, row) { more = Identity(go) "
            "row = Gather(x, i) }>",
            "float32"},
    };
}

} // namespace
