// This program defines the C library's file-system calls itself, so that a test can make the n-th of them fail, or
// kill the process just before it, with no hook in the product.

#include "base/output_file.h"
#include "io/export_writer.h"
#include "io/reader.h"
#include "kernels/scratch.h"
#include "tests/support/storage.h"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fcntl.h>

#include <atomic>
#include <csignal>
#include <thread>

using namespace onnxlens;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

enum class Fault : std::uint8_t { FailOnce, FailFromThenOn, Kill };

struct {
    /// Negative for no fault.
    std::atomic<int> faultAt = -1;
    std::atomic<int> steps = 0;
    std::atomic<int> flushes = 0;
    Fault fault = Fault::FailOnce;
} disk;

bool stepFails()
{
    const int step = disk.steps++;
    if (disk.faultAt < 0 || step < disk.faultAt || (step > disk.faultAt && disk.fault == Fault::FailOnce))
        return false;
    if (disk.fault == Fault::Kill)
        std::ignore = std::raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

template <class... Arguments> long step(long call, Arguments... arguments)
{
    return stepFails() ? -1 : ::syscall(call, arguments...);
}

/// A full disk still lets files be removed, but a kill can come before that too.
int removal(int folder, const char* path, int flags)
{
    if (disk.fault == Fault::Kill)
        stepFails();
    return static_cast<int>(::syscall(SYS_unlinkat, folder, path, flags));
}

} // namespace

