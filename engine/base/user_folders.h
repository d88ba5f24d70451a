#pragma once

#include <filesystem>

namespace onnxlens {

/// Our own folders under the user's XDG base folders. Neither is created here.
std::filesystem::path cacheFolder();
std::filesystem::path stateFolder();

} // namespace onnxlens
