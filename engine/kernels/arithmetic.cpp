// Integer and logical operators, exact in all 64 bits, which several of ONNX Runtime's kernels are not.

#include "kernels/conversion.h"
#include "kernels/operands.h"
#include "kernels/scratch.h"
#include "tensor/elements.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace onnxlens {
namespace {

/// Holds every int64 and uint64. Results wrap to their type when they are stored.
using Wide = __int128;
/// Nothing where the result is undefined.
using Outcome = std::optional<Wide>;
using Operation = Outcome (*)(Wide a, Wide b);

constexpr std::uint64_t blockSize = 8192;

Wide widened(std::int64_t bits, ElementType type)
{
    return type == ElementType::UInt64 ? Wide{static_cast<std::uint64_t>(bits)} : Wide{bits};
}

Outcome add(Wide a, Wide b)
{
    return a + b;
}

Outcome multiply(Wide a, Wide b)
{
    return static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b);
}

Outcome larger(Wide a, Wide b)
{
    return std::max(a, b);
}

Outcome smaller(Wide a, Wide b)
{
    return std::min(a, b);
}

Outcome power(Wide base, Wide exponent)
{
    if (exponent < 0 && base == 0)
        return std::nullopt;
    if (exponent < 0)
        return base == 1 || base == -1 ? (exponent % 2 == 0 ? 1 : base) : 0;
    Wide result = 1;
    for (; exponent > 0; exponent /= 2, base = *multiply(base, base)) {
        if (exponent % 2 != 0)
            result = *multiply(result, base);
    }
    return result;
}

Outcome remainderOfDividend(Wide a, Wide b)
{
    return b != 0 ? Outcome(a % b) : std::nullopt;
}

Outcome remainderOfDivisor(Wide a, Wide b)
{
    return b != 0 ? Outcome((a % b + b) % b) : std::nullopt;
}

/// Stores `count` elements, which `compute` gives a block at a time.
KernelResult<Tensor> produce(const KernelCall& call, ElementType type, Shape shape,
    const std::function<KernelResult<>(std::uint64_t first, std::span<std::int64_t> block)>& compute)
{
    ResultWriter writer(TRY(resultSize(call, type, shape)));
    Tensor result{type, std::move(shape), {}, nullptr};
    std::vector<std::int64_t> block;
    for (std::uint64_t first = 0, count = result.count(); first < count; first += blockSize) {
        block.resize(std::min(blockSize, count - first));
        TRY(compute(first, block));
        TRY(writer.append(tensorFromIntegers(type, {}, block).bytes, call.task));
    }
    result.bytes = TRY(writer.finish());
    return result;
}

KernelResult<Tensor> combine(
    const KernelCall& call, const Tensor& a, const Tensor& b, ElementType type, Operation apply)
{
    const Shape shape = TRY(broadcastShapes(a.shape, b.shape));
    TRY(resultSize(call, type, shape));
    const Tensor left = TRY(broadcastTo(a, shape, call.task));
    const Tensor right = TRY(broadcastTo(b, shape, call.task));
    std::vector<std::int64_t> others;
    return produce(call, type, shape, [&](std::uint64_t first, std::span<std::int64_t> block) -> KernelResult<> {
        others.resize(block.size());
        TRY(readElements(left, first, block));
        TRY(readElements(right, first, std::span(others)));
        for (auto [element, other] : std::views::zip(block, others)) {
            const Outcome outcome = apply(widened(element, a.type), widened(other, b.type));
            if (!outcome)
                return refusal(Message::tr("An integer is divided by zero"));
            element = static_cast<std::int64_t>(*outcome);
        }
        return {};
    });
}

enum class Domain : std::uint8_t { Integers, Bools, Both };

/// All inputs have one type of the domain, and no attribute of the oldest opsets changes how they broadcast.
bool isOurs(const KernelCall& call, Domain domain)
{
    const ElementType type = call.tensor(0).type;
    const bool suits
        = type == ElementType::Bool ? domain != Domain::Integers : isInteger(type) && domain != Domain::Bools;
    return suits && call.node.attribute("axis") == nullptr
        && std::ranges::all_of(call.inputs, [&](const Constant& input) { return input.tensor.type == type; });
}

Outputs applyToAll(const KernelCall& call, Operation apply)
{
    if (!isOurs(call, Domain::Integers))
        return notNative();
    Tensor result = call.tensor(0);
    for (const Constant& input : call.inputs.subspan(1))
        result = TRY(combine(call, result, input.tensor, result.type, apply));
    return single(result);
}

Outputs applyToTwo(const KernelCall& call, Operation apply)
{
    return call.inputs.size() == 2 ? applyToAll(call, apply) : notNative();
}

NativeKernel binary(Operation apply)
{
    return {[=](const KernelCall& call) { return applyToTwo(call, apply); }, 2};
}

/// `apply` is given the element twice.
NativeKernel unary(Operation apply, Domain domain = Domain::Integers)
{
    return {[=](const KernelCall& call) -> Outputs {
        if (!isOurs(call, domain) || call.inputs.size() != 1)
            return notNative();
        return single(TRY(combine(call, call.tensor(0), call.tensor(0), call.tensor(0).type, apply)));
    }};
}

