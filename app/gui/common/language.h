#pragma once

#include <QLocale>
#include <QStringList>

#include <string>

namespace onnxlens::gui {

/// The codes of the languages that are built in, English first.
QStringList availableLanguages();

/// Takes the first of the locale's languages that is built in, or else English. Widgets that exist keep their text.
void applyLanguage(const QLocale& locale);

/// A Message::Translator for the language in use.
std::string translateMessage(const char* pattern, int count);

} // namespace onnxlens::gui
