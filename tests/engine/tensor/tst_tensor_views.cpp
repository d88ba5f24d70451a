#include "tensor/comparison.h"
#include "tensor/element_text.h"
#include "tensor/elements.h"
#include "tensor/npy.h"
#include "tensor/plane.h"
#include "tensor/small_floats.h"
#include "tensor/views.h"
#include "tests/support/models.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <random>

using namespace onnxlens;
using namespace onnxlens::test;
using namespace std::string_literals;

namespace {

std::string textOf(const Tensor& tensor)
{
    return must(formatValues(tensor, 100));
}

Tensor integers(ElementType type, const Shape& shape, const std::vector<std::int64_t>& values)
{
    return tensorFromIntegers(type, shape, values);
}

std::string npyFile(
    const std::string& code, const std::string& order, const std::string& shape, const std::string& data)
{
    const std::string header = "{'descr': '" + code + "', 'fortran_order': " + order + ", 'shape': " + shape + ", }\n";
    return "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + data;
}

Result<Tensor> readContent(const std::string& content)
{
    static const Folder folder;
    static int number = 0;
    const auto path = folder / std::to_string(++number);
    writeFile(path, content);
    return readNpy(path);
}

} // namespace

class TestTensorViews : public QObject {
    Q_OBJECT

private slots:
    void textIsShortestAndExact()
    {
        QCOMPARE(
            textOf(floats({6}, {0.1F, -0.0F, 1e-12F, 100000, -INFINITY, NAN})), "[0.1, -0, 1e-12, 100000, -inf, NaN]");
        QCOMPARE(textOf(int64s({}, {std::numeric_limits<std::int64_t>::min()})), "-9223372036854775808");
        QCOMPARE(textOf(makeTensor(ElementType::UInt64, {}, std::vector{~0UL})), "18446744073709551615");
        QCOMPARE(textOf(tensorFromDoubles(ElementType::Float16, {2}, std::vector{0.1, 65504.0})), "[0.1, 65504]");
        QCOMPARE(textOf(integers(ElementType::Int4, {3}, {-8, 7, -1})), "[-8, 7, -1]");
        QCOMPARE(textOf(integers(ElementType::Bool, {1}, {1})), "[true]");
        QCOMPARE(textOf(makeTensor(ElementType::Complex64, {}, std::vector{0.1F, -2.0F})), "0.1-2i");
        QCOMPARE(textOf(makeStringTensor({}, {"a\x1b"})), "\"a\\x1b\"");
        QCOMPARE(must(formatElement(floats({}, {1}), 0, Notation::Hex)), "0x3F800000");
        QCOMPARE(must(formatElement(integers(ElementType::Int4, {2}, {0, -1}), 1, Notation::Hex)), "0xF");
        QVERIFY(!formatElement(floats({1}, {1}), 1));
    }

    void everySmallFloatReadsBack()
    {
        for (int number = 1; number <= static_cast<int>(lastElementType); ++number) {
            const auto type = static_cast<ElementType>(number);
            if (!isFloat(type) || bitsOf(type) > 16)
                continue;
            std::vector<std::uint16_t> patterns(65536);
            std::ranges::iota(patterns, 0);
            if (bitsOf(type) < 16)
                patterns.resize(256);
            const Tensor tensor = makeTensor(type, {std::ssize(patterns) * 16 / bitsOf(type)}, patterns);
            const auto values = must(readDoubles(tensor));
            const auto texts = must(formatElements(tensor, 0, values.size()));
            for (std::size_t i = 0; i < values.size(); ++i) {
                if (std::isfinite(values[i]))
                    QVERIFY2(decodeSmallFloat(type, encodeSmallFloat(type, std::stod(texts[i]))) == values[i],
                        texts[i].c_str());
            }
        }
    }

    void valuesShowTheirRank()
    {
        const Tensor matrix = int64s({2, 2}, {1, 2, 3, 4});
        QCOMPARE(textOf(matrix), "[[1, 2], [3, 4]]");
        QCOMPARE(must(formatValues(matrix, 3)), "[[1, 2], [3, …]]");
        QCOMPARE(must(formatValues(matrix, 2)), "[[1, 2], …]");
        QCOMPARE(textOf(int64s({1, 1}, {5})), "[[5]]");
        QCOMPARE(textOf(int64s({0, 3}, {})), "[]");
    }

    void parsesIndices()
    {
        const Shape shape{3, 4};
        QCOMPARE(must(parseIndex(shape, "[1, -1]")), 7U);
        QCOMPARE(must(parseIndex(shape, " 11")), 11U);
        for (const char* wrong : {"", "12", "3,0", "1,2,3", "1,x", "99999999999999999999", "-13"})
            QVERIFY2(!parseIndex(shape, wrong), wrong);
    }

