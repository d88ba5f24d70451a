#include "io/staging.h"

#include "base/output_file.h"
#include "io/data_names.h"
#include "io/destination.h"
#include "io/reader.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <set>
#include <thread>
#include <utility>

namespace onnxlens {
namespace {

namespace fs = std::filesystem;

/// Not a hidden name: after a kill the model may point there, and must be copied with it.
std::string prefixFor(const fs::path& destination)
{
    constexpr std::size_t longestStem = 200;
    std::string stem = locationStem(destination);
    if (stem.size() > longestStem)
        stem = std::to_string(std::hash<std::string>()(stem));
    return stem + ".onnxlens-staging-";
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

/// Nothing when that cannot be told.
std::optional<std::set<fs::path>> subfoldersInUse(const fs::path& destination)
{
    std::set<fs::path> names;
    for (const NeighbourModel& model : modelsIn(destination.parent_path()))
        for (const fs::path& data : model.dataFiles)
            names.insert_range(data);
    if (std::error_code error; fs::exists(destination, error) || error) {
        const auto model = readModel(destination);
        if (!model)
            return std::nullopt;
        for (const DataFile& data : (*model)->source.dataFiles)
            names.insert_range(fs::path(data.location));
    }
    return names;
}

} // namespace

StagingFolder::StagingFolder(fs::path path, Descriptor lock) : m_path(std::move(path)), m_lock(std::move(lock)) {}

StagingFolder::StagingFolder(StagingFolder&& other) noexcept
    : m_path(std::move(other.m_path)), m_lock(std::move(other.m_lock)), m_isKept(std::exchange(other.m_isKept, true))
{
}

StagingFolder::~StagingFolder()
{
    if (std::error_code ignored; !m_isKept)
        fs::remove_all(m_path, ignored);
}

Result<StagingFolder> StagingFolder::create(const fs::path& destination)
{
    std::string path = (destination.parent_path() / (prefixFor(destination) + "XXXXXX")).string();
    if (::mkdtemp(path.data()) == nullptr)
        return writeFailure(destination, errno);
    Descriptor lock = openFolder(path);
    tryLock(lock);
    return StagingFolder(path, std::move(lock));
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
