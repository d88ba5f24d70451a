#pragma once

// For what people type or paste: sizes, shapes, indices and searches.

#include <string>
#include <string_view>

namespace onnxlens {

/// Turns what an input method or a word processor puts in place of ASCII back into it: full-width forms, other
/// spaces, curly quotes, the minus sign, and "×" into "x". All else stays.
std::string inAscii(std::string_view text);

/// In ASCII only, whatever the locale.
std::string lowerCased(std::string text);
bool isLetterOrDigit(char character);

std::string_view trimmed(std::string_view text);

/// One or more ASCII digits, and nothing else.
bool isNumber(std::string_view text);

} // namespace onnxlens
