#include "model/summary.h"

#include <algorithm>
#include <map>

namespace onnxlens {

ModelSummary summarize(const Snapshot& model)
{
    ModelSummary summary;
    for (const TensorSite& site : model.tensorSites()) {
        const StoredTensor& stored = model.tensors[site.tensor];
        if (site.value && site.role != TensorRole::SparseIndices)
            summary.parameterCount += stored.tensor.count();
        (stored.placement.storage == Storage::External ? summary.externalBytes : summary.inlineBytes)
            += stored.tensor.byteCount();
    }
    std::vector<const Node*> nodes;
    for (const GraphId graph : model.liveGraphs()) {
        for (const NodeId node : model.graphs[graph].nodes)
            nodes.push_back(&model.nodes[node]);
    }
    summary.operators = countOperators(nodes);
    return summary;
}

std::vector<OperatorCount> countOperators(const std::vector<const Node*>& nodes)
{
    std::map<std::string, std::size_t> counts;
    for (const Node* node : nodes)
        ++counts[node->isStandard() ? node->opType : node->domain + "." + node->opType];
    std::vector<OperatorCount> operators;
    operators.reserve(counts.size());
    for (const auto& [name, count] : counts)
        operators.push_back({name, count});
    std::ranges::stable_sort(operators, std::greater(), &OperatorCount::count);
    return operators;
}

} // namespace onnxlens
