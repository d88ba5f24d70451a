#include "io/export_writer.h"
#include "io/reader.h"
#include "tests/support/storage.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QSet>

#include <sys/resource.h>
#include <sys/stat.h>

using namespace onnxlens;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

const FileContents weights = weightsOf(twoWeights());
const std::string bothWeights = weights.at("a") + weights.at("b");

Model mixedSizes()
{
    return parseModel("(float[2,24] x) => (float[2,300] y) { a = Add(x, under)  b = MatMul(a, wide)  c = Add(b, exact)"
                      " y = MatMul(c, large) }",
        {{"under", randomFloats({24})}, {"wide", randomFloats({24, 25})}, {"exact", randomFloats({25})},
            {"large", randomFloats({25, 300})}});
}

/// Unused weights of 1 KiB each under these names.
Model withWeights(const std::vector<std::string>& names)
{
    NamedTensors tensors;
    for (const std::string& name : names)
        tensors.emplace(name, randomFloats({256}, tensors.size()));
    return parseModel("(float[1] x) => (float[1] y) { y = Neg(x) }", tensors);
}

std::map<std::string, Placement> placementsIn(const fs::path& path)
{
    std::map<std::string, Placement> placements;
    for (const SnapshotPtr model = must(readModel(path)); const TensorSite& site : model->tensorSites())
        placements[site.name] = model->tensors[site.tensor].placement;
    return placements;
}

QString externalIn(const fs::path& path)
{
    QStringList names;
    for (const auto& [name, placement] : placementsIn(path))
        if (placement.storage == Storage::External)
            names.append(QString::fromStdString(name));
    return names.join(' ');
}

QString notesOf(const ExportPlan& plan)
{
    QString text;
    for (const Message& note : plan.notes)
        text += QString::fromStdString(note.text()) + '\n';
    return text;
}

/// Stands for a weight of any size that a fold computes while it is read.
class Pattern : public ByteSource {
public:
    Result<> read(std::uint64_t offset, std::span<std::byte> out) const override
    {
        for (std::byte& each : out)
            each = static_cast<std::byte>(offset++ % 251);
        return {};
    }
};

SnapshotPtr computedWeights(std::int64_t bytesEach)
{
    Model model = twoWeights();
    for (const TensorId id : model.tensors.ids())
        model.tensors[id].tensor = {ElementType::UInt8, {bytesEach}, Bytes(std::make_shared<Pattern>(), bytesEach), {}};
    return makeSnapshot(std::move(model));
}

} // namespace

class TestExport : public QObject {
    Q_OBJECT

    std::optional<Folder> m_folder;
    fs::path m_in;
    fs::path m_out;

private slots:
    void init()
    {
        m_in = m_folder.emplace() / "in";
        m_out = *m_folder / "out/out.onnx";
        fs::create_directories(m_out.parent_path());
    }

    void splitsAtTheThreshold()
    {
        const std::map<std::uint64_t, QString> expected
            = {{0, "exact large under wide"}, {100, "exact large wide"}, {2401, "large"}};
        for (const Stored how : {Stored::Inline, Stored::External}) {
            const fs::path source = saveModel(mixedSizes(), m_in, how);
            for (const auto& [threshold, external] : expected) {
                must(exportModel(source, m_out, {.threshold = threshold, .dataFile = "new.bin"}, true));
                QCOMPARE(externalIn(m_out), external);
                QCOMPARE(namesIn(m_out.parent_path()), "new.bin out.onnx");
                QVERIFY(weightsIn(m_out) == weightsOf(mixedSizes()));
            }
        }
    }

    void alignsLargeTensorsAsAskedAndOthersOn64()
    {
        const fs::path source = saveModel(mixedSizes(), m_in, Stored::External);
        must(exportModel(source, m_out, {.threshold = 0, .alignment = 65536, .alignThreshold = 2400}));
        const auto placements = placementsIn(m_out);
        QCOMPARE(placements.at("exact").offset, 0U);
        QCOMPARE(placements.at("large").offset, 65536U);
        QCOMPARE(placements.at("under").offset, 95552U);
        QCOMPARE(placements.at("wide").offset, 95680U);
        QCOMPARE(readFile(m_out.string() + ".data").substr(100, 65436), std::string(65436, '\0'));
    }

