#pragma once

#include "model/model.h"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_map>

namespace onnxlens {

/// Refuses a data file name that leaves the model's folder, or that ONNX's tools would not load.
Result<> checkDataFileName(std::string_view name);

/// The model file's name, made fit to begin a location.
std::string locationStem(const std::filesystem::path& destination);
/// "out.onnx.data", or "out.onnx_data" where the source's data is named so.
std::string defaultDataFileName(const ModelSource& source, const std::filesystem::path& destination);
/// `first`, then `first`_1, `first`_2, as Transformers.js expects.
std::string shardName(std::string_view first, std::size_t index);

/// Gives each tensor a file name of its own that is safe on every system, whatever the tensor is called.
class TensorFileNamer {
public:
    explicit TensorFileNamer(std::string stem) : m_stem(std::move(stem)) {}

    std::string nameFor(std::string_view tensorName);

private:
    std::string m_stem;
    /// By lower-case name, since some file systems ignore case.
    std::unordered_map<std::string, std::size_t> m_uses;
};

} // namespace onnxlens
