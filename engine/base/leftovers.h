#pragma once

#include "base/file.h"

#include <filesystem>
#include <vector>

namespace onnxlens {

/// Notes in the user's cache folder that `path` is unfinished work, for as long as it lives. A kill leaves the note.
class LeftoverNote {
public:
    /// To be made before anything is at `path`. Without a cache folder there is no note, and the work goes on.
    explicit LeftoverNote(const std::filesystem::path& path);
    LeftoverNote(LeftoverNote&& other) noexcept = default;
    LeftoverNote& operator=(LeftoverNote&&) = delete;
    LeftoverNote(const LeftoverNote&) = delete;
    LeftoverNote& operator=(const LeftoverNote&) = delete;
    ~LeftoverNote();

private:
    std::filesystem::path m_note;
    Descriptor m_lock;
};

/// The paths that killed processes had noted. Each is given out once.
std::vector<std::filesystem::path> takeLeftovers();

/// Twelve hexadecimal digits, to make a temporary name that nothing else has.
std::string randomNamePart();

} // namespace onnxlens