    void followsTheSourceByDefault()
    {
        must(exportModel(saveModel(twoWeights(), m_in), m_out));
        QCOMPARE(namesIn(m_out.parent_path()), "out.onnx");
        must(exportModel(saveModel(twoWeights(), m_in, Stored::External), m_out, {}, true));
        QCOMPARE(namesIn(m_out.parent_path()), "out.onnx out.onnx.data");
    }

    void shardsKeepTheirCapTheirNamesAndTheirNumber()
    {
        const fs::path source = saveModel(twoWeights(), m_in);
        must(exportModel(source, m_out, {.dataFile = "m.onnx_data", .maxShardSize = 5000}));
        QCOMPARE(namesIn(m_out.parent_path()), "m.onnx_data m.onnx_data_1 out.onnx");
        const fs::path again = *m_folder / "again/web.onnx";
        must(exportModel(m_out, again, {.alignment = 65536, .alignThreshold = 0}));
        QCOMPARE(namesIn(again.parent_path()), "web.onnx web.onnx_data web.onnx_data_1");
        QVERIFY(weightsIn(again) == weights);
        QCOMPARE(must(exportModel(m_out, *m_folder / "one/m.onnx", {.dataFile = "w"})).dataFiles.size(), 1U);

        QCOMPARE(must(exportModel(source, m_out, {.maxShardSize = 8192}, true)).dataFiles.size(), 1U);
        QVERIFY(notesOf(must(exportModel(source, m_out, {.maxShardSize = 100}, true))).contains("cannot be split"));
    }

    void namesCannotSteerPerTensorFiles()
    {
        const Model model = withWeights({"../up", "/etc/x", "a/b", "a_b", "A_B", "a_b-2", "..", "CON", "a\\b", "x\ny",
            "\xff\xfe", "模型", std::string(5000, 'n'), std::string(5001, 'n')});
        must(exportModel(saveModel(model, m_in), m_out, {.perTensor = true}));
        QSet<QString> names;
        for (const auto& [name, placement] : placementsIn(m_out)) {
            const QString location = QString::fromStdString(placement.location);
            QVERIFY2(QRegularExpression("^out\\.onnx(\\.[A-Za-z0-9_-]+)+$").match(location).hasMatch(),
                qPrintable(location));
            names.insert(location.toLower());
        }
        QCOMPARE(names.size(), 14);
        QCOMPARE(namesIn(m_folder->path()), "in out");
        QVERIFY(weightsIn(m_out) == weightsOf(model));
    }

    void thousandsOfFilesNeedFewDescriptors()
    {
        rlimit old{};
        QCOMPARE(::getrlimit(RLIMIT_NOFILE, &old), 0);
        const auto restore = qScopeGuard([&] { ::setrlimit(RLIMIT_NOFILE, &old); });
        const rlimit few{256, old.rlim_max};
        QCOMPARE(::setrlimit(RLIMIT_NOFILE, &few), 0);

        const Model model = withWeights(std::views::iota(0, 2000)
            | std::views::transform([](int index) { return std::to_string(index); }) | std::ranges::to<std::vector>());
        QCOMPARE(must(exportModel(saveModel(model, m_in), m_out, {.perTensor = true})).dataFiles.size(), 2000U);
        const fs::path joined = *m_folder / "joined/m.onnx";
        QCOMPARE(must(exportModel(m_out, joined)).dataFiles.size(), 1U);
        QVERIFY(weightsIn(joined) == weightsOf(model));
    }

