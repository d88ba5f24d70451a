#pragma once

#include "tensor/comparison.h"
#include "tensor/plane.h"
#include "tensor/statistics.h"

#include <QColor>

namespace onnxlens::gui {

/// Maps values to colours that colour-blind eyes can tell apart: blue through the background to orange where there are
/// both signs, and dark to bright where there is one.
struct ColourScale {
    double low = 0;
    double high = 0;
    /// What is usual. A bin shows the one of its extremes that is further from here.
    double centre = 0;
    /// A value further than this from the centre is ringed, if there are few such.
    double outlierDistance = 0;
    bool isDiverging = false;
    /// How far from the middle of the colours anything but zero is at least, so that it shows however small it is.
    double faintest = 0;

    static ColourScale ofValues(const Statistics& statistics);
    static ColourScale ofDifference(const Comparison& comparison);

    /// The value that stands for a bin that is not empty.
    double standout(const Reduction::Bin& bin) const;
    bool isOutlier(double value) const;
    QRgb colourOf(double value) const;
    /// From 0 for `low` to 1 for `high`.
    double valueAt(double fraction) const;

    bool operator==(const ColourScale&) const = default;
};

} // namespace onnxlens::gui
