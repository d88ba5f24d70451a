#include "kernels/carriers.h"

#include "kernels/conversion.h"
#include "kernels/operands.h"
#include "model/schema.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <unordered_set>

namespace onnxlens {
namespace {

using Formal = Schema::Parameter;

bool onlyMovesElements(const Node& node)
{
    static const std::unordered_set<std::string_view> movers
        = {"CenterCropPad", "Compress", "DepthToSpace", "GatherElements", "GatherND", "Pad", "ReverseSequence",
            "Scatter", "ScatterElements", "ScatterND", "SpaceToDepth", "TensorScatter", "Trilu"};
    return movers.contains(node.opType) && node.stringAttribute("reduction", "none") == "none";
}

bool allows(const Formal& formal, ElementType type)
{
    const std::string name = std::format("tensor({})",
        type == ElementType::Float32       ? "float"
            : type == ElementType::Float64 ? "double"
                                           : nameOf(type));
    return std::ranges::contains(formal.allowedTypes, name, &SchemaText::operator*);
}

/// The last parameter may be variadic.
const Formal& formalAt(SchemaRows<Formal> formals, std::size_t slot)
{
    return formals.begin()[std::min<std::size_t>(slot, formals.count - 1)];
}

/// These are not converted: their bits travel in an int64.
bool travelsAsBits(ElementType type, ElementType carrier)
{
    return carrier == ElementType::Int64 && (type == ElementType::UInt64 || type == ElementType::Complex64);
}

ElementType carrierOf(const Node& node, ElementType type, ElementType forIntegers)
{
    if (isFloat(type))
        return bitsOf(type) < 32 ? ElementType::Float32 : ElementType::Undefined;
    const bool moves = onlyMovesElements(node);
    if (travelsAsBits(type, forIntegers) && (moves || node.is("MatMul") || node.is("CumSum")))
        return forIntegers;
    const bool fits = isReal(type) && bitsOf(type) < bitsOf(forIntegers);
    return fits && (moves || !isFloat(forIntegers)) ? forIntegers : ElementType::Undefined;
}

} // namespace

Carriers::Carriers(const KernelCall& call, ElementType forIntegers)
    : m_call(call), m_inputTypes(call.inputs.size()), m_outputTypes(call.node.outputs.size())
{
    const Node& node = call.node;
    const auto carrierAt = [&](std::size_t slot) { return carrierOf(node, call.tensor(slot).type, forIntegers); };
    const auto slots = std::views::iota(std::size_t{0}, call.inputs.size());
    if (std::ranges::all_of(slots, [&](std::size_t slot) { return carrierAt(slot) == ElementType::Undefined; }))
        return;
    const auto* schema = findSchema(node, call.opset);
    if (schema == nullptr || schema->inputs.count == 0 || schema->outputs.count == 0)
        return;

    // An output that no input's type decides may yet follow an input, as EyeLike's does.
    std::vector<const Formal*> undecided;
    for (std::size_t slot = 0; slot < node.outputs.size(); ++slot) {
        const Formal& formal = formalAt(schema->outputs, slot);
        const auto decides = [&](std::size_t input) {
            return call.has(input) && *formalAt(schema->inputs, input).type == *formal.type;
        };
        if (node.outputs[slot] && std::ranges::none_of(slots, decides))
            undecided.push_back(&formal);
    }
    for (const std::size_t slot : slots) {
        const Formal& formal = formalAt(schema->inputs, slot);
        const ElementType type = call.tensor(slot).type;
        const ElementType carrier = carrierAt(slot);
        if (carrier == ElementType::Undefined || !allows(formal, carrier) || !allows(formal, type)
            || std::ranges::any_of(undecided, [&](const Formal* output) { return allows(*output, type); }))
            continue;
        m_inputTypes[slot] = carrier;
        m_growth = std::max<std::uint64_t>(m_growth, bitsOf(carrier) / bitsOf(type));
        m_carriesIntegers |= !isFloat(type);
        for (std::size_t output = 0; output < node.outputs.size(); ++output) {
            if (*formalAt(schema->outputs, output).type == *formal.type)
                m_outputTypes[output] = type;
        }
    }
}

Result<Tensor> Carriers::input(std::size_t slot) const
{
    const Constant& given = m_call.inputs[slot];
    const ElementType carrier = m_inputTypes[slot];
    if (carrier == ElementType::Undefined)
        return given.tensor;
    if (travelsAsBits(given.tensor.type, carrier))
        return reinterpret(given.tensor, carrier);
    return given.wide ? *given.wide : convert(given.tensor, carrier, {}, m_call.task);
}

Result<Constant> Carriers::output(std::size_t slot, Tensor carried) const
{
    const ElementType type = m_outputTypes[slot];
    if (type == ElementType::Undefined)
        return carried;
    if (travelsAsBits(type, carried.type))
        return reinterpret(carried, type);
    if (type == ElementType::Float16)
        return roundToHalf(std::move(carried), m_call.task);
    return convert(carried, type, {.saturate = false}, m_call.task);
}

} // namespace onnxlens
