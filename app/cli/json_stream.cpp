#include "cli/json_stream.h"

#include <algorithm>
#include <iostream>

namespace onnxlens::cli {
namespace {

constexpr std::size_t printedAtOnce = 16 << 10;

} // namespace

JsonStream::JsonStream()
{
    hideProgress();
    m_pending.reserve(2 * printedAtOnce);
    open("{");
}

JsonStream& JsonStream::key(std::string_view name)
{
    open("\"");
    m_pending += name;
    m_pending += "\":";
    return *this;
}

void JsonStream::text(std::string_view content)
{
    // Escaping names that need none would take a tenth of the time that shapes take on a large graph.
    if (!std::ranges::all_of(content, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
        return add(textOf(content));
    add("\"");
    m_pending += content;
    m_pending += '"';
}

void JsonStream::finish(const Json& rest)
{
    for (const auto& [name, value] : rest.items())
        key(name).add(textOf(value));
    std::cout << m_pending << "}\n";
}

void JsonStream::open(std::string_view bracket)
{
    add(bracket);
    m_needsComma = false;
}

void JsonStream::close(char bracket)
{
    m_pending += bracket;
    m_needsComma = true;
    if (m_pending.size() >= printedAtOnce) {
        std::cout << m_pending;
        m_pending.clear();
    }
}

} // namespace onnxlens::cli