    void whatRealToolsWriteGivesTheSameExport()
    {
        must(exportModel(saveModel(twoWeights(), m_in, Stored::External), m_out));
        const FileContents expected = filesIn(m_out.parent_path());
        std::vector<fs::path> sources;
        const auto add = [&](const std::vector<KeyValue>& a, const std::vector<KeyValue>& b,
                             const FileContents& files) {
            const fs::path folder = *m_folder / std::format("模型 é {}", sources.size());
            return sources.emplace_back(saveWithKeys(twoWeights(), folder, {{"a", a}, {"b", b}}, files)).parent_path();
        };
        add({{"location", "w"}}, {{"location", "w"}, {"offset", "4096"}}, {{"w", bothWeights}});
        add(keysFor("w", 3, 0), keysFor("./w", 4099, 0), {{"w", "pad" + bothWeights}});
        add(keysFor("sub/вес a", 0, 4096), keysFor("sub\\b", 0, 4096),
            {{"sub/вес a", weights.at("a")}, {"sub/b", weights.at("b")}});
        const fs::path linked = add(keysFor("w", 0, 4096), keysFor("hard", 4096, 4096), {{"w", bothWeights}});
        fs::create_hard_link(linked / "w", linked / "hard");

        const fs::path blobs = saveModel(twoWeights(), *m_folder / "hub/blobs", Stored::External).parent_path();
        const fs::path snapshot = *m_folder / "hub/snapshots/main";
        fs::create_directories(snapshot);
        for (const auto& [name, blob] : FileContents{{"model.onnx", "0a1"}, {"weights.bin", "0b2"}}) {
            fs::rename(blobs / name, blobs / blob);
            fs::create_symlink("../../blobs/" + blob, snapshot / name);
        }
        sources.push_back(snapshot / "model.onnx");

        for (const fs::path& source : sources) {
            fs::remove_all(m_out.parent_path());
            must(exportModel(source, m_out));
            QVERIFY2(filesIn(m_out.parent_path()) == expected, source.c_str());
        }

        // Onto itself, the cache's links are replaced and its blobs stay.
        const FileContents blobsBefore = filesIn(blobs);
        must(exportModel(sources.back(), sources.back(),
            {.alignment = 65536, .alignThreshold = 0, .dataFile = "weights.bin"}, true));
        QVERIFY(filesIn(blobs) == blobsBefore);
        QVERIFY(weightsIn(sources.back()) == weights);
    }

    void aTextModelExportsAsBinary()
    {
        writeFile(m_in / "w.bin", weights.at("a"));
        writeFile(m_in / "m.onnxtxt",
            "<ir_version: 10, opset_import: [\"\": 21]> g (float[1024] x) => (float[1024] y)"
            " <float[1024] a = [\"location\": \"w.bin\"]> { y = Add(x, a) }");
        must(exportModel(m_in / "m.onnxtxt", m_out));
        QVERIFY(weightsIn(m_out).at("a") == weights.at("a"));
        QVERIFY(errorOf(exportModel(m_in / "m.onnxtxt", m_in / "m.onnxtxt", {}, true)).contains("binary"));
    }

    void dataOutsideTheFolderIsNeverExported()
    {
        writeFile(*m_folder / "w.bin", bothWeights);
        fs::create_directories(m_in / "sub");
        fs::create_symlink(*m_folder / "w.bin", m_in / "link.bin");
        for (const std::string& location :
            std::vector<std::string>{"../w.bin", "sub/../../w.bin", *m_folder / "w.bin", "link.bin"}) {
            const fs::path source = saveWithKeys(twoWeights(), m_in, {{"a", keysFor(location, 0, 4096)}}, {});
            QVERIFY(errorOf(exportModel(source, m_out)).contains(location.c_str()));
            QCOMPARE(namesIn(m_out.parent_path()), "");
        }
    }

    void sharedRangesStayShared()
    {
        const fs::path source = saveWithKeys(twoWeights(), m_in,
            {{"a", keysFor("w", 4096, 4096)}, {"b", keysFor("./w", 4096, 4096)}}, {{"w", bothWeights}});
        for (const ExportOptions& options : {ExportOptions(), {.maxShardSize = 4096}, {.perTensor = true}}) {
            const ExportPlan plan = must(exportModel(source, m_out, options, true));
            QCOMPARE(plan.totalBytes() - plan.modelFile.size, 4096U);
            QVERIFY(weightsIn(m_out) == weightsIn(source));
        }
    }

    void prepackedWeightsMoveOrAreReported()
    {
        auto a = keysFor("w", 0, 4096);
        a.insert(a.end(), {{"prepacked_0", "MatMul+7|8192;5;0|8197;3;0"}, {"basepath", "/x"}, {"checksum", "00"}});
        auto b = keysFor("w", 4096, 4096);
        b.push_back({"prepacked_0", "MatMul+8|9000;64;0"});
        const fs::path source
            = saveWithKeys(twoWeights(), m_in, {{"a", a}, {"b", b}}, {{"w", bothWeights + "firsttwo"}});

        const QString notes = notesOf(must(exportModel(source, m_out)));
        QVERIFY(notes.contains("damaged pre-packed weights of 1 tensor") && notes.contains("basepath")
            && notes.contains("checksums"));
        auto moved = keysFor("out.onnx.data", 0, 4096);
        moved.push_back({"prepacked_0", "MatMul+7|4096;5;0|4160;3;0"});
        QVERIFY(placementsIn(m_out).at("a").keys == moved);
        QVERIFY(placementsIn(m_out).at("b").keys == keysFor("out.onnx.data", 4224, 4096));
        const std::string data = readFile(m_out.string() + ".data");
        QCOMPARE(data.substr(4096, 5) + data.substr(4160, 3), "firsttwo");

        QVERIFY(notesOf(must(exportModel(source, m_out, {.allInline = true}, true)))
                .contains("2 tensors that went inline"));
        QVERIFY(placementsIn(m_out).at("a").keys.empty());
    }

