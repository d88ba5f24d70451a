#pragma once

#include "tensor/tensor.h"

#include <filesystem>

namespace onnxlens {

/// Reads numbers and text in either byte order and either axis order. An array that is already laid out as ONNX wants
/// stays in its file.
Result<Tensor> readNpy(const std::filesystem::path& path);

/// The type itself or, where NumPy lacks it, the narrowest that holds its values exactly.
ElementType npyTypeFor(ElementType type);

/// Streams to a temporary name and renames. Without `replace`, an existing file gives ErrorKind::Exists.
Result<> writeNpy(const Tensor& tensor, const std::filesystem::path& path, bool replace, const Task& task = {});

} // namespace onnxlens
