#include "tests/engine/fold/random_graph.h"

#include <algorithm>
#include <format>
#include <numeric>
#include <random>

namespace onnxlens::test {
namespace {

std::string listOf(const auto& items)
{
    std::string text;
    for (const auto& item : items)
        text += std::format("{}{}", text.empty() ? "" : ", ", item);
    return text;
}

class Generator {
public:
    Generator(unsigned seed, const std::vector<Sizes>& sizes) : m_random(seed), m_sizes(sizes) {}

    RandomGraph run()
    {
        constexpr int attempts = 22;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const std::size_t length = m_body.size();
            const std::string name = propose(anyValue());
            if (const auto shape = shapeIfItRuns(name))
                m_values.push_back({name, *shape});
            else
                m_body.resize(length);
        }
        std::set<std::string> outputs{m_values.back().name};
        for (int count = 0; count < 5; ++count)
            outputs.insert(anyValue().name);
        std::erase_if(outputs, [](const std::string& name) { return !name.starts_with('v'); });
        const std::string text = textFor(outputs);
        return {text, makeSnapshot(parseModel(text, m_weights))};
    }

private:
    /// A float tensor, with its shape at the first of the sizes.
    struct Known {
        std::string name;
        Shape shape;
    };

    // Each draw is a statement of its own or within braces, since the order of arguments depends on the compiler.
    std::int64_t between(std::int64_t low, std::int64_t high)
    {
        return low + std::int64_t(m_random() % (std::max(high, low) - low + 1));
    }
    template <class T> T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[m_random() % choices.size()];
    }
    Known anyValue()
    {
        return m_values[m_values.size() - 1
            - std::min(m_random() % m_values.size(), m_random() % (2 * m_values.size()))];
    }
    std::int64_t anyAxis(const Known& value) { return between(-std::ssize(value.shape), std::ssize(value.shape) - 1); }

    std::string add(const std::string& op, const std::vector<std::string>& inputs)
    {
        std::string name = std::format("v{}", m_count++);
        m_body += std::format("  {} = {}({})\n", name, op, listOf(inputs));
        return name;
    }

    std::string integers(const Shape& values)
    {
        return add(std::format("Constant<value = int64[{}] {{{}}}>", values.size(), listOf(values)), {});
    }
    std::string integer(std::int64_t value) { return add(std::format("Constant<value_int = {}>", value), {}); }

    /// The same shape and seed give the same initializer, or an equal one.
    std::string weight(const Shape& shape)
    {
        std::string name = std::format("w{}", m_random() % 3);
        for (const std::int64_t size : shape)
            name += std::format("_{}", size);
        m_weights.emplace(name, randomFloats(shape, name[1] == '0' ? 1 : 0));
        return name;
    }

    std::string sizeOf(const Known& value, std::int64_t axis)
    {
        return add("Gather", {add("Shape", {value.name}), integers({axis})});
    }

    /// A one-element vector, computed from sizes as exporters do.
    std::string anySize(int depth = 0)
    {
        const Known value = anyValue();
        switch (between(0, depth < 2 ? 6 : 2)) {
        case 0:
            return integers({between(-2, 4)});
        case 3:
            return add(oneOf({"Div", "Mod"}), {anySize(depth + 1), integers({oneOf({2, 3, -2})})});
        case 4:
            return add(oneOf({"Add", "Sub", "Mul", "Min", "Max"}), {anySize(depth + 1), anySize(depth + 1)});
        case 5:
            return add("Where", {add(oneOf({"Equal", "Less"}), {anySize(2), anySize(2)}), anySize(2), anySize(2)});
        default:
            return value.shape.empty() ? integers({1}) : sizeOf(value, anyAxis(value));
        }
    }

    std::string reshape(const Known& value)
    {
        std::vector<std::string> parts;
        for (std::int64_t axis = 0; axis < std::ssize(value.shape); ++axis) {
            // Sometimes the size comes from another value that happens to have it.
            const Known other = anyValue();
            const auto same = std::ranges::find(other.shape, value.shape[axis]);
            std::string size = same != other.shape.end() && between(0, 2) == 0
                ? sizeOf(other, same - other.shape.begin())
                : sizeOf(value, axis);
            if (!parts.empty() && between(0, 3) == 0)
                parts.back() = add("Mul", {parts.back(), size});
            else
                parts.push_back(std::move(size));
        }
        if (parts.empty() || between(0, 2) == 0)
            parts.insert(parts.begin() + between(0, std::ssize(parts)), integers({1}));
        const std::int64_t at = between(0, std::ssize(parts) - 1);
        if (const std::int64_t change = between(0, 4); change < 2)
            parts[at] = integers({-change});
        else if (change == 2)
            std::swap(parts[at], parts.front());
        return add(
            oneOf({"Reshape", "Reshape", "Reshape<allowzero = 1>"}), {value.name, add("Concat<axis = 0>", parts)});
    }

    std::string bound()
    {
        return between(0, 1) == 0 ? anySize(1) : integers({oneOf<std::int64_t>({0, 1, -1, 2, INT64_MAX, -INT64_MAX})});
    }

    std::string subgraph(const std::string& signature, const Known& value, const std::string& ending)
    {
        const std::string outer = std::exchange(m_body, {});
        const std::string result = propose(value, true);
        const std::string output = std::format("v{}", m_count++);
        return std::format("g{0} {1}float[] {0}) {{\n{2}  {0} = Identity({3}) {4}}}", output, signature,
            std::exchange(m_body, outer), result, ending);
    }

