// Interval arithmetic over a Dim. With some atoms supposed it also answers "what if this were 0", and with all
// symbols supposed it evaluates.

#include "shape/algebra.h"

#include <algorithm>
#include <limits>

namespace onnxlens {
namespace algebra {
namespace {

constexpr Wide infinity = Interval::infinity;
constexpr Wide largestEnd = Wide{1} << 62;

Interval between(Wide low, Wide high)
{
    return {low < -largestEnd ? -infinity : std::min(low, largestEnd),
        high > largestEnd ? infinity : std::max(high, -largestEnd)};
}

Interval spanning(std::initializer_list<Wide> corners)
{
    return between(std::min(corners), std::max(corners));
}

Interval sumOf(Interval a, Interval b)
{
    return between(a.low == -infinity || b.low == -infinity ? -infinity : a.low + b.low,
        a.high == infinity || b.high == infinity ? infinity : a.high + b.high);
}

Interval productOf(Interval a, Interval b)
{
    return spanning({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
}

Interval quotientOf(Interval a, Interval b)
{
    if (b.is(0) || (b.low < 0 && b.high > 0))
        return {};
    if (b.low < 0)
        return quotientOf({-a.high, -a.low}, {-b.high, -b.low});
    b.low = std::max<Wide>(b.low, 1);
    const auto divide = [](Wide x, Wide y) { return x == infinity || x == -infinity ? x : floorQuotient(x, y); };
    return spanning({divide(a.low, b.low), divide(a.low, b.high), divide(a.high, b.low), divide(a.high, b.high)});
}

Interval remainderOf(Interval a, Interval b)
{
    if (b.is(0))
        return {};
    if (a.low == a.high && b.low == b.high)
        return spanning({a.low - b.low * floorQuotient(a.low, b.low)});
    return between(std::min<Wide>(b.low + 1, 0), std::max<Wide>(b.high - 1, 0));
}

Interval broadcastOf(Interval a, Interval b)
{
    if (a.low > 1 || a.high < 1 || b.is(1))
        return a;
    if (b.low > 1 || b.high < 1 || a.is(1))
        return b;
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Interval combined(Kind kind, Interval a, Interval b)
{
    switch (kind) {
    case Kind::Quotient:
        return quotientOf(a, b);
    case Kind::Remainder:
        return remainderOf(a, b);
    case Kind::Min:
        return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case Kind::Max:
        return {std::max(a.low, b.low), std::max(a.high, b.high)};
    default:
        return broadcastOf(a, b);
    }
}

Interval rangeOfAtom(const Atom& atom, const Supposition& suppose)
{
    if (const auto value = suppose ? suppose(atom) : std::nullopt)
        return between(*value, *value);
    if (atom.kind == Kind::Symbol)
        return atom.range;
    Interval range = rangeOf(atom.operands[0], suppose);
    for (const Dim& operand : std::span(atom.operands).subspan(1))
        range = combined(atom.kind, range, rangeOf(operand, suppose));
    return range;
}

/// The one term of `dim`, when it is a positive number times atoms that are not negative.
const Term* productOfSizes(const Dim& dim)
{
    const auto terms = Access::terms(dim);
    if (terms.size() != 1 || terms[0].coefficient < 0)
        return nullptr;
    const auto isSize = [](const AtomPtr& factor) { return rangeOfAtom(*factor, {}).low >= 0; };
    return std::ranges::all_of(terms[0].factors, isSize) ? terms.data() : nullptr;
}

Supposition supposing(const std::vector<const Atom*>& atoms, std::int64_t value)
{
    return [&atoms, value](const Atom& atom) {
        const auto isSame = [&](const Atom* other) { return compare(atom, *other) == 0; };
        return std::ranges::any_of(atoms, isSame) ? std::optional(value) : std::nullopt;
    };
}

bool isZeroWhenAtomIs(const Atom& atom, const Dim& b)
{
    if (rangeOfAtom(atom, {}).low > 0 || rangeOf(b, supposing({&atom}, 0)).is(0))
        return true;
    const auto implies = [&](const Dim& operand) { return isZeroWhenZero(operand, b); };
    return (atom.kind == Kind::Min || atom.kind == Kind::Broadcast) && std::ranges::all_of(atom.operands, implies);
}

/// Adds the atoms that must be 1 for `dim` to be 1.
void collectOnes(const Dim& dim, std::vector<const Atom*>& ones)
{
    const Term* term = productOfSizes(dim);
    if (!term || Wide{term->coefficient} + Access::offset(dim) != 1)
        return;
    for (const AtomPtr& factor : term->factors) {
        ones.push_back(factor.get());
        const auto mayBeOne = [](const Dim& operand) { return rangeOf(operand).low <= 1; };
        const bool isForced = factor->kind == Kind::Broadcast
            || (factor->kind == Kind::Min && std::ranges::count_if(factor->operands, mayBeOne) == 1);
        for (const Dim& operand : factor->operands) {
            if (isForced && mayBeOne(operand))
                collectOnes(operand, ones);
        }
    }
}

bool assumeAtomAtLeast(const Atom& atom, Wide lowest)
{
    if (lowest <= rangeOfAtom(atom, {}).low || lowest > std::numeric_limits<std::int32_t>::max())
        return false;
    const auto bound = static_cast<std::int64_t>(lowest);
    bool hasChanged = false;
    if (atom.kind == Kind::Symbol && lowest <= atom.range.high) {
        atom.range.low = lowest;
        hasChanged = true;
    } else if (atom.kind == Kind::Quotient) {
        const auto scaled = (atom.operands[1] * bound).constant();
        hasChanged = atom.operands[1].constant() && scaled && assumeAtLeast(atom.operands[0], *scaled);
    } else if (atom.kind == Kind::Min || atom.kind == Kind::Broadcast) {
        for (const Dim& operand : atom.operands)
            hasChanged |= assumeAtLeast(operand, atom.kind == Kind::Min ? bound : std::min<std::int64_t>(bound, 1));
    } else if (atom.kind == Kind::Max) {
        const auto mayReach = [&](const Dim& operand) { return rangeOf(operand).high >= lowest; };
        if (std::ranges::count_if(atom.operands, mayReach) == 1)
            hasChanged = assumeAtLeast(*std::ranges::find_if(atom.operands, mayReach), bound);
    }
    return hasChanged;
}

} // namespace

Interval rangeOf(const Term& term, const Supposition& suppose)
{
    ++effort;
    Interval range = between(term.coefficient, term.coefficient);
    for (const AtomPtr& factor : term.factors)
        range = productOf(range, rangeOfAtom(*factor, suppose));
    return range;
}

Interval rangeOf(const Dim& dim, const Supposition& suppose)
{
    if (!dim.isKnown())
        return {};
    Interval range = between(Access::offset(dim), Access::offset(dim));
    for (const Term& term : Access::terms(dim))
        range = sumOf(range, rangeOf(term, suppose));
    return range;
}

bool isZeroWhenZero(const Dim& a, const Dim& b)
{
    if (a == b || b == 0 || rangeOf(a).low > 0)
        return true;
    if (const Term* term = productOfSizes(a); term && Access::offset(a) == 0)
        return std::ranges::all_of(term->factors, [&](const AtomPtr& factor) { return isZeroWhenAtomIs(*factor, b); });
    return exactQuotient(b, a).has_value();
}

bool isOneWhenOne(const Dim& a, const Dim& b)
{
    std::vector<const Atom*> ones;
    collectOnes(a, ones);
    return a == b || rangeOf(b, supposing(ones, 1)).is(1);
}

bool assumeAtLeast(const Dim& dim, std::int64_t lowest)
{
    const auto terms = Access::terms(dim);
    if (terms.size() != 1 || terms[0].coefficient < 0)
        return false;
    const Wide lowestProduct = -floorQuotient(Wide{Access::offset(dim)} - lowest, terms[0].coefficient);
    if (terms[0].factors.size() == 1)
        return assumeAtomAtLeast(*terms[0].factors[0], lowestProduct);
    bool hasChanged = false;
    if (lowestProduct > 0 && productOfSizes(dim)) {
        for (const AtomPtr& factor : terms[0].factors)
            hasChanged |= assumeAtomAtLeast(*factor, 1);
    }
    return hasChanged;
}

} // namespace algebra

std::optional<std::int64_t> Dim::evaluate(
    const std::function<std::optional<std::int64_t>(const std::string& name)>& sizeOf) const
{
    if (!m_sum)
        return constant();
    const algebra::Interval range = algebra::rangeOf(
        *this, [&](const algebra::Atom& atom) { return atom.name.empty() ? std::nullopt : sizeOf(atom.name); });
    return range.low == range.high ? std::optional(static_cast<std::int64_t>(range.low)) : std::nullopt;
}

} // namespace onnxlens
