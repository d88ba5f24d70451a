#include "layout/source.h"

#include <algorithm>

namespace onnxlens {

std::optional<Tensor> GraphSource::constant(ValueId value) const
{
    if (piece) {
        if (const auto found = std::ranges::find(piece->constants, value, &StepTensor::value);
            found != piece->constants.end())
            return found->tensor;
    }
    return model->contains(value) ? model->storedValue(value) : std::nullopt;
}

GraphId graphShowing(const Snapshot& model, Subject subject)
{
    if (subject.node)
        return model.nodes[subject.node].graph;
    const auto uses = model.uses(subject.value);
    const GraphId home = model.values[subject.value].graph;
    const bool isUsedAtHome
        = std::ranges::any_of(uses, [&](const Use& use) { return model.nodes[use.node].graph == home; });
    if (model.initializer(subject.value) && !uses.empty() && !isUsedAtHome)
        return model.nodes[uses.front().node].graph;
    return home;
}

} // namespace onnxlens
