#pragma once

#include "base/file.h"
#include "base/task.h"
#include "tensor/bytes.h"

#include <cstdint>
#include <string>
#include <vector>

namespace onnxlens {

/// Protobuf's limit on a message.
constexpr std::uint64_t maxModelFileSize = (std::uint64_t{1} << 31) - 1;

/// A model without its weights.
struct ScannedModel {
    /// From `position` on, the skeleton follows the file from `offset + leftOut` on.
    struct Joint {
        std::size_t position = 0;
        std::uint64_t offset = 0;
        std::uint64_t leftOut = 0;
    };

    /// A ModelProto in which each large run of a tensor's elements is empty.
    std::string skeleton;
    /// Null where the skeleton is a whole model that never was in a file.
    FilePtr file;
    std::vector<Joint> joints = {{}};

    /// Where a part of the skeleton starts in the file.
    std::uint64_t offsetOf(std::string_view part) const;
    /// The bytes that the content of a field of the skeleton stands for.
    Bytes bytesOf(std::string_view content) const;

private:
    const Joint& jointBefore(std::size_t position) const;
    std::size_t positionOf(std::string_view part) const { return part.data() - skeleton.data(); }
};

/// The error is the cause alone, without the file's name.
Result<ScannedModel> scanModel(const FilePtr& file, const Task& task);

std::unexpected<Error> damagedNear(std::uint64_t offset);

} // namespace onnxlens