    void everyElementHasOneCellOfTheWholePlane()
    {
        for (const Shape& shape : std::vector<Shape>{{}, {1}, {7}, {1, 1234, 1}, {5, 9}, {8, 3, 7, 7}}) {
            const Plane plane = Plane::whole(shape);
            for (std::uint64_t index = 0; index < *elementCount(shape); ++index)
                QCOMPARE(plane.indexOf(plane.cellOf(index).value()), index);
        }
        const Plane slice = Plane::slice(Shape{2, 3, 4}, 2, 0, 5);
        QCOMPARE(slice.indexOf({3, 1}), 19U);
        QCOMPARE(slice.cellOf(0), std::nullopt);
    }

    void reductionKeepsEachBinsExtremes()
    {
        std::mt19937 random(1);
        const auto below = [&](std::int64_t limit) { return static_cast<std::int64_t>(random() % limit); };
        const std::vector<Shape> shapes{{100'003}, {2, 70'000}, {9, 5, 40, 60}, {3, 1, 2000}};
        for (int round = 0; round < 120; ++round) {
            const Shape& shape = shapes[round % shapes.size()];
            std::vector<double> values = must(readDoubles(randomFloats(shape)));
            values[below(std::ssize(values))] = NAN;
            values[below(std::ssize(values))] = -INFINITY;
            const Tensor tensor = makeTensor(ElementType::Float64, shape, values);
            const std::size_t rowAxis = below(std::ssize(shape));
            const std::size_t columnAxis = below(std::ssize(shape));
            const Plane plane = rowAxis == columnAxis
                ? Plane::whole(shape)
                : Plane::slice(shape, rowAxis, columnAxis, below(std::ssize(values)));
            const Region region = round % 3 == 0 ? plane.all()
                                                 : plane.clip({below(plane.rows), below(plane.columns),
                                                       1 + below(plane.rows), 1 + below(plane.columns)});
            const Reduction reduction = must(reduceRegion(tensor, plane, region, 1 + below(9), 1 + below(90)));

            std::vector<Reduction::Bin> expected(reduction.bins.size(), {INFINITY, -INFINITY});
            for (std::int64_t cell = 0; cell < region.rows * region.columns; ++cell) {
                const auto [row, column] = std::div(cell, region.columns);
                if (const auto index = plane.indexOf({region.row + row, region.column + column})) {
                    auto& bin = expected[row / reduction.binRows * reduction.columns + column / reduction.binColumns];
                    bin.low = std::min(bin.low, values[*index]);
                    bin.high = std::isnan(values[*index]) ? NAN : std::max(bin.high, values[*index]);
                }
            }
            QVERIFY(std::ranges::equal(reduction.bins, expected, [](const auto& a, const auto& b) {
                return a.low == b.low && (a.high == b.high || (std::isnan(a.high) && std::isnan(b.high)));
            }));
        }
    }

    void expandsSparseTensorsInBothLayouts()
    {
        const Tensor values = floats({2}, {7, 9});
        QCOMPARE(textOf(must(denseView(values, int64s({2}, {5, 1}), {2, 3}))), "[[0, 9, 0], [0, 0, 7]]");
        QCOMPARE(textOf(must(denseView(values, int64s({2, 2}, {0, 1, 1, 0}), {2, 2}))), "[[0, 7], [9, 0]]");
        QCOMPARE(textOf(must(denseView(makeStringTensor({1}, {"a"}), int64s({1}, {1}), {2}))), "[\"\", \"a\"]");
        QVERIFY(errorOf(denseView(values, int64s({2}, {0, 6}), {2, 3})).contains("outside"));
        QVERIFY(errorOf(denseView(values, int64s({2}, {1, 1}), {2, 3})).contains("two values"));
        QVERIFY(errorOf(denseView(values, int64s({1}, {1}), {2, 3})).contains("indices"));
        QVERIFY(errorOf(denseView(values, int64s({2}, {0, 1}), {1LL << 50})).contains("too large"));
    }

