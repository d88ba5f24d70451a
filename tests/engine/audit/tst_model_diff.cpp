#include "audit/model_diff.h"
#include "audit/model_values.h"
#include "io/reader.h"
#include "tensor/element_text.h"
#include "tensor/elements.h"
#include "tests/support/models.h"

#include <format>
#include <random>

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

struct Compared {
    Snapshot a;
    Snapshot b;
    ModelDiff diff;

    Compared(Model first, Model second) : a(std::move(first)), b(std::move(second)), diff(must(diffModels(a, b))) {}

    /// "changed Relu, added Neg".
    QString nodes() const
    {
        QStringList list;
        for (const NodeDiff& each : diff.nodes) {
            const Node& node = each.nodes[0] ? a.nodes[each.nodes[0]] : b.nodes[each.nodes[1]];
            list.append(QString::fromStdString(std::format("{} {}", nameOf(each.change), node.opType)));
        }
        return list.join(", ");
    }

    /// "w different", for each pair that is a change.
    QString tensors() const
    {
        QStringList list;
        for (const TensorDiff& pair : diff.tensors) {
            if (pair.isChange())
                list.append(QString::fromStdString(pair.sides[0].name + " " + pair.verdict().text()));
        }
        return list.join(", ");
    }

    std::string firstDetail() const { return diff.nodes.at(0).details.at(0).text(); }
};

Model graph(const std::string& body, const NamedTensors& tensors = {})
{
    return parseModel("(float[2,2] x) => (float[2,2] y) { " + body + " }", tensors);
}

Tensor matrix(const std::vector<float>& values)
{
    return floats({2, 2}, values);
}

/// Named nodes, with many alike.
Model randomGraph(unsigned seed, int size)
{
    std::mt19937 random(seed);
    std::string body = "v0 = Relu(x)";
    NamedTensors weights;
    for (int i = 1; i < size; ++i) {
        const auto earlier = [&] { return std::format("v{}", i - 1 - random() % std::min(i, 4)); };
        const auto weight = std::format("w{}", i);
        switch (random() % 4) {
        case 0:
            body += std::format(" v{} = Relu({})", i, earlier());
            break;
        case 1:
            body += std::format(" v{} = Sub(v{}, {})", i, i - 1, earlier());
            break;
        default:
            body += std::format(" v{} = MatMul({}, {})", i, earlier(), weight);
            weights[weight] = randomFloats({2, 2}, i);
        }
    }
    Model model = graph(body + std::format(" y = Neg(v{})", size - 1), weights);
    for (const NodeId id : model.nodes.ids())
        model.nodes[id].name = std::format("n{}", id.index);
    return model;
}

/// Every name goes to another node or value, and the nodes are listed in another order.
Model withShuffledNames(Model model, unsigned seed)
{
    std::mt19937 random(seed);
    for (const NodeId id : model.nodes.ids())
        std::swap(model.nodes[id].name, model.nodes[NodeId(random() % model.nodes.size())].name);
    for (const ValueId id : model.values.ids())
        std::swap(model.values[id].name, model.values[ValueId(random() % model.values.size())].name);
    std::ranges::shuffle(model.graphs[model.mainGraph].nodes, random);
    return model;
}

const NamedTensors convAndNorm{{"w", floats({2, 1, 1, 1}, {1, 2})}, {"scale", floats({2}, {4, 6})},
    {"shift", floats({2}, {1, 1})}, {"mean", floats({2}, {1, 0})}, {"var", floats({2}, {4, 4})}};

Model withNorm()
{
    return parseModel("(float[1,1,2,2] x) => (float[1,2,2,2] y) { c = Conv(x, w)"
                      " n = BatchNormalization<epsilon = 0.0>(c, scale, shift, mean, var) y = Relu(n) }",
        convAndNorm);
}

Model withoutNorm(const std::vector<float>& weights)
{
    return parseModel("(float[1,1,2,2] x) => (float[1,2,2,2] y) { k = Conv(x, w, b) y = Relu(k) }",
        {{"w", floats({2, 1, 1, 1}, weights)}, {"b", floats({2}, {-1, 1})}});
}

} // namespace

class TestModelDiff : public QObject {
    Q_OBJECT

private slots:
    void storageAloneIsNoDifference()
    {
        const Folder first;
        const Folder second;
        const Model model = graph("y = Add(x, w)", {{"w", matrix({1, 2, 3, 4})}});
        const auto a = must(readModel(saveModel(model, first.path(), Stored::Inline)));
        const auto b = must(readModel(saveModel(model, second.path(), Stored::External)));
        QVERIFY(!must(diffModels(*a, *b)).hasDifferences());
        QVERIFY(!Compared(model, graph("w = Constant<value = float[2,2] {1,2,3,4}>() y = Add(w, x)"))
                .diff.hasDifferences());
    }

