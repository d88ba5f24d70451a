#include "io/encoder.h"
#include "io/reader.h"
#include "io/structure.h"
#include "model/node_order.h"
#include "tensor/elements.h"
#include "tests/support/models.h"

#include <onnx/defs/parser.h>

#include <sys/stat.h>

#include <random>

using namespace onnxlens;
using namespace onnxlens::test;
using namespace std::string_literals;

namespace {

const std::string addWeight = "(float[2] x) => (float[2] y) { y = Add(x, w) }";

onnx::ModelProto protoOf(const Model& model)
{
    onnx::ModelProto proto;
    if (!proto.ParseFromString(must(must(encodeModel(model)).flatten())))
        throw std::runtime_error("The encoded model does not parse");
    return proto;
}

SnapshotPtr reopen(const Folder& folder, const std::string& serialized)
{
    writeFile(folder / "model.onnx", serialized);
    return must(readModel(folder / "model.onnx"));
}

const StoredTensor& onlyTensor(const SnapshotPtr& model)
{
    return model->tensors[model->tensorSites().front().tensor];
}

SnapshotPtr withTensor(const Folder& folder, const onnx::TensorProto& tensor)
{
    onnx::ModelProto proto = protoOf(parseModel(addWeight));
    *proto.mutable_graph()->add_initializer() = tensor;
    proto.mutable_graph()->mutable_initializer(0)->set_name("w");
    return reopen(folder, proto.SerializeAsString());
}

/// Field 100, then a group 101 that holds what would be raw_data in a tensor.
const std::string unknownFields = "\xa0\x06\x2a\xab\x06\x4a\x01z\xac\x06";

void addUnknownFields(google::protobuf::Message& message)
{
    std::vector<const google::protobuf::FieldDescriptor*> fields;
    const auto* reflection = message.GetReflection();
    reflection->ListFields(message, &fields);
    for (const auto* field : fields) {
        if (field->message_type() == nullptr || field->message_type()->name() == "StringStringEntryProto")
            continue;
        for (int index = 0; index < (field->is_repeated() ? reflection->FieldSize(message, field) : 1); ++index) {
            addUnknownFields(field->is_repeated() ? *reflection->MutableRepeatedMessage(&message, field, index)
                                                  : *reflection->MutableMessage(&message, field));
        }
    }
    QVERIFY(message.MergeFromString(unknownFields));
}

std::string nestedIfs(int depth)
{
    std::string body = "y = Identity(c)";
    for (int level = 0; level < depth; ++level)
        body = "y = If(c) <then_branch = t () => (bool y) { " + body
            + " }, else_branch = e () => (bool z) { z = Not(c) }>";
    onnx::ModelProto proto;
    if (!onnx::OnnxParser::Parse(proto, ("<ir_version: 10> g (bool c) => (bool y) { " + body + " }").c_str()).IsOK())
        throw std::runtime_error("The nested graphs do not parse");
    return proto.SerializeAsString();
}

} // namespace

class TestReader : public QObject {
    Q_OBJECT

private slots:
    void weightsStayInTheFileAtTheirOffset()
    {
        const Folder folder;
        const Tensor weight = randomFloats({300, 300});
        const auto path = saveModel(parseModel(addWeight, {{"w", weight}}), folder.path());
        const SnapshotPtr model = must(readModel(path));
        const StoredTensor& stored = onlyTensor(model);
        QVERIFY(stored.tensor.bytes.inFile());
        QVERIFY(readFile(path).substr(*stored.placement.offset, 360000) == must(weight.bytes.readAll()));
        QCOMPARE(must(encodeModel(*model)).payloads.front().fileOffset, *stored.placement.offset);
    }

