// An input is lines: an element type's number, then keys and values in turn.

#include "fuzzing.h"

#include "io/external_data.h"

#include <algorithm>

void onnxlens::fuzz::tryInput(std::string_view input)
{
    static const FilePtr model = *File::open(asFile("model", "model.onnx"));
    static const FilePtr data = *File::open(asFile(std::string(4096, 'w'), "weights.bin"));
    const auto lines = input | std::views::split('\n') | std::ranges::to<std::vector<std::string>>();
    if (lines.empty())
        return;
    StoredTensor stored{.tensor = {static_cast<ElementType>(lines.front()[0] % 32), {16}, {}, nullptr}};
    for (std::size_t line = 2; line < lines.size(); line += 2)
        stored.placement.keys.push_back({lines[line - 1], lines[line]});

    ModelSource source{.file = model, .dataFolder = model->path().parent_path()};
    ExternalData(source).locate(stored);
    std::vector<Bytes> ranges{stored.tensor.bytes};
    for (const PrepackedWeight& weight : stored.prepacked)
        ranges.append_range(weight.blobs | std::views::transform(&PrepackedWeight::Blob::bytes));
    for (const Bytes& range : ranges)
        require(range.fault() != nullptr || range.readAll().has_value(), "a range is refused or readable");
    for (const DataFile& each : source.dataFiles) {
        require(!each.file
                || std::filesystem::canonical((*each.file)->path()).parent_path() == std::filesystem::current_path(),
            "nothing outside the folder is opened");
    }
}