NativeKernel predicate(Operation apply, Domain domain = Domain::Integers)
{
    const auto run = [=](const KernelCall& call) -> Outputs {
        if (!isOurs(call, domain) || call.inputs.size() != 2)
            return notNative();
        return single(TRY(combine(call, call.tensor(0), call.tensor(1), ElementType::Bool, apply)));
    };
    return {run, 2};
}

Outputs pow(const KernelCall& call)
{
    if (!isInteger(call.tensor(0).type) || !isInteger(call.tensor(1).type))
        return notNative();
    return single(TRY(combine(call, call.tensor(0), call.tensor(1), call.tensor(0).type, power)));
}

Outputs mod(const KernelCall& call)
{
    return applyToTwo(call, call.node.intAttribute("fmod", 0) != 0 ? remainderOfDividend : remainderOfDivisor);
}

Outputs bitShift(const KernelCall& call)
{
    const std::string_view direction = call.node.stringAttribute("direction", "");
    if (kindOf(call.tensor(0).type) != ElementKind::Unsigned || (direction != "LEFT" && direction != "RIGHT"))
        return notNative();
    if (direction == "LEFT")
        return applyToTwo(call, [](Wide a, Wide b) { return Outcome(b < 64 ? a << b : 0); });
    return applyToTwo(call, [](Wide a, Wide b) { return Outcome(b < 64 ? a >> b : 0); });
}

Outputs clip(const KernelCall& call)
{
    Tensor result = call.tensor(0);
    if (!isInteger(result.type) || call.opset < 11)
        return notNative();
    for (const std::size_t slot : {1, 2}) {
        if (!call.has(slot))
            continue;
        Tensor bound = call.tensor(slot);
        if (bound.type != result.type || bound.count() != 1)
            return invalidOperand(call, slot);
        bound.shape.clear();
        result = TRY(combine(call, result, bound, result.type, slot == 1 ? larger : smaller));
    }
    return single(result);
}

Outputs range(const KernelCall& call)
{
    if (!isOurs(call, Domain::Integers) || kindOf(call.tensor(0).type) != ElementKind::Signed)
        return notNative();
    std::array<Wide, 3> operands{};
    for (std::size_t slot = 0; slot < operands.size(); ++slot) {
        if (call.tensor(slot).count() != 1)
            return invalidOperand(call, slot);
        operands[slot] = TRY(readIntegers(call.tensor(slot))).front();
    }
    const auto [start, limit, delta] = operands;
    if (delta == 0)
        return invalidOperand(call, 2);
    const Wide count = std::clamp<Wide>((limit - start + delta + (delta > 0 ? -1 : 1)) / delta, 0, INT64_MAX);
    const auto fill = [&](std::uint64_t first, std::span<std::int64_t> block) {
        for (std::int64_t& element : block)
            element = static_cast<std::int64_t>(start + first++ * delta);
        return KernelResult<>();
    };
    return single(TRY(produce(call, call.tensor(0).type, {static_cast<std::int64_t>(count)}, fill)));
}

Outputs reduce(const KernelCall& call, Operation apply)
{
    const Tensor& data = call.tensor(0);
    if (!isInteger(data.type) || bitsOf(data.type) < 8 || data.count() == 0)
        return notNative();
    const auto axes = TRY(listOperand(call, "axes", 1)).value_or(std::vector<std::int64_t>());
    if (axes.empty() && call.node.intAttribute("noop_with_empty_axes", 0) != 0)
        return single(data);
    std::vector<bool> isReduced(data.shape.size(), axes.empty());
    for (const std::int64_t axis : axes)
        isReduced[TRY(resolveAxis(axis, isReduced.size()))] = true;

    // With the reduced axes last, each result comes from one stretch of elements.
    Shape shape;
    std::vector<Stride> kept;
    std::vector<Stride> reduced;
    for (const auto [stride, goes] : std::views::zip(stridesOf(data.shape), isReduced)) {
        (goes ? reduced : kept).push_back(stride);
        if (!goes || call.node.intAttribute("keepdims", 1) != 0)
            shape.push_back(goes ? 1 : stride.size);
    }
    kept.append_range(reduced);
    const Tensor ordered = TRY(stridedView(data, data.shape, kept, 0, call.task));
    const std::uint64_t stretch = data.count() / *elementCount(shape);
    std::vector<std::int64_t> elements;
    const auto fill = [&](std::uint64_t first, std::span<std::int64_t> block) -> KernelResult<> {
        const std::uint64_t count = block.size() * stretch;
        for (std::uint64_t done = 0; done < count;) {
            TRY(call.task.proceed());
            elements.resize(std::min(blockSize, count - done));
            TRY(readElements(ordered, first * stretch + done, std::span(elements)));
            for (const std::int64_t element : elements) {
                std::int64_t& total = block[done / stretch];
                total = done++ % stretch == 0
                    ? element
                    : static_cast<std::int64_t>(*apply(widened(total, data.type), widened(element, data.type)));
            }
        }
        return {};
    };
    return single(TRY(produce(call, data.type, shape, fill)));
}

