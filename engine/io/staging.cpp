#include "io/staging.h"

#include "base/output_file.h"
#include "io/data_names.h"
#include "io/destination.h"
#include "io/reader.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <set>
#include <thread>
#include <utility>

namespace onnxlens {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view stagingMark = ".onnxlens-staging-";
constexpr std::string_view interimName = "interim-model";
constexpr std::string_view afterInterimName = "model-after-interim";

/// Not a hidden name: after a kill the model may point there, and must be copied with it.
std::string prefixFor(const fs::path& destination)
{
    constexpr std::size_t longestStem = 200;
    std::string stem = locationStem(destination);
    if (stem.size() > longestStem)
        stem = std::to_string(std::hash<std::string>()(stem));
    return stem.append(stagingMark);
}

Descriptor openFolder(const fs::path& folder)
{
    return Descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

/// The error number, or 0 once the lock is ours.
int tryLock(const Descriptor& folder)
{
    return ::flock(folder.number(), LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
}

std::set<fs::path> subfoldersInUseIn(const fs::path& folder)
{
    std::set<fs::path> names;
    for (const NeighbourModel& model : modelsIn(folder))
        for (const fs::path& data : model.dataFiles)
            names.insert_range(data);
    return names;
}

/// Nothing when that cannot be told.
std::optional<std::set<fs::path>> subfoldersInUse(const fs::path& destination)
{
    std::set<fs::path> names = subfoldersInUseIn(destination.parent_path());
    if (std::error_code error; fs::exists(destination, error) || error) {
        const auto model = readModel(destination);
        if (!model)
            return std::nullopt;
        for (const DataFile& data : (*model)->source.dataFiles)
            names.insert_range(fs::path(data.location));
    }
    return names;
}

/// Such a model may since have been renamed or moved, so looking for it would not do.
bool hasServedAsData(const fs::path& staging)
{
    std::error_code ignored;
    return fs::exists(staging / afterInterimName, ignored) && !fs::exists(staging / interimName, ignored);
}

} // namespace

StagingFolder::StagingFolder(fs::path path, LeftoverNote note, Descriptor lock)
    : m_path(std::move(path)), m_note(std::move(note)), m_lock(std::move(lock))
{
}

StagingFolder::StagingFolder(StagingFolder&& other) noexcept
    : m_path(std::move(other.m_path)),
      m_note(std::move(other.m_note)),
      m_lock(std::move(other.m_lock)),
      m_isKept(std::exchange(other.m_isKept, true))
{
}

StagingFolder::~StagingFolder()
{
    if (std::error_code ignored; !m_isKept)
        fs::remove_all(m_path, ignored);
}

Result<StagingFolder> StagingFolder::create(const fs::path& destination)
{
    const fs::path path = destination.parent_path() / (prefixFor(destination) + randomNamePart());
    LeftoverNote note(path);
    if (::mkdir(path.c_str(), 0700) != 0)
        return writeFailure(destination, errno);
    Descriptor lock = openFolder(path);
    tryLock(lock);
    return StagingFolder(path, std::move(note), std::move(lock));
}

fs::path StagingFolder::interimModel() const
{
    return m_path / interimName;
}

fs::path StagingFolder::modelAfterInterim() const
{
    return m_path / afterInterimName;
}

void StagingFolder::removeAbandoned(const fs::path& destination)
{
    const std::string prefix = prefixFor(destination);
    // Locked before the models are read, so that no running export can point one there in between.
    std::vector<std::pair<fs::path, Descriptor>> abandoned;
    std::error_code error;
    for (fs::directory_iterator entry(destination.parent_path(), error), end; !error && entry != end;
        entry.increment(error)) {
        if (!entry->path().filename().string().starts_with(prefix) || entry->is_symlink(error))
            continue;
        if (Descriptor lock = openFolder(entry->path()); tryLock(lock) == 0)
            abandoned.emplace_back(entry->path(), std::move(lock));
    }
    if (abandoned.empty())
        return;
    const auto inUse = subfoldersInUse(destination);
    for (const auto& [path, lock] : abandoned)
        if (inUse && !inUse->contains(path.filename()))
            fs::remove_all(path, error);
}

void removeUnfinishedFiles()
{
    for (const fs::path& path : takeLeftovers()) {
        const std::string name = path.filename();
        if (name.starts_with("onnxlens-") && name.ends_with(".part"))
            ::unlink(path.c_str());
        if (std::error_code ignored; name.contains(stagingMark) && fs::exists(path, ignored) && !hasServedAsData(path)
            && !subfoldersInUseIn(path.parent_path()).contains(name))
            fs::remove_all(path, ignored);
    }
}

Result<Descriptor> lockFolder(const fs::path& folder)
{
    using namespace std::chrono_literals;
    Descriptor descriptor = openFolder(folder);
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (tryLock(descriptor) == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > deadline)
            return failure(Message::tr("Cannot write in %1: another program keeps the folder locked").arg(folder));
        std::this_thread::sleep_for(5ms);
    }
    return descriptor;
}

} // namespace onnxlens
