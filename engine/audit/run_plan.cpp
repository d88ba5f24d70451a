#include "audit/run_plan.h"

#include "kernels/allowance.h"
#include "kernels/randomness.h"
#include "kernels/scratch.h"
#include "shape/proof.h"
#include "tensor/parallel.h"

#include <algorithm>

namespace onnxlens {
namespace {

/// Counts the nodes of subgraphs too, and those of a function once for each call, as ONNX Runtime loads them.
bool loadsSlowly(const Snapshot& model)
{
    constexpr std::size_t manyNodes = 1000;
    std::size_t count = 0;
    std::vector<GraphId> pending{model.mainGraph};
    while (!pending.empty()) {
        const Graph& graph = model.graphs[pending.back()];
        pending.pop_back();
        count += graph.nodes.size();
        if (count > manyNodes)
            return true;
        for (const NodeId id : graph.nodes) {
            pending.append_range(model.nodes[id].subgraphs());
            if (const Function* function = model.calledFunction(model.nodes[id]))
                pending.push_back(function->body);
        }
    }
    return false;
}

/// ONNX Runtime's time to load grows with the square of each of these counts, and far sooner with the last three.
bool loadsTooSlowly(const Snapshot& model, std::size_t mostNodes)
{
    const Graph& graph = model.main();
    const auto isComputed = [&](ValueId value) {
        return value && model.producer(value) && !model.nodes[model.producer(value)].is("Constant");
    };
    std::size_t calls = 0;
    std::size_t roots = 0;
    for (const NodeId id : graph.nodes) {
        const Node& node = model.nodes[id];
        calls += model.calledFunction(node) != nullptr ? 1 : 0;
        roots += !node.inputs.empty() && node.subgraphs().empty() && std::ranges::none_of(node.inputs, isComputed) ? 1
                                                                                                                   : 0;
    }
    return graph.nodes.size() > mostNodes || std::max({graph.inputs.size(), calls, roots}) > mostNodes / 5;
}

/// ONNX Runtime carries a chain of these in float32, which each stage would round.
bool usesHalves(const Snapshot& model)
{
    const auto holdsHalves
        = [&](const TensorSite& site) { return model.tensors[site.tensor].tensor.type == ElementType::Float16; };
    const auto castsToHalves
        = [&](NodeId id) { return model.nodes[id].intAttribute("to", 0) == std::to_underlying(ElementType::Float16); };
    const auto isHalf = [](const Declaration& input) { return input.type.elementType == ElementType::Float16; };
    return std::ranges::any_of(model.tensorSites(), holdsHalves)
        || std::ranges::any_of(model.main().nodes, castsToHalves) || std::ranges::any_of(model.main().inputs, isHalf);
}

bool drawsRandomNumbers(const Snapshot& model)
{
    return std::ranges::any_of(model.liveGraphs(), [&](GraphId graph) {
        return std::ranges::any_of(
            model.graphs[graph].nodes, [&](NodeId id) { return isRandomOperator(model, model.nodes[id]); });
    });
}

Result<SnapshotPtr> withTensorsInFiles(const Snapshot& model, const Task& task)
{
    constexpr std::uint64_t large = 256 << 10;
    std::vector<TensorId> computed;
    for (const TensorSite& site : model.tensorSites()) {
        if (const Bytes& bytes = model.tensors[site.tensor].tensor.bytes; bytes.size() > large && !bytes.inFile())
            computed.push_back(site.tensor);
    }
    if (computed.empty())
        return nullptr;
    Model placed = static_cast<const Model&>(model);
    const auto place = [&](std::size_t index) -> Result<> {
        Bytes& bytes = placed.tensors[computed[index]].tensor.bytes;
        bytes = Bytes::fromFile(TRY(placeInFile(bytes, task.silent())));
        return {};
    };
    TRY(forEachPart(computed.size(), place, Message::tr("Computing folded values"), task));
    return makeSnapshot(std::move(placed));
}

} // namespace

bool runSideBySide(const Snapshot& first, const Snapshot& second)
{
    constexpr std::uint64_t mostBytes = std::uint64_t{2} << 30;
    return (loadsSlowly(first) || loadsSlowly(second)) && bytesGivenWith(first) + bytesGivenWith(second) <= mostBytes;
}

Result<RunPlan> planRun(const Snapshot& model, std::size_t mostNodesAtOnce, bool hasOwnWorker, const Task& task)
{
    if (loadsTooSlowly(model, mostNodesAtOnce) && !usesHalves(model))
        return RunPlan{.isStaged = true};
    // A false declaration shows only where buffers are shared, and the model's users would meet it there.
    const bool sharesBuffers
        = !loadsSlowly(model) || !provesDeclaredShapes(model, TRY(inferShapes(model, {}, task.silent())));
    // A model that stays loaded would go on in its sequence of random numbers.
    const bool staysLoaded = hasOwnWorker && !drawsRandomNumbers(model);
    return RunPlan{.style = {.usesAllCores = true, .sharesBuffers = sharesBuffers, .staysLoaded = staysLoaded},
        .placed = TRY(withTensorsInFiles(model, task))};
}

} // namespace onnxlens
