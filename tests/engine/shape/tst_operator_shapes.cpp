#include "io/reader.h"
#include "shape/rules.h"
#include "shape/sweep.h"
#include "tensor/elements.h"
#include "tests/support/models.h"

#include <onnx/defs/schema.h>

#include <algorithm>
#include <array>
#include <format>
#include <limits>
#include <random>
#include <ranges>
#include <set>
#include <utility>

using namespace onnxlens;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

Tensor loadTensor(const fs::path& folder, std::string_view role, std::size_t index)
{
    return readTensorFile(folder / "test_data_set_0" / std::format("{}_{}.pb", role, index));
}

/// Small inputs become constants. With `isSymbolic`, each size of the others becomes a symbol named after its value.
Model withInputsPrepared(const Snapshot& original, const fs::path& folder, bool isSymbolic)
{
    Model model = original;
    Graph& graph = model.graphs[model.mainGraph];
    for (std::size_t fed = 0; Declaration& input : std::exchange(graph.inputs, {})) {
        if (original.initializer(input.value))
            continue;
        if (const std::size_t index = fed++; input.type.kind == TypeKind::Tensor) {
            const Tensor tensor = loadTensor(folder, "input", index);
            if (tensor.shape.size() <= 1 && (tensor.type == ElementType::Int64 || !isSymbolic || index > 0)) {
                graph.initializers.push_back({input.value, model.tensors.add({.tensor = tensor})});
                continue;
            }
            input.type.shape.emplace();
            for (const std::int64_t size : tensor.shape)
                input.type.shape->push_back(isSymbolic ? DeclaredDim{{}, std::to_string(size)} : DeclaredDim{size, {}});
        }
        graph.inputs.push_back(input);
    }
    for (const GraphId id : reachableGraphs(model))
        model.graphs[id].valueInfos.clear();
    for (Declaration& output : graph.outputs)
        output.type = {};
    return model;
}

struct Tally {
    int total = 0;
    int resolved = 0;
    QStringList wrong;
    QStringList open;

    void add(const std::string& name, const ValueFacts& facts, const Tensor& expected)
    {
        const auto agrees = [](const Dim& dim, std::int64_t actual) {
            return !dim.isResolved()
                || dim.evaluate([](const std::string& size) { return std::stoll(size); }) == actual;
        };
        const InferredType& type = facts.type;
        const bool isRight = type.elementType == expected.type
            && (!type.shape || std::ranges::equal(*type.shape, expected.shape, agrees))
            && (!facts.elements || std::ranges::equal(*facts.elements, must(readIntegers(expected)), agrees));
        ++total;
        resolved += isResolved(type) ? 1 : 0;
        if (!isRight || !isResolved(type))
            (isRight ? open : wrong) << QString::fromStdString(std::format("{}: {}", name, formatType(type)));
    }
};

/// Reads a type as schemas write it, such as "seq(map(int64,tensor(float)))".
DeclaredType parseType(const QString& text)
{
    const QString kind = text.section('(', 0, 0);
    if (kind == text) {
        onnx::TensorProto::DataType number{};
        if (!onnx::TensorProto::DataType_Parse(text.trimmed().toUpper().toStdString(), &number))
            throw std::runtime_error("Cannot read the type " + text.toStdString());
        return {TypeKind::Tensor, static_cast<ElementType>(number), {}, {}};
    }
    const QString content = text.sliced(kind.size() + 1).chopped(1);
    if (kind == "map")
        return {
            TypeKind::Map, parseType(content.section(',', 0, 0)).elementType, {}, {parseType(content.section(',', 1))}};
    if (kind == "seq" || kind == "optional")
        return {kind == "seq" ? TypeKind::Sequence : TypeKind::Optional, {}, {}, {parseType(content)}};
    return parseType(content);
}

