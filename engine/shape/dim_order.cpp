// Proofs that one Dim is at least another, and the operations that simplify by them.

#include "shape/algebra.h"

#include <algorithm>

namespace onnxlens {

using namespace algebra;

namespace {

/// Shows that an expression is never negative, by replacing one atom at a time with something that bounds it, until
/// interval arithmetic is enough.
class Prover {
public:
    bool provesNonNegative(const Dim& dim)
    {
        const Interval range = rangeOf(dim);
        if (range.low >= 0)
            return true;
        if (!dim.isKnown() || range.high < 0 || --m_stepsLeft < 0)
            return false;
        if (const auto reduced = withMultipleReduced(dim); reduced && provesNonNegative(*reduced))
            return true;
        const auto split = chooseSplit(dim);
        return split && provesSplit(*split);
    }

private:
    /// The expression as rest + weight * atom.
    struct Split {
        const Atom* atom = nullptr;
        Dim weight;
        Dim rest;
    };

    /// Lowers a*b - b to a's least value times b, less b.
    static std::optional<Dim> withMultipleReduced(const Dim& dim)
    {
        for (const Term& negative : Access::terms(dim)) {
            if (negative.coefficient > 0 || rangeOf(Term{1, negative.factors}).low < 0)
                continue;
            for (const Term& positive : Access::terms(dim)) {
                auto extra
                    = positive.coefficient > 0 ? withoutFactors(positive.factors, negative.factors) : std::nullopt;
                const Wide least = extra ? rangeOf(Term{positive.coefficient, std::move(*extra)}).low : 0;
                if (least > 0)
                    return dim - dimOf(positive) + dimOf({static_cast<std::int64_t>(least), negative.factors});
            }
        }
        return std::nullopt;
    }

    /// Whether any one operand bounds weight * atom from below; otherwise each has to be tried.
    static bool isOneOperandEnough(const Atom& atom, Interval weight)
    {
        const auto isAtLeastOne = [](const Dim& operand) { return rangeOf(operand).low >= 1; };
        const bool isMax = atom.kind == Kind::Max
            || (atom.kind == Kind::Broadcast && std::ranges::all_of(atom.operands, isAtLeastOne));
        return (isMax && weight.low >= 0) || (atom.kind == Kind::Min && weight.high <= 0);
    }

    /// Cases that must all hold come first, since each may then pick its own bound; then outer atoms before inner.
    static std::optional<Split> chooseSplit(const Dim& dim)
    {
        const Term* bestTerm = nullptr;
        const Atom* bestAtom = nullptr;
        Term bestWeight;
        std::pair<bool, std::size_t> bestPriority;
        for (const Term& term : Access::terms(dim)) {
            for (const AtomPtr& atom : term.factors) {
                const bool isQuotient = atom->kind == Kind::Quotient;
                if (atom->kind == Kind::Symbol || atom->kind == Kind::Remainder
                    || (isQuotient && !atom->operands[1].constant()))
                    continue;
                Term weight{term.coefficient, *withoutFactors(term.factors, std::span(&atom, 1))};
                const std::pair priority(
                    !isQuotient && !isOneOperandEnough(*atom, rangeOf(weight)), atom->summary.size);
                if (!bestAtom || priority > bestPriority) {
                    bestTerm = &term;
                    bestAtom = atom.get();
                    bestWeight = std::move(weight);
                    bestPriority = priority;
                }
            }
        }
        if (!bestAtom)
            return std::nullopt;
        return Split{bestAtom, dimOf(std::move(bestWeight)), dim - dimOf(*bestTerm)};
    }

