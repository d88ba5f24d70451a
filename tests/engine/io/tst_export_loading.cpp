// Exports as ONNX Runtime itself loads them: from the file, with its optimizer on, and with no help from our worker.

#include "io/reader.h"
#include "tests/support/storage.h"

#include <core/session/onnxruntime_cxx_api.h>

using namespace onnxlens;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

Ort::Env& environment()
{
    static Ort::Env instance(ORT_LOGGING_LEVEL_FATAL);
    return instance;
}

Ort::Session load(const fs::path& path, Ort::SessionOptions options = {})
{
    options.SetIntraOpNumThreads(1);
    return {environment(), path.c_str(), options};
}

/// The output "y" for a seeded input "x".
std::vector<float> run(const fs::path& path)
{
    Ort::Session session = load(path);
    const Shape shape = session.GetInputTypeInfo(0).GetTensorTypeAndShapeInfo().GetShape();
    const Tensor values = randomFloats(shape, 9);
    Ort::Value input = Ort::Value::CreateTensor<float>(Ort::AllocatorWithDefaultOptions(), shape.data(), shape.size());
    must(values.bytes.read(0, std::as_writable_bytes(std::span(input.GetTensorMutableData<float>(), values.count()))));
    const char* inputName = "x";
    const char* outputName = "y";
    const auto outputs = session.Run(Ort::RunOptions(), &inputName, &input, 1, &outputName, 1);
    const auto* first = outputs.front().GetTensorData<float>();
    return {first, first + outputs.front().GetTensorTypeAndShapeInfo().GetElementCount()};
}

Tensor nibbles(Shape shape, unsigned seed)
{
    std::vector<std::uint8_t> bytes(*elementCount(shape));
    for (std::uint8_t& each : bytes)
        each = static_cast<std::uint8_t>((seed = seed * 1664525 + 1013904223) >> 24);
    return makeTensor(ElementType::UInt8, std::move(shape), bytes);
}

std::map<std::string, std::vector<std::string>> blobsIn(const fs::path& path)
{
    std::map<std::string, std::vector<std::string>> blobs;
    for (const SnapshotPtr model = must(readModel(path)); const TensorSite& site : model->tensorSites())
        for (const PrepackedWeight& weight : model->tensors[site.tensor].prepacked)
            for (const PrepackedWeight::Blob& blob : weight.blobs)
                blobs[site.name + weight.key + weight.kernel].push_back(must(blob.bytes.readAll()));
    return blobs;
}

} // namespace

