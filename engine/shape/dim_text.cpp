#include "shape/algebra.h"

#include <algorithm>
#include <format>

namespace onnxlens {

using namespace algebra;

namespace {

class Writer {
public:
    explicit Writer(const SymbolSpelling& spell) : m_spell(spell) {}

    std::string sum(const Dim& dim) const
    {
        if (const auto value = dim.constant())
            return std::to_string(*value);
        std::vector<Part> parts;
        const Dim rest = takeRemainders(dim, parts);
        std::vector<Part> plain;
        for (const Term& term : Access::terms(rest)) {
            Part& part = plain.emplace_back(term.coefficient);
            for (const AtomPtr& factor : term.factors)
                part.factors.push_back(atom(*factor));
        }
        parts.insert(parts.begin(), plain.begin(), plain.end());
        if (Access::offset(rest) != 0)
            parts.emplace_back(Access::offset(rest));
        std::ranges::stable_partition(parts, [](const Part& part) { return part.coefficient > 0; });

        std::string text;
        for (const Part& part : parts) {
            const bool isLeadingMinus = text.empty() && part.coefficient < 0;
            text += isLeadingMinus ? "-" : text.empty() ? "" : part.coefficient < 0 ? " - " : " + ";
            text += productText(part, isLeadingMinus);
        }
        return text;
    }

private:
    struct Factor {
        std::string text;
        /// Needs brackets beside another factor or after a sign.
        bool isDivision = false;
    };

    struct Part {
        std::int64_t coefficient = 0;
        std::vector<Factor> factors;
    };

    static std::string productText(const Part& part, bool isLeadingMinus)
    {
        const std::string magnitude = std::to_string(part.coefficient).substr(part.coefficient < 0 ? 1 : 0);
        std::string text = magnitude == "1" && !part.factors.empty() ? "" : magnitude;
        const bool isAlone = text.empty() && part.factors.size() == 1 && !isLeadingMinus;
        for (const Factor& factor : part.factors) {
            text += text.empty() ? "" : "*";
            text += factor.isDivision && !isAlone ? "(" + factor.text + ")" : factor.text;
        }
        return text;
    }

    /// Writes x - c*(x//c) as x % c wherever that is shorter, and returns what is left.
    Dim takeRemainders(const Dim& dim, std::vector<Part>& parts) const
    {
        for (const Term& term : Access::terms(dim)) {
            const Atom& quotient = *term.factors[0];
            if (term.factors.size() != 1 || quotient.kind != Kind::Quotient)
                continue;
            const auto divisor = quotient.operands[1].constant();
            if (!divisor || term.coefficient % *divisor != 0)
                continue;
            const std::int64_t times = -term.coefficient / *divisor;
            const Dim rest = dim - dimOf(term) - quotient.operands[0] * times;
            if (rest.isKnown() && Access::terms(rest).size() + 1 < Access::terms(dim).size()) {
                parts.push_back({times, {division(quotient.operands, " % ")}});
                return takeRemainders(rest, parts);
            }
        }
        return dim;
    }

    std::string operand(const Dim& dim) const
    {
        const Atom* sole = soleAtom(dim);
        const bool isTight = sole
            ? sole->kind != Kind::Quotient && sole->kind != Kind::Remainder && sole->kind != Kind::Broadcast
            : dim.constant() >= 0;
        return isTight ? sum(dim) : "(" + sum(dim) + ")";
    }

    Factor division(const Dims& operands, std::string_view sign) const
    {
        return {std::format("{}{}{}", operand(operands[0]), sign, operand(operands[1])), true};
    }

    std::string list(const Dims& operands) const
    {
        std::string text;
        for (const Dim& each : operands)
            text += (text.empty() ? "" : ", ") + sum(each);
        return text;
    }

    std::string symbol(const std::string& name) const
    {
        if (m_spell)
            return m_spell(name);
        return name.find_first_of(" +-*/%,") == std::string::npos ? name : "(" + name + ")";
    }

    Factor atom(const Atom& atom) const
    {
        switch (atom.kind) {
        case Kind::Symbol:
            return {symbol(atom.name)};
        case Kind::Quotient:
            return division(atom.operands, "//");
        case Kind::Remainder:
            return division(atom.operands, " % ");
        case Kind::Min:
            return {std::format("min({})", list(atom.operands))};
        case Kind::Broadcast:
            return {broadcastText(atom.operands)};
        case Kind::Max:
            break;
        }
        return {std::format("max({})", list(atom.operands))};
    }

    /// The greatest size, unless one is 0.
    std::string broadcastText(const Dims& sizes) const
    {
        const Dim greatest = *std::ranges::fold_left_first(sizes, maxOf);
        const Dim areAllPositive = std::ranges::fold_left(sizes, Dim(1), minOf);
        if (!greatest.isKnown() || !areAllPositive.isKnown())
            return std::format("max({0})*min({0}, 1)", list(sizes));
        return areAllPositive == 1 ? operand(greatest) : operand(greatest) + "*" + operand(areAllPositive);
    }

    const SymbolSpelling& m_spell;
};

} // namespace

std::string formatDim(const Dim& dim, const SymbolSpelling& spell)
{
    if (!dim.isResolved())
        return "?";
    if (const Atom* sole = soleAtom(dim); sole && sole->kind == Kind::Symbol && !spell)
        return sole->name;
    return Writer(spell).sum(dim);
}

} // namespace onnxlens
