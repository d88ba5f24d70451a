#pragma once

#include "io/wire_writer.h"
#include "model/model.h"

#include <functional>
#include <limits>

namespace onnxlens {

/// Serialized messages, with the inline tensors still where they were.
struct EncodedModel {
    struct Payload {
        TensorId tensor;
        Bytes bytes;
        /// The bytes go before this index of `skeleton`.
        std::size_t position = 0;
        std::uint64_t fileOffset = 0;
    };

    std::string skeleton;
    /// In file order.
    std::vector<Payload> payloads;
    /// Of the whole file. It may exceed what protobuf can read.
    std::uint64_t size = 0;

    /// The whole file in memory, so for small models.
    Result<std::string> flatten() const;
};

/// How a tensor's elements are written. Strings are always in their own field.
struct TensorForm {
    enum class Inline : std::uint8_t {
        Raw,
        /// For a tensor of one int32; any other is raw.
        Typed,
        Omitted,
    };

    /// None makes it inline.
    std::vector<KeyValue> externalKeys;
    Inline inlineAs = Inline::Raw;
};

/// Whether the tensor's message has its elements whatever the form: strings, or a typed field of an unknown type.
bool isEmbedded(const Tensor& tensor);

/// Writes a model, or parts of it, as ONNX's messages. Each part becomes the field `tag` of the open message.
class ProtoWriter : public wire::Writer {
public:
    /// Each member may be left out.
    struct Style {
        /// Not asked about embedded tensors.
        std::function<TensorForm(TensorId)> formOf;
        std::function<std::string(ValueId)> nameOf;
        std::function<std::optional<Attribute>(const Node&)> addedAttribute;
        /// Chooses nodes to come before the others of their graph.
        std::function<bool(const Node&)> comesFirst;
        /// Of ONNX's own domain; a newer import is lowered to it.
        std::int64_t newestOpset = std::numeric_limits<std::int64_t>::max();
    };

    ProtoWriter(const Model& model, Style style) : m_model(model), m_style(std::move(style)) {}

    /// All the fields of a ModelProto.
    void model();
    void opset(wire::Tag tag, const Opset& opset);
    void function(wire::Tag tag, const Function& function);
    void graph(wire::Tag tag, GraphId id);
    void node(wire::Tag tag, const Node& node);
    /// What a node computes, with the given names for its values and none of its own.
    void operation(
        wire::Tag tag, const Node& node, std::span<const std::string> inputs, std::span<const std::string> outputs);
    void declaration(wire::Tag tag, std::string_view name, const DeclaredType& type);
    void tensor(wire::Tag tag, std::string_view name, const Tensor& tensor, const TensorForm& form);

    /// Reads no tensor.
    EncodedModel finish();

private:
    void name(wire::Tag tag, ValueId value);
    void entries(wire::Tag tag, std::span<const KeyValue> all);
    void declarations(wire::Tag tag, std::span<const Declaration> all);
    void attributesOf(const Node& node);
    void attribute(wire::Tag tag, const Attribute& attribute);
    /// An initializer is written under the name of its `value`.
    void storedTensor(wire::Tag tag, TensorId id, ValueId value = {});
    void sparseTensor(wire::Tag tag, const SparseTensor& sparse, ValueId value = {});
    void tensorFields(const Tensor& tensor, const TensorForm& form, TensorId id, const auto& writeName);

    const Model& m_model;
    Style m_style;
    /// One for each gap.
    std::vector<EncodedModel::Payload> m_payloads;
};

} // namespace onnxlens
