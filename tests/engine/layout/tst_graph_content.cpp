// Groups, cards, tracing, search and details: what the graph says, rather than where.

#include "io/reader.h"
#include "layout/details.h"
#include "layout/labels.h"
#include "layout/navigation.h"
#include "layout/outline.h"
#include "layout/search.h"
#include "model/name_groups.h"
#include "tests/support/graph_models.h"
#include "tests/support/models.h"

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

QString joined(const std::ranges::range auto& texts, const char* separator = "|")
{
    QStringList list;
    for (const auto& text : texts)
        list.append(QString::fromUtf8(std::string_view(text)));
    return list.join(separator);
}

struct Drawn {
    explicit Drawn(Model source, const Grouping& grouping = {}, const CardOptions& cards = {})
        : model(makeSnapshot(std::move(source))),
          shapes(must(inferShapes(*model))),
          flow(must(traceFlow({model, model->mainGraph}))),
          scene(must(layOutScene(flow, grouping, &shapes, {.cards = cards})))
    {
    }

    Subject node(const char* name) const { return {.node = model->findNode(name)}; }
    Subject value(const char* name) const { return {.value = model->findValue(name)}; }
    const Box& box(const char* name) const { return scene->boxes.at(scene->boxOf(node(name))); }

    QString titles(const Highlight& highlight) const
    {
        std::multiset<std::string> lit;
        for (std::uint32_t index = 0; index < scene->boxes.size(); ++index) {
            if (highlight.hasBox(index))
                lit.insert(scene->boxes[index].card.title);
        }
        return joined(lit, " ");
    }

    QString hits(const char* query, HitFilter filter = {true, true, true}) const
    {
        return joined(
            must(SearchIndex::build(*model, &shapes)).find(query, filter) | std::views::transform([&](const Hit& hit) {
                return hit.subject.node ? model->nodes[hit.subject.node].name : model->values[hit.subject.value].name;
            }));
    }

    SnapshotPtr model;
    Inference shapes;
    FlowPtr flow;
    ScenePtr scene;
};

QString rowsOf(const Card& card)
{
    return joined(card.rows | std::views::transform([](const Row& row) { return row.label + ' ' + row.text; }));
}

QString textOf(const Details& details)
{
    std::vector<std::string> lines;
    for (const DetailSection& section : details.sections) {
        lines.push_back(section.title.text());
        for (const Detail& detail : section.details) {
            lines.push_back(detail.label.text() + ": " + detail.text.text() + detail.warning.text());
            for (const Message& note : detail.notes)
                lines.push_back(note.text());
        }
    }
    return joined(lines);
}

} // namespace

class TestGraphContent : public QObject {
    Q_OBJECT

private slots:
    void groupPathsFollowEachExporter()
    {
        QCOMPARE(joined(groupPathOf("/encoder/layer.0/Add")), "encoder|layer.0");
        QCOMPARE(joined(groupPathOf("encoder.layer.0.weight")), "encoder|layer.0");
        QCOMPARE(joined(groupPathOf("net/conv/BiasAdd;net/other/Conv2D")), "net|conv");
        QCOMPARE(joined(groupPathOf("Conv_12")), "");
        QCOMPARE(joined(groupPathOf("///")), "");
        Node node{.name = "node_relu"};
        node.metadata
            = {{"namespace", ": Net/body: Sequential/body.0: Block/body.0.act: ReLU/relu: aten.relu.default"}};
        QCOMPARE(joined(groupPathOf(node)), "body|body.0|act");
        node.metadata.push_back(
            {"pkg.torch.onnx.name_scopes", "['', 'model', 'model.layers.3', 'model.layers.3.mlp', 'mul_7']"});
        QCOMPARE(joined(groupPathOf(node)), "model|layers.3|mlp");
    }

    void groupsCountNodesAndWeightsAndDropNeedlessLevels()
    {
        const Drawn drawn(blockModel(2));
        const Flow& flow = *drawn.flow;
        QCOMPARE(joined(flow.groups.ids() | std::views::transform([&](GroupId id) { return flow.groups[id].path; })),
            "|block.0|block.0/mlp|block.1|block.1/mlp");
        const Group& block = flow.groups[flow.findGroup("block.1")];
        QCOMPARE(block.nodeCount, 5U);
        QCOMPARE(block.weightBytes, (8 * 8 + 1) * sizeof(float));
        QCOMPARE(flow.groups[rootGroup].nodeCount, drawn.model->nodeCount());

        const Boundary boundary = boundaryOf(flow, flow.findGroup("block.1"));
        QCOMPARE(boundary.inputs, std::vector{drawn.value("sum0").value});
        QCOMPARE(boundary.outputs, std::vector{drawn.value("sum1").value});
    }

