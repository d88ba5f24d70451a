#include "shape/facts.h"

#include <algorithm>
#include <format>

namespace onnxlens {
namespace {

bool isTensorKind(TypeKind kind)
{
    return kind == TypeKind::Tensor || kind == TypeKind::SparseTensor;
}

std::string textOf(const Dim& dim)
{
    return formatDim(dim);
}

std::string textOf(const DeclaredDim& dim)
{
    if (dim.size >= 0)
        return std::to_string(*dim.size);
    return dim.name.empty() ? "?" : dim.name;
}

/// Whether a sum, difference or division stands outside all brackets.
bool isLoose(std::string_view text)
{
    int depth = 0;
    for (const char character : text) {
        depth += character == '(' ? 1 : character == ')' ? -1 : 0;
        if (depth == 0 && std::string_view(" +/").contains(character))
            return true;
    }
    return false;
}

template <class Dimension> std::string shapeText(const BasicType<Dimension>& type)
{
    if (!type.inner.empty())
        return shapeText(type.inner[0]);
    if (!type.shape)
        return "?";
    if (type.shape->empty())
        return "scalar";
    std::string text;
    for (const Dimension& dim : *type.shape) {
        const std::string size = textOf(dim);
        text += text.empty() ? "" : "×";
        text += type.shape->size() > 1 && isLoose(size) ? "(" + size + ")" : size;
    }
    return text;
}

template <class Dimension> std::string typeText(const BasicType<Dimension>& type, bool withShape)
{
    const std::string element = type.elementType == ElementType::Undefined ? "?" : nameOf(type.elementType);
    std::string tensor = withShape && type.shape ? element + " " + shapeText(type) : element;
    const std::string inner = type.inner.empty() ? "?" : typeText(type.inner[0], withShape);
    switch (type.kind) {
    case TypeKind::Tensor:
        return tensor;
    case TypeKind::SparseTensor:
        return std::format("sparse<{}>", tensor);
    case TypeKind::Sequence:
        return std::format("sequence<{}>", inner);
    case TypeKind::Map:
        return std::format("map<{}, {}>", element, inner);
    case TypeKind::Optional:
        return std::format("optional<{}>", inner);
    case TypeKind::Opaque:
        return "opaque";
    case TypeKind::Unknown:
        break;
    }
    return "?";
}

bool hasElementType(const InferredType& type)
{
    return type.inner.empty() ? isTensorKind(type.kind) && type.elementType != ElementType::Undefined
                              : hasElementType(type.inner[0]);
}

} // namespace

InferredType tensorType(ElementType elementType, std::optional<Dims> shape)
{
    return {TypeKind::Tensor, elementType, std::move(shape), {}};
}

bool isResolved(const InferredType& type)
{
    if (!isTensorKind(type.kind))
        return hasElementType(type);
    return type.shape && std::ranges::all_of(*type.shape, &Dim::isResolved);
}

std::optional<Shape> fixedShape(const InferredType& type)
{
    return type.shape ? constantsOf(*type.shape) : std::nullopt;
}

std::optional<std::vector<std::int64_t>> constantsOf(std::span<const Dim> dims)
{
    if (!std::ranges::all_of(dims, [](const Dim& dim) { return dim.constant().has_value(); }))
        return std::nullopt;
    std::vector<std::int64_t> values(dims.size());
    std::ranges::transform(dims, values.begin(), [](const Dim& dim) { return *dim.constant(); });
    return values;
}

bool contradicts(const DeclaredType& declared, const InferredType& inferred)
{
    if (declared.kind == TypeKind::Unknown || inferred.kind == TypeKind::Unknown)
        return false;
    if (declared.kind != inferred.kind && !(isTensorKind(declared.kind) && isTensorKind(inferred.kind)))
        return true;
    if (declared.elementType != inferred.elementType && declared.elementType != ElementType::Undefined
        && inferred.elementType != ElementType::Undefined)
        return true;
    if (!declared.inner.empty() && !inferred.inner.empty())
        return contradicts(declared.inner[0], inferred.inner[0]);
    const auto mayAgree = [](const DeclaredDim& stated, const Dim& dim) {
        return !(stated.size >= 0 && dim.differsFrom(*stated.size));
    };
    return declared.shape && inferred.shape && !std::ranges::equal(*declared.shape, *inferred.shape, mayAgree);
}

DeclaredType toDeclared(const InferredType& type)
{
    DeclaredType declared{type.kind, type.elementType, {}, {}};
    if (type.shape) {
        declared.shape.emplace();
        for (const Dim& dim : *type.shape)
            declared.shape->emplace_back(dim.constant(), !dim.constant() && dim.isResolved() ? formatDim(dim) : "");
    }
    for (const InferredType& inner : type.inner)
        declared.inner.push_back(toDeclared(inner));
    return declared;
}

std::string formatShape(const InferredType& type)
{
    return shapeText(type);
}

std::string formatElementType(const InferredType& type)
{
    return typeText(type, false);
}

std::string formatType(const InferredType& type)
{
    return typeText(type, true);
}

std::string formatType(const DeclaredType& type)
{
    return typeText(type, true);
}

std::string formatElements(std::span<const Dim> elements)
{
    std::string text;
    for (const Dim& element : elements)
        text += (text.empty() ? "" : ", ") + formatDim(element);
    return "[" + text + "]";
}

} // namespace onnxlens