    void renamingAloneIsNoChange()
    {
        for (unsigned seed = 0; seed < 30; ++seed) {
            const Compared result(randomGraph(seed, 80), withShuffledNames(randomGraph(seed, 80), seed));
            QCOMPARE(result.nodes(), "");
            QVERIFY(!result.diff.hasDifferences());
        }
    }

    void oneChangeAmongRenamedNodesIsFoundAlone()
    {
        for (unsigned seed = 0; seed < 30; ++seed) {
            Model edited = randomGraph(seed, 80);
            for (const NodeId id : edited.nodes.ids())
                edited.nodes[id].name += "_new";
            for (const ValueId id : edited.values.ids())
                edited.values[id].name += "_new";
            edited.nodes[NodeId(10 + seed)].opType = "Other";
            const Compared result(randomGraph(seed, 80), edited);
            QVERIFY2(result.diff.nodes.size() == 1, qPrintable(result.nodes()));
            QVERIFY(result.firstDetail().ends_with("→ Other"));
        }
    }

    void namesThatAnInsertionShiftedDoNotMislead()
    {
        const auto layers = [](const std::vector<int>& seeds) {
            std::string body = "r0 = Abs(x)";
            NamedTensors weights;
            for (std::size_t i = 1; i <= seeds.size(); ++i) {
                body += std::format(" m{0} = MatMul(r{1}, w{0}) r{0} = Relu(m{0})", i, i - 1);
                weights[std::format("w{}", i)] = randomFloats({2, 2}, seeds[i - 1]);
            }
            return graph(body + std::format(" y = Neg(r{})", seeds.size()), weights);
        };
        const Compared result(layers({1, 2, 3, 4}), layers({1, 9, 2, 3, 4}));
        QCOMPARE(result.diff.nodes.size(), 2U);
        QCOMPARE(result.tensors(), "");
        QCOMPARE(result.diff.loneTensors[1].at(0).name, "w2");
    }

    void reportsAddedRemovedAndChangedNodes()
    {
        const Model base = graph("a = Relu(x) b = Softmax<axis = 0>(a) y = Sub(b, a)");
        QCOMPARE(Compared(base, graph("p = Relu(x) q = Softmax<axis = 0>(p) r = Neg(q) y = Sub(r, p)")).nodes(),
            "added Neg");
        QCOMPARE(Compared(base, graph("b = Softmax<axis = 0>(x) y = Sub(b, x)")).nodes(), "removed Relu");
        QCOMPARE(
            Compared(base, graph("a = Relu(x) b = Softmax<axis = 1>(a) y = Sub(b, a)")).firstDetail(), "axis: 0 → 1");
        QCOMPARE(Compared(base, graph("a = Relu(x) b = Softmax<axis = 0>(a) y = Sub(a, b)")).nodes(), "changed Sub");
        QVERIFY(Compared(graph("a = Relu(x) y = Neg(a)"), graph("y = Relu(x) a = Neg(y)")).diff.hasDifferences());
    }

    void anAttributeEqualsItsDefault()
    {
        QCOMPARE(Compared(graph("y = Softmax(x)"), graph("y = Softmax<axis = -1>(x)")).nodes(), "");
        QCOMPARE(Compared(graph("y = Softmax(x)"), graph("y = Softmax<axis = 0>(x)")).firstDetail(), "axis: unset → 0");
    }

    void ranksChangedTensorsByErrorAcrossTypes()
    {
        const std::string body = "a = Add(x, u) b = Mul(a, v) y = Sub(b, w)";
        const Tensor ones = matrix({1, 1, 1, 1});
        const Tensor halves = tensorFromDoubles(ElementType::Float16, {2, 2}, std::vector{1.0, 1.0, 1.0, 1.0});
        const Compared result(graph(body, {{"u", ones}, {"v", ones}, {"w", ones}}),
            graph(body, {{"u", matrix({1, 2, 1, 1})}, {"v", halves}, {"w", matrix({1, 1, 9, 1})}}));
        QCOMPARE(result.tensors(), "w different, u different, v equal");
        QCOMPARE(result.diff.tensors[0].comparison->maxAbsolute, 8.0);
        QCOMPARE(result.nodes(), "changed Add, changed Mul, changed Sub");
    }

    void auditsAFoldUnderAnyName()
    {
        const Model original = graph("t = Transpose(w) y = MatMul(x, t)", {{"w", matrix({1, 2, 3, 4})}});
        for (const std::string name : {"t", "w", "folded_17"}) {
            const std::string body = "y = MatMul(x, " + name + ")";
            const Compared right(original, graph(body, {{name, matrix({1, 3, 2, 4})}}));
            QCOMPARE(right.nodes(), "folded Transpose");
            QCOMPARE(right.tensors(), "");
            QCOMPARE(right.diff.tensors.size(), 1U);
            QVERIFY(right.diff.loneTensors[0].empty() && right.diff.loneTensors[1].empty());
            const Model wrong = graph(body, {{name, matrix({1, 2, 3, 4})}});
            QCOMPARE(Compared(original, wrong).tensors(), "t different");
            QCOMPARE(Compared(wrong, original).diff.tensors[0].comparison->differing, 2U);
        }
    }

