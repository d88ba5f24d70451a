#include "fuzzing.h"

#include "io/encoder.h"
#include "io/reader.h"

void onnxlens::fuzz::tryInput(std::string_view input)
{
    const auto model = readModel(asFile(input, "model.onnx"));
    if (!model)
        return;
    for (const TensorSite& site : (*model)->tensorSites()) {
        const StoredTensor& stored = (*model)->tensors[site.tensor];
        const auto bytes = stored.tensor.bytes.readAll();
        if (bytes && stored.placement.storage == Storage::Inline && stored.placement.offset)
            require(input.substr(*stored.placement.offset, bytes->size()) == *bytes, "an offset points at its bytes");
    }
    const auto written = encodeModel(**model).and_then(&EncodedModel::flatten);
    if (!written)
        return;
    const auto again = readModel(asFile(*written, "model.onnx"));
    require(again.has_value(), "what we write opens");
    require(encodeModel(**again).and_then(&EncodedModel::flatten).value_or("") == *written,
        "writing twice changes nothing");
}
