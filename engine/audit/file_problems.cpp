#include "audit/storage_problems.h"

#include "base/on_demand.h"
#include "base/text.h"
#include "base/typed_text.h"

#include <algorithm>
#include <format>
#include <map>
#include <set>

namespace onnxlens {
namespace {

constexpr std::uint64_t pageSize = ExportOptions::defaultAlignment;

/// `lost` are the tensors that lack bytes because the file is missing, refused or short.
void findLostBytes(
    const Snapshot& model, const FileMap& file, const std::vector<TensorId>& lost, std::vector<Problem>& problems)
{
    if (lost.empty())
        return;
    Problem problem;
    if (file.fault) {
        problem = {Severity::Error, ProblemKind::DataFile,
            lost.size() == 1
                ? Message::tr("The tensor %1 cannot be read: %2")
                      .arg(model.siteOf(lost.front())->name, file.fault->message)
                : Message::tr("%n tensor(s) cannot be read: %1", nullptr, std::ssize(lost)).arg(file.fault->message),
            Message::tr("Put the file in the model's folder, or point to the folder that holds it.")};
    } else {
        problem = {Severity::Error, ProblemKind::ShortFile,
            Message::tr("The data file %1 is too short for %n tensor(s): it has %2 bytes, and needs %3", nullptr,
                std::ssize(lost))
                .arg(file.name, formatCount(file.size), formatCount(file.extent())),
            Message::tr("Its download or copy may have been cut short, or it belongs to another model.")};
    }
    problems.push_back(aboutTensor(model, lost.front(), std::move(problem)));
}

void findOverlaps(const Snapshot& model, const FileMap& file, std::vector<Problem>& problems)
{
    std::set<std::pair<TensorId, TensorId>> reported;
    for (const ByteRange& range : file.ranges) {
        if (range.kind != RangeKind::Overlap || !reported.emplace(range.tensors.front(), range.tensors.back()).second)
            continue;
        const std::string& first = model.siteOf(range.tensors.front())->name;
        const std::string& second = model.siteOf(range.tensors.back())->name;
        Message message = range.tensors.front() == range.tensors.back()
            ? Message::tr("The tensor %1 overlaps its pre-packed weights in %3, by %4 from byte %5")
            : Message::tr("The data of %1 and %2 overlaps in %3, by %4 from byte %5");
        problems.push_back(aboutTensor(model, range.tensors.back(),
            {Severity::Error, ProblemKind::Overlap,
                std::move(message).arg(first, second, file.name, formatBytes(range.size), formatCount(range.offset)),
                Message::tr("One of the two probably has a wrong offset, and so wrong values.")}));
    }
}

void findDeadSpace(const FileMap& file, std::vector<Problem>& problems)
{
    if (const std::uint64_t dead = file.bytesOf(RangeKind::Unreferenced); dead > 0)
        problems.push_back({.severity = Severity::Advice,
            .kind = ProblemKind::DeadSpace,
            .message = Message::tr("%1 of the %2 in %3 is dead space that no tensor of this model uses")
                .arg(formatBytes(dead), formatBytes(file.size), file.name),
            .remedy = Message::tr("An export leaves it out."),
            .file = file.name});
}

void findUnmappable(const Snapshot& model, const ByteMap& map, std::vector<Problem>& problems)
{
    struct Found {
        TensorId largest;
        std::int64_t count = 0;
        std::uint64_t bytes = 0;
    };
    // Nothing stands for the inline ones.
    std::map<std::optional<std::size_t>, Found> byFile;
    const auto reasons = findInlineReasons(model);
    const auto sizeOf = [&](TensorId tensor) { return model.tensors[tensor].tensor.bytes.size(); };
    for (const TensorSite& site : model.tensorSites()) {
        const StoredTensor& stored = model.tensors[site.tensor];
        const std::optional<MappedTensor>& place = map.tensors[site.tensor];
        const bool isInline = stored.placement.storage == Storage::Inline;
        const bool isUnaligned
            = stored.placement.storage == Storage::External && place && place->offset % pageSize != 0;
        if (sizeOf(site.tensor) <= ExportOptions::defaultAlignThreshold || stored.tensor.bytes.fault() != nullptr
            || reasons[site.tensor] != InlineReason::None || (!isInline && !isUnaligned))
            continue;
        Found& found = byFile[isInline ? std::nullopt : std::optional(place->file)];
        if (!found.largest || sizeOf(site.tensor) > sizeOf(found.largest))
            found.largest = site.tensor;
        ++found.count;
        found.bytes += sizeOf(site.tensor);
    }
    for (const auto& [file, found] : byFile) {
        Message message = file
            ? Message::tr("%n large tensor(s) in %2 (%1) cannot be memory-mapped, being off a 4 KiB boundary", nullptr,
                  found.count)
                  .arg(formatBytes(found.bytes), map.files[*file].name)
            : Message::tr("%n large tensor(s) (%1) cannot be memory-mapped, being inline", nullptr, found.count)
                  .arg(formatBytes(found.bytes));
        problems.push_back(aboutTensor(model, found.largest,
            {Severity::Advice, ProblemKind::Unmappable, std::move(message),
                Message::tr("Export with aligned external data, which a runtime can map and need not copy.")}));
    }
}

Result<std::string> sha1Of(const FilePtr& file, const Task& task)
{
    const auto sha1 = TRY(OnDemand::load())->startSha1();
    if (!sha1)
        return failure(Message::tr("SHA-1 is not available"));
    const auto digestChunk = [&](std::uint64_t offset, std::span<const std::byte> chunk) -> Result<> {
        task.report(
            Message::tr("Checking %1").arg(file->path().filename()), static_cast<double>(offset) / file->size());
        sha1->add(chunk);
        return {};
    };
    TRY(Bytes::fromFile({file, 0, file->size()}).forEachChunk(digestChunk, task.silent()));
    std::string digits;
    for (const unsigned char byte : sha1->finish())
        digits += std::format("{:02x}", byte);
    return digits;
}

} // namespace

void findFileProblems(const Snapshot& model, const ByteMap& map, std::vector<Problem>& problems)
{
    std::vector<std::vector<TensorId>> lost(map.files.size());
    for (const TensorSite& site : model.tensorSites())
        if (const std::optional<MappedTensor>& place = map.tensors[site.tensor]; isCutOff(model, map, site.tensor))
            lost[place->file].push_back(site.tensor);
    for (const auto& [file, tensors] : std::views::zip(map.files, lost)) {
        findLostBytes(model, file, tensors, problems);
        findOverlaps(model, file, problems);
        findDeadSpace(file, problems);
    }
    findUnmappable(model, map, problems);
}

Result<> findChecksumProblems(const Snapshot& model, std::vector<Problem>& problems, const Task& task)
{
    std::map<std::string_view, std::map<std::string, TensorId>> stated;
    for (const TensorSite& site : model.tensorSites()) {
        const Placement& placement = model.tensors[site.tensor].placement;
        for (KeyValue entry : placement.keys) {
            entry.value = lowerCased(entry.value);
            if (entry.key == "checksum" && !entry.value.empty())
                stated[placement.location].emplace(entry.value, site.tensor);
        }
    }
    for (const DataFile& data : model.source.dataFiles) {
        if (!data.file || !stated.contains(data.location))
            continue;
        const Result<std::string> actual = sha1Of(*data.file, task);
        TRY(task.proceed());
        for (const auto& [checksum, tensor] : stated[data.location]) {
            if (actual == checksum)
                continue;
            problems.push_back(aboutTensor(model, tensor,
                {Severity::Error, ProblemKind::Checksum,
                    actual ? Message::tr("The data file %1 has the checksum %2, but the tensor %3 states %4")
                                 .arg(data.location, *actual, model.siteOf(tensor)->name, checksum)
                           : actual.error().message,
                    Message::tr("The file is damaged, or belongs to another version of the model.")}));
        }
    }
    return {};
}

} // namespace onnxlens