/// Makes nodes that fit their schema about as often as not.
class NodeMaker {
public:
    Model make(const onnx::OpSchema& schema)
    {
        m_isTidy = oneIn(2);
        m_model = {.irVersion = 10, .opsets = {{schema.domain(), schema.SinceVersion(), {}}}};
        m_model.mainGraph = m_model.graphs.add({});
        Node node{.opType = schema.Name(), .domain = schema.domain(), .graph = m_model.mainGraph};
        const auto countOf
            = [&](int least, int most) { return isUnruly() ? below(8) : least + below(std::min(most - least, 6) + 1); };
        const auto& formal = schema.inputs();
        for (std::size_t slot = 0, count = countOf(schema.min_input(), schema.max_input()); slot < count; ++slot)
            node.inputs.push_back(input(formal.empty() ? nullptr : &formal[std::min(slot, formal.size() - 1)]));
        for (std::size_t slot = 0, count = countOf(schema.min_output(), schema.max_output()); slot < count; ++slot)
            node.outputs.push_back(oneIn(10) ? ValueId() : value(m_model.mainGraph));
        for (const auto& [name, stated] : schema.attributes()) {
            if (stated.required ? !isUnruly() : oneIn(2))
                node.attributes.push_back(attribute(
                    name, static_cast<AttributeType>(isUnruly() ? static_cast<int>(below(8)) : int{stated.type})));
        }
        const NodeId id = m_model.nodes.add(std::move(node));
        m_model.graphs[m_model.mainGraph].nodes.push_back(id);
        return std::move(m_model);
    }

private:
    std::size_t below(std::size_t end) { return m_random() % end; }
    bool oneIn(std::size_t odds) { return below(odds) == 0; }
    bool isUnruly() { return !m_isTidy && oneIn(5); }
    ValueId value(GraphId graph) { return m_model.values.add({std::format("v{}", m_model.values.size()), graph}); }

    std::int64_t number()
    {
        constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
        constexpr std::array<std::int64_t, 8> odd
            = {-1, -2, -9, 64, std::int64_t{1} << 32, largest / 2, largest, -largest - 1};
        return oneIn(5) ? odd[below(odd.size())] : static_cast<std::int64_t>(below(4));
    }

    std::vector<std::int64_t> numbers()
    {
        std::vector<std::int64_t> values(below(5));
        std::ranges::generate(values, [this] { return number(); });
        return values;
    }

    Tensor tensor(ElementType type)
    {
        const std::vector<std::int64_t> values = oneIn(2) ? numbers() : std::vector{number()};
        const Shape shape = values.size() == 1 && oneIn(2) ? Shape() : Shape{std::ssize(values)};
        if (isFloat(type))
            return tensorFromDoubles(type, shape, std::vector<double>(values.begin(), values.end()));
        return tensorFromIntegers(isInteger(type) ? type : ElementType::Int64, shape, values);
    }

    DeclaredType typeFor(const onnx::OpSchema::FormalParameter* formal)
    {
        std::set<std::string> allowed;
        for (const std::string* each : formal && !isUnruly() ? formal->GetTypes() : onnx::DataTypeSet())
            allowed.insert(*each);
        if (allowed.empty())
            return {static_cast<TypeKind>(below(7)), static_cast<ElementType>(below(30)), {}, {}};
        // Inputs of one type parameter have to agree, so most take the same choice.
        const std::string& chosen = allowed.contains("tensor(float)") && !oneIn(8) ? *allowed.find("tensor(float)")
            : allowed.contains("tensor(int64)") && !oneIn(4) ? *allowed.find("tensor(int64)")
                                                             : *std::next(allowed.begin(), below(allowed.size()));
        return parseType(QString::fromStdString(chosen));
    }

