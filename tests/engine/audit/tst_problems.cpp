#include "audit/problems.h"
#include "io/reader.h"
#include "model/validation.h"
#include "shape/inference.h"
#include "tests/support/storage.h"

#include <QCryptographicHash>

using namespace onnxlens;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

const FileContents weights = weightsOf(twoWeights());
const std::string bothWeights = weights.at("a") + weights.at("b");

/// "error cycle @node; advice dead-space", naming what each problem leads to.
QString summaryOf(const Snapshot& model, const CheckOptions& options = {})
{
    QStringList entries;
    for (const Problem& each : must(findProblems(model, must(inferShapes(model)), options))) {
        const std::string subject = each.tensor ? model.siteOf(each.tensor)->name
            : each.node                         ? model.nodes[each.node].opType
            : each.value                        ? model.values[each.value].name
                                                : "";
        if (each.message.text().contains('%'))
            throw std::runtime_error(each.message.text());
        entries.append(
            QString::fromStdString(std::format("{} {}{}{}", each.severity == Severity::Error ? "error" : "advice",
                nameOf(each.kind), subject.empty() ? "" : " @", subject)));
    }
    return entries.join("; ");
}

QString summaryOf(const std::vector<KeyValue>& a, const std::vector<KeyValue>& b, const std::string& data,
    const CheckOptions& options = {})
{
    const Folder folder;
    return summaryOf(
        *must(readModel(saveWithKeys(twoWeights(), folder.path(), {{"a", a}, {"b", b}}, {{"w", data}}))), options);
}

std::vector<KeyValue> withKey(std::vector<KeyValue> keys, const std::string& key, const std::string& value)
{
    keys.push_back({key, value});
    return keys;
}

const std::vector<KeyValue> first = keysFor("w", 0, 4096);
const std::vector<KeyValue> second = keysFor("w", 4096, 4096);

} // namespace

class TestProblems : public QObject {
    Q_OBJECT

private slots:
    void tidyStorageHasNone()
    {
        QCOMPARE(summaryOf(Snapshot(twoWeights())), "");
        QCOMPARE(summaryOf(first, second, bothWeights), "");
        QCOMPARE(summaryOf(first, first, weights.at("a")), "");
        QCOMPARE(
            summaryOf(first, keysFor("w", 65536, 4096), weights.at("a") + std::string(61440, '\0') + weights.at("b")),
            "");
    }

    void lostBytesAreReportedOnceForEachFile()
    {
        QCOMPARE(summaryOf(keysFor("gone", 0, 4096), keysFor("gone", 4096, 4096), ""), "error data-file @a");
        QCOMPARE(summaryOf(first, keysFor("../w", 0, 4096), weights.at("a")), "error data-file @b");
        QCOMPARE(summaryOf(first, second, bothWeights.substr(0, 5000)), "error short-file @b");
        QCOMPARE(summaryOf(first, keysFor("w", std::numeric_limits<std::int64_t>::max(), 4096), weights.at("a")),
            "error short-file @b");
    }

    void wrongDescriptionsAreErrors()
    {
        QCOMPARE(summaryOf(first, keysFor("w", 4096, 9999), bothWeights), "error tensor-data @b");
        QCOMPARE(summaryOf(first, {{"location", "w"}, {"offset", "-1"}}, weights.at("a")), "error tensor-data @b");
        QCOMPARE(summaryOf(first, keysFor("w", 4000, 4096), bothWeights.substr(0, 8096)), "error overlap @b");
        QCOMPARE(summaryOf(withKey(first, "basepath", "x"), withKey(second, "basepath", "x"), bothWeights),
            "error loading @a");
        QCOMPARE(summaryOf({{"location", "w"}}, second, bothWeights), "advice loading @a");
    }

    void deadBytesAreToldFromPadding()
    {
        // The gap would do as padding, but holds an old tensor.
        QCOMPARE(summaryOf(first, keysFor("w", 8192, 4096), bothWeights + weights.at("b")), "advice dead-space");
        QCOMPARE(summaryOf(first, second, bothWeights + bothWeights), "advice dead-space");
    }

