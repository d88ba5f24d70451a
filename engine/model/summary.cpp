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
    std::map<std::string, std::size_t> counts;
    for (const GraphId graph : model.liveGraphs()) {
        for (const NodeId id : model.graphs[graph].nodes) {
            const Node& node = model.nodes[id];
            ++counts[node.isStandard() ? node.opType : node.domain + "." + node.opType];
        }
    }
    for (const auto& [name, count] : counts)
        summary.operators.push_back({name, count});
    std::ranges::stable_sort(summary.operators, std::greater(), &OperatorCount::count);
    return summary;
}

std::string formatDeclaredType(const DeclaredType& type)
{
    const std::string inner = type.inner.empty() ? "?" : formatDeclaredType(type.inner.front());
    switch (type.kind) {
    case TypeKind::Unknown:
        return "?";
    case TypeKind::Opaque:
        return "opaque";
    case TypeKind::Sequence:
        return "sequence<" + inner + ">";
    case TypeKind::Optional:
        return "optional<" + inner + ">";
    case TypeKind::Map:
        return "map<" + nameOf(type.elementType) + ", " + inner + ">";
    case TypeKind::Tensor:
    case TypeKind::SparseTensor:
        break;
    }
    std::string text = (type.kind == TypeKind::SparseTensor ? "sparse " : "") + nameOf(type.elementType);
    if (!type.shape)
        return text;
    text += '[';
    for (const char* separator = ""; const DeclaredDim& dim : *type.shape) {
        text += std::exchange(separator, ", ");
        text += dim.size >= 0 ? std::to_string(*dim.size) : dim.name.empty() ? "?" : dim.name;
    }
    return text + ']';
}

} // namespace onnxlens
