#include "io/external_data.h"

#include "model/payload.h"

#include <algorithm>
#include <charconv>

namespace onnxlens {
namespace {

namespace fs = std::filesystem;

std::optional<std::uint64_t> parseNumber(std::string_view text)
{
    std::int64_t number = 0;
    const auto parsed = std::from_chars(text.begin(), text.end(), number);
    if (parsed.ec != std::errc() || parsed.ptr != text.end() || number < 0)
        return std::nullopt;
    return number;
}

std::vector<std::string> split(std::string_view text, char separator)
{
    return text | std::views::split(separator) | std::ranges::to<std::vector<std::string>>();
}

bool isInside(const fs::path& path, const fs::path& folder)
{
    return std::ranges::starts_with(path, folder);
}

} // namespace

std::optional<PrepackedWeight> parsePrepackedEntry(const KeyValue& entry)
{
    const std::vector<std::string> parts = split(entry.value, '|');
    if (!entry.key.starts_with("prepacked") || parts.size() < 2)
        return std::nullopt;
    PrepackedWeight weight{entry.key, parts.front(), {}};
    for (const std::string& part : parts | std::views::drop(1)) {
        const std::vector<std::string> fields = split(part, ';');
        if (fields.size() != 3)
            return std::nullopt;
        const auto offset = parseNumber(fields[0]);
        const auto size = parseNumber(fields[1]);
        if (!offset || !size)
            return std::nullopt;
        weight.blobs.push_back({*offset, Bytes::unreadable({}, *size), fields[2]});
    }
    return weight;
}

ExternalData::ExternalData(ModelSource& source) : m_source(source)
{
    std::error_code error;
    if (fs::path folder = fs::canonical(source.dataFolder, error); !error)
        m_allowedFolders.push_back(std::move(folder));
    if (const fs::path model = fs::canonical(source.file->path(), error); !error)
        m_allowedFolders.push_back(model.parent_path());
}

Result<FilePtr> ExternalData::open(const std::string& location) const
{
    const auto refuse
        = [&](Message message) { return failure(std::move(message).arg(location), ErrorKind::Unreadable); };
    if (location.empty())
        return refuse(Message::tr("it is marked as external but names no data file"));
    if (location.starts_with("*/_ORT_") || location.contains('\0'))
        return refuse(Message::tr("its location %1 is not a file name"));

    // Windows tools write backslashes, though a file here may have one in its name.
    std::string portable = location;
    std::ranges::replace(portable, '\\', '/');
    const fs::path normal = fs::path(portable).lexically_normal();
    if (normal.is_absolute() || portable.find(":/") == 1 || *normal.begin() == "..")
        return refuse(Message::tr("its location %1 is outside the model's folder"));
    std::error_code error;
    const bool isLiteral = portable == location || fs::exists(m_source.dataFolder / location, error);
    const fs::path path = m_source.dataFolder / (isLiteral ? location : portable);

    const fs::path real = fs::canonical(path, error);
    if (error == std::errc::no_such_file_or_directory) {
        return failure(Message::tr("the data file %1 is missing from %2").arg(location, m_source.dataFolder),
            ErrorKind::Unreadable);
    }
    if (error) {
        return failure(Message::tr("the data file %1 cannot be opened: %2").arg(location, systemError(error.value())),
            ErrorKind::Unreadable);
    }
    if (std::ranges::none_of(m_allowedFolders, [&](const fs::path& folder) { return isInside(real, folder); }))
        return refuse(Message::tr("its location %1 is a link that leads outside the model's folder"));
    return File::open(path);
}

const Result<FilePtr>& ExternalData::fileAt(const std::string& location)
{
    const auto [entry, isNew] = m_positionOf.try_emplace(location, m_source.dataFiles.size());
    if (isNew)
        m_source.dataFiles.push_back({location, open(location)});
    return m_source.dataFiles[entry->second].file;
}

Result<Bytes> ExternalData::range(const std::string& location, std::uint64_t offset, std::optional<std::uint64_t> size)
{
    const Result<FilePtr>& opened = fileAt(location);
    // An empty tensor needs nothing from its file.
    if (size == 0)
        return Bytes();
    const FilePtr file = TRY(opened);
    if (const std::uint64_t end = offset + size.value_or(0); end > file->size()) {
        return failure(Message::tr("the data file %1 is too short: its size is %2, but the data goes on to byte %3")
                           .arg(location, file->size(), end),
            ErrorKind::Unreadable);
    }
    return Bytes::fromFile({file, offset, size.value_or(file->size() - offset)});
}

void ExternalData::locate(StoredTensor& stored)
{
    Placement& placement = stored.placement;
    placement = {.storage = Storage::External, .offset = 0, .keys = std::move(placement.keys)};
    const KeyValue* badNumber = nullptr;
    for (const KeyValue& entry : placement.keys) {
        if (entry.key == "location") {
            placement.location = entry.value;
        } else if (entry.key == "offset" || entry.key == "length") {
            auto& number = entry.key == "offset" ? placement.offset : placement.length;
            number = parseNumber(entry.value);
            badNumber = number ? badNumber : &entry;
        } else if (auto weight = parsePrepackedEntry(entry)) {
            stored.prepacked.push_back(std::move(*weight));
        }
    }
    for (PrepackedWeight& weight : stored.prepacked) {
        for (PrepackedWeight::Blob& blob : weight.blobs) {
            const Result<Bytes> bytes = range(placement.location, blob.offset, blob.bytes.size());
            blob.bytes = bytes ? *bytes : Bytes::unreadable(bytes.error(), blob.bytes.size());
        }
    }

    // As in ONNX Runtime, a length that is absent or zero comes from the shape.
    const auto size = placement.length > 0 ? placement.length : expectedBytes(stored.tensor);
    const Result<Bytes> bytes = range(placement.location, placement.offset.value_or(0), size);
    if (badNumber != nullptr)
        setUnreadable(
            stored, Message::tr("its %1 '%2' is not a number of bytes").arg(badNumber->key, badNumber->value));
    else if (stored.tensor.type == ElementType::String)
        setUnreadable(stored, Message::tr("strings cannot be stored externally"));
    else if (!bytes)
        setUnreadable(stored, bytes.error().message);
    else
        setBytes(stored, *bytes);
}

} // namespace onnxlens
