#include "audit/byte_map.h"
#include "audit/tensor_query.h"
#include "audit/totals.h"
#include "io/reader.h"
#include "tests/support/programs.h"
#include "tests/support/storage.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace onnxlens;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

QString outlineOf(const FileMap& file)
{
    QStringList ranges;
    for (const ByteRange& range : file.ranges)
        ranges.append(QString::fromStdString(std::format("{} {}+{}", nameOf(range.kind), range.offset, range.size)));
    return ranges.join(", ");
}

QString outlineOf(const Total& total)
{
    QStringList parts;
    for (const Total& part : total.parts)
        parts.append(
            QString("%1=%2").arg(part.name).arg(part.bytes) + (part.parts.empty() ? "" : "(" + outlineOf(part) + ")"));
    return parts.join(' ');
}

Model withWeights(const std::map<std::string, std::int64_t>& counts)
{
    NamedTensors tensors;
    for (const auto& [name, count] : counts)
        tensors.emplace(name, randomFloats({count}));
    return parseModel("(float[1] x) => (float[1] y) { y = Neg(x) }", tensors);
}

} // namespace

class TestByteMap : public QObject {
    Q_OBJECT

private slots:
    void namesEveryByte()
    {
        auto a = keysFor("w", 0, 100);
        a.push_back({"prepacked_0", "MatMul+1|128;72;0"});
        const Folder folder;
        const SnapshotPtr model = must(readModel(saveWithKeys(
            withWeights({{"a", 25}, {"b", 25}, {"c", 25}, {"d", 25}, {"e", 25}, {"f", 25}, {"g", 25}}), folder.path(),
            {{"a", a}, {"b", keysFor("w", 500, 100)}, {"c", keysFor("./w", 500, 100)}, {"d", keysFor("w", 600, 100)},
                {"e", keysFor("w", 650, 100)}, {"f", keysFor("gone", 0, 100)}},
            {{"w", std::string(720, 'x')}})));
        const ByteMap map = must(mapBytes(*model));
        QCOMPARE(map.files.size(), 3U);
        QCOMPARE(outlineOf(map.files[1]),
            "tensor 0+100, padding 100+28, prepacked 128+72, unreferenced 200+300, shared 500+100, tensor 600+50, "
            "overlap 650+50, tensor 700+20, past-end 720+30");
        QCOMPARE(map.files[1].rangeAt(699)->tensors, (std::vector{tensorNamed(*model, "d"), tensorNamed(*model, "e")}));
        QVERIFY(map.files[1].rangeAt(750) == nullptr);
        QVERIFY(map.files[2].fault);
        QCOMPARE(outlineOf(map.files[2]), "past-end 0+100");
        QCOMPARE(map.files[0].bytesOf(RangeKind::Tensor), 100U);
        QCOMPARE(map.files[0].extent(), fs::file_size(folder / "model.onnx"));
    }

    void whatAFoldDroppedIsNotDeadSpace()
    {
        const Folder folder;
        Model model = *must(readModel(saveModel(twoWeights(), folder.path(), Stored::External)));
        model.graphs[model.mainGraph].initializers.pop_back();
        QCOMPARE(outlineOf(must(mapBytes(Snapshot(model))).files[1]), "tensor 0+4096, dropped 4096+4096");
    }