    void namelessNodesJoinTheirNeighboursAndSharedWeightsCountOnce()
    {
        const Drawn drawn(parseModel("(float[4] x) => (float[4] y) { [\"/a/one\"] p = Add(x, w) [stray] q = Relu(p) "
                                     "[\"/a/two\"] r = Mul(q, w) [\"/last\"] y = Neg(r) }",
            {{"w", randomFloats({4})}}));
        const Group& group = drawn.flow->groups[drawn.flow->findGroup("a")];
        QCOMPARE(group.nodeCount, 3U);
        QCOMPARE(group.weightBytes, 16U);
    }

    void onlyLargeGraphsOpenGrouped()
    {
        QVERIFY(Grouping::defaultFor(*Drawn(blockModel(20)).flow).isFlat);
        QVERIFY(!Grouping::defaultFor(*Drawn(blockModel(300)).flow).isFlat);
    }

    void weightsAreRowsWithTheirStorage()
    {
        const Folder folder;
        const Drawn drawn(*must(readModel(saveModel(blockModel(1), folder.path(), Stored::External))));
        const Card& product = drawn.box("/net/block.0/mlp/MatMul").card;
        QCOMPARE(rowsOf(product), "B 8×8");
        QCOMPARE(product.rows.front().storage, Storage::External);
        QCOMPARE(rowsOf(drawn.box("/net/block.0/Mul").card), "B = 0.5");
        QCOMPARE(drawn.scene->boxOf(drawn.node("/net/block.0/Constant")),
            drawn.scene->boxOf(drawn.node("/net/block.0/Mul")));
    }

    void togglesChangeTheRows()
    {
        const Drawn drawn(blockModel(1), {}, {.showsWeights = false, .showsAttributes = true, .showsNames = true});
        QCOMPARE(rowsOf(drawn.box("/net/block.0/mlp/MatMul").card), " /net/block.0/mlp/MatMul");
        QCOMPARE(rowsOf(drawn.box("/net/head/Softmax").card), " /net/head/Softmax|axis = 1");
    }

    void sharedConstantsAndAliasesAreRows()
    {
        const Drawn drawn(
            parseModel("(float[8] x) => (float[8] y) { [c] c = Constant<value = float {2}>() [a] a = Add(x, c) "
                       "[i] alias = Identity(w) [m] m = Mul(a, alias) y = Div(m, c) }",
                {{"w", randomFloats({8})}}));
        QCOMPARE(rowsOf(drawn.box("a").card), "B = 2");
        QCOMPARE(drawn.scene->connections.size(), 4U);
        QCOMPARE(drawn.flow->groups[rootGroup].nodeCount, 5U);
        QCOMPARE(rowsOf(drawn.box("m").card), "B 8 · Identity");
        QCOMPARE(drawn.scene->boxOf(drawn.value("w")), drawn.scene->boxOf(drawn.node("m")));
    }

    void longShapesKeepTheirNumbers()
    {
        const InferredType type = tensorType(
            ElementType::Float32, Dims{Dim::newSize("batch_size"), 12, Dim::newSize("sequence_length"), 64});
        QCOMPARE(elidedShape(type, 40), "batch_size×12×sequence_length×64");
        QCOMPARE(elidedShape(type, 26), "batch…×12×sequence…×64");
        QCOMPARE(elided("αβγδεζηθ", 5), "αβ…ηθ");
    }

    void unknownShapesAreMarked()
    {
        const Drawn drawn(parseModel("(float[n] x) => (int64[1, ?] y) { y = NonZero(x) }"));
        const auto label = std::ranges::find(drawn.scene->labels, drawn.value("y").value, &Label::value);
        QCOMPARE(label->text, "1×?");
        QVERIFY(!label->isResolved);
    }

    void subgraphsShowWhatTheyCapture()
    {
        const Drawn drawn(branchingModel());
        QCOMPARE(rowsOf(drawn.box("choose").card), "then_branch 1 node|else_branch 2 nodes");
        QCOMPARE(drawn.titles(highlightOf(*drawn.scene, drawn.node("choose"), {}, Reach::Upstream)), "If Relu flag x");

        const FlowPtr branch = must(traceFlow({drawn.model, drawn.box("choose").card.rows.front().graph}));
        const UnitId captured = branch->unitOf(drawn.value("positive"));
        QCOMPARE(branch->units[captured].kind, UnitKind::Captured);
        QCOMPARE(rowsOf(cardOf(*branch, captured, {}, {})), " from Relu outside");
    }

    void danglingNamesAndEmptyGraphsDraw()
    {
        const Drawn dangling(parseModel("(float[2] x) => (float[2] y, float[2] nowhere) { y = Add(x, ghost) }"));
        QCOMPARE(dangling.flow->units[dangling.flow->unitOf(dangling.value("ghost"))].kind, UnitKind::Missing);
        QCOMPARE(dangling.scene->connections.size(), 4U);
        QVERIFY(Drawn(parseModel("() => () { }")).scene->boxes.empty());
    }