    void bothEncodingsOfEveryTypeGiveTheSameBytes()
    {
        const Folder folder;
        std::mt19937_64 generator(1);
        for (int number = 1; number <= static_cast<int>(lastElementType); ++number) {
            for (const int count : {0, 3, 70'001}) {
                const auto type = static_cast<ElementType>(number);
                if (type == ElementType::String)
                    continue;
                std::string raw(*byteSize(type, count), '\0');
                std::ranges::generate(raw, [&] { return static_cast<char>(generator()); });
                onnx::TensorProto proto;
                proto.set_data_type(number);
                proto.add_dims(count);
                const auto fill = [&]<class T>(google::protobuf::RepeatedField<T>* field, std::size_t width) {
                    for (std::size_t at = 0; at < raw.size(); at += width) {
                        // Negative numbers are sign-extended, to ten bytes on the wire.
                        T entry = kindOf(type) == ElementKind::Signed && bitsOf(type) >= 8
                                && (raw[at + width - 1] & 0x80) != 0
                            ? T(-1)
                            : T(0);
                        std::memcpy(&entry, &raw[at], width);
                        field->Add(entry);
                    }
                };
                if (type == ElementType::Float32 || type == ElementType::Complex64)
                    fill(proto.mutable_float_data(), 4);
                else if (type == ElementType::Float64 || type == ElementType::Complex128)
                    fill(proto.mutable_double_data(), 8);
                else if (type == ElementType::Int64)
                    fill(proto.mutable_int64_data(), 8);
                else if (type == ElementType::UInt32 || type == ElementType::UInt64)
                    fill(proto.mutable_uint64_data(), bitsOf(type) / 8);
                else
                    fill(proto.mutable_int32_data(), std::max(bitsOf(type) / 8, 1));

                const Bytes bytes = onlyTensor(withTensor(folder, proto)).tensor.bytes;
                QVERIFY2(must(bytes.readAll()) == raw, nameOf(type).c_str());
                const std::size_t odd = raw.size() / 2 | (count > 0 ? 1 : 0);
                QVERIFY(must(bytes.slice(odd, raw.size() - odd).readAll()) == raw.substr(odd));
            }
        }
    }

    void elementsInSeveralFieldsKeepTheirOrder()
    {
        // dims = 5, int64, then int64_data as packed [1, 2], unpacked 3, packed [4, 5].
        const std::string tensor = "\x08\x05\x10\x07\x3a\x02\x01\x02\x38\x03\x3a\x02\x04\x05";
        const std::string initializer = "\x2a"s + static_cast<char>(tensor.size()) + tensor;
        const Folder folder;
        const SnapshotPtr model = reopen(folder,
            protoOf(parseModel(addWeight)).SerializeAsString() + "\x3a" + static_cast<char>(initializer.size())
                + initializer);
        QCOMPARE(must(readIntegers(onlyTensor(model).tensor)), (Shape{1, 2, 3, 4, 5}));
        QCOMPARE(model->nodeCount(), 1U);
    }

    void dataThatContradictsItsShapeIsNeverAValue()
    {
        const Folder folder;
        for (const Shape& shape : {Shape{999}, Shape{1001}, Shape{-1000}, Shape{1LL << 62, 4}, Shape{1LL << 40}}) {
            for (const bool isRaw : {true, false}) {
                onnx::TensorProto proto;
                proto.set_data_type(onnx::TensorProto::INT32);
                proto.mutable_dims()->Assign(shape.begin(), shape.end());
                if (isRaw)
                    proto.set_raw_data(std::string(4000, 'x'));
                else
                    proto.mutable_int32_data()->resize(1000, 300);
                const QString error = errorOf(readIntegers(onlyTensor(withTensor(folder, proto)).tensor));
                QVERIFY2(error.startsWith("The tensor w cannot be read"), qPrintable(error));
            }
        }
    }

    void everyFieldSurvivesARoundTrip()
    {
        onnx::ModelProto proto = protoOf(
            parseModel("(float[N,2] x, seq(map(int64, float[?])) s, bool c) => (float[N,2] y) <float[N,2] a> {"
                       " a = local.f <k = 2.5> (x, w)"
                       " y = If(c) <then_branch = t () => (float[N,2] b) <float[1] i = {1}> { b = Add(a, i) }, "
                       "else_branch = e () => (float[] d) { d = Clip(a, , w) }> }"
                       " <domain: \"local\", opset_import: [\"\": 21]> f <k> (p, q) => (r) { r = LeakyRelu <alpha: "
                       "float = @k> (p) }",
                {{"w", randomFloats({400})}, {"words", makeStringTensor({2}, {"a", "\xff"})}}));
        proto.mutable_graph()
            ->mutable_input(0)
            ->mutable_type()
            ->mutable_tensor_type()
            ->mutable_shape()
            ->mutable_dim(0)
            ->set_denotation("DATA_BATCH");
        proto.mutable_graph()->mutable_node(0)->set_name("not UTF-8: \xc3\x28");
        onnx::TensorProto& future = *proto.mutable_graph()->add_initializer();
        future.set_name("future");
        future.set_data_type(99);
        future.add_int32_data(7);
        *proto.add_training_info()->mutable_algorithm() = proto.graph();
        addUnknownFields(proto);

        const Folder folder;
        const std::string serialized = proto.SerializeAsString();
        QVERIFY(must(must(encodeModel(*reopen(folder, serialized))).flatten()) == serialized);
    }

    void aTypeThatIsStatedAsUnknownStaysStated()
    {
        onnx::ModelProto proto = protoOf(parseModel(addWeight));
        onnx::GraphProto& graph = *proto.mutable_graph();
        graph.mutable_input(0)->mutable_type()->mutable_tensor_type()->set_elem_type(0);
        graph.mutable_output(0)->mutable_type()->mutable_sequence_type()->mutable_elem_type();
        const Folder folder;
        QVERIFY(protoOf(*reopen(folder, proto.SerializeAsString())).SerializeAsString() == proto.SerializeAsString());
    }

    void theAxisOfExpandDimsIsWrittenWhereOnnxRuntimeLooks()
    {
        const onnx::ModelProto proto
            = protoOf(parseModel("(float[2] x) => (float[2,1] y) { y = com.microsoft.ExpandDims(x, axis) }",
                {{"axis", tensorFromIntegers(ElementType::Int32, {}, Shape{-1})}}));
        QCOMPARE(proto.graph().initializer(0).int32_data(0), -1);
    }

    void namesResolveByScope()
    {
        const Snapshot model(parseModel("(bool c, float x) => (float y) { y = If(c) <"
                                        "then_branch = t () => (float a) { a = Neg(late) }, else_branch = e () => "
                                        "(float a) { a = Abs(x) }> late = Exp(x) }"));
        const Node& choice = model.nodes[model.main().nodes[0]];
        QCOMPARE(capturedValues(model, choice), (std::vector{model.findValue("late"), model.findValue("x")}));
        QVERIFY(model.graphs[choice.subgraphs()[0]].outputs[0].value
            != model.graphs[choice.subgraphs()[1]].outputs[0].value);
        QCOMPARE(model.uses(model.findValue("x")).size(), 2U);
        QCOMPARE(topologicalOrder(model, model.mainGraph).sorted,
            (std::vector{model.main().nodes[1], model.main().nodes[0]}));

        const Model cyclic = parseModel("(float x) => (float y) { a = Neg(x)  b = Add(a, y)  y = Neg(b) }");
        QCOMPARE(topologicalOrder(cyclic, cyclic.mainGraph).cyclic.size(), 2U);
    }

    void nestingHasALimit()
    {
        const Folder folder;
        QCOMPARE(reopen(folder, nestedIfs(maxGraphNesting - 1))->nodeCount(), 2U * maxGraphNesting - 1);
        writeFile(folder / "deep.onnx", nestedIfs(maxGraphNesting));
        QVERIFY(errorOf(readModel(folder / "deep.onnx")).contains("nested more than"));
        writeFile(folder / "deep.ONNXTXT", std::string(100'000, '('));
        QVERIFY(errorOf(readModel(folder / "deep.ONNXTXT")).contains("nested more than"));
    }

    void wrongFilesNameTheirCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<std::string>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const std::string& content, const char* name = "m.onnx") {
            QTest::newRow(cause) << QString(name) << content << QString(cause);
        };
        row("empty", "");
        row("truncated",
            protoOf(parseModel(addWeight, {{"w", randomFloats({1000})}})).SerializeAsString().substr(0, 3000));
        row("Git LFS", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n");
        row("web page", "\n<!DOCTYPE html><html></html>");
        row(".ort", "\x14\0\0\0ORTM\0\0"s);
        row("GGUF", "GGUF\x03\0\0\0"s);
        row("safetensors", "\x08\x01\0\0\0\0\0\0{\"a\":1}"s);
        row("PyTorch", "PK\x03\x04 archive/data.pkl");
        row("looks like a model's data file", "\x08\x01\x02\x03", "m.onnx_data");
        row("not an ONNX model", must(randomFloats({100}).bytes.readAll()));
        row("no graph", "\x08\x0a");
    }

    void wrongFilesNameTheirCause()
    {
        QFETCH(QString, name);
        QFETCH(std::string, content);
        QFETCH(QString, cause);
        const Folder folder;
        writeFile(folder / name.toStdString(), content);
        const QString error = errorOf(readModel(folder / name.toStdString()));
        QVERIFY2(error.contains(cause) && error.contains(name), qPrintable(error));
    }

    void whatIsNoFileIsRefusedWithoutWaiting()
    {
        const Folder folder;
        QVERIFY(errorOf(readModel(folder.path())).contains("a folder"));
        QVERIFY(errorOf(readModel(folder / "absent.onnx")).contains("absent.onnx"));
        const auto path = saveModel(parseModel(addWeight, {{"w", randomFloats({2})}}), folder.path(), Stored::External);
        std::filesystem::remove(folder / "weights.bin");
        QCOMPARE(::mkfifo((folder / "weights.bin").c_str(), 0600), 0);
        QVERIFY(errorOf(onlyTensor(must(readModel(path))).tensor.bytes.readAll()).contains("a pipe or a device"));
    }

    void aChangedFileIsNeverReadAsIfItWereNot()
    {
        const Folder folder;
        const auto path = saveModel(parseModel(addWeight, {{"w", randomFloats({2})}}), folder.path(), Stored::External);
        const SnapshotPtr model = must(readModel(path));
        const auto written = std::filesystem::last_write_time(folder / "weights.bin");
        writeFile(folder / "weights.bin", "12345678");
        std::filesystem::last_write_time(folder / "weights.bin", written + std::chrono::seconds(1));
        QCOMPARE(onlyTensor(model).tensor.bytes.readAll().error().kind, ErrorKind::Changed);
    }
};

QTEST_GUILESS_MAIN(TestReader)
#include "tst_reader.moc"
