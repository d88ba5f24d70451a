#include "base/message.h"

#include "base/text.h"

namespace onnxlens {
namespace {

std::string inEnglish(const char* pattern, int count)
{
    std::string text = pattern;
    if (count < 0)
        return text;
    for (std::size_t at = text.find("(s)"); at != std::string::npos; at = text.find("(s)", at))
        text.replace(at, 3, count == 1 ? "" : "s");
    return text;
}

} // namespace

Message Message::tr(const char* pattern, const char* /*comment*/, std::int64_t count)
{
    Message message;
    message.m_pattern = pattern;
    message.m_count = count;
    return message;
}

Message Message::plain(std::string text)
{
    Message message;
    message.m_text = std::move(text);
    return message;
}

std::string Message::text() const
{
    return text(inEnglish);
}

std::string Message::text(const Translator& translate) const
{
    if (m_pattern == nullptr)
        return m_text;
    // Plural rules look only at the last digits.
    const auto pluralCount = static_cast<int>(m_count > 1'000'000 ? 1'000'000 + m_count % 1000 : m_count);
    const std::string pattern = translate(m_pattern, pluralCount);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char next = pattern[at] == '%' ? pattern[at + 1] : '\0';
        if (next == 'n' && m_count >= 0) {
            text += formatCount(m_count);
            ++at;
        } else if (next >= '1' && next <= '9' && static_cast<std::size_t>(next - '1') < m_arguments.size()) {
            text += m_arguments[next - '1'].text(translate);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace onnxlens