    void thePreviewIsWhatGetsWritten()
    {
        const Folder folder;
        const fs::path source = saveModel(withWeights({{"a", 300}, {"b", 3}, {"c", 2000}, {"d", 999}}), folder.path());
        const ByteMap planned = mapBytes(
            must(exportModel(source, folder / "out.onnx", {.alignThreshold = 4000, .maxShardSize = 13'000})));
        const ByteMap written = must(mapBytes(*must(readModel(folder / "out.onnx"))));
        QCOMPARE(planned.files.size(), 3U);
        QCOMPARE(written.files.size(), 3U);
        for (const auto& [expected, actual] : std::views::zip(planned.files, written.files)) {
            QCOMPARE(actual.name, expected.name);
            QCOMPARE(outlineOf(actual), outlineOf(expected));
        }
    }

    void totalsCountRepeatedLayersTogether()
    {
        const Snapshot model(withWeights({{"net.layers.0.mlp.weight", 100}, {"net.layers.1.mlp.weight", 100},
            {"net.layers.10.norm.weight", 10}, {"net.embed.weight", 50}, {"loose", 1}}));
        const std::vector<TensorRow> rows = listTensors(model);
        QCOMPARE(outlineOf(sumUp(model, rows, SumBy::Name)), "net=1040(layers.*=840(mlp=800 norm=40) embed=200) =4");
        QCOMPARE(outlineOf(sumUp(model, rows, SumBy::Type)), "float32=1044");
        const Snapshot used(twoWeights());
        QCOMPARE(outlineOf(sumUp(used, listTensors(used), SumBy::Operator)), "Add=4096 Mul=4096");
    }

    void rowsFilterAndSortAsPeopleExpect()
    {
        const Snapshot model(withWeights({{"Layer.10", 7}, {"Layer.2", 9}, {"bias", 8}}));
        const std::vector<TensorRow> rows = listTensors(model);
        const auto namesFor = [&](const TensorQuery& query) {
            QStringList names;
            for (const std::uint32_t row : selectRows(model, rows, query))
                names.append(QString::fromStdString(rows[row].site->name));
            return names.join(' ');
        };
        QCOMPARE(namesFor({.filter = "layer  FLOAT32", .sortBy = TensorColumn::Name}), "Layer.2 Layer.10");
        QCOMPARE(namesFor({.sortBy = TensorColumn::Bytes, .isDescending = true}), "Layer.2 bias Layer.10");
        QCOMPARE(namesFor({.filter = "layer", .within = std::vector<std::uint32_t>{1, 2}}), "Layer.2");
    }

    void noCsvCellIsAFormula()
    {
        const Snapshot model(withWeights({{" +1", 1}, {"=cmd|'x'!A1", 1}, {"@a", 1}, {"a\",=1\r\n=2", 1}}));
        const QStringList lines
            = QString::fromStdString(toCsv(model, listTensors(model))).split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines[1].startsWith("\"' +1\",float32,\"[1]\",4,"));
        QVERIFY(lines[2].startsWith("\"'=cmd"));
        QVERIFY(lines[3].startsWith("\"'@a\""));
        QVERIFY(lines[4].startsWith("\"a\"\",=1\\"));
    }

    void listedOffsetsPointAtTheBytes()
    {
        for (const Stored how : {Stored::Inline, Stored::External}) {
            const Folder folder;
            const Outcome listed = runCommandLine({"tensors", saveModel(twoWeights(), folder.path(), how), "--json"});
            FileContents found;
            const QJsonArray tensors = QJsonDocument::fromJson(listed.output)["tensors"].toArray();
            for (const auto& each : tensors) {
                const QJsonObject entry = each.toObject();
                QCOMPARE(entry["storage"].toString(), how == Stored::Inline ? "inline" : "external");
                found[entry["name"].toString().toStdString()]
                    = readFile(folder / entry["file"].toString().toStdString())
                          .substr(entry["offset"].toInt(), entry["bytes"].toInt());
            }
            QVERIFY(found == weightsOf(twoWeights()));
        }
    }

    void onlyErrorsFailTheCheckCommand()
    {
        const Folder folder;
        const fs::path source = saveModel(twoWeights(), folder.path(), Stored::External);
        fs::resize_file(folder / "weights.bin", 20'000);
        const Outcome advised = runCommandLine({"check", source});
        QCOMPARE(advised.status, 0);
        QVERIFY(advised.output.contains("dead space"));

        fs::create_directory(folder / "moved");
        fs::rename(folder / "weights.bin", folder / "moved/weights.bin");
        const Outcome missing = runCommandLine({"check", source});
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.output.contains("weights.bin"));
        QCOMPARE(runCommandLine({"export", source, "-o", folder / "out.onnx"}).status, 2);

        std::vector<std::string> found
            = {"export", source, "-o", folder / "out.onnx", "--data-folder", folder / "moved"};
        QCOMPARE(runCommandLine(found).status, 0);
        QVERIFY(runCommandLine(found).errors.contains("--force"));
        found.emplace_back("--force");
        QCOMPARE(runCommandLine(found).status, 0);
        QVERIFY(weightsIn(folder / "out.onnx") == weightsOf(twoWeights()));
    }
};

QTEST_GUILESS_MAIN(TestByteMap)
#include "tst_byte_map.moc"
