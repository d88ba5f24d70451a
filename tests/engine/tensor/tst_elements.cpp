#include "tensor/elements.h"
#include "tensor/small_floats.h"
#include "tests/support/models.h"

#include <cmath>
#include <limits>

using namespace onnxlens;
using namespace onnxlens::test;
using enum ElementType;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr std::array roundingTypes
    = {Float16, BFloat16, Float8E4M3FN, Float8E4M3FNUZ, Float8E5M2, Float8E5M2FNUZ, Float4E2M1};

double rounded(ElementType type, double value, bool saturate = false)
{
    return decodeSmallFloat(type, encodeSmallFloat(type, value, saturate));
}

} // namespace

class TestElements : public QObject {
    Q_OBJECT

private slots:
    void smallFloatsHaveTheirPublishedRanges()
    {
        const std::vector<std::tuple<ElementType, double, double>> ranges = {{Float16, 0x1p-24, 65504},
            {BFloat16, 0x1p-133, 0x1.fep127}, {Float8E4M3FN, 0x1p-9, 448}, {Float8E4M3FNUZ, 0x1p-10, 240},
            {Float8E5M2, 0x1p-16, 57344}, {Float8E5M2FNUZ, 0x1p-17, 57344}, {Float4E2M1, 0.5, 6}};
        for (const auto& [type, smallest, largest] : ranges) {
            QVERIFY(decodeSmallFloat(type, 1) == smallest);
            QCOMPARE(rounded(type, infinity, true), largest);
            QCOMPARE(rounded(type, -1e300, true), -largest);
        }
        QCOMPARE(rounded(Float16, 65520), infinity);
        QCOMPARE(rounded(Float8E4M3FN, 464), 448.0);
        QVERIFY(std::isnan(rounded(Float8E4M3FN, 465)));
        QCOMPARE(encodeSmallFloat(Float8E5M2FNUZ, -0.0), 0);
        QCOMPARE(decodeSmallFloat(Float8E8M0, 130), 8.0F);
    }

    void everyPatternRoundTripsAndTiesGoToEven()
    {
        for (const ElementType type : roundingTypes) {
            for (unsigned bits = 0; bits < 1U << bitsOf(type); ++bits) {
                const double value = decodeSmallFloat(type, bits);
                if (std::isnan(value))
                    continue;
                QCOMPARE(encodeSmallFloat(type, value), bits);
                const double next = decodeSmallFloat(type, bits + 1);
                if (bits + 1 >= 1U << (bitsOf(type) - 1) || !std::isfinite(next))
                    continue;
                const double middle = (value + next) / 2;
                QCOMPARE(encodeSmallFloat(type, middle), bits + bits % 2);
                QCOMPARE(encodeSmallFloat(type, std::nextafter(middle, 0.0)), bits);
                QCOMPARE(encodeSmallFloat(type, std::nextafter(middle, infinity)), bits + 1);
            }
        }
    }

    void subByteElementsFillEachByteFromTheLowBits()
    {
        const std::vector<std::int64_t> values = {1, -2, 7, -8, -1};
        const Tensor tensor = tensorFromIntegers(Int4, {5}, values);
        QCOMPARE(must(tensor.bytes.readAll()), "\xe1\x87\x0f");
        QCOMPARE(must(readIntegers(tensor)), values);
        std::vector<double> middle(2);
        must(readElements(tensor, 3, middle));
        QCOMPARE(middle, (std::vector<double>{-8, -1}));
        QCOMPARE(
            must(readIntegers(makeTensor(UInt2, {4}, std::vector<std::uint8_t>{0b11100100}))), (Shape{0, 1, 2, 3}));
    }

    void sizesThatOverflowAreImpossible()
    {
        QCOMPARE(elementCount(Shape{}), 1U);
        QVERIFY(!elementCount(Shape{2, -1}));
        QVERIFY(!elementCount(Shape{1LL << 32, 1LL << 32}));
        QCOMPARE(elementCount(Shape{1LL << 40, 1LL << 40, 0}), 0U);
        QVERIFY(!byteSize(Float64, 1ULL << 61));
        QCOMPARE(byteSize(Int4, 5), 3U);
    }

    void identityGoesByBitsAndRank()
    {
        QVERIFY(!must(isIdentical(floats({1}, {0.0F}), floats({1}, {-0.0F}))));
        QVERIFY(!must(isIdentical(floats({1}, {1}), floats({}, {1}))));
        QVERIFY(must(isIdentical(floats({1}, {NAN}), floats({1}, {NAN}))));
        std::vector<float> values(200'000);
        const Tensor zeros = floats({200'000}, values);
        values.back() = 1;
        QVERIFY(!must(isIdentical(zeros, floats({200'000}, values))));
    }

    void aRangeBeyondTheEndIsAnError()
    {
        const Bytes bytes = Bytes::fromMemory("abcdef").slice(2, 3);
        QCOMPARE(must(bytes.readAll()), "cde");
        QVERIFY(errorOf(bytes.slice(1, 3).readAll()).contains("beyond"));
        QVERIFY(!bytes.slice(~0ULL, 2).readAll());
    }
};

QTEST_GUILESS_MAIN(TestElements)
#include "tst_elements.moc"
