#pragma once

#include "io/export_plan.h"
#include "tests/support/models.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace onnxlens::test {

using FileContents = std::map<std::string, std::string>;
using KeysByTensor = std::map<std::string, std::vector<KeyValue>>;

/// y = (x + a) * b, with `count` floats in each weight.
Model twoWeights(std::int64_t count = 1024, unsigned seed = 0);

/// "location", "offset" and "length".
std::vector<KeyValue> keysFor(const std::string& location, std::uint64_t offset, std::uint64_t length);
/// Writes `folder`/model.onnx with exactly these keys on the tensors that they name, and `files` beside it.
std::filesystem::path saveWithKeys(
    const Model& model, const std::filesystem::path& folder, const KeysByTensor& keys, const FileContents& files);

/// Every tensor's bytes by its name.
FileContents weightsOf(const Model& model);
FileContents weightsIn(const std::filesystem::path& path);
/// Every file under `folder`, by its relative path.
FileContents filesIn(const std::filesystem::path& folder);
/// The sorted names directly in `folder`, joined by spaces.
QString namesIn(const std::filesystem::path& folder);
TensorId tensorNamed(const Snapshot& model, std::string_view name);

/// Reads, plans and writes, creating the destination's folder.
Result<ExportPlan> exportModel(const std::filesystem::path& source, const std::filesystem::path& destination,
    const ExportOptions& options = {}, bool force = false);

} // namespace onnxlens::test
