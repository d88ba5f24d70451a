#include "shape/symbol_aliases.h"

#include "base/typed_text.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <unordered_set>

namespace onnxlens {
namespace {

bool isWordCharacter(char character)
{
    return isLetterOrDigit(character) || character == '_';
}

bool isIdentifier(const std::string& name)
{
    static const std::unordered_set<std::string_view> reserved
        = {"min", "max", "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue",
            "def", "del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is",
            "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with", "yield"};
    return !name.empty() && !isNumber(name.substr(0, 1)) && std::ranges::all_of(name, isWordCharacter)
        && !reserved.contains(name);
}

std::span<const DeclaredDim> dimsOf(const Declaration& declaration)
{
    return declaration.type.shape ? std::span(*declaration.type.shape) : std::span<const DeclaredDim>();
}

} // namespace

SymbolAliases::SymbolAliases(const Model& model)
{
    for (const GraphId id : reachableGraphs(model)) {
        const Graph& graph = model.graphs[id];
        for (const auto* list : {&graph.inputs, &graph.outputs, &graph.valueInfos}) {
            for (const DeclaredDim& dim : *list | std::views::transform(dimsOf) | std::views::join)
                m_taken.insert(dim.name);
        }
    }
    for (const DeclaredDim& dim : model.main().inputs | std::views::transform(dimsOf) | std::views::join) {
        if (!dim.name.empty())
            spelling(dim.name);
    }
}

const std::string& SymbolAliases::format(const Dim& dim)
{
    const auto [entry, isNew] = m_texts.try_emplace(dim);
    if (isNew)
        entry->second = formatDim(dim, [this](const std::string& name) { return spelling(name); });
    return entry->second;
}

std::string SymbolAliases::spelling(const std::string& name)
{
    if (isIdentifier(name))
        return name;
    const auto [entry, isNew] = m_aliasesByName.try_emplace(name);
    if (!isNew)
        return entry->second;
    std::string stem;
    for (const char character : name) {
        if (isWordCharacter(character) || !stem.ends_with('_'))
            stem += isWordCharacter(character) ? character : '_';
    }
    std::string alias = stem = isIdentifier(stem) ? stem : "dim_" + stem;
    for (std::size_t number = m_aliasesByName.size(); !m_taken.insert(alias).second; ++number)
        alias = std::format("{}_{}", stem, number);
    m_namesByAlias.emplace(alias, name);
    return entry->second = alias;
}

} // namespace onnxlens
