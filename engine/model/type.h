#pragma once

#include "tensor/element_type.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace onnxlens {

enum class TypeKind : std::uint8_t { Unknown, Tensor, SparseTensor, Sequence, Map, Optional, Opaque };

/// The type of a value, over whatever describes one dimension.
template <class Dimension> struct BasicType {
    TypeKind kind = TypeKind::Unknown;
    /// Of a tensor's elements or a map's keys.
    ElementType elementType = ElementType::Undefined;
    /// Nothing when even the rank is unknown; empty for a scalar.
    std::optional<std::vector<Dimension>> shape;
    /// One entry for a sequence, a map or an optional: what it holds.
    std::vector<BasicType> inner;

    bool operator==(const BasicType&) const = default;
};

/// A dimension as a file states it: a size (which may be negative), a name, or neither.
struct DeclaredDim {
    std::optional<std::int64_t> size;
    std::string name;

    bool operator==(const DeclaredDim&) const = default;
};

using DeclaredType = BasicType<DeclaredDim>;

/// The serialized fields of a TypeProto that a DeclaredType has no member for: denotations, and unknown ones.
struct TypeRest {
    std::string ofType;
    /// All that follows holds for a type of this kind only.
    TypeKind kind = TypeKind::Unknown;
    std::string ofKind;
    /// An element type or a content of no kind is stated, not left out, which ONNX's checker tells apart.
    bool statesUnknown = false;
    std::string ofShape;
    /// None, or one for each axis.
    std::vector<std::string> ofDims;
    std::vector<TypeRest> inner;

    bool operator==(const TypeRest&) const = default;
};

} // namespace onnxlens
