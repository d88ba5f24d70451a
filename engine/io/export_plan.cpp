#include "io/export_plan.h"

#include "base/text.h"
#include "io/data_layout.h"
#include "io/data_names.h"
#include "io/encoder.h"
#include "io/text_model_name.h"

#include <algorithm>
#include <bit>
#include <set>

namespace onnxlens {
namespace {

constexpr std::uint64_t largestAlignment = std::uint64_t{1} << 30;

bool asksForExternalData(ExportOptions options)
{
    options.allInline = false;
    return options != ExportOptions();
}

Result<> checkReadable(const Snapshot& model)
{
    for (const TensorSite& site : model.tensorSites())
        if (const Error* fault = model.tensors[site.tensor].tensor.bytes.fault())
            return std::unexpected(*fault);
    return {};
}

void moveOutside(ExportPlan& plan, const ExportOptions& options)
{
    const Snapshot& model = *plan.model;
    const auto reasons = findInlineReasons(model);
    std::vector<const TensorSite*> external;
    for (const TensorSite& site : model.tensorSites()) {
        if (model.tensors[site.tensor].tensor.byteCount() < options.threshold.value_or(ExportOptions::defaultThreshold))
            continue;
        if (reasons[site.tensor] == InlineReason::None)
            external.push_back(&site);
        else
            plan.keptInline.push_back({site.tensor, reasons[site.tensor]});
    }
    layOutData(plan, external, options);
}

Result<> encode(ExportPlan& plan)
{
    std::vector<std::string> locations;
    for (const PlannedFile& file : plan.dataFiles) {
        if (std::filesystem::path(file.name).begin()->string() == plan.destination.filename().string())
            return failure(Message::tr("The model and its data cannot both be named %1").arg(file.name));
        locations.push_back(file.name);
    }
    plan.modelFile = TRY(planModelFile(plan, locations));
    return {};
}

void noteDroppedKeys(ExportPlan& plan)
{
    const Snapshot& model = *plan.model;
    std::int64_t inlined = 0;
    std::int64_t changed = 0;
    std::int64_t damaged = 0;
    std::set<std::string> otherKeys;
    for (const TensorId tensor : model.tensors.ids()) {
        const bool isLive = model.siteOf(tensor) != nullptr;
        std::size_t entries = 0;
        for (const KeyValue& entry : model.tensors[tensor].placement.keys) {
            if (entry.key.starts_with("prepacked"))
                ++entries;
            else if (isLive && entry.key != "location" && entry.key != "offset" && entry.key != "length")
                otherKeys.insert(entry.key);
        }
        const std::optional<PlannedPlace>& place = plan.places[tensor];
        if (entries > (place ? place->prepacked.size() : 0))
            ++(!isLive ? changed : place ? damaged : inlined);
    }

    if (inlined > 0)
        plan.notes.push_back(
            Message::tr("Dropped the pre-packed weights of %n tensor(s) that went inline", nullptr, inlined));
    if (changed > 0)
        plan.notes.push_back(Message::tr(
            "Dropped the pre-packed weights of %n tensor(s) that folding changed or removed", nullptr, changed));
    if (damaged > 0)
        plan.notes.push_back(Message::tr("Dropped the damaged pre-packed weights of %n tensor(s)", nullptr, damaged));
    for (const std::string& key : otherKeys)
        plan.notes.push_back(key == "checksum"
                ? Message::tr("Dropped the checksums of the old data files")
                : Message::tr("Dropped the external-data key \"%1\", which ONNX Runtime refuses").arg(key));
}

} // namespace

std::uint64_t ExportPlan::totalBytes() const
{
    std::uint64_t total = modelFile.size;
    for (const PlannedFile& file : dataFiles)
        total += file.size;
    return total;
}

Result<> checkOptions(const ExportOptions& options)
{
    if (options.allInline && asksForExternalData(options))
        return failure(Message::tr("An all-inline model has no data file, so it takes no other storage option"));
    if (options.perTensor && options.maxShardSize)
        return failure(Message::tr("Choose either a file per tensor or shards of a given size, not both"));
    if (options.maxShardSize == 0)
        return failure(Message::tr("A shard must be allowed more than 0 bytes"));
    if (options.alignment && (!std::has_single_bit(*options.alignment) || *options.alignment > largestAlignment))
        return failure(Message::tr("The alignment must be a power of two up to 1 GiB, such as 4096 or 64KiB, not %1")
                .arg(*options.alignment));
    return options.dataFile ? checkDataFileName(*options.dataFile) : Result<>();
}

Result<PlannedFile> planModelFile(const ExportPlan& plan, const std::vector<std::string>& locations)
{
    EncodedModel encoded = TRY(encodeModel(*plan.model, [&](TensorId tensor) {
        std::vector<KeyValue> keys;
        if (const std::optional<PlannedPlace>& place = plan.places[tensor]) {
            keys = {{"location", locations[place->file]}, {"offset", std::to_string(place->offset)},
                {"length", std::to_string(plan.model->tensors[tensor].tensor.bytes.size())}};
            keys.insert(keys.end(), place->prepacked.begin(), place->prepacked.end());
        }
        return keys;
    }));

    PlannedFile file{plan.destination.filename().string(), encoded.size, {}};
    const Bytes skeleton = Bytes::fromMemory(std::move(encoded.skeleton));
    std::uint64_t position = 0;
    const auto addSkeleton = [&](std::uint64_t upTo, std::uint64_t fileEnd) {
        if (const std::uint64_t size = upTo - position; size > 0)
            file.pieces.push_back({fileEnd - size, skeleton.slice(position, size), {}, false});
        position = upTo;
    };
    for (EncodedModel::Payload& payload : encoded.payloads) {
        addSkeleton(payload.position, payload.fileOffset);
        file.pieces.push_back({payload.fileOffset, std::move(payload.bytes), {payload.tensor}, false});
    }
    addSkeleton(skeleton.size(), encoded.size);
    return file;
}

Result<ExportPlan> planExport(SnapshotPtr model, const std::filesystem::path& destination, const ExportOptions& options)
{
    TRY(checkOptions(options));
    std::error_code error;
    ExportPlan plan{.model = std::move(model), .destination = std::filesystem::absolute(destination, error)};
    if (error || !plan.destination.has_filename())
        return failure(Message::tr("\"%1\" is not the name of a file").arg(destination));
    if (namesTextModel(destination))
        return failure(Message::tr("An export is a binary model, so %1 needs another ending").arg(destination));
    TRY(checkReadable(*plan.model));
    plan.places.resize(plan.model->tensors.size());

    const bool triesInline
        = options.allInline || (!asksForExternalData(options) && plan.model->source.dataFiles.empty());
    if (triesInline)
        TRY(encode(plan));
    if (!triesInline || (!options.allInline && plan.modelFile.size > largestModelFile)) {
        moveOutside(plan, options);
        TRY(encode(plan));
    }
    if (plan.modelFile.size > largestModelFile) {
        Message reason = options.allInline
            ? Message::tr("With every tensor inline the model would take %1, but protobuf cannot read a file of 2 GiB "
                          "or more. Use external data.")
            : Message::tr("The model file would still take %1, but protobuf cannot read a file of 2 GiB or more. "
                          "Lower the threshold.");
        return failure(std::move(reason).arg(formatBytes(plan.modelFile.size)));
    }
    noteDroppedKeys(plan);
    return plan;
}

} // namespace onnxlens
