#include "kernels/randomness.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace onnxlens {

bool isRandomOperator(const Model& model, const Node& node)
{
    using namespace std::string_view_literals;
    constexpr std::array standard = {"RandomNormal"sv, "RandomNormalLike"sv, "RandomUniform"sv, "RandomUniformLike"sv,
        "Multinomial"sv, "Bernoulli"sv};
    if (node.domain == "com.microsoft")
        return node.opType.contains("Dropout") || node.opType == "Sampling";
    if (node.is("Dropout"))
        return node.input(2) || (model.opsetOf(node) < 7 && node.intAttribute("is_test", 0) == 0);
    return node.isStandard() && std::ranges::contains(standard, node.opType);
}

bool isRandom(const Model& model, const Node& node)
{
    std::vector<GraphId> pending;
    std::unordered_set<GraphId> seen;
    const auto draws = [&](const Node& each) {
        pending.append_range(each.subgraphs());
        if (const Function* function = model.calledFunction(each)) {
            pending.push_back(function->body);
            for (const Attribute& attribute : function->attributeDefaults)
                pending.append_range(attribute.graphs);
        }
        return isRandomOperator(model, each);
    };
    bool found = draws(node);
    while (!found && !pending.empty()) {
        const GraphId graph = pending.back();
        pending.pop_back();
        found = seen.insert(graph).second
            && std::ranges::any_of(model.graphs[graph].nodes, [&](NodeId id) { return draws(model.nodes[id]); });
    }
    return found;
}

} // namespace onnxlens
