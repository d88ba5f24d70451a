#include "layout/details.h"

#include "base/text.h"
#include "layout/card.h"
#include "layout/groups.h"
#include "layout/labels.h"
#include "model/summary.h"

#include <format>
#include <map>

namespace onnxlens {

namespace {

constexpr std::size_t longestName = 400;
constexpr std::size_t longestText = 4000;
constexpr std::size_t mostValuesShown = 16;
constexpr std::size_t mostListElements = 64;

Message nameText(std::string_view name)
{
    return Message::plain(elided(name, longestName));
}

Message countText(std::uint64_t count)
{
    return Message::plain(formatCount(count));
}

Message typeOf(const Tensor& tensor)
{
    return Message::plain(std::format("{} {} · {}", nameOf(tensor.type), elided(formatShape(tensor.shape), longestName),
        formatBytes(tensor.byteCount())));
}

Message placeOf(const Placement& placement)
{
    if (placement.storage == Storage::Computed)
        return Message::tr("computed by the fold");
    if (placement.storage == Storage::External)
        return Message::tr("external, in %1").arg(nameText(placement.location));
    return Message::tr("inline, in the model file");
}

/// The elements that inference knows of a value that is not stored; empty if there are none.
std::string inferredElements(const ValueFacts& facts)
{
    if (facts.constant || !facts.elements || std::ranges::none_of(*facts.elements, &Dim::isResolved))
        return {};
    return facts.type.shape && facts.type.shape->empty() ? formatDim(facts.elements->front())
                                                         : formatElements(*facts.elements);
}

std::uint64_t lengthOf(const StoredTensor& stored)
{
    return stored.placement.length.value_or(stored.tensor.byteCount());
}

class Describer {
public:
    explicit Describer(const DetailsRequest& request) : m_request(request), m_model(request.model) {}

    Details finish(Message title, Message subtitle) &&
    {
        std::erase_if(m_sections, [](const DetailSection& section) { return section.details.empty(); });
        return {.title = std::move(title), .subtitle = std::move(subtitle), .sections = std::move(m_sections)};
    }

    void start(Message title) { m_sections.push_back({std::move(title)}); }
    void add(Detail detail) { m_sections.back().details.push_back(std::move(detail)); }

    void addText(Message label, std::string_view text)
    {
        if (!text.empty())
            add({std::move(label), Message::plain(elided(text, longestText))});
    }

    /// `describe` gets an item and its position.
    void addSection(Message title, const std::ranges::sized_range auto& items, const auto& describe)
    {
        start(std::move(title));
        for (const auto& [index, item] : items | std::views::take(m_request.mostPerSection) | std::views::enumerate)
            add(describe(item, static_cast<std::size_t>(index)));
        m_sections.back().omitted = std::ranges::size(items) - m_sections.back().details.size();
    }

    void addMetadata(Message title, const std::vector<KeyValue>& metadata)
    {
        addSection(std::move(title), metadata, [](const KeyValue& entry, std::size_t) {
            return Detail{.text = nameText(entry.key), .notes = {Message::plain(elided(entry.value, longestText))}};
        });
    }

    void addValues(Message title, const std::vector<ValueId>& values)
    {
        addSection(std::move(title), values, [&](ValueId value, std::size_t) { return ofValue({}, value); });
    }

    void addDeclared(Message title, const std::vector<Declaration>& declarations)
    {
        addSection(std::move(title), declarations, [&](const Declaration& declaration, std::size_t) {
            Detail detail = ofValue({}, declaration.value);
            if (!m_request.shapes && detail.notes.empty())
                detail.notes.push_back(nameText(formatType(declaration.type)));
            return detail;
        });
    }

    void addOperators(const std::vector<OperatorCount>& operators)
    {
        addSection(Message::tr("Operators"), operators, [](const OperatorCount& entry, std::size_t) {
            const std::string opType = entry.name.substr(entry.name.find_last_of(".:") + 1);
            return Detail{countText(entry.count), nameText(entry.name), {.query = '"' + opType + '"'}};
        });
    }

