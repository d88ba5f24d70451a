#include "base/text.h"
#include "model/pins.h"
#include "tests/support/models.h"

using namespace onnxlens;
using namespace onnxlens::test;

class TestText : public QObject {
    Q_OBJECT

private slots:
    void messagesFillTheirPlacesOnce()
    {
        QCOMPARE(Message::tr("%2 before %1").arg("%2", 7).text(), "7 before %2");
        QCOMPARE(Message::tr("%n node(s)", nullptr, 1).text(), "1 node");
        QCOMPARE(Message::tr("%n node(s) in %1", nullptr, 1224).arg(Message::tr("%1!").arg("g")).text(),
            "1,224 nodes in g!");
        const auto shout = [](const char* pattern, int) { return std::string("<") + pattern + ">"; };
        QCOMPARE(Message::tr("a %1 %2").arg(Message::tr("b"), "c").text(shout), "<a <b> c>");
    }

    void sizesAreReadable()
    {
        QCOMPARE(formatBytes(1023), "1023 B");
        QCOMPARE(formatBytes(2359296), "2.25 MiB");
        QCOMPARE(formatBytes(1048575), "1 MiB");
        QCOMPARE(formatBytes(1000 << 10), "1000 KiB");
        QCOMPARE(formatShape(Shape{}), "scalar");
        QCOMPARE(formatShape(Shape{1}), "1");
    }

    void sizesParseAsPeopleWriteThem()
    {
        QCOMPARE(must(parseBytes("4096")), 4096U);
        QCOMPARE(must(parseBytes("64KiB")), 65536U);
        QCOMPARE(must(parseBytes(" 1.5 gb ")), 1'500'000'000U);
        QCOMPARE(must(parseBytes("9007199254740993")), 9007199254740993U);
        for (const char* text : {"1,5 GB", "1,50GB", "1.5\u00a0GB\n", "１．５　ＧＢ", "1500000000 bytes"})
            QCOMPARE(must(parseBytes(text)), 1'500'000'000U);
        for (const char* bad : {"", "-1", "1.5", "1.000", "1,000 MB", "1,5", "1,5,5 GB", "4k", "1,000", "1e3", "nan",
                 "inf", "99999999999TB", "KiB"})
            QVERIFY2(errorOf(parseBytes(bad)).contains("not a number of bytes"), bad);
    }

    void controlCharactersNeverPassThrough()
    {
        QCOMPARE(printable("a\x1b[2J\n"), "a\\x1b[2J\\x0a");
        QCOMPARE(printable("\xc2\x9b"), "\\xc2\\x9b");
        QCOMPARE(printable("模型\xff\xe6"), "模型\\xff\\xe6");
        QCOMPARE(printable(std::string("x\xe2\x80") + "\xae"), "x\\xe2\\x80\\xae");
    }

    void pinsParseAsPeopleWriteThem()
    {
        Pins pins;
        for (const char* text : {"a=1x3", "b = 1×3", "c=[1, 3]", "d=e=1X3"})
            must(pins.addShape(text));
        QCOMPARE(
            pins.shapes, (std::map<std::string, Shape>{{"a", {1, 3}}, {"b", {1, 3}}, {"c", {1, 3}}, {"d=e", {1, 3}}}));
        for (const char* text : {"a=(1, 3,)", "a=1*3", "a=（１，３）", "a=1\u00a0×\u00a03\r\n"}) {
            Pins one;
            must(one.addShape(text));
            QCOMPARE(one.shapes.at("a"), Shape({1, 3}));
        }
        QVERIFY(!pins.addShape("a=1 3"));
        must(pins.addDim("past + 1=0"));
        QCOMPARE(pins.dims.at("past + 1"), 0);
        for (const char* bad : {"n", "n=", "=1", "n=-1", "n=1.5", "n=99999999999999999999"})
            QVERIFY2(!pins.addDim(bad), bad);
        QVERIFY(!pins.addShape("a=1xx3"));
    }

    void aPinnedShapeLeavesOtherInputsOfTheSameNameOpen()
    {
        const Model model = parseModel("(float[N,2] a, float[N,M] b) => (float[N,M] y) { y = Add(a, b) }");
        const Model one = must(applyPins(model, {.shapes = {{"a", {1, 2}}}}));
        QCOMPARE(one.main().inputs[0].type.shape->front().size, 1);
        QCOMPARE(one.main().inputs[1].type.shape->front().name, "N");
        QCOMPARE(one.main().outputs[0].type.shape->front().name, "N");
        const Model both = must(applyPins(model, {.shapes = {{"a", {4, 2}}, {"b", {4, 2}}}}));
        QCOMPARE(*both.main().outputs[0].type.shape, (std::vector<DeclaredDim>{{4, {}}, {2, {}}}));

        QVERIFY(errorOf(applyPins(model, {.dims = {{"n", 1}}})).endsWith("the names are: M, N"));
        QVERIFY(errorOf(applyPins(model, {.shapes = {{"a", {1, 3}}}})).contains("fixed at 2"));
        QVERIFY(errorOf(applyPins(model, {.shapes = {{"a", {1}}}})).contains("rank 2"));
    }
};

QTEST_GUILESS_MAIN(TestText)
#include "tst_text.moc"
