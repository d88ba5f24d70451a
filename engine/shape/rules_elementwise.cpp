// Operators that work element by element, and the arithmetic that they do on shapes.

#include "shape/rules.h"
#include "shape/small_values.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace onnxlens {
namespace {

using Index = Call::Index;
using IntegerOperation = Dim (*)(const Dim&, const Dim&);
using FloatOperation = Fraction (*)(const Fraction&, const Fraction&, ElementType);

Fraction rounded(double value, ElementType type)
{
    const Fraction exact = fractionOf(value);
    return type == ElementType::Float32 && exact.numerator.isKnown() ? fractionOf(static_cast<float>(value)) : exact;
}

Fraction sumOf(const Fraction& a, const Fraction& b, ElementType type)
{
    if (valueOf(a) && valueOf(b))
        return rounded(*valueOf(a) + *valueOf(b), type);
    if (!isExactInFloat(a) || !isExactInFloat(b))
        return {};
    return {a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator};
}

Fraction differenceOf(const Fraction& a, const Fraction& b, ElementType type)
{
    return sumOf(a, {-b.numerator, b.denominator}, type);
}

Fraction productOf(const Fraction& a, const Fraction& b, ElementType type)
{
    if (valueOf(a) && valueOf(b))
        return rounded(*valueOf(a) * *valueOf(b), type);
    if (!isExactInFloat(a) || !isExactInFloat(b))
        return {};
    return {a.numerator * b.numerator, a.denominator * b.denominator};
}

/// A rounded quotient of exact operands still lies between the same two integers, so it may go on to Floor or Ceil.
Fraction quotientOf(const Fraction& a, const Fraction& b, ElementType type)
{
    if (valueOf(a) && valueOf(b))
        return b.numerator == 0 ? Fraction() : rounded(*valueOf(a) / *valueOf(b), type);
    if (!isExactInFloat(a) || !isExactInFloat(b) || !(b.numerator.constant() > 0))
        return {};
    return {a.numerator * b.denominator, a.denominator * b.numerator};
}

template <IntegerOperation choose> Fraction chosenOf(const Fraction& a, const Fraction& b, ElementType /*type*/)
{
    return a.denominator == b.denominator ? Fraction{choose(a.numerator, b.numerator), a.denominator} : Fraction();
}

Dim powerOf(const Dim& base, const Dim& exponent)
{
    const std::int64_t times = exponent.constant().value_or(-1);
    return times >= 0 && times < 64 ? product(Dims(times, base)) : Dim();
}

Dim truncatedRemainder(const Dim& a, const Dim& b)
{
    return a.isNonNegative() && b.isNonNegative() ? floorMod(a, b) : a - b * truncDiv(a, b);
}

/// Before opset 7 the second input is stretched to the first along an axis of its own, so elements do not pair up as
/// they do now.
bool broadcastAll(Call& call)
{
    if (call.setting.opset < 7) {
        call.copyShape();
        return call.node.intAttribute("broadcast", 0) == 0;
    }
    std::vector<std::size_t> slots(call.inputCount());
    std::ranges::iota(slots, 0);
    broadcastInputs(call, slots);
    return true;
}

void requireOneElementType(Call& call, std::size_t firstSlot)
{
    ElementType common = ElementType::Undefined;
    for (std::size_t slot = firstSlot; slot < call.inputCount(); ++slot) {
        const ElementType type = call.elementType(slot);
        if (common == ElementType::Undefined)
            common = type;
        else if (type != common && type != ElementType::Undefined)
            call.fail(Message::tr("The element types %1 and %2 must be equal.").arg(nameOf(common), nameOf(type)));
    }
    call.setElementType(common);
}

void broadcastRule(Call& call)
{
    requireOneElementType(call, 0);
    broadcastAll(call);
}

void combineElements(Call& call, IntegerOperation operation)
{
    call.computeElements([&](Index index) {
        Dim result = call.elementAt(0, index);
        for (std::size_t slot = 1; slot < call.inputCount(); ++slot)
            result = operation(result, call.elementAt(slot, index));
        return result;
    });
}

template <IntegerOperation onIntegers, FloatOperation onFloats = nullptr> void arithmeticRule(Call& call)
{
    requireOneElementType(call, 0);
    if (!broadcastAll(call))
        return;
    combineElements(call, onIntegers);
    if constexpr (onFloats != nullptr) {
        call.computeFractions([&](Index index) {
            Fraction result = call.fractionAt(0, index);
            for (std::size_t slot = 1; slot < call.inputCount(); ++slot)
                result = onFloats(result, call.fractionAt(slot, index), call.elementType(0));
            return result;
        });
    }
}

template <IntegerOperation compare> void comparisonRule(Call& call)
{
    requireOneElementType(call, 0);
    call.setElementType(ElementType::Bool);
    if (broadcastAll(call))
        combineElements(call, compare);
}

void modRule(Call& call)
{
    broadcastRule(call);
    combineElements(call, call.node.intAttribute("fmod", 0) != 0 ? truncatedRemainder : floorMod);
}

void powRule(Call& call)
{
    if (!broadcastAll(call))
        return;
    combineElements(call, powerOf);
    // Implementations differ in the last bit of a power, so only one that is exact counts.
    call.computeFractions([&](Index index) {
        const auto base = valueOf(call.fractionAt(0, index));
        const auto exponent = valueOf(call.fractionAt(1, index));
        const Fraction power = base && exponent ? fractionOf(std::pow(*base, *exponent)) : Fraction();
        return isExactInFloat(power) && !call.setting.isStrict ? power : Fraction();
    });
}

void whereRule(Call& call)
{
    requireOneElementType(call, 1);
    broadcastAll(call);
    call.computeElements([&](Index index) {
        return select(call.elementAt(0, index), call.elementAt(1, index), call.elementAt(2, index));
    });
}

template <Dim (*onIntegers)(const Dim&)> void unaryRule(Call& call)
{
    call.copyShape();
    call.computeElements([&](Index index) { return onIntegers(call.elementAt(0, index)); });
}

template <IntegerOperation divide> void roundingRule(Call& call)
{
    call.copyShape();
    call.computeFractions([&](Index index) {
        const Fraction value = call.fractionAt(0, index);
        return Fraction{divide(value.numerator, value.denominator)};
    });
}

template <double (*function)(double)> void realFunctionRule(Call& call)
{
    call.copyShape();
    call.computeFractions([&](Index index) {
        const auto value = valueOf(call.fractionAt(0, index));
        return value ? rounded(function(*value), call.elementType(0)) : Fraction();
    });
}

void clipRule(Call& call)
{
    call.copyShape();
    call.computeElements([&](Index index) {
        Dim value = call.elementAt(0, index);
        if (call.has(1))
            value = maxOf(value, call.scalar(1));
        return call.has(2) ? minOf(value, call.scalar(2)) : value;
    });
}

void convert(Call& call, ElementType target)
{
    call.setElementType(target);
    call.copyShape();
    const ValueFacts& input = call.input(0);
    if (target == call.elementType(0))
        return call.keepElements();
    if (!input.elements && !input.fractions)
        return;
    const auto sourceAt
        = [&](Index index) { return input.elements ? Fraction{call.elementAt(0, index)} : call.fractionAt(0, index); };
    call.computeElements([&](Index index) {
        const Fraction value = sourceAt(index);
        if (target == ElementType::Bool)
            return 1 - isEqual(value.numerator, 0);
        return value.denominator == 1 ? value.numerator : truncDiv(value.numerator, value.denominator);
    });
    call.computeFractions([&](Index index) {
        const Fraction value = sourceAt(index);
        // Beyond 2^53 the way through double would round twice.
        if (const auto number = valueOf(value))
            return std::abs(*number) < 0x1p53 ? rounded(*number, target) : Fraction();
        // A float32 does not hold every size.
        return call.setting.isStrict ? Fraction() : value;
    });
}

void flagRule(Call& call)
{
    call.setElementType(ElementType::Bool);
    call.copyShape();
}

void identityRule(Call& call)
{
    call.output() = call.input(0);
    call.output().source = ShapeSource::Inferred;
}

void dropoutRule(Call& call)
{
    call.copyShape();
    call.copyShape(0, 1);
    if (call.setting.opset >= 10)
        call.setElementType(ElementType::Bool, 1);
}

void quantizeRule(Call& call)
{
    call.setElementType(call.has(2) ? call.elementType(2) : call.typeAttribute("output_dtype", ElementType::UInt8));
    call.copyShape();
}

void dequantizeRule(Call& call)
{
    call.setElementType(call.typeAttribute("output_dtype", call.elementType(1)));
    call.copyShape();
}

void dynamicQuantizeRule(Call& call)
{
    call.setElementType(ElementType::UInt8);
    call.copyShape();
    call.output(1).type = tensorType(ElementType::Float32, Dims());
    call.output(2).type = tensorType(ElementType::UInt8, Dims());
}

void addArithmetic(RuleSet& rules)
{
    rules.add({"Add"}, 2, arithmeticRule<operator+, sumOf>);
    rules.add({"Sum"}, 1, arithmeticRule<operator+, sumOf>);
    rules.add({"Sub"}, 2, arithmeticRule<operator-, differenceOf>);
    rules.add({"Mul", "And"}, 2, arithmeticRule<operator*, productOf>);
    rules.add({"Div"}, 2, arithmeticRule<truncDiv, quotientOf>);
    rules.add({"Min"}, 1, arithmeticRule<minOf, chosenOf<minOf>>);
    rules.add({"Max"}, 1, arithmeticRule<maxOf, chosenOf<maxOf>>);
    rules.add({"Or"}, 2, arithmeticRule<maxOf>);
    rules.add({"Xor"}, 2, arithmeticRule<+[](const Dim& a, const Dim& b) { return 1 - isEqual(a, b); }>);
    rules.add({"Mod"}, 2, modRule);
    rules.add({"Pow"}, 2, powRule);
    rules.add({"Equal"}, 2, comparisonRule<isEqual>);
    rules.add({"Less"}, 2, comparisonRule<isLess>);
    rules.add({"Greater"}, 2, comparisonRule<+[](const Dim& a, const Dim& b) { return isLess(b, a); }>);
    rules.add({"LessOrEqual"}, 2, comparisonRule<+[](const Dim& a, const Dim& b) { return 1 - isLess(b, a); }>);
    rules.add({"GreaterOrEqual"}, 2, comparisonRule<+[](const Dim& a, const Dim& b) { return 1 - isLess(a, b); }>);
    rules.add({"Where"}, 3, whereRule);
    rules.add({"Neg"}, 1, unaryRule<operator- >);
    rules.add({"Not"}, 1, unaryRule<+[](const Dim& x) { return 1 - x; }>);
    rules.add({"Abs"}, 1, unaryRule<+[](const Dim& x) { return maxOf(x, -x); }>);
    rules.add({"Relu"}, 1, unaryRule<+[](const Dim& x) { return maxOf(x, 0); }>);
    rules.add({"Sign"}, 1, unaryRule<+[](const Dim& x) { return maxOf(minOf(x, 1), -1); }>);
    rules.add({"Floor"}, 1, roundingRule<floorDiv>);
    rules.add({"Ceil"}, 1, roundingRule<ceilDiv>);
    rules.add({"Round"}, 1, realFunctionRule<+[](double x) { return std::nearbyint(x); }>);
    rules.add({"Sqrt"}, 1, realFunctionRule<+[](double x) { return std::sqrt(x); }>);
    rules.add({"Reciprocal"}, 1, realFunctionRule<+[](double x) { return 1 / x; }>);
    rules.add({"Clip"}, 1, clipRule);
}

} // namespace

