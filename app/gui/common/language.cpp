#include "gui/common/language.h"

#include "base/number_style.h"
#include "gui/common/text.h"

#include <QApplication>
#include <QDir>
#include <QFont>
#include <QLibraryInfo>
#include <QTranslator>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

constexpr auto catalogueFolder = ":/i18n"_L1;
constexpr auto catalogueName = "onnxlens"_L1;

/// English needs no catalogue: its plurals follow from "(s)" in the source text, as they do in the engine.
class Catalogue : public QTranslator {
public:
    QString pattern(const char* context, const char* source, const char* comment, int count) const
    {
        if (QString text = QTranslator::translate(context, source, comment, count); !text.isEmpty() || count < 0)
            return text;
        return QString::fromUtf8(source).replace("(s)"_L1, count == 1 ? ""_L1 : "s"_L1);
    }

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        QString text = pattern(context, source, comment, count);
        return count < 0 ? text : text.replace("%n"_L1, countText(count));
    }

    bool isEmpty() const override { return false; }
};

Catalogue& catalogue()
{
    static Catalogue instance;
    return instance;
}

void installCatalogue()
{
    QCoreApplication::installTranslator(&catalogue());
}

/// Chinese and Japanese share characters but draw them differently, so the font follows the language. It
/// comes first because its lines are taller, and widgets are sized by the first font.
void preferFontFor(QLocale::Language language)
{
    if (language != QLocale::Chinese && language != QLocale::Japanese)
        return;
    QFont font = QApplication::font();
    QStringList families = font.families();
    families.prepend(language == QLocale::Chinese ? u"Noto Sans CJK SC"_s : u"Noto Sans CJK JP"_s);
    font.setFamilies(families);
    QApplication::setFont(font);
}

QString chooseLanguage(const QLocale& locale)
{
    const QStringList available = availableLanguages();
    for (const QString& wanted : locale.uiLanguages(QLocale::TagSeparator::Underscore)) {
        if (available.contains(wanted))
            return wanted;
    }
    return available.first();
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installCatalogue)

QStringList availableLanguages()
{
    QStringList codes{u"en"_s};
    for (const QFileInfo& file : QDir(catalogueFolder).entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().mid(catalogueName.size() + 1));
    return codes;
}

void applyLanguage(const QLocale& locale)
{
    static QTranslator qtCatalogue;
    const QString code = chooseLanguage(locale);
    usesDecimalComma = QLocale(code).decimalPoint() == u',';
    QCoreApplication::removeTranslator(&qtCatalogue);
    // Failing to load, as for English, leaves the catalogue empty.
    if (!catalogue().load(u"%1/%2_%3.qm"_s.arg(catalogueFolder, catalogueName, code)))
        return;
    if (qtCatalogue.load("qtbase_"_L1 + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qtCatalogue);
    preferFontFor(QLocale(code).language());
}

std::string translateMessage(const char* pattern, int count)
{
    const QString text = catalogue().pattern("Message", pattern, nullptr, count);
    return text.isEmpty() ? pattern : text.toStdString();
}

} // namespace onnxlens::gui
