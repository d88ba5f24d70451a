#include "shape/algebra.h"
#include "shape/small_values.h"

#include <QTest>

#include <array>
#include <cmath>
#include <format>
#include <limits>
#include <random>

using namespace onnxlens;

namespace {

QString text(const Dim& dim)
{
    return QString::fromStdString(formatDim(dim));
}

constexpr std::array<std::int64_t, 7> sampleSizes = {0, 1, 2, 3, 7, 12, 29};
constexpr std::size_t sampleCount = sampleSizes.size() * sampleSizes.size() * sampleSizes.size();

std::int64_t sampleOf(std::size_t sample, int symbol)
{
    for (; symbol > 0; --symbol)
        sample /= sampleSizes.size();
    return sampleSizes[sample % sampleSizes.size()];
}

/// An expression, and beside it what plain arithmetic gives at each sample; nothing where that is undefined.
struct Sampled {
    Dim dim;
    std::vector<std::optional<std::int64_t>> values;
    std::string spelling;
};

using Plain = std::optional<std::int64_t>;

struct Operation {
    const char* name;
    Dim (*symbolic)(const Dim&, const Dim&);
    Plain (*plain)(std::int64_t, std::int64_t);
};

std::int64_t floored(std::int64_t a, std::int64_t b)
{
    return static_cast<std::int64_t>(std::floor(static_cast<double>(a) / static_cast<double>(b)));
}

const std::vector<Operation> operations = {
    {"add", operator+, [](auto a, auto b) -> Plain { return a + b; }},
    {"sub", operator-, [](auto a, auto b) -> Plain { return a - b; }},
    {"mul", operator*, [](auto a, auto b) -> Plain { return a * b; }},
    {"floor", floorDiv, [](auto a, auto b) { return b == 0 ? Plain() : floored(a, b); }},
    {"ceil", ceilDiv, [](auto a, auto b) { return b == 0 ? Plain() : -floored(-a, b); }},
    {"trunc", truncDiv, [](auto a, auto b) { return b == 0 ? Plain() : a / b; }},
    {"mod", floorMod, [](auto a, auto b) { return b == 0 ? Plain() : a - b * floored(a, b); }},
    {"min", minOf, [](auto a, auto b) -> Plain { return std::min(a, b); }},
    {"max", maxOf, [](auto a, auto b) -> Plain { return std::max(a, b); }},
    {"less", isLess, [](auto a, auto b) -> Plain { return a < b; }},
    {"equal", isEqual, [](auto a, auto b) -> Plain { return a == b; }},
    {"broadcast", broadcast,
        [](auto a, auto b) {
            return a < 0 || b < 0 ? Plain() : a == 1 ? b : b == 1 || a == b ? a : Plain();
        }},
};

std::vector<Sampled> leaves()
{
    std::vector<Sampled> pool;
    for (int symbol = 0; symbol < 3; ++symbol) {
        const std::string name(1, static_cast<char>('a' + symbol));
        Sampled& leaf = pool.emplace_back(Dim::newSize(name), std::vector<Plain>(sampleCount), name);
        for (std::size_t sample = 0; sample < sampleCount; ++sample)
            leaf.values[sample] = sampleOf(sample, symbol);
    }
    for (const std::int64_t number : {-2, 0, 1, 2, 3, 4, 6})
        pool.emplace_back(number, std::vector<Plain>(sampleCount, number), std::to_string(number));
    return pool;
}

Sampled combined(const Operation& operation, const Sampled& a, const Sampled& b)
{
    Sampled result{operation.symbolic(a.dim, b.dim), std::vector<Plain>(sampleCount),
        std::format("{}({}, {})", operation.name, a.spelling, b.spelling)};
    for (std::size_t sample = 0; sample < sampleCount; ++sample) {
        const Plain value
            = a.values[sample] && b.values[sample] ? operation.plain(*a.values[sample], *b.values[sample]) : Plain();
        result.values[sample] = value && std::abs(*value) < 100'000 ? value : Plain();
    }
    return result;
}

/// Empty when the Dim's value, and all that is proved of it and `other`, holds at every sample.
std::string mistakeIn(const Sampled& x, const Sampled& other)
{
    const bool isAtLeast = x.dim.isAtLeast(other.dim);
    const bool differs = x.dim.differsFrom(other.dim);
    const bool zeroFollows = algebra::isZeroWhenZero(x.dim, other.dim);
    const bool oneFollows = algebra::isOneWhenOne(x.dim, other.dim);
    for (std::size_t sample = 0; sample < sampleCount; ++sample) {
        const Plain a = x.values[sample];
        const Plain b = other.values[sample];
        if (a && x.dim.evaluate([&](const std::string& name) { return sampleOf(sample, name[0] - 'a'); }) != a)
            return std::format("{} is not {} at sample {}", x.spelling, formatDim(x.dim), sample);
        if (a && b
            && ((isAtLeast && a < b) || (differs && a == b) || (zeroFollows && a == 0 && b != 0)
                || (oneFollows && a == 1 && b != 1)))
            return std::format("a false proof on {} and {} at sample {}", x.spelling, other.spelling, sample);
    }
    return {};
}

} // namespace