    void dequantizesPerTensorAxisAndBlock()
    {
        const Tensor q = integers(ElementType::Int4, {2, 3}, {1, 2, 3, 4, 5, 6});
        const auto text = [&](const Quantization& how) { return textOf(must(dequantizedView(q, how))); };
        QCOMPARE(text({floats({}, {0.5F}), integers(ElementType::Int4, {}, {2})}), "[[-0.5, 0, 0.5], [1, 1.5, 2]]");
        QCOMPARE(text({floats({2}, {1, 10}), integers(ElementType::Int4, {2}, {0, 4}), 0}), "[[1, 2, 3], [0, 10, 20]]");
        QCOMPARE(text({floats({3}, {1, 2, 3}), std::nullopt, -1}), "[[1, 4, 9], [4, 10, 18]]");
        QCOMPARE(text({floats({2, 2}, {1, 2, 3, 4}), std::nullopt, 1, 2}), "[[1, 2, 6], [12, 15, 24]]");
        QCOMPARE(text({floats({1, 3}, {1, 2, 3}), std::nullopt, 0, 2}), "[[1, 4, 9], [4, 10, 18]]");
        QVERIFY(!dequantizedView(q, {floats({2}, {1, 2}), std::nullopt, 1}));
        QVERIFY(!dequantizedView(q, {floats({2}, {1, 2}), std::nullopt, 7}));
    }

    void aRecipeCanBeReadAtAnyByte()
    {
        const Tensor view = widenedView(
            tensorFromDoubles(ElementType::BFloat16, {3}, std::vector{1.5, -2.0, 3.0}), ElementType::Float32);
        QCOMPARE(must(view.bytes.slice(3, 7).readAll()), must(floats({3}, {1.5, -2, 3}).bytes.slice(3, 7).readAll()));
    }

    void npyRoundTripsEveryType()
    {
        const Folder folder;
        for (int number = 1; number <= static_cast<int>(lastElementType); ++number) {
            const auto type = static_cast<ElementType>(number);
            Tensor tensor = makeStringTensor({3}, {"", "naïve 模型 😀", "x"});
            if (type != ElementType::String)
                tensor = makeTensor(
                    type, {2, 256 / bitsOf(type)}, std::vector<char>(64, type == ElementType::Bool ? 1 : 0x4B));
            must(writeNpy(tensor, folder / "t.npy", true));
            const Tensor back = must(readNpy(folder / "t.npy"));
            QCOMPARE(back.type, npyTypeFor(type));
            const Comparison comparison = must(compareTensors(tensor, back));
            QVERIFY2(comparison.agrees(), nameOf(type).c_str());
        }
        QCOMPARE(writeNpy(floats({}, {1}), folder / "t.npy", false).error().kind, ErrorKind::Exists);
    }

    void aFailedSaveLeavesTheOldFileAndNothingElse()
    {
        const Folder folder;
        writeFile(folder / "t.npy", "old");
        const Tensor broken = computedTensor(
            ElementType::Float32, {4}, [](auto...) -> Result<> { return failure(Message::plain("broken")); });
        QCOMPARE(errorOf(writeNpy(broken, folder / "t.npy", true)), "broken");
        QCOMPARE(readFile(folder / "t.npy"), "old");
        QCOMPARE(std::ranges::distance(std::filesystem::directory_iterator(folder.path())), 1);
    }

    void npyReadsOtherByteAndAxisOrders()
    {
        QCOMPARE(textOf(must(readContent(npyFile(">i2", "False", "(2,)", "\1\0\0\2"s)))), "[256, 2]");
        QCOMPARE(
            textOf(must(readContent(npyFile("|u1", "True", "(2L, 3L)", "\1\4\2\5\3\6")))), "[[1, 2, 3], [4, 5, 6]]");
        QCOMPARE(textOf(must(readContent(npyFile("|S2", "False", "()", "a\0"s)))), "\"a\"");
    }

    void npyBearsAnyBytes()
    {
        QVERIFY(errorOf(readContent(npyFile("<f4", "False", "(3,)", "1234"))).contains("truncated"));
        QVERIFY(errorOf(readContent(npyFile("|O", "False", "(1,)", "12345678"))).contains("Python objects"));
        QVERIFY(!readContent(npyFile("<U0", "False", "(9999999999999,)", "")));
        QVERIFY(!readContent(npyFile("<f8", "False", "(4611686018427387904, 4)", "")));
        QVERIFY(!readContent(npyFile("<f4", "False", "(-1,)", "1234")));
        const std::string whole = npyFile(">U1", "True", "(2, 1)", "\0\0\0a\0\0\0b"s);
        for (std::size_t size = 0; size < whole.size(); ++size)
            QVERIFY(!readContent(whole.substr(0, size)));
        std::mt19937 random(1);
        for (int round = 0; round < 1000; ++round) {
            std::string mutated = whole;
            mutated[random() % whole.size()]
                = round % 2 == 0 ? static_cast<char>(random()) : whole[random() % whole.size()];
            if (const auto tensor = readContent(mutated))
                QVERIFY(formatValues(*tensor));
        }
    }
};

QTEST_GUILESS_MAIN(TestTensorViews)
#include "tst_tensor_views.moc"
