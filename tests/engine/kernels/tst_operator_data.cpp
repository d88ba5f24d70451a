// Folds ONNX's own operator tests with their inputs frozen, and compares with their expected outputs.

#include "fold/fold.h"
#include "io/reader.h"
#include "kernels/evaluator.h"
#include "tensor/comparison.h"
#include "tests/support/models.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>
#include <unordered_map>

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

namespace fs = std::filesystem;

Tensor loadTensor(const fs::path& folder, std::string_view role, std::size_t index)
{
    return readTensorFile(folder / "test_data_set_0" / std::format("{}_{}.pb", role, index));
}

/// Nothing for a case whose inputs or outputs are not all tensors.
SnapshotPtr frozenModel(const fs::path& folder)
{
    const SnapshotPtr original = must(readModel(folder / "model.onnx"));
    Model model = *original;
    Graph& graph = model.graphs[model.mainGraph];
    const auto isTensor = [](const Declaration& each) { return each.type.kind == TypeKind::Tensor; };
    if (!std::ranges::all_of(graph.inputs, isTensor) || !std::ranges::all_of(graph.outputs, isTensor))
        return nullptr;
    for (std::size_t fed = 0; const Declaration& input : std::exchange(graph.inputs, {})) {
        if (!original->initializer(input.value))
            graph.initializers.push_back(
                {input.value, model.tensors.add({.tensor = loadTensor(folder, "input", fed++)})});
    }
    model.irVersion = std::max<std::int64_t>(model.irVersion, 4);
    return makeSnapshot(std::move(model));
}

/// The outputs, or nothing where a node stays.
using Outputs = std::optional<std::vector<Tensor>>;

Outputs evaluateAll(const Snapshot& model, Evaluator& evaluator)
{
    std::unordered_map<ValueId, Constant> computed;
    const ConstantLookup lookup = [&](ValueId value) -> std::optional<Constant> {
        if (computed.contains(value))
            return computed[value];
        return model.storedValue(value);
    };
    for (const NodeId id : model.main().nodes) {
        const auto results = evaluator.evaluate(model, model.nodes[id], lookup, 1 << 28);
        if (!results)
            return std::nullopt;
        for (const auto [value, result] : std::views::zip(model.nodes[id].outputs, *results))
            computed[value] = result;
    }
    std::vector<Tensor> outputs;
    for (const Declaration& output : model.main().outputs)
        outputs.push_back(lookup(output.value)->tensor);
    return outputs;
}

Outputs foldAll(const Snapshot& original)
{
    const SnapshotPtr model = must(fold(original, {.maxGrowth = 1 << 28, .foldQuantized = true})).model;
    std::vector<Tensor> outputs;
    for (const Declaration& output : model->main().outputs) {
        ValueId value = output.value;
        while (model->producer(value) && model->nodes[model->producer(value)].is("Identity"))
            value = model->nodes[model->producer(value)].input(0);
        if (!model->storedValue(value))
            return std::nullopt;
        outputs.push_back(*model->storedValue(value));
    }
    return outputs;
}

bool areExpected(const fs::path& folder, const std::vector<Tensor>& outputs)
{
    for (const auto [index, actual] : std::views::enumerate(outputs)) {
        const Tensor expected = loadTensor(folder, "output", index);
        Tolerance tolerance;
        if (isFloat(expected.type) && bitsOf(expected.type) >= 16)
            tolerance = bitsOf(expected.type) == 16 ? Tolerance{1e-3, 2e-2} : Tolerance{5e-4, 1e-3};
        const Comparison comparison = must(compareTensors(expected, actual, tolerance));
        if (!comparison.agrees() || !comparison.sameType) {
            qWarning("%s: %s", folder.filename().c_str(), describe(comparison, expected, actual).text().c_str());
            return false;
        }
    }
    return true;
}

fs::path suiteFolder(const char* suite)
{
    return fs::path(qgetenv("ONNXLENS_OPERATOR_TESTS").toStdString()) / suite;
}

/// Takes each `stride`-th case of a suite. None may be wrong, and at least `leastShare` must be right.
void checkSuite(
    const char* suite, std::size_t stride, double leastShare, const std::function<Outputs(const Snapshot&)>& compute)
{
    const std::set<fs::path> folders(fs::directory_iterator(suiteFolder(suite)), {});
    int total = 0;
    int right = 0;
    int wrong = 0;
    for (const fs::path& folder : folders | std::views::stride(stride)) {
        const SnapshotPtr model = fs::exists(folder / "model.onnx") ? frozenModel(folder) : nullptr;
        total += model ? 1 : 0;
        if (const Outputs outputs = model ? compute(*model) : std::nullopt)
            ++(areExpected(folder, *outputs) ? right : wrong);
    }
    qInfo("%d of %d right", right, total);
    QCOMPARE(wrong, 0);
    QCOMPARE_GT(right, leastShare * total);
}

} // namespace

class OperatorDataTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("ONNXLENS_OPERATOR_TESTS"))
            QSKIP("ONNXLENS_OPERATOR_TESTS does not name the backend/test/data folder of the onnx package");
    }

    void evaluatesToTheExpectedValues_data()
    {
        QTest::addColumn<double>("leastShare");
        QTest::newRow("node") << 0.96;
        // Many of these need the en_US locale, or train.
        QTest::newRow("simple") << 0.6;
        QTest::newRow("pytorch-converted") << 0.9;
        QTest::newRow("pytorch-operator") << 0.9;
    }

    void evaluatesToTheExpectedValues()
    {
        QFETCH(double, leastShare);
        Evaluator evaluator;
        checkSuite(QTest::currentDataTag(), 1, leastShare,
            [&](const Snapshot& model) { return evaluateAll(model, evaluator); });
    }

    /// libonnx writes the names of these subgraphs into the text of a function.
    void anOperatorWithASubgraphIsExpanded()
    {
        const fs::path folder = suiteFolder("node") / "test_flexattention_score_mod";
        Evaluator evaluator;
        const Outputs outputs = evaluateAll(*frozenModel(folder), evaluator);
        QVERIFY(outputs && areExpected(folder, *outputs));
    }

    /// Each fold starts a worker of its own, so this takes a share of the cases.
    void foldsToTheExpectedValues() { checkSuite("node", 11, 0.9, foldAll); }
};

QTEST_GUILESS_MAIN(OperatorDataTest)
#include "tst_operator_data.moc"
