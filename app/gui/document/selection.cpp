#include "gui/document/selection.h"

#include <deque>
#include <unordered_set>

namespace onnxlens::gui {

Selection Selection::ofValue(const Snapshot& model, ValueId value)
{
    return {.value = value, .tensor = model.contains(value) ? model.storedTensor(value) : TensorId()};
}

Selection Selection::ofTensor(const Snapshot& model, TensorId tensor)
{
    const TensorSite* site = model.siteOf(tensor);
    return {.value = site != nullptr ? site->value : ValueId(), .tensor = tensor};
}

Selection Selection::named(const Snapshot& model, std::string_view name)
{
    if (name.empty())
        return {};
    if (const NodeId node = model.findNode(name))
        return ofNode(node);
    if (const ValueId value = model.findValue(name))
        return ofValue(model, value);
    const auto sites = model.tensorSites();
    const auto site = std::ranges::find(sites, name, &TensorSite::name);
    return site != sites.end() ? ofTensor(model, site->tensor) : Selection();
}

std::string Selection::name(const Snapshot& model) const
{
    if (node && !model.nodes[node].name.empty())
        return model.nodes[node].name;
    if (const ValueId named = node ? model.nodes[node].output(0) : value)
        return model.values[named].name;
    const TensorSite* site = tensor ? model.siteOf(tensor) : nullptr;
    return site != nullptr ? site->name : std::string();
}

Selection Selection::carriedOver(const Snapshot& from, const Snapshot& to) const
{
    if (to.contains(node))
        return *this;
    if (const TensorSite* site = to.tensors.contains(tensor) ? to.siteOf(tensor) : nullptr;
        site != nullptr && (!value || site->value == value))
        return ofTensor(to, tensor);
    std::deque<ValueId> frontier{value};
    if (from.contains(node))
        frontier.append_range(from.nodes[node].outputs);
    std::unordered_set<NodeId> seen;
    for (; !frontier.empty(); frontier.pop_front()) {
        const ValueId next = frontier.front();
        if (to.contains(next))
            return ofValue(to, next);
        if (!from.contains(next))
            continue;
        for (const Use& use : from.uses(next)) {
            if (to.contains(use.node))
                return ofNode(use.node);
            if (seen.insert(use.node).second)
                frontier.append_range(from.nodes[use.node].outputs);
        }
    }
    return {};
}

} // namespace onnxlens::gui
