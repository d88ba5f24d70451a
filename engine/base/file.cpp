#include "base/file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

namespace onnxlens {
namespace {

/// The descriptors of the most recently read files.
class DescriptorPool {
public:
    using Shared = std::shared_ptr<const Descriptor>;

    static DescriptorPool& instance()
    {
        // Never destroyed, because a File may outlive other statics.
        static auto* pool = new DescriptorPool;
        return *pool;
    }

    Shared find(const File* file)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_entries, file, &Entry::first);
        if (found == m_entries.end())
            return nullptr;
        std::rotate(m_entries.begin(), found, found + 1);
        return m_entries.front().second;
    }

    void add(const File* file, Shared descriptor)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_entries.size() == capacity)
            m_entries.pop_back();
        m_entries.emplace(m_entries.begin(), file, std::move(descriptor));
    }

    void remove(const File* file)
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_entries, [&](const Entry& entry) { return entry.first == file; });
    }

private:
    using Entry = std::pair<const File*, Shared>;
    static constexpr std::size_t capacity = 48;

    std::mutex m_mutex;
    std::vector<Entry> m_entries;
};

FileStamp toStamp(const struct stat& status)
{
    constexpr std::uint64_t nanosecondsPerSecond = 1'000'000'000;
    const std::uint64_t modified = status.st_mtim.tv_sec * nanosecondsPerSecond + status.st_mtim.tv_nsec;
    return {
        status.st_dev, status.st_ino, static_cast<std::uint64_t>(status.st_size), static_cast<std::int64_t>(modified)};
}

bool hasStamp(const Descriptor& descriptor, const FileStamp& stamp)
{
    struct stat status{};
    return ::fstat(descriptor.number(), &status) == 0 && toStamp(status) == stamp;
}

std::unexpected<Error> cannotRead(const std::filesystem::path& path, const Message& cause)
{
    return failure(Message::tr("Cannot read %1: %2").arg(path, cause), ErrorKind::Unreadable);
}

} // namespace

Result<FileStamp> stampOf(const std::filesystem::path& path)
{
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return cannotRead(path, systemError(errno));
    return toStamp(status);
}

Message systemError(int code)
{
    return Message::plain(std::generic_category().message(code));
}

Descriptor::Descriptor(Descriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept
{
    std::swap(m_number, other.m_number);
    return *this;
}

Descriptor::~Descriptor()
{
    if (m_number >= 0)
        ::close(m_number);
}

File::File(std::filesystem::path path, FileStamp stamp, bool isScratch)
    : m_path(std::move(path)), m_stamp(stamp), m_isScratch(isScratch)
{
}

File::~File()
{
    DescriptorPool::instance().remove(this);
    if (m_isScratch)
        ::unlink(m_path.c_str());
}

Result<FilePtr> File::open(const std::filesystem::path& path)
{
    return create(path, false);
}

Result<FilePtr> File::adopt(const std::filesystem::path& path)
{
    return create(path, true);
}

Result<FilePtr> File::create(const std::filesystem::path& path, bool isScratch)
{
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return cannotRead(path, systemError(errno));
    if (S_ISDIR(status.st_mode))
        return cannotRead(path, Message::tr("it is a folder, not a file"));
    if (!S_ISREG(status.st_mode))
        return cannotRead(path, Message::tr("it is a pipe or a device, not a file"));
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(path, error);
    if (error)
        return cannotRead(path, systemError(error.value()));
    FilePtr file(new File(absolute, toStamp(status), isScratch));
    TRY(file->descriptor());
    return file;
}

Result<std::shared_ptr<const Descriptor>> File::descriptor() const
{
    if (auto pooled = DescriptorPool::instance().find(this))
        return pooled;
    // Non-blocking, in case a pipe has taken the file's place.
    const int number = ::open(m_path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (number < 0)
        return errno == ENOENT ? changed() : cannotRead(m_path, systemError(errno));
    auto opened = std::make_shared<const Descriptor>(number);
    if (!hasStamp(*opened, m_stamp))
        return changed();
    DescriptorPool::instance().add(this, opened);
    return opened;
}

Result<> File::read(std::uint64_t offset, std::span<std::byte> out) const
{
    if (offset > size() || out.size() > size() - offset)
        return cannotRead(m_path, Message::tr("the range lies beyond its end"));
    const auto opened = TRY(descriptor());
    while (!out.empty()) {
        const ssize_t count = ::pread(opened->number(), out.data(), out.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return cannotRead(m_path, systemError(errno));
        if (count == 0)
            return changed();
        out = out.subspan(count);
        offset += count;
    }
    // Checked afterwards, so that a write during the read is caught too.
    if (!hasStamp(*opened, m_stamp))
        return changed();
    return {};
}

Result<> File::checkUnchanged() const
{
    if (const auto stamp = stampOf(m_path); !stamp || *stamp != m_stamp)
        return changed();
    return {};
}

std::unexpected<Error> File::changed() const
{
    return failure(Message::tr("%1 was changed or deleted after it was opened").arg(m_path), ErrorKind::Changed);
}

} // namespace onnxlens