    void addStorage(TensorId id)
    {
        const StoredTensor& stored = m_model.tensors[id];
        const Placement& placement = stored.placement;
        start(Message::tr("Storage"));
        Detail place{Message::tr("Stored"), placeOf(placement), {.isFoldStep = placement.storage == Storage::Computed}};
        if (const Error* fault = stored.tensor.bytes.fault())
            place.warning = fault->message;
        add(std::move(place));
        if (placement.offset)
            add({Message::tr("Offset"),
                Message::plain(std::format("{} (0x{:X})", formatCount(*placement.offset), *placement.offset))});
        add({Message::tr("Length"), Message::tr("%1 bytes").arg(formatCount(lengthOf(stored)))});
        add({Message::tr("Elements"), countText(stored.tensor.count())});
        if (!stored.prepacked.empty())
            add({Message::tr("Pre-packed"), countText(stored.prepacked.size())});
    }

    void addShape(ValueId value)
    {
        if (!m_request.shapes)
            return;
        const ValueFacts& facts = m_request.shapes->facts(value);
        add({Message::tr("Type"), nameText(formatElementType(facts.type))});
        const Message origin = facts.source == ShapeSource::Declared ? Message::tr("stated by the model")
                                                                     : Message::tr("inferred from the operators");
        add({Message::tr("Shape"), nameText(formatShape(facts.type)), {}, {origin}});
        addText(Message::tr("Value"), inferredElements(facts));
        if (m_model.contains(facts.lostAt)) {
            Detail lost = ofNode(Message::tr("Lost at"), facts.lostAt);
            lost.warning = explainLoss(m_model, *m_request.shapes, facts.lostAt);
            add(std::move(lost));
        }
    }

    void addConflicts(Subject subject)
    {
        start(Message::tr("Problems"));
        for (const ShapeConflict& conflict :
            m_request.shapes ? std::span(m_request.shapes->conflicts) : std::span<const ShapeConflict>()) {
            if (subject.node ? conflict.node == subject.node : conflict.value == subject.value)
                add({.warning = conflict.description});
        }
    }

    Detail ofNode(Message label, NodeId id) const
    {
        const Node& node = m_model.nodes[id];
        Detail detail{std::move(label), nameText(node.opType), {.subject = {.node = id}}};
        if (!node.name.empty())
            detail.notes.push_back(nameText(node.name));
        return detail;
    }

    Detail ofGraph(Message label, GraphId graph) const
    {
        const std::size_t count = m_model.graphs[graph].nodes.size();
        const std::string& name = m_model.graphs[graph].name;
        return {std::move(label), nameText(name.empty() ? graphTitle(m_model, graph) : name), {.graph = graph},
            {nodeCountText(count)}};
    }

    Detail ofValue(Message label, ValueId value) const
    {
        if (!value)
            return {std::move(label), Message::tr("left out")};
        Detail detail{std::move(label), nameText(m_model.values[value].name), {.subject = {.value = value}}};
        if (!m_model.isDefined(value))
            detail.warning = Message::tr("Nothing defines this name.");

        const NodeId producer = m_model.producer(value);
        const ValueId renamed
            = producer && m_model.nodes[producer].is("Identity") ? m_model.nodes[producer].input(0) : ValueId();
        const ValueId weight = renamed && m_model.initializer(renamed) ? renamed : value;
        if (weight != value)
            detail.notes.push_back(Message::tr("Identity of %1").arg(nameText(m_model.values[weight].name)));
        if (const std::optional<Tensor> tensor = m_model.storedValue(weight)) {
            noteTensor(detail, *tensor, m_model.storedTensor(weight));
        } else if (m_request.shapes) {
            const ValueFacts& facts = m_request.shapes->facts(value);
            detail.notes.push_back(nameText(formatType(facts.type)));
            if (const std::string elements = inferredElements(facts); !elements.empty())
                detail.notes.push_back(nameText("= " + elements));
        }
        return detail;
    }

    Detail ofAttribute(const Attribute& attribute) const
    {
        if (attribute.graphs.size() == 1)
            return ofGraph(nameText(attribute.name), attribute.graphs.front());
        Detail detail{nameText(attribute.name),
            Message::plain(elided(attributeText(m_model, attribute, mostListElements), longestText))};
        if (attribute.tensors.size() == 1) {
            detail.link.tensor = attribute.tensors.front();
            detail.notes.push_back(typeOf(m_model.tensors[detail.link.tensor].tensor));
            notePlace(detail, detail.link.tensor);
        }
        return detail;
    }

private:
    void noteTensor(Detail& detail, const Tensor& tensor, TensorId stored) const
    {
        detail.notes.push_back(typeOf(tensor));
        if (const std::optional<std::string> values = smallValues(tensor, mostValuesShown))
            detail.notes.push_back(nameText("= " + *values));
        if (stored)
            notePlace(detail, stored);
    }

