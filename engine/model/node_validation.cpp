#include "model/node_validation.h"

#include "base/hash_tables.h"
#include "model/schema.h"

#include <algorithm>
#include <set>

namespace onnxlens {
namespace {

/// ONNX Runtime adds these to ONNX's own domain, and its optimizer and model builders write them.
bool isRuntimeExtension(const Node& node)
{
    static const std::set<std::string_view> names
        = {"ATen", "Affine", "ConstantFill", "Crop", "DisentangledAttention_TRT", "DynamicSlice", "EfficientNMS_TRT",
            "GRUUnit", "GivenTensorFill", "ImageScaler", "LayerNormalization", "MeanVarianceNormalization",
            "MemcpyFromHost", "MemcpyToHost", "MultilevelCropAndResize_TRT", "ParametricSoftplus",
            "PyramidROIAlign_TRT", "Scale", "ScaledTanh", "SimplifiedLayerNormalization", "ThresholdedRelu"};
    return node.isStandard() && names.contains(node.opType);
}

/// Null where we know no such operator, or not that opset.
const Schema* schemaOf(const Node& node, std::optional<std::int64_t> opset)
{
    return opset > newestKnownOpset(node.domain) ? nullptr : findSchema(node, opset);
}

class NodeCheck {
public:
    NodeCheck(const Snapshot& model, NodeId id, std::vector<Defect>& defects)
        : m_model(model), m_id(id), m_node(model.nodes[id]), m_defects(defects)
    {
    }

    void run(std::optional<std::int64_t> opset, bool isInFunction)
    {
        if (m_node.opType.empty())
            return add(Gravity::Broken, about(Message::tr("The node %1 names no operator")));
        if (m_node.inputs.empty() && m_node.outputs.empty())
            add(Gravity::Nonconforming, about(Message::tr("The node %1 has neither inputs nor outputs")));
        checkAttributes(isInFunction);
        const std::string domain = m_node.isStandard() ? std::string() : m_node.domain;
        if (!opset)
            return add(m_node.isStandard() ? Gravity::Broken : Gravity::Nonconforming,
                about(Message::tr("The node %1 uses the domain %2, for which no opset is imported"))
                    .arg(spelledDomain(domain)));

        const std::optional<std::int64_t> newest = newestKnownOpset(domain);
        if (newest && *opset > *newest)
            return;
        if (const Schema* schema = schemaOf(m_node, opset))
            checkAgainst(*schema, *opset);
        else if (const Function* function = m_model.calledFunction(m_node))
            checkCall(*function);
        else if (newest && isRuntimeExtension(m_node))
            add(Gravity::Remark,
                about(Message::tr("The node %1 uses %2, which is an extension to ONNX's opset %3"))
                    .arg(m_node.opType, *opset));
        else if (newest)
            add(Gravity::Nonconforming,
                about(Message::tr("The node %1 uses %2, which is no operator of opset %3")).arg(m_node.opType, *opset));
    }

private:
    Message about(Message message) const { return std::move(message).arg(m_model.label(m_node)); }

    void add(Gravity gravity, Message message)
    {
        m_defects.push_back({DefectKind::Schema, gravity, std::move(message), m_id, {}});
    }

    void checkAttributes(bool isInFunction)
    {
        HashSet<std::string_view> names;
        for (const Attribute& attribute : m_node.attributes) {
            const auto report = [&](Gravity gravity, Message message) {
                add(gravity, about(std::move(message)).arg(attribute.name));
            };
            if (attribute.name.empty())
                report(Gravity::Nonconforming, Message::tr("The node %1 has an attribute without a name"));
            else if (m_node.attributes.size() > 1 && !names.insert(attribute.name).second)
                report(Gravity::Broken, Message::tr("The node %1 has the attribute %2 more than once"));
            if (!attribute.reference.empty() && !isInFunction)
                report(Gravity::Broken,
                    Message::tr(
                        "The attribute %2 of the node %1 refers to a function's attribute, outside any function"));
            if (attribute.misdeclaredAs == AttributeType::Undefined || attribute.type == AttributeType::Undefined) {
                if (m_model.irVersion >= 2)
                    report(Gravity::Nonconforming, Message::tr("The attribute %2 of the node %1 states no type"));
            } else if (attribute.misdeclaredAs) {
                add(Gravity::Broken,
                    about(Message::tr("The attribute %2 of the node %1 is declared as %3 but holds %4"))
                        .arg(attribute.name, nameOf(*attribute.misdeclaredAs), nameOf(attribute.type)));
            }
        }
    }

    void checkCall(const Function& function)
    {
        const Graph& body = m_model.graphs[function.body];
        if (m_node.inputs.size() > body.inputs.size() || m_node.outputs.size() > body.outputs.size())
            add(Gravity::Broken,
                about(Message::tr("The node %1 has more inputs or outputs than the function %2 that it calls"))
                    .arg(function.name));
    }

