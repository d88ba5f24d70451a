#include "tests/engine/fold/fold_checks.h"

#include "io/encoder.h"
#include "tensor/elements.h"

#include <cmath>

namespace onnxlens::test {

NamedInputs inputsFor(const Snapshot& model, const Sizes& sizes)
{
    NamedInputs inputs;
    for (const Declaration& input : model.main().inputs) {
        if (model.initializer(input.value))
            continue;
        Shape shape;
        for (const DeclaredDim& dim : input.type.shape.value())
            shape.push_back(dim.size ? *dim.size : sizes.at(dim.name));
        const ElementType type = input.type.elementType;
        const Tensor noise = randomFloats(shape, inputs.size());
        inputs[model.values[input.value].name] = isFloat(type)
            ? tensorFromDoubles(type, shape, must(readDoubles(noise)))
            : tensorFromIntegers(type, shape, std::vector<std::int64_t>(noise.count(), 1));
    }
    return inputs;
}

ModelRunner& sharedRunner()
{
    static ModelRunner runner;
    return runner;
}

KernelResult<std::vector<Constant>> runOutputs(const Model& model, const NamedInputs& inputs)
{
    std::vector<std::string> names;
    for (const Declaration& output : model.main().outputs)
        names.push_back(model.values[output.value].name);
    return sharedRunner().run(Snapshot(model), inputs, names);
}

QString outputDifference(const Snapshot& original, const Snapshot& folded, const Sizes& sizes)
{
    const NamedInputs inputs = inputsFor(original, sizes);
    const auto expected = runOutputs(original, inputs);
    const auto actual = runOutputs(folded, inputs);
    if (!expected || !actual)
        return QString::fromStdString(
            expected ? "folded: " + actual.error().message.text() : "original: " + expected.error().message.text());
    for (const auto& [output, before, after] : std::views::zip(original.main().outputs, *expected, *actual)) {
        const Tensor& a = before.tensor;
        const Tensor& b = after.tensor;
        bool isClose = a.type == b.type && a.shape == b.shape;
        if (isClose && isFloat(a.type)) {
            const double tolerance = a.type == ElementType::Float16 ? 1e-2 : 1e-4;
            isClose = std::ranges::equal(must(readDoubles(a)), must(readDoubles(b)), [&](double x, double y) {
                return x == y || (std::isnan(x) && std::isnan(y))
                    || std::abs(x - y) <= tolerance * (1 + std::min(std::abs(x), std::abs(y)));
            });
        } else if (isClose) {
            isClose = must(isIdentical(a, b));
        }
        if (!isClose)
            return QString::fromStdString(original.values[output.value].name + " differs");
    }
    return expected->size() == folded.main().outputs.size() ? QString() : QStringLiteral("another number of outputs");
}

std::string bytesOf(const Model& model)
{
    return must(must(encodeModel(model)).flatten());
}

} // namespace onnxlens::test
