#include "base/user_folders.h"
#include "io/reader.h"
#include "kernels/allowance.h"
#include "kernels/evaluator.h"
#include "kernels/model_run.h"
#include "kernels/protocol.h"
#include "kernels/scratch.h"
#include "kernels/worker.h"
#include "tensor/elements.h"
#include "tests/support/models.h"

#include <QProcess>

#include <algorithm>
#include <csignal>
#include <format>
#include <fstream>
#include <future>
#include <random>
#include <sstream>

using namespace onnxlens;
using namespace onnxlens::test;
using namespace std::chrono_literals;

namespace {

namespace fs = std::filesystem;

/// A field of /proc/PID/stat, counted from the state; empty once the process is gone.
std::string statusOf(qint64 process, int field)
{
    std::string line;
    std::getline(std::ifstream(std::format("/proc/{}/stat", process)), line);
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    std::string value;
    for (int index = 0; index <= field; ++index)
        fields >> value;
    return value;
}

bool isAlive(qint64 process)
{
    constexpr int threadCount = 17;
    return !statusOf(process, 0).empty() && (statusOf(process, 0) != "Z" || statusOf(process, threadCount) > "1");
}

/// 0 for none.
qint64 childOf(qint64 parent)
{
    for (const fs::path& entry : fs::directory_iterator("/proc")) {
        const qint64 process = QByteArray(entry.filename().c_str()).toLongLong();
        if (process != 0 && statusOf(process, 1) == std::to_string(parent) && isAlive(process))
            return process;
    }
    return 0;
}

/// Whether the parent's worker has computed for longer than starting takes.
bool hasBusyWorker(qint64 parent)
{
    constexpr int userTime = 11;
    return QByteArray::fromStdString(statusOf(childOf(parent), userTime)).toInt() > 30;
}

std::size_t scratchFiles()
{
    std::error_code ignored;
    return std::ranges::count_if(fs::recursive_directory_iterator(cacheFolder(), ignored),
        [](const fs::directory_entry& entry) { return entry.is_regular_file(); });
}

/// `slow` takes hours, `quick` no time, and `endless` never ends.
const Snapshot& slowModel()
{
    static const Snapshot model(
        parseModel("() => (slow) { quick = Sqrt(four)  large = Sqrt(image)"
                   " slow = MaxPool<kernel_shape = [500, 500], pads = [499, 499, 499, 499]>(large)"
                   " endless = Loop(, yes, four) <body = b (int64 i, bool go, float x) =>"
                   " (bool more, float next) { more = Identity(go)  next = Identity(x) }> }",
            {{"four", floats({}, {4})}, {"image", randomFloats({1, 1, 1200, 1200})},
                {"yes", tensorFromIntegers(ElementType::Bool, {}, std::vector<std::int64_t>{1})}}));
    return model;
}

KernelResult<std::vector<Constant>> evaluate(Evaluator& evaluator, const char* name, const Task& task = {})
{
    const Snapshot& model = slowModel();
    const auto lookup = [&](ValueId value) {
        return model.storedValue(value).or_else([&] { return model.storedValue(model.findValue("image")); });
    };
    return evaluator.evaluate(model, model.nodes[model.producer(model.findValue(name))], lookup, 1 << 28, task);
}

bool stillWorks(Evaluator& evaluator)
{
    const auto result = evaluate(evaluator, "quick");
    return result && must(readDoubles(result->front().tensor)).front() == 2;
}

} // namespace

class WorkerTest : public QObject {
    Q_OBJECT

