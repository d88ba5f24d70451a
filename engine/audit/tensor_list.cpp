#include "audit/tensor_list.h"

#include "base/text.h"

#include <bit>
#include <format>

namespace onnxlens {
namespace {

std::string csvCell(std::string_view text)
{
    // Always quoted, since some spreadsheets also split at semicolons.
    std::string cell = "\"";
    for (const char letter : withoutFormula(printable(text)))
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::string csvNumber(std::optional<std::uint64_t> number)
{
    return number ? std::to_string(*number) : std::string();
}

std::pair<std::string_view, Message> wordsFor(TensorRole role)
{
    switch (role) {
    case TensorRole::Initializer:
        return {"initializer", Message::tr("Initializer")};
    case TensorRole::ConstantValue:
        return {"constant", Message::tr("Constant")};
    case TensorRole::Attribute:
        return {"attribute", Message::tr("Attribute")};
    case TensorRole::SparseValues:
        return {"sparse-values", Message::tr("Sparse values")};
    case TensorRole::SparseIndices:
        break;
    }
    return {"sparse-indices", Message::tr("Sparse indices")};
}

} // namespace

std::optional<std::uint64_t> TensorRow::alignment() const
{
    return offset().transform(
        [](std::uint64_t at) { return std::uint64_t{1} << std::countr_zero(at | largestUsefulAlignment); });
}

std::vector<TensorRow> listTensors(const Snapshot& model)
{
    const std::string modelFile = model.source.file ? model.source.file->path().filename().string() : std::string();
    std::vector<TensorRow> rows;
    rows.reserve(model.tensorSites().size());
    for (const TensorSite& site : model.tensorSites()) {
        const StoredTensor& stored = model.tensors[site.tensor];
        TensorRow row{&site, &stored, stored.tensor.byteCount(),
            stored.placement.storage == Storage::Inline ? modelFile : stored.placement.location, {}};
        if (site.value) {
            for (const Use& use : model.uses(site.value))
                if (row.consumers.empty() || row.consumers.back() != use.node)
                    row.consumers.push_back(use.node);
        } else if (site.node) {
            row.consumers = {site.node};
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

std::string_view nameOf(Storage storage)
{
    return storage == Storage::Inline ? "inline" : storage == Storage::External ? "external" : "computed";
}

Message titleOf(Storage storage)
{
    return storage == Storage::Inline  ? Message::tr("Inline")
        : storage == Storage::External ? Message::tr("External")
                                       : Message::tr("Computed");
}

std::string_view nameOf(TensorRole role)
{
    return wordsFor(role).first;
}

Message titleOf(TensorRole role)
{
    return wordsFor(role).second;
}

std::string scopeName(const Model& model, GraphId id)
{
    const Graph& graph = model.graphs[id];
    if (graph.role == GraphRole::Main)
        return {};
    return graph.owner ? model.label(model.nodes[graph.owner]) + " > " + graph.name : graph.name;
}

std::string withoutFormula(std::string text)
{
    const std::size_t first = text.find_first_not_of(" \"");
    if (first != std::string::npos && std::string_view("=+-@").contains(text[first]))
        text.insert(0, "'");
    return text;
}

std::string toCsv(const Snapshot& model, std::span<const TensorRow> rows)
{
    std::string csv = "name,dtype,shape,bytes,storage,file,offset,alignment,role,scope,consumers\r\n";
    for (const TensorRow& row : rows) {
        std::string consumers;
        for (const NodeId node : row.consumers)
            consumers += (consumers.empty() ? "" : " | ") + model.label(model.nodes[node]);
        csv += std::format("{},{},\"{}\",{},{},{},{},{},{},{},{}\r\n", csvCell(row.site->name),
            nameOf(row.stored->tensor.type), row.stored->tensor.shape, row.bytes, nameOf(row.stored->placement.storage),
            csvCell(row.file), csvNumber(row.offset()), csvNumber(row.alignment()), nameOf(row.site->role),
            csvCell(scopeName(model, row.site->graph)), csvCell(consumers));
    }
    return csv;
}

} // namespace onnxlens
