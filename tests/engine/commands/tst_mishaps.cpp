// What the command line does about odd models and a hostile machine.

#include "base/log.h"
#include "base/user_folders.h"
#include "io/reader.h"
#include "tests/support/programs.h"
#include "tests/support/storage.h"

#include <sys/stat.h>

#include <algorithm>
#include <format>

using namespace onnxlens;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

using Command = std::vector<std::string>;

/// Each reads model.onnx, and all but the first four read its tensor `tensor`.
std::vector<Command> everyCommand(const std::string& tensor)
{
    return {{"info", "model.onnx"}, {"tensors", "model.onnx"}, {"check", "model.onnx"}, {"shapes", "model.onnx"},
        {"export", "model.onnx", "-o", "exported.onnx", "--per-tensor", "--threshold", "0"},
        {"fold", "model.onnx", "-o", "folded.onnx"}, {"verify", "model.onnx", "model.onnx"},
        {"diff", "model.onnx", "other/model.onnx"}, {"dump", "model.onnx", tensor, "-o", "tensor.npy"}};
}

Model negatedWeight(std::int64_t count = 4, unsigned seed = 0)
{
    return parseModel(std::format("(float[{0}] x) => (float[{0}] y) {{ n = Neg(w) y = Add(x, n) }}", count),
        {{"w", randomFloats({count}, seed)}});
}

} // namespace

class MishapsTest : public QObject {
    Q_OBJECT

