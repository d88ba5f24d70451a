#include "model/name_groups.h"
#include "base/typed_text.h"

#include <algorithm>
#include <ranges>

namespace onnxlens {

namespace {

constexpr std::size_t deepestGroup = 24;

GroupPath partsOf(std::string_view text, char separator)
{
    GroupPath parts;
    for (const auto range : std::views::split(text, separator)) {
        const std::string_view part(range);
        if (separator == '.' && isNumber(part) && !parts.empty())
            parts.back() = {parts.back().begin(), part.end()};
        else if (!part.empty())
            parts.push_back(part);
    }
    return parts;
}

/// PyTorch gives every scope its full dotted name, of which the part that is new is enough.
GroupPath withoutRepeatedPrefixes(GroupPath scopes)
{
    for (std::size_t level = scopes.size(); level-- > 1;) {
        const std::string_view outer = scopes[level - 1];
        std::string_view& scope = scopes[level];
        if (scope.size() <= outer.size() + 1 || !scope.starts_with(outer) || scope[outer.size()] != '.')
            continue;
        const std::string_view added = scope.substr(outer.size() + 1);
        scope = isNumber(added) ? scope.substr(outer.rfind('.') + 1) : added;
    }
    return scopes;
}

/// From "['', 'layer1', 'layer1.0', 'relu']".
GroupPath quotedScopes(std::string_view text)
{
    GroupPath scopes;
    bool isQuoted = false;
    for (const auto range : std::views::split(text, '\'')) {
        if (isQuoted && !range.empty())
            scopes.emplace_back(range);
        isQuoted = !isQuoted;
    }
    return scopes;
}

/// From ": ResNet/layer1: Sequential/relu: aten.relu.default".
GroupPath namespaceScopes(std::string_view text)
{
    GroupPath scopes = partsOf(text, '/');
    for (std::string_view& scope : scopes)
        scope = scope.substr(0, scope.find(": "));
    std::erase(scopes, std::string_view());
    return scopes;
}

GroupPath withoutLeaf(GroupPath parts)
{
    if (!parts.empty())
        parts.resize(std::min(parts.size() - 1, deepestGroup));
    return parts;
}

} // namespace

GroupPath groupPathOf(const Node& node)
{
    for (const KeyValue& entry : node.metadata) {
        if (entry.key == "pkg.torch.onnx.name_scopes")
            return withoutLeaf(withoutRepeatedPrefixes(quotedScopes(entry.value)));
    }
    for (const KeyValue& entry : node.metadata) {
        if (entry.key == "namespace")
            return withoutLeaf(withoutRepeatedPrefixes(namespaceScopes(entry.value)));
    }
    return groupPathOf(node.name);
}

GroupPath groupPathOf(std::string_view name)
{
    // TensorFlow joins the names of fused operators with semicolons.
    name = name.substr(0, name.find(';'));
    return withoutLeaf(partsOf(name, name.contains('/') ? '/' : '.'));
}

} // namespace onnxlens
