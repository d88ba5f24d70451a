// Small models that ask for a lot, given to the command line under caps on memory, processor time and disk.

#include "io/structure.h"
#include "shape/limits.h"
#include "tests/support/programs.h"
#include "tests/support/storage.h"

#include <format>

using namespace onnxlens;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

constexpr std::uint64_t gibibyte = std::uint64_t{1} << 30;
constexpr Caps caps{
    .memoryBytes = 2 * gibibyte, .processorSeconds = 60, .fileBytes = gibibyte / 2, .scratchBytes = 5 * gibibyte / 4};

const std::string irVersion = "\x08\x0a";

/// `step` with {0} and {1} as each number from 0 to `count` - 1 and the next.
std::string repeated(int count, std::format_string<int&, int> step)
{
    std::string text;
    for (int index = 0; index < count; ++index)
        text += std::format(step, index, index + 1) + ' ';
    return text;
}

/// Functions F1 to F`levels`, each of which calls the one below twice.
std::string doublingFunctions(int levels, const std::string& innermost)
{
    const std::string head = " <domain: \"local\", opset_import: [\"\": 21, \"local\": 1]> ";
    std::string text = head + "F0 (a) => (b) { " + innermost + " }";
    for (int level = 0; level < levels; ++level)
        text += head + std::format("F{1} (a) => (b) {{ c = local.F{0}(a) b = local.F{0}(c) }}", level, level + 1);
    return text;
}

std::string loopOver(const std::string& nodes)
{
    return "<body = b (int64 i, bool go, a) => (go, z) { " + nodes + " }>";
}

Model sparse(ElementType type, std::int64_t count)
{
    Model model = parseModel("() => (y) { y = Constant<value_int = 1>() }");
    const Tensor values{type, {1}, Bytes::fromMemory(std::string(*byteSize(type, 1), '\1')), nullptr};
    const SparseTensor tensor{.values = model.tensors.add({.tensor = values}),
        .indices = model.tensors.add({.tensor = int64s({1}, {0})}),
        .shape = {count}};
    model.nodes[NodeId(0)].attributes
        = {{.name = "sparse_value", .type = AttributeType::SparseTensor, .sparseTensors = {tensor}}};
    return model;
}

/// Each computes the value y.
std::map<std::string, Model> bombs()
{
    const std::string huge
        = "() => (y) <int64[2] n = {1000000, 1000000}, float[1,1] f = {1}, int64 zero = {0}, int64 one = {1},"
          " int64 many = {4000000000000}, bool on = {1}> ";
    const std::string large = "() => (y) <int64[1] n = {25000000}> ";
    const std::map<std::string, std::string> texts = {
        {"ConstantOfShape", huge + "{ y = ConstantOfShape(n) }"},
        {"Expand", huge + "{ y = Expand(f, n) }"},
        {"Tile", huge + "{ y = Tile(f, n) }"},
        {"Range", huge + "{ y = Range(zero, many, one) }"},
        {"Resize", huge + "{ y = Resize(f, , , n) }"},
        {"a window", huge + "{ y = HannWindow(many) }"},
        {"empty strings", "() => (y) <int64[1] n = {2000000000}, string[1] s = {\"\"}> { y = Expand(s, n) }"},
        {"doubling strings",
            "() => (y) <string[1] v0 = {\"ab\"}> {" + repeated(28, "v{1} = StringConcat(v{0}, v{0})")
                + "y = Identity(v28) }"},
        {"doubling",
            "() => (y) <float[1] v0 = {1}> {" + repeated(33, "v{1} = Concat<axis = 0>(v{0}, v{0})") + "y = Neg(v33) }"},
        {"doubling in a loop", huge + "{ y = Loop(many, on, f) " + loopOver("z = Concat<axis = 0>(a, a)") + " }"},
        {"a long chain", large + "{ v0 = ConstantOfShape(n) " + repeated(40, "v{1} = Neg(v{0})") + "y = Neg(v40) }"},
        {"a huge input", "(float[1000000, 1000000] x) => (y) { y = Neg(x) }"},
        {"a large input", "(float[50000000] x) => (y) <int64[1] n = {30}> { t = Tile(x, n) y = ReduceSum(t) }"},
        {"a huge step on the way",
            "() => (y) <int64[1] n = {200000}> { v = ConstantOfShape(n) y = Einsum<equation = \"i,j,i,j->\">(v, v, v, "
            "v) }"},
    };
    std::map<std::string, Model> models;
    for (const auto& [name, text] : texts)
        models.emplace(name, parseModel(text));
    models.emplace("sparse", sparse(ElementType::Float32, std::int64_t{1} << 40));
    models.emplace("sparse and wide", sparse(ElementType::Complex128, 1 << 26));
    return models;
}

