#pragma once

#include "audit/tensor_list.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace onnxlens {

enum class TensorColumn : std::uint8_t { Name, Type, Shape, Bytes, Storage, File, Offset, Alignment, Role, Consumers };

struct TensorQuery {
    /// Words that must all occur, in any case, in a row's name, type, shape, storage, file, role or consumers.
    std::string filter;
    /// The indices of the only rows to look at.
    std::optional<std::vector<std::uint32_t>> within;
    /// Nothing keeps the model's order. Numbers in names sort by value, and offsets within their file.
    std::optional<TensorColumn> sortBy;
    bool isDescending = false;
};

/// Indices into `rows`.
std::vector<std::uint32_t> selectRows(const Snapshot& model, std::span<const TensorRow> rows, const TensorQuery& query);

} // namespace onnxlens
