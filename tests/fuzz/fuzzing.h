#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string_view>

namespace onnxlens::fuzz {

/// Each target defines this.
void tryInput(std::string_view input);

/// Writes into the working folder, which `./run fuzz` gives each target for itself.
inline std::filesystem::path asFile(std::string_view input, const char* name)
{
    std::filesystem::remove(name);
    std::ofstream(name, std::ios::binary) << input;
    return name;
}

inline void require(bool holds, const char* rule)
{
    if (!holds) {
        std::ignore = std::fprintf(stderr, "Broken: %s\n", rule);
        std::abort();
    }
}

} // namespace onnxlens::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each program has one source.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    onnxlens::fuzz::tryInput({reinterpret_cast<const char*>(data), size});
    return 0;
}
