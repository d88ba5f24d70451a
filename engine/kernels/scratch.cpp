#include "kernels/scratch.h"

#include "base/user_folders.h"
#include "io/staging.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <mutex>

namespace onnxlens {
namespace {

namespace fs = std::filesystem;

fs::path scratchRoot()
{
    return cacheFolder() / "scratch";
}

/// A lock goes with its process, however that ends. The descriptor is negative when there is none.
Descriptor lockFolder(const fs::path& folder, int how)
{
    Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC | (how & LOCK_NB ? O_NOFOLLOW : 0)));
    return opened.number() >= 0 && ::flock(opened.number(), how) == 0 ? std::move(opened) : Descriptor();
}

std::unexpected<Error> cannotWrite(const fs::path& folder, int code)
{
    return failure(Message::tr("Cannot write a scratch file in %1: %2").arg(folder, systemError(code)));
}

/// This process's folder, locked for as long as the process lives.
class OwnFolder {
public:
    OwnFolder() = default;
    OwnFolder(const OwnFolder&) = delete;
    OwnFolder& operator=(const OwnFolder&) = delete;
    OwnFolder(OwnFolder&&) = delete;
    OwnFolder& operator=(OwnFolder&&) = delete;

    ~OwnFolder()
    {
        std::error_code ignored;
        if (!m_path.empty())
            fs::remove_all(m_path, ignored);
    }

    Result<fs::path> newPath()
    {
        const std::scoped_lock guard(m_mutex);
        // Users do empty their cache folder while programs run.
        if (m_path.empty() || ::access(m_path.c_str(), F_OK) != 0)
            TRY(create());
        return m_path / std::to_string(++m_count);
    }

private:
    Result<> create()
    {
        const fs::path root = scratchRoot();
        std::error_code error;
        fs::create_directories(root, error);
        if (error)
            return cannotWrite(root, error.value());
        // Keeps a clean-up from seeing the new folder before it is locked.
        const Descriptor rootLock = lockFolder(root, LOCK_SH);
        std::string name = root / "XXXXXX";
        if (::mkdtemp(name.data()) == nullptr)
            return cannotWrite(root, errno);
        m_path = name;
        m_lock = lockFolder(m_path, LOCK_EX);
        return {};
    }

    std::mutex m_mutex;
    fs::path m_path;
    Descriptor m_lock;
    std::uint64_t m_count = 0;
};

constexpr std::uint64_t alwaysInMemory = 4 << 10;
constexpr std::uint64_t largestInMemory = 4 << 20;
constexpr std::uint64_t memoryBudget = 48 << 20;
std::atomic<std::uint64_t> bytesInMemory = 0;

class CountedSource : public MemorySource {
public:
    explicit CountedSource(std::string content) : MemorySource(std::move(content)) { bytesInMemory += size(); }
    ~CountedSource() override { bytesInMemory -= size(); }
};

} // namespace

void removeAbandonedScratch()
{
    const fs::path root = scratchRoot();
    std::vector<std::pair<fs::path, Descriptor>> abandoned;
    std::error_code error;
    {
        const Descriptor rootLock = lockFolder(root, LOCK_EX);
        for (fs::directory_iterator entry(root, error); !error && entry != fs::end(entry); entry.increment(error)) {
            if (Descriptor lock = lockFolder(entry->path(), LOCK_EX | LOCK_NB); lock.number() >= 0)
                abandoned.emplace_back(entry->path(), std::move(lock));
        }
    }
    for (const auto& [folder, lock] : abandoned)
        fs::remove_all(folder, error);
    removeUnfinishedFiles();
}

Result<fs::path> newScratchPath()
{
    static OwnFolder folder;
    return folder.newPath();
}

Result<Descriptor> createScratchFile(const fs::path& path)
{
    Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (file.number() < 0)
        return cannotWrite(path.parent_path(), errno);
    return file;
}

Result<> appendToScratchFile(const Descriptor& file, const fs::path& path, std::span<const std::byte> bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR)
            return cannotWrite(path.parent_path(), errno);
        bytes = bytes.subspan(std::max<ssize_t>(count, 0));
    }
    return {};
}

ResultWriter::ResultWriter(std::uint64_t expectedSize)
    : m_staysInMemory(expectedSize <= alwaysInMemory
          || (expectedSize <= largestInMemory && bytesInMemory + expectedSize <= memoryBudget))
{
    m_pending.reserve(m_staysInMemory ? expectedSize : 0);
}

ResultWriter::~ResultWriter()
{
    if (!m_path.empty())
        ::unlink(m_path.c_str());
}

Result<> ResultWriter::append(std::span<const std::byte> bytes)
{
    if (!m_staysInMemory && m_pending.size() + bytes.size() >= Bytes::chunkSize) {
        TRY(flush());
        return appendToScratchFile(m_file, m_path, bytes);
    }
    m_pending.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return {};
}

Result<> ResultWriter::append(const Bytes& bytes, const Task& task)
{
    return bytes.forEachChunk([&](std::uint64_t, std::span<const std::byte> chunk) { return append(chunk); }, task);
}

Result<> ResultWriter::flush()
{
    if (m_path.empty()) {
        m_path = TRY(newScratchPath());
        m_file = TRY(createScratchFile(m_path));
    }
    TRY(appendToScratchFile(m_file, m_path, std::as_bytes(std::span(m_pending))));
    m_pending.clear();
    return {};
}

Result<Bytes> ResultWriter::finish()
{
    if (const std::size_t size = m_pending.size(); m_staysInMemory)
        return Bytes(std::make_shared<CountedSource>(std::move(m_pending)), size);
    TRY(flush());
    const FilePtr file = TRY(File::adopt(m_path));
    m_path.clear();
    return Bytes::fromFile({file, 0, file->size()});
}

Result<Bytes> materialize(const Bytes& bytes, const Task& task)
{
    if (bytes.inMemory() || bytes.inFile())
        return bytes;
    ResultWriter writer(bytes.size());
    TRY(writer.append(bytes, task));
    return writer.finish();
}

Result<FileRange> placeInFile(const Bytes& bytes, const Task& task)
{
    if (auto range = bytes.inFile())
        return *std::move(range);
    ResultWriter writer(largestInMemory + 1);
    TRY(writer.append(bytes, task));
    return *TRY(writer.finish()).inFile();
}

} // namespace onnxlens
