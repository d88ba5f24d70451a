#pragma once

#include "cli/output.h"

#include <cstdint>
#include <optional>

namespace onnxlens::cli {

/// Prints one object as printJson() would, but field by field, for lists that are too long to build first.
class JsonStream {
public:
    JsonStream();

    /// Each value follows its key, except in a list. The name must need no escapes.
    JsonStream& key(std::string_view name);
    void text(std::string_view content);
    void integer(std::int64_t number) { add(std::to_string(number)); }
    void count(std::optional<std::uint64_t> number) { add(number ? std::to_string(*number) : "null"); }
    void null() { add("null"); }

    void list(const auto& items, const auto& writeValue)
    {
        open("[");
        for (const auto& item : items)
            writeValue(item);
        close(']');
    }

    /// A list with one object on each line.
    void objects(const auto& items, const auto& writeFields)
    {
        list(items, [&](const auto& item) {
            open("\n{");
            writeFields(item);
            close('}');
        });
    }

    /// Adds the fields of `rest`, and ends the object.
    void finish(const Json& rest);

private:
    void add(std::string_view written)
    {
        if (std::exchange(m_needsComma, true))
            m_pending += ',';
        m_pending += written;
    }

    void open(std::string_view bracket);
    void close(char bracket);

    std::string m_pending;
    bool m_needsComma = false;
};

} // namespace onnxlens::cli
