#pragma once

#include <cstddef>

namespace onnxlens::limits {

/// A tensor of a higher rank has an unknown shape.
constexpr std::size_t rank = 64;
/// The most elements that are followed through shape arithmetic.
constexpr std::size_t trackedElements = 64;
/// The most elements of a float tensor that are followed, and of an integer tensor that get symbols of their own.
constexpr std::size_t fewElements = 16;
/// The most elements read from a constant that an operator needs, such as the sizes of a Split.
constexpr std::size_t operandElements = 4096;
/// The most members of a sequence whose types are kept apart.
constexpr std::size_t sequenceMembers = 256;
/// Of subgraphs and function calls together.
constexpr std::size_t nesting = 100;
/// Function calls and loops visit nodes again. They may do so this often, and `revisitsPerNode` more for each node.
constexpr std::size_t revisits = 500'000;
constexpr std::size_t revisitsPerNode = 20;
/// The same for work on expressions, in the units of algebra::effort. Beyond it, each long one becomes a new symbol.
constexpr std::size_t effort = 50'000'000;
constexpr std::size_t effortPerNode = 2'000;

} // namespace onnxlens::limits
