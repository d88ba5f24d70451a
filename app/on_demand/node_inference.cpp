// libonnx's inference functions trust their input, and some crash on a node that its checker would refuse. So a node
// reaches one only when it fits its schema, and all of its inputs have types that the schema allows.

#include "on_demand/node_inference.h"

#include <onnx/defs/schema.h>

#include <algorithm>
#include <stdexcept>

namespace onnxlens::on_demand {
namespace {

class Context : public onnx::InferenceContext {
public:
    explicit Context(const onnx::GraphProto& graph) : m_graph(graph), m_node(graph.node(0))
    {
        for (int slot = 0; slot < m_node.output_size(); ++slot)
            m_result.add_output();
    }

    const onnx::GraphProto& result() const { return m_result; }

    const onnx::AttributeProto* getAttribute(const std::string& name) const override
    {
        const auto found = std::ranges::find(m_node.attribute(), name, &onnx::AttributeProto::name);
        return found != m_node.attribute().end() ? &*found : nullptr;
    }

    std::size_t getNumInputs() const override { return m_node.input_size(); }
    std::size_t getNumOutputs() const override { return m_node.output_size(); }

    const onnx::TypeProto* getInputType(std::size_t slot) const override
    {
        const auto index = static_cast<int>(slot);
        return slot < getNumInputs() && !m_node.input(index).empty() ? &m_graph.input(index).type() : nullptr;
    }

    onnx::TypeProto* getOutputType(std::size_t slot) override
    {
        if (slot >= getNumOutputs())
            throw std::out_of_range("Output " + std::to_string(slot) + " is missing.");
        return m_result.mutable_output(static_cast<int>(slot))->mutable_type();
    }

    // Each operator that reads an input's elements has a rule of our own.
    const onnx::TensorProto* getInputData(std::size_t /*slot*/) const override { return nullptr; }
    const onnx::SparseTensorProto* getInputSparseData(std::size_t /*slot*/) const override { return nullptr; }
    const onnx::TensorShapeProto* getSymbolicInput(std::size_t /*slot*/) const override { return nullptr; }
    onnx::GraphInferencer* getGraphAttributeInferencer(const std::string& /*name*/) override { return nullptr; }

private:
    const onnx::GraphProto& m_graph;
    const onnx::NodeProto& m_node;
    onnx::GraphProto m_result;
};

} // namespace

std::string inferNodeTypes(std::string_view graph, int opset)
{
    onnx::GraphProto proto;
    if (!proto.ParseFromString(graph))
        throw std::invalid_argument("Its attributes are nested too deeply.");
    const onnx::NodeProto& node = proto.node(0);
    const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(node.op_type(), opset, node.domain());
    if (schema == nullptr)
        return {};
    schema->Verify(node);
    // The check also types the outputs, which the inference function expects to find empty.
    Context trial(proto);
    schema->CheckInputOutputType(trial);
    Context context(proto);
    schema->GetTypeAndShapeInferenceFunction()(context);
    schema->CheckInputOutputType(context);
    return context.result().SerializeAsString();
}

} // namespace onnxlens::on_demand