    void auditsAFoldedShape()
    {
        const Model original = graph("s = Shape(x) y = Expand(x, s)");
        QCOMPARE(Compared(original, graph("y = Expand(x, k)", {{"k", int64s({2}, {2, 2})}})).nodes(), "folded Shape");
        QCOMPARE(Compared(original, graph("y = Expand(x, k)", {{"k", int64s({2}, {2, 1})}})).tensors(), "s different");
    }

    void aChangedWeightIsReportedOnceWhereItIsStored()
    {
        const std::string body = "t = Transpose(w) y = MatMul(x, t)";
        QCOMPARE(
            Compared(graph(body, {{"w", matrix({1, 2, 3, 4})}}), graph(body, {{"w", matrix({1, 2, 3, 5})}})).tensors(),
            "w different");
    }

    void aFoldedBatchNormalizationIsChecked()
    {
        const Compared right(withNorm(), withoutNorm({2, 6}));
        QCOMPARE(right.tensors(), "");
        QCOMPARE(right.nodes(), "changed Conv, removed BatchNormalization");
        QVERIFY(right.diff.loneTensors[0].empty());
        QCOMPARE(Compared(withoutNorm({2, 6}), withNorm()).tensors(), "");
        const Compared wrong(withNorm(), withoutNorm({2, 7}));
        QCOMPARE(wrong.tensors(), "w different");
        QVERIFY(wrong.diff.tensors[0].note.text().contains("BatchNormalization"));
    }

    void aTensorWithANewMeaningSaysSo()
    {
        const Tensor w = matrix({1, 2, 3, 4});
        const Compared scaled(graph("m = MatMul(x, w) y = Mul(m, k)", {{"w", w}, {"k", floats({}, {2})}}),
            graph("y = MatMul(x, w)", {{"w", matrix({2, 4, 6, 8})}}));
        QCOMPARE(scaled.tensors(), "w repurposed");
        QVERIFY(scaled.diff.tensors[0].note.text().contains("Mul"));
        const Compared turned(
            graph("y = Gemm<transB = 1>(x, w)", {{"w", w}}), graph("y = Gemm(x, w)", {{"w", matrix({1, 3, 2, 4})}}));
        QCOMPARE(turned.tensors(), "w repurposed");
    }

    void aQuantizedWeightIsComparedByWhatItStandsFor()
    {
        const Compared result(graph("y = Gather(w, x)", {{"w", matrix({1, 2, 3, 4.25})}}),
            graph("g = Gather(q, x) y = DequantizeLinear(g, s)",
                {{"q", makeTensor(ElementType::Int8, {2, 2}, std::vector<char>{1, 2, 3, 4})}, {"s", floats({}, {1})}}));
        QCOMPARE(result.tensors(), "w quantized");
        QCOMPARE(result.diff.tensors[0].comparison->maxAbsolute, 0.25);
    }

    void mergedDuplicatesDoNotChangeTheirUsers()
    {
        const Compared result(
            graph("a = Add(x, u) b = Add(x, v) y = Sub(a, b)", {{"u", floats({}, {1})}, {"v", floats({}, {1})}}),
            graph("a = Add(x, u) y = Sub(a, a)", {{"u", floats({}, {1})}}));
        QCOMPARE(result.nodes(), "merged Add");
        QVERIFY(result.diff.loneTensors[0].empty());
    }

    void looksInsideSubgraphsAndAttributes()
    {
        const auto branching = [](const std::string& then, const std::string& otherwise) {
            return parseModel(
                "(bool c, float[2] x) => (float[2] y) { y = If(c) <then_branch = t () => (float[2] r) { r = " + then
                + " }, else_branch = e () => (float[2] r) { r = " + otherwise + " }> }");
        };
        const Model base = branching("Elu<alpha = 2.0>(x)", "Neg(x)");
        QVERIFY(!Compared(base, base).diff.hasDifferences());
        QCOMPARE(Compared(base, branching("Elu<alpha = 3.0>(x)", "Neg(x)")).nodes(), "changed Elu");
        QVERIFY(Compared(base, branching("Neg(x)", "Elu<alpha = 2.0>(x)")).diff.hasDifferences());
        const auto filled = [](const std::string& value) {
            return parseModel(
                "(int64[1] s) => (float[?] y) { y = ConstantOfShape<value = float[1] {" + value + "}>(s) }");
        };
        QCOMPARE(Compared(filled("1"), filled("2")).nodes(), "changed ConstantOfShape");
    }

