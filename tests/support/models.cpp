#include "tests/support/models.h"

#include "io/decoder.h"
#include "io/encoder.h"
#include "io/tags.h"
#include "io/tensor_decoder.h"
#include "io/text_model.h"

#include <algorithm>
#include <format>
#include <fstream>
#include <random>

namespace onnxlens::test {

Tensor randomFloats(Shape shape, unsigned seed)
{
    std::vector<float> values(elementCount(shape).value());
    std::mt19937 generator(seed);
    std::normal_distribution<float> normal;
    std::ranges::generate(values, [&] { return normal(generator); });
    return floats(std::move(shape), values);
}

Tensor floats(Shape shape, const std::vector<float>& values)
{
    return makeTensor(ElementType::Float32, std::move(shape), values);
}

Tensor int64s(Shape shape, const std::vector<std::int64_t>& values)
{
    return makeTensor(ElementType::Int64, std::move(shape), values);
}

Model parseModel(const std::string& text, const NamedTensors& initializers, int opset, int irVersion)
{
    std::string imports = std::format("\"\": {}", opset);
    for (const auto& [domain, version] : {std::pair{"local", 1}, {"com.microsoft", 1}, {"ai.onnx.ml", 3}}) {
        if (text.contains(std::string(domain) + "."))
            imports += std::format(", \"{}\": {}", domain, version);
    }
    const std::string whole = std::format("<ir_version: {}, opset_import: [{}]> g {}", irVersion, imports, text);
    const Model none;
    ProtoWriter weights(none, {});
    weights.message(tags::model::graph, {}, [&] {
        for (const auto& [name, tensor] : initializers)
            weights.tensor(tags::graph::initializer, name, tensor, {});
    });
    return must(decodeModel(must(serializeTextModel(whole)) + must(weights.finish().flatten())));
}

Tensor readTensorFile(const std::filesystem::path& path)
{
    const ScannedModel file{.skeleton = readFile(path)};
    return decodeTensor({file.skeleton}, file).tensor;
}

std::filesystem::path saveModel(const Model& model, const std::filesystem::path& folder, Stored how)
{
    std::string data;
    const ExternalKeys append = [&](TensorId id) {
        const std::size_t offset = data.size();
        data += must(model.tensors[id].tensor.bytes.readAll());
        return std::vector<KeyValue>{{"location", "weights.bin"}, {"offset", std::to_string(offset)},
            {"length", std::to_string(data.size() - offset)}};
    };
    const bool isExternal = how == Stored::External;
    writeFile(folder / "model.onnx", must(must(encodeModel(model, isExternal ? append : nullptr)).flatten()));
    if (isExternal)
        writeFile(folder / "weights.bin", data);
    return folder / "model.onnx";
}

QString operatorsOf(const Model& model)
{
    QStringList found;
    for (const GraphId graph : reachableGraphs(model)) {
        for (const NodeId id : model.graphs[graph].nodes) {
            if (const Node& node = model.nodes[id]; !node.is("Constant") && !node.is("Identity"))
                found << QString::fromStdString(node.opType);
        }
    }
    found.sort();
    return found.join(' ');
}

void writeFile(const std::filesystem::path& path, std::string_view content)
{
    std::filesystem::create_directories(path.parent_path());
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    file << content << std::flush;
}

std::string readFile(const std::filesystem::path& path)
{
    std::ifstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace onnxlens::test
