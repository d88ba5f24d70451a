#include "shape/proof.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace onnxlens {
namespace {

class Prover {
public:
    Prover(const Snapshot& model, const Inference& inference) : m_model(model), m_inference(inference) {}

    bool proves(GraphId id)
    {
        const Graph& graph = m_model.graphs[id];
        const bool isMain = id == m_model.mainGraph;
        const auto holdsAsInput = [&](const Declaration& input) {
            return isMain ? agrees(input) : !input.type.shape || input.type.shape->empty();
        };
        const auto holds = [&](const Declaration& each) {
            const bool isResult = isMain && each.value && m_model.uses(each.value).empty();
            return !each.type.shape || isResult || (!restsOnDeclaration(each.value) && agrees(each));
        };
        return std::ranges::all_of(graph.inputs, holdsAsInput) && std::ranges::all_of(graph.outputs, holds)
            && std::ranges::all_of(graph.valueInfos, holds);
    }

private:
    bool restsOnDeclaration(ValueId value) const
    {
        const ValueFacts& facts = m_inference.facts(value);
        return facts.source == ShapeSource::Declared && !facts.constant && m_model.producer(value);
    }

    bool agrees(const Declaration& declaration)
    {
        const auto& declared = declaration.type.shape;
        const auto& inferred = m_inference.type(declaration.value).shape;
        if (!declared)
            return true;
        if (!inferred || inferred->size() != declared->size())
            return false;
        return std::ranges::all_of(std::views::zip(*declared, *inferred), [this](const auto& pair) {
            const auto& [stated, dim] = pair;
            if (stated.size >= 0)
                return dim == Dim(*stated.size);
            return stated.name.empty() || m_named.try_emplace(stated.name, dim).first->second == dim;
        });
    }

    const Snapshot& m_model;
    const Inference& m_inference;
    std::unordered_map<std::string_view, Dim> m_named;
};

} // namespace

bool provesDeclaredShapes(const Snapshot& model, const Inference& inference)
{
    Prover prover(model, inference);
    return std::ranges::all_of(model.liveGraphs(), [&](GraphId graph) { return prover.proves(graph); });
}

} // namespace onnxlens
