#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace onnxlens {

/// In the user's state folder; older parts stand beside it.
std::filesystem::path logFilePath();

/// Sends the log to the rotating log file and, if `verbose`, to standard error with the debug ones.
void startLogging(bool verbose);

enum class LogLevel : std::uint8_t { Debug, Info, Warning };

/// It is in the file on return. Pass names from a model through printable() first.
void logLine(LogLevel level, std::string_view text);

} // namespace onnxlens
