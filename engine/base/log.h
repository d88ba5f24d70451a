#pragma once

#include <filesystem>

namespace onnxlens {

/// In the user's state folder; older parts stand beside it.
std::filesystem::path logFilePath();

/// Sends spdlog's messages to the rotating log file and, if `verbose`, to standard error with the debug ones.
/// Pass names from a model through printable() before logging them.
void startLogging(bool verbose);

} // namespace onnxlens
