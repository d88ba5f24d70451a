#include "io/example_model.h"

#include "io/decoder.h"
#include "io/export_writer.h"
#include "io/reader.h"
#include "io/text_model.h"
#include "tensor/elements.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace onnxlens {
namespace {

constexpr const char* graphText = R"(
<ir_version: 10, opset_import: ["": 21], producer_name: "OnnxLens",
 doc_string: "An example to look at, fold and export. Its weights are patterns, not trained.">
example (float[batch, 3, 64, 64] image) => (float[batch, 100] scores)
<float strength = {0.25}, float first = {0}, float patches = {256}, float step = {1},
 int64 batch_axis = {0}, int64[1] front = {0}, int64[1] middle = {1}, int64[2] features = {64, 256}>
{
    [conv] conv_out = Conv <pads = [5, 5, 5, 5], strides = [4, 4]> (image, "conv.weight")
    [norm] norm_out = BatchNormalization (conv_out, "norm.scale", "norm.bias", "norm.mean", "norm.variance")
    [relu] active = Relu (norm_out)

    [read_shape] shape = Shape (active)
    [read_batch] batch = Gather (shape, batch_axis)
    [batch_list] batch_vector = Unsqueeze (batch, front)
    [target_shape] target = Concat <axis = 0> (batch_vector, features)
    [flatten] flat = Reshape (active, target)
    [to_tokens] tokens = Transpose <perm = [0, 2, 1]> (flat)

    [count_positions] position = Range (first, patches, step)
    [position_column] column = Unsqueeze (position, middle)
    [position_angles] angle = Mul (column, "position.frequency")
    [position_waves] "position.table" = Sin (angle)
    [add_position] placed = Add (tokens, "position.table")

    [adapter_product] update = MatMul ("adapter.up", "adapter.down")
    [adapter_scale] scaled_update = Mul (update, strength)
    [merge_adapter] "dense.merged" = Add ("dense.weight", scaled_update)
    [transpose_weight] "dense.transposed" = Transpose ("dense.merged")
    [dense] hidden = MatMul (placed, "dense.transposed")
    [gelu] gated = Gelu (hidden)
    [dropout] kept = Dropout (gated)
    [leftover] unused = MatMul (hidden, "training_head.weight")
    [pool] pooled = ReduceMean <keepdims = 0> (kept, middle)

    [widen_head] "head.float" = Cast <to = 1> ("head.weight")
    [head] logits = Gemm <transB = 1> (pooled, "head.float", "head.bias")
    [softmax] scores = Softmax (logits)
})";

using Pattern = std::function<double(int row, int column)>;

/// `pattern` sees the tensor as one row for each position on its first axis.
void addWeight(Model& model, std::string_view name, const Shape& shape, const Pattern& pattern,
    ElementType type = ElementType::Float32)
{
    const auto count = static_cast<int>(*elementCount(shape));
    const int columns = count / static_cast<int>(shape.front());
    std::vector<double> values(count);
    for (int index = 0; index < count; ++index)
        values[index] = pattern(index / columns, index % columns);
    const auto ids = model.values.ids();
    const ValueId value = *std::ranges::find(ids, name, [&](ValueId id) { return model.values[id].name; });
    const TensorId tensor = model.tensors.add({.tensor = tensorFromDoubles(type, shape, values)});
    model.graphs[model.mainGraph].initializers.push_back({value, tensor});
}

/// Striped blobs at all angles, which is what first layers tend to learn.
double edgeFilter(int filter, int position)
{
    const int channel = position / 121;
    const int x = position % 11 - 5;
    const int y = position / 11 % 11 - 5;
    const double along = x * std::cos(filter * 0.39) + y * std::sin(filter * 0.39);
    return 0.1 * std::exp(-(x * x + y * y) / 18.0) * std::cos(along * (0.6 + filter * 0.015) + channel);
}

void addWeights(Model& model)
{
    std::minstd_rand generator(1);
    const auto noise = [&generator](double centre, double spread) -> Pattern {
        return [&generator, centre, spread](int, int) { return std::normal_distribution(centre, spread)(generator); };
    };
    addWeight(model, "conv.weight", {64, 3, 11, 11}, edgeFilter);
    addWeight(model, "norm.scale", {64}, noise(1, 0.3));
    addWeight(model, "norm.bias", {64}, noise(0, 0.1));
    addWeight(model, "norm.mean", {64}, noise(0, 0.1));
    addWeight(model, "norm.variance", {64}, noise(1, 0.1));
    addWeight(model, "position.frequency", {64}, [](int row, int) { return 0.4 * std::pow(0.94, row); });
    addWeight(model, "dense.weight", {96, 64}, noise(0, 0.05));
    addWeight(model, "adapter.up", {96, 4}, [](int row, int rank) { return 0.4 * std::sin(0.05 * row * (rank + 1)); });
    addWeight(model, "adapter.down", {4, 64},
        [](int rank, int column) { return 0.4 * std::cos(0.06 * column * (rank + 1)); });
    addWeight(model, "training_head.weight", {96, 300}, noise(0, 0.1));
    addWeight(model, "head.bias", {100}, noise(0, 0.1));
    addWeight(model, "head.weight", {100, 96}, noise(0, 0.2), ElementType::Float16);
}

bool isWhole(const std::filesystem::path& path)
{
    const Result<SnapshotPtr> model = readModel(path);
    return model && std::ranges::none_of((*model)->tensorSites(), [&](const TensorSite& site) {
        return (*model)->tensors[site.tensor].tensor.bytes.fault() != nullptr;
    });
}

} // namespace

Result<std::filesystem::path> writeExampleModel(const std::filesystem::path& folder, const Task& task)
{
    std::filesystem::path path = folder / "classifier.onnx";
    if (isWhole(path))
        return path;
    Model model = TRY(decodeModel(TRY(serializeTextModel(graphText))));
    addWeights(model);
    std::error_code error;
    if (std::filesystem::create_directories(folder, error); error)
        return failure(Message::tr("Cannot create the folder %1: %2").arg(folder, systemError(error.value())));
    const ExportPlan plan
        = TRY(planExport(makeSnapshot(std::move(model)), path, {.threshold = ExportOptions::defaultThreshold}));
    TRY(writeExport(plan, Replace::Yes, task));
    return path;
}

} // namespace onnxlens
