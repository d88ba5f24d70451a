#include "model/schema.h"

#include <algorithm>
#include <array>

namespace onnxlens {

const Schema::Attribute* Schema::attribute(std::string_view attributeName) const
{
    const auto* found = std::ranges::find(attributes, attributeName, [](const Attribute& each) { return *each.name; });
    return found != attributes.end() ? found : nullptr;
}

const Schema* findSchema(const Node& node, std::optional<std::int64_t> opset)
{
    if (!opset)
        return nullptr;
    using Key = std::tuple<std::string_view, std::string_view, std::int64_t>;
    const std::string_view domain = canonicalDomain(node.domain);
    const Schema* after = std::ranges::upper_bound(allSchemas, Key(node.opType, domain, *opset), {},
        [](const Schema& each) { return Key(*each.name, *each.domain, each.sinceVersion); });
    return after != allSchemas.begin() && *after[-1].name == node.opType && *after[-1].domain == domain ? after - 1
                                                                                                        : nullptr;
}

std::optional<std::int64_t> newestKnownOpset(std::string_view domain)
{
    for (const SchemaDomain& each : allSchemaDomains) {
        if (*each.name == canonicalDomain(domain))
            return each.newestVersion;
    }
    return std::nullopt;
}

std::string_view nameOf(AttributeType type)
{
    static constexpr std::array names = {"UNDEFINED", "FLOAT", "INT", "STRING", "TENSOR", "GRAPH", "FLOATS", "INTS",
        "STRINGS", "TENSORS", "GRAPHS", "SPARSE_TENSOR", "SPARSE_TENSORS", "TYPE_PROTO", "TYPE_PROTOS"};
    return names.at(std::to_underlying(type));
}

} // namespace onnxlens
