#include "io/reader.h"
#include "shape/inference.h"
#include "shape/limits.h"
#include "shape/sweep.h"
#include "shape/symbol_aliases.h"
#include "tests/support/models.h"

#include <format>

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

struct Inferred {
    explicit Inferred(SnapshotPtr snapshot, const Pins& pins = {})
        : model(std::move(snapshot)), inference(must(inferShapes(*model, {pins})))
    {
    }
    explicit Inferred(const std::string& text, const NamedTensors& tensors = {})
        : Inferred(makeSnapshot(parseModel(text, tensors)))
    {
    }

    const ValueFacts& facts(std::string_view name) const { return inference.facts(model->findValue(name)); }
    std::string type(std::string_view name) const { return formatType(facts(name).type); }
    std::string loss(std::string_view name) const { return explainLoss(*model, inference, facts(name).lostAt).text(); }
    std::string conflicts() const
    {
        std::string text;
        for (const ShapeConflict& conflict : inference.conflicts)
            text += conflict.description.text();
        return text;
    }

    SnapshotPtr model;
    Inference inference;
};

std::string function(const std::string& name, const std::string& nodes)
{
    return std::format(
        " <domain: \"local\", opset_import: [\"\": 21, \"local\": 1]> {} (a) => (b) {{ {} }}", name, nodes);
}

const std::string filledBySize
    = "() => (int64[?] y) { size = Constant<value = int64[1] {4}>() y = ConstantOfShape<value = int64[1] {1}>(size) }";

} // namespace

class InferenceTest : public QObject {
    Q_OBJECT

private slots:
    void readsSizesFromExternalAttributeTensors()
    {
        const Folder folder;
        const Inferred inferred(must(readModel(saveModel(parseModel(filledBySize), folder.path(), Stored::External))));
        QCOMPARE(inferred.type("y"), "int64 4");
        QCOMPARE(formatElements(*inferred.facts("y").elements), "[1, 1, 1, 1]");
    }

    void unreadableBytesAreNeverASize()
    {
        const Folder folder;
        const auto path = saveModel(parseModel(filledBySize), folder.path(), Stored::External);
        std::filesystem::remove(folder / "weights.bin");
        const Inferred inferred(must(readModel(path)));
        QCOMPARE(inferred.type("y"), "int64 ?");
        QVERIFY2(inferred.loss("y").contains("weights.bin"), inferred.loss("y").c_str());
    }

    void failsOnDataThatHasChanged()
    {
        const Folder folder;
        const SnapshotPtr model = must(readModel(saveModel(parseModel(filledBySize), folder.path(), Stored::External)));
        writeFile(folder / "weights.bin", std::string(24, '\1'));
        const auto inference = inferShapes(*model);
        QVERIFY(!inference && inference.error().kind == ErrorKind::Changed);
    }

    void reportsAWrongDeclarationAndKeepsWhatIsInferred()
    {
        const Inferred inferred("(float[1] x) => (float[1] y) <float v> { v = Neg(x) y = Abs(v) }");
        QCOMPARE(inferred.conflicts(), "The value \"v\" is declared as float32 scalar, but it is float32 1.");
        QCOMPARE(inferred.type("v"), "float32 1");
        QCOMPARE(inferred.facts("v").source, ShapeSource::Inferred);
    }

    void reportsANodeThatCannotRun()
    {
        const Inferred inferred("(float[N,3] x, float[4] z) => (y) { [sum] s = Add(x, z) y = Neg(s) }");
        QCOMPARE(inferred.conflicts(), "The node \"sum\" cannot run. The shapes N×3 and 4 do not broadcast.");
        QCOMPARE(inferred.type("y"), "float32");
        QCOMPARE(inferred.loss("y"), inferred.conflicts());
    }