    Folder m_cache;
    qint64 m_self = QCoreApplication::applicationPid();

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().c_str()); }

    void aKilledWorkerCostsOneNode()
    {
        Evaluator evaluator(10min);
        auto pending = std::async([&] { return evaluate(evaluator, "slow"); });
        QTRY_VERIFY_WITH_TIMEOUT(hasBusyWorker(m_self), 120'000);
        ::kill(childOf(m_self), SIGKILL);
        QCOMPARE(pending.get().error().fault, KernelFault::Failed);
        QVERIFY(stillWorks(evaluator));

        const qint64 idle = childOf(m_self);
        QVERIFY(idle != 0);
        ::kill(idle, SIGKILL);
        QTRY_VERIFY(!isAlive(idle));
        QVERIFY(evaluate(evaluator, "large"));
    }

    void slowNodesRunOutOfTime()
    {
        Evaluator evaluator(1s);
        QCOMPARE(evaluate(evaluator, "slow").error().fault, KernelFault::TimedOut);
        QCOMPARE(childOf(m_self), 0);
        QVERIFY(evaluate(evaluator, "large"));
        QCOMPARE(evaluate(evaluator, "endless").error().fault, KernelFault::TimedOut);
    }

    void aKernelThatRunsOutOfMemoryCostsOneNode()
    {
        const Snapshot model(parseModel(
            "() => (y) { y = Einsum<equation = \"i,j,i,j->\">(w, w, w, w) }", {{"w", randomFloats({100'000})}}));
        Evaluator evaluator(10min);
        const auto result = evaluator.evaluate(
            model, model.nodes[NodeId(0)], [&](ValueId value) { return model.storedValue(value); }, 1024);
        QVERIFY2(
            result.error().message.text().contains("ran out of the memory"), result.error().message.text().c_str());
        QCOMPARE(result.error().fault, KernelFault::TooLarge);
        QVERIFY(stillWorks(evaluator));
    }

    void anAllowanceOfTimeGrowsOnlyWithWhatWasGiven()
    {
        Allowance allowance(10s, 0);
        for (int call = 0; call < 1000; ++call)
            allowance.spend(Allowance::freeTime);
        QCOMPARE(allowance.timeLeft(), 10s);
        allowance.spend(12s + Allowance::freeTime);
        QCOMPARE(allowance.timeLeft(), 0s);
        allowance.growFor(1 << 20);
        allowance.growFor(1 << 20);
        QCOMPARE(allowance.timeLeft(), 14'384ms);
    }

    void anAllowanceOfSpaceCountsWhatStillLives()
    {
        const auto scratchTensor = [] {
            Tensor tensor = randomFloats({100});
            tensor.bytes = Bytes::fromFile(must(placeInFile(tensor.bytes)));
            return Constant(tensor);
        };
        Allowance allowance(10s, 1000);
        std::vector results{scratchTensor(), scratchTensor()};
        QVERIFY(allowance.hold(results) && allowance.hold(results));
        results.back() = scratchTensor();
        QVERIFY(allowance.hold(results));
        results.push_back(Constant::holding(TypeKind::Sequence, {scratchTensor()}));
        QCOMPARE(allowance.hold(results).error().fault, KernelFault::TooLarge);
    }

    void runsEndOnceTheirAllowanceIsUsedUp()
    {
        const Snapshot model(parseModel("() => (y) { y = Neg(w) }", {{"w", randomFloats({2})}}));
        const std::vector<std::string> names{"y"};
        ModelRunner runner;
        QVERIFY(runner.run(model, {}, names));
        runner.worker().allowanceForRuns().spend(31s);
        QCOMPARE(runner.run(model, {}, names).error().fault, KernelFault::TimedOut);
    }

    void theAxisOfExpandDimsDoesNotCrashTheRuntime()
    {
        const Model model = parseModel("() => (y) { y = com.microsoft.ExpandDims(w, axis) }",
            {{"w", randomFloats({2})}, {"axis", tensorFromIntegers(ElementType::Int32, {}, Shape{1})}});
        const std::vector<std::string> names{"y"};
        QCOMPARE(ModelRunner().run(Snapshot(model), {}, names).value().front().tensor.shape, (Shape{2, 1}));
    }

    void cancellingEndsAKernel()
    {
        Evaluator evaluator(10min);
        std::stop_source source;
        auto pending = std::async([&] { return evaluate(evaluator, "slow", {source.get_token(), {}}); });
        QTRY_VERIFY_WITH_TIMEOUT(hasBusyWorker(m_self), 120'000);
        source.request_stop();
        const KernelError error = pending.get().error();
        QCOMPARE(std::pair(error.kind, error.fault), std::pair(ErrorKind::Cancelled, KernelFault::Fatal));
        QCOMPARE(childOf(m_self), 0);
        QVERIFY(stillWorks(evaluator));
    }

    void aLargeResultLivesAsLongAsItsTensor()
    {
        std::optional<Tensor> result;
        {
            Evaluator evaluator;
            result = evaluate(evaluator, "large").value().front().tensor;
        }
        QCOMPARE(scratchFiles(), 1U);
        QVERIFY(result->bytes.readAll());
        result.reset();
        QCOMPARE(scratchFiles(), 0U);
    }

    void nothingOutlivesAKilledProgram()
    {
        const Folder folder;
        Model model = parseModel("(float[1,1,1200,1200] x) => (y) {"
                                 " y = MaxPool<kernel_shape = [500, 500], pads = [499, 499, 499, 499]>(x) }");
        const QString path = saveModel(model, folder.path()).c_str();
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/onnxlens-cli", {"verify", path, path});
        QTRY_VERIFY_WITH_TIMEOUT(program.processId() != 0 && hasBusyWorker(program.processId()), 120'000);
        const qint64 worker = childOf(program.processId());
        const FileRange ours = must(placeInFile(Bytes::fromMemory("ours")));
        QCOMPARE(scratchFiles(), 2U);
        removeAbandonedScratch();
        QCOMPARE(scratchFiles(), 2U);

        program.kill();
        QVERIFY(program.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(worker), 60'000);
        program.start(program.program(), {"info", path});
        QVERIFY(program.waitForFinished());
        QCOMPARE(scratchFiles(), 1U);
        QVERIFY(ours.file->checkUnchanged());
    }

    void theRuntimeGetsOnlyFilesThatWeOpened()
    {
        const Folder folder;
        fs::create_directory(folder / "model");
        const Model model = parseModel("() => (y) { y = Neg(w) }", {{"w", randomFloats({100, 100})}});
        const fs::path path = saveModel(model, folder / "model", Stored::External);
        const std::vector<std::string> names{"y"};
        ModelRunner runner;
        const SnapshotPtr opened = must(readModel(path));
        QVERIFY(runner.run(*opened, {}, names));

        fs::rename(folder / "model/weights.bin", folder / "outside.bin");
        QCOMPARE(runner.run(*opened, {}, names).error().kind, ErrorKind::Changed);
        fs::create_symlink(folder / "outside.bin", folder / "model/weights.bin");
        QCOMPARE(runner.run(*must(readModel(path)), {}, names).error().kind, ErrorKind::Unreadable);
    }

    void messagesBearAnyBytes()
    {
        const Constant words = makeStringTensor({2}, {"a", "bc"});
        const std::string request = must(encode(Request{.model = "model",
            .inputNames = {"a", "b"},
            .inputs = {randomFloats({2, 3}), words},
            .outputNames = {"y"}}));
        const std::string response = must(
            encode(Response{.outputs = {int64s({}, {7}), Constant::holding(TypeKind::Sequence, {words, words})}}));
        const FileOpener refuse = [](const std::string&) { return Result<FilePtr>(failure(Message::plain("no"))); };
        QCOMPARE(must(encode(must(decodeRequest(request, refuse)))), request);
        QCOMPARE(must(encode(must(decodeResponse(response, refuse)))), response);

        // What is accepted is a message that could have been sent.
        std::mt19937 random(1);
        for (int round = 0; round < 20'000; ++round) {
            std::string bytes = round % 2 == 0 ? request : response;
            for (int change = 0; change <= round % 3; ++change)
                bytes[random() % bytes.size()] = static_cast<char>(round % 5 == 0 ? random() : random() % 4);
            bytes.resize(round % 7 == 0 ? random() % bytes.size() : bytes.size());
            if (const auto decoded = decodeRequest(bytes, refuse))
                QCOMPARE(must(encode(*decoded)), bytes);
            if (const auto decoded = decodeResponse(bytes, refuse))
                QCOMPARE(must(encode(*decoded)), bytes);
        }
    }
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "tst_worker.moc"
