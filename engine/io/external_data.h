#pragma once

#include "model/model.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace onnxlens {

/// Reads "OpType+hash|offset;length;checksum|…". The blobs have their sizes but cannot be read yet.
std::optional<PrepackedWeight> parsePrepackedEntry(const KeyValue& entry);

/// Finds the bytes of one model's external tensors, opening each data file once.
///
/// The path rule: a location is relative, does not climb out of the folder, and, with all links followed, ends inside
/// that folder or inside the one that really holds the model file (as in the Hugging Face cache).
class ExternalData {
public:
    /// Lists each data file in `source`, whose `file` and `dataFolder` are set.
    explicit ExternalData(ModelSource& source);

    /// Fills the bytes, placement and pre-packed weights of `stored` from its `placement.keys`.
    void locate(StoredTensor& stored);

private:
    const Result<FilePtr>& fileAt(const std::string& location);
    Result<FilePtr> open(const std::string& location) const;
    Result<Bytes> range(const std::string& location, std::uint64_t offset, std::optional<std::uint64_t> size);

    ModelSource& m_source;
    std::vector<std::filesystem::path> m_allowedFolders;
    std::unordered_map<std::string, std::size_t> m_positionOf;
};

} // namespace onnxlens
