#pragma once

// What the scanner and the encoder know of ONNX's wire format: which fields lead to tensors.

#include <google/protobuf/io/coded_stream.h>

#include <array>
#include <cstdint>
#include <string>

namespace onnxlens::wire {

enum class Kind : std::uint8_t { Other, Model, Graph, Node, Attribute, Function, Training, Sparse, Tensor };

enum Type : std::uint8_t { Varint = 0, Fixed64 = 1, Delimited = 2, StartGroup = 3, EndGroup = 4, Fixed32 = 5 };

/// Stands in a TensorProto for a payload that is kept elsewhere, and holds its number. Protobuf reserves this field
/// number, so no schema can have it.
constexpr std::uint32_t markerField = 19999;

constexpr std::uint32_t tagOf(std::uint32_t field, Type type)
{
    return field << 3 | type;
}

/// Kind::Other for a field that can hold no tensor.
constexpr Kind childKind(Kind parent, std::uint32_t field)
{
    using enum Kind;
    switch (parent) {
    case Model:
        return field == 7 ? Graph : field == 20 ? Training : field == 25 ? Function : Other;
    case Graph:
        return field == 1 ? Node : field == 5 ? Tensor : field == 15 ? Sparse : Other;
    case Node:
        return field == 5 ? Attribute : Other;
    case Attribute:
        if (field == 5 || field == 10)
            return Tensor;
        return field == 6 || field == 11 ? Graph : field == 22 || field == 23 ? Sparse : Other;
    case Function:
        return field == 7 ? Node : field == 11 ? Attribute : Other;
    case Training:
        return field == 1 || field == 2 ? Graph : Other;
    case Sparse:
        return field == 1 || field == 2 ? Tensor : Other;
    default:
        return Other;
    }
}

inline void appendVarint(std::string& out, std::uint64_t number)
{
    std::array<std::uint8_t, 10> buffer{};
    const std::uint8_t* end = google::protobuf::io::CodedOutputStream::WriteVarint64ToArray(number, buffer.data());
    out.append(reinterpret_cast<const char*>(buffer.data()), end - buffer.data());
}

} // namespace onnxlens::wire
