#include "gui/document/matching.h"

#include "gui/document/selection.h"

namespace onnxlens::gui {

NodeId matchByName(NodeId node, const Snapshot& from, const Snapshot& to)
{
    if (!from.contains(node))
        return {};
    const Selection match = Selection::named(to, Selection::ofNode(node).name(from));
    return match.value ? to.producer(match.value) : match.node;
}

} // namespace onnxlens::gui
