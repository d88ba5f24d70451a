#pragma once

#include "model/model.h"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace onnxlens {

/// Sizes that the user fixes.
struct Pins {
    /// By dimension name.
    std::map<std::string, std::int64_t> dims;
    /// By input name.
    std::map<std::string, Shape> shapes;

    bool empty() const { return dims.empty() && shapes.empty(); }
    bool operator==(const Pins&) const = default;

    /// Reads "batch=1".
    Result<> addDim(std::string_view text);
    /// Reads "image=1x3x640x640".
    Result<> addShape(std::string_view text);
};

/// The model with the pinned sizes written into its declared types. Refuses a name that no input has, and a shape that
/// contradicts an input's rank or fixed sizes.
Result<Model> applyPins(Model model, const Pins& pins);

} // namespace onnxlens