/// What the command printed. Running into a cap throws, for then our own limits did not hold.
QByteArray runCapped(const QString& command, const Folder& folder)
{
    std::vector<std::string> arguments;
    for (const QString& word : command.split(' '))
        arguments.push_back(word.toStdString());
    const Outcome outcome = runCommandLine(arguments, folder.path(), caps);
    const QByteArray text = outcome.output + outcome.errors;
    if (outcome.status > 3 || text.contains("Out of memory") || text.contains("File too large")
        || text.contains("was killed"))
        throw std::runtime_error(command.toStdString() + ": " + text.toStdString());
    return text;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    Folder m_cache;

private slots:
    void initTestCase()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer's own use of memory and time is beyond the caps");
#endif
        qputenv("XDG_CACHE_HOME", m_cache.path().c_str());
    }

    void aSmallModelCostsLittleInEveryCommand_data()
    {
        QTest::addColumn<std::string>("name");
        for (const auto& [name, model] : bombs())
            QTest::newRow(name.c_str()) << name;
    }

    void aSmallModelCostsLittleInEveryCommand()
    {
        QFETCH(const std::string, name);
        const Folder folder;
        QCOMPARE_LT(fs::file_size(saveModel(bombs().at(name), folder.path())), 1500U);
        saveModel(parseModel("() => (y) <float y = {1}> {}"), folder / "plain");
        for (const char* command : {"info model.onnx", "tensors model.onnx", "check model.onnx",
                 "shapes model.onnx -o shapes.onnx", "export model.onnx -o exported.onnx --threshold 0",
                 "fold model.onnx -o folded.onnx", "verify model.onnx folded.onnx", "diff model.onnx folded.onnx",
                 "diff model.onnx plain/model.onnx", "dump model.onnx y -o y.npy"}) {
            QVERIFY(!runCapped(command, folder).isEmpty());
        }
        QCOMPARE_LT(fs::file_size(folder / "folded.onnx"), 2U << 20U);
        QCOMPARE_LT(bytesUnder(folder.path()), gibibyte / 3);
        QCOMPARE(bytesUnder(m_cache.path()), 0U);
    }

    void manyEndlessNodesShareOneAllowance()
    {
        const Folder folder;
        saveModel(parseModel("() => (y) <bool on = {1}, float f = {1}> {"
                      + repeated(20, "v{0} = Loop(, on, f) <body = b (i, c, a) => (c, z{1}) {{ z{1} = Neg(a) }}>")
                      + "y = Sum(" + repeated(20, "v{0},") + "f) }"),
            folder.path());
        const QByteArray report = runCapped("fold model.onnx -o folded.onnx", folder);
        QVERIFY2(report.contains("are used up"), report);
    }

    void expandingFunctionsIsGivenUp_data()
    {
        QTest::addColumn<std::string>("innermost");
        QTest::newRow("cheap nodes") << std::string("b = Neg(a)");
        QTest::newRow("long expressions")
            << "s = Shape(a) t = Shape<start=1>(a) u = Shape<end=1>(a) r = Concat<axis=0>(t, u) v0 = Add(s, r) "
                + repeated(5, "m{0} = Min(v{0}, r) d{0} = Sub(s, m{0}) v{1} = Max(d{0}, v{0})") + "b = Neg(a)";
    }

    void expandingFunctionsIsGivenUp()
    {
        QFETCH(const std::string, innermost);
        const Folder folder;
        saveModel(
            parseModel("(float[A,B,C,D,E,F,G,H] x) => (y) { y = local.F40(x) }" + doublingFunctions(40, innermost)),
            folder.path());
        const QByteArray report = runCapped("check model.onnx", folder);
        QVERIFY2(report.contains("limit on expanding functions"), report);
    }

    void rankIsBounded()
    {
        const Folder folder;
        saveModel(
            parseModel("(int64[1,1] v0) => (v40) {" + repeated(40, "v{1} = Gather(v{0}, v{0})") + "}"), folder.path());
        const QByteArray report = runCapped("check model.onnx", folder);
        QVERIFY2(report.contains(std::format("up to rank {}", limits::rank)), report);
    }

    void tooManyNodesAreRefusedBeforeTheyAreParsed()
    {
        // Graphs of 60 empty nodes, which protobuf merges into one.
        std::string graph = "\x3a\x78";
        for (int node = 0; node < 60; ++node)
            graph += {'\x0a', '\0'};
        std::string model = irVersion;
        for (std::size_t nodes = 0; nodes <= maxNodeCount; nodes += 60)
            model += graph;
        const Folder folder;
        writeFile(folder / "model.onnx", model);
        const Outcome outcome = runCommandLine(
            {"info", "model.onnx"}, folder.path(), {.memoryBytes = gibibyte / 4, .processorSeconds = 10});
        QVERIFY2(outcome.errors.contains("more than 5"), outcome.errors);
    }

    void endlessNestingIsRefused()
    {
        // A graph in an attribute of a node of a graph, and so on, each claiming all the bytes that follow.
        constexpr std::size_t levels = 300'000;
        std::string model = irVersion;
        for (std::size_t level = 0; level < levels; ++level) {
            model += level == 0 ? '\x3a' : std::string_view("\x32\x0a\x2a")[level % 3];
            const std::size_t size = 4 * (levels - level - 1);
            model += {
                static_cast<char>(size | 0x80U), static_cast<char>(size >> 7U | 0x80U), static_cast<char>(size >> 14U)};
        }
        const Folder folder;
        writeFile(folder / "model.onnx", model);
        const QByteArray report = runCapped("info model.onnx", folder);
        QVERIFY2(report.contains("nested more than"), report);
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "tst_limits.moc"
