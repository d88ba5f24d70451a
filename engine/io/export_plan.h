#pragma once

#include "io/inline_rule.h"
#include "model/snapshot.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace onnxlens {

/// With nothing set, an inline model stays inline while it fits, and a sharded one keeps its shards. Anything but
/// `allInline` asks for external data.
struct ExportOptions {
    static constexpr std::uint64_t defaultThreshold = 1024;
    static constexpr std::uint64_t defaultAlignment = 4096;
    static constexpr std::uint64_t defaultAlignThreshold = std::uint64_t{1} << 20;

    bool allInline = false;
    /// Tensors of at least this many bytes are external.
    std::optional<std::uint64_t> threshold;
    /// A power of two.
    std::optional<std::uint64_t> alignment;
    /// Tensors of more than this many bytes start on the alignment.
    std::optional<std::uint64_t> alignThreshold;
    /// Relative to the model's folder: the data file, the first shard, or how per-tensor files begin.
    std::optional<std::string> dataFile;
    std::optional<std::uint64_t> maxShardSize;
    bool perTensor = false;

    bool operator==(const ExportOptions&) const = default;
};

/// Every external tensor and blob starts on this at least; vectorised kernels crash on less.
constexpr std::uint64_t minimumAlignment = 64;
/// The most that protobuf reads.
constexpr std::uint64_t largestModelFile = (std::uint64_t{1} << 31) - 1;

/// A run of bytes in a file to be written. Between pieces there are zeros.
struct PlannedPiece {
    std::uint64_t offset = 0;
    Bytes bytes;
    /// The tensors that point here; none for the protobuf around inline tensors.
    std::vector<TensorId> tensors;
    bool isPrepacked = false;
};

struct PlannedFile {
    /// Relative to the model's folder.
    std::string name;
    std::uint64_t size = 0;
    /// In order, and apart from each other.
    std::vector<PlannedPiece> pieces;
};

/// Where an external tensor goes.
struct PlannedPlace {
    /// An index into the plan's data files.
    std::size_t file = 0;
    std::uint64_t offset = 0;
    /// The `prepacked_N` entries, with their new offsets.
    std::vector<KeyValue> prepacked;
};

struct KeptInline {
    TensorId tensor;
    InlineReason reason = InlineReason::None;
};

struct ExportPlan {
    SnapshotPtr model;
    /// Absolute.
    std::filesystem::path destination;
    PlannedFile modelFile;
    std::vector<PlannedFile> dataFiles;
    /// Nothing for an inline tensor.
    Table<TensorId, std::optional<PlannedPlace>> places;
    /// Tensors that reach the threshold and stay inline all the same.
    std::vector<KeptInline> keptInline;
    /// What the export drops or cannot honour.
    std::vector<Message> notes;

    std::filesystem::path pathOf(const PlannedFile& file) const { return destination.parent_path() / file.name; }
    std::uint64_t totalBytes() const;
};

/// Refuses options that contradict each other or name a place outside the model's folder.
Result<> checkOptions(const ExportOptions& options);

/// Decides every byte's place, touching no file. Fails on a tensor that is known to be unreadable.
Result<ExportPlan> planExport(
    SnapshotPtr model, const std::filesystem::path& destination, const ExportOptions& options = {});

/// The plan's model file as it would be if the data files had these locations.
Result<PlannedFile> planModelFile(const ExportPlan& plan, const std::vector<std::string>& locations);

} // namespace onnxlens