extern "C" {
ssize_t pwrite(int file, const void* data, size_t size, off_t offset)
{
    return step(SYS_pwrite64, file, data, size, offset);
}

int fsync(int /*file*/)
{
    ++disk.flushes;
    return stepFails() ? -1 : 0;
}

int sync_file_range(int /*file*/, off_t /*offset*/, off_t /*size*/, unsigned /*flags*/)
{
    return 0;
}

int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept
{
    return static_cast<int>(step(SYS_renameat2, fromFolder, from, toFolder, to, flags));
}

int rename(const char* from, const char* to) noexcept
{
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int link(const char* from, const char* to) noexcept
{
    return static_cast<int>(step(SYS_linkat, AT_FDCWD, from, AT_FDCWD, to, 0));
}

int mkdir(const char* path, mode_t mode) noexcept
{
    return static_cast<int>(step(SYS_mkdirat, AT_FDCWD, path, mode));
}

int unlinkat(int folder, const char* path, int flags) noexcept
{
    return removal(folder, path, flags);
}

int unlink(const char* path) noexcept
{
    return removal(AT_FDCWD, path, 0);
}
}

namespace {

struct Scenario {
    const char* name;
    /// In the source's folder, where "other.onnx" is an older model with other weights.
    const char* destination;
    ExportOptions options;
    std::int64_t floatsEach = 20'000;
};

/// Each moves the second weight, so that old offsets on new bytes would show.
const std::vector<Scenario> scenarios = {
    {"new path", "new.onnx", {.alignment = 65536, .alignThreshold = 0}},
    {"new path, shards in a new folder", "new.onnx", {.dataFile = "sub/w", .maxShardSize = 90'000}},
    {"own source", "model.onnx", {.alignment = 65536, .alignThreshold = 0, .dataFile = "weights.bin"}},
    {"own source, shards", "model.onnx", {.dataFile = "weights.bin", .maxShardSize = 90'000}},
    {"own source, inline", "model.onnx", {.allInline = true}},
    {"own source, large", "model.onnx", {.dataFile = "weights.bin"}, 1'100'000},
    {"another model", "other.onnx", {.alignment = 65536, .alignThreshold = 0}},
};

/// Gives whether the export ran into the fault, and its error.
std::pair<bool, QString> exportWithFault(const fs::path& folder, const Scenario& scenario, Fault fault, int faultAt)
{
    const auto run = [&] {
        disk.fault = fault;
        const ExportPlan plan
            = must(planExport(must(readModel(folder / "model.onnx")), folder / scenario.destination, scenario.options));
        disk.steps = 0;
        disk.faultAt = faultAt;
        const QString error = errorOf(writeExport(plan, Replace::Yes));
        disk.faultAt = -1;
        return std::pair(disk.steps > faultAt, error);
    };
    if (fault != Fault::Kill)
        return run();
    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(run().second == "no error" ? 0 : 1);
    int status = 0;
    ::waitpid(child, &status, 0);
    return {WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL, status == 0 ? "no error" : "killed"};
}

/// The onnx package refuses any other data file.
bool hasOnlyPlainFiles(const fs::path& folder)
{
    return std::ranges::none_of(fs::recursive_directory_iterator(folder), [](const fs::directory_entry& entry) {
        return entry.is_symlink() || (entry.is_regular_file() && entry.hard_link_count() > 1);
    });
}

/// Kills an export onto the model in `folder` just after the interim model took its place.
fs::path leaveInterimModel(const fs::path& folder)
{
    for (int faultAt = 0;; ++faultAt) {
        fs::remove_all(folder);
        fs::path source = saveModel(twoWeights(), folder, Stored::External);
        if (!exportWithFault(folder, scenarios[2], Fault::Kill, faultAt).first)
            throw std::runtime_error("No step leaves an interim model");
        if (readFile(source).contains("staging"))
            return source;
    }
}

} // namespace

class TestExportFaults : public QObject {
    Q_OBJECT

    Folder m_cache;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().c_str()); }

    void everyStepLeavesAWholeModel_data()
    {
        QTest::addColumn<int>("scenarioIndex");
        QTest::addColumn<Fault>("fault");
        for (int index = 0; index < std::ssize(scenarios); ++index) {
            QTest::addRow("%s: one failure", scenarios[index].name) << index << Fault::FailOnce;
            QTest::addRow("%s: disk full", scenarios[index].name) << index << Fault::FailFromThenOn;
            QTest::addRow("%s: kill -9", scenarios[index].name) << index << Fault::Kill;
        }
    }

    void everyStepLeavesAWholeModel()
    {
        QFETCH(int, scenarioIndex);
        QFETCH(Fault, fault);
        const Scenario& scenario = scenarios[scenarioIndex];
        const Folder pristine;
        const Model model = twoWeights(scenario.floatsEach);
        const Model older = twoWeights(20'000, 5);
        must(exportModel(saveModel(older, pristine.path()), pristine / "other.onnx", {.threshold = 0}));
        saveModel(model, pristine.path(), Stored::External);
        const FileContents newWeights = weightsOf(model);
        const std::string oldFile
            = fs::exists(pristine / scenario.destination) ? readFile(pristine / scenario.destination) : "";
        const FileContents oldWeights = oldFile.empty() ? FileContents() : weightsIn(pristine / scenario.destination);

        int failures = 0;
        for (int faultAt = 0;; ++faultAt) {
            const Folder folder;
            fs::copy(pristine.path(), folder.path());
            const fs::path destination = folder / scenario.destination;
            const auto [wasReached, error] = exportWithFault(folder.path(), scenario, fault, faultAt);
            const QByteArray where = QString("step %1: %2").arg(faultAt).arg(error).toUtf8();
            QVERIFY2(hasOnlyPlainFiles(folder.path()), where);
            // As the next start does.
            removeAbandonedScratch();
            const bool isInterim = fs::exists(destination) && readFile(destination).contains("staging");
            QVERIFY2(
                namesIn(folder.path()).contains("staging") == (isInterim || error.contains("keep that folder")), where);
            QVERIFY2(weightsIn(folder / "model.onnx") == newWeights, where);
            const bool isOld = fs::exists(destination) ? readFile(destination) == oldFile : oldFile.empty();
            if (fs::exists(destination))
                QVERIFY2(weightsIn(destination) == (isOld ? oldWeights : newWeights), where);
            if (error == "no error") {
                QVERIFY2(!isOld && !namesIn(folder.path()).contains("staging"), where);
                if (!wasReached)
                    break;
                continue;
            }
            QVERIFY2(wasReached, where);
            ++failures;
            if (fault != Fault::Kill) {
                QVERIFY2(error.contains("No space left") && error.contains(folder.path().c_str()), where);
                if (isOld)
                    QCOMPARE(namesIn(folder.path()), namesIn(pristine.path()));
            }

            // The next export finds its way from whatever was left, and clears it away.
            must(exportModel(folder / "model.onnx", destination, scenario.options, true));
            QVERIFY2(weightsIn(destination) == newWeights, where);
            QVERIFY2(!namesIn(folder.path()).contains("staging"), where);
        }
        QCOMPARE_GE(failures, 3);
    }

    void cleaningUpSparesWhatACopyOfTheInterimModelReads()
    {
        const Folder folder;
        const fs::path source = leaveInterimModel(folder / "in");
        fs::copy_file(source, folder / "in/backup.onnx");
        must(exportModel(source, source, {}, true));
        removeAbandonedScratch();
        QVERIFY(weightsIn(folder / "in/backup.onnx") == weightsOf(twoWeights()));
    }

    void theNextStartSparesAnInterimModelUnderAnyName()
    {
        const Folder folder;
        fs::rename(leaveInterimModel(folder / "in"), folder / "in/model.old");
        removeAbandonedScratch();
        QVERIFY(weightsIn(folder / "in/model.old") == weightsOf(twoWeights()));
    }

    void aPartialFileGoesAtTheNextStartButNotWhileItIsWritten()
    {
        const Folder folder;
        const pid_t child = ::fork();
        if (child == 0) {
            std::ignore = writeFileAtomically(folder / "tensor.npy", Replace::No, [](const Append&) {
                removeAbandonedScratch();
                ::_exit(0);
                return Result<>();
            });
        }
        ::waitpid(child, nullptr, 0);
        QVERIFY(namesIn(folder.path()).endsWith(".part"));
        removeAbandonedScratch();
        QCOMPARE(namesIn(folder.path()), "");
    }

    void replacingAModelNeedsRoomForItsDataTwice()
    {
        const Folder folder;
        const fs::path source = saveModel(twoWeights(), folder.path(), Stored::External);
        const ExportPlan plan = must(planExport(must(readModel(source)), source, {}));
        QVERIFY(checkFreeSpace(plan, {.freeBytes = plan.totalBytes()}));
        QVERIFY(errorOf(checkFreeSpace(plan, {.freeBytes = plan.totalBytes() - 1})).contains("is free in"));
        QVERIFY(!checkFreeSpace(plan, {.replaced = {source}, .freeBytes = plan.totalBytes()}));
        QVERIFY(checkFreeSpace(plan, {.replaced = {source}, .freeBytes = 2 * plan.totalBytes()}));
    }

    void onlyReplacingWaitsForTheDisk()
    {
        const Folder folder;
        const fs::path source = saveModel(twoWeights(), folder.path(), Stored::External);
        disk.flushes = 0;
        must(exportModel(source, folder / "new.onnx"));
        QCOMPARE(disk.flushes.load(), 0);
        must(exportModel(source, folder / "new.onnx", {}, true));
        QCOMPARE_GE(disk.flushes.load(), 4);
    }

    void twoExportsAtOnceLeaveOneWholeModel()
    {
        const Folder folder;
        const fs::path first = saveModel(twoWeights(20'000, 1), folder / "1");
        const fs::path second = saveModel(twoWeights(30'000, 2), folder / "2");
        const fs::path destination = folder / "out/out.onnx";
        must(exportModel(first, destination, {.threshold = 0}));
        for (int round = 0; round < 30; ++round) {
            {
                const auto write = [&](const fs::path& source) {
                    std::ignore = exportModel(source, destination, {.threshold = 0}, true);
                };
                const std::jthread one(write, first);
                const std::jthread other(write, second);
            }
            const FileContents found = weightsIn(destination);
            QVERIFY(found == weightsIn(first) || found == weightsIn(second));
        }
    }
};

QTEST_GUILESS_MAIN(TestExportFaults)
#include "tst_export_faults.moc"
