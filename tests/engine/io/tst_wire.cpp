// Protobuf's own library is the judge of how bytes are to be read.

#include "io/encoder.h"
#include "io/reader.h"
#include "io/structure.h"
#include "io/tags.h"
#include "tests/support/models.h"

#include <google/protobuf/descriptor.h>
#include <onnx/onnx_pb.h>

#include <format>
#include <random>
#include <set>

using namespace onnxlens;
using namespace onnxlens::test;
using google::protobuf::FieldDescriptor;
using structure::Content;

namespace {

using Schema = google::protobuf::Descriptor;

/// Makes messages of any type with any of their fields, in the forms that the format allows and no exporter uses:
/// unordered, repeated, packed or not, with padded numbers, with fields of unknown number or of the wrong type.
class Scrambler {
public:
    explicit Scrambler(unsigned seed) : m_random(seed) {}

    std::string message(const Schema& schema, int depth)
    {
        std::string out;
        for (std::uint64_t count = below(depth > 5 ? 3 : 8); count > 0; --count) {
            const FieldDescriptor& field = *schema.field(static_cast<int>(below(schema.field_count())));
            out += below(20) == 0 ? strange(below(2) == 0 ? field.number() : 100) : known(field, depth);
        }
        return out;
    }

    std::string delimited(int number, const std::string& content)
    {
        return varint(wire::tagOf(number, wire::Delimited)) + varint(content.size()) + content;
    }

    void damage(std::string& bytes) { bytes[below(bytes.size())] = static_cast<char>(m_random()); }

private:
    std::uint64_t below(std::uint64_t limit) { return m_random() % limit; }

    std::string varint(std::uint64_t number)
    {
        std::string out;
        for (bool pads = below(10) == 0 && number < 100; number >= 0x80 || pads; number >>= 7, pads = false)
            out += static_cast<char>(number | 0x80);
        return out + static_cast<char>(number);
    }

    std::string strange(int number)
    {
        if (below(2) == 0)
            return varint(wire::tagOf(number, wire::Fixed64)) + std::string(8, 'f');
        return varint(wire::tagOf(number, wire::StartGroup)) + delimited(9, std::string(below(2) * 600, 'g'))
            + varint(wire::tagOf(number, wire::EndGroup));
    }

    std::string known(const FieldDescriptor& field, int depth)
    {
        if (field.message_type() != nullptr)
            return delimited(field.number(), depth > 9 ? "" : message(*field.message_type(), depth + 1));
        if (field.cpp_type() == FieldDescriptor::CPPTYPE_STRING)
            return delimited(field.number(), std::string(below(12) == 0 ? 600 : below(5), "abc"[below(3)]));
        const std::size_t width = field.type() == FieldDescriptor::TYPE_FLOAT ? 4
            : field.type() == FieldDescriptor::TYPE_DOUBLE                    ? 8
                                                                              : 0;
        const auto element = [&] {
            return width > 0 ? std::string(width, static_cast<char>(below(64)))
                             : varint(below(below(4) == 0 ? 20 : 3) - (below(20) == 0 ? 1 : 0));
        };
        if (!field.is_repeated() || below(2) == 0) {
            const wire::Type type = width == 4 ? wire::Fixed32 : width == 8 ? wire::Fixed64 : wire::Varint;
            return varint(wire::tagOf(field.number(), type)) + element();
        }
        std::string run;
        for (std::uint64_t count = below(20) == 0 ? 600 : below(3); count > 0; --count)
            run += element();
        return delimited(field.number(), run);
    }

