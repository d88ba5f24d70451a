#include "io/inline_rule.h"

#include <set>
#include <unordered_map>

namespace onnxlens {
namespace {

/// No list of sizes, axes or pads is longer than this.
constexpr std::uint64_t longestShapeList = 64;

bool readsOperand(const Model& model, const Node& node, std::size_t slot)
{
    using Slots = std::unordered_map<std::string_view, std::set<std::size_t>>;
    static const Slots standard
        = {{"AffineGrid", {1}}, {"BlackmanWindow", {0}}, {"CenterCropPad", {1}}, {"Col2Im", {1, 2}},
            {"ConstantOfShape", {0}}, {"DFT", {1, 2}}, {"Expand", {1}}, {"HammingWindow", {0}}, {"HannWindow", {0}},
            {"MelWeightMatrix", {0, 1}}, {"OneHot", {1}}, {"Pad", {1, 3}}, {"Range", {0, 1, 2}}, {"Reshape", {1}},
            {"Resize", {2, 3}}, {"STFT", {1, 3}}, {"Slice", {1, 2, 3, 4}}, {"Split", {1}}, {"SplitToSequence", {1}},
            {"Squeeze", {1}}, {"Tile", {1}}, {"TopK", {1}}, {"Unsqueeze", {1}}, {"Upsample", {1}}};
    static const Slots microsoft = {{"ConvTransposeWithDynamicPads", {2}}, {"CropAndResize", {3}}, {"ExpandDims", {1}},
        {"Pad", {1}}, {"Range", {0, 1, 2}}};

    if (node.isStandard()) {
        if (slot == 1 && node.opType.starts_with("Reduce"))
            return true;
        if (((slot == 1 && node.is("Resize")) || (slot == 0 && node.is("OneHot"))) && model.opsetOf(node) < 11)
            return true;
    } else if (node.domain != "com.microsoft") {
        return false;
    }
    const Slots& slots = node.isStandard() ? standard : microsoft;
    const auto found = slots.find(node.opType);
    return found != slots.end() && found->second.contains(slot);
}

/// Inference follows values through these, or a runtime drops those that change nothing.
bool passesValuesOn(const Node& node)
{
    static const std::set<std::string_view> operators
        = {"Add", "Cast", "CastLike", "Concat", "Div", "Dropout", "Expand", "Flatten", "Gather", "Identity", "Mul",
            "Reshape", "Slice", "Squeeze", "Sub", "Transpose", "Unsqueeze", "Where"};
    return node.isStandard() && operators.contains(node.opType);
}

/// Marks the values that inference may read, walking back from the operands.
class OperandSearch {
public:
    explicit OperandSearch(const Snapshot& model) : m_model(model), m_reasons(model.values.size(), InlineReason::None)
    {
        for (const GraphId graph : model.liveGraphs())
            for (const NodeId node : model.graphs[graph].nodes)
                visit(model.nodes[node]);
        while (!m_pending.empty()) {
            const ValueId value = m_pending.back();
            m_pending.pop_back();
            markSources(value);
        }
    }

    InlineReason reasonOf(ValueId value) const { return m_reasons[value]; }

private:
    void visit(const Node& node)
    {
        const Function* function = node.isStandard() ? nullptr : m_model.calledFunction(node);
        if (function != nullptr) {
            const Graph& body = m_model.graphs[function->body];
            for (std::size_t slot = 0; slot < body.inputs.size(); ++slot)
                m_aliases.emplace(body.inputs[slot].value, node.input(slot));
            for (std::size_t slot = 0; slot < body.outputs.size(); ++slot)
                m_aliases.emplace(node.output(slot), body.outputs[slot].value);
        } else if (node.is("If")) {
            // ONNX Runtime's optimizer looks for an external condition in the working directory.
            mark(node.input(0), InlineReason::PossibleShapeOperand);
            for (const GraphId branch : node.subgraphs())
                for (std::size_t slot = 0; slot < m_model.graphs[branch].outputs.size(); ++slot)
                    m_aliases.emplace(node.output(slot), m_model.graphs[branch].outputs[slot].value);
        }
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            if (readsOperand(m_model, node, slot))
                mark(node.inputs[slot], InlineReason::ShapeOperand);
            else if (!node.isStandard() && function == nullptr && holdsIntegers(node.inputs[slot]))
                mark(node.inputs[slot], InlineReason::PossibleShapeOperand);
        }
    }

