#include "io/reader.h"
#include "kernels/constant_values.h"
#include "kernels/conversion.h"
#include "kernels/model_run.h"
#include "kernels/randomness.h"
#include "tensor/elements.h"
#include "tests/support/models.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <format>
#include <numeric>
#include <random>
#include <ranges>
#include <thread>

using namespace onnxlens;
using namespace onnxlens::test;

using Integers = std::vector<std::int64_t>;
using Reals = std::vector<double>;

namespace {

constexpr std::uint64_t roomy = 1 << 28;

/// The value `y` of some nodes. `more` may hold functions.
KernelResult<Tensor> compute(const std::string& nodes, const NamedTensors& stored = {}, int opset = 21,
    std::uint64_t maxBytes = roomy, const std::string& more = {})
{
    const Snapshot model(parseModel("() => (y) {" + nodes + "}" + more, stored, opset));
    return ConstantValues(model).compute(model.findValue("y"), maxBytes);
}

Tensor valueOf(const KernelResult<Tensor>& result)
{
    return must(Result<Tensor>(result));
}

std::optional<KernelFault> faultOf(const KernelResult<Tensor>& result)
{
    return result ? std::nullopt : std::optional(result.error().fault);
}

Tensor integers(ElementType type, const Integers& values)
{
    return tensorFromIntegers(type, {std::ssize(values)}, values);
}

Tensor reals(ElementType type, const Reals& values)
{
    return tensorFromDoubles(type, {std::ssize(values)}, values);
}

Tensor noise(ElementType type, Shape shape, std::mt19937& random)
{
    Integers values(*elementCount(shape));
    std::ranges::generate(values, [&] { return static_cast<std::int64_t>(random() % 100); });
    return must(convert(tensorFromIntegers(ElementType::Int64, std::move(shape), values), type));
}

std::string listOf(const Integers& values)
{
    return std::format("{}", values);
}

} // namespace

class EvaluatorTest : public QObject {
    Q_OBJECT

private slots:
    void integerArithmeticKeepsAllBits()
    {
        constexpr std::int64_t big = (std::int64_t{1} << 53) + 1;
        constexpr std::int64_t beyondInt32 = (std::int64_t{1} << 31) + 5;
        const auto of = [](const char* node, const Integers& a, const Integers& b) {
            const NamedTensors stored{{"a", integers(ElementType::Int64, a)}, {"b", integers(ElementType::Int64, b)}};
            return must(readIntegers(valueOf(compute(node, stored))));
        };
        QCOMPARE(of("y = Max(a, b)", Integers(4, beyondInt32), Integers(4, 1)), Integers(4, beyondInt32));
        QCOMPARE(of("y = Clip(a, b)", {beyondInt32, -3}, {0}), (Integers{beyondInt32, 0}));
        QCOMPARE(of("y = ReduceMax(a)", {1, beyondInt32, 2, 3}, {}), Integers{beyondInt32});
        QCOMPARE(of("y = Div(a, b)", {-9, big, INT64_MIN}, {4, 1, -1}), (Integers{-2, big, INT64_MIN}));
        QCOMPARE(of("y = Mod(a, b)", {-7, 7}, {3, -3}), (Integers{2, -2}));
        QCOMPARE(of("y = Mod<fmod = 1>(a, b)", {-7, big}, {3, 2}), (Integers{-1, 1}));
        QCOMPARE(of("y = Pow(a, b)", {3, 2, -1}, {39, -1, -3}), (Integers{4052555153018976267, 0, -1}));
        QCOMPARE(of("y = Add(a, b)", {INT64_MAX}, {1}), Integers{INT64_MIN});

        const NamedTensors huge{{"a", integers(ElementType::UInt64, {-1})}, {"b", integers(ElementType::UInt64, {2})}};
        QCOMPARE(must(readIntegers(valueOf(compute("y = Div(a, b)", huge)))), Integers{INT64_MAX});
        QCOMPARE(must(readIntegers(valueOf(compute("y = Greater(a, b)", huge)))), Integers{1});
    }

    void invalidOperandsCostOneNode_data()
    {
        QTest::addColumn<QString>("node");
        for (const char* node :
            {"z = Sub(i, i)  y = Div(i, z)", "y = Gather(w, i)", "y = Reshape(w, i)", "y = Transpose<perm = [0, 0]>(w)",
                "y = Squeeze(w, i)", "y = Concat<axis = 0>(w, i)", "y = Expand(w, i)", "y = MatMul(w, w)", "y = Add(w)",
                "y = Tile(w, i)", "y = Where(w, w, w)", "y, z = Neg(i)"})
            QTest::newRow(node) << node;
    }

