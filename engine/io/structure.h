#pragma once

// Which field of ONNX's messages holds what, and whether bytes keep to that.

#include "base/task.h"
#include "io/wire.h"

#include <optional>

namespace onnxlens {

/// Graphs within graphs.
constexpr int maxGraphNesting = 64;
/// In all graphs and functions together.
constexpr std::size_t maxNodeCount = 5'000'000;

namespace structure {

enum class Content : std::uint8_t {
    Model,
    Graph,
    Node,
    Attribute,
    Function,
    Training,
    Sparse,
    Tensor,
    ValueInfo,
    Type,
    TensorType,
    ContainerType,
    MapType,
    Shape,
    Annotation,
    Devices,
    Sharding,
    DeviceGroup,
    ShardedDim,
    /// A message of single numbers and strings.
    Plain,
    Varints,
    Floats,
    /// A string, a tensor's elements, or anything that we do not know.
    Bytes,
};

constexpr bool leadsToTensors(Content content)
{
    return content <= Content::Tensor;
}

Content contentOf(Content parent, wire::Tag tag);

struct Census {
    std::size_t graphs = 0;
    std::size_t nodes = 0;
    std::size_t tensors = 0;
    /// From where on the bytes are no ModelProto, if they are not.
    std::optional<std::string_view> damage;
};

/// Looks at every field that protobuf would parse, but a tensor's elements. Fails on a model beyond the limits above.
Result<Census> takeCensus(std::string_view model, const Task& task);

std::unexpected<Error> nestedTooDeeply();

} // namespace structure
} // namespace onnxlens
