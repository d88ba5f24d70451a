// How the command line meets a newcomer, and a pipe.

#include "tests/support/models.h"
#include "tests/support/programs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace onnxlens;
using namespace onnxlens::test;

class TestUsage : public QObject {
    Q_OBJECT

    Folder m_folder;

private slots:
    void initTestCase()
    {
        saveModel(parseModel("(float[batch, 32] x) => (float[batch, ?] y) { t = Transpose(w) y = MatMul(x, t) }",
                      {{"w", randomFloats({16, 32})}}),
            m_folder.path());
    }

    void librariesThatAreSlowToLoadComeOnlyOnDemand()
    {
        const auto librariesFor = [&](const std::vector<std::string>& arguments) {
            qputenv("LD_DEBUG", "files");
            const auto restore = qScopeGuard([] { qunsetenv("LD_DEBUG"); });
            const QString log = runCommandLine(arguments, m_folder.path()).errors;
            return QStringList({"libonnx.so", "libprotobuf", "libabsl", "libcrypto"})
                | std::views::filter([&](const QString& name) { return log.contains(name); })
                | std::ranges::to<QStringList>();
        };
        for (const char* command : {"info", "shapes", "check"})
            QCOMPARE(librariesFor({command, "model.onnx"}), QStringList());
        QCOMPARE(librariesFor({"fold", "model.onnx", "-o", "quick.onnx"}), QStringList());
        writeFile(m_folder / "text.onnxtxt", "<ir_version: 10> g (float x) => (float y) { y = Neg(x) }");
        QVERIFY(librariesFor({"info", "text.onnxtxt"}).contains("libonnx.so"));
    }

    void aMissingModuleIsNamed()
    {
        const Folder alone;
        const QString program = QString::fromStdString(alone / "onnxlens-cli");
        QVERIFY(QFile::copy(QCoreApplication::applicationDirPath() + "/onnxlens-cli", program));
        const auto path
            = saveModel(parseModel("(string[2] x) => (string[2,?] y) { y, n = StringSplit(x) }"), alone.path());
        QProcess process;
        process.start(program, {"shapes", QString::fromStdString(path)});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        QVERIFY(process.readAllStandardError().contains("onnxlens-on-demand.so"));
    }

    void longListsInJsonKeepAnyName()
    {
        const std::vector<std::pair<std::string, QString>> names = {{"quo\"te", "quo\"te"}, {"back\\", "back\\"},
            {"line\n\x1b", "line\n\x1b"}, {"größe\xc2\x9b", "größe\u009b"}, {"stray\xff", "stray\ufffd"}};
        NamedTensors weights;
        for (const auto& [name, shown] : names)
            weights[name] = randomFloats({2});
        const Folder folder;
        const auto path = saveModel(parseModel("(float x) => (float y) { y = Neg(x) }", weights), folder.path());
        for (const auto& [command, list] : {std::pair{"shapes", "values"}, {"tensors", "tensors"}}) {
            const QByteArray output = runCommandLine({command, path, "--json"}).output;
            QVERIFY(std::ranges::all_of(output, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
            QStringList found;
            for (const auto entry : QJsonDocument::fromJson(output)[list].toArray())
                found << entry[u"name"].toString();
            for (const auto& [name, shown] : names)
                QVERIFY2(found.contains(shown), output);
        }
    }

    void helpHasAnExampleOfEveryCommand()
    {
        const Outcome bare = runCommandLine({});
        QCOMPARE(bare.status, 2);
        QCOMPARE(bare.errors, runCommandLine({"--help"}).output);
        for (const char* name : {"info", "tensors", "check", "shapes", "fold", "export", "verify", "diff", "dump"}) {
            const QByteArray example = QByteArray("  onnxlens-cli ") + name + " model.onnx";
            const QByteArray help = runCommandLine({name, "--help"}).output;
            QVERIFY2(bare.errors.contains(example) && help.contains(example) && !help.contains("Needs:"), name);
        }
        QCOMPARE(runCommandLine({"--version"}).output, "onnxlens-cli " ONNXLENS_VERSION "\n");
    }

    void aMistakeIsNamed()
    {
        QVERIFY(runCommandLine({"fodl", "model.onnx"}).errors.contains("'fodl' is not a command"));
        QVERIFY(runCommandLine({"fold", "model.onnx"}).errors.contains("--output is required (see fold --help)"));
    }

    void aPipeGetsAnAlignedTableAndNothingElse()
    {
        const Outcome listed = runCommandLine({"tensors", "model.onnx"}, m_folder.path());
        QCOMPARE(listed.errors, "");
        const QStringList lines = QString::fromUtf8(listed.output).split(u'\n');
        QCOMPARE(lines[1].indexOf("2 KiB") + 1, lines[0].indexOf("Size"));
        QCOMPARE(lines[1].indexOf("inline"), lines[0].indexOf("Storage"));
    }

    void infoGivesDeclaredShapesAsLists()
    {
        const auto info
            = QJsonDocument::fromJson(runCommandLine({"info", "model.onnx", "--json"}, m_folder.path()).output);
        QCOMPARE(info["inputs"][0]["dtype"].toString(), "float32");
        QCOMPARE(info["inputs"][0]["shape"].toArray(), QJsonArray({"batch", 32}));
        QCOMPARE(info["outputs"][0]["shape"].toArray(), QJsonArray({"batch", QJsonValue()}));
    }
};

QTEST_GUILESS_MAIN(TestUsage)
#include "tst_usage.moc"
