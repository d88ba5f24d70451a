#include "audit/byte_map.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace onnxlens {
namespace {

struct Claim {
    std::uint64_t offset = 0;
    std::uint64_t end = 0;
    TensorId tensor;
    RangeKind kind = RangeKind::Tensor;
};

struct ClaimedFile {
    FileMap map;
    bool isModel = false;
    std::vector<Claim> claims;
};

bool isPadding(const File& file, std::uint64_t offset, std::uint64_t end)
{
    const std::uint64_t alignmentOfNext = end & (~end + 1);
    if (end - offset >= alignmentOfNext)
        return false;
    if (end - offset < minimumAlignment)
        return true;
    std::vector<std::byte> sample(std::min<std::uint64_t>(end - offset, 4096));
    return file.read(offset, sample) && std::ranges::all_of(sample, [](std::byte each) { return each == std::byte{}; });
}

/// Cuts a file at every start and end of a claim, keeping the set of claims that cover the current cut.
class RangeSweep {
public:
    explicit RangeSweep(ClaimedFile& file) : m_file(file) {}

    Result<> run(const Task& task)
    {
        constexpr std::size_t fileEnd = std::numeric_limits<std::size_t>::max();
        std::vector<std::pair<std::uint64_t, std::size_t>> edges = {{m_file.map.size, fileEnd}};
        for (std::size_t index = 0; index < m_file.claims.size(); ++index) {
            edges.emplace_back(m_file.claims[index].offset, index);
            edges.emplace_back(m_file.claims[index].end, index);
        }
        std::ranges::sort(edges);
        std::uint64_t position = 0;
        for (const auto& [offset, claim] : edges) {
            TRY(task.proceed());
            if (offset > position)
                add(position, offset);
            position = offset;
            if (claim != fileEnd)
                toggle(claim);
        }
        return {};
    }

private:
    void toggle(std::size_t index)
    {
        const Claim& claim = m_file.claims[index];
        std::set<std::size_t>& active = claim.kind == RangeKind::Dropped ? m_dropped : m_live;
        const bool begins = active.insert(index).second;
        if (!begins)
            active.erase(index);
        if (claim.kind == RangeKind::Dropped)
            return;
        const auto extent = m_extents.try_emplace({claim.offset, claim.end, claim.kind}, 0).first;
        extent->second += begins ? 1 : -1;
        if (extent->second == 0)
            m_extents.erase(extent);
    }

    RangeKind kindOf(std::uint64_t offset, std::uint64_t end) const
    {
        if (offset >= m_file.map.size)
            return RangeKind::PastEnd;
        if (m_live.size() > 1)
            return m_extents.size() > 1 ? RangeKind::Overlap : RangeKind::Shared;
        if (!m_live.empty())
            return m_file.claims[*m_live.begin()].kind;
        if (!m_dropped.empty())
            return RangeKind::Dropped;
        if (m_file.isModel)
            return RangeKind::Structure;
        return isPadding(*m_file.map.file, offset, end) ? RangeKind::Padding : RangeKind::Unreferenced;
    }

    void add(std::uint64_t offset, std::uint64_t end)
    {
        ByteRange range{offset, end - offset, kindOf(offset, end), {}, m_live.size()};
        for (const std::size_t claim : m_live | std::views::take(ByteRange::mostTensorsListed))
            range.tensors.push_back(m_file.claims[claim].tensor);
        std::vector<ByteRange>& ranges = m_file.map.ranges;
        // The edge of a dropped tensor need not cut a live one.
        if (!ranges.empty() && !range.tensors.empty() && ranges.back().kind == RangeKind::Tensor
            && range.kind == RangeKind::Tensor && ranges.back().tensors == range.tensors)
            ranges.back().size += range.size;
        else
            ranges.push_back(std::move(range));
    }

    ClaimedFile& m_file;
    std::set<std::size_t> m_live;
    std::set<std::size_t> m_dropped;
    std::map<std::tuple<std::uint64_t, std::uint64_t, RangeKind>, std::int64_t> m_extents;
};

class ClaimCollector {
public:
    explicit ClaimCollector(const Snapshot& model) : m_model(model), m_tensors(model.tensors.size())
    {
        if (const FilePtr& file = model.source.file) {
            addFile(file->path().filename().string(), file);
            m_files.front().isModel = true;
        }
        for (const DataFile& data : model.source.dataFiles)
            m_byLocation.emplace(data.location, addFile(data.location, data.file));
        for (const TensorId tensor : model.tensors.ids())
            addTensor(tensor);
    }

    Result<ByteMap> map(const Task& task) &&
    {
        ByteMap map{{}, std::move(m_tensors)};
        for (ClaimedFile& file : m_files) {
            TRY(RangeSweep(file).run(task));
            map.files.push_back(std::move(file.map));
        }
        return map;
    }

private:
    static std::pair<std::uint64_t, std::uint64_t> identityOf(const File& file)
    {
        return {file.stamp().device, file.stamp().inode};
    }

    std::size_t addFile(const std::string& name, const Result<FilePtr>& file)
    {
        if (!file) {
            m_files.push_back({.map = {.name = name, .fault = file.error()}});
            return m_files.size() - 1;
        }
        const auto [known, isNew] = m_byIdentity.try_emplace(identityOf(**file), m_files.size());
        if (isNew)
            m_files.push_back({.map = {.name = name, .size = (*file)->size(), .file = *file}});
        return known->second;
    }

