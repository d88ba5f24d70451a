#include "fold/passes.h"

#include "base/hash_tables.h"

#include <algorithm>

namespace onnxlens {
namespace {

void removeDeadNodes(Folding& folding, GraphId graph)
{
    const Editor& editor = folding.editor;
    const auto isUnused = [&](ValueId output) { return !output || editor.useCount(output) == 0; };
    for (const NodeId id : std::views::reverse(folding.model().graphs[graph].nodes)) {
        const Node& node = editor.node(id);
        // A node with no outputs at all is there for its effects.
        if (!editor.isLive(id) || node.outputs.empty() || !std::ranges::all_of(node.outputs, isUnused)
            || editor.constant(node.output(0)) != nullptr || folding.isVetoed(id, Pass::Dead))
            continue;
        Step step(folding, Pass::Dead, id);
        step.remove(id);
        step.finish(Message::tr("Removed %1, which no output needs").arg(node.opType));
    }
}

void removeDeadConstants(Folding& folding, GraphId id)
{
    const Editor& editor = folding.editor;
    const Graph& graph = folding.model().graphs[id];
    Step step(folding, Pass::Dead, id);
    std::int64_t count = 0;
    const auto drop = [&](ValueId value) {
        if (editor.constant(value) == nullptr || editor.useCount(value) > 0)
            return;
        step.read(value);
        step.release(value);
        ++count;
    };
    std::ranges::for_each(graph.initializers, drop, &Initializer::value);
    for (const NodeId node : graph.nodes) {
        if (editor.isLive(node) && editor.node(node).is("Constant") && !folding.isKept(node))
            drop(editor.node(node).output(0));
    }
    count += std::ssize(graph.sparseInitializers);
    std::erase_if(folding.editor.unlinked().graphs[id].sparseInitializers, [&](const SparseInitializer& sparse) {
        return editor.useCount(sparse.value) == 0
            && !std::ranges::contains(graph.inputs, sparse.value, &Declaration::value);
    });
    count -= std::ssize(graph.sparseInitializers);
    if (count > 0)
        step.finish(Message::tr("Removed %n tensor(s) that no output needs", nullptr, count));
}

void removeUncalledFunctions(Folding& folding)
{
    Model& model = folding.editor.unlinked();
    if (model.functions.empty())
        return;
    HashSet<GraphId> called;
    for (const Function* function : functionsCalledBy(model, model.main().nodes))
        called.insert(function->body);
    for (const Function& function : model.functions) {
        if (called.contains(function.body))
            continue;
        Step step(folding, Pass::Dead, function.body);
        for (const NodeId id : std::views::reverse(model.graphs[function.body].nodes))
            step.remove(id);
        step.finish(Message::tr("Removed the function %1, which nothing calls").arg(function.name));
    }
    std::erase_if(model.functions, [&](const Function& function) { return !called.contains(function.body); });
}

} // namespace

void removeDead(Folding& folding)
{
    // Inner graphs first, since what they drop may be all that used an outer value.
    const std::vector<GraphId> graphs = reachableGraphs(folding.model());
    for (const GraphId graph : std::views::reverse(graphs)) {
        removeDeadNodes(folding, graph);
        removeDeadConstants(folding, graph);
    }
    for (const GraphId graph : graphs)
        folding.editor.commit(graph, folding.model().graphs[graph].nodes);
    removeUncalledFunctions(folding);
}

} // namespace onnxlens
