#pragma once

#include "base/result.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace onnxlens {

/// "512 B", "2.25 MiB".
std::string formatBytes(std::uint64_t bytes);
/// "1,224".
std::string formatCount(std::uint64_t count);
/// "64×3×7×7", or "scalar" for rank 0.
std::string formatShape(std::span<const std::int64_t> shape);
/// Reads "4096", "64KiB" or "1.5 GB".
Result<std::uint64_t> parseBytes(std::string_view text);

/// Valid UTF-8 on one line: control characters, direction overrides and stray bytes become escapes such as \x1b.
std::string printable(std::string_view text);

} // namespace onnxlens
