#include "audit/storage_problems.h"

#include "base/text.h"
#include "model/payload.h"
#include "tensor/elements.h"

#include <algorithm>

namespace onnxlens {
namespace {

bool contradictsLength(const StoredTensor& stored)
{
    const auto expected = expectedBytes(stored.tensor);
    return stored.placement.storage == Storage::External && stored.placement.length > 0 && expected
        && expected != stored.placement.length;
}

void findPrepackedProblems(const Snapshot& model, const TensorSite& site, std::vector<Problem>& problems)
{
    const StoredTensor& stored = model.tensors[site.tensor];
    const auto report = [&](Severity severity, Message message, Message remedy) {
        problems.push_back(aboutTensor(model, site.tensor,
            {severity, ProblemKind::Prepacked, std::move(message).arg(site.name), std::move(remedy)}));
    };
    const auto entries = std::ranges::count_if(
        stored.placement.keys, [](const KeyValue& entry) { return entry.key.starts_with("prepacked"); });
    if (stored.placement.storage == Storage::External && entries > std::ssize(stored.prepacked))
        report(Severity::Error, Message::tr("The tensor %1 has a malformed entry for pre-packed weights"),
            Message::tr("An export drops it."));
    for (const PrepackedWeight& weight : stored.prepacked) {
        const auto hasBlob = [&](auto predicate) { return std::ranges::any_of(weight.blobs, predicate); };
        const auto isOff = [&](std::uint64_t alignment) {
            return hasBlob([&](const auto& blob) { return blob.bytes.size() > 0 && blob.offset % alignment != 0; });
        };
        if (hasBlob([](const auto& blob) { return blob.bytes.fault() != nullptr; })) {
            if (stored.tensor.bytes.fault() == nullptr)
                report(Severity::Error, Message::tr("The pre-packed weights of %1 lie past the end of its data file"),
                    Message::tr("An export drops them."));
        } else if (isOff(minimumAlignment)) {
            // MatMul is known to crash on less than 32.
            report(weight.kernel.starts_with("MatMul+") && isOff(32) ? Severity::Error : Severity::Advice,
                Message::tr("The pre-packed weights of %1 are not aligned, which can crash ONNX Runtime"),
                Message::tr("An export aligns them."));
        }
    }
}

/// Indices are flat positions or rows of coordinates, and ascend either way.
Result<bool> areIndicesValid(const Tensor& indices, const Shape& denseShape, const Task& task)
{
    const Shape bounds
        = indices.shape.size() == 2 ? denseShape : Shape{static_cast<std::int64_t>(*elementCount(denseShape))};
    if (bounds.empty())
        return true;
    std::int64_t previous = -1;
    std::vector<std::int64_t> chunk;
    for (std::uint64_t first = 0; first < indices.count(); first += chunk.size()) {
        TRY(task.proceed());
        chunk.resize(std::min<std::uint64_t>(indices.count() - first, bounds.size() * 4096));
        TRY(readElements(indices, first, chunk));
        for (const auto coordinates : chunk | std::views::chunk(bounds.size())) {
            std::int64_t position = 0;
            for (const auto& [coordinate, bound] : std::views::zip(coordinates, bounds)) {
                if (coordinate < 0 || coordinate >= bound)
                    return false;
                position = position * bound + coordinate;
            }
            if (position <= std::exchange(previous, position))
                return false;
        }
    }
    return true;
}

/// An empty message when nothing is wrong.
Result<Message> findSparseFault(const Snapshot& model, const SparseTensor& sparse, const Task& task)
{
    if (!sparse.values || model.tensors[sparse.values].tensor.shape.size() != 1)
        return Message::tr("The sparse tensor %1 has no list of values");
    const auto denseCount = elementCount(sparse.shape);
    if (sparse.shape.empty() || denseCount.value_or(0) == 0 || !std::in_range<std::int64_t>(*denseCount))
        return Message::tr("The sparse tensor %1 has an impossible shape");
    const std::int64_t count = model.tensors[sparse.values].tensor.shape.front();
    if (!sparse.indices)
        return count == 0 ? Message() : Message::tr("The sparse tensor %1 has no indices");
    const Tensor& indices = model.tensors[sparse.indices].tensor;
    if (indices.type != ElementType::Int64
        || (indices.shape != Shape{count} && indices.shape != Shape{count, std::ssize(sparse.shape)}))
        return Message::tr("The indices of the sparse tensor %1 are not one int64 position for each value");
    const Result<bool> areValid = areIndicesValid(indices, sparse.shape, task);
    TRY(task.proceed());
    // Unreadable indices are a problem of their own.
    return areValid.value_or(true)
        ? Message()
        : Message::tr("The indices of the sparse tensor %1 are out of range or out of order");
}

Result<> findSparseProblems(const Snapshot& model, std::vector<Problem>& problems, const Task& task)
{
    const auto check
        = [&](const SparseTensor& sparse, const std::string& name, NodeId node, ValueId value) -> Result<> {
        if (Message fault = TRY(findSparseFault(model, sparse, task)); !fault.empty())
            problems.push_back({Severity::Error, ProblemKind::TensorData, std::move(fault).arg(name), {}, node, value});
        return {};
    };
    for (const GraphId graph : model.liveGraphs()) {
        for (const SparseInitializer& each : model.graphs[graph].sparseInitializers)
            TRY(check(each.tensor, model.values[each.value].name, {}, each.value));
        for (const NodeId node : model.graphs[graph].nodes)
            for (const Attribute& attribute : model.nodes[node].attributes)
                for (const SparseTensor& sparse : attribute.sparseTensors)
                    TRY(check(sparse, model.label(model.nodes[node]), node, {}));
    }
    return {};
}

void findUnused(const Snapshot& model, std::vector<Problem>& problems)
{
    // A training graph's bindings name initializers that no node need use.
    if (!model.training.empty())
        return;
    std::vector<TensorId> unused;
    std::uint64_t bytes = 0;
    for (const TensorSite& site : model.tensorSites()) {
        if (site.role == TensorRole::Initializer && model.uses(site.value).empty() && !model.isOutput(site.value)) {
            unused.push_back(site.tensor);
            bytes += model.tensors[site.tensor].tensor.byteCount();
        }
    }
    if (!unused.empty())
        problems.push_back(aboutTensor(model, unused.front(),
            {Severity::Advice, ProblemKind::Unused,
                Message::tr(
                    "No node uses %n initializer(s) of %1 in all, starting with %2", nullptr, std::ssize(unused))
                    .arg(formatBytes(bytes), model.siteOf(unused.front())->name),
                Message::tr("Folding removes unused initializers.")}));
}

} // namespace

bool isCutOff(const Snapshot& model, const ByteMap& map, TensorId tensor)
{
    const std::optional<MappedTensor>& place = map.tensors[tensor];
    if (!place || contradictsLength(model.tensors[tensor]))
        return false;
    const FileMap& file = map.files[place->file];
    return file.fault || (place->size > 0 && (place->offset > file.size || place->size > file.size - place->offset));
}

Result<> findTensorProblems(const Snapshot& model, const ByteMap& map, std::vector<Problem>& problems, const Task& task)
{
    for (const TensorSite& site : model.tensorSites()) {
        const StoredTensor& stored = model.tensors[site.tensor];
        const Tensor& tensor = stored.tensor;
        const auto report = [&](Severity severity, Message message) {
            problems.push_back(
                aboutTensor(model, site.tensor, {severity, ProblemKind::TensorData, std::move(message)}));
        };
        if (contradictsLength(stored))
            report(Severity::Error,
                Message::tr("The tensor %1 states a length of %2 in %3, but %4 of shape %5 takes %6 bytes")
                    .arg(site.name, *stored.placement.length, stored.placement.location, nameOf(tensor.type),
                        formatShape(tensor.shape), *expectedBytes(tensor)));
        else if (tensor.bytes.fault() != nullptr && !isCutOff(model, map, site.tensor))
            report(Severity::Error,
                stored.name.empty() ? Message::tr("%1: %2").arg(site.name, tensor.bytes.fault()->message)
                                    : tensor.bytes.fault()->message);
        else if (kindOf(tensor.type) == ElementKind::Unknown)
            report(Severity::Advice,
                Message::tr("The tensor %1 has the element type %2, which OnnxLens does not know")
                    .arg(site.name, std::to_underlying(tensor.type)));
        findPrepackedProblems(model, site, problems);
    }
    findUnused(model, problems);
    return findSparseProblems(model, problems, task);
}

} // namespace onnxlens
