#include "fold/journal.h"

namespace onnxlens {

std::string_view nameOf(Pass pass)
{
    constexpr std::array names = {"constants", "shapes", "branches", "affine", "no-ops", "duplicates", "dead"};
    static_assert(names.size() == allPasses.size());
    return names[static_cast<std::size_t>(pass)];
}

Message describe(Pass pass)
{
    switch (pass) {
    case Pass::Constants:
        return Message::tr("Computes nodes whose inputs are all constant");
    case Pass::Shapes:
        return Message::tr("Replaces shape arithmetic by what inference knows");
    case Pass::Branches:
        return Message::tr("Inlines an If whose condition is known");
    case Pass::Affine:
        return Message::tr("Folds BatchNormalization, scales and biases into the Conv or Gemm before them");
    case Pass::NoOps:
        return Message::tr("Removes nodes that change nothing, and merges chains of Reshape or Transpose");
    case Pass::Duplicates:
        return Message::tr("Merges equal nodes and identical tensors");
    case Pass::Dead:
        break;
    }
    return Message::tr("Removes what no output needs");
}

} // namespace onnxlens
