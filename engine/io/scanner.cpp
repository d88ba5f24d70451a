#include "io/scanner.h"

#include "io/structure.h"
#include "io/tags.h"

#include <algorithm>

namespace onnxlens {
namespace {

using structure::Content;

/// Goes into the large messages that may hold tensors, and copies all else as it is.
class Scanner {
public:
    Scanner(const FilePtr& file, const Task& task) : m_task(task), m_scanned{.file = file} {}

    Result<ScannedModel> run()
    {
        // Room that stays untouched is free, and growing would copy.
        m_scanned.skeleton.reserve(std::min<std::uint64_t>(fileSize(), 64 << 20));
        TRY(copyFields(Content::Model, fileSize(), 0));
        TRY(readUpTo(m_position));
        return std::move(m_scanned);
    }

private:
    /// Shape operands and the like are kept, which saves inference a read for each.
    static constexpr std::uint64_t largestCopiedWhole = 512;
    /// Reading ahead starts small again after a large payload, as another one often follows.
    static constexpr std::uint64_t leastReadAhead = 1 << 10;
    static constexpr std::uint64_t mostReadAhead = 32 << 10;
    static constexpr std::size_t longestHead = wire::longestShortVarint + wire::longestVarint;

    std::uint64_t fileSize() const { return m_scanned.file->size(); }

    /// The skeleton ends with the bytes of the file up to m_read, which may lie before or after m_position.
    std::size_t placeOf(std::uint64_t offset) const { return m_scanned.skeleton.size() + offset - m_read; }

    Result<> readUpTo(std::uint64_t offset)
    {
        if (std::min(offset, fileSize()) <= m_read)
            return {};
        TRY(m_task.proceed());
        const std::size_t size = std::min(offset + m_readAhead, fileSize()) - m_read;
        std::string& skeleton = m_scanned.skeleton;
        skeleton.resize_and_overwrite(skeleton.size() + size, [](char*, std::size_t whole) { return whole; });
        TRY(m_scanned.file->read(m_read, std::as_writable_bytes(std::span(skeleton).last(size))));
        m_read += size;
        m_readAhead = std::min(2 * m_readAhead, mostReadAhead);
        return {};
    }

    std::unexpected<Error> truncated(std::uint64_t wantedEnd) const
    {
        return failure(Message::tr("the file is truncated: its size is %1, but its content goes on to byte %2 at least")
                .arg(fileSize(), wantedEnd));
    }

    /// Gives a length another value at the same width, which may be more than it needs.
    void setLength(std::size_t end, std::size_t width, std::uint64_t length)
    {
        for (std::size_t index = 0; index < width; ++index) {
            m_scanned.skeleton[end - width + index]
                = static_cast<char>((length >> (7 * index) & 0x7f) | (index + 1 < width ? 0x80 : 0));
        }
    }

    void leaveOut(std::uint64_t size)
    {
        const std::size_t place = placeOf(m_position);
        m_scanned.joints.push_back({place, m_position, size});
        m_scanned.skeleton.erase(place, size);
        m_position += size;
        m_read = std::max(m_read, m_position);
        m_readAhead = size > mostReadAhead / 4 ? leastReadAhead : m_readAhead;
    }

    Result<> copyFields(Content message, std::uint64_t end, int nesting)
    {
        if (message == Content::Graph && ++nesting > maxGraphNesting)
            return structure::nestedTooDeeply();
        // Within a group, which only an unknown field can be, numbers mean something else.
        int openGroups = 0;
        while (m_position < end) {
            TRY(readUpTo(m_position + longestHead));
            const std::string_view front = std::string_view(m_scanned.skeleton).substr(placeOf(m_position));
            std::string_view left = front;
            wire::Head head;
            if (!wire::takeHead(left, head))
                return isCutShort(left) ? truncated(fileSize() + 1) : damagedNear(m_position);
            m_position += front.size() - left.size();
            const std::uint64_t fieldEnd = m_position + head.size;
            if (fieldEnd > end)
                return message == Content::Model && head.size <= maxModelFileSize ? truncated(fieldEnd)
                                                                                  : damagedNear(m_position);
            openGroups += wire::typeOf(head.tag) == wire::StartGroup ? 1 : 0;
            if (wire::typeOf(head.tag) == wire::EndGroup && --openGroups < 0)
                return damagedNear(m_position);
            if (head.size > largestCopiedWhole && openGroups == 0)
                TRY(shorten(message, head, front.substr(0, front.size() - left.size()), nesting));
            m_position = fieldEnd;
        }
        return {};
    }

    static bool isCutShort(std::string_view number)
    {
        return number.size() < wire::longestShortVarint && std::ranges::all_of(number, [](char c) { return c & 0x80; });
    }

    Result<> shorten(Content parent, const wire::Head& head, std::string_view headBytes, int nesting)
    {
        std::uint64_t tag = 0;
        wire::takeVarint(headBytes, tag);
        const std::size_t start = placeOf(m_position);
        if (parent == Content::Tensor && tags::tensor::isPayload(head.tag))
            leaveOut(head.size);
        else if (const Content content = structure::contentOf(parent, head.tag); structure::leadsToTensors(content))
            TRY(copyFields(content, m_position + head.size, nesting));
        else
            return {};
        setLength(start, headBytes.size(), placeOf(m_position) - start);
        return {};
    }

    const Task& m_task;
    ScannedModel m_scanned;
    std::uint64_t m_position = 0;
    std::uint64_t m_read = 0;
    std::uint64_t m_readAhead = leastReadAhead;
};

} // namespace

const ScannedModel::Joint& ScannedModel::jointBefore(std::size_t position) const
{
    return *(std::ranges::upper_bound(joints, position, {}, &Joint::position) - 1);
}

std::uint64_t ScannedModel::offsetOf(std::string_view part) const
{
    const Joint& joint = jointBefore(positionOf(part));
    const std::size_t distance = positionOf(part) - joint.position;
    return joint.offset + (distance > 0 ? joint.leftOut + distance : 0);
}

Bytes ScannedModel::bytesOf(std::string_view content) const
{
    if (content.empty()) {
        if (const Joint& joint = jointBefore(positionOf(content)); joint.position == positionOf(content))
            return Bytes::fromFile({file, joint.offset, joint.leftOut});
    }
    return Bytes::fromMemory(std::string(content));
}

Result<ScannedModel> scanModel(const FilePtr& file, const Task& task)
{
    if (file->size() > maxModelFileSize)
        return failure(
            Message::tr("the file is larger than the 2 GiB that an ONNX model without its external data can be"));
    return Scanner(file, task).run();
}

std::unexpected<Error> damagedNear(std::uint64_t offset)
{
    return failure(Message::tr("the file is damaged near byte %1").arg(offset));
}

} // namespace onnxlens
