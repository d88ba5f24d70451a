#include "base/leftovers.h"

#include "base/user_folders.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <climits>
#include <format>
#include <random>

namespace onnxlens {
namespace {

namespace fs = std::filesystem;

fs::path notesFolder()
{
    return cacheFolder() / "unfinished";
}

} // namespace

LeftoverNote::LeftoverNote(const fs::path& path) : m_note(notesFolder() / randomNamePart())
{
    std::error_code error;
    fs::create_directories(notesFolder(), error);
    m_lock = Descriptor(::open(m_note.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    // A lock goes with its process, however that ends. The null byte tells a whole note from a part of one.
    if (const std::string text = fs::absolute(path, error); ::flock(m_lock.number(), LOCK_EX) == 0)
        std::ignore = ::write(m_lock.number(), text.c_str(), text.size() + 1);
}

LeftoverNote::~LeftoverNote()
{
    if (m_lock.number() >= 0)
        ::unlink(m_note.c_str());
}

std::vector<fs::path> takeLeftovers()
{
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(notesFolder(), error), end; !error && entry != end; entry.increment(error)) {
        const Descriptor note(::open(entry->path().c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
        if (::flock(note.number(), LOCK_EX | LOCK_NB) != 0)
            continue;
        std::string text(PATH_MAX, '\0');
        const ssize_t size = ::read(note.number(), text.data(), text.size());
        if (::unlink(entry->path().c_str()) == 0 && size > 0 && text[size - 1] == '\0')
            paths.emplace_back(text.substr(0, size - 1));
    }
    return paths;
}

std::string randomNamePart()
{
    std::random_device random;
    return std::format("{:06x}{:06x}", random() >> 8U, random() >> 8U);
}

} // namespace onnxlens
