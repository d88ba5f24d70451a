#include "base/text.h"
#include "gui/common/controls.h"
#include "gui/common/language.h"
#include "gui/common/text.h"
#include "tensor/element_text.h"
#include "tests/support/models.h"

#include <QProcess>
#include <QXmlStreamReader>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;

namespace {

struct Entry {
    QString context;
    QString source;
    bool isFinished = false;
    /// The translation, or each of its plural forms.
    QStringList forms;
};

QList<Entry> entriesOf(const QString& catalogue)
{
    QXmlStreamReader reader(QByteArray::fromStdString(readFile(toPath(catalogue))));
    QList<Entry> entries;
    QString context;
    bool isPlural = false;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"name")
            context = reader.readElementText();
        else if (reader.name() == u"source")
            entries.append({context, reader.readElementText()});
        else if (reader.name() == u"message")
            isPlural = reader.attributes().hasAttribute("numerus");
        else if (reader.name() == u"translation")
            entries.last().isFinished = !reader.attributes().hasAttribute("type");
        if (reader.isStartElement() && reader.name() == (isPlural ? "numerusform" : "translation"))
            entries.last().forms.append(reader.readElementText());
    }
    return entries;
}

/// What a translation must carry over: the places, the count, the mark of an access key and file patterns.
QStringList placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder("%L?(n|[0-9]+)|&|\\*\\.[a-z]+");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found.append(match.captured());
    found.sort();
    found.removeDuplicates();
    return found;
}

/// One line for each entry that is not fit to be shown.
QStringList faultsOf(const QList<Entry>& entries)
{
    QStringList faults;
    for (const Entry& entry : entries) {
        const auto fits = [&](const QString& form) { return placeholdersOf(form) == placeholdersOf(entry.source); };
        if (!entry.isFinished || entry.forms.isEmpty() || entry.forms.contains(QString()))
            faults.append("not translated: " + entry.source);
        else if (!std::ranges::all_of(entry.forms, fits))
            faults.append("other placeholders: " + entry.source);
    }
    return faults;
}

/// From the build: the folder of the catalogues, then lupdate and its arguments.
QStringList lupdateSetUp()
{
    return QString::fromStdString(readFile(toPath(QCoreApplication::applicationDirPath()) / "lupdate-command.txt"))
        .split(u'\n');
}

/// Brings `catalogue` up to date as `./run translations` does, and gives the warnings.
QString gatherInto(const QString& catalogue)
{
    const QStringList command = lupdateSetUp().mid(1) << "-ts" << catalogue;
    QProcess lupdate;
    lupdate.start(command.first(), command.mid(1));
    if (!lupdate.waitForFinished() || lupdate.exitCode() != 0)
        throw std::runtime_error("lupdate failed: " + lupdate.readAllStandardError().toStdString());
    return QString::fromUtf8(lupdate.readAllStandardError());
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void englishHasPluralsWithoutACatalogue()
    {
        applyLanguage(QLocale("en_GB"));
        QCOMPARE(tr("%n node(s)", nullptr, 1), "1 node");
        QCOMPARE(tr("%n node(s)", nullptr, 1224), "1,224 nodes");
        QCOMPARE(
            toQString(Message::tr("%n byte(s) in %1", nullptr, 5'000'000'001).arg("%n")), "5,000,000,001 bytes in %n");
    }

    void everyStringIsGatheredWhereItIsLookedUp()
    {
        const Folder folder;
        const QString catalogue = fromPath(folder / "onnxlens_de.ts");
        const QStringList warnings = gatherInto(catalogue).split(u'\n');
        // Such a class would look its strings up under the name of its base.
        QCOMPARE(warnings.filter("lacks Q_OBJECT").join(u'\n'), QString());
        QCOMPARE(warnings.filter("without context").join(u'\n'), QString());
        const QList<Entry> entries = entriesOf(catalogue);
        QVERIFY(std::ranges::any_of(
            entries, [](const Entry& entry) { return entry.context == "Message" && entry.source == "Cancelled"; }));
        for (const Entry& entry : entries)
            QVERIFY2(!entry.context.endsWith("::Message"), qPrintable(entry.context + ": " + entry.source));
    }

    void faultyTranslationsAreFound()
    {
        const Folder folder;
        writeFile(folder / "faulty.ts",
            "<TS><context><name>C</name>"
            "<message><source>%1 of %2</source><translation>%2, %1</translation></message>"
            "<message><source>%1 in %2</source><translation>%1, %1</translation></message>"
            "<message><source>Draft</source><translation type='unfinished'>Entwurf</translation></message>"
            "<message><source>Blank</source><translation/></message>"
            "<message numerus='yes'><source>%n step(s)</source><translation>"
            "<numerusform>%n Schritt</numerusform><numerusform>Schritte</numerusform></translation></message>"
            "</context></TS>");
        QCOMPARE(faultsOf(entriesOf(fromPath(folder / "faulty.ts"))),
            QStringList({"other placeholders: %1 in %2", "not translated: Draft", "not translated: Blank",
                "other placeholders: %n step(s)"}));
    }

    void pluralsFollowTheLanguage()
    {
        const auto agree
            = [](int count) { return toQString(Message::tr("The models agree in %n output(s).", nullptr, count)); };
        applyLanguage(QLocale("de_AT"));
        QVERIFY(agree(1).contains("1 Ausgabe "));
        QVERIFY(agree(2).contains("2 Ausgaben "));
        applyLanguage(QLocale("ja_JP"));
        QVERIFY(agree(2).contains(u"2 個の出力"));
        applyLanguage(QLocale("zh_CN"));
        QVERIFY(agree(2).contains(u"2 个输出"));
    }

    void sizesAndCountsFollowTheLanguageAndValuesDoNot()
    {
        applyLanguage(QLocale("de_DE"));
        QCOMPARE(bytesText(2359296), "2,25 MiB");
        QCOMPARE(must(parseBytes(bytesText(2359296).toStdString())), 2359296U);
        QCOMPARE(toQString(Message::tr("%n node(s)", nullptr, 1224)), u"1\u00a0224 Knoten");
        QCOMPARE(must(formatElement(floats({1}, {1224.5}), 0)), "1224.5");
        applyLanguage(QLocale("ja_JP"));
        QCOMPARE(bytesText(2359296) + u' ' + countText(1224), "2.25 MiB 1,224");
    }

    void anAppendedAccessKeyStaysInTheMenu()
    {
        const QAction* action = makeAction(this, nullptr, "開く(&O)…", Qt::CTRL | Qt::Key_O);
        QCOMPARE(action->text(), "開く(&O)…");
        QCOMPARE(action->iconText(), "開く");
        QVERIFY(action->toolTip().startsWith("開く ("));
    }

    void everyLanguageIsCompleteAndLoads()
    {
        const QDir sources(lupdateSetUp().first());
        QCOMPARE(availableLanguages().size(), 1 + sources.entryList({"*.ts"}).size());
        for (const QString& code : availableLanguages().mid(1)) {
            const Folder folder;
            const QString name = "onnxlens_" + code + ".ts";
            const QString copy = fromPath(folder / toPath(name));
            QVERIFY(QFile::copy(sources.filePath(name), copy));
            gatherInto(copy);
            const QStringList faults = faultsOf(entriesOf(copy));
            QVERIFY2(faults.isEmpty(), qPrintable(name + '\n' + faults.join(u'\n')));
            applyLanguage(QLocale(code));
            QCOMPARE_NE(toQString(Message::tr("Cancelled")), "Cancelled");
        }
    }
};

QTEST_MAIN(TranslationsTest)
#include "tst_translations.moc"