    ValueId input(const onnx::OpSchema::FormalParameter* formal)
    {
        if (isUnruly() || (formal && formal->GetOption() == onnx::OpSchema::Optional && oneIn(3)))
            return {};
        const ValueId id = value(m_model.mainGraph);
        DeclaredType type = typeFor(formal);
        Graph& graph = m_model.graphs[m_model.mainGraph];
        if (type.kind == TypeKind::Tensor && oneIn(type.elementType == ElementType::Float32 ? 6 : 2)) {
            graph.initializers.push_back({id, m_model.tensors.add({.tensor = tensor(type.elementType)})});
            return id;
        }
        type.shape.reset();
        if (type.kind == TypeKind::Tensor && !oneIn(8)) {
            type.shape.emplace(below(6));
            std::ranges::generate(
                *type.shape, [this] { return oneIn(4) ? DeclaredDim{{}, "n"} : DeclaredDim{number(), {}}; });
        }
        graph.inputs.push_back({.value = id, .type = std::move(type)});
        return id;
    }

    GraphId subgraph()
    {
        const GraphId id
            = m_model.graphs.add({.role = GraphRole::Subgraph, .parent = m_model.mainGraph, .owner = NodeId(0)});
        for (std::size_t count = below(4); count > 0; --count)
            m_model.graphs[id].inputs.push_back({.value = value(id)});
        for (std::size_t count = m_model.values.size() == 0 ? 0 : below(4); count > 0; --count)
            m_model.graphs[id].outputs.push_back({.value = ValueId(below(m_model.values.size()))});
        return id;
    }

    Attribute attribute(const std::string& name, AttributeType type)
    {
        constexpr std::array words = {"", "SAME_UPPER", "VALID", "bidirectional", "none", "ij,jk->ik",
            "...a,,->...b...", "not_larger", "TO_STRING", "gated_delta", "linear"};
        Attribute made{.name = name, .type = type};
        if (type == AttributeType::Int || type == AttributeType::Ints)
            made.ints = type == AttributeType::Int ? std::vector{number()} : numbers();
        if (type == AttributeType::Float || type == AttributeType::Floats)
            made.floats.resize(type == AttributeType::Float ? 1 : below(4), static_cast<float>(number()) / 2);
        if (type == AttributeType::String || type == AttributeType::Strings)
            made.strings.resize(type == AttributeType::String ? 1 : below(4), words[below(words.size())]);
        if (type == AttributeType::Tensor)
            made.tensors
                = {m_model.tensors.add({.tensor = tensor(oneIn(2) ? ElementType::Float32 : ElementType::Int64)})};
        if (type == AttributeType::Graph)
            made.graphs = {subgraph()};
        return made;
    }

    std::mt19937 m_random{1};
    Model m_model;
    bool m_isTidy = false;
};

/// Whatever a node is given, the facts of its outputs keep their promises.
bool infersSafely(const Model& model, Trust trust)
{
    Sweep sweep(model, trust);
    must(sweep.inferGraph(model.mainGraph));
    return std::ranges::all_of(model.nodes[NodeId(0)].outputs, [&](ValueId value) {
        const ValueFacts& facts = sweep.facts(value);
        const auto isSize = [](const Dim& dim) { return dim.isKnown() && dim.constant().value_or(0) >= 0; };
        return std::ranges::all_of(facts.type.shape.value_or(Dims()), isSize)
            && (!facts.elements || product(facts.type.shape.value()) == std::ssize(*facts.elements));
    });
}

} // namespace

class OperatorShapesTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheOperatorTestData_data()
    {
        QTest::addColumn<bool>("isSymbolic");
        QTest::addColumn<bool>("isStrict");
        QTest::addColumn<double>("leastShare");
        QTest::newRow("fixed sizes") << false << false << 0.97;
        QTest::newRow("symbolic sizes") << true << false << 0.9;
        QTest::newRow("symbolic sizes, strict") << true << true << 0.85;
    }

    void agreesWithTheOperatorTestData()
    {
        QFETCH(bool, isSymbolic);
        QFETCH(bool, isStrict);
        QFETCH(double, leastShare);
        const fs::path root = qEnvironmentVariable("ONNXLENS_OPERATOR_TESTS").toStdString();
        if (root.empty())
            QSKIP("ONNXLENS_OPERATOR_TESTS does not name the backend/test/data folder of the onnx package");
        Tally tally;
        for (const char* suite : {"node", "simple", "pytorch-converted", "pytorch-operator"}) {
            for (const fs::directory_entry& entry : fs::directory_iterator(root / suite)) {
                const fs::path& folder = entry.path();
                const SnapshotPtr original = must(readModel(folder / "model.onnx"));
                const Model model = withInputsPrepared(*original, folder, isSymbolic);
                Sweep sweep(model, isStrict ? Trust::Strict : Trust::Declarations);
                must(sweep.inferGraph(model.mainGraph));
                const std::string name = folder.filename();
                for (const ShapeConflict& conflict : sweep.conflicts())
                    tally.wrong << QString::fromStdString(name + ": " + conflict.description.text());
                for (const auto [index, output] : std::views::enumerate(original->main().outputs)) {
                    const ValueFacts& facts = sweep.facts(output.value);
                    if (output.type.kind == TypeKind::Tensor)
                        tally.add(name, facts, loadTensor(folder, "output", index));
                    else if (contradicts(output.type, facts.type) || !isResolved(facts.type))
                        tally.wrong << QString::fromStdString(name + ": " + formatType(facts.type));
                }
            }
        }
        qInfo("%d of %d resolved", tally.resolved, tally.total);
        QVERIFY2(tally.wrong.empty(), qPrintable(tally.wrong.join('\n')));
        QVERIFY2(tally.resolved > leastShare * tally.total, qPrintable(tally.open.join('\n')));
    }

    void everySchemaHasARuleOrAnInferenceFunction()
    {
        for (const onnx::OpSchema& schema : onnx::OpSchemaRegistry::get_all_schemas_with_history()) {
            const Node node{.opType = schema.Name(), .domain = schema.domain()};
            QVERIFY2(findRule(node) || schema.has_type_and_shape_inference_function(), schema.Name().c_str());
        }
    }

    void noNodeOfAnySchemaCrashes()
    {
        std::vector<onnx::OpSchema> schemas = onnx::OpSchemaRegistry::get_all_schemas_with_history();
        std::ranges::sort(
            schemas, {}, [](const onnx::OpSchema& each) { return std::pair(each.Name(), each.SinceVersion()); });
        NodeMaker maker;
        for (const onnx::OpSchema& schema : schemas) {
            const bool isOurs = findRule({.opType = schema.Name(), .domain = schema.domain()}) != nullptr;
            for (int round = 0; round < (isOurs ? 150 : 1500); ++round)
                QVERIFY2(infersSafely(maker.make(schema), round % 2 == 0 ? Trust::Strict : Trust::Declarations),
                    schema.Name().c_str());
        }
    }

    void noNodeOfOnnxRuntimeCrashes()
    {
        RuleSet rules;
        addMicrosoftRules(rules);
        NodeMaker maker;
        for (const std::string_view opType : rules.opTypes()) {
            onnx::OpSchema schema;
            schema.SetName(std::string(opType)).SetDomain("com.microsoft").SinceVersion(1);
            for (int slot = 0; slot < 9; ++slot)
                schema.Input(
                    slot, std::to_string(slot), "", "T", slot < 3 ? onnx::OpSchema::Single : onnx::OpSchema::Optional);
            schema.Output(0, "y", "", "T", onnx::OpSchema::Variadic);
            schema.TypeConstraint("T", {"tensor(float)", "tensor(uint8)"}, "");
            for (const char* name : {"num_heads", "kv_num_heads", "bits", "gather_axis", "axis", "N", "K", "transA",
                     "transBatchB", "channels_last"})
                schema.Attr(name, "", onnx::AttributeProto::INT, false);
            for (const char* name : {"qkv_hidden_sizes", "kernel_shape", "strides", "axes"})
                schema.Attr(name, "", onnx::AttributeProto::INTS, false);
            schema.Finalize();
            for (int round = 0; round < 300; ++round)
                QVERIFY2(infersSafely(maker.make(schema), Trust::Declarations), schema.Name().c_str());
        }
    }
};

QTEST_GUILESS_MAIN(OperatorShapesTest)
#include "tst_operator_shapes.moc"