class TestExportLoading : public QObject {
    Q_OBJECT

private slots:
    void prepackedWeightsGiveTheSameOutputs()
    {
        const Folder folder;
        const fs::path plain = saveModel(
            parseModel("(float[2,256] x) => (float[2,64] y) {"
                       " a = com.microsoft.MatMulNBits<K = 256, N = 512, bits = 4, block_size = 32, accuracy_level = "
                       "4>(x, q1, s1)"
                       " b = com.microsoft.MatMulNBits<K = 512, N = 256, bits = 4, block_size = 32>(a, q2, s2)"
                       " y = MatMul(b, w) }",
                {{"q1", nibbles({512, 8, 16}, 1)}, {"s1", randomFloats({4096}, 1)}, {"q2", nibbles({256, 16, 16}, 2)},
                    {"s2", randomFloats({4096}, 2)}, {"w", randomFloats({256, 64})}}),
            folder / "plain");
        const fs::path packed = folder / "packed.onnx";
        Ort::SessionOptions saving;
        saving.SetGraphOptimizationLevel(ORT_ENABLE_BASIC);
        saving.SetOptimizedModelFilePath(packed.c_str());
        saving.AddConfigEntry("session.optimized_model_external_initializers_file_name", "packed.bin");
        saving.AddConfigEntry("session.save_external_prepacked_constant_initializers", "1");
        load(plain, std::move(saving));
        const auto blobs = blobsIn(packed);
        // Every version saves MatMul's; only newer ones than 1.24 save those of MatMulNBits too.
        QVERIFY(!blobs.empty());

        const std::vector<float> expected = run(plain);
        const std::vector<ExportOptions> layouts
            = {{.alignment = 65536, .alignThreshold = 0}, {.maxShardSize = 100'000},
                {.alignment = 65536, .alignThreshold = 0, .maxShardSize = 300'000}, {.perTensor = true}};
        for (const ExportOptions& options : layouts) {
            const Folder out;
            const ExportPlan plan = must(exportModel(packed, out / "out.onnx", options));
            QCOMPARE(plan.dataFiles.size() > 1, options.maxShardSize || options.perTensor);
            QVERIFY(blobsIn(out / "out.onnx") == blobs);
            QCOMPARE(run(out / "out.onnx"), expected);
        }
        must(exportModel(packed, folder / "inline.onnx", {.allInline = true}));
        QCOMPARE(run(folder / "inline.onnx"), expected);
    }

    void anOperandThatLoadsOnlyFromATypedFieldStaysInOne()
    {
        const Folder folder;
        writeFile(folder / "m.onnxtxt",
            "<ir_version: 10, opset_import: [\"\": 21, \"com.microsoft\": 1]> g (float[3] x) => (float[1,3] y)"
            " <int32 axis = {0}> { y = com.microsoft.ExpandDims(x, axis) }");
        must(exportModel(folder / "m.onnxtxt", folder / "out.onnx", {.threshold = 0}));
        QCOMPARE(run(folder / "out.onnx").size(), 3U);
    }

    void anExportLoadsAtAnyThreshold_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("functions");
        const auto row = [](const char* name, const char* nodes, const char* functions = "") {
            QTest::newRow(name) << nodes << functions;
        };
        row("operand", "y = Reshape(x, pair)");
        row("operand in a Constant", "c = Constant<value = int64[2] {3, 2}>()  y = Reshape(x, c)");
        row("through Identity", "i = Identity(pair)  y = Reshape(x, i)");
        row("through Cast", "i = Cast<to = 7>(pair)  y = Reshape(x, i)");
        row("twin of an operand", "k = Cast<to = 7>(x)  m = Max(k, twin)  f = Cast<to = 1>(m)  y = Reshape(f, pair)");
        row("twin, the other way", "k = Cast<to = 7>(x)  m = Max(k, pair)  f = Cast<to = 1>(m)  y = Reshape(f, twin)");
        row("in a branch",
            "s = ReduceSum<keepdims = 0>(x)  c = Cast<to = 9>(s)  y = If(c)<then_branch = t () => (float[3,2] o)"
            " { o = Reshape(x, pair) }, else_branch = e () => (float[3,2] p) { p = Neg(x) }>");
        row("constant condition",
            "y = If(yes)<then_branch = t () => (float[3,2] o) { o = Abs(x) }, else_branch = e () => (float[3,2] p) { p "
            "= Neg(x) }>");
        row("through a function", "y = local.f(x, pair)",
            "<domain: \"local\", opset_import: [\"\": 21]> f (a, s) => (b) { c = Constant<value = float[1] {2}>()"
            " m = Mul(a, c)  b = Reshape(m, s) }");
        row("slice and pad", "s = Slice(x, zero, one, zero)  y = Pad(s, pads)");
        row("resize", "y = Resize(x, , scales)");
        row("top k and reduce", "t, i = TopK(x, one)  r = ReduceMax(t, zero)  y = Expand(r, pair)");
        row("contrib operator", "y = com.microsoft.Pad(x, pads)");
    }

    void anExportLoadsAtAnyThreshold()
    {
        QFETCH(QString, nodes);
        QFETCH(QString, functions);
        const Model model
            = parseModel(QString("(float[3,2] x) => (float[?,?] y) { %1 } %2").arg(nodes, functions).toStdString(),
                {{"pair", int64s({2}, {3, 2})}, {"twin", int64s({2}, {3, 2})}, {"zero", int64s({1}, {0})},
                    {"one", int64s({1}, {1})}, {"pads", int64s({4}, {0, 1, 0, 1})}, {"scales", floats({2}, {1, 2})},

                    {"yes", makeTensor<std::uint8_t>(ElementType::Bool, {}, {1})}});
        const Folder folder;
        const std::vector<float> expected = run(saveModel(model, folder / "inline"));
        must(exportModel(
            saveModel(model, folder / "external", Stored::External), folder / "out.onnx", {.threshold = 0}));
        QCOMPARE(run(folder / "out.onnx"), expected);
    }
};

QTEST_GUILESS_MAIN(TestExportLoading)
#include "tst_export_loading.moc"
