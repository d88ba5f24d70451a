#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace onnxlens {

/// Numbered as in ONNX. A newer file may hold other numbers; their kind is Unknown.
enum class ElementType : std::int32_t {
    Undefined = 0,
    Float32 = 1,
    UInt8 = 2,
    Int8 = 3,
    UInt16 = 4,
    Int16 = 5,
    Int32 = 6,
    Int64 = 7,
    String = 8,
    Bool = 9,
    Float16 = 10,
    Float64 = 11,
    UInt32 = 12,
    UInt64 = 13,
    Complex64 = 14,
    Complex128 = 15,
    BFloat16 = 16,
    Float8E4M3FN = 17,
    Float8E4M3FNUZ = 18,
    Float8E5M2 = 19,
    Float8E5M2FNUZ = 20,
    UInt4 = 21,
    Int4 = 22,
    Float4E2M1 = 23,
    Float8E8M0 = 24,
    UInt2 = 25,
    Int2 = 26,
};

constexpr ElementType lastElementType = ElementType::Int2;

enum class ElementKind : std::uint8_t { Unknown, Bool, Signed, Unsigned, Float, Complex, String };

ElementKind kindOf(ElementType type);
/// 0 for strings and unknown types.
int bitsOf(ElementType type);
/// NumPy's spelling where it has one: "float32", "bfloat16", "int4".
std::string nameOf(ElementType type);

inline bool isInteger(ElementType type)
{
    return kindOf(type) == ElementKind::Signed || kindOf(type) == ElementKind::Unsigned;
}

inline bool isFloat(ElementType type)
{
    return kindOf(type) == ElementKind::Float;
}

/// Nothing when the size overflows.
std::optional<std::uint64_t> byteSize(ElementType type, std::uint64_t count);

} // namespace onnxlens
