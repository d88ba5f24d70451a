#include "shape/call.h"

#include "shape/algebra.h"
#include "shape/limits.h"
#include "shape/small_values.h"
#include "tensor/elements.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace onnxlens {
namespace {

template <class Element, class Function>
std::optional<std::vector<Element>> tabulated(const InferredType& type, const Function& elementAt)
{
    const auto count = trackedCount(type);
    if (!count)
        return std::nullopt;
    const Shape shape = *fixedShape(type);
    Shape index(shape.size());
    std::vector<Element> elements(*count);
    for (Element& element : elements) {
        element = elementAt(index);
        stepIndex(index, shape);
    }
    return elements;
}

template <class Element> Element elementOf(const std::optional<std::vector<Element>>& elements, std::size_t offset)
{
    return elements && offset < elements->size() ? (*elements)[offset] : Element();
}

} // namespace

Call::Call(const Model& model, const Node& node, Setting setting, std::span<const ValueFacts* const> inputs)
    : model(model), node(node), setting(setting), m_inputs(inputs), m_outputs(node.outputs.size())
{
}

const ValueFacts& Call::input(std::size_t slot) const
{
    static const ValueFacts nothing;
    return slot < m_inputs.size() ? *m_inputs[slot] : nothing;
}

ElementType Call::elementType(std::size_t slot) const
{
    const InferredType& type = input(slot).type;
    return type.kind == TypeKind::Map ? ElementType::Undefined : type.elementType;
}

const Dims* Call::shape(std::size_t slot) const
{
    const auto& shape = input(slot).type.shape;
    return shape ? &*shape : nullptr;
}

Dims Call::shapeOfRank(std::size_t slot, std::size_t rank)
{
    const Dims* dims = shape(slot);
    if (dims && dims->size() == rank)
        return *dims;
    if (dims)
        fail(Message::tr("Input %1 has rank %2, not %3.").arg(slot, dims->size(), rank));
    return Dims(rank);
}

const Dims* Call::shapeOfAtLeast(std::size_t slot, std::size_t rank)
{
    const Dims* dims = shape(slot);
    if (!dims || dims->size() >= rank)
        return dims;
    fail(Message::tr("Input %1 has rank %2, and needs at least %3.").arg(slot, dims->size(), rank));
    return nullptr;
}

std::optional<Dims> Call::operand(std::size_t slot) const
{
    const ValueFacts& facts = input(slot);
    if (facts.elements || !facts.type.shape)
        return facts.elements;
    const auto count = static_cast<std::size_t>(product(*facts.type.shape).constant().value_or(-1));
    if (count > limits::operandElements)
        return std::nullopt;
    if (facts.constant && isInteger(facts.type.elementType)) {
        if (const auto values = readIntegers(*facts.constant))
            return Dims(values->begin(), values->end());
    }
    return Dims(count);
}

Dim Call::scalar(std::size_t slot) const
{
    const auto& elements = input(slot).elements;
    return elements && elements->size() == 1 ? elements->front() : Dim();
}

std::optional<Call::Integers> Call::integers(std::size_t slot) const
{
    const auto& elements = input(slot).elements;
    return elements ? constantsOf(*elements) : operand(slot).and_then(constantsOf);
}

bool Call::hasList(std::string_view attribute, std::size_t slot, std::int64_t since) const
{
    return setting.opset >= since ? has(slot) : node.attribute(attribute) != nullptr;
}

std::optional<Dims> Call::list(std::string_view attribute, std::size_t slot, std::int64_t since) const
{
    if (setting.opset >= since)
        return operand(slot);
    const Integers* values = node.intsAttribute(attribute);
    if (!values || values->size() > limits::operandElements)
        return std::nullopt;
    return Dims(values->begin(), values->end());
}

Dim Call::intAttribute(std::string_view name) const
{
    const Attribute* attribute = node.attribute(name);
    return attribute && attribute->type == AttributeType::Int ? Dim(node.intAttribute(name, 0)) : Dim();
}

ElementType Call::typeAttribute(std::string_view name, ElementType fallback) const
{
    const std::int64_t number = node.intAttribute(name, 0);
    if (number == 0)
        return fallback;
    return number > 0 && std::in_range<std::int32_t>(number) ? static_cast<ElementType>(number)
                                                             : ElementType::Undefined;
}

std::optional<std::size_t> Call::axis(std::int64_t value, std::size_t rank)
{
    const auto end = static_cast<std::int64_t>(rank);
    if (value >= -end && value < end)
        return value < 0 ? value + end : value;
    fail(Message::tr("The axis %1 is out of range for rank %2.").arg(value, rank));
    return std::nullopt;
}

std::optional<std::vector<std::size_t>> Call::axes(std::span<const std::int64_t> values, std::size_t rank)
{
    std::vector<std::size_t> positions;
    for (const std::int64_t value : values) {
        const auto position = axis(value, rank);
        if (!position)
            return std::nullopt;
        if (std::ranges::contains(positions, *position)) {
            fail(Message::tr("The axis %1 is given twice.").arg(value));
            return std::nullopt;
        }
        positions.push_back(*position);
    }
    return positions;
}

