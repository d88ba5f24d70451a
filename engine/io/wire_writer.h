#pragma once

#include "io/wire.h"

#include <string>
#include <utility>
#include <vector>

namespace onnxlens::wire {

/// Writes fields in protobuf's wire format. Given them by rising number, it gives the same bytes as protobuf.
class Writer {
public:
    /// Content that is left out here, and counts in the length of each message around it.
    struct Gap {
        std::size_t position = 0;
        std::uint64_t size = 0;
    };

    void integer(Tag tag, std::int64_t number)
    {
        startField(tag);
        varint(static_cast<std::uint64_t>(number));
    }

    void packedInteger(Tag tag, std::int64_t number)
    {
        message(packed(tag), {}, [&] { varint(static_cast<std::uint64_t>(number)); });
    }

    void real(Tag tag, float number);

    void text(Tag tag, std::string_view content)
    {
        startField(tag);
        varint(content.size());
        m_bytes += content;
    }

    void textUnlessEmpty(Tag tag, std::string_view content)
    {
        if (!content.empty())
            text(tag, content);
    }

    void gap(Tag tag, std::uint64_t size);
    void serializedFields(std::string_view fields) { m_bytes += fields; }

    /// Puts the serialized fields of `rest` among those that `write` writes, by their numbers.
    void fields(std::string_view rest, const auto& write)
    {
        const std::string_view outer = std::exchange(m_rest, rest);
        write();
        m_bytes += std::exchange(m_rest, outer);
    }

    void message(Tag tag, std::string_view rest, const auto& write)
    {
        startField(tag);
        m_bytes.push_back('\0');
        const Start start{m_bytes.size(), m_gaps.size(), m_gapBytes};
        fields(rest, write);
        setLength(start);
    }

    const std::vector<Gap>& gaps() const { return m_gaps; }
    std::string takeBytes() { return std::move(m_bytes); }

private:
    struct Start {
        std::size_t position;
        std::size_t gapCount;
        std::uint64_t gapBytes;
    };

    static void appendVarint(std::string& out, std::uint64_t number)
    {
        for (; number >= 0x80; number >>= 7)
            out.push_back(static_cast<char>(number | 0x80));
        out.push_back(static_cast<char>(number));
    }

    void varint(std::uint64_t number) { appendVarint(m_bytes, number); }

    void startField(Tag tag)
    {
        if (!m_rest.empty())
            writeRestBefore(tag);
        varint(tag);
    }

    void writeRestBefore(Tag tag);
    void setLength(const Start& start);

    std::string m_bytes;
    /// What is left of it, for the innermost open message.
    std::string_view m_rest;
    std::vector<Gap> m_gaps;
    std::uint64_t m_gapBytes = 0;
};

} // namespace onnxlens::wire