    bool holdsIntegers(ValueId value) const
    {
        const TensorId tensor = value ? m_model.storedTensor(value) : TensorId();
        const ElementType type = tensor ? m_model.tensors[tensor].tensor.type : ElementType::Undefined;
        return type == ElementType::Int32 || type == ElementType::Int64;
    }

    void mark(ValueId value, InlineReason reason)
    {
        if (!value || m_reasons[value] == reason || m_reasons[value] == InlineReason::ShapeOperand)
            return;
        m_reasons[value] = reason;
        m_pending.push_back(value);
    }

    void markSources(ValueId value)
    {
        const auto [first, last] = m_aliases.equal_range(value);
        for (const auto& alias : std::ranges::subrange(first, last))
            mark(alias.second, m_reasons[value]);
        if (const NodeId producer = m_model.producer(value); producer && passesValuesOn(m_model.nodes[producer]))
            for (const ValueId input : m_model.nodes[producer].inputs)
                mark(input, InlineReason::PossibleShapeOperand);
    }

    const Snapshot& m_model;
    Table<ValueId, InlineReason> m_reasons;
    /// From a value to those that take its place when a function or a branch is inlined.
    std::unordered_multimap<ValueId, ValueId> m_aliases;
    std::vector<ValueId> m_pending;
};

InlineReason reasonFor(const TensorSite& site, const Tensor& tensor, const OperandSearch& operands)
{
    if (tensor.type == ElementType::String)
        return InlineReason::Strings;
    if (site.role == TensorRole::SparseValues || site.role == TensorRole::SparseIndices)
        return InlineReason::Sparse;
    if (site.role == TensorRole::Attribute)
        return InlineReason::Attribute;
    if (tensor.bytes.size() == 0)
        return InlineReason::Empty;
    const InlineReason reason = site.value ? operands.reasonOf(site.value) : InlineReason::None;
    return reason == InlineReason::ShapeOperand || tensor.count() <= longestShapeList ? reason : InlineReason::None;
}

/// ONNX Runtime merges equal tiny constants, and may pick the external one to stand in for an operand.
void keepTwinsOfOperands(const Snapshot& model, Table<TensorId, InlineReason>& reasons)
{
    constexpr std::uint64_t largestMerged = 8;
    std::set<std::pair<ElementType, Shape>> operands;
    std::vector<TensorId> candidates;
    for (const TensorSite& site : model.tensorSites()) {
        const Tensor& tensor = model.tensors[site.tensor].tensor;
        const InlineReason reason = reasons[site.tensor];
        if (tensor.count() > largestMerged)
            continue;
        if (reason == InlineReason::ShapeOperand || reason == InlineReason::PossibleShapeOperand)
            operands.emplace(tensor.type, tensor.shape);
        else if (reason == InlineReason::None)
            candidates.push_back(site.tensor);
    }
    for (const TensorId id : candidates)
        if (operands.contains({model.tensors[id].tensor.type, model.tensors[id].tensor.shape}))
            reasons[id] = InlineReason::PossibleShapeOperand;
}

} // namespace

Table<TensorId, InlineReason> findInlineReasons(const Snapshot& model)
{
    const OperandSearch operands(model);
    Table<TensorId, InlineReason> reasons(model.tensors.size(), InlineReason::None);
    for (const TensorSite& site : model.tensorSites())
        reasons[site.tensor] = reasonFor(site, model.tensors[site.tensor].tensor, operands);
    keepTwinsOfOperands(model, reasons);
    return reasons;
}

Message describe(InlineReason reason)
{
    switch (reason) {
    case InlineReason::ShapeOperand:
        return Message::tr("read by shape inference");
    case InlineReason::PossibleShapeOperand:
        return Message::tr("may be read while the model loads");
    case InlineReason::Attribute:
        return Message::tr("held by an attribute");
    case InlineReason::Sparse:
        return Message::tr("part of a sparse tensor");
    case InlineReason::Strings:
        return Message::tr("made of strings");
    case InlineReason::Empty:
        return Message::tr("empty");
    case InlineReason::None:
        break;
    }
    return {};
}

} // namespace onnxlens
