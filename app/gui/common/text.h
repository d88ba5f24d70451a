#pragma once

#include "base/message.h"

#include <QString>

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace onnxlens::gui {

/// In the window's language, with control characters and stray bytes escaped.
QString toQString(const Message& message);
/// A name or other text from a model, on one line, with control characters and stray bytes escaped.
QString displayText(std::string_view text);
/// The same for a doc string, whose line breaks stay.
QString displayLines(std::string_view text);

QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);

/// "2.25 MiB".
QString bytesText(std::uint64_t bytes);
/// "+2.25 MiB", "−512 B" or "0 B".
QString signedBytesText(std::int64_t bytes);
/// "1,224".
QString countText(std::uint64_t count);

/// For setToolTip() and Qt::ToolTipRole, which would otherwise render markup. Cuts very long text short.
QString plainToolTip(const QString& text);
/// For the text of an action, a tab or a button, where "&" would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace onnxlens::gui