    void whatRuntimesNeedInlineStaysInline()
    {
        const Model model = parseModel(
            "(float[6] x) => (float[2,3] y) { r = Reshape(x, target)  ones = ConstantOfShape<value = float[1] "
            "{1}>(target)"
            " c = Constant<value = float[1] {2}>()  all = Concat<axis = 0>(w, empty)  y = Sum(r, all, ones, c) }",
            {{"target", int64s({2}, {2, 3})}, {"w", randomFloats({2, 3})}, {"empty", randomFloats({0, 3})},
                {"words", makeStringTensor({1}, {"text"})}});
        const ExportPlan plan = must(exportModel(saveModel(model, m_in, Stored::External), m_out, {.threshold = 0}));
        QCOMPARE(externalIn(m_out), "c w");
        QCOMPARE(plan.keptInline | std::views::transform(&KeptInline::reason) | std::ranges::to<std::vector>(),
            (std::vector{
                InlineReason::Empty, InlineReason::ShapeOperand, InlineReason::Strings, InlineReason::Attribute}));
    }

    void aModelOver2GiBCannotBeInline()
    {
        const SnapshotPtr model = computedWeights(std::int64_t{1} << 30);
        QVERIFY(errorOf(planExport(model, m_out, {.allInline = true})).contains("2 GiB"));
        QVERIFY(
            errorOf(planExport(model, m_out, {.threshold = std::uint64_t{1} << 31})).contains("Lower the threshold"));
        QCOMPARE(must(planExport(model, m_out)).dataFiles.size(), 1U);
        QVERIFY(
            errorOf(writeExport(must(planExport(computedWeights(std::int64_t{1} << 55), m_out)))).contains("is free"));
    }

    void computedTensorsStreamAndCanBeCancelled()
    {
        const SnapshotPtr model = computedWeights(9'000'001);
        std::stop_source stop;
        const Task cancelling{stop.get_token(), [&](const Message&, double) { stop.request_stop(); }};
        QCOMPARE(
            writeExport(must(planExport(model, m_out)), Replace::No, cancelling).error().kind, ErrorKind::Cancelled);
        QCOMPARE(namesIn(m_out.parent_path()), "");
        for (const ExportOptions& options : {ExportOptions(), {.threshold = 0}}) {
            must(writeExport(must(planExport(model, m_out, options)), Replace::Yes));
            QVERIFY(weightsIn(m_out) == weightsOf(*model));
        }
    }

    void badOptionsAreRefused()
    {
        const fs::path source = saveModel(twoWeights(), m_in);
        std::vector<ExportOptions> bad = {{.allInline = true, .threshold = 1}, {.alignment = 0}, {.alignment = 64000},
            {.maxShardSize = 0}, {.maxShardSize = 9, .perTensor = true}};
        for (const char* name :
            {"", "../w", "/tmp/w", "a//b", "a/", ".", "a..b", "a\\b", "#w", "out.onnx", "out.onnx/w"})
            bad.push_back({.dataFile = name});
        for (const ExportOptions& options : bad)
            QVERIFY2(!exportModel(source, m_out, options, true), options.dataFile.value_or("").c_str());
        QCOMPARE(namesIn(m_out.parent_path()), "");
        QVERIFY(errorOf(exportModel(source, m_in, {}, true)).contains("folder"));
    }

    void replacesOnlyWhenForcedAndDoesNotGrow()
    {
        const fs::path source = saveModel(twoWeights(), m_in, Stored::External);
        writeFile(m_out.string() + ".data", "precious");
        QCOMPARE(exportModel(source, m_out).error().kind, ErrorKind::Exists);
        QVERIFY(filesIn(m_out.parent_path()) == (FileContents{{"out.onnx.data", "precious"}}));
        must(exportModel(source, m_out, {}, true));
        const FileContents first = filesIn(m_out.parent_path());
        fs::permissions(m_out, fs::perms::owner_read);
        must(exportModel(source, m_out, {}, true));
        QVERIFY(filesIn(m_out.parent_path()) == first);
        QCOMPARE(fs::status(m_out).permissions(), fs::perms::owner_read);
    }

