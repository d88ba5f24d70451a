#pragma once

#include "base/task.h"
#include "io/export_plan.h"
#include "model/snapshot.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace onnxlens {

enum class RangeKind : std::uint8_t {
    /// The model file's graph and metadata, and tensors whose bytes are not one plain range.
    Structure,
    Tensor,
    Prepacked,
    /// Exactly the same range for several tensors.
    Shared,
    /// Claimed by several that do not agree on the range.
    Overlap,
    /// Zeros that bring the next range to an aligned start.
    Padding,
    Unreferenced,
    /// Used by the model that this one was folded from.
    Dropped,
    PastEnd,
};

constexpr std::array allRangeKinds = {RangeKind::Tensor, RangeKind::Prepacked, RangeKind::Shared, RangeKind::Structure,
    RangeKind::Padding, RangeKind::Dropped, RangeKind::Unreferenced, RangeKind::Overlap, RangeKind::PastEnd};

/// For scripts: "tensor", "past-end".
std::string_view nameOf(RangeKind kind);
Message titleOf(RangeKind kind);

struct ByteRange {
    static constexpr std::size_t mostTensorsListed = 4;

    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    RangeKind kind = RangeKind::Structure;
    /// The first few that claim it.
    std::vector<TensorId> tensors;
    std::size_t claimCount = 0;

    std::uint64_t end() const { return offset + size; }
};

struct FileMap {
    /// Relative to the model's folder.
    std::string name;
    std::uint64_t size = 0;
    /// Set when the file is missing or refused; all that is claimed of it is then past its end.
    std::optional<Error> fault;
    /// In order, from 0 to extent() without a gap.
    std::vector<ByteRange> ranges;
    /// Null unless the file exists.
    FilePtr file;

    /// The size, or the end of the last claim where that is further.
    std::uint64_t extent() const { return ranges.empty() ? 0 : ranges.back().end(); }
    std::uint64_t bytesOf(RangeKind kind) const;
    /// Null beyond the extent.
    const ByteRange* rangeAt(std::uint64_t offset) const;
};

struct MappedTensor {
    std::size_t file = 0;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// What every byte of a model's files is for.
struct ByteMap {
    /// The model file first. Two locations that lead to one file have one map.
    std::vector<FileMap> files;
    /// Nothing for a tensor that is not one range of these files.
    Table<TensorId, std::optional<MappedTensor>> tensors;
};

/// Reads no tensor, only the start of gaps, to tell padding from dead bytes. Fails only when cancelled.
Result<ByteMap> mapBytes(const Snapshot& model, const Task& task = {});
/// The files as an export will write them.
ByteMap mapBytes(const ExportPlan& plan);

} // namespace onnxlens
