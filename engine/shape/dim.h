#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace onnxlens {

namespace algebra {
struct Access;
struct Sum;
} // namespace algebra

/// An integer that may depend on symbols: a size, or an element of a small tensor. Immutable and cheap to copy.
///
/// Arithmetic simplifies. It gives an unknown Dim on overflow, on division by zero, and when the expression would
/// grow too large. An unknown Dim equals nothing, not even itself, so that `a == b` is always a proof.
class Dim {
public:
    /// Unknown.
    Dim() = default;
    Dim(std::int64_t value) : m_constant(value), m_isKnown(true) {}

    /// A new size, so at least 0, that equals no other. With no name it shows as "?".
    static Dim newSize(std::string name = {});
    /// A new nameless integer of either sign.
    static Dim newInteger();

    bool isKnown() const { return m_isKnown; }
    std::optional<std::int64_t> constant() const
    {
        return m_isKnown && !m_sum ? std::optional(m_constant) : std::nullopt;
    }
    /// A number, or an expression whose symbols all have names.
    bool isResolved() const;

    /// True only with a proof.
    bool isAtLeast(const Dim& other) const;
    bool isNonNegative() const { return isAtLeast(0); }
    bool isPositive() const { return isAtLeast(1); }
    bool differsFrom(const Dim& other) const;

    /// The value when each named symbol has the size that `sizeOf` gives it.
    std::optional<std::int64_t> evaluate(
        const std::function<std::optional<std::int64_t>(const std::string& name)>& sizeOf) const;

    bool operator==(const Dim& other) const;
    std::size_t hash() const;

private:
    friend struct algebra::Access;

    /// The terms that hold symbols, to which the constant is added.
    std::shared_ptr<const algebra::Sum> m_sum;
    std::int64_t m_constant = 0;
    bool m_isKnown = false;
};

using Dims = std::vector<Dim>;

Dim operator+(const Dim& a, const Dim& b);
Dim operator-(const Dim& a, const Dim& b);
Dim operator-(const Dim& a);
Dim operator*(const Dim& a, const Dim& b);
Dim product(std::span<const Dim> factors);

/// These two round as Python's // and % do. A symbolic divisor is taken not to be 0.
Dim floorDiv(const Dim& a, const Dim& b);
Dim floorMod(const Dim& a, const Dim& b);
Dim ceilDiv(const Dim& a, const Dim& b);
/// Rounds toward zero, as ONNX's Div does.
Dim truncDiv(const Dim& a, const Dim& b);

Dim minOf(const Dim& a, const Dim& b);
Dim maxOf(const Dim& a, const Dim& b);
/// What two sizes broadcast to, given that they can: 1 yields to any other size, 0 included.
Dim broadcast(const Dim& a, const Dim& b);

/// These two give 1 or 0.
Dim isLess(const Dim& a, const Dim& b);
Dim isEqual(const Dim& a, const Dim& b);
/// `condition` is 1 or 0.
Dim select(const Dim& condition, const Dim& ifTrue, const Dim& ifFalse);

/// How a symbol's name is written within an expression.
using SymbolSpelling = std::function<std::string(const std::string& name)>;

/// Such as "batch*min(seq, 512)", with Python's meaning; "?" unless resolved. By default names stay as they are,
/// in brackets where an expression would otherwise misread.
std::string formatDim(const Dim& dim, const SymbolSpelling& spell = {});

} // namespace onnxlens

template <> struct std::hash<onnxlens::Dim> {
    std::size_t operator()(const onnxlens::Dim& dim) const noexcept { return dim.hash(); }
};