    void prepackedWeightsAreChecked()
    {
        const auto withBlob = [](const char* entry, std::size_t extra) {
            return summaryOf(first, withKey(second, "prepacked_0", entry), bothWeights + std::string(extra, '\0'));
        };
        QCOMPARE(withBlob("MatMul+1|8192;64;0", 64), "");
        QCOMPARE(withBlob("MatMul+1|8196;64;0", 68), "error prepacked @b; advice dead-space");
        QCOMPARE(withBlob("MatMul+1|8192;64;0", 0), "error prepacked @b");
        QCOMPARE(withBlob("MatMul+1|0;64;0", 0), "error overlap @b");
        QCOMPARE(withBlob("nonsense", 0), "error prepacked @b");
    }

    void checksumsAreReadOnlyOnRequest()
    {
        const std::string right
            = QCryptographicHash::hash(bothWeights, QCryptographicHash::Sha1).toHex().toUpper().toStdString();
        const auto a = withKey(first, "checksum", right);
        const auto b = withKey(second, "checksum", std::string(40, '0'));
        QCOMPARE(summaryOf(a, b, bothWeights), "");
        QCOMPARE(summaryOf(a, b, bothWeights, {.verifyChecksums = true}), "error checksum @b");
    }

    void anExportCuresWhatItPromises()
    {
        const Model model
            = parseModel("(float[300000] x) => (float[3,100000] y) { s = Add(x, w)  y = Reshape(s, target) }",
                {{"target", int64s({2}, {3, 100'000})}, {"w", randomFloats({300'000})}});
        const Folder folder;
        QCOMPARE(summaryOf(*must(readModel(saveModel(model, folder / "inline")))), "advice unmappable @w");
        const fs::path source = saveModel(model, folder.path(), Stored::External);
        QCOMPARE(summaryOf(*must(readModel(source))), "error loading @target; advice unmappable @w");
        must(exportModel(source, folder / "out.onnx", {.threshold = 0}));
        QCOMPARE(summaryOf(*must(readModel(folder / "out.onnx"))), "");
    }

