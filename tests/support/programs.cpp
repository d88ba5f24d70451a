#include "tests/support/programs.h"

#include "base/user_folders.h"

#include <QCoreApplication>
#include <QProcess>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <format>
#include <ranges>
#include <stdexcept>

namespace onnxlens::test {

namespace fs = std::filesystem;

Outcome runCommandLine(const std::vector<std::string>& arguments, const fs::path& folder, const Caps& caps)
{
    QProcess process;
    process.setWorkingDirectory(folder.c_str());
    process.setChildProcessModifier([&caps] {
        for (const int capability : {CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH})
            ::prctl(PR_CAPBSET_DROP, capability);
        for (const auto& [resource, cap] : {std::pair{RLIMIT_DATA, caps.memoryBytes},
                 {RLIMIT_CPU, caps.processorSeconds}, {RLIMIT_FSIZE, caps.fileBytes}}) {
            if (const rlimit limit{cap, cap}; cap > 0)
                ::setrlimit(resource, &limit);
        }
    });
    const QStringList words(arguments | std::views::transform(QString::fromStdString) | std::ranges::to<QStringList>());
    process.start(QCoreApplication::applicationDirPath() + "/onnxlens-cli", words);
    const auto failure = [&](std::string_view what) {
        return std::runtime_error(std::format("onnxlens-cli {} {}: {}", words.join(' ').toStdString(), what,
            process.readAllStandardError().toStdString()));
    };
    if (!process.waitForStarted())
        throw failure("did not start");
    while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning) {
        if (caps.scratchBytes > 0 && bytesUnder(cacheFolder()) > caps.scratchBytes)
            throw failure("took too much of the disk");
    }
    if (process.exitStatus() != QProcess::NormalExit)
        throw failure(std::format("ended with signal {}", process.exitCode()));
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

std::uint64_t bytesUnder(const fs::path& folder)
{
    std::uint64_t total = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code isNoFile;
        const std::uintmax_t size = entry->file_size(isNoFile);
        total += isNoFile ? 0 : size;
    }
    return total;
}

} // namespace onnxlens::test