    void anUnknownOperatorStopsNothingElse()
    {
        const Inferred inferred(
            "(float[N,3] x) => (y, z) <float[N,K] u> { u = local.Declared(x) y = Concat<axis=0>(u, u)"
            " [mystery] v = local.Undeclared(x) z = Neg(v) }");
        QCOMPARE(inferred.type("y"), "float32 2*N×K");
        QCOMPARE(inferred.facts("u").source, ShapeSource::Declared);
        QCOMPARE(inferred.facts("y").source, ShapeSource::Inferred);
        QCOMPARE(
            inferred.loss("z"), "The node \"mystery\" has the unknown operator Undeclared, and no declared shape.");
        QCOMPARE(inferred.inference.resolvedShare(), 0.5);
    }

    void tracesALossThroughShapeArithmetic()
    {
        const Inferred inferred("(float[N] x) => (y) { [finder] i = NonZero(x) s = Shape(i) y = ConstantOfShape(s) }");
        QCOMPARE(inferred.facts("y").lostAt, inferred.model->findNode("finder"));
        QVERIFY(inferred.facts("y").type.shape == inferred.facts("i").type.shape);
    }

    void aDeclarationDoesNotFixASizeThatDependsOnData()
    {
        const Inferred inferred(
            "(float[N] x) => (int64[1,5] y, float[unk__7,2] z) { y = NonZero(x) z = local.Other(x) }");
        QCOMPARE(inferred.type("y"), "int64 1×?");
        QCOMPARE(inferred.type("z"), "float32 ?×2");
    }

    void aNegativeDeclaredSizeIsUnknown()
    {
        const Inferred inferred("(float[-1,3] x) => (float[-1,-1] y) { y = Neg(x) }");
        QCOMPARE(inferred.type("y"), "float32 ?×3");
        QCOMPARE(inferred.conflicts(), "");
        QVERIFY(!inferred.facts("y").lostAt);
    }

    void appliesPins()
    {
        const SnapshotPtr model = makeSnapshot(parseModel("(float[N,M] x) => (y) { y = Flatten<axis=0>(x) }"));
        QCOMPARE(Inferred(model, {.dims = {{"N", 5}}}).type("y"), "float32 1×5*M");
        QVERIFY(!inferShapes(*model, {{.dims = {{"absent", 5}}}}));
    }

    void aFunctionBodyShowsWhatHoldsForAllCalls()
    {
        const Inferred inferred(
            "(float[2,3] x, float[5,3] z) => (p, q) { p = local.F(x) q = local.F(z) }" + function("F", "b = Neg(a)"));
        QCOMPARE(inferred.type("p"), "float32 2×3");
        QCOMPARE(inferred.type("q"), "float32 5×3");
        QCOMPARE(inferred.type("b"), "float32 ?×3");
        Sweep strict(*inferred.model, Trust::Strict);
        must(strict.inferGraph(inferred.model->mainGraph));
        QCOMPARE(formatType(strict.facts(inferred.model->findValue("q")).type), "float32 5×3");
        QVERIFY(!strict.facts(inferred.model->findValue("b")).type.shape);
    }

    void aStrictSweepIgnoresDeclarationsAndTakesConstants()
    {
        const Snapshot model(
            parseModel("(float[6] x) => (float[2,3] y) <int64[2] t> { t = local.Target() y = Reshape(x, t) }"));
        Sweep sweep(model, Trust::Strict);
        must(sweep.inferGraph(model.mainGraph));
        const ValueId y = model.findValue("y");
        QCOMPARE(formatType(sweep.facts(y).type), "float32");
        sweep.setConstant(model.findValue("t"), int64s({2}, {3, -1}));
        must(sweep.infer(model.producer(y)));
        QCOMPARE(formatType(sweep.facts(y).type), "float32 3×2");
    }

