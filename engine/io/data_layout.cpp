#include "io/data_layout.h"

#include "base/text.h"
#include "io/data_names.h"

#include <algorithm>
#include <format>
#include <map>
#include <set>
#include <tuple>

namespace onnxlens {
namespace {

using RangeKey = std::tuple<std::uint64_t, std::uint64_t, std::uint64_t, std::uint64_t>;

std::optional<RangeKey> keyOf(const Bytes& bytes)
{
    return bytes.inFile().transform([](const FileRange& range) {
        return RangeKey(range.file->stamp().device, range.file->stamp().inode, range.offset, range.size);
    });
}

/// What must go into one file: a range, the tensors that share it, and their pre-packed blobs.
using Group = std::vector<const TensorSite*>;

std::vector<Group> groupBySharedRange(const Snapshot& model, std::span<const TensorSite* const> sites)
{
    std::vector<Group> groups;
    std::map<RangeKey, std::size_t> groupOfRange;
    for (const TensorSite* site : sites) {
        const auto key = keyOf(model.tensors[site->tensor].tensor.bytes);
        const std::size_t index = key ? groupOfRange.try_emplace(*key, groups.size()).first->second : groups.size();
        if (index == groups.size())
            groups.emplace_back();
        groups[index].push_back(site);
    }
    return groups;
}

/// One group as it would lie at the end of one file.
struct Placed {
    std::vector<PlannedPiece> pieces;
    std::vector<PlannedPlace> places;
    std::uint64_t end = 0;
};

class Layout {
public:
    Layout(ExportPlan& plan, const ExportOptions& options) : m_plan(plan), m_model(*plan.model), m_options(options) {}

    void inFilePerTensor(const std::vector<Group>& groups)
    {
        TensorFileNamer namer(m_options.dataFile.value_or(locationStem(m_plan.destination)));
        for (const Group& group : groups) {
            const std::size_t file = addFile();
            m_plan.dataFiles[file].name = namer.nameFor(group.front()->name);
            append(group, file);
        }
    }

    void inShards(const std::vector<Group>& groups, std::uint64_t cap)
    {
        for (const Group& group : groups) {
            const bool fits = !m_plan.dataFiles.empty() && endWith(group, m_plan.dataFiles.size() - 1) <= cap;
            const std::size_t file = fits ? m_plan.dataFiles.size() - 1 : addFile();
            append(group, file);
            if (const std::uint64_t size = m_plan.dataFiles[file].size; size > cap)
                m_plan.notes.push_back(
                    Message::tr("The tensor %1 takes %2 and cannot be split, so its shard is larger than %3")
                        .arg(group.front()->name, formatBytes(size), formatBytes(cap)));
        }
        nameShards();
    }

    /// Tensors stay with those that they were with, so that new padding does not change the number of shards, which
    /// a loader's configuration states. Tensors from elsewhere fill the room that is left.
    void inShardsOfSource(const std::vector<Group>& groups)
    {
        const auto inShardOrder = [](const std::string& a, const std::string& b) {
            return std::pair(a.size(), std::string_view(a)) < std::pair(b.size(), std::string_view(b));
        };
        std::map<std::string, std::vector<const Group*>, decltype(inShardOrder)> shards;
        std::vector<const Group*> newcomers;
        for (const Group& group : groups) {
            const Placement& from = m_model.tensors[group.front()->tensor].placement;
            (from.storage == Storage::External ? shards[from.location] : newcomers).push_back(&group);
        }
        for (const auto& [location, members] : shards) {
            const std::size_t file = addFile();
            for (const Group* group : members)
                append(*group, file);
        }

        std::uint64_t cap = 0;
        for (const DataFile& data : m_model.source.dataFiles)
            cap = std::max(cap, data.file ? (*data.file)->size() : 0);
        std::set<std::pair<std::uint64_t, std::size_t>> bySize;
        for (std::size_t file = 0; file < m_plan.dataFiles.size(); ++file)
            bySize.emplace(m_plan.dataFiles[file].size, file);
        for (const Group* group : newcomers) {
            const bool fits = !bySize.empty() && endWith(*group, bySize.begin()->second) <= cap;
            const std::size_t file = fits ? bySize.extract(bySize.begin()).value().second : addFile();
            append(*group, file);
            bySize.emplace(m_plan.dataFiles[file].size, file);
        }
        nameShards();
    }

private:
    std::size_t addFile()
    {
        m_plan.dataFiles.emplace_back();
        return m_plan.dataFiles.size() - 1;
    }

