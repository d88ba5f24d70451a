#include "fold/passes.h"

#include <algorithm>

namespace onnxlens {

std::optional<std::vector<NodeId>> inlineBranch(Folding& folding, NodeId id)
{
    Editor& editor = folding.editor;
    if (!editor.node(id).is("If"))
        return std::nullopt;
    const Node choice = editor.node(id);
    const auto condition = folding.integers(choice.input(0));
    if (!condition || condition->size() != 1)
        return std::nullopt;
    const Attribute* taken = choice.attribute(condition->front() != 0 ? "then_branch" : "else_branch");
    if (taken == nullptr || taken->graphs.size() != 1 || folding.isVetoed(id, Pass::Branches))
        return std::nullopt;
    const Graph& branch = folding.model().graphs[taken->graphs.front()];
    if (!branch.inputs.empty() || branch.outputs.size() != choice.outputs.size()
        || !branch.sparseInitializers.empty()) {
        folding.skip(id, Pass::Branches, SkipCause::Unsupported,
            Message::tr("Its branch has inputs, sparse initializers or another number of outputs"));
        return std::nullopt;
    }

    Step step(folding, Pass::Branches, id);
    step.read(choice.input(0));
    editor.dissolve(taken->graphs.front());
    step.remove(id);
    for (const Initializer& initializer : branch.initializers)
        folding.sweep.setConstant(initializer.value, folding.model().tensors[initializer.tensor].tensor);
    std::vector<NodeId> inlined = branch.nodes;
    // `no-ops` drops these where the names allow.
    for (const auto& [inner, outer] : std::views::zip(branch.outputs, choice.outputs)) {
        if (outer)
            inlined.push_back(editor.addNode(
                {.opType = "Identity", .inputs = {inner.value}, .outputs = {outer}, .graph = choice.graph}));
    }
    for (const NodeId each : inlined)
        step.show(each);
    step.finish(Message::tr("Replaced If by its %1").arg(taken->name));
    return inlined;
}

} // namespace onnxlens
