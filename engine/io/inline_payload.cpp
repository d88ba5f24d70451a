#include "io/inline_payload.h"

#include "base/text.h"
#include "io/varint_source.h"
#include "io/wire.h"
#include "model/from_proto.h"

#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/wire_format_lite.h>
#include <onnx/onnx_pb.h>

namespace onnxlens {
namespace {

using google::protobuf::internal::WireFormatLite;
using Payload = ScannedModel::Payload;

std::vector<const Payload*> takeMarkers(onnx::TensorProto& proto, std::span<const Payload> payloads)
{
    std::vector<const Payload*> marked;
    google::protobuf::UnknownFieldSet& unknown = *proto.mutable_unknown_fields();
    for (int index = 0; index < unknown.field_count(); ++index) {
        if (unknown.field(index).number() == wire::markerField)
            marked.push_back(&payloads[unknown.field(index).varint()]);
    }
    unknown.DeleteByNumber(wire::markerField);
    return marked;
}

/// Puts payloads back before the elements that stayed in the message, for the encodings that no exporter writes.
Result<> embed(std::span<const Payload* const> payloads, onnx::TensorProto& proto)
{
    std::string encoded;
    {
        google::protobuf::io::StringOutputStream stream(&encoded);
        google::protobuf::io::CodedOutputStream output(&stream);
        for (const Payload* payload : payloads)
            WireFormatLite::WriteBytes(static_cast<int>(payload->field), TRY(payload->bytes.readAll()), &output);
    }
    if (!proto.ParseFromString(encoded + proto.SerializeAsString()))
        return failure(Message::tr("its elements are damaged"));
    return {};
}

void readVarints(const Payload& payload, StoredTensor& stored)
{
    const std::size_t width = std::max(bitsOf(stored.tensor.type) / 8, 1);
    const auto mismatch = [&] {
        setUnreadable(
            stored, Message::tr("its elements do not fit its shape %1").arg(formatShape(stored.tensor.shape)));
    };
    if (const auto memory = payload.bytes.inMemory()) {
        auto decoded = decodeVarints(*memory, width);
        return decoded ? setBytes(stored, Bytes::fromMemory(std::move(*decoded))) : mismatch();
    }
    mismatch();
    if (const auto expected = expectedBytes(stored.tensor))
        stored.tensor.bytes = decodedVarints(payload.bytes, width, *expected / width, *stored.tensor.bytes.fault());
}

} // namespace

void readInlinePayload(onnx::TensorProto& proto, std::span<const Payload> payloads, StoredTensor& stored)
{
    const std::vector<const Payload*> marked = takeMarkers(proto, payloads);
    const bool hasUnpackedElements = proto.float_data_size() > 0 || proto.int32_data_size() > 0
        || proto.int64_data_size() > 0 || proto.double_data_size() > 0 || proto.uint64_data_size() > 0;
    const bool isPlain = marked.size() == 1 && !hasUnpackedElements && stored.tensor.type != ElementType::String
        && (marked[0]->field == PayloadField::Raw || marked[0]->field == typedFieldOf(stored.tensor.type));
    if (!isPlain) {
        const Result<> embedded = marked.empty() ? Result<>() : embed(marked, proto);
        readEmbeddedPayload(proto, stored);
        if (!embedded)
            setUnreadable(stored, embedded.error().message);
        return;
    }

    const Payload& payload = *marked[0];
    stored.placement.storage = Storage::Inline;
    stored.placement.length = payload.bytes.size();
    if (payload.field == PayloadField::Raw || payload.field == PayloadField::Floats
        || payload.field == PayloadField::Doubles) {
        stored.placement.offset = payload.offset;
        setBytes(stored, payload.bytes);
    } else {
        readVarints(payload, stored);
    }
}

} // namespace onnxlens
