#pragma once

#include "shape/facts.h"

#include <array>
#include <functional>
#include <unordered_map>

namespace onnxlens {

/// Gives a declared dimension that has a name, and no size, its Dim.
using SymbolOfName = std::function<Dim(const std::string& name)>;

/// Names count only in a tensor: the members of a sequence need not agree on them.
InferredType fromDeclared(const DeclaredType& declared, const SymbolOfName& symbolOf);

/// What a model that does not change states about its values.
class Declarations {
public:
    explicit Declarations(const Model& model);

    /// One for each name.
    Dim symbol(const std::string& name);
    /// Fills what `facts` leaves open from the value's declarations. Returns one that contradicts them instead, or
    /// null.
    const DeclaredType* complete(ValueId value, ValueFacts& facts);

private:
    /// From value_info, and from a graph's inputs or outputs.
    Table<ValueId, std::array<const DeclaredType*, 2>> m_types;
    std::unordered_map<std::string, Dim> m_symbols;
};

} // namespace onnxlens
