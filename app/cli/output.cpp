#include "cli/output.h"

#include "base/text.h"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <format>
#include <iostream>
#include <mutex>

namespace onnxlens::cli {
namespace {

using Clock = std::chrono::steady_clock;

struct ProgressBar {
    std::mutex mutex;
    bool isShown = false;
    /// Work that ends sooner never shows a bar.
    Clock::time_point nextDraw = Clock::now() + std::chrono::milliseconds(200);
} bar;

constexpr std::string_view clearLine = "\r\x1b[K";

/// In terminal cells, as std::format counts them when it pads.
std::size_t widthOf(std::string_view text)
{
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return text.size();
    const std::size_t room = text.size() + 1;
    return room - (std::formatted_size("{:{}}", text, room) - text.size());
}

} // namespace

std::string textOf(const Json& json, int indent)
{
    // Escaping all but ASCII also keeps 8-bit control characters off the terminal.
    return json.dump(indent, ' ', true, Json::error_handler_t::replace);
}

void printJson(const Json& object)
{
    hideProgress();
    std::cout << textOf(object, ::isatty(STDOUT_FILENO) != 0 ? 2 : -1) << '\n';
}

void printLine(std::string_view text)
{
    hideProgress();
    std::cout << printable(text) << '\n';
}

void printError(std::string_view text)
{
    hideProgress();
    std::cerr << "onnxlens-cli: " << printable(text) << '\n';
}

void showProgress(const Message& stage, double fraction)
{
    static const bool isTerminal = ::isatty(STDERR_FILENO) != 0;
    if (!isTerminal)
        return;
    const std::scoped_lock lock(bar.mutex);
    if (Clock::now() < bar.nextDraw)
        return;
    bar.nextDraw = Clock::now() + std::chrono::milliseconds(100);
    bar.isShown = true;
    constexpr int cells = 20;
    const double done = fraction > 0 ? std::min(fraction, 1.0) : 0;
    std::cerr << std::format("{}[{:<{}}] {:3.0f}% {:.50}", clearLine, std::string(static_cast<int>(done * cells), '#'),
        cells, done * 100, printable(stage.text()));
}

void hideProgress()
{
    const std::scoped_lock lock(bar.mutex);
    if (std::exchange(bar.isShown, false))
        std::cerr << clearLine;
}

TextTable::TextTable(const std::vector<std::string>& headings)
{
    std::vector<std::string> titles;
    for (const std::string& heading : headings) {
        m_isRightAligned.push_back(heading.starts_with('>'));
        titles.push_back(heading.substr(m_isRightAligned.back() ? 1 : 0));
    }
    if (!std::ranges::all_of(titles, &std::string::empty))
        addRow(std::move(titles));
}

void TextTable::addRow(std::vector<std::string> cells)
{
    cells.resize(m_isRightAligned.size());
    std::ranges::transform(cells, cells.begin(), printable);
    m_rows.push_back(std::move(cells));
}

void TextTable::print() const
{
    // One very long name pushes only its own row out of line.
    constexpr std::size_t widestColumn = 80;
    std::vector<std::size_t> widths(m_isRightAligned.size(), 1);
    for (const auto& row : m_rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], std::min(widthOf(row[column]), widestColumn));
    }
    hideProgress();
    for (const auto& row : m_rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::size_t padding = widths[column] - std::min(widthOf(row[column]), widths[column]);
            line.append(m_isRightAligned[column] ? padding : 0, ' ');
            line += row[column];
            line.append(2 + (m_isRightAligned[column] ? 0 : padding), ' ');
        }
        // The cells are printable already.
        std::cout << std::string_view(line).substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

} // namespace onnxlens::cli