    bool provesSplit(const Split& split)
    {
        const Dims& operands = split.atom->operands;
        const Interval weight = rangeOf(split.weight);
        if (split.atom->kind == Kind::Quotient) {
            if (weight.low < 0 && weight.high > 0)
                return false;
            // c*(x//c) lies between x - c + 1 and x; and an integer is not negative when c times it is above -c.
            const Dim& c = operands[1];
            const Dim multiple = weight.low >= 0 ? operands[0] - c + 1 : operands[0];
            return provesNonNegative(c * split.rest + split.weight * multiple + c - 1);
        }
        const auto holdsFor
            = [&](const Dim& operand) { return provesNonNegative(split.rest + split.weight * operand); };
        return isOneOperandEnough(*split.atom, weight) ? std::ranges::any_of(operands, holdsFor)
                                                       : std::ranges::all_of(operands, holdsFor);
    }

    int m_stepsLeft = 24;
};

/// An associative, commutative and idempotent operation, less each operand that another one makes redundant.
template <class Redundancy> Dim flattened(Kind kind, const Dim& a, const Dim& b, Redundancy yieldsTo)
{
    if (!a.isKnown() || !b.isKnown())
        return {};
    if (yieldsTo(b, a))
        return a;
    if (yieldsTo(a, b))
        return b;
    const auto operandsOf = [kind](const Dim& dim) {
        const Atom* atom = soleAtom(dim);
        return atom && atom->kind == kind ? atom->operands : Dims{dim};
    };
    Dims kept = operandsOf(a);
    const Dims added = operandsOf(b);
    const bool isPair = kept.size() == 1 && added.size() == 1;
    for (const Dim& operand : added) {
        if (!isPair) {
            if (std::ranges::any_of(kept, [&](const Dim& other) { return yieldsTo(operand, other); }))
                continue;
            std::erase_if(kept, [&](const Dim& other) { return yieldsTo(other, operand); });
        }
        kept.push_back(operand);
    }
    if (kept.size() == 1)
        return kept[0];
    std::ranges::sort(kept, [](const Dim& x, const Dim& y) { return compare(x, y) < 0; });
    return makeAtom(kind, std::move(kept));
}

} // namespace

bool Dim::isAtLeast(const Dim& other) const
{
    if (constant() && other.constant())
        return m_constant >= other.m_constant;
    return Prover().provesNonNegative(*this - other);
}

bool Dim::differsFrom(const Dim& other) const
{
    if (constant() && other.constant())
        return m_constant != other.m_constant;
    const Dim difference = *this - other;
    if (const auto divisor = static_cast<std::int64_t>(commonDivisor(difference));
        divisor > 1 && difference.m_constant % divisor != 0)
        return true;
    return difference != 0 && (difference.isPositive() || (-difference).isPositive());
}

Dim minOf(const Dim& a, const Dim& b)
{
    return flattened(Kind::Min, a, b, [](const Dim& x, const Dim& y) { return x.isAtLeast(y); });
}

Dim maxOf(const Dim& a, const Dim& b)
{
    return flattened(Kind::Max, a, b, [](const Dim& x, const Dim& y) { return y.isAtLeast(x); });
}

Dim broadcast(const Dim& a, const Dim& b)
{
    if (b == 1 || a == b || (a.constant() && a != 1))
        return a;
    if (a == 1 || b.constant())
        return b;
    // The result is y unless y is 1, and then it is x.
    return flattened(Kind::Broadcast, a, b, [](const Dim& x, const Dim& y) {
        return isOneWhenOne(y, x) || y.differsFrom(1) || (x.isPositive() && y.isAtLeast(x));
    });
}

Dim isLess(const Dim& a, const Dim& b)
{
    if (a.isAtLeast(b))
        return 0;
    return a.constant() && b.constant() ? Dim(1) : minOf(maxOf(b - a, 0), 1);
}

Dim isEqual(const Dim& a, const Dim& b)
{
    if (a == b)
        return 1;
    return a.differsFrom(b) ? Dim(0) : 1 - minOf(maxOf(a - b, b - a), 1);
}

Dim select(const Dim& condition, const Dim& ifTrue, const Dim& ifFalse)
{
    if (condition == 1 || ifTrue == ifFalse)
        return ifTrue;
    return condition == 0 ? ifFalse : ifFalse + condition * (ifTrue - ifFalse);
}

} // namespace onnxlens
