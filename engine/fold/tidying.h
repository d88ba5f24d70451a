#pragma once

// What makes the rewritten model consistent again, once the passes are done.

#include "fold/folding.h"

namespace onnxlens {

/// Drops the declarations of values that are gone or constant, and corrects those that contradict the operators.
/// With pins, writes the sizes that follow from them into the outputs.
void tidyDeclarations(Folding& folding);

/// Renames each value of a subgraph that has the name of one around it, which a moved use could mistake it for.
void renameShadowingValues(Editor& editor);

} // namespace onnxlens
