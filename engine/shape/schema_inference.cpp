// libonnx's inference functions trust their input, and some crash on a node that its checker would refuse. So a node
// reaches one only when it fits its schema, and all of its inputs have types that the schema allows.

#include "shape/schema_inference.h"

#include "model/from_proto.h"
#include "model/schema.h"
#include "model/to_proto.h"
#include "shape/declarations.h"
#include "shape/limits.h"
#include "shape/rules.h"

#include <onnx/defs/schema.h>

#include <algorithm>
#include <charconv>
#include <limits>

namespace onnxlens {
namespace {

bool isFullyTyped(const InferredType& type)
{
    const bool hasElementType = kindOf(type.elementType) != ElementKind::Unknown;
    if (type.kind == TypeKind::Tensor)
        return hasElementType;
    return !type.inner.empty() && isFullyTyped(type.inner[0]) && (type.kind != TypeKind::Map || hasElementType);
}

/// Symbolic sizes cross libonnx as names that are their positions in a list.
class Context : public onnx::InferenceContext {
public:
    explicit Context(Call& call) : m_call(call), m_inputs(call.inputCount()), m_outputs(call.outputCount())
    {
        // Inference needs no more of an attribute's tensor than its type and shape.
        toProto(call.model, call.node, [](TensorId, onnx::TensorProto&) {}, m_node);
        for (std::size_t slot = 0; slot < m_inputs.size(); ++slot)
            toProto(withTokens(call.input(slot).type), m_inputs[slot]);
    }

    const onnx::NodeProto& node() const { return m_node; }

    void giveOutputs()
    {
        const auto dimOfToken = [this](const std::string& token) {
            std::size_t position = m_symbolic.size();
            std::from_chars(token.data(), token.data() + token.size(), position);
            return position < m_symbolic.size() ? m_symbolic[position] : Dim();
        };
        for (std::size_t slot = 0; slot < m_outputs.size(); ++slot)
            m_call.output(slot).type = fromDeclared(fromProto(m_outputs[slot]), dimOfToken);
    }

    const onnx::AttributeProto* getAttribute(const std::string& name) const override
    {
        const auto found = std::ranges::find(m_node.attribute(), name, &onnx::AttributeProto::name);
        return found != m_node.attribute().end() ? &*found : nullptr;
    }

    std::size_t getNumInputs() const override { return m_inputs.size(); }
    std::size_t getNumOutputs() const override { return m_outputs.size(); }
    const onnx::TypeProto* getInputType(std::size_t slot) const override
    {
        return m_call.has(slot) ? &m_inputs[slot] : nullptr;
    }
    onnx::TypeProto* getOutputType(std::size_t slot) override { return &m_outputs.at(slot); }
    // Each operator that reads an input's elements has a rule of our own.
    const onnx::TensorProto* getInputData(std::size_t /*slot*/) const override { return nullptr; }
    const onnx::SparseTensorProto* getInputSparseData(std::size_t /*slot*/) const override { return nullptr; }
    const onnx::TensorShapeProto* getSymbolicInput(std::size_t /*slot*/) const override { return nullptr; }
    onnx::GraphInferencer* getGraphAttributeInferencer(const std::string& /*name*/) override { return nullptr; }

private:
    DeclaredType withTokens(const InferredType& type)
    {
        DeclaredType declared = toDeclared(type);
        for (std::size_t axis = 0; type.shape && axis < type.shape->size(); ++axis) {
            if (const Dim& dim = (*type.shape)[axis]; !dim.constant()) {
                const auto position = std::ranges::find(m_symbolic, dim) - m_symbolic.begin();
                if (position == std::ssize(m_symbolic))
                    m_symbolic.push_back(dim);
                (*declared.shape)[axis].name = std::to_string(position);
            }
        }
        return declared;
    }

    Call& m_call;
    onnx::NodeProto m_node;
    std::vector<onnx::TypeProto> m_inputs;
    std::vector<onnx::TypeProto> m_outputs;
    Dims m_symbolic;
};

} // namespace

void inferFromSchema(Call& call)
{
    const onnx::OpSchema* schema = findSchema(call.node, call.setting.opset);
    if (!schema || call.inputCount() > limits::operandElements)
        return;
    for (std::size_t slot = 0; slot < call.inputCount(); ++slot) {
        if (call.has(slot) && !isFullyTyped(call.input(slot).type))
            return;
    }
    Context context(call);
    try {
        schema->Verify(context.node());
        // The check also types the outputs, which the inference function expects to find empty.
        Context trial(call);
        schema->CheckInputOutputType(trial);
        schema->GetTypeAndShapeInferenceFunction()(context);
        schema->CheckInputOutputType(context);
    } catch (const std::exception& error) {
        return call.fail(Message::plain(error.what()));
    }
    context.giveOutputs();
}

bool isKnownOperator(const Model& model, const Node& node)
{
    const auto opset = model.opsetOf(node);
    return opset && (findRule(node) || findSchema(node, opset));
}

} // namespace onnxlens
