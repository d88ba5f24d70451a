// Random models, written and read back with protobuf alone, so that our reader cannot hide a fault of our writer.

#include "tests/support/storage.h"

#include <onnx/onnx_pb.h>

#include <random>

using namespace onnxlens;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

using TensorVisitor = std::function<void(onnx::TensorProto&)>;

void forEachTensor(onnx::GraphProto& graph, const TensorVisitor& visit);

void forEachTensor(onnx::AttributeProto& attribute, const TensorVisitor& visit)
{
    if (attribute.has_t())
        visit(*attribute.mutable_t());
    std::ranges::for_each(*attribute.mutable_tensors(), visit);
    if (attribute.has_g())
        forEachTensor(*attribute.mutable_g(), visit);
}

void forEachTensor(onnx::GraphProto& graph, const TensorVisitor& visit)
{
    std::ranges::for_each(*graph.mutable_initializer(), visit);
    for (auto& sparse : *graph.mutable_sparse_initializer()) {
        visit(*sparse.mutable_values());
        visit(*sparse.mutable_indices());
    }
    for (auto& node : *graph.mutable_node())
        for (auto& attribute : *node.mutable_attribute())
            forEachTensor(attribute, visit);
}

void forEachTensor(onnx::ModelProto& model, const TensorVisitor& visit)
{
    forEachTensor(*model.mutable_graph(), visit);
    for (auto& function : *model.mutable_functions()) {
        for (auto& attribute : *function.mutable_attribute_proto())
            forEachTensor(attribute, visit);
        for (auto& node : *function.mutable_node())
            for (auto& attribute : *node.mutable_attribute())
                forEachTensor(attribute, visit);
    }
    for (auto& training : *model.mutable_training_info())
        forEachTensor(*training.mutable_algorithm(), visit);
}

class Generator {
public:
    explicit Generator(unsigned seed) : m_random(seed) {}

    onnx::ModelProto model()
    {
        onnx::ModelProto model;
        addUnknown(model).set_ir_version(10);
        addUnknown(*model.add_opset_import()).set_version(21);
        model.mutable_opset_import(0)->set_domain("ai.onnx");
        fill(*model.mutable_graph(), 2);
        if (oneIn(2)) {
            onnx::FunctionProto& function = addUnknown(*model.add_functions());
            function.set_name(name());
            function.set_domain("local");
            fill(*function.add_node(), 1);
            fill(*addAttribute(*function.add_attribute_proto(), "default", onnx::AttributeProto::TENSOR).mutable_t());
        }
        if (oneIn(3))
            fill(*addUnknown(*model.add_training_info()).mutable_algorithm(), 0);
        return model;
    }

    /// Scatters the tensors over the model file, typed fields and up to three untidy data files.
    fs::path save(onnx::ModelProto model, const fs::path& folder)
    {
        FileContents files;
        const bool hasDataFiles = !oneIn(3);
        forEachTensor(model, [&](onnx::TensorProto& tensor) {
            if (!tensor.has_raw_data())
                return;
            const std::string bytes = tensor.raw_data();
            if (hasDataFiles && !oneIn(3)) {
                const std::string location = std::array{"w.bin", "sub/w.bin", "m.onnx_data"}[below(3)];
                files[location] += junk(below(9));
                for (const KeyValue& entry : keysFor(location, files[location].size(), oneIn(4) ? 0 : bytes.size())) {
                    tensor.add_external_data()->set_key(entry.key);
                    tensor.mutable_external_data()->rbegin()->set_value(entry.value);
                }
                files[location] += bytes;
                tensor.set_data_location(onnx::TensorProto::EXTERNAL);
                tensor.clear_raw_data();
            } else if (tensor.data_type() == onnx::TensorProto::UINT8
                || tensor.data_type() == onnx::TensorProto::INT4) {
                for (const unsigned char byte : bytes)
                    tensor.add_int32_data(byte);
                tensor.clear_raw_data();
            }
        });
        files["model.onnx"] = model.SerializeAsString();
        for (const auto& [location, content] : files)
            writeFile(folder / location, content);
        return folder / "model.onnx";
    }

