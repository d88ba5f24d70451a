#pragma once

#include "base/message.h"
#include "model/model.h"
#include "shape/dim.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace onnxlens {

/// Every dimension of a tensor value is a known Dim, if only a nameless symbol. Those of what a sequence, map or
/// optional holds may be unknown, since its members need not agree.
using InferredType = BasicType<Dim>;

enum class ShapeSource : std::uint8_t {
    /// The operators imply all that is known.
    Inferred,
    /// The model states it, or part of it, for this value: an input, a stored tensor or a declaration.
    Declared,
};

/// An element of a small float tensor, exactly. The denominator is positive.
struct Fraction {
    Dim numerator;
    Dim denominator = 1;
};

struct SequenceFacts {
    Dim length;
    /// Each member's own type, when the length is a small number.
    std::optional<std::vector<InferredType>> members;
};

/// What is known of one value.
struct ValueFacts {
    InferredType type;
    /// Of a small integer or bool tensor with a fixed shape, in row-major order. Each is a known Dim; one that depends
    /// on data is a nameless symbol.
    std::optional<Dims> elements;
    /// The same for a small float tensor that takes part in shape arithmetic. Some may be unknown.
    std::optional<std::vector<Fraction>> fractions;
    /// Set for a stored constant, of any size.
    std::shared_ptr<const Tensor> constant;
    std::shared_ptr<const SequenceFacts> sequence;
    ShapeSource source = ShapeSource::Inferred;
    /// For a shape that is not resolved: the first node on the way here that could not tell a size. False when it
    /// goes back to an input that does not name its sizes.
    NodeId lostAt;
};

enum class ConflictKind : std::uint8_t {
    /// A declared type contradicts the inferred one, which stands.
    Declaration,
    /// A node cannot run on the types, shapes or attributes that it is given.
    Operator,
    /// Inference gave up on a node: a recursive function, or a limit on rank, nesting or expansion.
    Limit,
};

struct ShapeConflict {
    ConflictKind kind = ConflictKind::Declaration;
    /// False for a value that no node produces.
    NodeId node;
    /// Set for a Declaration.
    ValueId value;
    /// A whole sentence that names the node or value.
    Message description;
};

InferredType tensorType(ElementType elementType, std::optional<Dims> shape = {});

/// A tensor whose rank is known and whose sizes are all resolved, or a container whose element type is known.
bool isResolved(const InferredType& type);
/// The shape in numbers, when it depends on nothing.
std::optional<Shape> fixedShape(const InferredType& type);
/// Nothing unless all are numbers.
std::optional<std::vector<std::int64_t>> constantsOf(std::span<const Dim> dims);

/// True when no value can have both types. Names prove nothing, and a negative declared size is unknown.
bool contradicts(const DeclaredType& declared, const InferredType& inferred);
/// A resolved expression becomes a dimension's name; any other size is left open.
DeclaredType toDeclared(const InferredType& type);

/// "batch×seq×768", "batch×(past + seq)×?", "scalar", or "?" when even the rank is unknown; for a container, the
/// shape of what it holds. The text may hold any bytes of a model's names.
std::string formatShape(const InferredType& type);
/// "float32", "sequence<float32>", "map<int64, float32>" or "?".
std::string formatElementType(const InferredType& type);
/// "float32 batch×seq×768", "sequence<float32 3×?>".
std::string formatType(const InferredType& type);
std::string formatType(const DeclaredType& type);
/// "[batch, seq, 12, 64]".
std::string formatElements(std::span<const Dim> elements);

} // namespace onnxlens
