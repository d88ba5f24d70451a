#include "shape/schema_inference.h"

#include "base/on_demand.h"
#include "io/proto_writer.h"
#include "io/tags.h"
#include "io/type_codec.h"
#include "model/schema.h"
#include "shape/declarations.h"
#include "shape/limits.h"
#include "shape/rules.h"

#include <algorithm>
#include <charconv>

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
class Tokens {
public:
    DeclaredType declare(const InferredType& type)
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

    InferredType resolve(const DeclaredType& type) const
    {
        return fromDeclared(type, [this](const std::string& token) {
            std::size_t position = m_symbolic.size();
            std::from_chars(token.data(), token.data() + token.size(), position);
            return position < m_symbolic.size() ? m_symbolic[position] : Dim();
        });
    }

private:
    Dims m_symbolic;
};

Result<std::string> graphOf(const Call& call, Tokens& tokens)
{
    // Inference needs no more of an attribute's tensor than its type and shape.
    ProtoWriter writer(
        call.model, {.formOf = [](TensorId) { return TensorForm{.inlineAs = TensorForm::Inline::Omitted}; }});
    Node node = call.node;
    if (node.isStandard())
        node.domain.clear();
    writer.node(tags::graph::node, node);
    for (std::size_t slot = 0; slot < call.inputCount(); ++slot)
        writer.declaration(tags::graph::input, {}, tokens.declare(call.input(slot).type));
    return writer.finish().flatten();
}

} // namespace

Result<> inferFromSchema(Call& call)
{
    const Schema* schema = findSchema(call.node, call.setting.opset);
    if (!schema || call.inputCount() > limits::operandElements)
        return {};
    for (std::size_t slot = 0; slot < call.inputCount(); ++slot) {
        if (call.has(slot) && !isFullyTyped(call.input(slot).type))
            return {};
    }
    Tokens tokens;
    const Result<std::string> graph = graphOf(call, tokens);
    if (!graph) {
        call.fail(graph.error().message);
        return {};
    }
    const auto answer = TRY(OnDemand::load())->inferTypes(*graph, schema->sinceVersion);
    if (answer->isError) {
        call.fail(Message::plain(std::string(answer->bytes)));
        return {};
    }
    for (std::size_t slot = 0; const std::string_view output : wire::partsOf({answer->bytes}, tags::graph::output))
        call.output(slot++).type = tokens.resolve(decodeType(wire::partsOf({output}, tags::valueInfo::type)));
    return {};
}

bool isKnownOperator(const Model& model, const Node& node)
{
    const auto opset = model.opsetOf(node);
    return opset && (findRule(node) || findSchema(node, opset));
}

} // namespace onnxlens
