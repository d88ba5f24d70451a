#include "fold/tidying.h"

#include "base/hash_tables.h"

#include <algorithm>

namespace onnxlens {
namespace {

/// Writes the inferred sizes that are numbers over the declared ones. Names are ours alone, so they are left out.
void takeFixedSizes(DeclaredType& declared, const InferredType& inferred)
{
    const auto keptShape = declared.kind == inferred.kind ? declared.shape : std::nullopt;
    declared.kind = inferred.kind;
    if (inferred.elementType != ElementType::Undefined)
        declared.elementType = inferred.elementType;
    declared.shape = keptShape;
    if (inferred.shape) {
        if (!keptShape || keptShape->size() != inferred.shape->size())
            declared.shape.emplace(inferred.shape->size());
        for (auto&& [dim, size] : std::views::zip(*declared.shape, *inferred.shape)) {
            if (size.constant())
                dim = {size.constant(), {}};
            else if (dim.size && size.differsFrom(*dim.size))
                dim = {};
        }
    }
    declared.inner.resize(inferred.inner.size());
    for (auto&& [inner, known] : std::views::zip(declared.inner, inferred.inner))
        takeFixedSizes(inner, known);
}

void correct(Folding& folding, Declaration& declaration)
{
    const InferredType& inferred = folding.sweep.facts(declaration.value).type;
    if (!contradicts(declaration.type, inferred))
        return;
    const std::string before = formatType(declaration.type);
    takeFixedSizes(declaration.type, inferred);
    folding.journal.corrections.push_back({declaration.value,
        Message::tr("%1 was declared as %2, but is %3")
            .arg(folding.model().values[declaration.value].name, before, formatType(inferred))});
}

std::vector<ValueId> valuesDefinedIn(const Model& model, GraphId id)
{
    const Graph& graph = model.graphs[id];
    std::vector<ValueId> values;
    values.append_range(graph.inputs | std::views::transform(&Declaration::value));
    values.append_range(graph.initializers | std::views::transform(&Initializer::value));
    values.append_range(graph.sparseInitializers | std::views::transform(&SparseInitializer::value));
    for (const NodeId node : graph.nodes)
        values.append_range(model.nodes[node].outputs);
    std::erase(values, ValueId());
    return values;
}

} // namespace

void tidyDeclarations(Folding& folding)
{
    const Editor& editor = folding.editor;
    Model& model = folding.editor.unlinked();
    for (const GraphId id : reachableGraphs(model)) {
        Graph& graph = model.graphs[id];
        std::erase_if(graph.valueInfos, [&](const Declaration& each) { return !editor.isDefined(each.value); });
        for (auto* declarations : {&graph.valueInfos, &graph.outputs}) {
            for (Declaration& declaration : *declarations)
                correct(folding, declaration);
        }
        std::erase_if(
            graph.valueInfos, [&](const Declaration& each) { return editor.constant(each.value) != nullptr; });
    }
    if (folding.options.pins.empty())
        return;
    for (Declaration& output : model.graphs[model.mainGraph].outputs) {
        if (const InferredType& inferred = folding.sweep.facts(output.value).type; inferred.kind == output.type.kind)
            takeFixedSizes(output.type, inferred);
    }
}

void renameShadowingValues(Editor& editor)
{
    Model& model = editor.unlinked();
    const std::vector<GraphId> graphs = reachableGraphs(model);
    if (graphs.size() == 1)
        return;
    HashMap<GraphId, HashSet<std::string>> namesIn;
    for (const GraphId graph : graphs) {
        for (const ValueId value : valuesDefinedIn(model, graph)) {
            std::string& name = model.values[value].name;
            for (GraphId outer = model.graphs[graph].parent; outer; outer = model.graphs[outer].parent) {
                if (namesIn[outer].contains(name))
                    name = editor.unusedName(name);
            }
            namesIn[graph].insert(name);
        }
    }
}

} // namespace onnxlens