    void invalidOperandsCostOneNode()
    {
        QFETCH(QString, node);
        const auto result = compute(node.toStdString(), {{"w", randomFloats({2, 3})}, {"i", int64s({1}, {7})}});
        QCOMPARE(faultOf(result), KernelFault::Failed);
        QVERIFY(!result.error().message.text().empty());
    }

    void aHalfChainIsRoundedOnce()
    {
        const NamedTensors stored{{"w", reals(ElementType::Float16, {300})}};
        const auto of = [&](const char* nodes) { return must(readDoubles(valueOf(compute(nodes, stored)))).front(); };
        QCOMPARE(of("s = Mul(w, w)  y = Div(s, w)"), 300);
        QCOMPARE(of("s = Mul(w, w)  c = Concat<axis = 0>(s, w)  y = Div(c, w)"), 300);
        QVERIFY(std::isinf(of("y = Mul(w, w)")));
        QVERIFY(std::isinf(of("s = Mul(w, w)  c = Cast<to = 10>(s)  y = Div(c, w)")));
    }

    void typesWithoutKernelsAreCarried()
    {
        const Tensor sum = valueOf(compute("y = Add(w, w)", {{"w", reals(ElementType::BFloat16, {1.5, -3})}}));
        QCOMPARE(sum.type, ElementType::BFloat16);
        QCOMPARE(must(readDoubles(sum)), (Reals{3, -6}));

        const NamedTensors stored{{"pads", int64s({2}, {1, 0})}, {"nibbles", integers(ElementType::Int4, {-8, 7, 3})},
            {"longs", integers(ElementType::UInt64, {-1, 5})}, {"shorts", integers(ElementType::Int16, {-300, 5})}};
        QCOMPARE(must(readIntegers(valueOf(compute("y = Pad(nibbles, pads)", stored)))), (Integers{0, -8, 7, 3}));
        QCOMPARE(must(readIntegers(valueOf(compute("y = Pad(longs, pads)", stored)))), (Integers{0, -1, 5}));
        QCOMPARE(must(readIntegers(valueOf(compute("y = Pad(shorts, pads)", stored)))), (Integers{0, -300, 5}));
    }

    void packedTypesAndStringsMove()
    {
        const NamedTensors stored{{"nibbles", tensorFromIntegers(ElementType::Int4, {3, 1}, Integers{-8, 7, 3})},
            {"words", makeStringTensor({2}, {"a", std::string("b\0c", 3)})}, {"at", int64s({3}, {1, 1, -2})},
            {"size", int64s({2}, {1, 2})}};
        const Tensor moved = valueOf(compute("e = Expand(nibbles, size)  y = Transpose(e)", stored));
        QCOMPARE(must(readIntegers(moved)), (Integers{-8, 7, 3, -8, 7, 3}));
        const auto& words = *stored.at("words").strings;
        QCOMPARE(
            *valueOf(compute("y = Gather(words, at)", stored)).strings, (std::vector{words[1], words[1], words[0]}));
        QCOMPARE(*valueOf(compute("y = StringConcat(words, words)", stored)).strings,
            (std::vector{words[0] + words[0], words[1] + words[1]}));
    }

    void movementAgreesWithTheRuntime()
    {
        std::mt19937 random(1);
        ModelRunner runner;
        const Folder folder;
        const auto below = [&](std::int64_t end) { return static_cast<std::int64_t>(random() % end); };
        for (int round = 0; round < 120; ++round) {
            // Some are large enough for recipes, bands and tiles.
            Shape shape(1 + below(4));
            const auto extent
                = static_cast<std::int64_t>(std::pow(round % 4 == 0 ? 4e6 : 400, 1.0 / std::ssize(shape)));
            std::ranges::generate(shape, [&] { return 1 + below(extent); });
            const auto each
                = [&](const auto& make) { return Integers(std::from_range, shape | std::views::transform(make)); };
            Integers axes(shape.size());
            std::ranges::iota(axes, 0);
            std::ranges::shuffle(axes, random);
            const auto type
                = std::array{ElementType::UInt8, ElementType::Float16, ElementType::Float32, ElementType::Int64}.at(
                    below(4));
            const auto anywhere = [&](std::int64_t size) { return below(4 * size) - 2 * size; };
            const NamedTensors stored{{"w", noise(type, shape, random)},
                {"starts", integers(ElementType::Int64, each(anywhere))},
                {"ends", integers(ElementType::Int64, each(anywhere))},
                {"steps",
                    integers(ElementType::Int64, each([&](auto) { return std::array{1, 1, -1, 3, -2}.at(below(5)); }))},
                {"repeats", integers(ElementType::Int64, each([&](auto) { return 1 + below(2); }))},
                {"at", int64s({2}, {-1, 0})}};
            const std::vector<std::string> names{"transposed", "sliced", "tiled", "joined", "gathered", "chained"};
            const std::string text = std::format(
                "() => (transposed) {{ transposed = Transpose<perm = {}>(w)"
                " sliced = Slice(w, starts, ends, , steps)  tiled = Tile(w, repeats)  joined = Concat<axis = {}>(w, w)"
                " gathered = Gather<axis = {}>(w, at)  chained = Slice(transposed, starts, ends, , steps) }}",
                listOf(axes), axes[0], axes[0]);
            const SnapshotPtr model = must(readModel(saveModel(
                parseModel(text, stored), folder.path(), round % 8 == 0 ? Stored::External : Stored::Inline)));
            ConstantValues values(*model);
            for (const auto& [name, expected] :
                std::views::zip(names, must(Result<std::vector<Constant>>(runner.run(*model, {}, names))))) {
                const Tensor actual = valueOf(values.compute(model->findValue(name), roomy));
                QVERIFY2(
                    must(isIdentical(actual, expected.tensor)), std::format("{} in round {}", name, round).c_str());
            }
        }
    }

