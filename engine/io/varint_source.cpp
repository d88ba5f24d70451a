#include "io/varint_source.h"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <vector>

namespace onnxlens {
namespace {

constexpr std::size_t longestVarint = 10;

bool endsVarint(std::byte byte)
{
    return (byte & std::byte{0x80}) == std::byte{0};
}

class VarintSource : public ByteSource {
public:
    VarintSource(Bytes encoded, std::size_t width, std::uint64_t count, Error mismatch)
        : m_encoded(std::move(encoded)), m_width(width), m_count(count), m_mismatch(std::move(mismatch))
    {
    }

    Result<> read(std::uint64_t offset, std::span<std::byte> out) const override
    {
        std::call_once(m_indexed, [this] { m_status = index(); });
        TRY(m_status);
        while (!out.empty()) {
            const auto block = std::ranges::upper_bound(m_blocks, offset, {}, &Block::decodedOffset) - 1;
            const std::string encoded
                = TRY(m_encoded.slice(block->encodedOffset, block[1].encodedOffset - block->encodedOffset).readAll());
            const auto decoded = decodeVarints(std::as_bytes(std::span(encoded)), m_width);
            if (!decoded || decoded->size() != block[1].decodedOffset - block->decodedOffset)
                return std::unexpected(m_mismatch);
            const std::size_t size = std::min<std::uint64_t>(out.size(), block[1].decodedOffset - offset);
            std::memcpy(out.data(), decoded->data() + (offset - block->decodedOffset), size);
            out = out.subspan(size);
            offset += size;
        }
        return {};
    }

private:
    /// A place where a number starts.
    struct Block {
        std::uint64_t encodedOffset = 0;
        std::uint64_t decodedOffset = 0;
    };

    Result<> index() const
    {
        constexpr std::size_t blockSize = std::size_t{16} << 10;
        m_blocks = {{}};
        TRY(m_encoded.forEachChunk([&](std::uint64_t offset, std::span<const std::byte> chunk) -> Result<> {
            for (std::size_t start = 0; start < chunk.size(); start += blockSize) {
                const auto part = chunk.subspan(start, std::min(blockSize, chunk.size() - start));
                const auto last = std::ranges::find_last_if(part, endsVarint);
                if (last.empty())
                    return std::unexpected(m_mismatch);
                const std::uint64_t count = std::ranges::count_if(part, endsVarint);
                m_blocks.push_back({offset + start + (last.begin() - part.begin()) + 1,
                    m_blocks.back().decodedOffset + count * m_width});
            }
            return {};
        }));
        if (m_blocks.back().encodedOffset != m_encoded.size() || m_blocks.back().decodedOffset != m_count * m_width)
            return std::unexpected(m_mismatch);
        return {};
    }

    Bytes m_encoded;
    std::size_t m_width;
    std::uint64_t m_count;
    Error m_mismatch;
    mutable std::once_flag m_indexed;
    mutable Result<> m_status;
    mutable std::vector<Block> m_blocks;
};

} // namespace

Bytes decodedVarints(Bytes encoded, std::size_t width, std::uint64_t count, Error mismatch)
{
    if (encoded.size() < count || encoded.size() / longestVarint > count)
        return Bytes::unreadable(std::move(mismatch), count * width);
    return {std::make_shared<VarintSource>(std::move(encoded), width, count, std::move(mismatch)), count * width};
}

std::optional<std::string> decodeVarints(std::span<const std::byte> encoded, std::size_t width)
{
    const std::size_t count = std::ranges::count_if(encoded, endsVarint);
    // Room to store each number whole; the next one overwrites its high bytes.
    std::string decoded(count * width + sizeof(std::uint64_t), '\0');
    google::protobuf::io::CodedInputStream input(
        reinterpret_cast<const std::uint8_t*>(encoded.data()), static_cast<int>(encoded.size()));
    for (std::size_t index = 0; index < count; ++index) {
        std::uint64_t number = 0;
        if (!input.ReadVarint64(&number))
            return std::nullopt;
        std::memcpy(decoded.data() + index * width, &number, sizeof(number));
    }
    if (input.CurrentPosition() != std::ssize(encoded))
        return std::nullopt;
    decoded.resize(count * width);
    return decoded;
}

} // namespace onnxlens
