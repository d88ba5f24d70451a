#include "gui/common/text.h"

#include "base/text.h"
#include "gui/common/language.h"

#include <QFile>

#include <ranges>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

QString toQString(const Message& message)
{
    return displayLines(message.text(translateMessage));
}

QString displayText(std::string_view text)
{
    return QString::fromStdString(printable(text));
}

QString displayLines(std::string_view text)
{
    QStringList lines;
    for (const auto line : std::views::split(text, '\n'))
        lines.append(displayText(std::string_view(line)));
    return lines.join(u'\n');
}

QString fromPath(const std::filesystem::path& path)
{
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& path)
{
    return QFile::encodeName(path).toStdString();
}

QString bytesText(std::uint64_t bytes)
{
    return QString::fromStdString(formatBytes(bytes));
}

QString signedBytesText(std::int64_t bytes)
{
    const auto bits = static_cast<std::uint64_t>(bytes);
    if (bytes < 0)
        return u'−' + bytesText(0 - bits);
    return bytes > 0 ? u'+' + bytesText(bits) : bytesText(0);
}

QString countText(std::uint64_t count)
{
    return QString::fromStdString(formatCount(count));
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    constexpr qsizetype longestUnwrapped = 100;
    if (text.isEmpty())
        return text;
    const QString shown = text.size() > longest ? text.first(longest) + u'…' : text;
    const bool wraps
        = std::ranges::any_of(shown.split(u'\n'), [](const QString& line) { return line.size() > longestUnwrapped; });
    return u"<p style='white-space:%1'>%2</p>"_s.arg(wraps ? u"pre-wrap"_s : u"pre"_s, shown.toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

} // namespace onnxlens::gui