    void reportsTheInterfaceAndLoneTensors()
    {
        const Compared result(graph("y = Relu(x)", {{"unused", floats({}, {1})}}),
            parseModel("(float[3,2] x) => (float[2,2] y) { y = Relu(x) }"));
        QCOMPARE(result.diff.properties.size(), 1U);
        QCOMPARE(result.diff.properties[0].texts[1], "x: float32 3×2");
        QCOMPARE(result.diff.loneTensors[0].at(0).name, "unused");
    }

    void anUnreadableTensorIsNeverTakenAsEqual()
    {
        const Tensor lost{ElementType::Float32, {2, 2},
            Bytes::unreadable({Message::plain("lost"), ErrorKind::Unreadable}, 16), nullptr};
        Model model = graph("y = Add(x, w)", {{"w", matrix({1, 2, 3, 4})}});
        model.tensors[model.main().initializers[0].tensor].tensor = lost;
        const Compared result(model, model);
        QCOMPARE(result.tensors(), "w not compared");
        QVERIFY(result.diff.hasDifferences());
    }

    void aLongListOfOperatorsEndsWithTheCountOfTheRest()
    {
        const Compared result(graph("a = Abs(x) b = Cos(a) c = Erf(b) d = Exp(c) e = Log(d) f = Neg(e) g = Sin(f) "
                                    "h = Tan(g) y = Relu(h)"),
            graph("y = Relu(x)"));
        QCOMPARE(summarize(result.diff, result.a, result.b).front().text(),
            "8 nodes removed: 1 Abs, 1 Cos, 1 Erf, 1 Exp, 1 Log, 1 Neg and 2 others.");
    }

    void valuesAreTalliedByWhetherTheyAgree()
    {
        const std::string body = "a = Add(x, v) y = Mul(a, w)";
        const Tensor same = matrix({1, 2, 3, 4});
        const Compared result(graph(body, {{"v", same}, {"w", matrix({5, 6, 7, 8})}}),
            graph(body, {{"v", same}, {"w", matrix({5, 6, 7, 9})}}));
        const auto [agreeing, different, undecided] = result.diff.tallyValues();
        QCOMPARE(std::vector({agreeing, different, undecided}), (std::vector<std::size_t>{1, 1, 0}));
    }

    void bearsDamagedModels()
    {
        const std::vector<Model> models{graph("a = Add(x, b) b = Add(x, a) y = Relu(b)"), graph("y = Add(x, nowhere)"),
            graph("a = Identity(b) b = Identity(a) y = Conv(a)"), graph("c = Conv() y = BatchNormalization(c)"),
            graph("y = Relu(x) y = Neg(x) z = Constant()"), graph("")};
        for (const Model& first : models) {
            for (const Model& second : models) {
                const Compared result(first, second);
                QCOMPARE(result.diff.hasDifferences(), &first != &second);
                QVERIFY(!summarize(result.diff, result.a, result.b).empty());
            }
        }
    }

    void dequantizesAsTheConsumerWould()
    {
        const auto text = [](const std::string& body, const NamedTensors& tensors) {
            const Snapshot model(graph(body, tensors));
            const auto view = dequantizedValue(model, model.findValue("q"));
            return view ? must(formatValues(*view, 99)) : "none";
        };
        const auto bytes = [](const Shape& shape, const std::vector<std::int64_t>& values) {
            return tensorFromIntegers(ElementType::UInt8, shape, values);
        };
        const NamedTensors operands{
            {"q", bytes({2, 2}, {1, 2, 3, 4})}, {"s", floats({2}, {1, 10})}, {"z", bytes({2}, {1, 2})}};
        QCOMPARE(text("y = DequantizeLinear<axis = 0>(q, s, z)", operands), "[[0, 1], [10, 20]]");
        QCOMPARE(text("u, us, uz = DynamicQuantizeLinear(x) p = MatMulInteger(u, q, uz, z) c = Cast<to = 1>(p) k = "
                      "Mul(us, s) y = Mul(c, k)",
                     operands),
            "[[0, 0], [2, 20]]");
        QCOMPARE(text("y = Cast<to = 1>(q)", operands), "none");
        const NamedTensors packed{
            {"q", bytes({2, 1, 1}, {0x98, 0x21})}, {"s", floats({2}, {1, 10})}, {"z", bytes({2}, {0xF8, 0xF1})}};
        QCOMPARE(text("y = com.microsoft.MatMulNBits<bits = 4>(x, q, s)", packed), "[[0, 1], [-70, -60]]");
        QCOMPARE(text("y = com.microsoft.MatMulNBits<bits = 4>(x, q, s, z)", packed), "[[0, 1], [0, 10]]");
    }
};

QTEST_GUILESS_MAIN(TestModelDiff)
#include "tst_model_diff.moc"
