#include "tensor/npy.h"

#include "base/output_file.h"
#include "tensor/element_reader.h"
#include "tensor/views.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <format>

namespace onnxlens {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
constexpr std::size_t maxHeaderSize = 1 << 16;
constexpr std::size_t maxRank = 64;

/// NumPy's letter and size for each type that it has.
constexpr std::array<std::pair<ElementType, std::string_view>, 14> codes{{
    {ElementType::Bool, "b1"},
    {ElementType::Int8, "i1"},
    {ElementType::Int16, "i2"},
    {ElementType::Int32, "i4"},
    {ElementType::Int64, "i8"},
    {ElementType::UInt8, "u1"},
    {ElementType::UInt16, "u2"},
    {ElementType::UInt32, "u4"},
    {ElementType::UInt64, "u8"},
    {ElementType::Float16, "f2"},
    {ElementType::Float32, "f4"},
    {ElementType::Float64, "f8"},
    {ElementType::Complex64, "c8"},
    {ElementType::Complex128, "c16"},
}};

struct Header {
    ElementType type = ElementType::Undefined;
    std::uint64_t elementSize = 0;
    /// The bytes of one number or character.
    std::size_t unitSize = 1;
    bool isBigEndian = false;
    bool isColumnMajor = false;
    Shape shape;
};

std::unexpected<Error> damagedHeader()
{
    return failure(Message::tr("Its header is damaged"));
}

/// What follows `key` in the header's Python dictionary.
Result<std::string_view> valueOf(std::string_view text, std::string_view key)
{
    const auto position = std::min(text.find(std::format("'{}'", key)), text.find(std::format("\"{}\"", key)));
    const auto start = text.find_first_not_of(": ", text.find(':', position));
    if (start == std::string_view::npos)
        return damagedHeader();
    return text.substr(start);
}

template <class Integer> Result<Integer> takeNumber(std::string_view& text)
{
    Integer number = 0;
    const auto parsed = std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
    if (parsed.ec != std::errc())
        return damagedHeader();
    text.remove_prefix(parsed.ptr - std::to_address(text.begin()));
    return number;
}

Result<Shape> parseShape(std::string_view text)
{
    if (!text.starts_with('(') || !text.contains(')'))
        return damagedHeader();
    Shape shape;
    // Python 2 wrote an L after each size.
    for (text.remove_prefix(1); text.remove_prefix(text.find_first_not_of(", L")), !text.starts_with(')');)
        shape.push_back(TRY(takeNumber<std::int64_t>(text)));
    if (shape.size() > maxRank || !elementCount(shape))
        return damagedHeader();
    return shape;
}

Result<Header> parseType(std::string_view text)
{
    if (!text.starts_with('\'') && !text.starts_with('"'))
        return failure(Message::tr("It holds records, which no tensor can"));
    const std::string_view written = text.substr(1, text.find(text.front(), 1) - 1);
    Header header{.isBigEndian = written.starts_with('>')};
    std::string_view code = written.substr(std::min(written.find_first_not_of("<>|="), written.size()));

    if (code.starts_with('U') || code.starts_with('S')) {
        header.type = ElementType::String;
        header.unitSize = code.starts_with('U') ? 4 : 1;
        code.remove_prefix(1);
        header.elementSize = header.unitSize * std::uint64_t{TRY(takeNumber<std::uint32_t>(code))};
        return header.elementSize > 0 ? Result<Header>(header) : damagedHeader();
    }
    if (code.starts_with('O'))
        return failure(Message::tr("It holds Python objects; convert the array with astype() before saving it"));
    const auto known = std::ranges::find(codes, code, [](const auto& entry) { return entry.second; });
    if (known == codes.end())
        return failure(Message::tr("ONNX has no type for NumPy's “%1”").arg(written));
    header.type = known->first;
    header.elementSize = bitsOf(header.type) / 8;
    header.unitSize = kindOf(header.type) == ElementKind::Complex ? header.elementSize / 2 : header.elementSize;
    return header;
}

Result<Header> parseHeader(std::string_view text)
{
    Header header = TRY(parseType(TRY(valueOf(text, "descr"))));
    header.shape = TRY(parseShape(TRY(valueOf(text, "shape"))));
    const std::string_view order = TRY(valueOf(text, "fortran_order"));
    if (!order.starts_with("True") && !order.starts_with("False"))
        return damagedHeader();
    header.isColumnMajor = order.starts_with("True");
    return header;
}

std::string toRowMajor(const std::string& data, const Header& header)
{
    std::vector<std::uint64_t> strides{header.elementSize};
    for (const std::int64_t size : header.shape)
        strides.push_back(strides.back() * size);
    std::string out;
    out.reserve(data.size());
    Shape at(header.shape.size());
    for (std::uint64_t source = 0; out.size() < data.size();) {
        out.append(data, source, header.elementSize);
        for (std::size_t axis = at.size(); axis-- > 0;) {
            source += strides[axis];
            if (++at[axis] < header.shape[axis])
                break;
            source -= strides[axis + 1];
            at[axis] = 0;
        }
    }
    return out;
}

Result<std::string> utf8FromUtf32(std::string_view raw)
{
    std::string text;
    for (std::size_t position = 0; position < raw.size(); position += 4) {
        std::uint32_t point = 0;
        std::memcpy(&point, &raw[position], 4);
        if (point > 0x10FFFF)
            return failure(Message::tr("It holds text that is not Unicode"));
        const int trailing = int{point >= 0x80} + int{point >= 0x800} + int{point >= 0x10000};
        text += static_cast<char>((trailing > 0 ? 0xFF80U >> trailing : 0) | point >> (6 * trailing));
        for (int byte = trailing; byte-- > 0;)
            text += static_cast<char>(0x80U | ((point >> (6 * byte)) & 0x3FU));
    }
    return text;
}

/// `text` is valid.
std::string utf32FromUtf8(std::string_view text)
{
    std::u32string points;
    for (const unsigned char byte : text) {
        if (const int ones = std::countl_one(byte); ones == 1)
            points.back() = points.back() << 6U | (byte & 0x3FU);
        else
            points += static_cast<char32_t>(byte & (0x7FU >> ones));
    }
    return {reinterpret_cast<const char*>(points.data()), points.size() * 4};
}

Result<Tensor> decodeStrings(std::string_view data, const Header& header)
{
    std::vector<std::string> strings;
    for (; !data.empty(); data.remove_prefix(header.elementSize)) {
        const std::string_view raw = data.substr(0, header.elementSize);
        std::string text = header.unitSize == 4 ? TRY(utf8FromUtf32(raw)) : std::string(raw);
        text.resize(text.find_last_not_of('\0') + 1);
        strings.push_back(std::move(text));
    }
    return makeStringTensor(header.shape, std::move(strings));
}

Result<Tensor> decode(const Bytes& file)
{
    const std::string start = TRY(file.slice(0, std::min<std::uint64_t>(file.size(), 12)).readAll());
    if (start.starts_with("PK"))
        return failure(Message::tr("It is a .npz or another archive; save the one array with numpy.save()"));
    if (start.size() < 12 || !start.starts_with(magic))
        return failure(Message::tr("It is not a .npy file"));
    if (start[6] < 1 || start[6] > 3)
        return failure(Message::tr("Its format version is unknown"));
    const std::size_t lengthSize = start[6] == 1 ? 2 : 4;
    std::uint64_t length = 0;
    std::memcpy(&length, &start[8], lengthSize);
    const std::uint64_t offset = 8 + lengthSize + length;
    if (length > maxHeaderSize || offset > file.size())
        return damagedHeader();

    const Header header = TRY(parseHeader(TRY(file.slice(8 + lengthSize, length).readAll())));
    const std::uint64_t count = *elementCount(header.shape);
    if (count > (file.size() - offset) / header.elementSize)
        return failure(Message::tr("It is truncated"));
    const Bytes bytes = file.slice(offset, count * header.elementSize);
    if (!header.isBigEndian && !header.isColumnMajor && header.type != ElementType::String)
        return Tensor{header.type, header.shape, bytes, nullptr};

    std::string data = TRY(bytes.readAll());
    for (std::size_t unit = 0; header.isBigEndian && unit < data.size(); unit += header.unitSize)
        std::ranges::reverse(std::span(data).subspan(unit, header.unitSize));
    if (header.isColumnMajor)
        data = toRowMajor(data, header);
    if (header.type == ElementType::String)
        return decodeStrings(data, header);
    return Tensor{header.type, header.shape, Bytes::fromMemory(std::move(data)), nullptr};
}

std::string encodeHeader(std::string_view code, const Shape& shape)
{
    std::string sizes;
    for (const std::int64_t size : shape)
        sizes += std::format("{},", size);
    std::string text = std::format("{{'descr': '<{}', 'fortran_order': False, 'shape': ({}), }}", code, sizes);
    constexpr std::size_t prefixSize = 10;
    text.append(63 - (prefixSize + text.size()) % 64, ' ') += '\n';
    const std::array<char, 4> versionAndLength{
        1, 0, static_cast<char>(text.size()), static_cast<char>(text.size() >> 8U)};
    return std::string(magic).append_range(versionAndLength) + text;
}

using Sink = std::function<Result<>(std::string_view)>;

Result<> encodeStrings(const Tensor& tensor, const Sink& write, const Task& task)
{
    // Text that is not UTF-8 keeps its bytes.
    const bool isText
        = std::ranges::all_of(*tensor.strings, [](const std::string& text) { return utf8::is_valid(text); });
    const std::size_t unitSize = isText ? 4 : 1;
    const auto encode = [&](const std::string& text) { return isText ? utf32FromUtf8(text) : text; };
    std::size_t width = unitSize;
    for (const std::string& text : *tensor.strings)
        width = std::max(width, encode(text).size());
    // NumPy pads every string to the longest.
    if (width * tensor.count() > (std::uint64_t{1} << 28) + 256 * tensor.byteCount())
        return failure(Message::tr("The strings differ too much in length for a .npy file"));

    std::string pending = encodeHeader(std::format("{}{}", isText ? 'U' : 'S', width / unitSize), tensor.shape);
    for (const std::string& text : *tensor.strings) {
        const std::size_t end = pending.size() + width;
        pending.append(encode(text)).resize(end);
        if (pending.size() >= Bytes::chunkSize) {
            TRY(task.proceed());
            TRY(write(std::exchange(pending, {})));
        }
    }
    return write(pending);
}

Result<> encodeTensor(const Tensor& tensor, const Sink& write, const Task& task)
{
    if (tensor.strings)
        return encodeStrings(tensor, write, task);
    const Tensor widened = widenedView(tensor, npyTypeFor(tensor.type));
    const auto code = std::ranges::find(codes, widened.type, [](const auto& entry) { return entry.first; });
    TRY(write(encodeHeader(code->second, widened.shape)));
    const Message stage = Message::tr("Saving values");
    const auto writeChunk = [&](std::uint64_t offset, std::span<const std::byte> chunk) {
        task.report(stage, static_cast<double>(offset) / static_cast<double>(widened.bytes.size()));
        return write({reinterpret_cast<const char*>(chunk.data()), chunk.size()});
    };
    return widened.bytes.forEachChunk(writeChunk, task.silent());
}

} // namespace

Result<Tensor> readNpy(const std::filesystem::path& path)
{
    const FilePtr file = TRY(File::open(path));
    return decode(Bytes::fromFile({file, 0, file->size()})).transform_error([&](const Error& error) {
        return Error{Message::tr("Cannot read %1: %2").arg(path, error.message), error.kind};
    });
}

ElementType npyTypeFor(ElementType type)
{
    if (type == ElementType::String || std::ranges::contains(codes, type, [](const auto& code) { return code.first; }))
        return type;
    if (isFloat(type))
        return ElementType::Float32;
    return kindOf(type) == ElementKind::Signed ? ElementType::Int8 : ElementType::UInt8;
}

Result<> writeNpy(const Tensor& tensor, const std::filesystem::path& path, bool replace, const Task& task)
{
    TRY(checkReadable(tensor));
    if (tensor.shape.size() > maxRank)
        return failure(Message::tr("NumPy holds at most %1 dimensions").arg(maxRank));
    return writeFileAtomically(path, replace ? Replace::Yes : Replace::No, [&](const Append& append) {
        return encodeTensor(
            tensor, [&](std::string_view data) { return append(std::as_bytes(std::span(data))); }, task);
    });
}

} // namespace onnxlens
