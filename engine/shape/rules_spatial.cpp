// Operators on images and signals: sliding windows and resampling.

#include "shape/limits.h"
#include "shape/rules.h"
#include "shape/small_values.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace onnxlens {
namespace {

/// How a kernel slides along one axis.
struct Window {
    /// The kernel's length with its dilation.
    Dim extent;
    Dim stride;
    Dim dilation;
    Dim padBefore;
    Dim padAfter;
    /// The pads are whatever makes the result the input's size over the stride.
    bool isSame = false;
};

Dims spatialList(Call& call, std::string_view name, std::size_t length, const Dim& fallback)
{
    const Call::Integers* values = call.node.intsAttribute(name);
    if (values && values->size() == length)
        return {values->begin(), values->end()};
    if (values && !values->empty())
        call.fail(Message::tr("The attribute %1 has %2 values, not %3.").arg(name, values->size(), length));
    return Dims(length, fallback);
}

/// `weights` gives the kernel's sizes where no attribute does.
std::vector<Window> windowsOf(Call& call, std::size_t count, std::span<const Dim> weights = {})
{
    const Dims kernel = spatialList(call, "kernel_shape", count, {});
    const Dims strides = spatialList(call, "strides", count, 1);
    const Dims dilations = spatialList(call, "dilations", count, 1);
    const std::string_view padding = call.node.stringAttribute("auto_pad", "NOTSET");
    const bool isSame = padding.starts_with("SAME");
    const Dims pads = isSame || padding == "VALID" ? Dims(count * 2, 0) : spatialList(call, "pads", count * 2, 0);
    std::vector<Window> windows;
    for (std::size_t axis = 0; axis < count; ++axis) {
        const Dim length = kernel[axis].isKnown() || weights.empty() ? kernel[axis] : weights[axis];
        if (!strides[axis].isPositive() || !dilations[axis].isPositive())
            call.fail(Message::tr("Strides and dilations must be positive."));
        windows.emplace_back(
            (length - 1) * dilations[axis] + 1, strides[axis], dilations[axis], pads[axis], pads[axis + count], isSame);
    }
    return windows;
}

/// The input as batch, channels and spatial axes, whichever layout it has. Empty when its rank is unknown.
Dims imageShape(Call& call, std::size_t rankElsewhere = 0)
{
    const std::size_t rank = call.shape(0) ? call.shape(0)->size() : rankElsewhere;
    if (rank < 3 || rank > limits::rank) {
        call.shapeOfAtLeast(0, 3);
        return {};
    }
    Dims shape = call.shapeOfRank(0, rank);
    if (call.node.intAttribute("channels_last", 0) != 0)
        std::rotate(shape.begin() + 1, shape.end() - 1, shape.end());
    return shape;
}

void setImageShape(Call& call, Dims shape)
{
    if (call.node.intAttribute("channels_last", 0) != 0)
        std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
    call.setShape(std::move(shape));
}

Dim pooledSize(const Call& call, const Dim& size, const Window& window)
{
    // ONNX Runtime leaves a dilation out of these pads, and so disagrees with the specification.
    if (window.isSame)
        return window.dilation != 1 ? Dim() : ceilDiv(size, window.stride);
    const Dim slack = window.padBefore + window.padAfter - window.extent;
    // A last window that would start in the padding is left out.
    if (call.node.intAttribute("ceil_mode", 0) != 0)
        return ceilDiv(size + minOf(slack + window.stride, window.padBefore), window.stride);
    // Runtimes round toward zero, which shows when the window is larger than the input.
    const auto divide = call.setting.isStrict || size.constant() ? truncDiv : floorDiv;
    return divide(size + slack, window.stride) + 1;
}

void convTransposeRule(Call& call)
{
    Dims shape = imageShape(call, call.shape(1) ? call.shape(1)->size() : 0);
    if (shape.empty())
        return;
    const std::size_t count = shape.size() - 2;
    const Dims weights = call.shapeOfRank(1, shape.size());
    const std::vector<Window> windows = windowsOf(call, count, std::span(weights).last(count));
    const Dims extras = spatialList(call, "output_padding", count, 0);
    const Call::Integers* stated = call.node.intsAttribute("output_shape");
    call.unify(shape[1], weights[0]);
    shape[1] = weights[1] * call.node.intAttribute("group", 1);
    for (std::size_t axis = 0; axis < count; ++axis) {
        const Window& window = windows[axis];
        const Dim last = window.extent + extras[axis];
        Dim& size = shape[axis + 2];
        if (stated && stated->size() >= count)
            size = (*stated)[stated->size() - count + axis];
        else if (window.isSame)
            size = (size - 1) * window.stride + minOf(last, window.stride);
        else
            size = (size - 1) * window.stride + last - window.padBefore - window.padAfter;
    }
    call.setShape(std::move(shape));
}

void maxPoolRule(Call& call)
{
    poolShape(call);
    call.output(1).type = tensorType(ElementType::Int64, call.output().type.shape);
}

void maxUnpoolRule(Call& call)
{
    Dims shape = imageShape(call);
    if (call.has(2)) {
        call.output().type.shape = call.operand(2);
    } else if (!shape.empty()) {
        for (auto&& [size, window] : std::views::zip(shape | std::views::drop(2), windowsOf(call, shape.size() - 2)))
            size = (size - 1) * window.stride + window.extent - window.padBefore - window.padAfter;
        call.setShape(std::move(shape));
    }
}

Dim scaledSize(const Call& call, const Dim& size, const Fraction& scale)
{
    if (isExactInFloat(scale) && scale.numerator.constant())
        return floorDiv(size * scale.numerator, scale.denominator);
    if (!size.constant() || !valueOf(scale))
        return {};
    // ONNX Runtime multiplies in float32, which may round up to the next integer.
    const double exact = static_cast<double>(*size.constant()) * *valueOf(scale);
    const Dim narrow = std::abs(exact) < 0x1p24 ? fractionOf(std::floor(static_cast<float>(exact))).numerator : Dim();
    return !call.setting.isStrict || narrow == fractionOf(std::floor(exact)).numerator ? narrow : Dim();
}

std::optional<std::vector<Fraction>> scalesOf(const Call& call, std::size_t slot)
{
    const Attribute* stated = call.node.attribute("scales");
    if (!stated)
        return call.input(slot).fractions;
    std::vector<Fraction> scales(stated->floats.size());
    std::ranges::transform(stated->floats, scales.begin(), fractionOf);
    return scales;
}

/// Scales all axes alike, by the least or the greatest of the ratios that `sizes` asks for.
Dims sizesKeepingAspect(const Dims& current, const Dims& sizes, bool isLargest)
{
    const auto from = constantsOf(current);
    const auto to = constantsOf(sizes);
    Dims result(current.size());
    if (!from || !to || from->empty() || std::ranges::contains(*from, 0))
        return result;
    std::vector<float> ratios(from->size());
    std::ranges::transform(*to, *from, ratios.begin(), std::divides<float>());
    const float scale = isLargest ? std::ranges::max(ratios) : std::ranges::min(ratios);
    for (auto&& [size, original] : std::views::zip(result, *from))
        size = fractionOf(std::round(scale * static_cast<float>(original))).numerator;
    return result;
}

Dims resizedSizes(Call& call, const Dims& current)
{
    Dims sizes(current.size());
    const auto fits = [&](std::size_t count) {
        if (count != current.size())
            call.fail(Message::tr("There are %1 sizes or scales for %2 axes.").arg(count, current.size()));
        return count == current.size();
    };
    if (const auto stated = call.operand(3); call.has(3) && !(stated && stated->empty())) {
        if (!stated || !fits(stated->size()))
            return sizes;
        const std::string_view policy = call.node.stringAttribute("keep_aspect_ratio_policy", "stretch");
        return policy == "stretch" ? *stated : sizesKeepingAspect(current, *stated, policy == "not_smaller");
    }
    // With a crop, the specification scales the cropped size and ONNX Runtime the whole.
    const auto scales = scalesOf(call, call.node.opType == "Resize" && call.setting.opset >= 11 ? 2 : 1);
    const bool isCrop = call.node.stringAttribute("coordinate_transformation_mode", "") == "tf_crop_and_resize";
    if (scales && !isCrop && fits(scales->size())) {
        for (std::size_t axis = 0; axis < sizes.size(); ++axis)
            sizes[axis] = scaledSize(call, current[axis], (*scales)[axis]);
    }
    return sizes;
}

void resizeRule(Call& call)
{
    const Dims* input = call.shape(0);
    if (!input)
        return;
    Call::Integers all(input->size());
    std::ranges::iota(all, 0);
    const Call::Integers* stated = call.node.intsAttribute("axes");
    const auto axes = call.axes(stated && !stated->empty() ? *stated : all, input->size());
    if (!axes)
        return;
    Dims current;
    for (const std::size_t axis : *axes)
        current.push_back((*input)[axis]);
    Dims shape = *input;
    for (const auto& [axis, size] : std::views::zip(*axes, resizedSizes(call, current)))
        shape[axis] = size;
    call.setShape(std::move(shape));
}

void centerCropPadRule(Call& call)
{
    const Dims* input = call.shape(0);
    const Call::Integers* stated = call.node.intsAttribute("axes");
    if (!stated) {
        call.output().type.shape = call.operand(1);
    } else if (const auto axes = input ? call.axes(*stated, input->size()) : std::nullopt) {
        Dims sizes = call.operand(1).value_or(Dims());
        sizes.resize(axes->size());
        Dims shape = *input;
        for (const auto& [axis, size] : std::views::zip(*axes, sizes))
            shape[axis] = size;
        call.setShape(std::move(shape));
    }
}

void gridSampleRule(Call& call)
{
    const Dims* grid = call.shapeOfAtLeast(1, 3);
    if (!grid)
        return;
    const Dims input = call.shapeOfRank(0, grid->size());
    Dims shape{call.unify(input[0], grid->front()), input[1]};
    shape.insert(shape.end(), grid->begin() + 1, grid->end() - 1);
    call.setShape(std::move(shape));
}

void affineGridRule(Call& call)
{
    auto shape = call.operand(1);
    if (!shape || shape->size() < 4)
        return;
    shape->erase(shape->begin() + 1);
    shape->emplace_back(std::ssize(*shape) - 1);
    call.setShape(std::move(*shape));
}

void col2ImRule(Call& call)
{
    const Dims input = call.shapeOfRank(0, 3);
    auto shape = call.operand(1);
    if (!shape)
        return;
    const auto block = call.operand(2);
    shape->insert(shape->begin(), {input[0], block ? floorDiv(input[1], product(*block)) : Dim()});
    call.setShape(std::move(*shape));
}

void roiAlignRule(Call& call)
{
    call.setShape({call.shapeOfRank(1, 2)[0], call.shapeOfRank(0, 4)[1], call.node.intAttribute("output_height", 1),
        call.node.intAttribute("output_width", 1)});
}

void maxRoiPoolRule(Call& call)
{
    const Dims pooled = spatialList(call, "pooled_shape", 2, {});
    call.setShape({call.shapeOfRank(1, 2)[0], call.shapeOfRank(0, 4)[1], pooled[0], pooled[1]});
}

void dftRule(Call& call)
{
    const Dims* input = call.shapeOfAtLeast(0, 2);
    if (!input)
        return;
    const bool isOneSided = call.node.intAttribute("onesided", 0) != 0;
    const bool isToReal = isOneSided && call.node.intAttribute("inverse", 0) != 0;
    const Dim stated = call.setting.opset < 20 ? call.node.intAttribute("axis", 1) : call.has(2) ? call.scalar(2) : -2;
    Dims shape(input->size());
    if (const auto axis = stated.constant() ? call.axis(*stated.constant(), shape.size()) : std::nullopt) {
        shape = *input;
        const Dim length = call.has(1) ? call.scalar(1) : isToReal ? 2 * (shape[*axis] - 1) : shape[*axis];
        shape[*axis] = isOneSided && !isToReal ? floorDiv(length, 2) + 1 : length;
    }
    shape.back() = isToReal ? 1 : 2;
    call.setShape(std::move(shape));
}

void stftRule(Call& call)
{
    // Some exporters leave out the signal's last axis.
    const Dims signal = call.shapeOfAtLeast(0, 2) ? *call.shape(0) : Dims(2);
    const Dim length = call.has(3) ? call.scalar(3) : call.has(2) ? call.shapeOfRank(2, 1)[0] : Dim();
    const Dim bins = call.node.intAttribute("onesided", 1) != 0 ? floorDiv(length, 2) + 1 : length;
    call.setShape({signal[0], floorDiv(signal[1] - length, call.scalar(1)) + 1, bins, 2});
}

} // namespace

