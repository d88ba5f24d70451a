#pragma once

#include "model/snapshot.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onnxlens {

/// The most that any system asks of an offset before it maps a file.
constexpr std::uint64_t largestUsefulAlignment = std::uint64_t{64} << 10;

/// One line of the table of a model's tensors. It points into the Snapshot.
struct TensorRow {
    const TensorSite* site = nullptr;
    const StoredTensor* stored = nullptr;
    std::uint64_t bytes = 0;
    /// Relative to the model's folder: the model itself when inline, and empty when computed.
    std::string file;
    /// The nodes that use it, or the one whose attribute it is.
    std::vector<NodeId> consumers;

    /// Nothing when the bytes are not one plain range.
    std::optional<std::uint64_t> offset() const { return stored->placement.offset; }
    /// The largest power of two that divides the offset, up to largestUsefulAlignment.
    std::optional<std::uint64_t> alignment() const;
};

/// In the order of Snapshot::tensorSites().
std::vector<TensorRow> listTensors(const Snapshot& model);

/// For scripts: "inline", "external" or "computed".
std::string_view nameOf(Storage storage);
Message titleOf(Storage storage);
/// For scripts: "initializer", "sparse-values".
std::string_view nameOf(TensorRole role);
Message titleOf(TensorRole role);
/// Empty for the main graph; otherwise the function, the training graph or the node whose subgraph it is.
std::string scopeName(const Model& model, GraphId graph);

/// With a heading line. A spreadsheet takes no cell for a formula.
std::string toCsv(const Snapshot& model, std::span<const TensorRow> rows);
/// `text` with an apostrophe before it where a spreadsheet would take it for a formula.
std::string withoutFormula(std::string text);

} // namespace onnxlens