    void annotatesOutputsAndValues()
    {
        const Inferred inferred(
            "(float[N,4] x) => (float[7] y, int64[2,count] i) { v = Concat<axis=0>(x, x) y = Neg(v) i = NonZero(x) }");
        const SnapshotPtr annotated = makeSnapshot(annotate(*inferred.model, inferred.inference));
        QCOMPARE(formatType(annotated->main().outputs[0].type), "float32 2*N×4");
        QCOMPARE(formatType(annotated->main().outputs[1].type), "int64 2×count");
        QCOMPARE(annotated->main().valueInfos.size(), 1);
        QCOMPARE(formatType(annotated->main().valueInfos[0].type), "float32 2*N×4");
        QCOMPARE(Inferred(annotated).conflicts(), "");
    }

    void aliasesNamesThatAreNoIdentifiers()
    {
        Model model = parseModel("(float[a,b,past_1] x) => (y) { y = Flatten<axis=0>(x) }");
        auto& dims = *model.graphs[model.mainGraph].inputs[0].type.shape;
        dims[0].name = "past + 1";
        dims[1].name = "min";
        const Inferred inferred(makeSnapshot(std::move(model)));
        SymbolAliases aliases(*inferred.model);
        QCOMPARE(aliases.format(inferred.facts("y").type.shape->back()), "past_1_1*dim_min*past_1");
        QCOMPARE(aliases.namesByAlias().at("past_1_1"), "past + 1");
    }

    void followsUnsortedNodesAndSurvivesACycle()
    {
        const Inferred inferred(
            "(float[N] x) => (y, c) { y = Neg(v) v = Abs(x) c = Add(x, d) d = Neg(c) e = Neg(absent) }");
        QCOMPARE(inferred.type("y"), "float32 N");
        QCOMPARE(inferred.type("c"), "?");
        QVERIFY2(inferred.loss("c").contains("cycle"), inferred.loss("c").c_str());
    }

    void refusesARecursiveFunction()
    {
        const Inferred inferred("(float[N] x) => (y) { y = local.F(x) }" + function("F", "b = local.G(a)")
            + function("G", "b = local.F(a)"));
        QVERIFY(inferred.conflicts().contains("from within itself"));
        QCOMPARE(inferred.type("y"), "?");
    }

    void boundsTheExpansionOfFunctions()
    {
        std::string text = "(float[N] x) => (y, z) { y = local.F60(x) z = Neg(x) }" + function("F0", "b = Neg(a)");
        for (int level = 1; level <= 60; ++level)
            text += function(std::format("F{}", level), std::format("c = local.F{0}(a) b = local.F{0}(c)", level - 1));
        const Inferred inferred(text);
        QVERIFY(inferred.conflicts().contains("limit on expanding functions"));
        QCOMPARE(inferred.type("z"), "float32 N");
    }

    void boundsNestedLoops()
    {
        // Each level starts afresh from x, and so needs two rounds for every round of the level around it.
        std::string nodes = "r0 = Neg(x)";
        for (int level = 1; level <= 30; ++level) {
            nodes = std::format("r{0} = Loop(n, , x) <body = b (i{0}, c{0}, a{0}) => (c{0}, g{0}) {{ {1} g{0} = "
                                "Concat<axis=0>(a{0}, x) }}>",
                level, nodes);
        }
        QVERIFY(!isResolved(Inferred("(float[1] x, int64 n) => (r30) { " + nodes + " }").facts("r30").type));
    }

    void boundsRank()
    {
        std::string nodes;
        for (int step = 0; step < 40; ++step)
            nodes += std::format("v{0} = Gather(v{1}, v{1}) ", step + 1, step);
        const Inferred inferred("(int64[1,1] v0) => (v40) { " + nodes + " }");
        QVERIFY(inferred.conflicts().contains(std::format("up to rank {}", limits::rank)));
        QCOMPARE(inferred.type("v40"), "int64");
    }

    void stopsWhenCancelled()
    {
        const std::stop_source source;
        source.request_stop();
        const auto inference = inferShapes(Snapshot(parseModel(filledBySize)), {}, {source.get_token()});
        QVERIFY(!inference && inference.error().kind == ErrorKind::Cancelled);
    }
};

QTEST_GUILESS_MAIN(InferenceTest)
#include "tst_inference.moc"
