#pragma once

#include "audit/tensor_list.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace onnxlens {

enum class SumBy : std::uint8_t {
    /// By the path in the names, with numbered layers counted together: "layers.*/mlp".
    Name,
    Operator,
    Type,
    File,
};

struct Total {
    /// Empty for the tensors that have no such thing.
    std::string name;
    std::uint64_t bytes = 0;
    /// Indices of the rows that it counts, ascending.
    std::vector<std::uint32_t> rows;
    /// Largest first. Only names nest, and their parts need not cover all rows.
    std::vector<Total> parts;
};

/// The total of all rows, whose parts answer "what makes this model big?".
Total sumUp(const Snapshot& model, std::span<const TensorRow> rows, SumBy grouping);

} // namespace onnxlens
