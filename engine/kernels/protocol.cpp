#include "kernels/protocol.h"

#include "model/payload.h"

#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace onnxlens {
namespace {

class Writer {
public:
    void number(std::uint64_t value) { m_bytes.append(reinterpret_cast<const char*>(&value), sizeof(value)); }

    void text(std::string_view value)
    {
        number(value.size());
        m_bytes += value;
    }

    void texts(const std::vector<std::string>& values)
    {
        number(values.size());
        for (const std::string& value : values)
            text(value);
    }

    Result<> constants(const std::vector<Constant>& values)
    {
        number(values.size());
        for (const Constant& value : values) {
            number(std::to_underlying(value.kind));
            TRY(value.isTensor() ? tensor(value.tensor) : constants(*value.items));
        }
        return {};
    }

    std::string finish() { return std::move(m_bytes); }

private:
    Result<> tensor(const Tensor& value)
    {
        number(std::to_underlying(value.type));
        number(value.shape.size());
        for (const std::int64_t size : value.shape)
            number(size);
        if (value.strings) {
            texts(*value.strings);
            return {};
        }
        const auto range = value.bytes.size() > smallTensorBytes ? value.bytes.inFile() : std::nullopt;
        text(range ? range->file->path().native() : "");
        if (range)
            number(range->offset);
        else
            text(TRY(value.bytes.readAll()));
        return {};
    }

    std::string m_bytes;
};

class Reader {
public:
    Reader(std::string_view bytes, const FileOpener& open) : m_bytes(bytes), m_open(open) {}

    Result<std::uint64_t> number(std::uint64_t largest = UINT64_MAX)
    {
        std::uint64_t value = 0;
        if (m_bytes.size() < sizeof(value))
            return garbled();
        std::memcpy(&value, m_bytes.data(), sizeof(value));
        m_bytes.remove_prefix(sizeof(value));
        if (value > largest)
            return garbled();
        return value;
    }

    template <class Enum> Result<Enum> choice(Enum last)
    {
        return static_cast<Enum>(TRY(number(std::to_underlying(last))));
    }

    Result<std::string> text()
    {
        const std::uint64_t size = TRY(number());
        if (size > m_bytes.size())
            return garbled();
        return std::string(std::exchange(m_bytes, m_bytes.substr(size)).substr(0, size));
    }

    Result<std::vector<std::string>> texts()
    {
        std::vector<std::string> values;
        for (std::uint64_t left = TRY(number()); left > 0; --left)
            values.push_back(TRY(text()));
        return values;
    }

    Result<std::vector<Constant>> constants(int depth)
    {
        if (depth < 0)
            return garbled();
        std::vector<Constant> values;
        for (std::uint64_t left = TRY(number()); left > 0; --left) {
            const TypeKind kind = TRY(choice(TypeKind::Opaque));
            values.push_back(
                kind == TypeKind::Tensor ? TRY(tensor()) : Constant::holding(kind, TRY(constants(depth - 1))));
        }
        return values;
    }

    Result<> finish() const { return m_bytes.empty() ? Result<>() : garbled(); }

    static std::unexpected<Error> garbled()
    {
        return failure(Message::tr("A message to or from the worker is garbled"));
    }

private:
    Result<Tensor> tensor()
    {
        Tensor value{.type = TRY(choice(lastElementType))};
        for (std::uint64_t left = TRY(number()); left > 0; --left)
            value.shape.push_back(static_cast<std::int64_t>(TRY(number(INT64_MAX))));
        if (value.type == ElementType::String) {
            value = makeStringTensor(value.shape, TRY(texts()));
            return elementCount(value.shape) == value.strings->size() ? Result<Tensor>(value) : garbled();
        }
        const auto size = expectedBytes(value);
        if (!size)
            return garbled();
        if (const std::string path = TRY(text()); path.empty()) {
            value.bytes = Bytes::fromMemory(TRY(text()));
        } else {
            const FilePtr file = TRY(m_open(path));
            value.bytes = Bytes::fromFile({file, TRY(number()), *size});
        }
        return value.bytes.fault() == nullptr && value.bytes.size() == *size ? Result<Tensor>(value) : garbled();
    }

