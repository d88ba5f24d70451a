#pragma once

#include "base/task.h"
#include "tensor/tensor.h"

#include <cstdint>
#include <vector>

namespace onnxlens {

/// Which output channel each element of a weight feeds. The elements come in runs of one channel; the runs cycle
/// through the channels of a group, and after `runsPerGroup` of them the next group starts.
struct ChannelLayout {
    std::uint64_t runLength = 1;
    std::uint64_t channelsPerGroup = 1;
    std::uint64_t runsPerGroup = 1;

    std::uint64_t channelOf(std::uint64_t run) const
    {
        return run / runsPerGroup * channelsPerGroup + run % channelsPerGroup;
    }
};

/// Whether scaling keeps each channel of a float weight within what its type holds at full precision.
Result<bool> scalesSafely(
    const Tensor& weight, const ChannelLayout& layout, const std::vector<double>& scales, const Task& task);

/// The weight times its channels' scales, each product rounded once. Computed when read, so it takes no memory.
Tensor scaledWeight(const Tensor& weight, const ChannelLayout& layout, std::vector<double> scales);

} // namespace onnxlens
