#include "model/pins.h"

#include "base/typed_text.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace onnxlens {
namespace {

std::optional<std::int64_t> parseSize(std::string_view text)
{
    text = trimmed(text);
    std::int64_t size = 0;
    const auto parsed = std::from_chars(text.begin(), text.end(), size);
    if (parsed.ec != std::errc() || parsed.ptr != text.end() || size < 0)
        return std::nullopt;
    return size;
}

/// Sizes between "x", "*" or commas, in brackets or not.
std::optional<Shape> parseShape(std::string_view text)
{
    std::string sizes(trimmed(text));
    if (sizes.size() >= 2 && std::string_view("[(").contains(sizes.front())
        && std::string_view("])").contains(sizes.back()))
        sizes = std::string(trimmed(std::string_view(sizes).substr(1, sizes.size() - 2)));
    // As in Python's (4,).
    if (sizes.size() > 1 && sizes.back() == ',')
        sizes.pop_back();
    std::ranges::replace_if(sizes, [](char letter) { return std::string_view("X*,").contains(letter); }, 'x');
    Shape shape;
    for (const auto part : std::views::split(sizes, 'x')) {
        const auto size = parseSize(std::string_view(part));
        if (!size)
            return std::nullopt;
        shape.push_back(*size);
    }
    return shape;
}

template <class Visit> void forEachDim(DeclaredType& type, const Visit& visit)
{
    if (type.shape)
        std::ranges::for_each(*type.shape, visit);
    for (DeclaredType& inner : type.inner)
        forEachDim(inner, visit);
}

/// Fixes one input's shape, and notes the size that each of its names thereby has.
Result<> pinInput(
    Declaration& input, const std::string& name, const Shape& shape, std::multimap<std::string, std::int64_t>& implied)
{
    if (input.type.kind != TypeKind::Tensor)
        return failure(Message::tr("The input %1 is not a tensor, so it has no shape to pin").arg(name));
    std::vector<DeclaredDim> dims = input.type.shape.value_or(std::vector<DeclaredDim>(shape.size()));
    if (dims.size() != shape.size())
        return failure(Message::tr("The input %1 has rank %2, not %3").arg(name, dims.size(), shape.size()));
    for (std::size_t axis = 0; axis < dims.size(); ++axis) {
        if (dims[axis].size >= 0 && dims[axis].size != shape[axis]) {
            return failure(Message::tr("Axis %1 of the input %2 is fixed at %3, so it cannot be %4")
                    .arg(axis, name, *dims[axis].size, shape[axis]));
        }
        if (!dims[axis].name.empty())
            implied.emplace(dims[axis].name, shape[axis]);
        dims[axis] = {shape[axis], {}};
    }
    input.type.shape = std::move(dims);
    return {};
}

} // namespace

Result<> Pins::addDim(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    const auto size = equals != std::string_view::npos ? parseSize(inAscii(text.substr(equals + 1))) : std::nullopt;
    if (!size || trimmed(text.substr(0, equals)).empty())
        return failure(Message::tr("'%1' does not pin a dimension; write it like batch=1").arg(text));
    dims[std::string(trimmed(text.substr(0, equals)))] = *size;
    return {};
}

Result<> Pins::addShape(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    const auto shape = equals != std::string_view::npos ? parseShape(inAscii(text.substr(equals + 1))) : std::nullopt;
    if (!shape || trimmed(text.substr(0, equals)).empty())
        return failure(Message::tr("'%1' does not pin a shape; write it like image=1x3x640x640").arg(text));
    shapes[std::string(trimmed(text.substr(0, equals)))] = *shape;
    return {};
}

Result<Model> applyPins(Model model, const Pins& pins)
{
    Graph& main = model.graphs[model.mainGraph];
    std::set<std::string> names;
    for (Declaration& input : main.inputs)
        forEachDim(input.type, [&](const DeclaredDim& dim) { names.insert(dim.name); });
    names.erase("");
    for (const auto& [name, size] : pins.dims) {
        if (names.empty())
            return failure(Message::tr("No input has a dimension named %1; none has a name at all").arg(name));
        if (!names.contains(name)) {
            const auto list = names | std::views::join_with(std::string_view(", ")) | std::ranges::to<std::string>();
            return failure(Message::tr("No input has a dimension named %1; the names are: %2").arg(name, list));
        }
    }

    std::multimap<std::string, std::int64_t> implied;
    for (const auto& [name, shape] : pins.shapes) {
        const auto input = std::ranges::find(main.inputs, name,
            [&](const Declaration& each) -> const std::string& { return model.values[each.value].name; });
        if (input == main.inputs.end())
            return failure(Message::tr("The model has no input named %1").arg(name));
        TRY(pinInput(*input, name, shape, implied));
    }

    // A shape pins its own input alone: exporters reuse a name for axes that differ.
    std::set<std::string> stillOpen;
    const auto write = [](Declaration& declaration, const std::map<std::string, std::int64_t>& sizes) {
        forEachDim(declaration.type, [&](DeclaredDim& dim) {
            if (const auto found = sizes.find(dim.name); found != sizes.end())
                dim = {found->second, {}};
        });
    };
    for (Declaration& input : main.inputs) {
        write(input, pins.dims);
        forEachDim(input.type, [&](const DeclaredDim& dim) { stillOpen.insert(dim.name); });
    }
    std::map<std::string, std::int64_t> settled = pins.dims;
    settled.insert(implied.begin(), implied.end());
    for (const auto& [name, size] : implied) {
        if (const auto found = settled.find(name);
            found != settled.end() && (found->second != size || stillOpen.contains(name)))
            settled.erase(found);
    }
    for (const GraphId id : graphsUnder(model, model.mainGraph)) {
        Graph& graph = model.graphs[id];
        for (auto* list : {&graph.inputs, &graph.outputs, &graph.valueInfos}) {
            for (Declaration& declaration : *list)
                write(declaration, settled);
        }
    }
    return model;
}

} // namespace onnxlens
