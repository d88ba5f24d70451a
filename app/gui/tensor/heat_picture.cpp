#include "gui/tensor/heat_picture.h"

#include "gui/common/theme.h"

#include <algorithm>
#include <cmath>

namespace onnxlens::gui {
namespace {

/// More rings than this would hide the picture.
constexpr std::size_t maxMarks = 40;

Region binRegion(const Reduction& reduction, std::int64_t row, std::int64_t column)
{
    const Region& whole = reduction.region;
    const std::int64_t top = row * reduction.binRows;
    const std::int64_t left = column * reduction.binColumns;
    return {whole.row + top, whole.column + left, std::min(reduction.binRows, whole.rows - top),
        std::min(reduction.binColumns, whole.columns - left)};
}

} // namespace

bool HeatPicture::Request::covers(const Request& other) const
{
    return binRows == other.binRows && binColumns == other.binColumns && (hasTexts || !other.hasTexts)
        && region.contains(other.region);
}

Result<HeatPicture> HeatPicture::read(
    const Tensor& tensor, const Plane& plane, const Request& request, Notation notation, const Task& task)
{
    HeatPicture picture;
    picture.m_request = request;
    picture.m_reduction = TRY(reduceRegion(tensor, plane, request.region, request.binRows, request.binColumns, task));
    if (request.hasTexts) {
        for (const std::string& text : TRY(formatRegion(tensor, plane, request.region, notation, task)))
            picture.m_texts.append(QString::fromStdString(text));
    }
    return picture;
}

void HeatPicture::colour(const ColourScale& scale)
{
    if (m_scale == scale && m_isDark == theme().isDark)
        return;
    m_scale = scale;
    m_isDark = theme().isDark;
    m_image = QImage(static_cast<int>(m_reduction.columns), static_cast<int>(m_reduction.rows), QImage::Format_RGB32);
    const QRgb background = theme().surface.rgb();
    std::vector<Region> nans;
    std::vector<Region> infinities;
    std::vector<Region> outliers;
    for (int y = 0; y < m_image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        for (int x = 0; x < m_image.width(); ++x) {
            const Reduction::Bin& bin = m_reduction.at(y, x);
            const double value = scale.standout(bin);
            const bool isEmpty = bin.isEmpty();
            line[x] = isEmpty ? background : scale.colourOf(value);
            if (isEmpty || (std::isfinite(value) && !scale.isOutlier(value)))
                continue;
            auto& kind = std::isnan(value) ? nans : (std::isinf(value) ? infinities : outliers);
            if (kind.size() <= maxMarks)
                kind.push_back(binRegion(m_reduction, y, x));
        }
    }
    m_hasNan = !nans.empty();
    m_hasInfinity = !infinities.empty();
    m_marks.clear();
    for (const auto* kind : {&nans, &infinities, &outliers}) {
        if (kind->size() <= maxMarks)
            m_marks.append_range(*kind);
    }
}

Region HeatPicture::regionOfBinAt(Cell cell) const
{
    return binRegion(m_reduction, (cell.row - m_request.region.row) / m_request.binRows,
        (cell.column - m_request.region.column) / m_request.binColumns);
}

const Reduction::Bin& HeatPicture::binAt(Cell cell) const
{
    return m_reduction.at((cell.row - m_request.region.row) / m_request.binRows,
        (cell.column - m_request.region.column) / m_request.binColumns);
}

QString HeatPicture::textAt(Cell cell) const
{
    const Region& region = m_request.region;
    return m_texts.value((cell.row - region.row) * region.columns + cell.column - region.column);
}

Result<Cell> findStandout(
    const Tensor& tensor, const Plane& plane, Region region, const ColourScale& scale, const Task& task)
{
    const auto rank = [&](const Reduction::Bin& bin) {
        const double value = scale.standout(bin);
        return std::tuple(!bin.isEmpty(), std::isnan(value), std::isnan(value) ? 0 : std::abs(value - scale.centre));
    };
    constexpr std::int64_t parts = 256;
    while (region.rows > 1 || region.columns > 1) {
        const Reduction reduction
            = TRY(reduceRegion(tensor, plane, region, region.rows / parts + 1, region.columns / parts + 1, task));
        const auto best = std::ranges::max_element(reduction.bins, {}, rank) - reduction.bins.begin();
        region = binRegion(reduction, best / reduction.columns, best % reduction.columns);
    }
    return Cell{region.row, region.column};
}

} // namespace onnxlens::gui
