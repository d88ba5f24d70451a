#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Tells lupdate that a class has a tr() of its own.
#define ONNXLENS_TRANSLATABLE(context)

namespace onnxlens {

/// Text for a person, kept as an English pattern and its arguments so that the window can translate it.
class Message {
    ONNXLENS_TRANSLATABLE(Message)

public:
    /// Maps a pattern and its count (-1 for none) to the same pattern in another language.
    using Translator = std::function<std::string(const char* pattern, int count)>;

    Message() = default;

    /// `pattern` is a literal with the places %1 to %9. With a count, it may hold %n and "(s)".
    static Message tr(const char* pattern, const char* comment = nullptr, std::int64_t count = -1);
    /// Text that is never translated: a name, a path, another library's words.
    static Message plain(std::string text);

    /// Fills the next places with messages, strings, paths or integers.
    template <class... Arguments> Message arg(const Arguments&... arguments) &&
    {
        (m_arguments.push_back(from(arguments)), ...);
        return std::move(*this);
    }

    bool empty() const { return m_pattern == nullptr && m_text.empty(); }
    /// The English text. It may hold any bytes of a model's names.
    std::string text() const;
    std::string text(const Translator& translate) const;

private:
    static Message from(const Message& message) { return message; }
    static Message from(const char* text) { return plain(text); }
    static Message from(const std::string& text) { return plain(text); }
    static Message from(std::string_view text) { return plain(std::string(text)); }
    static Message from(const std::filesystem::path& path) { return plain(path.string()); }
    static Message from(std::integral auto number) { return plain(std::to_string(number)); }

    const char* m_pattern = nullptr;
    std::int64_t m_count = -1;
    std::string m_text;
    std::vector<Message> m_arguments;
};

} // namespace onnxlens
