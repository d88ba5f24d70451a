// Builds random graphs, runs them in ONNX Runtime at many sizes, and holds each inferred fact against the run.

#include "kernels/model_run.h"
#include "shape/sweep.h"
#include "tensor/elements.h"
#include "tests/support/models.h"

#include <algorithm>
#include <array>
#include <format>
#include <limits>
#include <random>
#include <ranges>
#include <unordered_map>

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

/// Writes a graph in which sizes are measured, computed with, and used to make other tensors.
class GraphWriter {
public:
    explicit GraphWriter(unsigned seed) : m_random(seed) {}

    std::string write()
    {
        for (int step = 0; step < 4; ++step)
            m_tensors.push_back(nextTensor(m_tensors[oneIn(2) ? m_tensors.size() - 1 : below(m_tensors.size())]));
        return std::format("(float[A,B,C] x, float[D,E] z, float s) => (out) {{ {} out = Identity({}) }}", m_nodes,
            m_tensors.back().name);
    }

    const std::vector<std::string>& names() const { return m_names; }

private:
    struct Named {
        std::string name;
        std::size_t rank = 0;
    };

    std::size_t below(std::size_t end) { return m_random() % end; }
    bool oneIn(std::size_t odds) { return below(odds) == 0; }

    template <class... Arguments> std::string node(std::format_string<Arguments...> pattern, Arguments&&... arguments)
    {
        m_names.push_back(std::format("v{}", m_names.size()));
        m_nodes += m_names.back() + " = " + std::format(pattern, std::forward<Arguments>(arguments)...) + "\n";
        return m_names.back();
    }

    std::string number(std::int64_t value) { return node("Constant<value_ints=[{}]>()", value); }
    std::string sizeOf(const Named& tensor, std::size_t axis)
    {
        return node("Shape<start={}, end={}>({})", axis, axis + 1, tensor.name);
    }
    std::string scalar(const std::string& vector) { return node("Squeeze({})", vector); }

    std::string joined(const std::vector<std::string>& parts)
    {
        return node("Concat<axis=0>({})",
            *std::ranges::fold_left_first(parts, [](const auto& a, const auto& b) { return a + ", " + b; }));
    }

    std::string anySize(int depth = 2)
    {
        const Named& tensor = m_tensors[below(m_tensors.size())];
        if (tensor.rank == 0 || oneIn(4))
            return number(static_cast<std::int64_t>(below(6)) - 2);
        if (depth == 0 || oneIn(2))
            return sizeOf(tensor, below(tensor.rank));
        const std::string a = anySize(depth - 1);
        if (oneIn(4)) {
            const std::string divisor = number(oneIn(3) ? -2 : 3);
            return node("{}({}, {})", oneIn(2) ? "Div" : "Mod", a, divisor);
        }
        const std::string b = anySize(depth - 1);
        if (oneIn(5)) {
            const std::string condition = node("{}({}, {})", oneIn(2) ? "Less" : "Equal", a, b);
            return node("Where({}, {}, {})", condition, anySize(0), b);
        }
        return node("{}({}, {})", std::array{"Add", "Sub", "Mul", "Min", "Max"}[below(5)], a, b);
    }

    std::string sizeList(std::size_t count)
    {
        std::vector<std::string> sizes(count);
        std::ranges::generate(sizes, [this] { return anySize(1); });
        return joined(sizes);
    }

    Named reshaped(const Named& tensor)
    {
        std::vector<std::string> target;
        for (std::size_t axis = 0; axis < tensor.rank; ++axis) {
            const std::string size = sizeOf(tensor, axis);
            if (axis > 0 && oneIn(3))
                target.back() = node("Mul({}, {})", target.back(), size);
            else
                target.push_back(oneIn(6) ? number(0) : size);
        }
        if (oneIn(3))
            target.push_back(oneIn(2) ? number(1) : anySize(0));
        if (oneIn(2))
            std::swap(target[below(target.size())], target.back());
        if (oneIn(2)) {
            const std::string wildcard = number(-1);
            target[below(target.size())] = wildcard;
        }
        return {node("Reshape({}, {})", tensor.name, joined(target)), target.size()};
    }