void convShape(Call& call, std::size_t weightSlot)
{
    Dims shape = imageShape(call, call.shape(weightSlot) ? call.shape(weightSlot)->size() : 0);
    if (shape.empty())
        return;
    const Dims weights = call.shapeOfRank(weightSlot, shape.size());
    const std::vector<Window> windows = windowsOf(call, shape.size() - 2, std::span(weights).subspan(2));
    call.unify(shape[1], weights[1] * call.node.intAttribute("group", 1));
    shape[1] = weights[0];
    for (auto&& [size, window] : std::views::zip(shape | std::views::drop(2), windows)) {
        const Dim slack = size + window.padBefore + window.padAfter - window.extent;
        if (!window.isSame && (-slack).isPositive())
            call.fail(Message::tr("The kernel is larger than the padded input."));
        if (!window.isSame)
            call.require(slack, 0);
        size = window.isSame ? ceilDiv(size, window.stride) : floorDiv(slack, window.stride) + 1;
    }
    setImageShape(call, std::move(shape));
}

void poolShape(Call& call)
{
    const Call::Integers* kernel = call.node.intsAttribute("kernel_shape");
    Dims shape = imageShape(call, kernel ? kernel->size() + 2 : 0);
    if (shape.empty())
        return;
    for (auto&& [size, window] : std::views::zip(shape | std::views::drop(2), windowsOf(call, shape.size() - 2)))
        size = pooledSize(call, size, window);
    setImageShape(call, std::move(shape));
}

