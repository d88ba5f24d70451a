#include "io/varint_source.h"

#include <QTest>
#include <google/protobuf/io/coded_stream.h>

#include <array>
#include <random>

using namespace onnxlens;

namespace {

std::optional<std::string> decode(const std::string& encoded, std::size_t width)
{
    return decodeVarints(std::as_bytes(std::span(encoded)), width);
}

} // namespace

class VarintsTest : public QObject {
    Q_OBJECT

private slots:
    void numbersOfEveryLengthComeBackAsProtobufWroteThem()
    {
        std::mt19937_64 random(1);
        for (const std::size_t width : {1, 2, 4, 8}) {
            for (const std::size_t count : {0, 1, 13, 64, 20000}) {
                std::string encoded;
                std::string expected;
                for (std::size_t index = 0; index < count; ++index) {
                    const std::uint64_t bits = random();
                    const std::uint64_t number = bits >> random() % 64;
                    std::array<std::uint8_t, 10> buffer{};
                    encoded.append(buffer.data(),
                        google::protobuf::io::CodedOutputStream::WriteVarint64ToArray(number, buffer.data()));
                    expected.append(reinterpret_cast<const char*>(&number), width);
                }
                QVERIFY(decode(encoded, width) == expected);
                const auto read = decodedVarints(Bytes::fromMemory(encoded), width, count, {}).readAll();
                QVERIFY(read && *read == expected);
            }
        }
    }

    void anUnfinishedOrOverlongNumberIsRefused()
    {
        const std::string before(60, '\x01');
        QVERIFY(!decode(before + '\x80', 4));
        QVERIFY(!decode(before + std::string(10, '\x80') + '\x01', 4));
        QVERIFY(decode(before + std::string(9, '\x80') + '\0', 1) == before + '\0');
    }
};

QTEST_GUILESS_MAIN(VarintsTest)
#include "tst_varints.moc"
