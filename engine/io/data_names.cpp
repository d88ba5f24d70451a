#include "io/data_names.h"

#include "base/typed_text.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace onnxlens {
namespace {

/// Leaves room for the stem within the 255 bytes that a file name may have.
constexpr std::size_t longestTensorPart = 96;

/// The onnx package refuses two dots anywhere in a location.
std::string withSingleDots(std::string name)
{
    const auto repeats = std::ranges::unique(name, [](char a, char b) { return a == '.' && b == '.'; });
    name.erase(repeats.begin(), repeats.end());
    return name;
}

std::string trimmed(const std::string& name)
{
    const std::size_t first = name.find_first_not_of("._");
    return first == std::string::npos ? "tensor" : name.substr(first, name.find_last_not_of("._") - first + 1);
}

} // namespace

Result<> checkDataFileName(std::string_view name)
{
    const auto isNoName = [](const auto& part) { return part.empty() || std::string_view(part) == "."; };
    if (name.empty() || std::ranges::any_of(std::views::split(name, '/'), isNoName) || name.contains("..")
        || name.ends_with('.'))
        return failure(Message::tr("The data file \"%1\" must be a file name or a path down from the model's folder, "
                                   "with no dot at its end or after another")
                .arg(name));
    const auto isUnsafe = [](unsigned char letter) { return letter < ' ' || letter == '\\'; };
    if (std::ranges::any_of(name, isUnsafe) || name.starts_with('#') || name.contains("MEM_ADDR_/*"))
        return failure(
            Message::tr("The data file \"%1\" has characters that ONNX's tools do not take for a file name").arg(name));
    return {};
}

std::string locationStem(const std::filesystem::path& destination)
{
    std::string name = destination.filename().string();
    std::ranges::replace_if(name, [](unsigned char letter) { return letter < ' ' || letter == '\\'; }, '_');
    if (name.starts_with('#'))
        name.front() = '_';
    if (name.ends_with('.'))
        name.back() = '_';
    return withSingleDots(std::move(name));
}

std::string defaultDataFileName(const ModelSource& source, const std::filesystem::path& destination)
{
    const bool hasUnderscore = std::ranges::any_of(
        source.dataFiles, [](const DataFile& file) { return file.location.ends_with(".onnx_data"); });
    return locationStem(destination) + (hasUnderscore ? "_data" : ".data");
}

std::string shardName(std::string_view first, std::size_t index)
{
    return index == 0 ? std::string(first) : std::format("{}_{}", first, index);
}

std::string TensorFileNamer::nameFor(std::string_view tensorName)
{
    // The end of a name tells more than its start.
    std::string part(tensorName.substr(tensorName.size() - std::min(tensorName.size(), longestTensorPart)));
    std::ranges::replace_if(part, [](char letter) { return !isLetterOrDigit(letter) && letter != '.'; }, '_');
    part = trimmed(withSingleDots(std::move(part)));

    // No part has a hyphen of its own, so a numbered name cannot meet a plain one.
    const std::size_t use = ++m_uses[lowerCased(part)];
    return use == 1 ? std::format("{}.{}.data", m_stem, part) : std::format("{}.{}-{}.data", m_stem, part, use);
}

} // namespace onnxlens