    std::optional<MappedTensor> placeOf(const StoredTensor& stored) const
    {
        const Placement& placement = stored.placement;
        if (placement.storage == Storage::External && placement.offset && m_byLocation.contains(placement.location)) {
            const std::uint64_t size = placement.length > 0 ? *placement.length : stored.tensor.bytes.size();
            return MappedTensor{m_byLocation.at(placement.location), *placement.offset, size};
        }
        if (placement.storage == Storage::Inline && placement.offset && m_model.source.file)
            return MappedTensor{0, *placement.offset, placement.length.value_or(0)};
        // A fold's view of a stored tensor.
        if (const auto range = stored.tensor.bytes.inFile(); range && m_byIdentity.contains(identityOf(*range->file)))
            return MappedTensor{m_byIdentity.at(identityOf(*range->file)), range->offset, range->size};
        return std::nullopt;
    }

    void addTensor(TensorId tensor)
    {
        const StoredTensor& stored = m_model.tensors[tensor];
        const std::optional<MappedTensor> place = placeOf(stored);
        if (!place)
            return;
        const bool isLive = m_model.siteOf(tensor) != nullptr;
        const auto claim = [&](std::uint64_t offset, std::uint64_t size, RangeKind kind) {
            const std::uint64_t end = offset + std::min(size, std::numeric_limits<std::uint64_t>::max() - offset);
            if (end > offset)
                m_files[place->file].claims.push_back({offset, end, tensor, isLive ? kind : RangeKind::Dropped});
        };
        claim(place->offset, place->size, RangeKind::Tensor);
        for (const PrepackedWeight& weight : stored.prepacked)
            for (const PrepackedWeight::Blob& blob : weight.blobs)
                claim(blob.offset, blob.bytes.size(), RangeKind::Prepacked);
        if (isLive)
            m_tensors[tensor] = place;
    }

    const Snapshot& m_model;
    std::vector<ClaimedFile> m_files;
    Table<TensorId, std::optional<MappedTensor>> m_tensors;
    std::unordered_map<std::string_view, std::size_t> m_byLocation;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::size_t> m_byIdentity;
};

void addPlannedFile(ByteMap& map, const PlannedFile& planned)
{
    FileMap file{planned.name, planned.size, {}, {}};
    for (const PlannedPiece& piece : planned.pieces) {
        if (piece.offset > file.extent())
            file.ranges.push_back({file.extent(), piece.offset - file.extent(), RangeKind::Padding, {}, 0});
        if (piece.bytes.size() == 0)
            continue;
        const RangeKind kind = piece.tensors.empty() ? RangeKind::Structure
            : piece.isPrepacked                      ? RangeKind::Prepacked
            : piece.tensors.size() > 1               ? RangeKind::Shared
                                                     : RangeKind::Tensor;
        file.ranges.push_back({piece.offset, piece.bytes.size(), kind,
            piece.tensors | std::views::take(ByteRange::mostTensorsListed) | std::ranges::to<std::vector>(),
            piece.tensors.size()});
        if (!piece.isPrepacked)
            for (const TensorId tensor : piece.tensors)
                map.tensors[tensor] = MappedTensor{map.files.size(), piece.offset, piece.bytes.size()};
    }
    map.files.push_back(std::move(file));
}

std::pair<std::string_view, Message> wordsFor(RangeKind kind)
{
    switch (kind) {
    case RangeKind::Structure:
        return {"structure", Message::tr("Graph and metadata")};
    case RangeKind::Tensor:
        return {"tensor", Message::tr("Tensors")};
    case RangeKind::Prepacked:
        return {"prepacked", Message::tr("Pre-packed")};
    case RangeKind::Shared:
        return {"shared", Message::tr("Shared")};
    case RangeKind::Overlap:
        return {"overlap", Message::tr("Overlapping")};
    case RangeKind::Padding:
        return {"padding", Message::tr("Padding")};
    case RangeKind::Unreferenced:
        return {"unreferenced", Message::tr("Unreferenced")};
    case RangeKind::Dropped:
        return {"dropped", Message::tr("Folded away")};
    case RangeKind::PastEnd:
        break;
    }
    return {"past-end", Message::tr("Past the end")};
}

} // namespace

std::string_view nameOf(RangeKind kind)
{
    return wordsFor(kind).first;
}

Message titleOf(RangeKind kind)
{
    return wordsFor(kind).second;
}

std::uint64_t FileMap::bytesOf(RangeKind kind) const
{
    std::uint64_t bytes = 0;
    for (const ByteRange& range : ranges)
        bytes += range.kind == kind ? range.size : 0;
    return bytes;
}

const ByteRange* FileMap::rangeAt(std::uint64_t offset) const
{
    const auto found = std::ranges::upper_bound(ranges, offset, {}, &ByteRange::end);
    return found != ranges.end() ? &*found : nullptr;
}

Result<ByteMap> mapBytes(const Snapshot& model, const Task& task)
{
    return ClaimCollector(model).map(task);
}

ByteMap mapBytes(const ExportPlan& plan)
{
    ByteMap map;
    map.tensors.resize(plan.model->tensors.size());
    addPlannedFile(map, plan.modelFile);
    for (const PlannedFile& file : plan.dataFiles)
        addPlannedFile(map, file);
    return map;
}

} // namespace onnxlens
