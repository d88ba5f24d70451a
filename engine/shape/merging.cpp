#include "shape/merging.h"

#include "shape/algebra.h"

#include <algorithm>

namespace onnxlens {
namespace {

std::optional<Dims> commonDims(const std::optional<Dims>& a, const std::optional<Dims>& b)
{
    if (!a || !b || a->size() != b->size())
        return std::nullopt;
    Dims common(a->size());
    std::ranges::transform(*a, *b, common.begin(), [](const Dim& x, const Dim& y) { return x == y ? x : Dim(); });
    return common;
}

} // namespace

InferredType commonType(const InferredType& a, const InferredType& b)
{
    if (a.kind != b.kind)
        return {};
    const ElementType elementType = a.elementType == b.elementType ? a.elementType : ElementType::Undefined;
    InferredType common{a.kind, elementType, commonDims(a.shape, b.shape), {}};
    if (!a.inner.empty() && !b.inner.empty())
        common.inner.push_back(commonType(a.inner[0], b.inner[0]));
    return common;
}

ValueFacts commonFacts(const ValueFacts& a, const ValueFacts& b)
{
    ValueFacts common{.type = commonType(a.type, b.type), .source = a.source, .lostAt = a.lostAt ? a.lostAt : b.lostAt};
    if (a.type == b.type)
        common.elements = commonDims(a.elements, b.elements);
    return common;
}

InferredType withoutSymbolsAfter(InferredType type, std::uint64_t serial)
{
    if (type.shape)
        std::ranges::replace_if(
            *type.shape, [&](const Dim& dim) { return algebra::hasSymbolsAfter(dim, serial); }, Dim());
    for (InferredType& inner : type.inner)
        inner = withoutSymbolsAfter(std::move(inner), serial);
    return type;
}

} // namespace onnxlens
