#include "tensor/bytes.h"

#include <algorithm>
#include <utility>

namespace onnxlens {
namespace {

class FileSource : public ByteSource {
public:
    explicit FileSource(FilePtr file) : m_file(std::move(file)) {}

    Result<> read(std::uint64_t offset, std::span<std::byte> out) const override { return m_file->read(offset, out); }
    FilePtr file() const override { return m_file; }

private:
    FilePtr m_file;
};

class UnreadableSource : public ByteSource {
public:
    explicit UnreadableSource(Error error) : m_error(std::move(error)) {}

    Result<> read(std::uint64_t, std::span<std::byte>) const override { return std::unexpected(m_error); }
    const Error* fault() const override { return &m_error; }

private:
    Error m_error;
};

} // namespace

Result<> MemorySource::read(std::uint64_t offset, std::span<std::byte> out) const
{
    std::copy_n(memory() + offset, out.size(), out.begin());
    return {};
}

Bytes::Bytes(std::shared_ptr<const ByteSource> source, std::uint64_t size) : m_source(std::move(source)), m_size(size)
{
}

Bytes Bytes::fromMemory(std::string content)
{
    const std::size_t size = content.size();
    return {std::make_shared<MemorySource>(std::move(content)), size};
}

Bytes Bytes::fromFile(const FileRange& range)
{
    return Bytes(std::make_shared<FileSource>(range.file), range.file->size()).slice(range.offset, range.size);
}

Bytes Bytes::unreadable(Error error, std::uint64_t size)
{
    return {std::make_shared<UnreadableSource>(std::move(error)), size};
}

Bytes Bytes::slice(std::uint64_t offset, std::uint64_t size) const
{
    if (fault() == nullptr && (offset > m_size || size > m_size - offset))
        return unreadable({Message::tr("A range lies beyond the end of its tensor"), ErrorKind::Unreadable}, size);
    Bytes part = *this;
    part.m_offset += offset;
    part.m_size = size;
    return part;
}

Result<> Bytes::read(std::uint64_t offset, std::span<std::byte> out) const
{
    if (const Error* error = fault())
        return std::unexpected(*error);
    if (offset > m_size || out.size() > m_size - offset)
        return std::unexpected(*slice(offset, out.size()).fault());
    return out.empty() ? Result<>() : m_source->read(m_offset + offset, out);
}

Result<std::string> Bytes::readAll() const
{
    if (const Error* error = fault())
        return std::unexpected(*error);
    std::string content(m_size, '\0');
    TRY(read(0, std::as_writable_bytes(std::span(content))));
    return content;
}

Result<> Bytes::forEachChunk(const ChunkVisitor& visit, const Task& task) const
{
    if (const Error* error = fault())
        return std::unexpected(*error);
    const auto memory = inMemory();
    const std::size_t bufferSize = memory ? 0 : std::min<std::uint64_t>(m_size, chunkSize);
    const auto buffer = std::make_unique_for_overwrite<std::byte[]>(bufferSize);
    for (std::uint64_t offset = 0; offset < m_size; offset += chunkSize) {
        TRY(task.proceed());
        const std::size_t size = std::min<std::uint64_t>(chunkSize, m_size - offset);
        if (!memory)
            TRY(read(offset, {buffer.get(), size}));
        TRY(visit(offset, memory ? memory->subspan(offset, size) : std::span<const std::byte>(buffer.get(), size)));
    }
    return {};
}

const Error* Bytes::fault() const
{
    return m_source ? m_source->fault() : nullptr;
}

std::optional<std::span<const std::byte>> Bytes::inMemory() const
{
    if (!m_source)
        return std::span<const std::byte>();
    if (const std::byte* memory = m_source->memory())
        return std::span(memory + m_offset, m_size);
    return std::nullopt;
}

std::optional<FileRange> Bytes::inFile() const
{
    if (FilePtr file = m_source ? m_source->file() : nullptr)
        return FileRange{std::move(file), m_offset, m_size};
    return std::nullopt;
}

bool Bytes::isSameRange(const Bytes& other) const
{
    if (m_offset != other.m_offset || m_size != other.m_size || fault() != nullptr)
        return false;
    if (m_source == other.m_source)
        return true;
    const auto mine = inFile();
    const auto theirs = other.inFile();
    return mine && theirs && mine->file->stamp() == theirs->file->stamp();
}

} // namespace onnxlens