    void damagedGraphs_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("hasMeaning");
        const auto row = [](const char* name, const QString& nodes, const char* expected, bool hasMeaning,
                             const char* functions = "") {
            QTest::newRow(name) << QString("(float[2] x, bool c) => (float[2] y) { %1 } %2").arg(nodes, functions)
                                << expected << hasMeaning;
        };
        const auto branch = [](const char* nodes) {
            return QString(
                "If(c)<then_branch = t () => (float[2] o) { %1 }, else_branch = e () => (float[2] o) { o = Abs(x) }>")
                .arg(nodes);
        };
        row("sound", "a = Neg(x)  y = " + branch("o = Neg(a)"), "", true);
        row("dangling input", "y = Add(x, ghost)", "error dangling-name @Add", false);
        row("dangling in a branch", "y = " + branch("o = Neg(ghost)"), "error dangling-name @Neg", false);
        row("dangling output", "z = Neg(x)", "error dangling-name @y", false);
        row("cycle", "y = Relu(b)  b = Neg(b)", "error cycle @Neg", false);
        row("cycle through a branch", "y = " + branch("o = Neg(y)"), "error cycle @If", false);
        row("unsorted", "y = Relu(b)  b = Neg(x)", "error order @Relu", true);
        row("unsorted for a branch", "y = " + branch("o = Neg(b)") + " b = Neg(x)", "error order @If", true);
        row("defined twice", "y = Neg(x)  y = Abs(x)", "error duplicate-name @Abs", false);
        row("defines an input", "x = Constant<value = float[2] {1, 2}>()  y = Abs(x)", "error duplicate-name @Constant",
            false);
        row("hides an outer value", "a = Neg(x)  y = " + branch("a = Relu(x)  o = Neg(a)"),
            "error duplicate-name @Relu", true);
        row("node names", "[n] a = Neg(x)  [n] y = Abs(a)", "error duplicate-name @Abs", true);
        row("too few inputs", "y = Add(x)", "error operator @Add", false);
        row("too many outputs", "y, z = Neg(x)", "error operator @Neg", false);
        row("omitted input", "y = Where(c, , x)", "error operator @Where", false);
        row("attribute type", "y = Softmax<axis = 1.5>(x)", "error operator @Softmax", false);
        row("missing attribute", "y = Concat(x)", "error operator @Concat", false);
        row("unknown attribute", "y = Neg<speed = 3>(x)", "error operator @Neg", true);
        row("unknown operator", "y = Frobnicate(x)", "error operator @Frobnicate", true);
        row("runtime extension", "y = SimplifiedLayerNormalization(x, x)",
            "advice operator @SimplifiedLayerNormalization", true);
        row("other domain", "y = com.microsoft.Gelu(x)", "", true);
        row("domain not imported", "y = acme.Op(x)", "error operator @Op", true);
        row("recursive function", "y = local.f(x)", "error function @f", false,
            "<domain: \"local\", opset_import: [\"local\": 1]> f (a) => (b) { b = local.f(a) }");
        row("shape conflict", "y = Concat<axis = 0>(x, x)", "error shape-conflict @Concat", true);
    }

    void damagedGraphs()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QFETCH(bool, hasMeaning);
        const Snapshot model(parseModel(text.toStdString()));
        QCOMPARE(summaryOf(model).section("; advice shape-conflict", 0, 0), expected);
        QCOMPARE(validate(model).has_value(), hasMeaning);
    }

    void declarationsAndVersions()
    {
        const char* add = "(float[2] x) => (float[2] y) { y = Add(x, w) }";
        QCOMPARE(summaryOf(Snapshot(parseModel(add, {{"w", randomFloats({2})}}, 8, 3))), "error declaration @w");
        QCOMPARE(summaryOf(Snapshot(parseModel(add, {{"w", randomFloats({2})}, {"spare", randomFloats({2})}}, 99, 99))),
            "advice unused @spare; advice header; advice header");
        QCOMPARE(
            summaryOf(Snapshot(parseModel("(float[2] x) => (float[2] y) { y = Neg(x) }", {}, 0))).section("; ", -1),
            "error header");
        QCOMPARE(summaryOf(Snapshot(parseModel("(float[2] x) => (float[] y) { y = Neg(x) }"))), "error declaration @y");
    }

    void sparseIndicesAreChecked()
    {
        const auto withIndices = [](const Tensor& indices) {
            Model model
                = parseModel("(float[2,3] x) => (float[2,3] y) { y = Add(x, w) }", {{"w", floats({2}, {1, 2})}});
            Graph& graph = model.graphs[model.mainGraph];
            const auto [value, values] = graph.initializers.front();
            graph.initializers.clear();
            graph.sparseInitializers.push_back({value, {values, model.tensors.add({.tensor = indices}), {2, 3}, {}}});
            return summaryOf(Snapshot(model));
        };
        QCOMPARE(withIndices(int64s({2}, {1, 5})), "");
        QCOMPARE(withIndices(int64s({2, 2}, {0, 2, 1, 0})), "");
        for (const Tensor& bad :
            {int64s({2}, {1, 6}), int64s({2}, {3, 3}), int64s({2, 2}, {0, 3, 1, 1}), int64s({1}, {0})})
            QCOMPARE(withIndices(bad), "error tensor-data @w");
    }

    void onnxsOwnTestModelsHaveNoDefects()
    {
        const fs::path data = qEnvironmentVariable("ONNXLENS_OPERATOR_TESTS").toStdString();
        if (data.empty())
            QSKIP("ONNXLENS_OPERATOR_TESTS is not set");
        int count = 0;
        for (const fs::directory_entry& entry : fs::directory_iterator(data / "node")) {
            for (const Defect& defect : findDefects(*must(readModel(entry.path() / "model.onnx"))))
                QFAIL((entry.path().filename().string() + ": " + defect.message.text()).c_str());
            ++count;
        }
        QCOMPARE_GT(count, 1000);
    }
};

QTEST_GUILESS_MAIN(TestProblems)
#include "tst_problems.moc"
