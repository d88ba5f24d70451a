#pragma once

#include "base/file.h"
#include "base/task.h"
#include "model/payload.h"

#include <cstdint>
#include <string>
#include <vector>

namespace onnxlens {

/// Graphs within graphs.
constexpr int maxGraphNesting = 64;
/// In all graphs and functions together.
constexpr std::size_t maxNodeCount = 5'000'000;
/// Protobuf's limit on a message.
constexpr std::uint64_t maxModelFileSize = (std::uint64_t{1} << 31) - 1;

/// A model file without its weights.
struct ScannedModel {
    struct Payload {
        PayloadField field = PayloadField::Raw;
        std::uint64_t offset = 0;
        /// As encoded. Small ones are in memory.
        Bytes bytes;
    };

    /// A ModelProto in which each payload has given way to a wire::markerField with its index.
    std::string skeleton;
    std::vector<Payload> payloads;
};

/// The error is the cause alone, without the file's name.
Result<ScannedModel> scanModel(const FilePtr& file, const Task& task);

} // namespace onnxlens
