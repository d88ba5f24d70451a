#include "shape/inference.h"
#include "tests/engine/fold/random_graph.h"

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

/// Every graph runs at these.
const std::vector<Sizes> requiredSizes = {{{"N", 2}, {"M", 5}, {"K", 4}}, {{"N", 3}, {"M", 1}, {"K", 1}}};
/// At these it is checked if it happens to run.
const std::vector<Sizes> otherSizes = {{{"N", 1}, {"M", 7}, {"K", 4}}, {{"N", 4}, {"M", 2}, {"K", 3}},
    {{"N", 0}, {"M", 3}, {"K", 1}}, {{"N", 2}, {"M", 0}, {"K", 0}}};

/// The graph with every node's value as an output, since ONNX Runtime would not notice that a dead node cannot run.
Model withAllOutputs(const Snapshot& model)
{
    Model all = model;
    for (const NodeId node : model.main().nodes) {
        if (const ValueId value = model.nodes[node].output(0); !model.isOutput(value))
            all.graphs[all.mainGraph].outputs.push_back({.value = value});
    }
    return all;
}

} // namespace

class TestRandomGraphs : public QObject {
    Q_OBJECT

private slots:
    void shapesAndFoldsHoldAtEverySize_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < qEnvironmentVariableIntegerValue("ONNXLENS_GRAPH_COUNT").value_or(40); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void shapesAndFoldsHoldAtEverySize()
    {
        QFETCH(int, seed);
        const RandomGraph graph = makeRandomGraph(seed, requiredSizes);
        const auto report = qScopeGuard([&] {
            if (QTest::currentTestFailed())
                qInfo("%s", graph.text.c_str());
        });
        const Inference inference = must(inferShapes(*graph.model));
        const FoldResult folded = must(fold(*graph.model));
        QVERIFY(bytesOf(*must(fold(*folded.model)).model) == bytesOf(*folded.model));
        QVERIFY(folded.model->nodeCount() < graph.model->nodeCount());
        std::size_t checkedDims = 0;

        const Model all = withAllOutputs(*graph.model);
        for (const Sizes& sizes : std::array{requiredSizes, otherSizes} | std::views::join) {
            const auto values = runOutputs(all, inputsFor(*graph.model, sizes));
            if (!values) {
                QVERIFY2(!std::ranges::contains(requiredSizes, sizes), values.error().message.text().c_str());
                continue;
            }
            const std::string at = std::format("at N={} M={} K={}", sizes.at("N"), sizes.at("M"), sizes.at("K"));
            const QString difference = outputDifference(*graph.model, *folded.model, sizes);
            QVERIFY2(difference.isEmpty(), qPrintable(difference + " " + at.c_str()));
            for (const auto& [output, value] : std::views::zip(all.main().outputs, *values)) {
                const InferredType& type = inference.facts(output.value).type;
                const std::string what
                    = std::format("{} is inferred as {} {}", all.values[output.value].name, formatType(type), at);
                QVERIFY2(!type.shape || type.shape->size() == value.tensor.shape.size(), what.c_str());
                for (std::size_t axis = 0; type.shape && axis < type.shape->size(); ++axis) {
                    const auto size
                        = (*type.shape)[axis].evaluate([&](const std::string& name) { return sizes.at(name); });
                    QVERIFY2(!size || size == value.tensor.shape[axis], what.c_str());
                    checkedDims += size ? 1 : 0;
                }
            }
        }
        QVERIFY(checkedDims > 0);
    }
};

QTEST_GUILESS_MAIN(TestRandomGraphs)
#include "tst_random_graphs.moc"