/// ONNX Runtime has no kernel, so this one takes floats too.
template <class T> Result<Bytes> runningProducts(const KernelCall& call, std::vector<T> elements, Stride axis)
{
    const bool isExclusive = call.node.intAttribute("exclusive", 0) != 0;
    const bool isReverse = call.node.intAttribute("reverse", 0) != 0;
    for (std::int64_t line = 0; line < std::ssize(elements) / axis.size; ++line) {
        const std::int64_t start = line / axis.step * axis.step * axis.size + line % axis.step;
        T product = 1;
        for (std::int64_t index = 0; index < axis.size; ++index) {
            T& element = elements[start + (isReverse ? axis.size - 1 - index : index) * axis.step];
            const T before = product;
            if constexpr (std::is_floating_point_v<T>)
                product *= element;
            else
                product = static_cast<T>(*multiply(product, element));
            element = isExclusive ? before : product;
        }
    }
    if constexpr (std::is_floating_point_v<T>)
        return tensorFromDoubles(call.tensor(0).type, {}, elements).bytes;
    else
        return tensorFromIntegers(call.tensor(0).type, {}, elements).bytes;
}

Outputs cumulativeProduct(const KernelCall& call)
{
    Tensor data = call.tensor(0);
    const std::vector<std::int64_t> axes = TRY(integerOperand(call, 1));
    if (axes.size() != 1)
        return invalidOperand(call, 1);
    const Stride axis = stridesOf(data.shape)[TRY(resolveAxis(axes.front(), data.shape.size()))];
    if (!isReal(data.type))
        return invalidOperand(call, 0);
    if (TRY(resultSize(call, data.type, data.shape)) > 0) {
        data.bytes = isFloat(data.type) ? TRY(runningProducts(call, TRY(readDoubles(data)), axis))
                                        : TRY(runningProducts(call, TRY(readIntegers(data)), axis));
    }
    return single(data);
}

} // namespace

void addArithmeticKernels(NativeKernels& kernels)
{
    kernels["Add"] = binary(add);
    kernels["Sub"] = binary([](Wide a, Wide b) { return Outcome(a - b); });
    kernels["Mul"] = binary(multiply);
    kernels["Div"] = binary([](Wide a, Wide b) { return b != 0 ? Outcome(a / b) : std::nullopt; });
    kernels["Mod"] = {mod, 2};
    kernels["Pow"] = {pow, 2};
    kernels["Max"] = {[](const KernelCall& call) { return applyToAll(call, larger); }};
    kernels["Min"] = {[](const KernelCall& call) { return applyToAll(call, smaller); }};
    kernels["Clip"] = {clip};
    kernels["CumProd"] = {cumulativeProduct, 2};
    kernels["Range"] = {range, 3};

    kernels["Neg"] = unary([](Wide a, Wide) { return Outcome(-a); });
    kernels["Abs"] = unary([](Wide a, Wide) { return Outcome(a < 0 ? -a : a); });
    kernels["Sign"] = unary([](Wide a, Wide) { return Outcome(std::clamp<Wide>(a, -1, 1)); });
    kernels["Relu"] = unary([](Wide a, Wide) { return larger(a, 0); });

    kernels["BitShift"] = {bitShift, 2};
    kernels["BitwiseAnd"] = binary([](Wide a, Wide b) { return Outcome(a & b); });
    kernels["BitwiseOr"] = binary([](Wide a, Wide b) { return Outcome(a | b); });
    kernels["BitwiseXor"] = binary([](Wide a, Wide b) { return Outcome(a ^ b); });
    kernels["BitwiseNot"] = unary([](Wide a, Wide) { return Outcome(~a); });

    kernels["Equal"] = predicate([](Wide a, Wide b) { return Outcome(a == b); }, Domain::Both);
    kernels["Less"] = predicate([](Wide a, Wide b) { return Outcome(a < b); });
    kernels["LessOrEqual"] = predicate([](Wide a, Wide b) { return Outcome(a <= b); });
    kernels["Greater"] = predicate([](Wide a, Wide b) { return Outcome(a > b); });
    kernels["GreaterOrEqual"] = predicate([](Wide a, Wide b) { return Outcome(a >= b); });
    kernels["And"] = predicate(smaller, Domain::Bools);
    kernels["Or"] = predicate(larger, Domain::Bools);
    kernels["Xor"] = predicate([](Wide a, Wide b) { return Outcome(a != b); }, Domain::Bools);
    kernels["Not"] = unary([](Wide a, Wide) { return Outcome(a == 0); }, Domain::Bools);

    kernels["ReduceSum"] = {[](const KernelCall& call) { return reduce(call, add); }};
    kernels["ReduceProd"] = {[](const KernelCall& call) { return reduce(call, multiply); }};
    kernels["ReduceMax"] = {[](const KernelCall& call) { return reduce(call, larger); }};
    kernels["ReduceMin"] = {[](const KernelCall& call) { return reduce(call, smaller); }};
}

} // namespace onnxlens
