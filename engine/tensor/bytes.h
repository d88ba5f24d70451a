#pragma once

#include "base/file.h"
#include "base/result.h"
#include "base/task.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace onnxlens {

struct FileRange {
    FilePtr file;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// Where bytes come from: memory, a file, or a recipe that computes them. Immutable, and safe from any thread.
class ByteSource {
public:
    ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;
    ByteSource(ByteSource&&) = delete;
    ByteSource& operator=(ByteSource&&) = delete;
    virtual ~ByteSource() = default;

    /// The caller keeps within the source's size.
    virtual Result<> read(std::uint64_t offset, std::span<std::byte> out) const = 0;
    /// The error that every read is already known to give.
    virtual const Error* fault() const { return nullptr; }
    virtual const std::byte* memory() const { return nullptr; }
    virtual FilePtr file() const { return nullptr; }
};

class MemorySource : public ByteSource {
public:
    explicit MemorySource(std::string content) : m_content(std::move(content)) {}

    Result<> read(std::uint64_t offset, std::span<std::byte> out) const override;
    const std::byte* memory() const override { return reinterpret_cast<const std::byte*>(m_content.data()); }
    std::size_t size() const { return m_content.size(); }

private:
    std::string m_content;
};

/// A range of a source that it keeps alive. Cheap to copy.
class Bytes {
public:
    using ChunkVisitor = std::function<Result<>(std::uint64_t offset, std::span<const std::byte> chunk)>;
    /// A multiple of every element size.
    static constexpr std::size_t chunkSize = std::size_t{256} << 10;

    Bytes() = default;
    Bytes(std::shared_ptr<const ByteSource> source, std::uint64_t size);
    static Bytes fromMemory(std::string content);
    static Bytes fromFile(const FileRange& range);
    /// Stands for bytes that cannot be had; every read gives `error`.
    static Bytes unreadable(Error error, std::uint64_t size);

    std::uint64_t size() const { return m_size; }
    Bytes slice(std::uint64_t offset, std::uint64_t size) const;

    /// Fills all of `out`.
    Result<> read(std::uint64_t offset, std::span<std::byte> out) const;
    /// For small ranges: memory grows with the size.
    Result<std::string> readAll() const;
    /// Visits the range in order, chunkSize bytes at a time.
    Result<> forEachChunk(const ChunkVisitor& visit, const Task& task = {}) const;

    /// Non-null when reading is known to fail, found without reading.
    const Error* fault() const;
    std::optional<std::span<const std::byte>> inMemory() const;
    std::optional<FileRange> inFile() const;
    /// True when both are the same range of one file or source, so equal without reading.
    bool isSameRange(const Bytes& other) const;

private:
    std::shared_ptr<const ByteSource> m_source;
    std::uint64_t m_offset = 0;
    std::uint64_t m_size = 0;
};

} // namespace onnxlens
