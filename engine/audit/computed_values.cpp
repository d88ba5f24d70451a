#include "audit/computed_values.h"

#include "tensor/elements.h"
#include "tensor/statistics.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

namespace onnxlens {
namespace {

/// Near the middle magnitude of normal values, but taken from the lower quartile, which a mask's -1e30 does not reach.
Result<double> ordinaryMagnitude(const Tensor& tensor)
{
    constexpr std::uint64_t runs = 16;
    constexpr std::uint64_t runLength = 256;
    constexpr double largest = 1e4;
    std::vector<double> sample;
    const std::uint64_t count = tensor.count();
    for (std::uint64_t first = 0; first < count; first += std::max(count / runs, runLength)) {
        std::vector<double> run(std::min(runLength, count - first));
        TRY(readElements(tensor, first, std::span(run)));
        sample.append_range(run | std::views::transform([](double value) { return std::abs(value); }));
    }
    std::erase_if(sample, [](double magnitude) { return !(magnitude > 0 && magnitude < largest); });
    if (sample.size() < 4)
        return 0;
    const auto quartile = sample.begin() + std::ssize(sample) / 4;
    std::ranges::nth_element(sample, quartile);
    return 2 * *quartile;
}

Result<bool> provesNothing(const Tensor& tensor, const Task& task)
{
    if (tensor.count() == 0 || !isFloat(tensor.type))
        return tensor.count() == 0;
    double first = 0;
    TRY(readElements(tensor, 0, {&first, 1}));
    return std::isnan(first) && TRY(computeStatistics(tensor, task)).nans == tensor.count();
}

} // namespace

Result<Comparison> compareComputed(const Tensor& reference, const Tensor& actual, const Task& task)
{
    Tolerance tolerance = toleranceFor(reference.type, actual.type);
    const Comparison strict = TRY(compareTensors(reference, actual, tolerance, task));
    if (strict.agrees() || !strict.isElementwise || !isFloat(reference.type) || bitsOf(reference.type) < 16)
        return strict;
    tolerance.absolute = std::max(tolerance.absolute, tolerance.relative * TRY(ordinaryMagnitude(reference)));
    return compareTensors(reference, actual, tolerance, task);
}

Result<std::vector<ComparedValue>> compareParts(
    ComparedValue value, const Constant& first, const Constant& second, const Task& task)
{
    if (first.isTensor() && second.isTensor()) {
        value.first = first.tensor;
        value.second = second.tensor;
        value.comparison = TRY(compareComputed(first.tensor, second.tensor, task.silent()));
        value.isVacuous = !value.differs() && TRY(provesNothing(first.tensor, task.silent()));
        value.description = describe(*value.comparison, first.tensor, second.tensor);
        if (value.isVacuous)
            value.description
                = first.tensor.count() == 0 ? Message::tr("Empty in both") : Message::tr("All NaN in both");
        return std::vector{value};
    }
    if (first.kind != second.kind || first.items->size() != second.items->size()) {
        value.comparison = {.agreement = Agreement::Different, .sameShape = false, .isElementwise = false};
        value.description = Message::tr("The two hold different numbers of parts");
        return std::vector{value};
    }
    if (first.items->empty()) {
        value.comparison = Comparison();
        value.isVacuous = true;
        value.description = Message::tr("Empty in both");
        return std::vector{value};
    }
    std::vector<ComparedValue> parts;
    for (const auto [index, item] : std::views::enumerate(*first.items)) {
        ComparedValue part = value;
        part.name += std::format("[{}]", index);
        parts.append_range(TRY(compareParts(std::move(part), item, (*second.items)[index], task)));
    }
    return parts;
}

} // namespace onnxlens
