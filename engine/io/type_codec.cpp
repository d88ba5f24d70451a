#include "io/type_codec.h"

#include "io/tags.h"

#include <algorithm>

namespace onnxlens {
namespace {

using wire::Field;

bool hasShape(TypeKind kind)
{
    return kind == TypeKind::Tensor || kind == TypeKind::SparseTensor;
}

bool hasElementType(TypeKind kind)
{
    return hasShape(kind) || kind == TypeKind::Map;
}

/// The field of a container's type that has the type of what it holds; 0 for other types.
wire::Tag innerTag(TypeKind kind)
{
    if (kind == TypeKind::Map)
        return tags::type::mapValue;
    return kind == TypeKind::Sequence || kind == TypeKind::Optional ? tags::type::content : 0;
}

std::vector<DeclaredDim> decodeShape(const wire::Parts& message, TypeRest& rest)
{
    absl::InlinedVector<std::string_view, 8> dims;
    wire::forEachField(message, [&](const Field& field) {
        if (field.tag == tags::shape::dim)
            dims.push_back(field.content);
        else
            rest.ofShape += field.whole;
    });
    std::vector<DeclaredDim> shape(dims.size());
    for (std::size_t axis = 0; axis < dims.size(); ++axis) {
        wire::forEachField(dims[axis], [&](const Field& field) {
            if (field.tag == tags::shape::dimValue) {
                shape[axis].size = field.integer();
                shape[axis].name.clear();
            } else if (field.tag == tags::shape::dimParam) {
                shape[axis].size.reset();
                shape[axis].name = field.content;
            } else {
                rest.ofDims.resize(dims.size());
                rest.ofDims[axis] += field.whole;
            }
        });
    }
    return shape;
}

void encodeShape(wire::Writer& writer, const std::vector<DeclaredDim>& shape, const TypeRest& rest)
{
    writer.message(tags::type::shape, rest.ofShape, [&] {
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            const bool hasRest = rest.ofDims.size() == shape.size();
            writer.message(tags::shape::dim, hasRest ? rest.ofDims[axis] : std::string_view(), [&] {
                if (shape[axis].size)
                    writer.integer(tags::shape::dimValue, *shape[axis].size);
                else
                    writer.textUnlessEmpty(tags::shape::dimParam, shape[axis].name);
            });
        }
    });
}

} // namespace

DeclaredType decodeType(const wire::Parts& message, TypeRest& rest)
{
    DeclaredType type;
    wire::Parts body;
    wire::forEachField(message, [&](const Field& field) {
        const auto* found = std::ranges::find(tags::type::kinds, field.tag);
        if (found == tags::type::kinds.end()) {
            rest.ofType += field.whole;
            return;
        }
        const auto kind = static_cast<TypeKind>(found - tags::type::kinds.begin());
        if (std::exchange(type.kind, kind) != kind)
            body.clear();
        body.push_back(field.content);
    });

    wire::Parts nested;
    const wire::Tag nestedTag = hasShape(type.kind) ? tags::type::shape : innerTag(type.kind);
    wire::forEachField(body, [&](const Field& field) {
        if (field.tag == tags::type::elementType && hasElementType(type.kind)) {
            type.elementType = static_cast<ElementType>(field.number);
            rest.statesUnknown = type.elementType == ElementType::Undefined;
        } else if (field.tag == nestedTag) {
            nested.push_back(field.content);
        } else {
            rest.ofKind += field.whole;
        }
    });
    if (hasShape(type.kind) && !nested.empty())
        type.shape = decodeShape(nested, rest);
    if (TypeRest inner; innerTag(type.kind) != 0) {
        type.inner.push_back(decodeType(nested, inner));
        rest.statesUnknown = !nested.empty() && type.inner.front().kind == TypeKind::Unknown;
        if (inner != TypeRest())
            rest.inner.push_back(std::move(inner));
    }
    if (rest != TypeRest())
        rest.kind = type.kind;
    return type;
}

DeclaredType decodeType(const wire::Parts& message)
{
    TypeRest rest;
    return decodeType(message, rest);
}

void encodeType(wire::Writer& writer, wire::Tag tag, const DeclaredType& type, const TypeRest& rest)
{
    static const TypeRest none;
    const TypeRest& fitting = rest.kind == type.kind ? rest : none;
    writer.message(tag, rest.ofType, [&] {
        if (type.kind == TypeKind::Unknown)
            return;
        writer.message(tags::type::kinds[std::to_underlying(type.kind)], fitting.ofKind, [&] {
            if (type.kind == TypeKind::Map
                || (hasShape(type.kind) && (type.elementType != ElementType::Undefined || fitting.statesUnknown)))
                writer.integer(tags::type::elementType, std::to_underlying(type.elementType));
            if (hasShape(type.kind) && type.shape)
                encodeShape(writer, *type.shape, fitting);
            if (innerTag(type.kind) != 0 && !type.inner.empty()
                && (type.inner.front().kind != TypeKind::Unknown || fitting.statesUnknown))
                encodeType(
                    writer, innerTag(type.kind), type.inner.front(), fitting.inner.empty() ? none : fitting.inner[0]);
        });
    });
}

} // namespace onnxlens
