#include "io/scanner.h"

#include "io/wire.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include <algorithm>
#include <array>

namespace onnxlens {
namespace {

namespace pb = google::protobuf::io;

/// Skipping costs no reading.
class FileStream : public pb::CopyingInputStream {
public:
    explicit FileStream(const File& file) : m_file(file) {}

    int Read(void* buffer, int size) override
    {
        const int count = available(size);
        status = m_file.read(m_position, {static_cast<std::byte*>(buffer), static_cast<std::size_t>(count)});
        m_position += count;
        return status ? count : -1;
    }

    int Skip(int size) override
    {
        const int count = available(size);
        m_position += count;
        return count;
    }

    Result<> status;

private:
    int available(int wanted) const
    {
        return static_cast<int>(std::min<std::uint64_t>(wanted, m_file.size() - m_position));
    }

    const File& m_file;
    std::uint64_t m_position = 0;
};

class Scanner {
public:
    Scanner(const FilePtr& file, const Task& task) : m_file(file), m_task(task), m_stream(*file) {}

    Result<ScannedModel> run()
    {
        const Result<> copied = copyFields(wire::Kind::Model, m_file->size(), 0);
        TRY(m_stream.status);
        TRY(copied);
        return std::move(m_scanned);
    }

private:
    static constexpr int blockSize = 16 << 10;
    /// Shape operands and the like are kept, which saves inference a read for each.
    static constexpr std::uint64_t largestKeptPayload = 512;
    /// A length is written before it is known, so always at this width.
    static constexpr std::size_t lengthWidth = 5;

    std::uint64_t position() const { return m_input.CurrentPosition(); }

    std::unexpected<Error> malformed(std::uint64_t wantedEnd) const
    {
        if (wantedEnd > m_file->size()) {
            return failure(
                Message::tr("the file is truncated: its size is %1, but its content goes on to byte %2 at least")
                    .arg(m_file->size(), wantedEnd));
        }
        return failure(Message::tr("the file is damaged near byte %1").arg(position()));
    }

    Result<std::uint64_t> readVarint()
    {
        std::uint64_t number = 0;
        if (!m_input.ReadVarint64(&number))
            return malformed(position() + 1);
        return number;
    }

    void writeVarint(std::uint64_t number) { wire::appendVarint(m_scanned.skeleton, number); }

    Result<> copyBytes(std::uint64_t size, std::string& out)
    {
        const std::uint64_t end = position() + size;
        out.resize(out.size() + size);
        if (!m_input.ReadRaw(out.data() + out.size() - size, static_cast<int>(size)))
            return malformed(end);
        return {};
    }

    static bool isPayload(wire::Kind kind, std::uint32_t field)
    {
        using enum PayloadField;
        return kind == wire::Kind::Tensor
            && std::ranges::any_of(std::array{Raw, Floats, Int32s, Int64s, Doubles, UInt64s},
                [&](PayloadField each) { return static_cast<std::uint32_t>(each) == field; });
    }

    Result<> setPayloadAside(PayloadField field, std::uint64_t size)
    {
        ScannedModel::Payload payload{field, position(), {}};
        if (size <= largestKeptPayload) {
            std::string content;
            TRY(copyBytes(size, content));
            payload.bytes = Bytes::fromMemory(std::move(content));
        } else {
            payload.bytes = Bytes::fromFile({m_file, position(), size});
            if (!m_input.Skip(static_cast<int>(size)))
                return malformed(payload.offset + size);
        }
        writeVarint(wire::tagOf(wire::markerField, wire::Varint));
        writeVarint(m_scanned.payloads.size());
        m_scanned.payloads.push_back(std::move(payload));
        return {};
    }

    Result<> copyMessage(wire::Kind kind, std::uint64_t size, int nesting)
    {
        if (kind == wire::Kind::Graph && ++nesting > maxGraphNesting)
            return failure(Message::tr("its graphs are nested more than %1 deep").arg(maxGraphNesting));
        if (kind == wire::Kind::Node) {
            if (++m_nodeCount > maxNodeCount)
                return failure(Message::tr("it has more than %1 nodes").arg(maxNodeCount));
            TRY(m_task.proceed());
        }
        std::string& out = m_scanned.skeleton;
        const std::size_t start = out.size();
        out.append(lengthWidth, '\0');
        TRY(copyFields(kind, position() + size, nesting));
        const std::size_t length = out.size() - start - lengthWidth;
        for (std::size_t index = 0; index < lengthWidth; ++index)
            out[start + index]
                = static_cast<char>((length >> (7 * index) & 0x7f) | (index + 1 < lengthWidth ? 0x80 : 0));
        return {};
    }

    Result<> copyDelimited(wire::Kind parent, std::uint32_t field, std::uint64_t end, int nesting, bool isAsidePossible)
    {
        const std::uint64_t size = TRY(readVarint());
        if (size > maxModelFileSize || position() + size > end)
            return malformed(size <= maxModelFileSize && parent == wire::Kind::Model ? position() + size : 0);
        if (isAsidePossible && isPayload(parent, field))
            return setPayloadAside(static_cast<PayloadField>(field), size);
        writeVarint(wire::tagOf(field, wire::Delimited));
        if (const wire::Kind child = wire::childKind(parent, field); child != wire::Kind::Other)
            return copyMessage(child, size, nesting);
        writeVarint(size);
        return copyBytes(size, m_scanned.skeleton);
    }

    Result<> copyFields(wire::Kind messageKind, std::uint64_t end, int nesting)
    {
        int openGroups = 0;
        bool hasUnpackedElements = false;
        while (position() < end) {
            const std::uint32_t tag = m_input.ReadTagNoLastTag();
            const std::uint32_t field = tag >> 3;
            // Within a group, which only an unknown field can be, numbers mean something else.
            const wire::Kind kind = openGroups == 0 ? messageKind : wire::Kind::Other;
            if (field == 0 || (kind == wire::Kind::Tensor && field == wire::markerField))
                return malformed(0);
            if ((tag & 7) == wire::Delimited) {
                // Elements must stay in order, so all that follow an unpacked one stay in the message too.
                const bool isRaw = field == static_cast<std::uint32_t>(PayloadField::Raw);
                TRY(copyDelimited(kind, field, end, nesting, isRaw || !hasUnpackedElements));
                continue;
            }
            hasUnpackedElements |= isPayload(kind, field);
            writeVarint(tag);
            switch (tag & 7) {
            case wire::Varint:
                writeVarint(TRY(readVarint()));
                break;
            case wire::Fixed64:
            case wire::Fixed32:
                TRY(copyBytes((tag & 7) == wire::Fixed64 ? 8 : 4, m_scanned.skeleton));
                break;
            case wire::StartGroup:
                ++openGroups;
                break;
            default:
                if ((tag & 7) != wire::EndGroup || --openGroups < 0)
                    return malformed(0);
            }
        }
        if (position() != end || openGroups != 0)
            return malformed(0);
        return {};
    }

    const FilePtr& m_file;
    const Task& m_task;
    FileStream m_stream;
    pb::CopyingInputStreamAdaptor m_blocks{&m_stream, blockSize};
    pb::CodedInputStream m_input{&m_blocks};
    ScannedModel m_scanned;
    std::size_t m_nodeCount = 0;
};

} // namespace

Result<ScannedModel> scanModel(const FilePtr& file, const Task& task)
{
    if (file->size() > maxModelFileSize)
        return failure(
            Message::tr("the file is larger than the 2 GiB that an ONNX model without its external data can be"));
    return Scanner(file, task).run();
}

} // namespace onnxlens
