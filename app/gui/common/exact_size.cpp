#include "gui/common/exact_size.h"

#include <array>
#include <format>

namespace onnxlens::gui {

std::string exactSize(std::uint64_t bytes, std::string_view separator)
{
    constexpr std::array<std::pair<std::uint64_t, std::string_view>, 5> units = {{{std::uint64_t{1} << 30, "GiB"},
        {1'000'000'000, "GB"}, {std::uint64_t{1} << 20, "MiB"}, {1'000'000, "MB"}, {std::uint64_t{1} << 10, "KiB"}}};
    for (const auto& [size, unit] : units)
        if (bytes > 0 && bytes % size == 0)
            return std::format("{}{}{}", bytes / size, separator, unit);
    return std::to_string(bytes);
}

} // namespace onnxlens::gui
