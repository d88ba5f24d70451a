#include "base/text.h"
#include "cli/command.h"
#include "cli/json_stream.h"
#include "cli/model_output.h"
#include "shape/inference.h"
#include "shape/symbol_aliases.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace onnxlens::cli {
namespace {

struct Arguments {
    std::filesystem::path model;
    Pins pins;
    ModelOutput output;
};

class Report {
public:
    Report(const Snapshot& model, const Inference& inference) : m_model(model), m_inference(inference), m_aliases(model)
    {
    }

    void printAsJson(const std::optional<WrittenModel>& written)
    {
        JsonStream json;
        describeValues(json, m_model.mainGraph);
        json.key("functions").objects(m_model.functions, [&](const Function& function) {
            json.key("name").text(function.name);
            json.key("domain").text(function.domain);
            describeValues(json, function.body);
        });
        Json rest = summaryJson();
        if (written)
            written->addTo(rest);
        json.finish(rest);
    }

    void printValues() const
    {
        printTable(m_model.mainGraph);
        for (const Function& function : m_model.functions) {
            printLine(std::format("Function {}", function.name));
            printTable(function.body);
        }
    }

    void printSummary() const
    {
        for (const ShapeConflict& conflict : m_inference.conflicts)
            printLine(conflict.description.text());
        printLine(std::format(
            "{} of {} shapes resolved", formatCount(m_inference.resolvedCount), formatCount(m_inference.valueCount)));
    }

private:
    std::string labelOf(NodeId node) const { return m_model.label(m_model.nodes[node]); }

    std::vector<ValueId> valuesUnder(GraphId root) const
    {
        std::vector<ValueId> values;
        for (const GraphId id : graphsUnder(m_model, root)) {
            const Graph& graph = m_model.graphs[id];
            const auto addUnlessInput
                = [&](ValueId value) { values.push_back(value && !m_model.isInput(value) ? value : ValueId()); };
            for (const Declaration& input : graph.inputs)
                values.push_back(input.value);
            std::ranges::for_each(graph.initializers, addUnlessInput, &Initializer::value);
            std::ranges::for_each(graph.sparseInitializers, addUnlessInput, &SparseInitializer::value);
            for (const NodeId node : graph.nodes)
                std::ranges::copy(m_model.nodes[node].outputs, std::back_inserter(values));
        }
        std::erase(values, ValueId());
        return values;
    }

    void describeValues(JsonStream& json, GraphId root)
    {
        json.key("values").objects(valuesUnder(root), [&](ValueId value) {
            const ValueFacts& facts = m_inference.facts(value);
            json.key("name").text(m_model.values[value].name);
            const std::string elementType = formatElementType(facts.type);
            elementType != "?" ? json.key("dtype").text(elementType) : json.key("dtype").null();
            if (facts.type.shape)
                json.key("shape").list(*facts.type.shape, [&](const Dim& dim) { describeSize(json, dim); });
            else
                json.key("shape").null();
            json.key("source").text(facts.source == ShapeSource::Declared ? "declared" : "inferred");
            if (facts.lostAt && !isResolved(facts.type))
                json.key("lost_at").text(labelOf(facts.lostAt));
        });
    }

    void describeSize(JsonStream& json, const Dim& dim)
    {
        if (dim.constant())
            json.integer(*dim.constant());
        else if (dim.isResolved())
            json.text(m_aliases.format(dim));
        else
            json.null();
    }

    Json summaryJson() const
    {
        Json conflicts = Json::array();
        for (const ShapeConflict& conflict : m_inference.conflicts) {
            conflicts.push_back({{"node", conflict.node ? Json(labelOf(conflict.node)) : Json()},
                {"value", conflict.value ? Json(m_model.values[conflict.value].name) : Json()},
                {"message", conflict.description.text()}});
        }
        return {{"symbols", m_aliases.namesByAlias()}, {"conflicts", std::move(conflicts)},
            {"resolved", m_inference.resolvedCount}, {"total", m_inference.valueCount}};
    }

    std::string noteOn(ValueId value) const
    {
        const ValueFacts& facts = m_inference.facts(value);
        if (!isResolved(facts.type) && facts.lostAt)
            return "lost at " + labelOf(facts.lostAt);
        constexpr std::size_t mostShown = 8;
        if (facts.elements && facts.elements->size() <= mostShown
            && std::ranges::any_of(*facts.elements, &Dim::isResolved))
            return "= "
                + (facts.type.shape->empty() ? formatDim(facts.elements->front()) : formatElements(*facts.elements));
        return facts.source == ShapeSource::Declared && !facts.constant ? "declared" : "";
    }

    void printTable(GraphId root) const
    {
        TextTable table({"Value", "Type", "Shape", "Note"});
        for (const ValueId value : valuesUnder(root)) {
            const InferredType& type = m_inference.type(value);
            table.addRow({m_model.values[value].name, formatElementType(type), formatShape(type), noteOn(value)});
        }
        table.print();
        printLine();
    }

    const Snapshot& m_model;
    const Inference& m_inference;
    SymbolAliases m_aliases;
};

Result<Exit> runShapes(const Arguments& arguments, const Invocation& invocation)
{
    if (arguments.output.isWanted())
        TRY(arguments.output.checkEarly());
    SnapshotPtr model = TRY(invocation.open(arguments.model));
    if (!arguments.pins.empty())
        model = makeSnapshot(TRY(applyPins(*model, arguments.pins)));
    const Inference& inference = *keptUntilExit(TRY(inferShapes(*model, {}, invocation.task)));
    std::optional<WrittenModel> written;
    if (arguments.output.isWanted())
        written = TRY(arguments.output.write(makeSnapshot(annotate(*model, inference)), invocation));

    Report report(*model, inference);
    if (invocation.json) {
        report.printAsJson(written);
        return Exit::Success;
    }
    if (!written)
        report.printValues();
    report.printSummary();
    if (written)
        written->print();
    return Exit::Success;
}

} // namespace

Runner defineShapes(CLI::App& command)
{
    const auto arguments = std::make_shared<Arguments>();
    addModelArgument(command, arguments->model);
    addPinOptions(command, arguments->pins);
    arguments->output.addOptions(command);
    return [arguments](const Invocation& invocation) { return runShapes(*arguments, invocation); };
}

} // namespace onnxlens::cli