    Folder m_home;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", (m_home / "cache").c_str());
        qputenv("XDG_STATE_HOME", (m_home / "state").c_str());
    }

    void aLackOfPermissionIsNamed()
    {
        const Folder folder;
        const fs::path model = saveModel(negatedWeight(), folder.path(), Stored::External);
        fs::create_directory(folder / "closed");
        for (const auto& [closed, command] :
            {std::pair<std::string, Command>{"closed", {"export", model, "-o", "closed/out.onnx"}},
                {"weights.bin", {"export", model, "-o", "out.onnx"}}, {"model.onnx", {"info", model}}}) {
            fs::permissions(folder / closed, fs::perms::none);
            const Outcome outcome = runCommandLine(command, folder.path());
            fs::permissions(folder / closed, fs::perms::owner_all);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.errors.contains("Permission denied") && outcome.errors.contains(closed), outcome.errors);
        }
    }

    void whatIsNewerIsShownAndKept()
    {
        const Folder folder;
        Model model = parseModel(
            "(float[N,2] x) => (y, z) { y = Relu(x) z = NotYetInvented(x, w) }", {{"w", randomFloats({3})}}, 99, 99);
        model.tensors[TensorId(0)].tensor.type = static_cast<ElementType>(99);
        const fs::path path = saveModel(model, folder.path());
        const Outcome info = runCommandLine({"info", path});
        QVERIFY2(info.status == 0 && info.output.contains("NotYetInvented") && info.output.contains("99"), info.output);
        const Outcome shapes = runCommandLine({"shapes", path});
        QVERIFY2(shapes.status == 0 && shapes.output.contains("N×2"), shapes.output);
        QCOMPARE(runCommandLine({"export", path, "-o", folder / "out.onnx"}).status, 0);
        QVERIFY(readFile(folder / "out.onnx") == readFile(path));
    }

    void oddNamesAreShownHarmlesslyAndSurvive_data()
    {
        QTest::addColumn<std::string>("odd");
        QTest::newRow("control characters") << std::string("\x1b]0;title\x07\x1b[2J\r\xc2\x9b");
        QTest::newRow("not UTF-8") << std::string("\xff\x9b\xc3(");
        QTest::newRow("very long") << std::string(100'000, 'n');
    }

    void oddNamesAreShownHarmlesslyAndSurvive()
    {
        QFETCH(const std::string, odd);
        Model model = parseModel(
            "(float[N,4] x) => (y, z) { n = Neg(w) y = Add(x, n) z = local.Other(x) }", {{"w", randomFloats({4})}});
        for (const ValueId value : model.values.ids())
            model.values[value].name += odd;
        for (const NodeId node : model.nodes.ids())
            model.nodes[node].name = std::to_string(node.index) + odd;
        model.nodes[NodeId(2)].opType = model.producerName = odd;
        model.graphs[model.mainGraph].inputs.front().type.shape->front().name = odd;
        const Folder folder;
        saveModel(model, folder.path());
        saveModel(negatedWeight(), folder / "other");

        const auto isControl = [](QChar each) { return each != '\n' && each.category() == QChar::Other_Control; };
        for (Command command : everyCommand("absent" + odd.substr(0, 5))) {
            command.emplace_back("-v");
            const Outcome outcome = runCommandLine(command, folder.path());
            const QByteArray text = outcome.output + outcome.errors;
            QVERIFY2((outcome.status == 2) == (command[0] == "dump"), text.left(1000));
            QVERIFY2(text.isValidUtf8() && std::ranges::none_of(QString::fromUtf8(text), isControl), text.left(1000));
        }
        const SnapshotPtr exported = must(readModel(folder / "exported.onnx"));
        QVERIFY(exported->findNode("1" + odd) && exported->findValue("y" + odd));
        QVERIFY(weightsOf(*exported) == weightsOf(model));
    }

    void aRefusedLocationIsReadByNoCommand_data()
    {
        QTest::addColumn<std::string>("location");
        for (const char* location :
            {"../outside.bin", "link.bin", "pipe", "device", "*/_ORT_MEM_ADDR_/*", "*/_ORT_NATIVE_ENDIAN_MEM_ADDR_/*"})
            QTest::newRow(location) << std::string(location);
    }

    void aRefusedLocationIsReadByNoCommand()
    {
        QFETCH(const std::string, location);
        const Folder outer;
        const fs::path folder = outer / "in";
        // Large enough that ONNX Runtime would be told where it is. Files by the names of its tags change nothing.
        const std::string data(1 << 20, '\1');
        saveWithKeys(negatedWeight(1 << 18), folder, {{"w", keysFor(location, 0, data.size())}},
            {{"../outside.bin", data}, {"*/_ORT_MEM_ADDR_/*", data}, {"*/_ORT_NATIVE_ENDIAN_MEM_ADDR_/*", data}});
        saveModel(negatedWeight(1 << 18), folder / "other");
        fs::create_symlink("../outside.bin", folder / "link.bin");
        fs::create_symlink("/dev/zero", folder / "device");
        QCOMPARE(::mkfifo((folder / "pipe").c_str(), 0600), 0);
        const QString before = namesIn(folder);
        for (Command command : everyCommand("w") | std::views::drop(4)) {
            command.emplace_back("-v");
            const Outcome outcome = runCommandLine(command, folder);
            const QByteArray text = outcome.output + outcome.errors;
            QVERIFY2(outcome.status != 0 && text.contains(location) && !text.contains("Started the worker"), text);
        }
        QCOMPARE(namesIn(folder), before);
    }

    void aFullDiskEndsACommandAndLosesNothing_data()
    {
        QTest::addColumn<Command>("command");
        QTest::newRow("fold, in the worker") << Command{"fold", "model.onnx", "-o", "model.onnx", "--force"};
        QTest::newRow("fold, writing") << Command{
            "fold", "model.onnx", "-o", "model.onnx", "--force", "--skip", "constants"};
        QTest::newRow("export") << Command{"export", "model.onnx", "-o", "model.onnx", "--force"};
        QTest::newRow("verify") << Command{"verify", "model.onnx", "model.onnx"};
        QTest::newRow("dump") << Command{"dump", "model.onnx", "w", "-o", "old.npy", "--force"};
    }

    void aFullDiskEndsACommandAndLosesNothing()
    {
        QFETCH(const Command, command);
        const Folder folder;
        saveModel(parseModel("(float[1] x) => (y) { s = Sin(w) y = Add(x, s) }", {{"w", randomFloats({1'500'000})}}),
            folder.path(), Stored::External);
        writeFile(folder / "old.npy", "old");
        const FileContents before = filesIn(folder.path());
        const Outcome outcome = runCommandLine(command, folder.path(), {.fileBytes = 1 << 20});
        QVERIFY2(
            outcome.status == 2 && outcome.errors.contains("Cannot write") && outcome.errors.contains("File too large"),
            outcome.output + outcome.errors);
        QVERIFY(filesIn(folder.path()) == before);
        QCOMPARE(namesIn(folder.path()), "model.onnx old.npy weights.bin");
        QCOMPARE(bytesUnder(cacheFolder()), 0U);
    }

    void theLogIsKeptAndShownOnRequest()
    {
        const Folder folder;
        const fs::path path = saveModel(negatedWeight(), folder.path());
        QCOMPARE(runCommandLine({"info", path}).errors, "");
        QVERIFY(runCommandLine({"info", path, "-v"}).errors.contains("Opened " + path.string()));
        QCOMPARE(runCommandLine({"info", folder / "absent.onnx"}).status, 2);
        QVERIFY(readFile(logFilePath()).contains((folder / "absent.onnx").native()));
    }

    void theLogRotates()
    {
        startLogging(false);
        for (int line = 0; line < 500; ++line)
            logLine(LogLevel::Info, std::string(10'000, 'x'));
        QCOMPARE(namesIn(stateFolder()), "onnxlens.1.log onnxlens.2.log onnxlens.log");
        QCOMPARE_LE(bytesUnder(stateFolder()), 3U << 20U);
    }
};

QTEST_GUILESS_MAIN(MishapsTest)
#include "tst_mishaps.moc"