    ExportOptions options()
    {
        const auto perhaps = [&](std::uint64_t value) { return oneIn(2) ? std::optional(value) : std::nullopt; };
        if (oneIn(6))
            return {.allInline = oneIn(2)};
        ExportOptions options{false, perhaps(below(300)), perhaps(std::uint64_t{1} << below(17)), perhaps(below(2000))};
        if (oneIn(2))
            options.dataFile = std::array{"w.bin", "sub/w.bin", "данные"}[below(3)];
        options.perTensor = oneIn(4);
        if (!options.perTensor)
            options.maxShardSize = perhaps(1 + below(100'000));
        return options;
    }

    bool oneIn(unsigned count) { return below(count) == 0; }

private:
    unsigned below(unsigned limit) { return m_random() % limit; }

    std::string junk(std::size_t size)
    {
        std::string bytes(size, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(m_random()); });
        return bytes;
    }

    std::string name() { return junk(below(6)) + "/n" + std::to_string(m_names++); }

    template <class Proto> Proto& addUnknown(Proto& proto)
    {
        // Field 1000, as bytes, and field 1001, as a number.
        if (oneIn(2))
            std::ignore = proto.MergeFromString("\xc2\x3e\x03" + junk(3) + "\xc8\x3e\x2a");
        return proto;
    }

    onnx::AttributeProto& addAttribute(
        onnx::AttributeProto& attribute, const char* key, onnx::AttributeProto::AttributeType type)
    {
        addUnknown(attribute).set_name(key);
        attribute.set_type(type);
        return attribute;
    }

    void fill(onnx::TensorProto& tensor)
    {
        addUnknown(tensor).set_name(name());
        const auto type = static_cast<ElementType>(1 + below(std::to_underlying(lastElementType)));
        tensor.set_data_type(std::to_underlying(type));
        std::uint64_t count = 1;
        for (unsigned axis = below(4); axis > 0; --axis) {
            tensor.add_dims(below(axis == 1 && type != ElementType::String && oneIn(8) ? 3000 : 12));
            count *= *tensor.dims().rbegin();
        }
        if (type != ElementType::String)
            return tensor.set_raw_data(junk(*byteSize(type, count)));
        while (std::cmp_less(tensor.string_data_size(), count))
            tensor.add_string_data(junk(below(5)));
    }

    void fill(onnx::NodeProto& node, int depth)
    {
        using Type = onnx::AttributeProto;
        addUnknown(node).add_output(name());
        const unsigned kind = below(depth > 0 ? 3 : 2);
        node.set_op_type(std::array{"Constant", "Custom", "If"}[kind]);
        if (kind == 0)
            fill(*addAttribute(*node.add_attribute(), "value", Type::TENSOR).mutable_t());
        else if (kind == 1)
            fill(*addAttribute(*node.add_attribute(), "list", Type::TENSORS).add_tensors());
        else
            fill(*addAttribute(*node.add_attribute(), "then_branch", Type::GRAPH).mutable_g(), depth - 1);
    }

    void fill(onnx::GraphProto& graph, int depth)
    {
        addUnknown(graph).set_name(name());
        onnx::ValueInfoProto& input = addUnknown(*graph.add_input());
        input.set_name(name());
        auto& type = addUnknown(*addUnknown(*input.mutable_type()).mutable_tensor_type());
        type.set_elem_type(1);
        addUnknown(*addUnknown(*type.mutable_shape()).add_dim()).set_dim_param("n");
        for (unsigned count = below(6); count > 0; --count)
            fill(*graph.add_initializer());
        for (unsigned count = below(4); count > 0; --count)
            fill(*graph.add_node(), depth);
        if (oneIn(3)) {
            onnx::SparseTensorProto& sparse = addUnknown(*graph.add_sparse_initializer());
            fill(*sparse.mutable_values());
            fill(*sparse.mutable_indices());
        }
    }

    std::mt19937 m_random;
    int m_names = 0;
};

/// The model with all of its tensors back in raw_data. Throws where the files do not follow the options.
onnx::ModelProto loadWhole(const fs::path& path, const ExportOptions& options)
{
    const auto require = [](bool holds, const char* what) {
        if (!holds)
            throw std::runtime_error(what);
    };
    onnx::ModelProto model;
    require(model.ParseFromString(readFile(path)), "protobuf cannot parse it");
    const FileContents files = filesIn(path.parent_path());
    forEachTensor(model, [&](onnx::TensorProto& tensor) {
        if (tensor.data_location() == onnx::TensorProto::EXTERNAL) {
            require(!options.allInline && tensor.external_data_size() == 3 && !tensor.has_raw_data(), "wrong keys");
            const std::string& file = files.at(tensor.external_data(0).value());
            const std::uint64_t offset = std::stoull(tensor.external_data(1).value());
            const std::uint64_t length = std::stoull(tensor.external_data(2).value());
            require(length >= options.threshold.value_or(1024), "a small tensor is external");
            require(offset % 64 == 0, "off 64");
            require(
                length <= options.alignThreshold.value_or(1 << 20) || offset % options.alignment.value_or(4096) == 0,
                "unaligned");
            require(
                file.size() <= options.maxShardSize.value_or(file.size()) || file.size() == length, "shard too large");
            require(!options.perTensor || file.size() == length, "not alone in its file");
            tensor.set_raw_data(file.substr(offset, length));
            tensor.clear_external_data();
            tensor.clear_data_location();
        }
    });
    return model;
}

} // namespace

class TestExportRoundTrip : public QObject {
    Q_OBJECT

private slots:
    void changesNoByteAndNoUnknownField()
    {
        std::size_t dataFiles = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            Generator generator(seed);
            const Folder folder;
            const onnx::ModelProto original = generator.model();
            fs::path path = generator.save(original, folder / "0");
            for (const char* next : {"1", "2", "3"}) {
                const ExportOptions options = generator.options();
                const fs::path destination = generator.oneIn(8) ? path : folder / next / "out.onnx";
                dataFiles += must(exportModel(path, destination, options, true)).dataFiles.size();
                path = destination;

                QVERIFY2(loadWhole(path, options).SerializeAsString() == original.SerializeAsString(),
                    std::format("seed {}", seed).c_str());
            }
        }
        QCOMPARE_GT(dataFiles, 300U);
    }
};

QTEST_GUILESS_MAIN(TestExportRoundTrip)
#include "tst_export_round_trip.moc"
