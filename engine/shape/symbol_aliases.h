#pragma once

#include "model/model.h"
#include "shape/dim.h"

#include <map>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace onnxlens {

/// Writes Dims as Python expressions. A dimension name that is no identifier, such as "past + 1", gets an alias.
class SymbolAliases {
public:
    explicit SymbolAliases(const Model& model);

    const std::string& format(const Dim& dim);
    /// The aliases of the inputs' dimensions, and those that format() has used.
    const std::map<std::string, std::string>& namesByAlias() const { return m_namesByAlias; }

private:
    std::string spelling(const std::string& name);

    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, std::string> m_aliasesByName;
    std::map<std::string, std::string> m_namesByAlias;
    std::unordered_map<Dim, std::string> m_texts;
};

} // namespace onnxlens
