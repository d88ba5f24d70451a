#include "kernels/constant.h"

#include "base/text.h"

namespace onnxlens {

Constant Constant::holding(TypeKind kind, std::vector<Constant> items)
{
    Constant container;
    container.kind = kind;
    container.items = std::make_shared<const std::vector<Constant>>(std::move(items));
    return container;
}

std::uint64_t Constant::byteCount() const
{
    if (isTensor())
        return tensor.byteCount();
    std::uint64_t total = 0;
    for (const Constant& item : *items)
        total += item.byteCount();
    return total;
}

std::unexpected<KernelError> tooLarge(std::uint64_t maxBytes)
{
    return refusal(Message::tr("The result would be larger than %1").arg(formatBytes(maxBytes)), KernelFault::TooLarge);
}

} // namespace onnxlens
