#pragma once

#include "base/file.h"
#include "base/leftovers.h"

#include <filesystem>

namespace onnxlens {

/// A folder beside the destination for an export's unfinished files. It goes with its object, unless kept.
class StagingFolder {
public:
    static Result<StagingFolder> create(const std::filesystem::path& destination);
    /// Removes what killed exports to `destination` left, unless a model points there.
    static void removeAbandoned(const std::filesystem::path& destination);

    StagingFolder(StagingFolder&& other) noexcept;
    StagingFolder& operator=(StagingFolder&&) = delete;
    StagingFolder(const StagingFolder&) = delete;
    StagingFolder& operator=(const StagingFolder&) = delete;
    ~StagingFolder();

    const std::filesystem::path& path() const { return m_path; }
    /// An export that needs these writes them in this order, and moves them out in this order.
    std::filesystem::path interimModel() const;
    std::filesystem::path modelAfterInterim() const;
    /// For as long as a model points into it.
    void setKept(bool isKept) { m_isKept = isKept; }

private:
    StagingFolder(std::filesystem::path path, LeftoverNote note, Descriptor lock);

    std::filesystem::path m_path;
    LeftoverNote m_note;
    Descriptor m_lock;
    bool m_isKept = false;
};

/// Removes the staging folders and partial files of killed processes, wherever they were, unless a model needs them.
void removeUnfinishedFiles();

/// Keeps two exports from interleaving their renames in one folder, until the descriptor closes.
Result<Descriptor> lockFolder(const std::filesystem::path& folder);

} // namespace onnxlens
