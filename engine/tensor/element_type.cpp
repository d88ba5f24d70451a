#include "tensor/element_type.h"

#include <array>

namespace onnxlens {
namespace {

struct Traits {
    const char* name;
    ElementKind kind;
    int bits;
};

const Traits* traitsOf(ElementType type)
{
    using enum ElementKind;
    static constexpr auto table = std::to_array<Traits>({{"undefined", Unknown, 0}, {"float32", Float, 32},
        {"uint8", Unsigned, 8}, {"int8", Signed, 8}, {"uint16", Unsigned, 16}, {"int16", Signed, 16},
        {"int32", Signed, 32}, {"int64", Signed, 64}, {"string", String, 0}, {"bool", Bool, 8}, {"float16", Float, 16},
        {"float64", Float, 64}, {"uint32", Unsigned, 32}, {"uint64", Unsigned, 64}, {"complex64", Complex, 64},
        {"complex128", Complex, 128}, {"bfloat16", Float, 16}, {"float8_e4m3fn", Float, 8},
        {"float8_e4m3fnuz", Float, 8}, {"float8_e5m2", Float, 8}, {"float8_e5m2fnuz", Float, 8}, {"uint4", Unsigned, 4},
        {"int4", Signed, 4}, {"float4_e2m1fn", Float, 4}, {"float8_e8m0fnu", Float, 8}, {"uint2", Unsigned, 2},
        {"int2", Signed, 2}});
    static_assert(table.size() == static_cast<std::size_t>(lastElementType) + 1);
    const auto index = static_cast<std::uint32_t>(type);
    return index < table.size() ? &table[index] : nullptr;
}

} // namespace

ElementKind kindOf(ElementType type)
{
    const Traits* traits = traitsOf(type);
    return traits != nullptr ? traits->kind : ElementKind::Unknown;
}

int bitsOf(ElementType type)
{
    const Traits* traits = traitsOf(type);
    return traits != nullptr ? traits->bits : 0;
}

std::string nameOf(ElementType type)
{
    const Traits* traits = traitsOf(type);
    return traits != nullptr ? traits->name : "type" + std::to_string(static_cast<std::int32_t>(type));
}

std::optional<std::uint64_t> byteSize(ElementType type, std::uint64_t count)
{
    std::int64_t bits = 0;
    if (__builtin_mul_overflow(count, bitsOf(type), &bits))
        return std::nullopt;
    return (static_cast<std::uint64_t>(bits) + 7) / 8;
}

} // namespace onnxlens
