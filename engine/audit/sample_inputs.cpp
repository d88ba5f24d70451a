#include "audit/sample_inputs.h"

#include "base/text.h"
#include "base/typed_text.h"
#include "kernels/conversion.h"
#include "kernels/scratch.h"
#include "tensor/elements.h"
#include "tensor/npy.h"

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace onnxlens {
namespace {

using Input = SampleInputs::Input;

/// What an axis is for. Sizes go by this and not by name, since exporters give axes that must be equal different names.
enum Role : std::uint8_t { Batch, Sequence, Past, Total, Channels, Height, Width, RoleCount };
using Sizes = std::array<std::int64_t, RoleCount>;

/// Sizes that all differ; a prompt or a classifier's image; one step of a decoder or a detector's image; audio.
constexpr std::array<Sizes, SampleInputs::settingCount> settings{
    {{2, 7, 4, 0, 3, 64, 96}, {1, 16, 0, 0, 3, 224, 224}, {1, 1, 5, 0, 3, 640, 640}, {1, 3000, 0, 0, 1, 32, 32}}};

constexpr std::uint64_t mostGeneratedBytes = 256 << 20;

bool mentions(std::string_view name, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(
        words, [&](std::string_view word) { return lowerCased(std::string(name)).contains(word); });
}

bool isCache(const Input& input)
{
    return isFloat(input.type.elementType) && mentions(input.name, {"past", "cache"}) && input.type.shape
        && input.type.shape->size() >= 3;
}

bool isMask(const Input& input)
{
    return mentions(input.name, {"mask"});
}

Role roleOf(const Input& input, std::size_t axis)
{
    const std::vector<DeclaredDim>& dims = *input.type.shape;
    const std::string& name = dims[axis].name;
    const bool isEncoders = mentions(input.name, {"encoder"});
    if (mentions(name, {"batch"}) || (axis == 0 && !mentions(name, {"seq", "len", "time"})))
        return mentions(input.name, {"cache_position"}) ? Sequence : Batch;
    // Older decoders stack keys and values ahead of the batch.
    if (isCache(input))
        return dims.size() == 5 && axis == 1 ? Batch : isEncoders ? Sequence : Past;
    if (isMask(input) && mentions(input.name, {"att"}))
        return axis + 1 == dims.size() && !isEncoders ? Total : Sequence;
    if (mentions(name, {"channel"}))
        return Channels;
    if (dims.size() < 4)
        return Sequence;
    const bool isChannelsLast = dims.back().size >= 1 && dims.back().size <= 4;
    if (axis == 1 && !isChannelsLast)
        return Channels;
    return axis + (isChannelsLast ? 2 : 1) == dims.size() ? Width : Height;
}

/// Chooses the free sizes of one sample.
class Sizer {
public:
    Sizer(std::span<const Input> inputs, const NamedInputs& supplied, const Sizes& defaults) : m_sizes(defaults)
    {
        std::array<bool, RoleCount> isSettled{};
        for (const Input& input : inputs) {
            const auto given = supplied.find(input.name);
            for (std::size_t axis = 0; input.type.shape && axis < input.type.shape->size(); ++axis) {
                const DeclaredDim& dim = (*input.type.shape)[axis];
                if (dim.name.empty() || (given == supplied.end() && !(dim.size >= 0)))
                    continue;
                const std::int64_t size = given != supplied.end() ? given->second.shape[axis] : *dim.size;
                if (given != supplied.end())
                    m_named.try_emplace(dim.name, size);
                if (const Role role = roleOf(input, axis); !std::exchange(isSettled[role], true))
                    m_sizes[role] = size;
            }
        }
        hasCache = std::ranges::any_of(inputs, isCache);
        if (!hasCache)
            m_sizes[Past] = 0;
        if (!isSettled[Total]) {
            m_sizes[Total] = std::min(m_sizes[Past], largestSize) + std::min(m_sizes[Sequence], largestSize);
            return;
        }
        if (!isSettled[Sequence])
            m_sizes[Sequence] = std::max<std::int64_t>(m_sizes[Total] - m_sizes[Past], 1);
        if (!isSettled[Past] && hasCache)
            m_sizes[Past] = std::max<std::int64_t>(m_sizes[Total] - m_sizes[Sequence], 0);
    }

    Shape shapeOf(const Input& input)
    {
        Shape shape;
        for (const DeclaredDim& dim : *input.type.shape) {
            const Role role = roleOf(input, shape.size());
            // A decoder's mask and cache often carry the name of the sequence, and are not as long.
            const bool goesByName
                = !dim.name.empty() && dim.name != unnamed && !(hasCache && (role == Total || role == Past));
            shape.push_back(dim.size >= 0 ? *dim.size
                    : goesByName          ? m_named.try_emplace(dim.name, m_sizes[role]).first->second
                                          : m_sizes[role]);
        }
        return shape;
    }

    std::int64_t sizeOf(Role role) const { return m_sizes[role]; }

    /// Marks a free size that has no name, even after it was pinned.
    static constexpr std::string_view unnamed = "?";
    bool hasCache = false;

private:
    static constexpr std::int64_t largestSize = std::int64_t{1} << 40;

    Sizes m_sizes;
    std::map<std::string, std::int64_t> m_named;
};

using ElementMaker = std::function<double(std::uint64_t index)>;

Result<Tensor> fill(ElementType type, Shape shape, const ElementMaker& make, const Task& task)
{
    constexpr std::uint64_t blockSize = 8192;
    Tensor tensor{type, std::move(shape), {}, nullptr};
    ResultWriter writer(byteSize(type, tensor.count()).value_or(0));
    std::vector<double> block;
    for (std::uint64_t index = 0, count = tensor.count(); index < count;) {
        block.resize(std::min(blockSize, count - index));
        std::ranges::generate(block, [&] { return make(index++); });
        const Tensor part = makeTensor(ElementType::Float64, {std::ssize(block)}, block);
        TRY(writer.append(TRY(convert(part, type, {}, task)).bytes, task));
    }
    tensor.bytes = TRY(writer.finish());
    return tensor;
}

ElementMaker uniform(double low, double high, std::uint64_t seed)
{
    return [random = std::mt19937_64(seed), spread = std::uniform_real_distribution(low, high)](
               std::uint64_t) mutable { return spread(random); };
}

ElementMaker normal(std::uint64_t seed)
{
    return [random = std::mt19937_64(seed), spread = std::normal_distribution()](
               std::uint64_t) mutable { return spread(random); };
}

ElementMaker always(std::int64_t value)
{
    return [value](std::uint64_t) { return static_cast<double>(value); };
}

/// Integers are made by truncation.
ElementMaker elementsFor(
    const Input& input, const Shape& shape, const Sizer& sizer, std::size_t setting, std::uint64_t seed)
{
    const ElementType type = input.type.elementType;
    const std::uint64_t row = shape.empty() ? 1 : std::max<std::int64_t>(shape.back(), 1);
    const std::uint64_t count = elementCount(shape).value_or(0);
    const std::int64_t past = sizer.sizeOf(Past);
    if (isMask(input) && shape.size() == 2 && count > row && row > 1 && !sizer.hasCache)
        return [count](std::uint64_t index) { return index + 1 < count ? 1 : 0; }; // Padding puts the mask to work.
    if (isMask(input))
        return always(1);
    // Scales, rates and the like must be positive; so must what a model takes the root or logarithm of.
    if (isFloat(type))
        return shape.size() <= 1 && count <= 4 ? uniform(0.5, 1.5, seed)
            : setting == 0                     ? normal(seed)
                                               : uniform(0.05, 1, seed);
    if (type == ElementType::Bool && count == 1)
        return always(mentions(input.name, {"cache"}) ? (past > 0 ? 1 : 0) : (setting == 0 ? 1 : 0));
    if (type == ElementType::Bool)
        return [draw = uniform(0, 1, seed)](std::uint64_t index) { return draw(index) < 0.5 ? 1 : 0; };
    if (mentions(input.name, {"position"}))
        return [row, past](std::uint64_t index) { return static_cast<double>(past + index % row); };
    if (input.tableSize > 0)
        return uniform(
            0, static_cast<double>(std::min<std::int64_t>(input.tableSize, bitsOf(type) > 16 ? INT32_MAX : 127)), seed);
    if (mentions(input.name, {"len"}))
        return always(
            mentions(input.name, {"past"}) ? past : sizer.sizeOf(mentions(input.name, {"total"}) ? Total : Sequence));
    if (input.name == "sr" || mentions(input.name, {"sample_rate", "sampling_rate"}))
        return always(16000);
    if (bitsOf(type) == 8)
        return uniform(0, type == ElementType::UInt8 ? 256 : 128, seed);
    // Such numbers may be sizes or divisors, or else positions.
    return setting == 0 ? uniform(1, 6, seed) : setting == 1 ? uniform(0, 2, seed) : always(setting == 2 ? 1 : 0);
}

std::int64_t smallestTable(const Snapshot& model, ValueId input)
{
    static const std::unordered_set<std::string_view> passesOn
        = {"Cast", "Concat", "Expand", "Flatten", "Identity", "Reshape", "Slice", "Squeeze", "Transpose", "Unsqueeze"};
    std::int64_t smallest = 0;
    std::unordered_set<ValueId> seen;
    for (std::vector pending{input}; !pending.empty();) {
        const ValueId value = pending.back();
        pending.pop_back();
        for (const Use& use : value&& seen.insert(value).second ? model.uses(value) : std::span<const Use>()) {
            const Node& node = model.nodes[use.node];
            if (passesOn.contains(node.opType) && (use.slot == 0 || node.is("Concat")))
                pending.push_back(node.output(0));
            const bool isGather = (node.is("Gather") || node.opType == "GatherBlockQuantized") && use.slot == 1;
            const bool isEmbedding = node.opType == "EmbedLayerNormalization" && use.slot < 2;
            ValueId table = isGather ? node.input(0) : isEmbedding ? node.input(2 + 2 * use.slot) : ValueId();
            // A table may be shared, quantized or stored in another type.
            for (int step = 0; step < 4 && table && model.producer(table) && !model.storedValue(table); ++step) {
                const Node& source = model.nodes[model.producer(table)];
                table = source.is("Identity") || source.is("Cast") || source.opType == "DequantizeLinear"
                    ? source.input(0)
                    : ValueId();
            }
            const auto stored = table ? model.storedValue(table) : std::nullopt;
            const auto axis = static_cast<std::size_t>(node.intAttribute("axis", 0));
            if (stored && axis < stored->shape.size() && (smallest == 0 || stored->shape[axis] < smallest))
                smallest = stored->shape[axis];
        }
    }
    return smallest;
}

/// Takes the sizes that `other` fixes and `type` leaves open. Their names stay.
void takeFixedSizes(DeclaredType& type, const DeclaredType& other)
{
    if (!type.shape)
        type.shape = other.shape;
    if (!other.shape || type.shape->size() != other.shape->size())
        return;
    for (auto [dim, fixed] : std::views::zip(*type.shape, *other.shape)) {
        if (dim.size >= 0 && !(fixed.size >= 0))
            dim.name = fixed.name;
        else if (!(dim.size >= 0))
            dim = {fixed.size, dim.name.empty() ? std::string(Sizer::unnamed) : dim.name};
    }
}

Result<Tensor> suited(const std::string& name, Tensor tensor, const DeclaredType& type)
{
    if (type.kind != TypeKind::Tensor)
        return failure(Message::tr("The input %1 is not a tensor").arg(name));
    if (tensor.type != type.elementType && tensor.type == npyTypeFor(type.elementType))
        tensor = TRY(convert(tensor, type.elementType));
    if (tensor.type != type.elementType)
        return failure(
            Message::tr("The input %1 takes %2, not %3").arg(name, nameOf(type.elementType), nameOf(tensor.type)));
    if (type.shape && type.shape->size() != tensor.shape.size())
        return failure(
            Message::tr("The input %1 has rank %2, not %3").arg(name, type.shape->size(), tensor.shape.size()));
    for (std::size_t axis = 0; type.shape && axis < tensor.shape.size(); ++axis) {
        if (const auto size = (*type.shape)[axis].size; size >= 0 && size != tensor.shape[axis]) {
            return failure(Message::tr("Axis %1 of the input %2 is fixed at %3, so it cannot be %4")
                    .arg(axis, name, *size, tensor.shape[axis]));
        }
    }
    return tensor;
}

} // namespace

Result<SampleInputs> SampleInputs::create(const Snapshot& first, const Snapshot& second, const VerifyOptions& options)
{
    SampleInputs samples;
    samples.m_seed = options.seed;
    std::unordered_map<std::string, std::size_t> positions;
    const auto merge = [&](const Model& model, const Snapshot& snapshot) {
        for (const Declaration& input : model.main().inputs) {
            const std::string& name = model.values[input.value].name;
            if (snapshot.initializer(input.value) && !options.inputs.contains(name))
                continue;
            const auto [position, isNew] = positions.try_emplace(name, samples.m_inputs.size());
            if (isNew)
                samples.m_inputs.push_back({name, input.type, smallestTable(snapshot, input.value)});
            takeFixedSizes(samples.m_inputs[position->second].type, input.type);
        }
    };
    merge(first, first);
    merge(second, second);
    if (!options.pins.empty()) {
        // A model that was folded with these pins has lost their names.
        const Result<Model> pinned = applyPins(first, options.pins);
        const Result<Model> other = pinned ? pinned : applyPins(second, options.pins);
        if (!other)
            return std::unexpected(pinned.error());
        merge(*other, pinned ? first : second);
    }
    for (const auto& [name, tensor] : options.inputs) {
        if (!positions.contains(name))
            return failure(Message::tr("The model has no input named %1").arg(name));
        samples.m_supplied[name] = TRY(suited(name, tensor, samples.m_inputs[positions[name]].type));
    }
    return samples;
}

KernelResult<NamedInputs> SampleInputs::generate(std::size_t setting, const Task& task) const
{
    NamedInputs inputs = m_supplied;
    Sizer sizer(m_inputs, m_supplied, settings.at(setting));
    std::uint64_t room = mostGeneratedBytes;
    std::mt19937_64 seeds(m_seed * settingCount + setting);
    for (Input input : m_inputs) {
        const std::uint64_t seed = seeds();
        const ElementType type = input.type.elementType;
        const bool isText = type == ElementType::String;
        if (inputs.contains(input.name) || input.type.kind == TypeKind::Optional)
            continue;
        if (input.type.kind != TypeKind::Tensor || !(isReal(type) || isText))
            return refusal(Message::tr("Values for the input %1 cannot be made up, given its type").arg(input.name));
        if (!input.type.shape)
            input.type.shape = std::vector<DeclaredDim>(std::array{2, 1, 4, 3}.at(setting));
        const Shape shape = sizer.shapeOf(input);
        const std::uint64_t count = elementCount(shape).value_or(UINT64_MAX);
        const std::uint64_t size = byteSize(isText ? ElementType::Complex128 : type, count).value_or(UINT64_MAX);
        if (size > room) {
            return refusal(Message::tr("The input %1 (%2) is too large to make up").arg(input.name, formatShape(shape)),
                KernelFault::TooLarge);
        }
        room -= size;
        if (!isText) {
            inputs[input.name] = TRY(fill(type, shape, elementsFor(input, shape, sizer, setting, seed), task));
            continue;
        }
        constexpr std::array words{"the", "quick brown fox", "7", "A", "lens"};
        std::vector<std::string> strings(count);
        std::ranges::generate(
            strings, [&, next = seed % words.size()]() mutable { return words.at(next++ % words.size()); });
        inputs[input.name] = makeStringTensor(shape, std::move(strings));
    }
    return inputs;
}

bool haveSameShapes(const NamedInputs& a, const NamedInputs& b)
{
    return std::ranges::equal(
        a, b, [](const auto& one, const auto& other) { return one.second.shape == other.second.shape; });
}

Result<Tensor> normalNoise(ElementType type, Shape shape, std::uint64_t seed, const Task& task)
{
    return fill(type, std::move(shape), normal(seed), task);
}

} // namespace onnxlens