    void aTransposeCanBeReadAnywhere()
    {
        constexpr std::int64_t rows = 2500;
        constexpr std::int64_t columns = 1100;
        std::vector<std::int32_t> counting(rows * columns);
        std::ranges::iota(counting, 0);
        const Folder folder;
        const auto path = saveModel(parseModel("() => (y) { y = Transpose(w) }",
                                        {{"w", makeTensor(ElementType::Int32, {rows, columns}, counting)}}),
            folder.path(), Stored::External);
        const SnapshotPtr model = must(readModel(path));
        const Tensor recipe = valueOf(ConstantValues(*model).compute(model->findValue("y"), roomy));
        QVERIFY(!recipe.bytes.inMemory() && !recipe.bytes.inFile());

        std::vector<std::int32_t> expected;
        expected.reserve(rows * columns);
        for (std::int64_t index = 0; index < rows * columns; ++index)
            expected.push_back(static_cast<std::int32_t>(index % rows * columns + index / rows));
        const std::string_view whole(reinterpret_cast<const char*>(expected.data()), recipe.bytes.size());
        std::atomic<int> wrong = 0;
        const auto readAround = [&](unsigned seed) {
            std::mt19937 random(seed);
            for (int round = 0; round < 40; ++round) {
                const std::size_t size = 1 + random() % (round % 2 == 0 ? 50 : 3'000'000);
                const std::size_t offset = random() % (whole.size() - size);
                wrong += recipe.bytes.slice(offset, size).readAll() == whole.substr(offset, size) ? 0 : 1;
            }
        };
        std::jthread other(readAround, 1);
        readAround(2);
        other.join();
        QCOMPARE(wrong, 0);

        const Tensor unread = valueOf(ConstantValues(*model).compute(model->findValue("y"), roomy));
        std::filesystem::resize_file(folder / "weights.bin", whole.size() + 1);
        QCOMPARE(unread.bytes.readAll().error().kind, ErrorKind::Changed);
    }

    void subgraphsAndFunctionsAreExactToo()
    {
        const NamedTensors stored{{"big", int64s({4}, Integers(4, 2147483653))}, {"one", int64s({4}, Integers(4, 1))},
            {"trips", int64s({}, {3})}};
        const Tensor looped
            = valueOf(compute("last, y = Loop(trips, , one) <body = b (int64 i, bool go, int64[4] sum) =>"
                              " (bool more, int64[4] next, int64 item) { more = Identity(go)"
                              " m = Max(big, one)  next = Add(sum, m)  item = ReduceMin<keepdims = 0>(next) }>",
                stored));
        QCOMPARE(must(readIntegers(looped)), (Integers{2147483654, 4294967307, 6442450960}));

        const std::string functions
            = "<domain: \"local\", opset_import: [\"\": 21]> Limit <to: int = 6> (x, low) => (r)"
              " { c = Clip(x, low)  r = Cast<to: int = @to>(c) }";
        const Tensor given = valueOf(compute("y = local.Limit<to = 7>(one, trips)", stored, 21, roomy, functions));
        QCOMPARE(std::pair(given.type, must(readIntegers(given))), std::pair(ElementType::Int64, Integers(4, 3)));
        const Tensor omitted = valueOf(compute("y = local.Limit(one)", stored, 21, roomy, functions));
        QCOMPARE(std::pair(omitted.type, must(readIntegers(omitted))), std::pair(ElementType::Int32, Integers(4, 1)));

        const std::string endless = "<domain: \"local\", opset_import: [\"local\": 1]> F (x) => (r) { r = local.F(x) }";
        QCOMPARE(faultOf(compute("y = local.F(one)", stored, 21, roomy, endless)), KernelFault::Failed);
    }