    void nameShards()
    {
        const std::string first = m_options.dataFile.value_or(defaultDataFileName(m_model.source, m_plan.destination));
        for (std::size_t file = 0; file < m_plan.dataFiles.size(); ++file)
            m_plan.dataFiles[file].name = shardName(first, file);
    }

    std::uint64_t alignmentFor(const Bytes& bytes) const
    {
        if (bytes.size() <= m_options.alignThreshold.value_or(ExportOptions::defaultAlignThreshold))
            return minimumAlignment;
        return std::max(minimumAlignment, m_options.alignment.value_or(ExportOptions::defaultAlignment));
    }

    Placed place(const Group& group, std::size_t file) const
    {
        Placed placed{.end = m_plan.dataFiles[file].size};
        const auto addPiece = [&](const Bytes& bytes, std::uint64_t alignment, bool isPrepacked) {
            const std::uint64_t offset = (placed.end + alignment - 1) / alignment * alignment;
            placed.pieces.push_back({offset, bytes, {}, isPrepacked});
            placed.end = offset + bytes.size();
        };
        const Bytes& bytes = m_model.tensors[group.front()->tensor].tensor.bytes;
        addPiece(bytes, alignmentFor(bytes), false);

        std::map<RangeKey, std::size_t> pieceOfBlob;
        for (const TensorSite* site : group) {
            placed.pieces.front().tensors.push_back(site->tensor);
            PlannedPlace target{file, placed.pieces.front().offset, {}};
            for (const PrepackedWeight& weight : m_model.tensors[site->tensor].prepacked) {
                if (!isReadable(weight))
                    continue;
                std::string entry = weight.kernel;
                for (const PrepackedWeight::Blob& blob : weight.blobs) {
                    const auto key = keyOf(blob.bytes);
                    const std::size_t next = placed.pieces.size();
                    const std::size_t index = key ? pieceOfBlob.try_emplace(*key, next).first->second : next;
                    if (index == next)
                        addPiece(blob.bytes, minimumAlignment, true);
                    placed.pieces[index].tensors.push_back(site->tensor);
                    entry += std::format("|{};{};{}", placed.pieces[index].offset, blob.bytes.size(), blob.checksum);
                }
                target.prepacked.push_back({weight.key, std::move(entry)});
            }
            placed.places.push_back(std::move(target));
        }
        return placed;
    }

    static bool isReadable(const PrepackedWeight& weight)
    {
        return std::ranges::none_of(weight.blobs, [](const auto& blob) { return blob.bytes.fault() != nullptr; });
    }

    std::uint64_t endWith(const Group& group, std::size_t file) const { return place(group, file).end; }

    void append(const Group& group, std::size_t file)
    {
        Placed placed = place(group, file);
        for (std::size_t member = 0; member < group.size(); ++member)
            m_plan.places[group[member]->tensor] = std::move(placed.places[member]);
        std::ranges::move(placed.pieces, std::back_inserter(m_plan.dataFiles[file].pieces));
        m_plan.dataFiles[file].size = placed.end;
    }

    ExportPlan& m_plan;
    const Snapshot& m_model;
    const ExportOptions& m_options;
};

} // namespace

bool isSharded(const Snapshot& model)
{
    if (model.source.dataFiles.size() < 2)
        return false;
    std::map<std::string_view, std::set<std::uint64_t>> offsets;
    // The tensors that a fold dropped count too.
    for (const TensorId tensor : model.tensors.ids())
        if (const Placement& from = model.tensors[tensor].placement; from.storage == Storage::External)
            offsets[from.location].insert(from.offset.value_or(0));
    return std::ranges::any_of(offsets, [&](const auto& file) {
        return file.second.size() > 1 || (file.first.ends_with("data") && offsets.contains(shardName(file.first, 1)));
    });
}

void layOutData(ExportPlan& plan, std::span<const TensorSite* const> external, const ExportOptions& options)
{
    const std::vector<Group> groups = groupBySharedRange(*plan.model, external);
    Layout layout(plan, options);
    if (options.perTensor)
        layout.inFilePerTensor(groups);
    else if (!options.maxShardSize && !options.dataFile && isSharded(*plan.model))
        layout.inShardsOfSource(groups);
    else
        layout.inShards(groups, options.maxShardSize.value_or(std::numeric_limits<std::uint64_t>::max()));
}

} // namespace onnxlens
