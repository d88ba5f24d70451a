#pragma once

#include "gui/tensor/colour_scale.h"

#include <QImage>
#include <QStringList>

#include <vector>

namespace onnxlens::gui {

/// One region of a plane as the heat map draws it.
class HeatPicture {
public:
    /// Which region, how coarsely, and whether with each cell's text.
    struct Request {
        Region region;
        std::int64_t binRows = 0;
        std::int64_t binColumns = 0;
        bool hasTexts = false;

        bool covers(const Request& other) const;
    };

    static Result<HeatPicture> read(
        const Tensor& tensor, const Plane& plane, const Request& request, Notation notation, const Task& task);

    /// Brings the image and the marks up to date with the scale and the theme.
    void colour(const ColourScale& scale);

    const Request& request() const { return m_request; }
    /// One pixel for each bin.
    const QImage& image() const { return m_image; }
    /// The bins that deserve a ring: NaN, infinities, differences or far outliers, where there are few of the kind.
    const std::vector<Region>& marks() const { return m_marks; }
    bool hasNan() const { return m_hasNan; }
    bool hasInfinity() const { return m_hasInfinity; }

    /// These take a cell of the plane that is in the region.
    Region regionOfBinAt(Cell cell) const;
    const Reduction::Bin& binAt(Cell cell) const;
    QString textAt(Cell cell) const;

private:
    Request m_request;
    Reduction m_reduction;
    QStringList m_texts;
    std::optional<ColourScale> m_scale;
    bool m_isDark = false;
    QImage m_image;
    std::vector<Region> m_marks;
    bool m_hasNan = false;
    bool m_hasInfinity = false;
};

/// The cell of `region` whose value gives the region its colour.
Result<Cell> findStandout(
    const Tensor& tensor, const Plane& plane, Region region, const ColourScale& scale, const Task& task);

} // namespace onnxlens::gui
