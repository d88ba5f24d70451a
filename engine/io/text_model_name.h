#pragma once

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace onnxlens {

/// Whether a file of this name holds ONNX's text syntax, which only its ending tells.
inline bool namesTextModel(const std::filesystem::path& path)
{
    std::string ending = path.extension().string();
    std::ranges::transform(ending, ending.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return ending == ".onnxtxt" || ending == ".onnxtext";
}

} // namespace onnxlens