    void sequencesPassBetweenNodes()
    {
        const Tensor joined = valueOf(compute("s = SplitToSequence(w)  t = SequenceErase(s, first)  o = Optional(t)"
                                              " u = OptionalGetElement(o)  y = ConcatFromSequence<axis = 0>(u)",
            {{"w", floats({3}, {1, 2, 3})}, {"first", int64s({}, {0})}}));
        QCOMPARE(must(readDoubles(joined)), (Reals{2, 3}));
    }

    void oldOpsetsAreRaised()
    {
        const NamedTensors stored{{"a", floats({2, 2}, {1, 2, 3, 4})}, {"b", floats({2}, {10, 20})}};
        const Tensor sum = valueOf(compute("y = Add<broadcast = 1, axis = 0>(a, b)", stored, 6));
        QCOMPARE(must(readDoubles(sum)), (Reals{11, 12, 23, 24}));
    }

    void randomNodesAreRefused()
    {
        const NamedTensors stored{{"w", floats({1}, {0.5})}, {"zero", floats({}, {0})}, {"half", floats({}, {0.5})},
            {"yes", tensorFromIntegers(ElementType::Bool, {}, Integers{1})}};
        const Snapshot model(
            parseModel("() => (a) { a = Bernoulli(w)  b = local.F(w)  c = Dropout(w, half, yes)"
                       " d = If(yes) <then_branch = t () => (p) { p = RandomUniformLike(w) },"
                       " else_branch = e () => (q) { q = Neg(w) }>  e = Dropout(w, zero, yes)  f = Exp(w) }"
                       "<domain: \"local\", opset_import: [\"\": 21]> F (x) => (r) { r = RandomNormalLike(x) }",
                stored));
        Evaluator evaluator;
        for (const NodeId id : model.main().nodes) {
            const Node& node = model.nodes[id];
            const std::string& name = model.values[node.output(0)].name;
            const auto result
                = evaluator.evaluate(model, node, [&](ValueId value) { return model.storedValue(value); }, roomy);
            QCOMPARE(isRandom(model, node), name != "f");
            QCOMPARE(!result && result.error().fault == KernelFault::Random, name < "e");
        }
    }

    void hugeResultsAreRefused_data()
    {
        QTest::addColumn<QString>("node");
        for (const char* node : {"y = ConstantOfShape(sizes)", "y = Tile(w, sizes)", "y = Resize(w, , , sizes)",
                 "y = Resize(w, , , modest)", "y = Range(zero, most, step)", "y = Expand(w, absurd)"})
            QTest::newRow(node) << node;
        QTest::newRow("Loop") << "y = Loop(most, ) <body = b (int64 i, bool go) => (bool more, item)"
                                 " { more = Identity(go)  item = Tile(w, modest) }>";
    }

    void hugeResultsAreRefused()
    {
        QFETCH(QString, node);
        const NamedTensors stored{{"w", randomFloats({1, 1})}, {"sizes", int64s({2}, {60000, 60000})},
            {"modest", int64s({2}, {600, 600})}, {"absurd", int64s({2}, {INT64_MAX, 4})}, {"zero", int64s({}, {0})},
            {"most", int64s({}, {INT64_MAX})}, {"step", int64s({}, {1})}};
        QCOMPARE(faultOf(compute(node.toStdString(), stored, 21, 1 << 20)), KernelFault::TooLarge);
    }

    void unreadableBytesAreFatal()
    {
        for (const std::string node : {"y = Exp(w)", "y = Transpose(w)", "y = Flatten(w)"}) {
            Model damaged = parseModel("() => (y) {" + node + "}", {{"w", randomFloats({2, 2})}});
            Bytes& bytes = damaged.tensors[TensorId(0)].tensor.bytes;
            bytes = Bytes::unreadable({Message::plain("lost"), ErrorKind::Unreadable}, bytes.size());
            const Snapshot model(std::move(damaged));
            const auto result = ConstantValues(model).compute(model.findValue("y"), roomy);
            QCOMPARE(faultOf(result), KernelFault::Fatal);
            QCOMPARE(result.error().kind, ErrorKind::Unreadable);
        }
    }
};

QTEST_GUILESS_MAIN(EvaluatorTest)
#include "tst_evaluator.moc"
