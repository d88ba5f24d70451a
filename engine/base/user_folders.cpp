#include "base/user_folders.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace onnxlens {
namespace {

std::filesystem::path userFolder(const char* variable, const char* underHome)
{
    if (const char* base = std::getenv(variable); base != nullptr && base[0] == '/')
        return std::filesystem::path(base) / "onnxlens";
    const char* home = std::getenv("HOME");
    if (home == nullptr) {
        const passwd* user = ::getpwuid(::getuid());
        home = user != nullptr ? user->pw_dir : "/";
    }
    return std::filesystem::path(home) / underHome / "onnxlens";
}

} // namespace

std::filesystem::path cacheFolder()
{
    return userFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path stateFolder()
{
    return userFolder("XDG_STATE_HOME", ".local/state");
}

} // namespace onnxlens
