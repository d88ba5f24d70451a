#include "gui/shell/preferences.h"

#include "gui/common/icons.h"
#include "gui/common/language.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"

#include <QtWidgets>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

constexpr auto recentKey = "files/recent";
constexpr auto themeKey = "window/theme";
constexpr auto languageKey = "window/language";
constexpr qsizetype recentLimit = 10;

struct Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

/// The stored value and the label.
using Choices = QList<std::pair<QString, QString>>;

/// Filled each time that it opens, since another window may have changed the setting.
QMenu* choiceMenu(QWidget* parent, const QString& title, const char* key, const std::function<Choices()>& choices,
    const std::function<void()>& apply)
{
    auto* menu = new QMenu(title, parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        menu->clear();
        for (const auto& [value, label] : choices()) {
            QAction* action = menu->addAction(label, menu, [=] {
                setSetting(key, value);
                apply();
            });
            action->setCheckable(true);
            action->setChecked(setting(key).toString() == value);
        }
    });
    return menu;
}

} // namespace

std::vector<std::filesystem::path> recentFiles()
{
    // As bytes, since a path need not be UTF-8.
    std::vector<std::filesystem::path> paths;
    for (const QString& encoded : setting(recentKey).toStringList())
        paths.emplace_back(QByteArray::fromPercentEncoding(encoded.toLatin1()).toStdString());
    return paths;
}

void addRecentFile(const std::filesystem::path& path)
{
    const QString encoded = QString::fromLatin1(QByteArray(path.c_str()).toPercentEncoding("/"));
    QStringList files = setting(recentKey).toStringList();
    files.removeAll(encoded);
    files.prepend(encoded);
    setSetting(recentKey, files.mid(0, recentLimit));
}

QMenu* recentFilesMenu(QWidget* parent, const std::function<void(const std::filesystem::path&)>& open)
{
    auto* menu = new QMenu(Preferences::tr("Open Recen&t"), parent);
    menu->setObjectName("recentFiles");
    menu->setIcon(icon("pending"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, open] {
        menu->clear();
        const auto paths = recentFiles();
        for (const auto& path : paths) {
            const QString label = menu->fontMetrics().elidedText(displayText(path.string()), Qt::ElideMiddle, 560);
            menu->addAction(withoutMnemonics(label), menu, [open, path] { open(path); });
        }
        menu->addSeparator();
        menu->addAction(Preferences::tr("&Clear the List"), [] { setSetting(recentKey, QStringList()); })
            ->setEnabled(!paths.empty());
    });
    return menu;
}

void setUpTheme(const QString& name)
{
    const QString chosen = name.isEmpty() ? setting(themeKey).toString() : name;
    if (chosen.isEmpty())
        applyTheme(ThemeChoice::System);
    else
        applyTheme(chosen == "dark"_L1 ? ThemeChoice::Dark : ThemeChoice::Light);
}

QMenu* themeMenu(QWidget* parent)
{
    const auto choices = [] {
        return Choices{{{}, Preferences::tr("Follow the &System")}, {u"light"_s, Preferences::tr("&Light")},
            {u"dark"_s, Preferences::tr("&Dark")}};
    };
    QMenu* menu = choiceMenu(parent, Preferences::tr("T&heme"), themeKey, choices, [] { setUpTheme({}); });
    menu->setObjectName("theme");
    menu->setIcon(icon("theme"));
    return menu;
}

void setUpLanguage(const QString& code)
{
    const QString chosen = code.isEmpty() ? setting(languageKey).toString() : code;
    applyLanguage(chosen.isEmpty() ? QLocale::system() : QLocale(chosen));
}

QMenu* languageMenu(QWidget* parent)
{
    const auto choices = [] {
        Choices all{{{}, Preferences::tr("Follow the &System")}};
        for (const QString& code : availableLanguages()) {
            const QString name = QLocale(code).nativeLanguageName();
            all.append({code, code == "en"_L1 ? u"English"_s : Preferences::tr("%1 (machine-translated)").arg(name)});
        }
        return all;
    };
    QMenu* menu = choiceMenu(parent, Preferences::tr("&Language"), languageKey, choices, [parent] {
        auto* box = new QMessageBox(QMessageBox::Information, Preferences::tr("Language"),
            Preferences::tr("The language changes the next time that OnnxLens starts."), QMessageBox::Ok, parent);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    menu->setIcon(icon("language"));
    return menu;
}

} // namespace onnxlens::gui
