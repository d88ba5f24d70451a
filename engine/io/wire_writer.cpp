#include "io/wire_writer.h"

#include <ranges>

namespace onnxlens::wire {

void Writer::real(Tag tag, float number)
{
    startField(tag);
    m_bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void Writer::gap(Tag tag, std::uint64_t size)
{
    startField(tag);
    varint(size);
    m_gaps.push_back({m_bytes.size(), size});
    m_gapBytes += size;
}

void Writer::writeRestBefore(Tag tag)
{
    Field field;
    for (std::string_view left = m_rest; takeField(left, field) && numberOf(field.tag) < numberOf(tag); m_rest = left)
        m_bytes += field.whole;
}

/// One byte was kept for it, which is enough for most messages.
void Writer::setLength(const Start& start)
{
    std::string length;
    appendVarint(length, m_bytes.size() - start.position + m_gapBytes - start.gapBytes);
    m_bytes[start.position - 1] = length.front();
    if (length.size() == 1)
        return;
    m_bytes.insert(start.position, length, 1);
    for (Gap& gap : m_gaps | std::views::drop(start.gapCount))
        gap.position += length.size() - 1;
}

} // namespace onnxlens::wire