Dim Call::unify(const Dim& a, const Dim& b)
{
    if (a == b)
        return a;
    if (a.differsFrom(b)) {
        fail(Message::tr("The sizes %1 and %2 must be equal.").arg(formatDim(a), formatDim(b)));
        return {};
    }
    for (const auto& [bounded, other] : {std::tie(a, b), std::tie(b, a)}) {
        if (const algebra::Wide lowest = algebra::rangeOf(other).low; lowest > 0)
            require(bounded, static_cast<std::int64_t>(lowest));
    }
    return plainerOf(a, b);
}

Dims Call::broadcast(std::span<const Dim> a, std::span<const Dim> b)
{
    const std::span<const Dim> longer = a.size() >= b.size() ? a : b;
    const std::span<const Dim> shorter = a.size() >= b.size() ? b : a;
    Dims result(longer.begin(), longer.end());
    for (auto&& [dim, other] : std::views::zip(std::span(result).last(shorter.size()), shorter)) {
        if (other == 1 || dim == other)
            continue;
        if (dim != 1 && dim.differsFrom(other) && dim.differsFrom(1) && other.differsFrom(1)) {
            const auto text = [](std::span<const Dim> dims) {
                return formatShape(tensorType(ElementType::Undefined, Dims(dims.begin(), dims.end())));
            };
            fail(Message::tr("The shapes %1 and %2 do not broadcast.").arg(text(a), text(b)));
        } else if (dim.constant() > 1 || other.constant() > 1) {
            require(dim, 1);
            require(other, 1);
        }
        dim = onnxlens::broadcast(dim, other);
    }
    return result;
}

void Call::require(const Dim& dim, std::int64_t lowest)
{
    if (setting.isCertain && m_fault.empty())
        m_hasLearned |= algebra::assumeAtLeast(dim, lowest);
}

void Call::fail(Message reason)
{
    if (m_fault.empty())
        m_fault = std::move(reason);
}

ValueFacts& Call::output(std::size_t slot)
{
    return slot < m_outputs.size() ? m_outputs[slot] : m_unusedOutput;
}

void Call::copyShape(std::size_t from, std::size_t slot)
{
    output(slot).type.shape = input(from).type.shape;
}

void Call::keepElements()
{
    const ValueFacts& source = input(0);
    if (!source.elements && !source.fractions)
        return;
    if (ValueFacts& result = output(); trackedCount(result.type) == trackedCount(source.type)) {
        result.elements = source.elements;
        result.fractions = source.fractions;
    }
}

void Call::moveElements(const std::function<std::optional<Source>(Index)>& sourceOf, std::size_t slot)
{
    ValueFacts& result = output(slot);
    const auto move = [&]<class Element>(std::optional<std::vector<Element>> ValueFacts::* member) {
        if (std::ranges::none_of(m_inputs, [&](const ValueFacts* facts) { return (facts->*member).has_value(); }))
            return;
        result.*member = tabulated<Element>(result.type, [&](Index index) {
            const auto source = sourceOf(index);
            return source ? elementOf(input(source->slot).*member, source->offset) : Element();
        });
    };
    if (!m_fault.empty())
        return;
    if (hasIntegerElements(result.type.elementType))
        move(&ValueFacts::elements);
    else
        move(&ValueFacts::fractions);
}

void Call::computeElements(const std::function<Dim(Index)>& elementAt)
{
    const ElementType type = output().type.elementType;
    if (m_fault.empty() && hasIntegerElements(type)) {
        output().elements = tabulated<Dim>(
            output().type, [&](Index index) { return fitted(elementAt(index), type, setting.isStrict); });
    }
}

void Call::computeFractions(const std::function<Fraction(Index)>& fractionAt)
{
    if (m_fault.empty() && hasFractionElements(output().type.elementType))
        output().fractions = tabulated<Fraction>(output().type, fractionAt);
}

Dim Call::elementAt(std::size_t slot, Index index) const
{
    const ValueFacts& facts = input(slot);
    if (!facts.elements || facts.type.shape->size() > index.size())
        return {};
    return elementOf(facts.elements, broadcastOffset(index, *facts.type.shape));
}

Fraction Call::fractionAt(std::size_t slot, Index index) const
{
    const ValueFacts& facts = input(slot);
    if (!facts.fractions || facts.type.shape->size() > index.size())
        return {};
    return elementOf(facts.fractions, broadcastOffset(index, *facts.type.shape));
}

const Dim& plainerOf(const Dim& a, const Dim& b)
{
    const auto complexity = [](const Dim& dim) {
        const algebra::Summary summary = algebra::Access::summary(dim);
        return std::tuple(!dim.isKnown(), !summary.isNamed, summary.size, summary.newest);
    };
    return complexity(b) < complexity(a) ? b : a;
}

} // namespace onnxlens