    void checkAgainst(const Schema& schema, std::int64_t opset)
    {
        if (schema.isDeprecated)
            return add(Gravity::Nonconforming,
                about(Message::tr("The node %1 uses %2, which opset %3 has withdrawn")).arg(m_node.opType, opset));

        const auto inputs = std::ssize(m_node.inputs);
        const auto outputs = std::ssize(m_node.outputs);
        const auto reportCount = [&](Message message, int limit) {
            add(Gravity::Broken, about(std::move(message)).arg(m_node.opType, limit));
        };
        if (inputs < schema.minInputs)
            reportCount(Message::tr("The node %1 has %n input(s), but %2 needs %3", nullptr, inputs), schema.minInputs);
        if (inputs > schema.maxInputs)
            reportCount(
                Message::tr("The node %1 has %n input(s), but %2 takes at most %3", nullptr, inputs), schema.maxInputs);
        if (outputs < schema.minOutputs)
            reportCount(
                Message::tr("The node %1 has %n output(s), but %2 needs %3", nullptr, outputs), schema.minOutputs);
        if (outputs > schema.maxOutputs)
            reportCount(Message::tr("The node %1 has %n output(s), but %2 gives at most %3", nullptr, outputs),
                schema.maxOutputs);

        for (const auto& [value, formal] : std::views::zip(m_node.inputs, schema.inputs))
            if (!value && formal.isRequired())
                add(Gravity::Broken, about(Message::tr("The node %1 omits its required input %2")).arg(*formal.name));
        for (const auto& [value, formal] : std::views::zip(m_node.outputs, schema.outputs))
            if (!value && formal.isRequired())
                add(Gravity::Nonconforming,
                    about(Message::tr("The node %1 omits its required output %2")).arg(*formal.name));
        checkAttributesAgainst(schema);
    }

    void checkAttributesAgainst(const Schema& schema)
    {
        for (const Attribute& attribute : m_node.attributes) {
            const Schema::Attribute* formal = schema.attribute(attribute.name);
            if (formal == nullptr) {
                // Names with two underscores are for a tool's own use, and one schema allows any attribute.
                if (!attribute.name.starts_with("__") && !m_node.is("LayerNormalization"))
                    add(Gravity::Nonconforming,
                        about(Message::tr("The node %1 has an attribute %2, which %3 does not know"))
                            .arg(attribute.name, m_node.opType));
            } else if (formal->type != attribute.type && attribute.type != AttributeType::Undefined) {
                add(Gravity::Broken,
                    about(Message::tr("The attribute %2 of the node %1 is of type %3, but must be of type %4"))
                        .arg(attribute.name, nameOf(attribute.type), nameOf(formal->type)));
            } else if (lacksValue(attribute)) {
                add(Gravity::Broken,
                    about(Message::tr("The attribute %2 of the node %1 has no value")).arg(attribute.name));
            }
        }
        for (const Schema::Attribute& formal : schema.attributes)
            if (formal.isRequired && m_node.attribute(*formal.name) == nullptr)
                add(Gravity::Broken,
                    about(Message::tr("The node %1 lacks its required attribute %2")).arg(*formal.name));
    }

    static bool lacksValue(const Attribute& attribute)
    {
        return attribute.reference.empty()
            && ((attribute.type == AttributeType::Tensor && attribute.tensors.empty())
                || (attribute.type == AttributeType::Graph && attribute.graphs.empty())
                || (attribute.type == AttributeType::SparseTensor && attribute.sparseTensors.empty()));
    }

    const Snapshot& m_model;
    NodeId m_id;
    const Node& m_node;
    std::vector<Defect>& m_defects;
};

} // namespace

void findOpsetDefects(const Snapshot& model, const Function& function, std::vector<Defect>& defects)
{
    for (const NodeId id : model.graphs[function.body].nodes) {
        const Node& node = model.nodes[id];
        const auto own = findOpset(function.opsets, node.domain);
        const auto outer = findOpset(model.opsets, node.domain);
        if (own && outer && own != outer && schemaOf(node, own) != schemaOf(node, outer))
            return defects.push_back({DefectKind::Function, Gravity::Nonconforming,
                Message::tr("The function %1 imports opset %2 and the model opset %3, between which %4 changed")
                    .arg(function.name, *own, *outer, node.opType),
                id, {}});
    }
}

void findNodeDefects(const Snapshot& model, GraphId graph, std::vector<Defect>& defects)
{
    const bool isInFunction = model.enclosingFunction(graph) != nullptr;
    HashMap<std::string_view, std::optional<std::int64_t>> opsets;
    for (const NodeId id : model.graphs[graph].nodes) {
        const auto [opset, isNew] = opsets.try_emplace(model.nodes[id].domain);
        if (isNew)
            opset->second = model.opsetOf(model.nodes[id]);
        NodeCheck(model, id, defects).run(opset->second, isInFunction);
    }
}

} // namespace onnxlens
