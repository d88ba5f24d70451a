#include "base/typed_text.h"

#include <algorithm>
#include <array>
#include <locale>

namespace onnxlens {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr auto replacements
    = std::to_array<Replacement>({{"×", "x"}, {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\u3000", " "},
        {"\u200b", ""}, {"\ufeff", ""}, {"“", "\""}, {"”", "\""}, {"„", "\""}, {"\u2212", "-"}, {"、", ","}});

/// U+FF01 to U+FF5E repeat ASCII from "!" on. Gives 0 if `text` starts with none of them.
char fromFullWidth(std::string_view text)
{
    if (text.size() < 3 || !(text.starts_with("\xef\xbc") || text.starts_with("\xef\xbd")))
        return 0;
    const int position = (text[1] == '\xbd' ? 0x40 : 0) + static_cast<unsigned char>(text[2]) - 0x80;
    return position >= 0x01 && position <= 0x5e ? static_cast<char>(' ' + position) : '\0';
}

const std::ctype<char>& ascii()
{
    static const auto& facet = std::use_facet<std::ctype<char>>(std::locale::classic());
    return facet;
}

} // namespace

std::string inAscii(std::string_view text)
{
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        std::size_t length = 1;
        const auto startsText = [&](const Replacement& each) { return text.starts_with(each.first); };
        if (static_cast<unsigned char>(text.front()) < 0x80) {
            out += text.front() >= '\t' && text.front() <= '\r' ? ' ' : text.front();
        } else if (const char narrow = fromFullWidth(text)) {
            out += narrow;
            length = 3;
        } else if (const auto* found = std::ranges::find_if(replacements, startsText); found != replacements.end()) {
            out += found->second;
            length = found->first.size();
        } else {
            out += text.front();
        }
        text.remove_prefix(length);
    }
    return out;
}

std::string lowerCased(std::string text)
{
    ascii().tolower(text.data(), text.data() + text.size());
    return text;
}

bool isLetterOrDigit(char character)
{
    return ascii().is(std::ctype_base::alnum, character);
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

bool isNumber(std::string_view text)
{
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace onnxlens
