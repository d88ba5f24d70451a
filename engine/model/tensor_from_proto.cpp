#include "model/from_proto.h"

#include "model/payload.h"

#include <onnx/onnx_pb.h>

#include <algorithm>

namespace onnxlens {
namespace {

/// The low `width` bytes of each entry.
template <class Field> std::string takeEntries(Field& field, std::size_t width)
{
    std::string bytes;
    bytes.reserve(field.size() * width);
    for (const auto entry : field)
        bytes.append(reinterpret_cast<const char*>(&entry), width);
    field.Clear();
    return bytes;
}

std::string takeTypedField(onnx::TensorProto& proto, ElementType type)
{
    const std::size_t width = std::max(bitsOf(type) / 8, 1);
    switch (typedFieldOf(type).value_or(PayloadField::Raw)) {
    case PayloadField::Floats:
        return takeEntries(*proto.mutable_float_data(), sizeof(float));
    case PayloadField::Doubles:
        return takeEntries(*proto.mutable_double_data(), sizeof(double));
    case PayloadField::Int32s:
        return takeEntries(*proto.mutable_int32_data(), width);
    case PayloadField::Int64s:
        return takeEntries(*proto.mutable_int64_data(), width);
    case PayloadField::UInt64s:
        return takeEntries(*proto.mutable_uint64_data(), width);
    case PayloadField::Raw:
        break;
    }
    return {};
}

void takeStrings(onnx::TensorProto& proto, StoredTensor& stored)
{
    auto& strings = *proto.mutable_string_data();
    stored.tensor.strings = std::make_shared<std::vector<std::string>>(
        std::make_move_iterator(strings.begin()), std::make_move_iterator(strings.end()));
    strings.Clear();
    const std::size_t count = stored.tensor.strings->size();
    if (elementCount(stored.tensor.shape) != count)
        setUnreadable(
            stored, Message::tr("it holds %n string(s), which does not fit its shape", nullptr, std::int64_t(count)));
}

} // namespace

void readEmbeddedPayload(onnx::TensorProto& proto, StoredTensor& stored)
{
    stored.placement.storage = Storage::Inline;
    if (stored.tensor.type == ElementType::String) {
        takeStrings(proto, stored);
    } else {
        std::string typed = takeTypedField(proto, stored.tensor.type);
        setBytes(
            stored, Bytes::fromMemory(proto.has_raw_data() ? std::move(*proto.mutable_raw_data()) : std::move(typed)));
        proto.clear_raw_data();
    }
    if (proto.data_location() == onnx::TensorProto::EXTERNAL)
        setUnreadable(stored, Message::tr("its data is external, and no folder is known"));
}

StoredTensor takeTensor(onnx::TensorProto& proto, const PayloadReader& readPayload)
{
    StoredTensor stored;
    stored.name = proto.name();
    stored.tensor.type = static_cast<ElementType>(proto.data_type());
    stored.tensor.shape.assign(proto.dims().begin(), proto.dims().end());
    readPayload(proto, stored);
    proto.clear_name();
    proto.clear_data_type();
    proto.clear_dims();
    proto.clear_external_data();
    proto.clear_data_location();
    stored.rest = proto.SerializeAsString();
    return stored;
}

Tensor fromProto(const onnx::TensorProto& proto)
{
    onnx::TensorProto copy = proto;
    return takeTensor(copy, readEmbeddedPayload).tensor;
}

} // namespace onnxlens
