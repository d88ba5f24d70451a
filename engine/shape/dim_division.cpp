#include "shape/algebra.h"

#include <algorithm>
#include <numeric>

namespace onnxlens {

using namespace algebra;

namespace {

Dim narrowed(Wide value)
{
    const auto narrow = static_cast<std::int64_t>(value);
    return narrow == value ? Dim(narrow) : Dim();
}

/// Rewrites (x//a + rest)//b as (x + a*rest)//(a*b), which keeps a chain of strided layers one division.
std::optional<Dim> mergedQuotient(const Dim& dividend, std::int64_t divisor)
{
    for (const Term& term : Access::terms(dividend)) {
        const Atom& inner = *term.factors[0];
        if (term.coefficient != 1 || term.factors.size() != 1 || inner.kind != Kind::Quotient)
            continue;
        const Dim& innerDivisor = inner.operands[1];
        if (!innerDivisor.constant())
            continue;
        Dim merged = floorDiv(inner.operands[0] + innerDivisor * (dividend - dimOf(term)), innerDivisor * divisor);
        if (merged.isKnown())
            return merged;
    }
    return std::nullopt;
}

/// No coefficient of `dividend` is a multiple of `divisor`, and its constant is from 0 to divisor - 1.
Dim properQuotient(const Dim& dividend, std::int64_t divisor)
{
    if (!dividend.isKnown())
        return {};
    if (dividend.constant())
        return 0;
    if (Access::terms(dividend)[0].coefficient < 0)
        return -floorDiv(divisor - 1 - dividend, divisor);
    if (const auto common = std::gcd(static_cast<std::int64_t>(commonDivisor(dividend)), divisor); common > 1)
        return floorDiv(floorDiv(dividend, common), divisor / common);
    if (auto merged = mergedQuotient(dividend, divisor))
        return *merged;
    const Dim quotient = makeAtom(Kind::Quotient, {dividend, divisor});
    const Interval range = rangeOf(quotient);
    return range.low == range.high ? narrowed(range.low) : quotient;
}

Dim quotientByNumber(const Dim& dividend, std::int64_t divisor)
{
    std::vector<Term> whole;
    std::vector<Term> rest;
    for (const Term& term : Access::terms(dividend)) {
        if (term.coefficient % divisor == 0)
            whole.push_back({term.coefficient / divisor, term.factors});
        else
            rest.push_back(term);
    }
    const Wide offset = Access::offset(dividend);
    const Wide wholeOffset = floorQuotient(offset, divisor);
    whole.push_back({static_cast<std::int64_t>(wholeOffset), {}});
    rest.push_back({static_cast<std::int64_t>(offset - wholeOffset * divisor), {}});
    return Access::fromTerms(std::move(whole)) + properQuotient(Access::fromTerms(std::move(rest)), divisor);
}

/// Divides both by something that they share. It is not 0, since the divisor is not.
std::optional<Dim> cancelledQuotient(const Dim& a, const Dim& b)
{
    const auto content = static_cast<std::int64_t>(commonDivisor(b));
    Dims candidates;
    if (const auto primitive = exactQuotient(b, content))
        candidates.push_back(*primitive);
    for (const AtomPtr& factor : Access::terms(b)[0].factors)
        candidates.push_back(dimOf({1, {factor}}));
    if (const auto common = std::gcd(content, static_cast<std::int64_t>(commonDivisor(a))); common > 1)
        candidates.emplace_back(common);
    for (const Dim& shared : candidates) {
        const auto dividend = exactQuotient(a, shared);
        const auto divisor = dividend ? exactQuotient(b, shared) : std::nullopt;
        if (divisor)
            return floorDiv(*dividend, *divisor);
    }
    return std::nullopt;
}

} // namespace

Wide algebra::floorQuotient(Wide a, Wide b)
{
    return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

bool algebra::dividesBySymbol(const Dim& dim)
{
    const auto divides = [](const AtomPtr& atom) {
        const bool isDivision = atom->kind == Kind::Quotient || atom->kind == Kind::Remainder;
        return (isDivision && !atom->operands[1].constant()) || std::ranges::any_of(atom->operands, dividesBySymbol);
    };
    return std::ranges::any_of(
        Access::terms(dim), [&](const Term& term) { return std::ranges::any_of(term.factors, divides); });
}

std::optional<Dim> algebra::exactQuotient(const Dim& a, const Dim& b)
{
    if (!b.isKnown() || b == 0)
        return std::nullopt;
    const Term lead = termsOf(b)[0];
    Dim quotient = 0;
    Dim rest = a;
    for (std::size_t step = 0; step < maxExpressionSize && rest.isKnown() && quotient.isKnown(); ++step) {
        if (rest == 0)
            return quotient;
        const Term next = termsOf(rest)[0];
        auto factors = withoutFactors(next.factors, lead.factors);
        if (!factors || Wide{next.coefficient} % lead.coefficient != 0)
            break;
        const Dim part = narrowed(Wide{next.coefficient} / lead.coefficient) * dimOf({1, std::move(*factors)});
        quotient = quotient + part;
        rest = rest - part * b;
    }
    return std::nullopt;
}

Dim floorDiv(const Dim& a, const Dim& b)
{
    if (!a.isKnown() || !b.isKnown() || b == 0)
        return {};
    if (const auto divisor = b.constant()) {
        if (const auto dividend = a.constant())
            return narrowed(floorQuotient(*dividend, *divisor));
        if (*divisor < 0)
            return floorDiv(-a, -b);
        return *divisor == 1 ? a : quotientByNumber(a, *divisor);
    }
    if (auto cancelled = cancelledQuotient(a, b))
        return *cancelled;
    return makeAtom(Kind::Quotient, {a, b});
}

Dim floorMod(const Dim& a, const Dim& b)
{
    // By a number it stays a difference, so that a size padded to a multiple cancels: n + -n % 7 is 7*((n + 6)//7).
    if (b.constant())
        return a - b * floorDiv(a, b);
    return exactQuotient(a, b) ? Dim(0) : makeAtom(Kind::Remainder, {a, b});
}

Dim ceilDiv(const Dim& a, const Dim& b)
{
    return -floorDiv(-a, b);
}

Dim truncDiv(const Dim& a, const Dim& b)
{
    if (a.constant() && b.constant())
        return b == 0 ? Dim() : narrowed(Wide{*a.constant()} / *b.constant());
    if (!b.isNonNegative())
        return (-b).isNonNegative() ? -truncDiv(a, -b) : exactQuotient(a, b).value_or(Dim());
    if (auto exact = exactQuotient(a, b))
        return *exact;
    return floorDiv(maxOf(a, 0), b) - floorDiv(maxOf(-a, 0), b);
}

} // namespace onnxlens
