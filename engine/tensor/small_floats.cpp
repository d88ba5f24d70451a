#include "tensor/small_floats.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace onnxlens {
namespace {

enum class Specials : std::uint8_t {
    /// The top exponent holds infinity and NaN.
    Ieee,
    /// No infinity; all ones is NaN.
    TopIsNaN,
    /// No infinity; the pattern of -0 is NaN.
    NegativeZeroIsNaN,
    None,
};

struct Format {
    int exponentBits;
    int mantissaBits;
    int bias;
    Specials specials;

    unsigned signBit() const { return 1U << (exponentBits + mantissaBits); }
    unsigned infinity() const { return signBit() - (1U << mantissaBits); }

    unsigned largest() const
    {
        if (specials == Specials::Ieee)
            return infinity() - 1;
        return signBit() - (specials == Specials::TopIsNaN ? 2 : 1);
    }

    unsigned notANumber(unsigned sign) const
    {
        if (specials == Specials::Ieee)
            return sign | infinity() | (1U << (mantissaBits - 1));
        return specials == Specials::TopIsNaN ? sign | (signBit() - 1) : signBit();
    }
};

Format formatOf(ElementType type)
{
    switch (type) {
    case ElementType::Float16:
        return {5, 10, 15, Specials::Ieee};
    case ElementType::BFloat16:
        return {8, 7, 127, Specials::Ieee};
    case ElementType::Float8E4M3FN:
        return {4, 3, 7, Specials::TopIsNaN};
    case ElementType::Float8E4M3FNUZ:
        return {4, 3, 8, Specials::NegativeZeroIsNaN};
    case ElementType::Float8E5M2:
        return {5, 2, 15, Specials::Ieee};
    case ElementType::Float8E5M2FNUZ:
        return {5, 2, 16, Specials::NegativeZeroIsNaN};
    default:
        return {2, 1, 1, Specials::None};
    }
}

constexpr int e8m0Bias = 127;
constexpr std::uint16_t e8m0NaN = 0xff;

std::uint16_t encodeE8M0(double value, bool saturate)
{
    if (std::isnan(value))
        return e8m0NaN;
    int exponent = 0;
    const double fraction = std::frexp(std::clamp(std::abs(value), 0x1p-200, 0x1p200), &exponent);
    const int biased = exponent - (fraction < 0.75 ? 1 : 0) + e8m0Bias;
    if (!saturate && biased >= e8m0NaN)
        return e8m0NaN;
    return static_cast<std::uint16_t>(std::clamp(biased, 0, e8m0NaN - 1));
}

} // namespace

float decodeSmallFloat(ElementType type, std::uint16_t bits)
{
    constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
    if (type == ElementType::Float8E8M0)
        return bits == e8m0NaN ? notANumber : std::ldexp(1.0F, bits - e8m0Bias);

    const Format format = formatOf(type);
    const unsigned magnitude = bits & (format.signBit() - 1);
    const float sign = (bits & format.signBit()) != 0 ? -1.0F : 1.0F;
    if (format.specials == Specials::NegativeZeroIsNaN && bits == format.signBit())
        return notANumber;
    if (magnitude > format.largest()) {
        const bool isInfinite = format.specials == Specials::Ieee && magnitude == format.infinity();
        return std::copysign(isInfinite ? std::numeric_limits<float>::infinity() : notANumber, sign);
    }
    const auto exponent = static_cast<int>(magnitude >> format.mantissaBits);
    const unsigned implicitOne = 1U << format.mantissaBits;
    const unsigned significand = (magnitude & (implicitOne - 1)) | (exponent > 0 ? implicitOne : 0);
    return sign
        * std::ldexp(static_cast<float>(significand), std::max(exponent, 1) - format.bias - format.mantissaBits);
}

std::uint16_t encodeSmallFloat(ElementType type, double value, bool saturate)
{
    if (type == ElementType::Float8E8M0)
        return encodeE8M0(value, saturate);

    const Format format = formatOf(type);
    const unsigned sign = std::signbit(value) ? format.signBit() : 0;
    if (std::isnan(value))
        return static_cast<std::uint16_t>(format.notANumber(sign));

    // A significand that rounds up to the next power of two carries into the exponent by itself.
    const double magnitude = std::min(std::abs(value), 0x1p200);
    const int lowestExponent = 1 - format.bias;
    const int exponent = magnitude == 0 ? lowestExponent : std::max(std::ilogb(magnitude), lowestExponent);
    const auto significand = static_cast<unsigned>(std::rint(std::ldexp(magnitude, format.mantissaBits - exponent)));
    const unsigned bits = (static_cast<unsigned>(exponent - lowestExponent) << format.mantissaBits) + significand;

    if (bits > format.largest()) {
        if (saturate || format.specials == Specials::None)
            return static_cast<std::uint16_t>(sign | format.largest());
        return static_cast<std::uint16_t>(
            format.specials == Specials::Ieee ? sign | format.infinity() : format.notANumber(sign));
    }
    const bool hasNoSign = bits == 0 && format.specials == Specials::NegativeZeroIsNaN;
    return static_cast<std::uint16_t>(hasNoSign ? 0 : sign | bits);
}

} // namespace onnxlens
