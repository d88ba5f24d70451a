#pragma once

#include "tensor/tensor.h"

#include <cstdint>
#include <vector>

namespace onnxlens {

/// A complex number counts as its magnitude, and a string as its length in bytes.
struct Statistics {
    std::uint64_t count = 0;
    std::uint64_t zeros = 0;
    std::uint64_t nans = 0;
    std::uint64_t infinities = 0;

    /// These cover the finite elements, and are 0 when there are none.
    double min = 0;
    double max = 0;
    double mean = 0;
    double deviation = 0;
    /// The flat index of the first smallest and largest element, exact for 64-bit integers too.
    std::uint64_t minAt = 0;
    std::uint64_t maxAt = 0;

    std::uint64_t finiteCount() const { return count - nans - infinities; }
};

/// One pass on all cores, in bounded memory. The result does not depend on the number of cores.
Result<Statistics> computeStatistics(const Tensor& tensor, const Task& task = {});

/// The finite elements in bins of one width. Bins of integers hold a whole number of values each.
struct Histogram {
    double low = 0;
    double high = 0;
    bool isIntegral = false;
    std::vector<std::uint64_t> counts;

    /// Where bin `index` starts.
    double edge(std::size_t index) const;
};

/// `statistics` are the tensor's own.
Result<Histogram> computeHistogram(
    const Tensor& tensor, const Statistics& statistics, std::size_t maxBins = 128, const Task& task = {});

} // namespace onnxlens
