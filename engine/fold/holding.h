#pragma once

// Some folds show to be harmful only afterwards. These add their nodes to `Folding::held`, and the fold starts again.

#include "fold/folding.h"

namespace onnxlens {

/// Some results are fine on the way but cannot be stored: a sequence, or a float16 value that only float32 holds.
/// Looks at those of the steps from `firstStep` on that are still in use, and ends their float16 chains.
Result<> holdUnstorable(Folding& folding, std::size_t firstStep);

/// A model may run with a node whose shapes conflict: in a branch that is not taken, or a Concat with an empty tensor.
/// It loads only while the runtime cannot work those shapes out, so all that feeds such a node stays.
void holdWhatHidesConflicts(Folding& folding, const Snapshot& original);

} // namespace onnxlens