void globalPoolShape(Call& call)
{
    if (Dims shape = imageShape(call); !shape.empty()) {
        std::fill(shape.begin() + 2, shape.end(), 1);
        setImageShape(call, std::move(shape));
    }
}

void addSpatialRules(RuleSet& rules)
{
    rules.add({"Conv", "DeformConv"}, 2, [](Call& call) { convShape(call, 1); });
    rules.add({"ConvInteger"}, 2, [](Call& call) {
        call.setElementType(ElementType::Int32);
        convShape(call, 1);
    });
    rules.add({"QLinearConv"}, 8, [](Call& call) {
        call.setElementType(call.elementType(7));
        convShape(call, 3);
    });
    rules.add({"ConvTranspose"}, 2, convTransposeRule);
    rules.add({"AveragePool", "LpPool"}, 1, poolShape);
    rules.add({"MaxPool"}, 1, maxPoolRule);
    rules.add({"MaxUnpool"}, 2, maxUnpoolRule);
    rules.add({"GlobalAveragePool", "GlobalLpPool", "GlobalMaxPool"}, 1, globalPoolShape);
    rules.add({"Resize", "Upsample"}, 1, resizeRule);
    rules.add({"CenterCropPad"}, 2, centerCropPadRule);
    rules.add({"GridSample"}, 2, gridSampleRule);
    rules.add({"AffineGrid"}, 2, affineGridRule);
    rules.add({"Col2Im"}, 3, col2ImRule);
    rules.add({"RoiAlign"}, 3, roiAlignRule);
    rules.add({"MaxRoiPool"}, 2, maxRoiPoolRule);
    rules.add({"DFT"}, 1, dftRule);
    rules.add({"STFT"}, 2, stftRule);
}

} // namespace onnxlens
