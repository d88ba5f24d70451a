#pragma once

#include "model/model.h"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace onnxlens {

/// The bytes of a model file, with the inline tensors still where they were.
struct EncodedModel {
    struct Payload {
        TensorId tensor;
        Bytes bytes;
        /// The bytes go before this index of `skeleton`.
        std::size_t position = 0;
        std::uint64_t fileOffset = 0;
    };

    std::string skeleton;
    /// In file order.
    std::vector<Payload> payloads;
    /// Of the whole file. It may exceed what protobuf can read.
    std::uint64_t size = 0;

    /// The whole file in memory, so for small models.
    Result<std::string> flatten() const;
};

/// The external_data entries to write for a tensor; none makes it inline. Not asked about strings.
using ExternalKeys = std::function<std::vector<KeyValue>(TensorId tensor)>;

/// Reads no tensor. With no `externalKeys`, all are inline.
Result<EncodedModel> encodeModel(const Model& model, const ExternalKeys& externalKeys = {});

} // namespace onnxlens
