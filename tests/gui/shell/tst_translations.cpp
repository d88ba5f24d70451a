#include "gui/common/language.h"
#include "gui/common/text.h"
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
};

QList<Entry> entriesOf(const QString& catalogue)
{
    QXmlStreamReader reader(QByteArray::fromStdString(readFile(toPath(catalogue))));
    QList<Entry> entries;
    QString context;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"name")
            context = reader.readElementText();
        else if (reader.name() == u"source")
            entries.append({context, reader.readElementText()});
        else if (reader.name() == u"translation")
            entries.last().isFinished = !reader.attributes().hasAttribute("type");
    }
    return entries;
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
            for (const Entry& entry : entriesOf(copy))
                QVERIFY2(entry.isFinished, qPrintable(code + " lacks: " + entry.source));
            applyLanguage(QLocale(code));
            QCOMPARE_NE(toQString(Message::tr("Cancelled")), "Cancelled");
        }
    }
};

QTEST_MAIN(TranslationsTest)
#include "tst_translations.moc"
