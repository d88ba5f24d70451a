#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace onnxlens::gui {

/// A size as parseBytes() reads it back, without rounding: "64KiB", "2GB", "1000001".
std::string exactSize(std::uint64_t bytes, std::string_view separator = {});

} // namespace onnxlens::gui