    std::string controlFlow(const Known& value)
    {
        if (between(0, 2) == 0) {
            const std::int64_t tag = m_count++;
            const std::string body
                = subgraph(std::format("(int64 i{0}, bool go{0}, float[] c{0}) => (bool more{0}, ", tag),
                    {std::format("c{}", tag), value.shape}, std::format("more{0} = Identity(go{0})", tag));
            return add(std::format("Loop<body = {}>", body),
                {integer(between(0, 2)), add("Cast<to = 9>", {integer(1)}), value.name});
        }
        const std::string condition = add("Less", {anySize(1), anySize(1)});
        const std::string taken = subgraph("() => (", value, "");
        return add(
            std::format("If<then_branch = {}, else_branch = {}>", taken, subgraph("() => (", value, "")), {condition});
    }

    std::string layer(const Known& value)
    {
        const std::int64_t inner = value.shape.size() > 1 ? value.shape[1] : 1;
        const bool isGemm = value.shape.size() == 2;
        const std::string result = add(isGemm ? "Gemm" : oneOf({"Conv", "Conv<strides = [2], pads = [1, 0]>"}),
            {value.name, weight(isGemm ? Shape{inner, 3} : Shape{3, inner, 1})});
        if (between(0, 1) == 0)
            return add(oneOf({"Mul", "Add", "Sub"}), {result, weight(oneOf<Shape>({{}, {3}, {3, 1}}))});
        return add("BatchNormalization", {result, weight({3}), weight({3}), weight({3}), add("Exp", {weight({3})})});
    }

    std::string propose(const Known& value, bool isNested = false)
    {
        const std::string& x = value.name;
        const std::size_t rank = value.shape.size();
        const std::int64_t axis = anyAxis(value);
        switch (between(0, isNested ? 15 : 17)) {
        case 0:
            return add(
                oneOf({"Neg", "Tanh", "Identity", "Dropout", "Cast<to = 1>", "Flatten<axis = 1>", "Squeeze"}), {x});
        case 1:
        case 2:
            return add(oneOf({"Add", "Mul", "Sub"}), {x, anyValue().name});
        case 3:
            return weightArithmetic(value);
        case 4: {
            Shape order(rank);
            std::iota(order.begin(), order.end(), 0);
            if (rank > 1)
                std::swap(order.back(), order[between(0, std::ssize(order) - 1)]);
            return add(rank == 0 || axis < 0 ? "Transpose" : std::format("Transpose<perm = [{}]>", listOf(order)), {x});
        }
        case 5:
            // ONNX Runtime does not reduce an empty tensor along a negative axis.
            return add(axis < 0 ? oneOf({"Unsqueeze", "Squeeze"})
                                : oneOf({"Unsqueeze", "ReduceSum", "ReduceSum<keepdims = 0>"}),
                {x, integers({axis})});
        case 6:
        case 7:
        case 8:
            return reshape(value);
        case 9:
            return add("Slice", {x, bound(), bound(), integers({axis}), integers({oneOf({1, 1, 2, -1})})});
        case 10:
            return add(std::format("Concat<axis = {}>", axis), {x, between(0, 1) == 0 ? x : anyValue().name});
        case 11:
            return add("Expand",
                {x,
                    between(0, 1) == 0 ? add("Shape", {anyValue().name})
                                       : add("Concat<axis = 0>", {anySize(1), integers({1})})});
        case 12:
            return add("Pad",
                {x, add("Concat<axis = 0>", {integers({between(0, 1)}), anySize(1)}),
                    add("Constant<value_float = 0.5>", {}), integers({axis})});
        case 13:
            return add("ConstantOfShape<value = float[1] {0.5}>", {add("Concat<axis = 0>", {anySize(), anySize()})});
        case 14:
            return add("Cast<to = 1>",
                {axis < 0 ? anySize()
                          : add("Range",
                                {integer(between(0, 2)), add("Squeeze", {anySize()}), integer(oneOf({1, 2, -1}))})});
        case 15:
            return layer(value);
        default:
            return controlFlow(value);
        }
    }

    std::string weightArithmetic(const Known& value)
    {
        const std::int64_t last = value.shape.empty() ? 2 : value.shape.back();
        if (between(0, 1) == 0)
            return add("MatMul", {value.name, add("Transpose", {weight({between(0, 3), last})})});
        return add("Mul", {value.name, weight(oneOf<Shape>({{}, {1}, {last}, {1, 1, 1, 1}}))});
    }

    std::string textFor(const std::set<std::string>& outputs) const
    {
        const auto declared
            = outputs | std::views::transform([](const std::string& name) { return "float[] " + name; });
        return std::format(
            "(float[N,4] a, float[N,M,3] b, float[K] c, float d) => ({}) {{\n{}}}", listOf(declared), m_body);
    }

    std::optional<Shape> shapeIfItRuns(const std::string& name) const
    {
        const Snapshot model(parseModel(textFor({name}), m_weights));
        std::optional<Shape> first;
        for (const Sizes& sizes : m_sizes) {
            const auto outputs = runOutputs(model, inputsFor(model, sizes));
            if (!outputs || outputs->front().tensor.count() > 5000 || outputs->front().tensor.shape.size() > 6)
                return std::nullopt;
            first = first.value_or(outputs->front().tensor.shape);
        }
        return first;
    }

    std::mt19937 m_random;
    const std::vector<Sizes>& m_sizes;
    std::string m_body;
    int m_count = 0;
    NamedTensors m_weights = {{"stored", randomFloats({2, 4})}};
    std::vector<Known> m_values = {{"d", {}}, {"stored", {2, 4}}, {"c", {m_sizes.front().at("K")}},
        {"a", {m_sizes.front().at("N"), 4}}, {"b", {m_sizes.front().at("N"), m_sizes.front().at("M"), 3}}};
};

} // namespace

RandomGraph makeRandomGraph(unsigned seed, const std::vector<Sizes>& sizes)
{
    return Generator(seed, sizes).run();
}

} // namespace onnxlens::test
