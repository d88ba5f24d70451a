#include "io/varint_source.h"

#include "io/wire.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <mutex>
#include <vector>

namespace onnxlens {
namespace {

using wire::longestVarint;

bool endsVarint(std::byte byte)
{
    return (byte & std::byte{0x80}) == std::byte{0};
}

// Signed weights take one byte or ten at random, which a decoder that branches on each byte mispredicts half the time.

constexpr std::size_t stretch = 64;
constexpr std::uint64_t highBits = 0x8080808080808080;

std::uint64_t wordAt(const std::byte* bytes)
{
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// A bit for each of `stretch` bytes, set where a number ends.
std::uint64_t endsIn(const std::byte* bytes)
{
    constexpr std::uint64_t gatherHighBits = 0x0002040810204081;
    std::uint64_t ends = 0;
    for (std::size_t at = 0; at < stretch; at += 8)
        ends |= (~wordAt(bytes + at) & highBits) * gatherHighBits >> 56 << at;
    return ends;
}

std::size_t countVarints(std::span<const std::byte> encoded)
{
    std::size_t count = 0;
    for (; encoded.size() >= stretch; encoded = encoded.subspan(stretch))
        count += std::popcount(endsIn(encoded.data()));
    return count + std::ranges::count_if(encoded, endsVarint);
}

/// Sixteen bytes must be readable.
std::uint64_t varintAt(const std::byte* bytes)
{
    const std::uint64_t word = wordAt(bytes);
    const std::uint64_t ends = ~word & highBits;
    std::uint64_t low = word & (ends ^ (ends - 1)) & ~highBits;
    low = (low & 0x007f007f007f007f) | (low & 0x7f007f007f007f00) >> 1;
    low = (low & 0x00003fff00003fff) | (low & 0x3fff00003fff0000) >> 2;
    low = (low & 0x000000000fffffff) | (low & 0x0fffffff00000000) >> 4;
    const std::uint64_t rest = wordAt(bytes + 8);
    const std::uint64_t high = (rest & 0x7f) | (rest & rest >> 1 & 0x80);
    return low | (high << 56) * static_cast<std::uint64_t>(ends == 0);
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
                const std::uint64_t count = countVarints(part);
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
    const std::size_t count = countVarints(encoded);
    std::vector padded(encoded.size() + stretch, std::byte{0x80});
    std::ranges::copy(encoded, padded.begin());
    // Room to store each number whole; the next one overwrites its high bytes.
    std::string decoded(count * width + sizeof(std::uint64_t), '\0');
    char* out = decoded.data();
    std::size_t start = 0;
    std::size_t longest = 0;
    for (std::size_t at = 0; at < encoded.size(); at += stretch) {
        for (std::uint64_t ends = endsIn(&padded[at]); ends != 0; ends &= ends - 1, out += width) {
            const std::uint64_t number = varintAt(&padded[start]);
            std::memcpy(out, &number, sizeof number);
            const std::size_t end = at + std::countr_zero(ends) + 1;
            longest = std::max(longest, end - start);
            start = end;
        }
    }
    if (start != encoded.size() || longest > longestVarint)
        return std::nullopt;
    decoded.resize(count * width);
    return decoded;
}

} // namespace onnxlens
