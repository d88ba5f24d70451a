#include "kernels/strided_view.h"

#include "base/platform.h"
#include "kernels/scratch.h"
#include "kernels/strided_copy.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>
#include <new>
#include <ranges>

namespace onnxlens {
namespace {

constexpr std::uint64_t largestCopy = 16 << 10;
constexpr std::int64_t smallestBand = 512 << 10;
constexpr std::int64_t largestBand = 16 << 20;
/// A band is made deep enough for this many adjacent source bytes, where that fits.
constexpr std::int64_t wantedRun = 4096;

/// A computed stretch of a recipe's bytes.
struct Band {
    struct Release {
        void operator()(std::byte* memory) const { ::operator delete(memory, alignment); }
    };
    static constexpr std::align_val_t alignment{2 << 20};

    // Its columns are written far apart, which huge pages make cheap. Untouched pages cost nothing.
    Band() { platform::preferHugePages({bytes.get(), largestBand}); }

    std::unique_ptr<std::byte, Release> bytes{static_cast<std::byte*>(::operator new(largestBand, alignment))};
    std::uint64_t recipe = 0;
    std::uint64_t start = 0;
    std::uint64_t size = 0;
    std::atomic<std::uint64_t> served = 0;
};

/// The few bands that all recipes share, so that memory does not grow with their number.
class BandCache {
public:
    static BandCache& instance()
    {
        // Never destroyed, because a tensor may outlive other statics.
        static auto* cache = new BandCache;
        return *cache;
    }

    std::shared_ptr<Band> find(std::uint64_t recipe, std::uint64_t offset)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(
            m_bands, [&](const auto& band) { return band->recipe == recipe && offset - band->start < band->size; });
        if (found == m_bands.end())
            return nullptr;
        std::rotate(found, found + 1, m_bands.end());
        return lend(m_bands.back());
    }

    /// A band to fill: one that was read to its end, a new one, or the one longest unused.
    std::shared_ptr<Band> take()
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_bands, [](const auto& band) { return band->served >= band->size; });
        auto idle = found;
        if (found == m_bands.end() && m_bands.size() >= capacity)
            idle = m_bands.begin();
        if (idle == m_bands.end())
            return std::make_shared<Band>();
        std::shared_ptr<Band> band = std::move(*idle);
        m_bands.erase(idle);
        return band.use_count() == 1 ? band : std::make_shared<Band>();
    }

    std::shared_ptr<Band> add(std::shared_ptr<Band> band)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_bands.size() >= capacity)
            m_bands.erase(m_bands.begin());
        return lend(m_bands.emplace_back(std::move(band)));
    }

private:
    static constexpr std::size_t capacity = 6;

    /// A reader lets go under the lock, so that its reads come before the next writes.
    std::shared_ptr<Band> lend(std::shared_ptr<Band> band)
    {
        Band* lent = band.get();
        return {lent, [this, owner = std::move(band)](Band*) mutable {
                    const std::scoped_lock lock(m_mutex);
                    owner.reset();
                }};
    }

    std::mutex m_mutex;
    /// The most recently used is last.
    std::vector<std::shared_ptr<Band>> m_bands;
};

std::atomic<std::uint64_t> recipeCount = 0;

class StridedSource : public ByteSource {
public:
    StridedSource(Bytes source, std::int64_t start, std::vector<CopyAxis> axes)
        : m_source(std::move(source)), m_start(start), m_axes(std::move(axes)), m_width(m_axes.back().to)
    {
        std::int64_t wanted = 0;
        if (const auto adjacent = std::ranges::find(m_axes, m_width, &CopyAxis::from); adjacent != m_axes.end())
            wanted = std::min(adjacent->size, wantedRun / m_width) * std::min(adjacent->to, largestBand);
        wanted = std::clamp(wanted, smallestBand, largestBand);
        while (m_axes[m_bandAxis].to > wanted)
            ++m_bandAxis;
        m_bandDepth = std::min(wanted / m_axes[m_bandAxis].to, m_axes[m_bandAxis].size);
        if (m_bandDepth > 16 && m_bandDepth < m_axes[m_bandAxis].size)
            m_bandDepth -= m_bandDepth % 16;
    }

    Result<> read(std::uint64_t offset, std::span<std::byte> out) const override
    {
        // The tail of a long read is no glance: picking it would leave its band in the cache as if still needed.
        for (const std::size_t wanted = out.size(); !out.empty();) {
            std::shared_ptr<Band> band = BandCache::instance().find(m_id, offset);
            if (!band && isWorthPicking(wanted))
                return pick(offset, out);
            if (!band)
                band = TRY(compute(offset));
            const std::size_t size = std::min<std::uint64_t>(out.size(), band->start + band->size - offset);
            std::memcpy(out.data(), band->bytes.get() + (offset - band->start), size);
            band->served += size;
            offset += size;
            out = out.subspan(size);
        }
        return {};
    }

private:
    /// A glance at a few elements should not wait for a band, until glances have cost as much as one.
    bool isWorthPicking(std::size_t size) const
    {
        constexpr std::int64_t costOfPick = 1024;
        return (m_picked += static_cast<std::int64_t>(size) / m_width + 1) * costOfPick
            < m_bandDepth * m_axes[m_bandAxis].to;
    }

