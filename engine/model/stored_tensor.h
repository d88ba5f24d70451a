#pragma once

#include "base/id.h"
#include "tensor/tensor.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace onnxlens {

using TensorId = Id<struct TensorTag>;

struct KeyValue {
    std::string key;
    std::string value;

    bool operator==(const KeyValue&) const = default;
};

enum class Storage : std::uint8_t {
    Inline,
    External,
    /// Made by a fold, and in no model file yet.
    Computed,
};

/// Where the file says that a tensor's bytes are, whether or not they can be read.
struct Placement {
    Storage storage = Storage::Computed;
    /// As written in the file. Empty unless external.
    std::string location;
    /// In the data file, or in the model file when inline. Nothing when the bytes are not one plain range.
    std::optional<std::uint64_t> offset;
    /// The `length` key, or the size of an inline payload as encoded.
    std::optional<std::uint64_t> length;
    /// Every external_data entry as written.
    std::vector<KeyValue> keys;
};

/// A kernel's own layout of a weight, which ONNX Runtime saves in the weight's data file.
struct PrepackedWeight {
    struct Blob {
        std::uint64_t offset = 0;
        Bytes bytes;
        std::string checksum;
    };

    /// "prepacked_0".
    std::string key;
    /// "MatMul+9689659159509312680".
    std::string kernel;
    std::vector<Blob> blobs;
};

/// One TensorProto of a model.
struct StoredTensor {
    /// As in the file; an initializer is written under its value's name instead.
    std::string name;
    Tensor tensor;
    Placement placement;
    /// The entries that parse; others are only in `placement.keys`.
    std::vector<PrepackedWeight> prepacked;
    std::string rest;
};

struct SparseTensor {
    TensorId values;
    TensorId indices;
    Shape shape;
    std::string rest;
};

} // namespace onnxlens