    void notePlace(Detail& detail, TensorId id) const
    {
        const StoredTensor& stored = m_model.tensors[id];
        detail.notes.push_back(placeOf(stored.placement));
        if (stored.placement.offset)
            detail.notes.push_back(Message::tr("offset %1, length %2")
                    .arg(formatCount(*stored.placement.offset), formatCount(lengthOf(stored))));
        if (const Error* fault = stored.tensor.bytes.fault())
            detail.warning = fault->message;
    }

    const DetailsRequest& m_request;
    const Snapshot& m_model;
    std::vector<DetailSection> m_sections;
};

Message roleOf(const Snapshot& model, ValueId value)
{
    if (model.isOverridable(value))
        return Message::tr("Input with a default");
    if (model.initializer(value) || model.sparseInitializer(value))
        return Message::tr("Weight");
    if (model.isInput(value))
        return Message::tr("Input");
    return model.isOutput(value) ? Message::tr("Output") : Message::tr("Value");
}

/// The sizes that the caller chooses, less those that are pinned. Each leads to the values that have it.
void addDynamicSizes(Describer& describer, const Snapshot& model, const Inference& shapes)
{
    std::vector<std::string> sizes;
    std::set<std::string> seen;
    for (const Declaration& input : model.main().inputs) {
        const auto shape = input.value ? shapes.type(input.value).shape : std::nullopt;
        for (const Dim& dim : shape.value_or(Dims())) {
            if (!dim.constant() && seen.insert(formatDim(dim)).second)
                sizes.push_back(formatDim(dim));
        }
    }
    describer.addSection(Message::tr("Dynamic sizes"), sizes,
        [](const std::string& size, std::size_t) { return Detail{.text = nameText(size), .link = {.query = size}}; });
}

void addLargestWeights(Describer& describer, const Snapshot& model)
{
    constexpr std::size_t mostListed = 3;
    const auto bytesOf = [&](const TensorSite& site) { return model.tensors[site.tensor].tensor.byteCount(); };
    std::vector<TensorSite> largest(std::min(mostListed, model.tensorSites().size()));
    std::ranges::partial_sort_copy(model.tensorSites(), largest, std::greater(), bytesOf, bytesOf);
    describer.addSection(Message::tr("Largest weights"), largest, [&](const TensorSite& site, std::size_t) {
        return Detail{.text = nameText(site.name),
            .link = {.tensor = site.tensor},
            .notes = {typeOf(model.tensors[site.tensor].tensor)}};
    });
}

void addModelFacts(Describer& describer, const Snapshot& model, const ModelSummary& summary)
{
    describer.start({});
    describer.addText(
        Message::tr("Producer"), model.producerName.empty() ? "" : model.producerName + ' ' + model.producerVersion);
    describer.add({Message::tr("IR version"), Message::plain(std::to_string(model.irVersion))});
    std::string opsets;
    for (const Opset& opset : model.opsets)
        opsets += std::format("{}{} {}", opsets.empty() ? "" : ", ", spelledDomain(opset.domain), opset.version);
    describer.addText(Message::tr("Opsets"), opsets);
    describer.addText(Message::tr("Domain"), model.domain);
    if (model.modelVersion.value_or(0) != 0)
        describer.addText(Message::tr("Version"), std::to_string(*model.modelVersion));
    describer.add({Message::tr("Nodes"), countText(model.nodeCount())});
    describer.add({Message::tr("Parameters"), countText(summary.parameterCount)});
    Detail weights{Message::tr("Weights"), Message::plain(formatBytes(model.tensorBytes()))};
    std::map<Storage, std::uint64_t> bytes;
    for (const TensorSite& site : model.tensorSites())
        bytes[model.tensors[site.tensor].placement.storage] += model.tensors[site.tensor].tensor.byteCount();
    for (const auto& [storage, count] : bytes) {
        Message share = storage == Storage::Inline ? Message::tr("%1 inline")
            : storage == Storage::External         ? Message::tr("%1 external")
                                                   : Message::tr("%1 computed by the fold");
        if (count > 0 && (storage != Storage::Inline || bytes.size() > 1))
            weights.notes.push_back(std::move(share).arg(formatBytes(count)));
    }
    describer.add(std::move(weights));
    describer.addText(Message::tr("Description"), model.doc);
}

} // namespace

Details detailsOf(const DetailsRequest& request, NodeId id)
{
    const Snapshot& model = request.model;
    const Node& node = model.nodes[id];
    Describer describer(request);
    describer.start({});
    const std::string domain(spelledDomain(node.domain));
    if (const std::optional<std::int64_t> opset = model.opsetOf(node))
        describer.addText(Message::tr("Opset"), std::format("{} {}", domain, *opset));
    else
        describer.add({.label = Message::tr("Opset"),
            .text = nameText(domain),
            .warning = Message::tr("The model does not import it.")});
    if (const Function* function = model.calledFunction(node))
        describer.add(describer.ofGraph(Message::tr("Function"), function->body));
    describer.addText(Message::tr("Description"), node.doc);
    describer.addConflicts({.node = id});
    describer.addSection(Message::tr("Attributes"), node.attributes,
        [&](const Attribute& attribute, std::size_t) { return describer.ofAttribute(attribute); });
    describer.addSection(Message::tr("Inputs"), node.inputs, [&](ValueId value, std::size_t slot) {
        return describer.ofValue(nameText(inputName(model, node, slot)), value);
    });
    describer.addValues(Message::tr("Used by its subgraphs"), capturedValues(model, node));
    describer.addSection(Message::tr("Outputs"), node.outputs, [&](ValueId value, std::size_t slot) {
        return describer.ofValue(nameText(outputName(model, node, slot)), value);
    });
    describer.addMetadata(Message::tr("Metadata"), node.metadata);

    Details details = std::move(describer).finish(nameText(node.opType), nameText(node.name));
    details.category = categoryOf(model, node);
    details.documentation = documentationOf(model, node);
    return details;
}

Details detailsOf(const DetailsRequest& request, ValueId value)
{
    const Snapshot& model = request.model;
    Describer describer(request);
    describer.start({});
    describer.addShape(value);
    if (const std::optional<Tensor> tensor = model.storedValue(value))
        describer.addText(Message::tr("Value"), smallValues(*tensor, mostListElements).value_or(""));
    if (!model.isDefined(value))
        describer.add({.warning = Message::tr("Nothing defines this name.")});
    if (const GraphId home = model.values[value].graph; home != model.mainGraph)
        describer.add(describer.ofGraph(Message::tr("Graph"), home));
    describer.addConflicts({.value = value});
    if (const TensorId tensor = model.storedTensor(value))
        describer.addStorage(tensor);

    describer.start(Message::tr("Producer"));
    if (const NodeId producer = model.producer(value)) {
        const Node& node = model.nodes[producer];
        const auto slot = static_cast<std::size_t>(std::ranges::find(node.outputs, value) - node.outputs.begin());
        describer.add(describer.ofNode(nameText(outputName(model, node, slot)), producer));
    }
    describer.addSection(Message::tr("Consumers"), model.uses(value), [&](const Use& use, std::size_t) {
        return describer.ofNode(nameText(inputName(model, model.nodes[use.node], use.slot)), use.node);
    });
    return std::move(describer).finish(roleOf(model, value), nameText(model.values[value].name));
}

Details detailsOf(const DetailsRequest& request, TensorId tensor)
{
    const TensorSite* site = request.model.siteOf(tensor);
    const Tensor& content = request.model.tensors[tensor].tensor;
    Describer describer(request);
    describer.start({});
    describer.add({Message::tr("Type"), typeOf(content)});
    describer.addText(Message::tr("Value"), smallValues(content, mostListElements).value_or(""));
    if (site && site->node)
        describer.add(describer.ofNode(Message::tr("Attribute of"), site->node));
    describer.addStorage(tensor);
    return std::move(describer).finish(Message::tr("Tensor"), site ? nameText(site->name) : Message());
}

Details detailsOf(const DetailsRequest& request, const Flow& flow, GroupId id)
{
    const Group& group = flow.groups[id];
    Describer describer(request);
    describer.start({});
    describer.add({Message::tr("Nodes"), countText(group.nodeCount)});
    describer.add({Message::tr("Weights"), Message::plain(formatBytes(group.weightBytes))});
    const Boundary boundary = boundaryOf(flow, id);
    describer.addValues(Message::tr("Inputs"), boundary.inputs);
    describer.addValues(Message::tr("Outputs"), boundary.outputs);

    std::vector<const Node*> nodes;
    std::set<NodeId> rows;
    for (const UnitId unit : unitsIn(flow, id)) {
        const Node& node = flow.source.node(flow.units[unit].subject.node);
        nodes.push_back(&node);
        for (const ValueId input : node.inputs) {
            const NodeId inlined = input ? flow.inlinedProducer(input) : NodeId();
            if (inlined && flow.nodeUnits[inlined] == unit && rows.insert(inlined).second)
                nodes.push_back(&flow.source.node(inlined));
        }
    }
    describer.addOperators(countOperators(nodes));
    return std::move(describer).finish(Message::tr("Group"), nameText(group.path));
}

Details detailsOf(const DetailsRequest& request, GraphId id)
{
    const Snapshot& model = request.model;
    const Graph& graph = model.graphs[id];
    const bool isMain = id == model.mainGraph;
    const ModelSummary summary = isMain ? summarize(model) : ModelSummary();
    Describer describer(request);
    if (isMain) {
        addModelFacts(describer, model, summary);
    } else {
        describer.start({});
        describer.add({Message::tr("Nodes"), countText(graph.nodes.size())});
        if (graph.owner)
            describer.add(describer.ofNode(Message::tr("Part of"), graph.owner));
    }
    describer.addText(Message::tr("Description"), graph.doc);

    // Before IR version 4 every weight is an input too.
    std::vector<Declaration> inputs = graph.inputs;
    std::ranges::stable_partition(
        inputs, [&](const Declaration& input) { return !input.value || !model.initializer(input.value); });
    if (isMain && request.shapes)
        addDynamicSizes(describer, model, *request.shapes);
    describer.addDeclared(Message::tr("Inputs"), inputs);
    describer.addDeclared(Message::tr("Outputs"), graph.outputs);
    describer.addMetadata(Message::tr("Graph metadata"), graph.metadata);
    if (!isMain) {
        const Message title = graph.role == GraphRole::FunctionBody ? Message::tr("Function") : Message::tr("Subgraph");
        return std::move(describer).finish(title, nameText(graphTitle(model, id)));
    }
    addLargestWeights(describer, model);
    describer.addMetadata(Message::tr("Metadata"), model.metadata);
    describer.addOperators(summary.operators);
    describer.addSection(Message::tr("Functions"), model.functions,
        [&](const Function& function, std::size_t) { return describer.ofGraph({}, function.body); });
    const std::string file = model.source.file ? model.source.file->path().filename().string() : graph.name;
    return std::move(describer).finish(Message::tr("Model"), nameText(file));
}

std::vector<Message> glanceAt(const Flow& flow, Subject subject, const Inference* shapes)
{
    const Snapshot& model = *flow.source.model;
    if (subject.node) {
        const Node& node = flow.source.node(subject.node);
        std::vector lines{nameText(node.name.empty() ? node.opType : node.name)};
        for (const ValueId output : node.outputs | std::views::take(shapes ? 4 : 0))
            lines.push_back(nameText("→ " + formatType(shapes->type(output))));
        return lines;
    }
    std::vector lines{nameText(model.values[subject.value].name)};
    const ValueId weight = flow.weightBehind(subject.value);
    if (const TensorId stored = model.contains(weight) ? model.storedTensor(weight) : TensorId()) {
        lines.push_back(typeOf(model.tensors[stored].tensor));
        lines.push_back(placeOf(model.tensors[stored].placement));
    } else if (shapes) {
        const ValueFacts& facts = shapes->facts(subject.value);
        lines.push_back(nameText(formatType(facts.type)));
        if (const std::string elements = inferredElements(facts); !elements.empty())
            lines.push_back(nameText("= " + elements));
    }
    return lines;
}

std::vector<Message> glanceAt(const Flow& flow, GroupId group)
{
    return {nameText(flow.groups[group].path), summaryOf(flow.groups[group])};
}

} // namespace onnxlens
