#include "kernels/model_run.h"

#include "kernels/constant_values.h"
#include "kernels/runtime_model.h"
#include "model/node_order.h"

#include <ranges>

namespace onnxlens {
namespace {

/// ONNX Runtime makes each of these just before its user; otherwise it would hold all transposed weights at once.
std::unordered_set<ValueId> constantsToComeFirst(const Snapshot& model)
{
    const Table<ValueId, bool> isConstant = findConstantValues(model);
    std::unordered_set<ValueId> constants;
    for (const GraphId id : model.liveGraphs()) {
        const std::vector<NodeId>& nodes = model.graphs[id].nodes;
        // It refuses a subgraph that is out of order, and moving nodes could hide that.
        if (id != model.mainGraph && topologicalOrder(model, id).sorted != nodes)
            continue;
        for (const NodeId node : nodes)
            constants.insert_range(model.nodes[node].outputs
                | std::views::filter([&](ValueId value) { return value && isConstant[value]; }));
    }
    return constants;
}

} // namespace

ModelRunner::ModelRunner() : m_worker(std::make_unique<Worker>()) {}

ModelRunner::~ModelRunner() = default;

KernelResult<std::vector<Constant>> ModelRunner::run(const Snapshot& model, const NamedInputs& inputs,
    std::span<const std::string> names, const Task& task, RunStyle style)
{
    RuntimeModel runnable(model, task);
    runnable.copyWhole(constantsToComeFirst(model));
    for (const Declaration& input : model.main().inputs) {
        if (const auto given = inputs.find(model.values[input.value].name); given != inputs.end())
            runnable.feed(given->first, given->second);
    }
    for (const std::string& name : names)
        runnable.addOutput(name);
    return runnable.run(*m_worker, style);
}

} // namespace onnxlens