    void piecesHaveTheirOwnNodeIds()
    {
        const Drawn drawn(blockModel(1));
        auto piece = std::make_shared<Piece>();
        for (const char* name : {"/net/block.0/mlp/MatMul", "/net/block.0/mlp/Relu"})
            piece->nodes.push_back(drawn.model->nodes[drawn.node(name).node]);
        const ScenePtr scene
            = must(layOutScene(must(traceFlow({drawn.model, drawn.model->mainGraph, piece})), {}, nullptr));
        QCOMPARE(scene->boxes.size(), 4U);
        QCOMPARE(scene->boxes[scene->boxOf({.node = NodeId(1)})].card.title, "Relu");
    }

    void highlightAndTraceFollowEdges()
    {
        const Drawn drawn(blockModel(2));
        const Subject relu = drawn.node("/net/block.1/mlp/Relu");
        const auto lit
            = [&](Subject subject, Reach reach) { return drawn.titles(highlightOf(*drawn.scene, subject, {}, reach)); };
        QCOMPARE(lit(relu, Reach::Neighbours), "MatMul Mul Relu");
        QCOMPARE(lit(relu, Reach::Downstream), "Add Mul Relu Softmax y");
        QCOMPARE(lit(relu, Reach::Upstream), "Add MatMul MatMul Mul Relu Relu x");
        QCOMPARE(lit(drawn.value("sum0"), Reach::Neighbours), "Add Add MatMul");
    }

    void searchCoversNamesTypesAttributesAndShapes()
    {
        const Drawn drawn(blockModel(2));
        QCOMPARE(drawn.hits("BLOCK.1 relu"), "/net/block.1/mlp/Relu");
        for (const char* query : {"axis=1", "axis = 1"})
            QCOMPARE(drawn.hits(query), "/net/head/Softmax");
        QCOMPARE(drawn.hits("\"mul\""), "/net/block.0/Mul|/net/block.1/Mul");
        QCOMPARE(drawn.hits("mul block.0"), "/net/block.0/Mul|/net/block.0/mlp/MatMul");
        for (const char* query : {"8x8", "8×8", "8,8", "[8, 8]", "(8, 8)", "８ｘ８", "“8x8”", "\t8x8\u00a0",
                 "\"[8, 8]\"", "float32 \"8x8\""})
            QCOMPARE(drawn.hits(query), "w0|w1");
        QCOMPARE(drawn.hits("batchx8 sum"), "sum0|sum1");
        QCOMPARE(drawn.hits("float32", {false, true, false}).count('|'), 3);
        for (const char* query : {"", "  ", "\"", "\"\"", "absent"})
            QCOMPARE(drawn.hits(query), "");
        QCOMPARE(Drawn(branchingModel()).hits("\"Neg\""), "negate");
    }

    void detailsNameEachWeightsPlace()
    {
        const Folder folder;
        const Drawn drawn(*must(readModel(saveModel(blockModel(2), folder.path(), Stored::External))));
        const DetailsRequest request{*drawn.model, &drawn.shapes};
        const Placement& placement = drawn.model->tensors[drawn.model->storedTensor(drawn.value("w1").value)].placement;
        const QString node = textOf(detailsOf(request, drawn.node("/net/block.1/mlp/MatMul").node));
        QVERIFY2(node.contains(QString("B: w1|float32 8×8 · 256 B|external, in weights.bin|offset %1, length 256")
                         .arg(*placement.offset)),
            qPrintable(node));

        const QString edge = textOf(detailsOf(request, drawn.value("sum0").value));
        QVERIFY2(edge.contains("Shape: batch×8|inferred from the operators|Producer|C: Add"), qPrintable(edge));
        QVERIFY2(edge.contains("Consumers|A: MatMul"), qPrintable(edge));
        const QString model = textOf(detailsOf(request, drawn.model->mainGraph));
        QVERIFY2(
            model.contains("Opsets: ai.onnx 21") && model.contains("Parameters: 130") && model.contains("2: MatMul"),
            qPrintable(model));
        QVERIFY2(model.contains(QRegularExpression("Dynamic sizes\\|(: )?batch\\|Inputs")), qPrintable(model));
        QVERIFY2(model.contains(QRegularExpression("Largest weights\\|(: )?w[01]\\|float32 8×8")), qPrintable(model));
    }

    void documentationIsForTheModelsOpset()
    {
        for (const auto& [opset, since] : {std::pair(12, 11), std::pair(21, 13)}) {
            const Model model = parseModel("(float[2] x) => (float[2] y) { y = Softmax(x) }", {}, opset);
            const auto doc = documentationOf(model, model.nodes[model.main().nodes.front()]);
            QCOMPARE(doc->sinceVersion, since);
            QCOMPARE(doc->attributes.front().name, "axis");
            QVERIFY(!doc->summary.empty());
        }
    }

    void longOutlinesAreCutIntoRanges()
    {
        const Outline outline(Drawn(blockModel(1100)).flow);
        for (const Outline::Item& item : outline.items)
            QCOMPARE_LE(item.children.size(), Outline::mostChildren);
        QCOMPARE(outline.titleOf(outline.items.front().children[1]).text(), "block.0 … block.999");
    }
};

QTEST_GUILESS_MAIN(TestGraphContent)
#include "tst_graph_content.moc"
