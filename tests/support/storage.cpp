#include "tests/support/storage.h"

#include "io/encoder.h"
#include "io/export_writer.h"
#include "io/reader.h"

#include <format>

namespace onnxlens::test {

namespace fs = std::filesystem;

Model twoWeights(std::int64_t count, unsigned seed)
{
    return parseModel(std::format("(float[{0}] x) => (float[{0}] y) {{ s = Add(x, a)  y = Mul(s, b) }}", count),
        {{"a", randomFloats({count}, 2 * seed + 1)}, {"b", randomFloats({count}, 2 * seed + 2)}});
}

std::vector<KeyValue> keysFor(const std::string& location, std::uint64_t offset, std::uint64_t length)
{
    return {{"location", location}, {"offset", std::to_string(offset)}, {"length", std::to_string(length)}};
}

fs::path saveWithKeys(const Model& model, const fs::path& folder, const KeysByTensor& keys, const FileContents& files)
{
    const Snapshot snapshot(model);
    const ExternalKeys lookUp = [&](TensorId tensor) {
        const auto found = keys.find(snapshot.siteOf(tensor)->name);
        return found != keys.end() ? found->second : std::vector<KeyValue>();
    };
    writeFile(folder / "model.onnx", must(must(encodeModel(model, lookUp)).flatten()));
    for (const auto& [name, content] : files)
        writeFile(folder / name, content);
    return folder / "model.onnx";
}

FileContents weightsOf(const Model& model)
{
    FileContents weights;
    for (const Snapshot snapshot(model); const TensorSite& site : snapshot.tensorSites())
        weights[site.name] = must(model.tensors[site.tensor].tensor.bytes.readAll());
    return weights;
}

FileContents weightsIn(const fs::path& path)
{
    return weightsOf(*must(readModel(path)));
}

FileContents filesIn(const fs::path& folder)
{
    FileContents files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder).string()] = readFile(entry.path());
    return files;
}

QString namesIn(const fs::path& folder)
{
    QStringList names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        names.append(QString::fromStdString(entry.path().filename().string()));
    names.sort();
    return names.join(' ');
}

TensorId tensorNamed(const Snapshot& model, std::string_view name)
{
    const auto found = std::ranges::find(model.tensorSites(), name, &TensorSite::name);
    if (found == model.tensorSites().end())
        throw std::runtime_error(std::format("No tensor is named {}", name));
    return found->tensor;
}

Result<ExportPlan> exportModel(
    const fs::path& source, const fs::path& destination, const ExportOptions& options, bool force)
{
    fs::create_directories(destination.parent_path());
    ExportPlan plan = TRY(planExport(TRY(readModel(source)), destination, options));
    TRY(writeExport(plan, force ? Replace::Yes : Replace::No));
    return plan;
}

} // namespace onnxlens::test
