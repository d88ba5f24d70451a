#pragma once

// The inside of a Dim, for engine/shape alone.
//
// A Dim is a polynomial with integer coefficients over atoms. An atom is a symbol, or an operation that does not
// distribute (a division, a minimum), whose operands are Dims again. Factors, terms and operands are kept sorted, so
// most equal expressions have one form and compare by structure.

#include "shape/dim.h"

#include <compare>
#include <limits>

namespace onnxlens::algebra {

/// The most atoms and terms in one expression, nested ones included.
constexpr std::size_t maxExpressionSize = 128;

enum class Kind : std::uint8_t { Symbol, Quotient, Remainder, Min, Max, Broadcast };

/// What is gathered from the parts of an expression when it is made.
struct Summary {
    std::size_t hash = 0;
    std::size_t size = 0;
    /// The serial number of its newest symbol.
    std::uint64_t newest = 0;
    bool isNamed = true;
    /// False when some symbol is not a size or a flag, and may be any int64.
    bool isOfSizes = true;

    void include(const Summary& part);
};

__extension__ using Wide = __int128;

/// Both ends belong to it. An end is either within ±2^62 or ±infinity.
struct Interval {
    static constexpr Wide infinity = Wide{1} << 63;
    Wide low = -infinity;
    Wide high = infinity;

    bool is(Wide value) const { return low == value && high == value; }
};

struct Atom {
    Kind kind = Kind::Symbol;
    Dims operands;
    std::string name;
    Summary summary;
    /// Of a symbol. Only the sweep that made it narrows it, as it learns what the model needs in order to run.
    mutable Interval range;
};

using AtomPtr = std::shared_ptr<const Atom>;

struct Term {
    std::int64_t coefficient = 0;
    /// Sorted; a power repeats its factor.
    std::vector<AtomPtr> factors;
};

struct Sum {
    /// By falling degree.
    std::vector<Term> terms;
    Summary summary;
};

struct Access {
    /// The terms other than the constant.
    static std::span<const Term> terms(const Dim& dim)
    {
        return dim.m_sum ? std::span<const Term>(dim.m_sum->terms) : std::span<const Term>();
    }
    static std::int64_t offset(const Dim& dim) { return dim.m_constant; }
    static Summary summary(const Dim& dim);
    static Dim withOffset(Dim dim, std::int64_t offset);
    /// Sorts and merges the terms. One with no factors is a constant.
    static Dim fromTerms(std::vector<Term> terms);
};

std::strong_ordering compare(const Dim& a, const Dim& b);
std::strong_ordering compare(const Atom& a, const Atom& b);

/// All terms, with the constant last unless it is 0.
std::vector<Term> termsOf(const Dim& dim);
Dim dimOf(Term term);
Dim makeAtom(Kind kind, Dims operands);
/// Null unless `dim` is one atom and nothing more.
const Atom* soleAtom(const Dim& dim);
/// The factors left when those of `divisor` are taken out; nothing when one is missing.
std::optional<std::vector<AtomPtr>> withoutFactors(std::span<const AtomPtr> factors, std::span<const AtomPtr> divisor);
/// Of the coefficients other than the constant; 0 for a number.
std::uint64_t commonDivisor(const Dim& dim);
/// Nothing unless the polynomials divide.
std::optional<Dim> exactQuotient(const Dim& a, const Dim& b);
bool dividesBySymbol(const Dim& dim);
Wide floorQuotient(Wide a, Wide b);

/// Counts the terms that this thread has worked on, as a measure of time that is the same in every run.
inline thread_local std::uint64_t effort = 0;

/// A new nameless symbol that is 1 or 0.
Dim newFlag();
/// Symbols made after this call have a greater serial number.
std::uint64_t currentSerial();
inline bool hasSymbolsAfter(const Dim& dim, std::uint64_t serial)
{
    return Access::summary(dim).newest > serial;
}

/// Gives some atoms a value, for the length of one call.
using Supposition = std::function<std::optional<std::int64_t>(const Atom& atom)>;

Interval rangeOf(const Dim& dim, const Supposition& suppose = {});
Interval rangeOf(const Term& term, const Supposition& suppose = {});

/// Proves that `b` is 0 whenever the size `a` is.
bool isZeroWhenZero(const Dim& a, const Dim& b);
/// Proves that `b` is 1 whenever the size `a` is.
bool isOneWhenOne(const Dim& a, const Dim& b);

/// Narrows the symbols of `dim` for good. Returns whether any changed.
bool assumeAtLeast(const Dim& dim, std::int64_t lowest);

} // namespace onnxlens::algebra