    std::int64_t sourceOffset(std::int64_t offset) const
    {
        std::int64_t found = m_start + offset % m_width;
        for (const CopyAxis& axis : m_axes)
            found += offset / axis.to % axis.size * axis.from;
        return found;
    }

    Result<> pick(std::int64_t offset, std::span<std::byte> out) const
    {
        while (!out.empty()) {
            const std::size_t size = std::min<std::size_t>(out.size(), m_width - offset % m_width);
            TRY(m_source.read(sourceOffset(offset), out.first(size)));
            offset += size;
            out = out.subspan(size);
        }
        return {};
    }

    Result<std::shared_ptr<Band>> compute(std::int64_t offset) const
    {
        const std::scoped_lock lock(m_computing);
        if (auto madeMeanwhile = BandCache::instance().find(m_id, offset))
            return madeMeanwhile;
        std::vector<CopyAxis> box(m_axes.begin() + m_bandAxis, m_axes.end());
        CopyAxis& outer = box.front();
        const std::int64_t within = offset % (outer.size * outer.to);
        const std::int64_t first = within / outer.to / m_bandDepth * m_bandDepth;
        outer.size = std::min(m_bandDepth, outer.size - first);

        std::shared_ptr<Band> band = BandCache::instance().take();
        band->recipe = m_id;
        band->start = offset - within + first * outer.to;
        band->size = outer.size * outer.to;
        band->served = 0;
        TRY(copyStrided(m_source, sourceOffset(band->start), box, m_width, band->bytes.get()));
        m_picked = 0;
        return BandCache::instance().add(std::move(band));
    }

    std::uint64_t m_id = ++recipeCount;
    Bytes m_source;
    std::int64_t m_start;
    std::vector<CopyAxis> m_axes;
    std::int64_t m_width;
    /// A band spans `m_bandDepth` indices of this axis, and all of those after it.
    std::size_t m_bandAxis = 0;
    std::int64_t m_bandDepth = 1;
    mutable std::atomic<std::int64_t> m_picked = 0;
    mutable std::mutex m_computing;
};

/// The same walk in bytes, over as few axes as possible.
std::vector<CopyAxis> simplified(const std::vector<Stride>& walk, std::int64_t width)
{
    std::vector<CopyAxis> axes;
    std::int64_t to = width;
    for (const Stride& stride : std::views::reverse(walk)) {
        if (stride.size == 1)
            continue;
        if (!axes.empty() && axes.back().from * axes.back().size == stride.step * width)
            axes.back().size *= stride.size;
        else
            axes.push_back({stride.size, stride.step * width, to});
        to *= stride.size;
    }
    std::ranges::reverse(axes);
    return axes;
}

} // namespace

std::vector<Stride> stridesOf(const Shape& shape)
{
    std::vector<Stride> strides(shape.size());
    // The other sizes of an empty tensor may overflow.
    std::int64_t step = std::ranges::contains(shape, 0) ? 0 : 1;
    for (std::size_t axis = shape.size(); axis-- > 0; step *= shape[axis])
        strides[axis] = {shape[axis], step};
    return strides;
}

std::vector<Stride> broadcastStrides(const Shape& from, const Shape& to)
{
    std::vector<Stride> strides = stridesOf(from);
    strides.insert(strides.begin(), to.size() - from.size(), Stride());
    for (std::size_t axis = 0; axis < to.size(); ++axis) {
        if (strides[axis].size != to[axis])
            strides[axis] = {to[axis], 0};
    }
    return strides;
}

Result<Tensor> stridedView(
    const Tensor& source, Shape shape, const std::vector<Stride>& walk, std::int64_t start, const Task& task)
{
    Tensor view{source.type, std::move(shape), {}, nullptr};
    const std::int64_t width = bitsOf(source.type) / 8;
    const std::uint64_t size = view.count() * width;
    if (size == 0)
        return view;
    std::vector<CopyAxis> axes = simplified(walk, width);
    if (axes.empty() || (axes.size() == 1 && axes.front().from == width)) {
        view.bytes = source.bytes.slice(start * width, size);
        return view;
    }
    const Bytes plain = TRY(materialize(source.bytes, task));
    if (size > largestCopy) {
        view.bytes = Bytes(std::make_shared<StridedSource>(plain, start * width, std::move(axes)), size);
        return view;
    }
    std::vector<std::byte> copy(size);
    TRY(copyStrided(plain, start * width, std::move(axes), width, copy.data()));
    ResultWriter writer(size);
    TRY(writer.append(copy));
    view.bytes = TRY(writer.finish());
    return view;
}

} // namespace onnxlens
