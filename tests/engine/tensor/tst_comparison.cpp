#include "tensor/comparison.h"
#include "tensor/elements.h"
#include "tensor/statistics.h"
#include "tests/support/models.h"

#include <cmath>
#include <limits>
#include <numeric>

using namespace onnxlens;
using namespace onnxlens::test;

namespace {

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

Tensor doubles(const std::vector<double>& values)
{
    return makeTensor(ElementType::Float64, {std::ssize(values)}, values);
}

Agreement agreementOf(const Tensor& a, const Tensor& b)
{
    return must(compareTensors(a, b, toleranceFor(a.type, b.type))).agreement;
}

} // namespace

class TestComparison : public QObject {
    Q_OBJECT

private slots:
    void countsAndLocatesErrors()
    {
        const Tensor a = floats({2, 3}, {1, 2, 3, 100, 0.5F, 6});
        const Tensor b = floats({2, 3}, {1, 2, 3, 103, 1, 6});
        const Comparison result = must(compareTensors(a, b));
        QCOMPARE(result.differing, 2U);
        QCOMPARE(result.maxAbsolute, 3.0);
        QCOMPARE(result.worstAt, 3U);
        QCOMPARE(result.maxRelative, 0.5);
        QCOMPARE(result.maxRelativeAt, 4U);
        QCOMPARE(describe(result, a, b).text(), "2 of 6 differ; largest error 3 at [1, 0]");
        QCOMPARE(must(readDoubles(differenceOf(a, b))), (std::vector<double>{0, 0, 0, 3, 0.5, 0}));
    }

    void mismatchedNanAndInfinityAreWorst()
    {
        const Comparison result = must(compareTensors(floats({6}, {9, notANumber, infinity, 1, infinity, infinity}),
            floats({6}, {0, notANumber, infinity, notANumber, -infinity, 2}), {100, 100}));
        QCOMPARE(result.differing, 4U);
        QCOMPARE(result.nanMismatches, 1U);
        QCOMPARE(result.infinityMismatches, 2U);
        QCOMPARE(result.maxAbsolute, 9.0);
        QCOMPARE(result.worstAt, 3U);
        QVERIFY(!result.agrees());
    }

    void equalValuesInOtherBitsAreNotIdentical()
    {
        QCOMPARE(agreementOf(floats({1}, {notANumber}), floats({1}, {notANumber})), Agreement::Identical);
        QCOMPARE(agreementOf(floats({1}, {0.0F}), floats({1}, {-0.0F})), Agreement::WithinTolerance);
        QCOMPARE(agreementOf(floats({1}, {2}), int64s({1}, {2})), Agreement::WithinTolerance);
        QCOMPARE(agreementOf(floats({0}, {}), floats({0}, {})), Agreement::Identical);
    }

    void aScalarIsNotAVectorOfOne()
    {
        const Comparison result = must(compareTensors(floats({}, {1}), floats({1}, {1})));
        QVERIFY(!result.sameShape && !result.isElementwise && !result.agrees());
    }

    void wideIntegersAreExact()
    {
        constexpr std::int64_t large = std::numeric_limits<std::int64_t>::max();
        const Comparison result = must(compareTensors(int64s({2}, {5, large}), int64s({2}, {5, large - 1})));
        QCOMPARE(result.differing, 1U);
        QCOMPARE(result.maxAbsolute, 1.0);
        const Tensor allOnes = makeTensor(ElementType::UInt64, {1}, std::vector{~std::uint64_t{0}});
        QCOMPARE(must(compareTensors(allOnes, int64s({1}, {-1}))).maxAbsolute, 0x1p64);
        QCOMPARE(must(compareTensors(int64s({1}, {(1LL << 53) + 1}), doubles({0x1p53}))).differing, 1U);
    }

    void anOverflowingSubtractionIsNoInfinityMismatch()
    {
        const Comparison result = must(compareTensors(doubles({1.7e308}), doubles({-1.7e308})));
        QCOMPARE(result.infinityMismatches, 0U);
        QCOMPARE(result.differing, 1U);
    }

    void comparesStringsAndComplexNumbers()
    {
        const Tensor words = makeStringTensor({2}, {"ab", "cd"});
        QCOMPARE(must(compareTensors(words, makeStringTensor({2}, {"ab", "ce"}), {9, 9})).agrees(), false);
        QCOMPARE(agreementOf(words, makeStringTensor({2}, {"ab", "cd"})), Agreement::Identical);
        QVERIFY(!must(compareTensors(words, floats({2}, {2, 2}))).isElementwise);
        const auto complex
            = [](float re, float im) { return makeTensor(ElementType::Complex64, {}, std::vector{re, im}); };
        QCOMPARE(must(compareTensors(complex(3, 4), complex(3, -4))).maxAbsolute, 8.0);
    }

