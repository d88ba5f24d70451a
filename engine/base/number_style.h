#pragma once

#include <atomic>

namespace onnxlens {

/// Has formatBytes() and formatCount() write "2,25 MiB" and "1 224". Thousands are set apart by a space, because a
/// tensor's values keep their decimal point in every language, so that they can be pasted into a program.
inline std::atomic<bool> usesDecimalComma = false;

} // namespace onnxlens
