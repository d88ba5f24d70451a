#include "io/foreign_files.h"

#include "base/typed_text.h"

#include <algorithm>
#include <string>

namespace onnxlens {
namespace {

std::optional<Message> describeContent(std::string_view head)
{
    const auto hasAt = [&](std::size_t offset, std::string_view mark) {
        return head.size() >= offset && head.substr(offset).starts_with(mark);
    };
    const std::string text
        = lowerCased(std::string(head.substr(std::min(head.find_first_not_of(" \t\r\n\xef\xbb\xbf"), head.size()))));

    if (head.empty())
        return Message::tr("the file is empty");
    if (text.starts_with("version https://git-lfs"))
        return Message::tr("it is a Git LFS pointer, not the model itself; fetch the model with 'git lfs pull'");
    if (text.starts_with("<!doctype") || text.starts_with("<html") || text.starts_with("<?xml"))
        return Message::tr("it is a web page, probably saved in place of the download");
    if (hasAt(4, "ORTM"))
        return Message::tr("it is in ONNX Runtime's .ort format; open the .onnx file that it was made from");
    if (hasAt(4, "TFL3"))
        return Message::tr("it is a TensorFlow Lite model, not an ONNX one");
    if (hasAt(0, "GGUF"))
        return Message::tr("it is a GGUF file, not an ONNX model");
    if (hasAt(8, "{\"") && hasAt(5, std::string_view("\0\0\0", 3)))
        return Message::tr("it is a safetensors file, which holds weights but no graph");
    if (hasAt(0, "PK\x03\x04") && !head.contains(".pkl"))
        return Message::tr("it is a zip archive; unpack it first");
    if (hasAt(0, "PK\x03\x04") || (hasAt(0, "\x80") && (hasAt(2, "\x8a\x0a") || hasAt(2, "\x95"))))
        return Message::tr("it is a PyTorch or pickle file; export the model to ONNX first");
    if (hasAt(0, "\x1f\x8b"))
        return Message::tr("it is compressed with gzip; unpack it first");
    if (hasAt(0, "\x93NUMPY"))
        return Message::tr("it is a NumPy array, not an ONNX model");
    if (text.starts_with("{\"") || text.starts_with("{\n") || text.starts_with("{\r"))
        return Message::tr("it is JSON text, not an ONNX model");
    return std::nullopt;
}

} // namespace

std::optional<Message> describeForeignFile(const File& file)
{
    std::string head(std::min<std::uint64_t>(file.size(), 512), '\0');
    if (const Result<> read = file.read(0, std::as_writable_bytes(std::span(head))); !read)
        return read.error().message;
    if (auto description = describeContent(head))
        return description;

    const std::string name = file.path().filename();
    const std::string extension = file.path().extension();
    if (name.contains(".onnx.data") || name.contains(".onnx_data") || extension == ".data" || extension == ".bin")
        return Message::tr("it looks like a model's data file; open the .onnx file beside it");
    // Every exporter writes the IR version first.
    if (head.front() != '\x08')
        return Message::tr("it is not an ONNX model; if it is a model's data file, open the .onnx file beside it");
    return std::nullopt;
}

} // namespace onnxlens