    std::string_view m_bytes;
    const FileOpener& m_open;
};

template <class Transfer> bool transferAll(std::size_t size, const Transfer& transfer)
{
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = transfer(done);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        done += std::max<ssize_t>(count, 0);
    }
    return true;
}

bool sendAll(int socket, const char* bytes, std::size_t size)
{
    return transferAll(size, [&](std::size_t done) { return ::send(socket, bytes + done, size - done, MSG_NOSIGNAL); });
}

bool receiveAll(int socket, char* bytes, std::size_t size)
{
    return transferAll(size, [&](std::size_t done) { return ::recv(socket, bytes + done, size - done, 0); });
}

} // namespace

Result<std::string> encode(const Request& request)
{
    Writer writer;
    writer.number(std::to_underlying(request.errand));
    writer.text(request.model);
    writer.texts(request.inputNames);
    TRY(writer.constants(request.inputs));
    writer.texts(request.outputNames);
    writer.text(request.scratchPath);
    writer.number(request.maxOutputBytes);
    writer.number(request.maxMemory);
    for (const bool flag : {request.style.usesAllCores, request.style.sharesBuffers, request.style.staysLoaded})
        writer.number(flag ? 1 : 0);
    return writer.finish();
}

Result<Request> decodeRequest(std::string_view message, const FileOpener& open)
{
    Reader reader(message, open);
    Request request;
    request.errand = TRY(reader.choice(Errand::ExpandFunction));
    request.model = TRY(reader.text());
    request.inputNames = TRY(reader.texts());
    request.inputs = TRY(reader.constants(0));
    request.outputNames = TRY(reader.texts());
    request.scratchPath = TRY(reader.text());
    request.maxOutputBytes = TRY(reader.number());
    request.maxMemory = TRY(reader.number());
    for (bool* flag : {&request.style.usesAllCores, &request.style.sharesBuffers, &request.style.staysLoaded})
        *flag = TRY(reader.number(1)) != 0;
    TRY(reader.finish());
    if (request.inputs.size() != request.inputNames.size())
        return Reader::garbled();
    return request;
}

Result<std::string> encode(const Response& response)
{
    Writer writer;
    writer.number(response.fault ? 1 : 0);
    if (response.fault)
        writer.number(std::to_underlying(*response.fault));
    writer.text(response.text);
    TRY(writer.constants(response.outputs));
    return writer.finish();
}

Result<Response> decodeResponse(std::string_view message, const FileOpener& open)
{
    constexpr int deepestContainer = 8;
    Reader reader(message, open);
    Response response;
    if (TRY(reader.number(1)) != 0)
        response.fault = TRY(reader.choice(KernelFault::TimedOut));
    response.text = TRY(reader.text());
    response.outputs = TRY(reader.constants(deepestContainer));
    TRY(reader.finish());
    return response;
}

bool sendMessage(int socket, std::string_view message)
{
    const std::uint64_t size = message.size();
    return sendAll(socket, reinterpret_cast<const char*>(&size), sizeof(size))
        && sendAll(socket, message.data(), message.size());
}

std::optional<std::string> receiveMessage(int socket)
{
    // Memory follows the bytes that arrive, not the size that is announced.
    constexpr std::uint64_t step = 1 << 20;
    std::uint64_t size = 0;
    if (!receiveAll(socket, reinterpret_cast<char*>(&size), sizeof(size)))
        return std::nullopt;
    std::string message;
    while (message.size() < size) {
        const std::size_t done = message.size();
        message.resize(done + std::min(step, size - done));
        if (!receiveAll(socket, &message[done], message.size() - done))
            return std::nullopt;
    }
    return message;
}

} // namespace onnxlens
