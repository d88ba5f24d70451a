#pragma once

#include "base/typed_text.h"

#include <filesystem>

namespace onnxlens {

/// Whether a file of this name holds ONNX's text syntax, which only its ending tells.
inline bool namesTextModel(const std::filesystem::path& path)
{
    const std::string ending = lowerCased(path.extension().string());
    return ending == ".onnxtxt" || ending == ".onnxtext";
}

} // namespace onnxlens
