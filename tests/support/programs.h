#pragma once

#include <QByteArray>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace onnxlens::test {

/// Limits on the program and on each of its workers. Zero is none.
struct Caps {
    std::uint64_t memoryBytes = 0;
    std::uint64_t processorSeconds = 0;
    /// A write beyond it fails, as on a full disk.
    std::uint64_t fileBytes = 0;
    /// The program is killed when its scratch files are seen to take more.
    std::uint64_t scratchBytes = 0;
};

struct Outcome {
    int status = 0;
    QByteArray output;
    QByteArray errors;
};

/// Runs onnxlens-cli in `folder`, bound by the permissions of files even for root. Throws when a signal ends it.
Outcome runCommandLine(
    const std::vector<std::string>& arguments, const std::filesystem::path& folder = {}, const Caps& caps = {});

/// The size of all files under `folder`, which may be changing.
std::uint64_t bytesUnder(const std::filesystem::path& folder);

} // namespace onnxlens::test
