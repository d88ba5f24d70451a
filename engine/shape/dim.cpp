#include "shape/algebra.h"

#include "base/hash_tables.h"

#include <algorithm>
#include <atomic>
#include <limits>
#include <numeric>

namespace onnxlens {
namespace algebra {
namespace {

std::atomic<std::uint64_t> lastSerial = 0;

bool precedes(const AtomPtr& a, const AtomPtr& b)
{
    return compare(*a, *b) < 0;
}

/// Graded lexicographic order, which long division needs: multiplying both sides by a term keeps it.
std::strong_ordering compareFactors(const Term& a, const Term& b)
{
    if (a.factors.size() != b.factors.size())
        return b.factors.size() <=> a.factors.size();
    return std::lexicographical_compare_three_way(a.factors.begin(), a.factors.end(), b.factors.begin(),
        b.factors.end(), [](const AtomPtr& x, const AtomPtr& y) { return compare(*x, *y); });
}

Dim newSymbol(std::string name, Interval range)
{
    const std::uint64_t serial = ++lastSerial;
    const Summary summary{serial, 1, serial, !name.empty(), range.low >= 0};
    return dimOf({1, {std::make_shared<const Atom>(Kind::Symbol, Dims(), std::move(name), summary, range)}});
}

} // namespace

void Summary::include(const Summary& part)
{
    hash = mixHash(hash, part.hash);
    size += part.size;
    newest = std::max(newest, part.newest);
    isNamed = isNamed && part.isNamed;
    isOfSizes = isOfSizes && part.isOfSizes;
}

Summary Access::summary(const Dim& dim)
{
    Summary summary = dim.m_sum ? dim.m_sum->summary : Summary();
    summary.hash = mixHash(summary.hash, static_cast<std::size_t>(dim.m_constant));
    return summary;
}

Dim Access::withOffset(Dim dim, std::int64_t offset)
{
    dim.m_constant = offset;
    return dim;
}

Dim Access::fromTerms(std::vector<Term> terms)
{
    std::ranges::sort(terms, [](const Term& a, const Term& b) { return compareFactors(a, b) < 0; });
    effort += terms.size() * 8;
    Dim result = 0;
    Sum sum;
    for (std::size_t next = 0; next < terms.size();) {
        Term term = std::move(terms[next]);
        for (++next; next < terms.size() && compareFactors(term, terms[next]) == 0; ++next) {
            if (__builtin_add_overflow(term.coefficient, terms[next].coefficient, &term.coefficient))
                return {};
        }
        if (term.factors.empty()) {
            result.m_constant = term.coefficient;
        } else if (term.coefficient == std::numeric_limits<std::int64_t>::min()) {
            return {};
        } else if (term.coefficient != 0) {
            sum.summary.include({.hash = static_cast<std::size_t>(term.coefficient), .size = 1});
            for (const AtomPtr& factor : term.factors)
                sum.summary.include(factor->summary);
            sum.terms.push_back(std::move(term));
        }
    }
    if (sum.summary.size > maxExpressionSize)
        return {};
    if (!sum.terms.empty())
        result.m_sum = std::make_shared<const Sum>(std::move(sum));
    return result;
}

std::strong_ordering compare(const Dim& a, const Dim& b)
{
    const auto left = Access::terms(a);
    const auto right = Access::terms(b);
    if (left.data() != right.data()) {
        if (left.empty() || right.empty())
            return right.size() <=> left.size();
        const auto order = std::lexicographical_compare_three_way(
            left.begin(), left.end(), right.begin(), right.end(), [](const Term& x, const Term& y) {
                const auto factors = compareFactors(x, y);
                return factors != 0 ? factors : x.coefficient <=> y.coefficient;
            });
        if (order != 0)
            return order;
    }
    return Access::offset(a) <=> Access::offset(b);
}

std::strong_ordering compare(const Atom& a, const Atom& b)
{
    if (&a == &b)
        return std::strong_ordering::equal;
    if (a.kind != b.kind)
        return a.kind <=> b.kind;
    if (a.kind == Kind::Symbol)
        return a.summary.newest <=> b.summary.newest;
    return std::lexicographical_compare_three_way(a.operands.begin(), a.operands.end(), b.operands.begin(),
        b.operands.end(), [](const Dim& x, const Dim& y) { return compare(x, y); });
}

std::vector<Term> termsOf(const Dim& dim)
{
    const auto symbolic = Access::terms(dim);
    std::vector<Term> terms(symbolic.begin(), symbolic.end());
    if (Access::offset(dim) != 0)
        terms.push_back({Access::offset(dim), {}});
    return terms;
}

Dim dimOf(Term term)
{
    std::vector<Term> terms;
    terms.push_back(std::move(term));
    return Access::fromTerms(std::move(terms));
}

Dim makeAtom(Kind kind, Dims operands)
{
    Summary summary{.hash = static_cast<std::size_t>(kind), .size = 1};
    for (const Dim& operand : operands) {
        if (!operand.isKnown())
            return {};
        summary.include(Access::summary(operand));
    }
    return dimOf({1, {std::make_shared<const Atom>(kind, std::move(operands), std::string(), summary, Interval())}});
}

const Atom* soleAtom(const Dim& dim)
{
    const auto terms = Access::terms(dim);
    const bool isSole
        = terms.size() == 1 && Access::offset(dim) == 0 && terms[0].coefficient == 1 && terms[0].factors.size() == 1;
    return isSole ? terms[0].factors[0].get() : nullptr;
}

std::optional<std::vector<AtomPtr>> withoutFactors(std::span<const AtomPtr> factors, std::span<const AtomPtr> divisor)
{
    if (!std::ranges::includes(factors, divisor, precedes))
        return std::nullopt;
    std::vector<AtomPtr> left;
    std::ranges::set_difference(factors, divisor, std::back_inserter(left), precedes);
    return left;
}

std::uint64_t commonDivisor(const Dim& dim)
{
    std::int64_t divisor = 0;
    for (const Term& term : Access::terms(dim))
        divisor = std::gcd(divisor, term.coefficient);
    return static_cast<std::uint64_t>(divisor);
}

Dim newFlag()
{
    return newSymbol({}, {0, 1});
}

std::uint64_t currentSerial()
{
    return lastSerial;
}

} // namespace algebra

using namespace algebra;

Dim Dim::newSize(std::string name)
{
    return newSymbol(std::move(name), {.low = 0});
}

Dim Dim::newInteger()
{
    return newSymbol({}, {});
}

bool Dim::isResolved() const
{
    return m_isKnown && (!m_sum || m_sum->summary.isNamed);
}

bool Dim::operator==(const Dim& other) const
{
    if (!m_isKnown || !other.m_isKnown || m_constant != other.m_constant)
        return false;
    if (m_sum == other.m_sum)
        return true;
    return m_sum && other.m_sum && m_sum->summary.hash == other.m_sum->summary.hash && compare(*this, other) == 0;
}

std::size_t Dim::hash() const
{
    return Access::summary(*this).hash;
}

Dim operator+(const Dim& a, const Dim& b)
{
    if (!a.isKnown() || !b.isKnown())
        return {};
    if (a.constant() || b.constant()) {
        std::int64_t offset = 0;
        if (__builtin_add_overflow(Access::offset(a), Access::offset(b), &offset))
            return {};
        return Access::withOffset(a.constant() ? b : a, offset);
    }
    std::vector<Term> terms = termsOf(a);
    std::ranges::move(termsOf(b), std::back_inserter(terms));
    return Access::fromTerms(std::move(terms));
}

Dim operator-(const Dim& a, const Dim& b)
{
    return a == b ? Dim(0) : a + -b;
}

Dim operator-(const Dim& a)
{
    return a * -1;
}

Dim operator*(const Dim& a, const Dim& b)
{
    if (!a.isKnown() || !b.isKnown())
        return {};
    if (a.constant() && b.constant()) {
        std::int64_t value = 0;
        return __builtin_mul_overflow(*a.constant(), *b.constant(), &value) ? Dim() : Dim(value);
    }
    if (a == 1 || b == 1)
        return a == 1 ? b : a;
    if (Access::terms(a).size() * Access::terms(b).size() > maxExpressionSize)
        return {};
    std::vector<Term> terms;
    const std::vector<Term> right = termsOf(b);
    for (const Term& x : termsOf(a)) {
        for (const Term& y : right) {
            Term& term = terms.emplace_back();
            if (__builtin_mul_overflow(x.coefficient, y.coefficient, &term.coefficient))
                return {};
            std::ranges::merge(x.factors, y.factors, std::back_inserter(term.factors), precedes);
        }
    }
    return Access::fromTerms(std::move(terms));
}

Dim product(std::span<const Dim> factors)
{
    // Numbers go first, which costs no allocation and lets a 0 decide whatever the rest is.
    Dim result = 1;
    for (const Dim& factor : factors) {
        if (factor == 0)
            return 0;
        if (factor.constant())
            result = result * factor;
    }
    for (const Dim& factor : factors) {
        if (!factor.constant())
            result = result * factor;
    }
    return result;
}

} // namespace onnxlens
