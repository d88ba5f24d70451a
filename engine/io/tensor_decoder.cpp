#include "io/tensor_decoder.h"

#include "base/text.h"
#include "io/tags.h"
#include "io/varint_source.h"
#include "io/wire_writer.h"
#include "model/payload.h"

namespace onnxlens {
namespace {

using wire::Field;
namespace fields = tags::tensor;

/// The field that ONNX assigns to the elements of `type`; 0 for an unknown type.
wire::Tag typedFieldOf(ElementType type)
{
    switch (type) {
    case ElementType::String:
        return fields::strings;
    case ElementType::Float32:
    case ElementType::Complex64:
        return fields::floats;
    case ElementType::Float64:
    case ElementType::Complex128:
        return fields::doubles;
    case ElementType::Int64:
        return fields::int64s;
    case ElementType::UInt32:
    case ElementType::UInt64:
        return fields::uint64s;
    default:
        return bitsOf(type) > 0 ? fields::int32s : 0;
    }
}

/// The bytes that each varint gives.
std::size_t widthOf(ElementType type)
{
    return std::clamp(bitsOf(type) / 8, 1, 8);
}

bool holdsElements(const Field& field)
{
    return field.tag == fields::raw || field.tag == fields::strings || fields::elementTag(field.tag) != 0;
}

bool holdsVarints(const Field& field)
{
    return field.tag != fields::raw && wire::typeOf(fields::elementTag(field.tag)) == wire::Varint;
}

/// One run of elements, as every exporter writes them, stays in the file.
void pointAtRun(const Field& run, const ScannedModel& scanned, StoredTensor& stored)
{
    Bytes bytes = scanned.bytesOf(run.content);
    if (scanned.file)
        stored.placement.length = bytes.size();
    if (!holdsVarints(run)) {
        if (scanned.file)
            stored.placement.offset = scanned.offsetOf(run.content);
        return setBytes(stored, std::move(bytes));
    }

    const std::size_t width = widthOf(stored.tensor.type);
    const auto memory = bytes.inMemory();
    if (auto decoded = memory ? decodeVarints(*memory, width) : std::nullopt)
        return setBytes(stored, Bytes::fromMemory(std::move(*decoded)));
    setUnreadable(stored, Message::tr("its elements do not fit its shape %1").arg(formatShape(stored.tensor.shape)));
    if (const auto expected = expectedBytes(stored.tensor); expected && !memory)
        stored.tensor.bytes = decodedVarints(std::move(bytes), width, *expected / width, *stored.tensor.bytes.fault());
}

/// The elements that one field of numbers adds, as they would stand in raw_data.
Result<std::string> rawForm(const Field& field, std::string_view content, std::size_t width)
{
    if (wire::typeOf(field.tag) == wire::Varint)
        return std::string(reinterpret_cast<const char*>(&field.number), width);
    if (holdsVarints(field)) {
        if (auto decoded = decodeVarints(std::as_bytes(std::span(content)), width))
            return *std::move(decoded);
    } else if (content.size() % (fields::elementTag(field.tag) == fields::floats ? 4 : 8) == 0) {
        return std::string(content);
    }
    return failure(Message::tr("its elements are damaged"));
}

/// Strings, and numbers in any other arrangement, come into memory. Fields that are not the type's go to `rest`.
Result<> gatherElements(const wire::Parts& message, const ScannedModel& scanned, StoredTensor& stored)
{
    const wire::Tag own = typedFieldOf(stored.tensor.type);
    std::vector<std::string> strings;
    std::optional<Bytes> raw;
    std::string typed;
    wire::Writer others;
    const auto gather = [&](const Field& field) -> Result<> {
        if (field.tag == fields::raw) {
            raw = scanned.bytesOf(field.content);
        } else if (field.tag == fields::strings) {
            own == fields::strings ? void(strings.emplace_back(field.content)) : others.serializedFields(field.whole);
        } else {
            const bool isRun = fields::isPayload(field.tag);
            const std::string run = isRun ? TRY(scanned.bytesOf(field.content).readAll()) : std::string();
            const std::string elements = TRY(rawForm(field, isRun ? run : field.content, widthOf(stored.tensor.type)));
            if (fields::elementTag(field.tag) == own)
                typed += elements;
            else
                isRun ? others.text(field.tag, run) : others.serializedFields(field.whole);
        }
        return {};
    };
    Result<> status;
    wire::forEachField(message, [&](const Field& field) {
        if (status && holdsElements(field))
            status = gather(field);
    });
    stored.rest.insert(0, others.takeBytes());
    const auto count = std::ssize(strings);
    if (own == fields::strings)
        stored.tensor.strings = std::make_shared<std::vector<std::string>>(std::move(strings));
    TRY(status);
    if (own != fields::strings)
        setBytes(stored, raw ? *std::move(raw) : Bytes::fromMemory(std::move(typed)));
    else if (elementCount(stored.tensor.shape) != count)
        return failure(Message::tr("it holds %n string(s), which does not fit its shape", nullptr, count));
    return {};
}

} // namespace

StoredTensor decodeTensor(const wire::Parts& message, const ScannedModel& scanned)
{
    StoredTensor stored{.placement = {.storage = Storage::Inline}};
    absl::InlinedVector<std::int64_t, 8> dims;
    Field run;
    std::size_t elementFields = 0;
    wire::forEachField(message, [&](const Field& field) {
        const auto number = static_cast<std::int32_t>(field.number);
        if (field.tag == fields::dims || field.tag == wire::packed(fields::dims)) {
            wire::appendIntegers(field, dims);
        } else if (field.tag == fields::dataType) {
            stored.tensor.type = static_cast<ElementType>(number);
        } else if (field.tag == fields::name) {
            stored.name = field.content;
        } else if (field.tag == fields::externalData) {
            stored.placement.keys.push_back(decodeEntry(field.content));
        } else if (field.tag == fields::location && (number == 0 || number == fields::external)) {
            stored.placement.storage = number == fields::external ? Storage::External : Storage::Inline;
        } else if (holdsElements(field)) {
            run = field;
            ++elementFields;
        } else {
            stored.rest += field.whole;
        }
    });
    stored.tensor.shape.assign(dims.begin(), dims.end());

    const bool isString = stored.tensor.type == ElementType::String;
    if (elementFields == 1 && !isString
        && (run.tag == fields::raw || run.tag == wire::packed(typedFieldOf(stored.tensor.type)))) {
        pointAtRun(run, scanned, stored);
    } else if (elementFields > 0 || isString || stored.placement.storage == Storage::Inline) {
        if (const Result<> gathered = gatherElements(message, scanned, stored); !gathered)
            setUnreadable(stored, gathered.error().message);
    }
    return stored;
}

KeyValue decodeEntry(std::string_view message)
{
    KeyValue entry;
    wire::forEachField(message, [&](const Field& field) {
        if (field.tag == tags::entry::key)
            entry.key = field.content;
        else if (field.tag == tags::entry::value)
            entry.value = field.content;
    });
    return entry;
}

} // namespace onnxlens
