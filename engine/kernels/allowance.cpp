#include "kernels/allowance.h"

#include "base/text.h"

#include <algorithm>
#include <format>

namespace onnxlens {

using std::chrono::milliseconds;

std::uint64_t bytesGivenWith(const Model& model)
{
    std::uint64_t total = 0;
    if (!model.source.file) {
        for (const TensorId id : model.tensors.ids())
            total += model.tensors[id].tensor.byteCount();
        return total;
    }
    for (const DataFile& data : model.source.dataFiles)
        total += data.file ? (*data.file)->size() : 0;
    return total + model.source.file->size();
}

std::unexpected<KernelError> timedOut(std::chrono::milliseconds limit)
{
    const std::string seconds = std::format("{:.1f}", std::chrono::duration<double>(limit).count());
    return refusal(Message::tr("It was still running after %1 s").arg(seconds), KernelFault::TimedOut);
}

void Allowance::growFor(std::uint64_t givenBytes)
{
    constexpr std::uint64_t beyondAnyModel = std::uint64_t{1} << 44;
    m_givenBytes = std::max(m_givenBytes, std::min(givenBytes, beyondAnyModel));
}

milliseconds Allowance::totalTime() const
{
    constexpr std::uint64_t bytesPerMillisecond = 64;
    return m_baseTime + milliseconds(m_givenBytes / bytesPerMillisecond);
}

milliseconds Allowance::timeLeft() const
{
    return std::max(totalTime() - m_spent, milliseconds(0));
}

void Allowance::spend(std::chrono::steady_clock::duration time)
{
    m_spent += std::max(std::chrono::ceil<milliseconds>(time) - freeTime, milliseconds(0));
}

std::unexpected<KernelError> Allowance::outOfTime() const
{
    return refusal(Message::tr("The %1 s that a model of this size may compute for are used up")
                       .arg(std::chrono::round<std::chrono::seconds>(totalTime()).count()),
        KernelFault::TimedOut);
}

KernelResult<> Allowance::hold(std::span<const Constant> results)
{
    const std::uint64_t before = m_heldBytes;
    for (const Constant& result : results)
        count(result);
    const std::uint64_t limit = m_baseBytes + 64 * m_givenBytes;
    if (m_heldBytes == before || m_heldBytes <= limit)
        return {};
    std::erase_if(m_held, [&](const auto& held) {
        const bool isGone = held.first.expired();
        m_heldBytes -= isGone ? held.second : 0;
        return isGone;
    });
    if (m_heldBytes <= limit)
        return {};
    return refusal(Message::tr("The computed values would take more than the %1 that a model of this size may use")
                       .arg(formatBytes(limit)),
        KernelFault::TooLarge);
}

void Allowance::count(const Constant& result)
{
    if (!result.isTensor()) {
        for (const Constant& item : *result.items)
            count(item);
    }
    count(result.tensor);
    if (result.wide)
        count(*result.wide);
}

void Allowance::count(const Tensor& tensor)
{
    const auto add = [this](std::weak_ptr<const void> owner, std::uint64_t size) {
        m_heldBytes += m_held.emplace(std::move(owner), size).second ? size : 0;
    };
    if (tensor.strings && !m_held.contains(tensor.strings))
        add(tensor.strings, tensor.byteCount() + tensor.strings->size() * sizeof(std::string));
    if (const auto range = tensor.bytes.inFile(); range && range->file->isScratch())
        add(range->file, range->file->size());
}

} // namespace onnxlens