    void neverReplacesWhatAModelStillReads()
    {
        const fs::path source = saveModel(twoWeights(), m_in, Stored::External);
        fs::create_symlink("model.onnx", m_in / "link.pb");
        fs::create_hard_link(source, m_in / "hard.pb");
        const FileContents before = filesIn(m_in);
        for (const char* name : {"other.onnx", "link.pb", "hard.pb"})
            QVERIFY(errorOf(exportModel(source, m_in / name, {.dataFile = "weights.bin"}, true))
                    .contains("reads its weights"));
        QVERIFY(!exportModel(source, m_in / "weights.bin", {}, true));
        QVERIFY(!exportModel(source, m_in / "other.onnx", {.dataFile = "model.onnx"}, true));
        QVERIFY(!exportModel(m_in / "link.pb", m_in / "link.pb", {.dataFile = "weights.bin"}, true));
        QVERIFY(!checkNotPartOf(must(readModel(source))->source, m_in / "./weights.bin"));
        QVERIFY(checkNotPartOf(must(readModel(source))->source, m_in / "table.csv"));
        QVERIFY(filesIn(m_in) == before);

        fs::copy_file(source, m_in / "sibling.onnx");
        QVERIFY(errorOf(exportModel(source, source, {.dataFile = "weights.bin"}, true)).contains("sibling.onnx"));
        const Destination done = must(writeExport(must(planExport(must(readModel(source)), source)), Replace::Yes));
        QVERIFY(done.replacesSource);
        QCOMPARE(done.leftBehind, std::vector{m_in / "weights.bin"});
        QVERIFY(weightsIn(source) == weights && weightsIn(m_in / "sibling.onnx") == weights);
    }

    void neverWritesThroughALink()
    {
        const fs::path source = saveModel(twoWeights(), m_in, Stored::External);
        const fs::path elsewhere = *m_folder / "elsewhere";
        writeFile(elsewhere / "file", "precious");
        fs::create_symlink(elsewhere / "file", m_out);
        fs::create_hard_link(elsewhere / "file", m_out.string() + ".data");
        fs::create_directory_symlink(elsewhere, m_out.parent_path() / "link");
        QVERIFY(errorOf(exportModel(source, m_out, {.dataFile = "link/w"}, true)).contains("is a link"));
        must(exportModel(source, m_out, {}, true));
        must(exportModel(source, m_out, {.dataFile = "new/deep/w"}, true));
        QVERIFY(weightsIn(m_out) == weights);
        QVERIFY(filesIn(elsewhere) == (FileContents{{"file", "precious"}}));

        QCOMPARE(::mkfifo((m_in / "pipe").c_str(), 0600), 0);
        QVERIFY(errorOf(exportModel(source, m_in / "pipe", {}, true)).contains("not a regular file"));
    }

    void aSourceThatChangesIsNotExported()
    {
        // Large enough to be copied inside the kernel, where no read notices.
        const fs::path source = saveModel(twoWeights(1 << 15), m_in, Stored::External);
        const ExportPlan plan = must(planExport(must(readModel(source)), m_out));
        const auto stamp = fs::last_write_time(m_in / "weights.bin");
        const Task touching{{}, [&](const Message&, double) {
                                fs::last_write_time(m_in / "weights.bin", stamp + std::chrono::seconds(1));
                            }};
        QCOMPARE(writeExport(plan, Replace::No, touching).error().kind, ErrorKind::Changed);
        QCOMPARE(namesIn(m_out.parent_path()), "");
    }

    void aFileIsWrittenWholeOrNotAtAll()
    {
        must(writeFileAtomically(m_out, Replace::No, "old"));
        QCOMPARE(writeFileAtomically(m_out, Replace::No, "new").error().kind, ErrorKind::Exists);
        QVERIFY(!writeFileAtomically(m_out, Replace::Yes, [](const Append& append) -> Result<> {
            TRY(append(std::as_bytes(std::span("half"))));
            return failure(Message::plain("gave up"));
        }));
        QVERIFY(filesIn(m_out.parent_path()) == (FileContents{{"out.onnx", "old"}}));
        must(writeFileAtomically(m_out, Replace::Yes, "new"));
        QCOMPARE(readFile(m_out), "new");
    }
};

QTEST_GUILESS_MAIN(TestExport)
#include "tst_export.moc"