    void toleranceSuitsTheTypeAndTheScale()
    {
        const Tensor weights = randomFloats({5000});
        for (const ElementType type : {ElementType::Float16, ElementType::BFloat16, ElementType::Float8E4M3FN}) {
            const Tensor rounded = tensorFromDoubles(type, weights.shape, must(readDoubles(weights)));
            QCOMPARE(agreementOf(weights, rounded), Agreement::WithinTolerance);
        }
        QCOMPARE(agreementOf(floats({2}, {1, 1e-7F}), floats({2}, {1, 2e-7F})), Agreement::WithinTolerance);
        QCOMPARE(agreementOf(floats({1}, {1e-7F}), floats({1}, {2e-7F})), Agreement::Different);
        QCOMPARE(agreementOf(int64s({1}, {1000000}), int64s({1}, {1000001})), Agreement::Different);

        std::vector<float> values(200'000, 1e-7F);
        values.front() = 1;
        const Tensor before = floats({200'000}, values);
        values.back() = 2e-7F;
        QCOMPARE(agreementOf(before, floats({200'000}, values)), Agreement::WithinTolerance);
    }

    void findsEachDifferenceInTurn()
    {
        constexpr std::int64_t count = 1'200'000;
        std::vector<float> values(count, 1);
        const Tensor a = floats({count}, values);
        const std::vector<std::uint64_t> places{0, 65'535, 65'536, 700'001, count - 1};
        for (const std::uint64_t place : places)
            values[place] = place == 700'001 ? 7 : 2;
        const Tensor b = floats({count}, values);
        QCOMPARE(must(compareTensors(a, b)).worstAt, 700'001U);
        for (std::size_t i = 0; i < places.size(); ++i) {
            const std::uint64_t next = places[(i + 1) % places.size()];
            QCOMPARE(must(findDifference(a, b, places[i], SearchDirection::Forward)), next);
            QCOMPARE(must(findDifference(a, b, next, SearchDirection::Backward)), places[i]);
        }
        QCOMPARE(must(findDifference(a, b, std::nullopt, SearchDirection::Forward)), places.front());
        QCOMPARE(must(findDifference(a, b, std::nullopt, SearchDirection::Backward)), places.back());
        QCOMPARE(must(findDifference(a, a, 5, SearchDirection::Forward)), std::nullopt);
    }

    void unreadableBytesAreAnErrorEvenAgainstThemselves()
    {
        const Tensor lost{ElementType::Float32, {2}, Bytes::unreadable({Message::plain("lost")}, 8), nullptr};
        QCOMPARE(errorOf(compareTensors(lost, lost)), "lost");
        QCOMPARE(errorOf(computeStatistics(lost)), "lost");
        QVERIFY(!computeStatistics({static_cast<ElementType>(99), {2}, {}, nullptr}));
    }

    void stopsWhenCancelled()
    {
        const std::stop_source source;
        source.request_stop();
        const auto result = compareTensors(randomFloats({9}), randomFloats({9}, 1), {}, {source.get_token(), {}});
        QCOMPARE(result.error().kind, ErrorKind::Cancelled);
    }

    void statisticsAgreeWithAPlainLoopForEveryType()
    {
        for (int number = 1; number <= static_cast<int>(lastElementType); ++number) {
            const auto type = static_cast<ElementType>(number);
            if (type == ElementType::String || kindOf(type) == ElementKind::Complex)
                continue;
            // Every 16-bit pattern, so every value of the small types.
            std::vector<std::uint16_t> patterns(65536);
            std::ranges::iota(patterns, 0);
            const Tensor tensor = makeTensor(type, {65536 * 16 / bitsOf(type)}, patterns);
            std::vector<double> values = must(readDoubles(tensor));
            const Statistics statistics = must(computeStatistics(tensor));
            QCOMPARE(
                must(compareTensors(tensor, doubles(values))).differing == 0, !(isInteger(type) && bitsOf(type) == 64));
            QCOMPARE(statistics.nans, std::ranges::count_if(values, [](double v) { return std::isnan(v); }));
            QCOMPARE(statistics.infinities, std::ranges::count_if(values, [](double v) { return std::isinf(v); }));
            QCOMPARE(statistics.zeros, std::ranges::count(values, 0.0));
            QCOMPARE(values[statistics.minAt], statistics.min);
            QCOMPARE(values[statistics.maxAt], statistics.max);
            std::erase_if(values, [](double value) { return !std::isfinite(value); });
            QCOMPARE(statistics.min, std::ranges::min(values));
            QCOMPARE(statistics.max, std::ranges::max(values));
            const long double mean = std::accumulate(values.begin(), values.end(), 0.0L) / values.size();
            long double squares = 0;
            for (const double value : values)
                squares += (value - mean) * (value - mean);
            const auto deviation = static_cast<double>(std::sqrt(squares / values.size()));
            QCOMPARE(statistics.deviation, deviation);
            QVERIFY(std::abs(statistics.mean - mean) <= deviation * 1e-12);
            const Histogram histogram = must(computeHistogram(tensor, statistics));
            QCOMPARE(std::reduce(histogram.counts.begin(), histogram.counts.end()), values.size());
        }
    }

    void statisticsSurviveALargeOffsetAndManyParts()
    {
        std::vector<double> values(1'100'000);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = 1e12 + (i % 2 == 0 ? 1 : -1);
        const Statistics statistics = must(computeStatistics(doubles(values)));
        QCOMPARE(statistics.deviation, 1.0);
        QCOMPARE(statistics.minAt, 1U);
        QCOMPARE(must(computeStatistics(int64s({3}, {1LL << 60, (1LL << 60) + 1, (1LL << 60) - 1}))).maxAt, 1U);
    }

    void integerBinsHoldWholeValues()
    {
        const Tensor tensor = int64s({6}, {-1, -1, 0, 2, 2, 2});
        const Histogram histogram = must(computeHistogram(tensor, must(computeStatistics(tensor))));
        QCOMPARE(histogram.counts, (std::vector<std::uint64_t>{2, 1, 0, 3}));
        QCOMPARE(histogram.edge(3), 2.0);
    }
};

QTEST_GUILESS_MAIN(TestComparison)
#include "tst_comparison.moc"
