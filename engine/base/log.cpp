#include "base/log.h"

#include "base/user_folders.h"

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace onnxlens {

std::filesystem::path logFilePath()
{
    return stateFolder() / "onnxlens.log";
}

void startLogging(bool verbose)
{
    constexpr std::size_t partSize = std::size_t{1} << 20;
    constexpr std::size_t olderParts = 2;
    const auto logger = std::make_shared<spdlog::logger>("onnxlens");
    if (verbose)
        logger->sinks().push_back(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    // Neither a read-only home nor a full disk is a reason to stop working.
    logger->set_error_handler([](const std::string&) {});
    std::error_code error;
    std::filesystem::create_directories(stateFolder(), error);
    try {
        if (!error) {
            logger->sinks().push_back(
                std::make_shared<spdlog::sinks::rotating_file_sink_mt>(logFilePath(), partSize, olderParts));
        }
    } catch (const spdlog::spdlog_ex& exception) {
        logger->warn("No log file: {}", exception.what());
    }
    logger->set_pattern("%Y-%m-%d %T.%e %P %l: %v");
    logger->set_level(verbose ? spdlog::level::debug : spdlog::level::info);
    logger->flush_on(spdlog::level::debug);
    spdlog::set_default_logger(logger);
}

void logLine(LogLevel level, std::string_view text)
{
    constexpr std::array levels = {spdlog::level::debug, spdlog::level::info, spdlog::level::warn};
    spdlog::log(levels.at(std::to_underlying(level)), text);
}

} // namespace onnxlens
