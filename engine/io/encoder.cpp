#include "io/encoder.h"

#include "io/wire.h"
#include "model/payload.h"
#include "model/to_proto.h"
#include "tensor/elements.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>
#include <onnx/onnx_pb.h>

#include <cstring>
#include <unordered_set>

namespace onnxlens {
namespace {

namespace pb = google::protobuf;

constexpr std::uint32_t rawDataTag = wire::tagOf(static_cast<std::uint32_t>(PayloadField::Raw), wire::Delimited);

std::string varint(std::uint64_t number)
{
    std::string encoded;
    wire::appendVarint(encoded, number);
    return encoded;
}

/// Rewrites a ModelProto in which each raw_data holds a TensorId, giving every enclosing message the length that it
/// has with the tensor's bytes in that place.
class Splicer {
public:
    explicit Splicer(const Model& model) : m_model(model) {}

    EncodedModel run(std::string_view serialized)
    {
        m_encoded.skeleton.reserve(serialized.size() + serialized.size() / 8);
        m_encoded.size = copyFields(wire::Kind::Model, serialized);
        std::uint64_t earlierPayloads = 0;
        for (EncodedModel::Payload& payload : m_encoded.payloads) {
            payload.fileOffset = payload.position + earlierPayloads;
            earlierPayloads += payload.bytes.size();
        }
        return std::move(m_encoded);
    }

private:
    /// Each of these returns the size of what it wrote, payloads included.
    std::uint64_t copyFields(wire::Kind kind, std::string_view message)
    {
        pb::io::CodedInputStream input(
            reinterpret_cast<const std::uint8_t*>(message.data()), static_cast<int>(message.size()));
        std::uint64_t size = 0;
        std::size_t copied = 0;
        const auto copyUpTo = [&](std::size_t end) {
            m_encoded.skeleton += message.substr(copied, end - copied);
            size += end - copied;
        };
        while (const std::uint32_t tag = input.ReadTag()) {
            const wire::Kind child = (tag & 7) == wire::Delimited ? wire::childKind(kind, tag >> 3) : wire::Kind::Other;
            const bool isPayload = kind == wire::Kind::Tensor && tag == rawDataTag;
            int length = 0;
            if (child == wire::Kind::Other && !isPayload) {
                std::ignore = pb::internal::WireFormatLite::SkipField(&input, tag);
                continue;
            }
            copyUpTo(input.CurrentPosition());
            std::ignore = input.ReadVarintSizeAsInt(&length);
            const std::string_view content = message.substr(input.CurrentPosition(), length);
            size += isPayload ? addPayload(content) : copyMessage(child, content);
            std::ignore = input.Skip(length);
            copied = input.CurrentPosition();
        }
        copyUpTo(message.size());
        return size;
    }

    std::uint64_t copyMessage(wire::Kind kind, std::string_view message)
    {
        const std::size_t start = m_encoded.skeleton.size();
        const std::size_t firstPayload = m_encoded.payloads.size();
        const std::uint64_t size = copyFields(kind, message);
        const std::string length = varint(size);
        m_encoded.skeleton.insert(start, length);
        for (EncodedModel::Payload& payload : m_encoded.payloads | std::views::drop(firstPayload))
            payload.position += length.size();
        return length.size() + size;
    }

    std::uint64_t addPayload(std::string_view token)
    {
        TensorId id;
        std::memcpy(&id.index, token.data(), sizeof(id.index));
        const Bytes& bytes = m_model.tensors[id].tensor.bytes;
        const std::string length = varint(bytes.size());
        m_encoded.skeleton += length;
        m_encoded.payloads.push_back({id, bytes, m_encoded.skeleton.size(), 0});
        return length.size() + bytes.size();
    }

    const Model& m_model;
    EncodedModel m_encoded;
};

/// ONNX Runtime crashes while loading a com.microsoft.ExpandDims whose axis is not in int32_data.
std::unordered_set<TensorId> axesOfExpandDims(const Model& model)
{
    if (!findOpset(model.opsets, "com.microsoft"))
        return {};
    std::unordered_set<ValueId> axes;
    std::vector<Initializer> stored;
    for (const GraphId graph : reachableGraphs(model)) {
        stored.append_range(model.graphs[graph].initializers);
        for (const NodeId id : model.graphs[graph].nodes) {
            const Node& node = model.nodes[id];
            if (node.opType == "ExpandDims" && node.domain == "com.microsoft")
                axes.insert(node.input(1));
            else if (const Attribute* value = node.attribute("value");
                node.is("Constant") && value != nullptr && !value->tensors.empty())
                stored.push_back({node.output(0), value->tensors.front()});
        }
    }
    std::unordered_set<TensorId> tensors;
    for (const auto& [value, id] : stored) {
        if (axes.contains(value) && model.tensors[id].tensor.type == ElementType::Int32
            && model.tensors[id].tensor.count() == 1)
            tensors.insert(id);
    }
    return tensors;
}

} // namespace

Result<std::string> EncodedModel::flatten() const
{
    std::string whole;
    std::size_t copied = 0;
    for (const Payload& payload : payloads) {
        whole.append(skeleton, copied, payload.position - copied);
        whole += TRY(payload.bytes.readAll());
        copied = payload.position;
    }
    whole.append(skeleton, copied);
    return whole;
}

Result<EncodedModel> encodeModel(const Model& model, const ExternalKeys& externalKeys)
{
    const std::unordered_set<TensorId> typedAxes = axesOfExpandDims(model);
    const PayloadWriter writePayload = [&](TensorId id, onnx::TensorProto& proto) {
        const Tensor& tensor = model.tensors[id].tensor;
        // Strings, and a type that we do not know in a typed field, are in the message already.
        const bool isEmbedded
            = tensor.type == ElementType::String || (bitsOf(tensor.type) == 0 && tensor.bytes.size() == 0);
        proto.clear_raw_data();
        if (isEmbedded && tensor.bytes.fault() == nullptr)
            return;
        const std::vector<KeyValue> keys = externalKeys && !isEmbedded ? externalKeys(id) : std::vector<KeyValue>();
        if (std::int64_t axis = 0; keys.empty() && typedAxes.contains(id) && readElements(tensor, 0, {&axis, 1}))
            return proto.add_int32_data(static_cast<std::int32_t>(axis));
        if (keys.empty())
            return proto.set_raw_data(&id.index, sizeof(id.index));
        proto.set_data_location(onnx::TensorProto::EXTERNAL);
        for (const KeyValue& entry : keys) {
            onnx::StringStringEntryProto& written = *proto.add_external_data();
            written.set_key(entry.key);
            written.set_value(entry.value);
        }
    };
    pb::Arena arena;
    onnx::ModelProto& proto = *pb::Arena::Create<onnx::ModelProto>(&arena);
    toProto(model, writePayload, proto);
    std::string serialized;
    if (!proto.SerializeToString(&serialized))
        return failure(Message::tr("The graph alone is larger than the 2 GiB that an ONNX file can be"));
    return Splicer(model).run(serialized);
}

} // namespace onnxlens