    std::mt19937_64 m_random;
};

/// All that we took from the bytes, in protobuf's own spelling.
Result<std::string> understood(const Folder& folder, const std::string& bytes)
{
    writeFile(folder / "model.onnx", bytes);
    Model model = *TRY(readModel(folder / "model.onnx"));
    std::string unreadable;
    for (const TensorId id : model.tensors.ids()) {
        if (Bytes& elements = model.tensors[id].tensor.bytes; !elements.readAll()) {
            unreadable += std::to_string(id.index) + " ";
            elements = {};
        }
    }
    onnx::ModelProto proto;
    if (!proto.ParseFromString(must(must(encodeModel(model)).flatten())))
        throw std::runtime_error("What we wrote does not parse");
    return unreadable + proto.SerializeAsString();
}

void compareWithSchema(const Schema& schema, Content content, std::set<std::pair<const Schema*, Content>>& seen)
{
    if (!seen.emplace(&schema, content).second)
        return;
    for (int index = 0; index < schema.field_count(); ++index) {
        const FieldDescriptor& field = *schema.field(index);
        const wire::Tag tag = tags::delimited(field.number());
        const Content inner = structure::contentOf(content, tag);
        const std::string name(field.full_name());
        if (field.message_type() != nullptr) {
            QVERIFY2(inner <= Content::Plain, name.c_str());
            compareWithSchema(*field.message_type(), inner, seen);
        } else if (field.is_packable() && (content != Content::Tensor || !tags::tensor::isPayload(tag))) {
            QVERIFY2(inner == (field.type() == FieldDescriptor::TYPE_FLOAT ? Content::Floats : Content::Varints),
                name.c_str());
        } else {
            QVERIFY2(inner == Content::Bytes, name.c_str());
        }
    }
}

} // namespace

class TestWire : public QObject {
    Q_OBJECT

private slots:
    void everyNestedFieldOfOnnxIsKnown()
    {
        std::set<std::pair<const Schema*, Content>> seen;
        compareWithSchema(*onnx::ModelProto::descriptor(), Content::Model, seen);
        QCOMPARE_GT(seen.size(), 25U);
    }

    void anyEncodingIsReadAsProtobufReadsIt()
    {
        const Folder folder;
        int opened = 0;
        int refused = 0;
        for (unsigned seed = 0; seed < 6000; ++seed) {
            Scrambler scrambler(seed);
            std::string bytes = scrambler.delimited(7, scrambler.message(*onnx::GraphProto::descriptor(), 1));
            bytes += scrambler.message(*onnx::ModelProto::descriptor(), 0);
            if (seed % 3 == 0)
                scrambler.damage(bytes);
            const QByteArray which = QByteArray::number(seed);

            const Result<std::string> ours = understood(folder, bytes);
            onnx::ModelProto proto;
            if (!proto.ParseFromString(bytes)) {
                // Damage among a tensor's elements costs only that tensor, whose index then comes first.
                QVERIFY2(!ours || std::isdigit(ours->front()) != 0, which);
                ++refused;
                continue;
            }
            const Result<std::string> plain = understood(folder, proto.SerializeAsString());
            QVERIFY2(ours.has_value() == plain.has_value(), which + errorOf(ours).toUtf8());
            QVERIFY2(!ours || *ours == *plain, which);
            opened += ours ? 1 : 0;
        }
        QCOMPARE_GT(opened, 2000);
        QCOMPARE_GT(refused, 200);
    }

    void offsetsHoldForTensorsOfAnySizeInAnyOrder()
    {
        std::mt19937 random(1);
        NamedTensors weights;
        for (unsigned index = 0; index < 300; ++index)
            weights[std::format("w{}", index)]
                = randomFloats({static_cast<std::int64_t>(random() % (2 << index % 14))}, index);
        const Folder folder;
        const auto path = saveModel(parseModel("(float x) => (float y) { y = Neg(x) }", weights), folder.path());
        const std::string file = readFile(path);
        const SnapshotPtr model = must(readModel(path));
        QCOMPARE(model->main().initializers.size(), weights.size());
        for (const Initializer& each : model->main().initializers) {
            const StoredTensor& stored = model->tensors[each.tensor];
            const std::string expected = must(weights.at(stored.name).bytes.readAll());
            QVERIFY(must(stored.tensor.bytes.readAll()) == expected);
            QVERIFY(file.substr(*stored.placement.offset, *stored.placement.length) == expected);
        }
    }

    void damageIsPlacedInTheFileAndNotInTheSkeleton()
    {
        const Folder folder;
        const auto path = saveModel(
            parseModel("(float x) => (float last) { last = Neg(x) }", {{"w", randomFloats({5000})}}), folder.path());
        std::string bytes = readFile(path);
        const std::size_t name = bytes.rfind("last");
        bytes[name - 1] = 100;
        writeFile(path, bytes);
        const QString error = errorOf(readModel(path));
        QVERIFY2(error.endsWith(QString("damaged near byte %1").arg(name)), qPrintable(error));
    }
};

QTEST_GUILESS_MAIN(TestWire)
#include "tst_wire.moc"