void sameShapeRule(Call& call)
{
    call.copyShape();
}

void broadcastInputs(Call& call, std::span<const std::size_t> slots)
{
    if (slots.empty() || !std::ranges::all_of(slots, [&](std::size_t slot) { return call.shape(slot); }))
        return;
    Dims shape = call.broadcast(*call.shape(slots.front()), *call.shape(slots.back()));
    for (std::size_t next = 1; next + 1 < slots.size(); ++next)
        shape = call.broadcast(shape, *call.shape(slots[next]));
    call.setShape(std::move(shape));
}

void addElementwiseRules(RuleSet& rules)
{
    addArithmetic(rules);
    rules.add({"Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "BitwiseNot", "Celu", "Cos", "Cosh", "Elu", "Erf",
                  "Exp", "Gelu", "HardSigmoid", "HardSwish", "LeakyRelu", "Log", "Mish", "PRelu", "Selu", "Shrink",
                  "Sigmoid", "Sin", "Sinh", "Softplus", "Softsign", "Swish", "Tan", "Tanh", "ThresholdedRelu"},
        1, sameShapeRule);
    rules.add({"Mean"}, 1, broadcastRule);
    rules.add({"BitShift", "BitwiseAnd", "BitwiseOr", "BitwiseXor", "StringConcat"}, 2, broadcastRule);
    rules.add({"IsInf", "IsNaN", "RegexFullMatch"}, 1, flagRule);
    rules.add({"Cast"}, 1, [](Call& call) { convert(call, call.typeAttribute("to", ElementType::Undefined)); });
    rules.add({"CastLike"}, 2, [](Call& call) { convert(call, call.elementType(1)); });
    rules.add({"Identity"}, 1, identityRule);
    rules.add({"Dropout"}, 1, dropoutRule);
    rules.add({"QuantizeLinear"}, 2, quantizeRule);
    rules.add({"DequantizeLinear"}, 2, dequantizeRule);
    rules.add({"DynamicQuantizeLinear"}, 1, dynamicQuantizeRule);
}

} // namespace onnxlens
