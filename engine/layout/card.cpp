#include "layout/card.h"

#include "base/text.h"
#include "layout/labels.h"

#include <cmath>

namespace onnxlens {

namespace {

constexpr std::size_t longestTitle = 40;
constexpr std::size_t longestText = 30;
constexpr std::size_t longestLabel = 22;
constexpr std::size_t mostValuesShown = 4;
constexpr std::size_t mostRows = 14;
constexpr double narrowestBox = 48;

Row weightRow(const Flow& flow, ValueId value, std::string_view label)
{
    const Snapshot& model = *flow.source.model;
    Row row{.kind = RowKind::Weight, .label = elided(label, longestLabel), .value = value};
    row.node = flow.inlinedProducer(value);
    const ValueId weight = flow.weightBehind(value);
    const bool isInModel = model.contains(weight);
    if (const TensorId stored = isInModel ? model.storedTensor(weight) : TensorId())
        row.storage = model.tensors[stored].placement.storage;

    if (const std::optional<Tensor> tensor = flow.source.constant(weight)) {
        row.isUnreadable = tensor->bytes.fault() != nullptr;
        const std::optional<std::string> values = smallValues(*tensor, mostValuesShown);
        const bool isByValue = values && values->size() <= longestText;
        row.text = isByValue ? "= " + *values : elided(formatShape(tensor->shape), longestText);
        if (isByValue && row.storage == Storage::Inline)
            row.storage.reset();
    } else if (const SparseTensor* sparse = isInModel ? model.sparseInitializer(weight) : nullptr) {
        row.text = elided("sparse " + formatShape(sparse->shape), longestText);
        row.storage = model.tensors[sparse->values].placement.storage;
    }
    if (weight != value)
        row.text += " · Identity";
    return row;
}

void addWeights(Card& card, const Flow& flow, const Node& node)
{
    if (const ValueId output = node.output(0); output && node.is("Constant") && flow.source.constant(output))
        card.rows.push_back(weightRow(flow, output, "value"));
    for (std::size_t slot = 0; slot < node.inputs.size() && card.rows.size() <= mostRows; ++slot) {
        if (const ValueId input = node.inputs[slot]; input && !flow.producers[input])
            card.rows.push_back(weightRow(flow, input, inputName(*flow.source.model, node, slot)));
    }
}

void addAttributes(Card& card, const Model& model, const Node& node)
{
    for (const Attribute& attribute : node.attributes) {
        if (attribute.graphs.empty() && card.rows.size() <= mostRows) {
            card.rows.push_back({RowKind::Attribute, elided(attribute.name, longestLabel),
                "= " + elided(attributeText(model, attribute, 2 * mostValuesShown), longestText)});
        }
    }
}

void addGraphs(Card& card, const Model& model, const Node& node, const Typography& typography)
{
    const auto add = [&](const std::string& label, GraphId graph) {
        card.rows.push_back({.kind = RowKind::Graph,
            .label = elided(label, longestLabel),
            .text = typography.translate(nodeCountText(model.graphs[graph].nodes.size())),
            .graph = graph});
    };
    for (const GraphId graph : node.subgraphs() | std::views::take(mostRows))
        add(graphTitle(model, graph), graph);
    if (const Function* function = model.calledFunction(node)) {
        const Message label = Message::tr("function");
        add(typography.translate(label), function->body);
    }
}

Card nodeCard(const Flow& flow, const Node& node, const CardOptions& options, const Typography& typography)
{
    const Snapshot& model = *flow.source.model;
    Card card{elided(node.opType, longestTitle), categoryOf(model, node)};
    if (options.showsNames && !node.name.empty())
        card.rows.push_back({.text = elided(node.name, longestTitle)});
    if (options.showsWeights)
        addWeights(card, flow, node);
    if (options.showsAttributes && !(node.is("Constant") && options.showsWeights))
        addAttributes(card, model, node);
    if (card.rows.size() > mostRows) {
        card.rows.resize(mostRows);
        card.rows.back() = {.text = "…"};
    }
    addGraphs(card, model, node, typography);
    return card;
}

Message originOf(const Snapshot& model, ValueId value)
{
    if (!model.isDefined(value))
        return Message::tr("not defined");
    if (const NodeId producer = model.producer(value))
        return Message::tr("from %1 outside").arg(elided(model.nodes[producer].opType, longestLabel));
    return Message::tr("input of an outer graph");
}

} // namespace

double TextRuler::widthOf(std::string_view text) const
{
    double width = 0;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const auto byte = static_cast<unsigned char>(text[offset]);
        if (byte < 0x80)
            width += advances[byte];
        else if ((byte == 0xc2 || byte == 0xc3) && offset + 1 < text.size())
            width += advances[(byte & 3) << 6 | (text[offset + 1] & 0x3f)];
        else if (byte >= 0xc0)
            width += advances.back();
    }
    return width;
}

Card cardOf(const Flow& flow, UnitId id, const CardOptions& options, const Typography& typography)
{
    const Unit& unit = flow.units[id];
    if (unit.kind == UnitKind::Node)
        return nodeCard(flow, flow.source.node(unit.subject.node), options, typography);

    const Snapshot& model = *flow.source.model;
    const ValueId value = unit.subject.value;
    Card card{elided(model.values[value].name, longestTitle)};
    if (unit.kind == UnitKind::Captured || unit.kind == UnitKind::Missing)
        card.rows.push_back({.text = typography.translate(originOf(model, value))});
    else if (unit.kind == UnitKind::Output && unit.inputs.empty())
        card.rows.push_back(weightRow(flow, value, "value"));
    return card;
}

Message summaryOf(const Group& group)
{
    if (group.weightBytes == 0)
        return nodeCountText(group.nodeCount);
    return Message::tr("%1 · %2").arg(nodeCountText(group.nodeCount), formatBytes(group.weightBytes));
}

Card cardOf(const Flow& flow, GroupId id, const Typography& typography)
{
    const Group& group = flow.groups[id];
    return {.title = elided(group.name, longestTitle), .rows = {{.text = typography.translate(summaryOf(group))}}};
}

Size sizeOf(const Card& card, const Typography& typography)
{
    double width = typography.title.widthOf(card.title);
    for (const Row& row : card.rows) {
        const double label = typography.body.widthOf(row.label) + row.labelGap();
        width = std::max(width, label + typography.body.widthOf(row.text) + (row.hasMark() ? Card::markWidth : 0));
    }
    return {std::max(narrowestBox, 2 * std::ceil(width / 2 + Card::textInset)),
        card.rows.empty() ? Card::titleHeight : Card::rowTop(card.rows.size()) + Card::rowMargin};
}

} // namespace onnxlens
