#include "base/text.h"

#include "base/number_style.h"
#include "base/typed_text.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <format>
#include <map>

namespace onnxlens {
namespace {

/// How many bytes at the start of valid UTF-8 form a character that a terminal or a label would act on.
std::size_t controlLength(std::string_view text)
{
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    if (byte(0) < 0x20 || byte(0) == 0x7f)
        return 1;
    if (byte(0) == 0xc2 && byte(1) < 0xa0)
        return 2;
    const bool separatorOrOverride = text.starts_with("\xe2\x80") && byte(2) >= 0xa8 && byte(2) <= 0xae;
    const bool isolate = text.starts_with("\xe2\x81") && byte(2) >= 0xa6 && byte(2) <= 0xa9;
    return separatorOrOverride || isolate ? 3 : 0;
}

void appendEscaped(std::string& out, std::string_view bytes)
{
    for (const char byte : bytes)
        out += std::format("\\x{:02x}", static_cast<unsigned char>(byte));
}

} // namespace

std::string formatBytes(std::uint64_t bytes)
{
    if (bytes < 1024)
        return std::format("{} B", bytes);
    constexpr std::array units = {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    double size = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; size >= 1023.5; size /= 1024)
        ++unit;
    std::string text
        = size >= 100 ? std::format("{:.0f} {}", size, units[unit]) : std::format("{:.3g} {}", size, units[unit]);
    if (usesDecimalComma)
        std::ranges::replace(text, '.', ',');
    return text;
}

std::string formatCount(std::uint64_t count)
{
    std::string text = std::to_string(count);
    for (std::size_t at = text.size(); at > 3; at -= 3)
        text.insert(at - 3, usesDecimalComma ? "\u00a0" : ",");
    return text;
}

std::string formatShape(std::span<const std::int64_t> shape)
{
    std::string text;
    for (const std::int64_t size : shape)
        text += (text.empty() ? "" : "×") + std::to_string(size);
    return shape.empty() ? "scalar" : text;
}

Result<std::uint64_t> parseBytes(std::string_view text)
{
    static const std::map<std::string, long double> units
        = {{"", 1}, {"b", 1}, {"bytes", 1}, {"kb", 1e3L}, {"mb", 1e6L}, {"gb", 1e9L}, {"tb", 1e12L}, {"kib", 0x1p10L},
            {"mib", 0x1p20L}, {"gib", 0x1p30L}, {"tib", 0x1p40L}};
    const auto refuse = [&] {
        return failure(Message::tr("'%1' is not a number of bytes; write it like 4096, 64KiB or 2GB").arg(text));
    };
    std::string compact(trimmed(lowerCased(inAscii(text))));
    // Before three digits, a comma could also set thousands apart.
    if (const std::size_t comma = compact.find(','); comma != std::string::npos
        && std::min(compact.find_first_not_of("0123456789", comma + 1), compact.size()) - comma <= 3)
        compact[comma] = '.';

    long double number = 0;
    const auto parsed
        = std::from_chars(compact.data(), compact.data() + compact.size(), number, std::chars_format::fixed);
    std::string unitName(parsed.ptr);
    std::erase(unitName, ' ');
    const auto unit = units.find(unitName);
    if (parsed.ec != std::errc() || unit == units.end() || compact.contains('\0'))
        return refuse();
    const long double bytes = number * unit->second;
    if (!(bytes >= 0 && bytes < 0x1p63L) || (unit->second == 1 && compact.contains('.')))
        return refuse();
    return static_cast<std::uint64_t>(std::llround(bytes));
}

std::string printable(std::string_view text)
{
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        const std::size_t validLength = utf8::find_invalid(text.begin(), text.end()) - text.begin();
        for (std::string_view valid = text.substr(0, validLength); !valid.empty();) {
            const std::size_t length = controlLength(valid);
            if (length == 0)
                out += valid.front();
            appendEscaped(out, valid.substr(0, length));
            valid.remove_prefix(std::max<std::size_t>(length, 1));
        }
        appendEscaped(out, text.substr(validLength, 1));
        text.remove_prefix(std::min(validLength + 1, text.size()));
    }
    return out;
}

} // namespace onnxlens