    Named sliced(const Named& tensor)
    {
        const std::int64_t step = std::array{1, 1, 2, -1, -3}[below(5)];
        const std::string start = anySize();
        const std::string end
            = oneIn(3) ? number((step > 0 ? 1 : -1) * std::numeric_limits<std::int64_t>::max()) : anySize();
        const std::string axis = number(static_cast<std::int64_t>(below(tensor.rank)));
        return {node("Slice({}, {}, {}, {}, {})", tensor.name, start, end, axis, number(step)), tensor.rank};
    }

    Named convolved(const Named& tensor)
    {
        // ONNX Runtime never returns from a Conv over no channels.
        const std::string signal = node("ReduceSum({}, {})", tensor.name, number(1));
        const std::string weights
            = node("ConstantOfShape({})", joined({number(2), number(1), number(oneIn(2) ? 2 : 3)}));
        const std::size_t stride = 1 + below(3);
        return {node("Conv<strides=[{}], pads=[{}, 1]>({}, {})", stride, below(2), signal, weights), 3};
    }

    Named branched(const Named& tensor)
    {
        const std::string a = anySize();
        const std::string condition = node("Less({}, {})", a, anySize());
        const std::size_t id = m_names.size();
        return {node("If({0}) <then_branch = t () => (float[] t{1}) {{ t{1} = Concat<axis=0>({2}, {2}) }},"
                     " else_branch = e () => (float[] e{1}) {{ e{1} = Transpose({2}) }}>",
                    condition, id, tensor.name),
            tensor.rank};
    }

    Named looped(const Named& tensor)
    {
        const std::string trips = scalar(node("Min({}, {})", sizeOf(tensor, 0), "v0"));
        const std::size_t id = m_names.size();
        return {node("Loop({0}, , {2}) <body = b (int64 i{1}, bool c{1}, float[] a{1}) => (bool d{1}, float[] b{1}) {{"
                     " d{1} = Identity(c{1}) b{1} = {3}(a{1}) }}>",
                    trips, id, tensor.name, oneIn(2) ? "Neg" : "Transpose"),
            tensor.rank};
    }

    Named nextTensor(const Named& tensor)
    {
        if (m_names.empty())
            number(3);
        const Named other = m_tensors[below(m_tensors.size())];
        const auto& [name, rank] = tensor;
        switch (rank == 0 ? below(3) : below(16)) {
        case 0:
            return {node("Add({}, {})", name, other.name), std::max(rank, other.rank)};
        case 1:
            return {node("Expand({}, {})", name, sizeList(2)), std::max<std::size_t>(rank, 2)};
        case 2: {
            const std::string start = scalar(anySize());
            const std::string limit = scalar(anySize());
            const std::string delta = scalar(number(std::array{1, 2, -1}[below(3)]));
            return {node("Cast<to=1>({})", node("Range({}, {}, {})", start, limit, delta)), 1};
        }
        case 3:
        case 4:
            return sliced(tensor);
        case 5:
            return {node("Tile({}, {})", name, node("Abs({})", sizeList(rank))), rank};
        case 6:
            return {node("Flatten<axis={}>({})", below(rank + 1), name), 2};
        case 7:
            return {node("Cast<to=1>({})", node("NonZero({})", name)), 2};
        case 8:
            return branched(tensor);
        case 9:
            return looped(tensor);
        case 10: {
            const std::string pads = node("Abs({})", sizeList(2));
            return {node("Pad({}, {}, , {})", name, pads, number(-1)), rank};
        }
        case 11:
            return rank == 3 ? convolved(tensor)
                             : Named{node("MatMul({}, {})", name, node("Transpose({})", name)), rank == 1 ? 0 : rank};
        default:
            return reshaped(tensor);
        }
    }

