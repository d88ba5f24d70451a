#pragma once

#include "model/model.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace onnxlens {

enum class Category : std::uint8_t {
    Other,
    Layer,
    Activation,
    Pool,
    Normalization,
    Transform,
    Shape,
    Tensor,
    Dropout,
    Quantization,
    Attention,
    Control,
    Constant,
};

Category categoryOf(const Model& model, const Node& node);

/// What the operator or function calls a slot, such as "W" or "inputs[2]"; the number when it has no name.
std::string inputName(const Model& model, const Node& node, std::size_t slot);
std::string outputName(const Model& model, const Node& node, std::size_t slot);

/// From the ONNX specification, in English.
struct OperatorDoc {
    struct Entry {
        std::string name;
        std::string type;
        std::string description;
        bool isOptional = false;
    };

    int sinceVersion = 0;
    std::string summary;
    std::vector<Entry> attributes;
    std::vector<Entry> inputs;
    std::vector<Entry> outputs;
    /// Each description lists the allowed types.
    std::vector<Entry> typeConstraints;
};

/// For the opset that the node's graph imports. Nothing for operators that ONNX does not define.
std::optional<OperatorDoc> documentationOf(const Model& model, const Node& node);

} // namespace onnxlens
