#include "fuzzing.h"

#include "base/text.h"
#include "model/pins.h"
#include "tensor/element_text.h"

#include <algorithm>

void onnxlens::fuzz::tryInput(std::string_view input)
{
    if (const auto size = parseBytes(input))
        require(parseBytes(std::to_string(*size)).value_or(~*size) == *size, "a size reads back");
    Pins pins;
    if (pins.addDim(input))
        require(pins.dims.begin()->second >= 0, "a pinned size is not negative");
    if (pins.addShape(input))
        require(std::ranges::all_of(pins.shapes.begin()->second, [](std::int64_t size) { return size >= 0; }),
            "a pinned size is not negative");
    const Shape shape{4, 5};
    if (const auto index = parseIndex(shape, input))
        require(
            *index < 20 && parseIndex(shape, formatIndex(shape, *index)).value_or(20) == *index, "an index reads back");
    const std::string shown = printable(input);
    require(
        std::ranges::none_of(shown, [](unsigned char byte) { return byte < 0x20; }), "no control character is shown");
    require(printable(shown) == shown, "what is shown is valid text");
}