class DimTest : public QObject {
    Q_OBJECT

private:
    const Dim n = Dim::newSize("n");
    const Dim m = Dim::newSize("m");

private slots:
    void aFloatIsAnExactFractionOrNone()
    {
        const auto parts = [](double value) {
            const Fraction fraction = fractionOf(value);
            return std::pair(fraction.numerator.constant(), fraction.denominator.constant().value_or(0));
        };
        using Parts = decltype(parts(0));
        QCOMPARE(parts(-0.0), Parts(0, 1));
        QCOMPARE(parts(96), Parts(96, 1));
        QCOMPARE(parts(-0.75), Parts(-3, 4));
        QCOMPARE(parts(0.1F), Parts(13421773, 134217728));
        QCOMPARE(parts(0x1p-62), Parts(1, std::int64_t{1} << 62));
        QCOMPARE(parts(0x1p61), Parts(std::int64_t{1} << 61, 1));
        for (const double beyond : {0x1p-63, 0x1p62, 5e-324, HUGE_VAL, std::nan("")})
            QVERIFY(!parts(beyond).first);
    }

    void simplifies()
    {
        QCOMPARE(text((n + m) * (n - m) + m * m), "n*n");
        QCOMPARE(text(floorDiv(n * m * 768, n * 64)), "12*m");
        QCOMPARE(text(floorDiv((n + m) * n * 6, n + m)), "6*n");
        QCOMPARE(text(floorDiv(floorDiv(n - 1, 2), 2) + 1), "(n + 3)//4");
        QCOMPARE(text(n + floorMod(7 - floorMod(n, 7), 7)), "7*((n + 6)//7)");
        QCOMPARE(text(minOf(floorDiv(n, 2), n)), "n//2");
        QCOMPARE(text(maxOf(n - floorDiv(n + 1, 2), 0)), "n - (n + 1)//2");
        QCOMPARE(text(minOf(minOf(n, 512), 600)), "min(n, 512)");
        QCOMPARE(text(broadcast(n, minOf(n, 512))), "n");
        QCOMPARE(text(isEqual(n, -1)), "0");
    }

    void writesWhatPythonReadsTheSameWay()
    {
        QCOMPARE(text(-floorDiv(n, 2)), "-(n//2)");
        QCOMPARE(text(3 * floorDiv(n, 2)), "3*(n//2)");
        QCOMPARE(text(floorDiv(n, 2 * m)), "n//(2*m)");
        QCOMPARE(text(5 - n), "5 - n");
        QCOMPARE(text(floorMod(n + 1, 3)), "(n + 1) % 3");
        QCOMPARE(text(2 * Dim::newSize("past + 1")), "2*(past + 1)");
        QCOMPARE(text(n + Dim::newSize()), "?");
    }

    void broadcastingIsNotAMaximum()
    {
        const Dim both = broadcast(n, m);
        QVERIFY(both != maxOf(n, m));
        QCOMPARE(both.evaluate([](const std::string& name) { return name == "n" ? 0 : 1; }), 0);
        QVERIFY(broadcast(both, n) == broadcast(m, n));
        QCOMPARE(text(both), "max(n, m)*min(n, m, 1)");
    }

    void symbolsOfOneNameDiffer() { QVERIFY(Dim::newSize("n") != n); }

    void whatCannotBeHeldIsUnknown()
    {
        constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
        for (const Dim& dim :
            {Dim(largest) + 1, n * largest * 2, floorDiv(n, 0), floorDiv(-largest - 1, -1), truncDiv(-largest - 1, -1)})
            QVERIFY(!dim.isKnown());
        QVERIFY(Dim() != Dim());
        Dim growing = n + m;
        for (int step = 0; step < 20; ++step)
            growing = growing * growing + 1;
        QVERIFY(!growing.isKnown());
    }

    void learnsThroughAnExpression()
    {
        const Dim height = Dim::newSize("h");
        QVERIFY(algebra::assumeAtLeast(floorDiv(height, 4) - 1, 1));
        QVERIFY(height.isAtLeast(8));
        QVERIFY(!height.isAtLeast(9));
    }

    void evaluatesAsTheUnsimplifiedExpressionDoes()
    {
        std::mt19937 random(1);
        int checked = 0;
        for (int round = 0; round < 400; ++round) {
            std::vector<Sampled> pool = leaves();
            const auto any = [&]() -> const Sampled& {
                return pool[random() % 3 == 0 ? pool.size() - 1 : random() % pool.size()];
            };
            for (int step = 0; step < 25; ++step) {
                const Sampled& a = any();
                const Sampled& b = any();
                Sampled next = combined(operations[random() % operations.size()], a, b);
                if (!next.dim.isKnown() || next.dim.constant() > 1000 || next.spelling.size() > 300)
                    continue;
                QCOMPARE(mistakeIn(next, any()), "");
                checked += next.dim.constant() ? 0 : 1;
                pool.push_back(std::move(next));
            }
        }
        QCOMPARE_GT(checked, 2000);
    }
};

QTEST_GUILESS_MAIN(DimTest)
#include "tst_dim.moc"