    std::mt19937 m_random;
    std::vector<Named> m_tensors{{"x", 3}, {"z", 2}, {"s", 0}};
    std::vector<std::string> m_names;
    std::string m_nodes;
};

/// Empty when all that the sweep says is true of the run. Equal Dims must have been equal, named or not.
std::string mistakeIn(const Snapshot& model, const Sweep& sweep, const std::vector<std::string>& names,
    const std::vector<Constant>& actual, const Shape& sizes)
{
    std::unordered_map<Dim, std::int64_t> seen;
    const auto agrees = [&](const Dim& dim, std::int64_t value) {
        const auto evaluated = dim.evaluate([&](const std::string& name) { return sizes[name[0] - 'A']; });
        return seen.emplace(dim, value).first->second == value && (!dim.isResolved() || evaluated == value);
    };
    for (const auto& [name, constant] : std::views::zip(names, actual)) {
        const ValueFacts& facts = sweep.facts(model.findValue(name));
        if (facts.type.elementType != constant.tensor.type
            || (facts.type.shape && !std::ranges::equal(*facts.type.shape, constant.tensor.shape, agrees))
            || (facts.elements && !std::ranges::equal(*facts.elements, must(readIntegers(constant.tensor)), agrees))) {
            return std::format("At sizes {}, {} has the shape {} and is not {} {}", sizes, name, constant.tensor.shape,
                formatType(facts.type), formatElements(facts.elements.value_or(Dims())));
        }
    }
    return {};
}

} // namespace

class RunShapesTest : public QObject {
    Q_OBJECT

private slots:
    void inferredShapesEqualRunShapes()
    {
        ModelRunner runner;
        std::mt19937 random(1);
        int runs = 0;
        int resolved = 0;
        constexpr int graphCount = 150;
        for (int seed = 0; seed < graphCount; ++seed) {
            GraphWriter writer(seed);
            const std::string text = writer.write();
            Model draft = parseModel(text);
            draft.graphs[draft.mainGraph].outputs[0].type = {TypeKind::Tensor, ElementType::Float32, {}, {}};
            const Snapshot model(std::move(draft));
            Sweep shown(model, Trust::Declarations);
            Sweep strict(model, Trust::Strict);
            must(shown.inferGraph(model.mainGraph));
            must(strict.inferGraph(model.mainGraph));
            resolved += isResolved(shown.facts(model.findValue("out")).type) ? 1 : 0;
            for (int round = 0; round < 8; ++round) {
                Shape sizes(5);
                std::ranges::generate(sizes, [&] { return std::array{0, 1, 1, 2, 2, 3, 4}[random() % 7]; });
                const NamedInputs inputs = {{"x", randomFloats({sizes[0], sizes[1], sizes[2]})},
                    {"z", randomFloats({sizes[3], sizes[4]})}, {"s", randomFloats({})}};
                const auto actual = runner.run(model, inputs, writer.names());
                if (!actual)
                    continue;
                ++runs;
                for (const Sweep* sweep : {&shown, &strict}) {
                    const std::string mistake = mistakeIn(model, *sweep, writer.names(), *actual, sizes);
                    QVERIFY2(mistake.empty(), std::format("Seed {}: {}\n{}", seed, mistake, text).c_str());
                    QVERIFY2(sweep->conflicts().empty(),
                        (sweep->conflicts().empty() ? "" : sweep->conflicts()[0].description.text() + text).c_str());
                }
            }
        }
        qInfo("%d runs; %d of %d outputs resolved", runs, resolved, graphCount);
        QCOMPARE_GT(runs, graphCount * 3);
        QCOMPARE_GT(resolved, graphCount / 2);
    }
};

QTEST_GUILESS_MAIN(RunShapesTest)
#include "tst_run_shapes.moc"
