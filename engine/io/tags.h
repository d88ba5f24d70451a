#pragma once

// The fields of ONNX's messages, by the names that its specification gives them.

#include "io/wire.h"

#include <array>

namespace onnxlens::tags {

using wire::Tag;

constexpr Tag varint(std::uint32_t number)
{
    return wire::tagOf(number, wire::Varint);
}

constexpr Tag delimited(std::uint32_t number)
{
    return wire::tagOf(number, wire::Delimited);
}

namespace model {
constexpr Tag irVersion = varint(1), producerName = delimited(2), producerVersion = delimited(3), domain = delimited(4),
              modelVersion = varint(5), doc = delimited(6), graph = delimited(7), opset = delimited(8),
              metadata = delimited(14), training = delimited(20), function = delimited(25),
              configuration = delimited(26);
}

namespace opset {
constexpr Tag domain = delimited(1), version = varint(2);
}

namespace entry {
constexpr Tag key = delimited(1), value = delimited(2);
}

namespace graph {
constexpr Tag node = delimited(1), name = delimited(2), initializer = delimited(5), doc = delimited(10),
              input = delimited(11), output = delimited(12), valueInfo = delimited(13), annotation = delimited(14),
              sparseInitializer = delimited(15), metadata = delimited(16);
}

namespace annotation {
constexpr Tag tensorName = delimited(1), parameter = delimited(2);
}

namespace node {
constexpr Tag input = delimited(1), output = delimited(2), name = delimited(3), opType = delimited(4),
              attribute = delimited(5), doc = delimited(6), domain = delimited(7), overload = delimited(8),
              metadata = delimited(9), devices = delimited(10);
}

namespace attribute {
constexpr Tag name = delimited(1), f = wire::tagOf(2, wire::Fixed32), i = varint(3), s = delimited(4), t = delimited(5),
              g = delimited(6), floats = wire::tagOf(7, wire::Fixed32), ints = varint(8), strings = delimited(9),
              tensors = delimited(10), graphs = delimited(11), tp = delimited(14), typeProtos = delimited(15),
              type = varint(20), reference = delimited(21), sparseTensor = delimited(22), sparseTensors = delimited(23);

/// By AttributeType.
constexpr std::array<Tag, 15> values
    = {0, f, i, s, t, g, floats, ints, strings, tensors, graphs, sparseTensor, sparseTensors, tp, typeProtos};
} // namespace attribute

namespace function {
constexpr Tag name = delimited(1), input = delimited(4), output = delimited(5), attributeName = delimited(6),
              node = delimited(7), doc = delimited(8), opset = delimited(9), domain = delimited(10),
              attributeDefault = delimited(11), valueInfo = delimited(12), overload = delimited(13),
              metadata = delimited(14);
}

namespace training {
constexpr Tag initialization = delimited(1), algorithm = delimited(2), initializationBinding = delimited(3),
              updateBinding = delimited(4);
}

namespace tensor {
constexpr Tag dims = varint(1), dataType = varint(2), segment = delimited(3), floats = wire::tagOf(4, wire::Fixed32),
              int32s = varint(5), strings = delimited(6), int64s = varint(7), name = delimited(8), raw = delimited(9),
              doubles = wire::tagOf(10, wire::Fixed64), uint64s = varint(11), externalData = delimited(13),
              location = varint(14), metadata = delimited(16);

/// The location of external data.
constexpr std::int32_t external = 1;

/// The tag of one element of the typed field that `tag` belongs to, packed or not; 0 for any other field.
constexpr Tag elementTag(Tag tag)
{
    for (const Tag each : {floats, int32s, int64s, doubles, uint64s}) {
        if (tag == each || tag == wire::packed(each))
            return each;
    }
    return 0;
}

/// Whether one such field holds a run of elements.
constexpr bool isPayload(Tag tag)
{
    return tag == raw || (wire::typeOf(tag) == wire::Delimited && elementTag(tag) != 0);
}
} // namespace tensor

namespace sparse {
constexpr Tag values = delimited(1), indices = delimited(2), dims = varint(3);
}

namespace valueInfo {
constexpr Tag name = delimited(1), type = delimited(2), metadata = delimited(4);
}

namespace type {
constexpr Tag tensor = delimited(1), sequence = delimited(4), map = delimited(5), opaque = delimited(7),
              sparseTensor = delimited(8), optional = delimited(9);

/// By TypeKind.
constexpr std::array<Tag, 7> kinds = {0, tensor, sparseTensor, sequence, map, optional, opaque};

/// Within those. A map's element type is that of its keys.
constexpr Tag elementType = varint(1), shape = delimited(2), content = delimited(1), mapValue = delimited(2);
} // namespace type

namespace shape {
constexpr Tag dim = delimited(1), dimValue = varint(1), dimParam = delimited(2);
}

} // namespace onnxlens::tags
