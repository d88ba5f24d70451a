#include "shape/declarations.h"

#include "shape/limits.h"

#include <algorithm>
#include <ranges>

namespace onnxlens {
namespace {

/// Returns whether it added anything.
bool fillIn(InferredType& type, const InferredType& stated)
{
    bool hasAdded = false;
    const auto fill = [&](auto& part, const auto& statedPart, bool isOpen, bool isStated) {
        if (isOpen && isStated) {
            part = statedPart;
            hasAdded = true;
        }
    };
    fill(type, stated, type.kind == TypeKind::Unknown, stated.kind != TypeKind::Unknown);
    fill(type.elementType, stated.elementType, type.elementType == ElementType::Undefined,
        stated.elementType != ElementType::Undefined);
    fill(type.inner, stated.inner, type.inner.empty(), !stated.inner.empty());
    fill(type.shape, stated.shape, !type.shape, stated.shape.has_value());
    if (type.shape && stated.shape) {
        for (auto&& [dim, statedDim] : std::views::zip(*type.shape, *stated.shape))
            fill(dim, statedDim, !dim.isKnown(), statedDim.isKnown());
    }
    if (!type.inner.empty() && !stated.inner.empty())
        hasAdded |= fillIn(type.inner[0], stated.inner[0]);
    return hasAdded;
}

bool isComplete(const InferredType& type)
{
    return type.elementType != ElementType::Undefined && type.shape && std::ranges::all_of(*type.shape, &Dim::isKnown);
}

} // namespace

InferredType fromDeclared(const DeclaredType& declared, const SymbolOfName& symbolOf)
{
    InferredType type{declared.kind, declared.elementType, {}, {}};
    if (declared.shape && declared.shape->size() <= limits::rank) {
        type.shape.emplace();
        for (const DeclaredDim& dim : *declared.shape)
            type.shape->push_back(dim.size >= 0           ? Dim(*dim.size)
                    : dim.name.empty() || dim.name == "?" ? Dim()
                                                          : symbolOf(dim.name));
    }
    if (!declared.inner.empty())
        type.inner.push_back(fromDeclared(declared.inner[0], [](const std::string&) { return Dim(); }));
    return type;
}

Declarations::Declarations(const Model& model) : m_types(model.values.size())
{
    for (const GraphId id : reachableGraphs(model)) {
        const Graph& graph = model.graphs[id];
        for (const auto* list : {&graph.valueInfos, &graph.outputs, &graph.inputs}) {
            for (const Declaration& each : *list) {
                if (each.value && each.type.kind != TypeKind::Unknown && model.values[each.value].graph == id)
                    m_types[each.value][list == &graph.valueInfos ? 1 : 0] = &each.type;
            }
        }
    }
}

Dim Declarations::symbol(const std::string& name)
{
    const auto [entry, isNew] = m_symbols.try_emplace(name);
    if (isNew)
        entry->second = Dim::newSize(name);
    return entry->second;
}

const DeclaredType* Declarations::complete(ValueId value, ValueFacts& facts)
{
    // Other tools number the sizes that they could not infer. Such a name says nothing, unless an input has it.
    const auto symbolOf = [this](const std::string& name) {
        return name.starts_with("unk__") && !m_symbols.contains(name) ? Dim() : symbol(name);
    };
    const DeclaredType* contradicting = nullptr;
    if (!m_types.contains(value))
        return nullptr;
    for (const DeclaredType* declared : m_types[value]) {
        if (!declared)
            continue;
        if (contradicts(*declared, facts.type))
            contradicting = declared;
        else if (!isComplete(facts.type) && fillIn(facts.type, fromDeclared(*declared, symbolOf)))
            facts.source = ShapeSource::Declared;
    }
    return contradicting;
}

} // namespace onnxlens
