#include "fuzzing.h"

#include "tensor/npy.h"

void onnxlens::fuzz::tryInput(std::string_view input)
{
    const auto tensor = readNpy(asFile(input, "array.npy"));
    if (!tensor)
        return;
    require(tensor->strings ? tensor->strings->size() == tensor->count()
                            : byteSize(tensor->type, tensor->count()) == tensor->bytes.size(),
        "the elements fit the shape");
    require(tensor->bytes.readAll().has_value(), "the elements can be read");
}
