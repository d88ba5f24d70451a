#include "gui/graph/picture.h"

#include "base/output_file.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "io/destination.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace onnxlens::gui {

namespace {

/// QPainter's limit.
constexpr double longestSide = 32'000;
constexpr double mostPixels = 64e6;
constexpr double smallestReadableScale = 0.6;

void paintOn(QPaintDevice& device, const Scene& scene, const Marks& marks, const Rect& area, double scale)
{
    QPainter painter(&device);
    painter.fillRect(QRectF(0, 0, std::ceil(area.width() * scale), std::ceil(area.height() * scale)), theme().canvas);
    Lettering lettering;
    paintScene(painter, scene, marks, {.area = area, .zoom = scale, .isDocument = true}, lettering);
}

} // namespace

Result<> savePicture(const Scene& scene, const Marks& marks, const Rect& area, const QString& path)
{
    const bool isSvg = path.endsWith(u".svg", Qt::CaseInsensitive);
    if (!isSvg && !path.endsWith(u".png", Qt::CaseInsensitive))
        return failure(Message::tr("The name of a picture must end in .svg or .png"));
    TRY(checkNotPartOf(scene.flow->source.model->source, toPath(path)));

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    const QSizeF size(std::ceil(area.width()), std::ceil(area.height()));
    if (isSvg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(96);
        svg.setSize(size.toSize());
        svg.setViewBox(QRectF({}, size));
        paintOn(svg, scene, marks, area, 1);
    } else {
        const double scale = std::min({2.0, longestSide / std::max(size.width(), size.height()),
            std::sqrt(mostPixels / (size.width() * size.height()))});
        if (scale < smallestReadableScale) {
            return failure(Message::tr("The graph is too large for a readable PNG. Save it as SVG, close some groups, "
                                       "or save only the visible part."));
        }
        QImage image((size * scale).toSize(), QImage::Format_RGB32);
        image.fill(theme().canvas);
        paintOn(image, scene, marks, area, scale);
        if (!image.save(&file, "PNG"))
            return failure(Message::tr("There is not enough memory for the picture"));
    }
    return writeFileAtomically(toPath(path), Replace::Yes, std::string_view(file.data()));
}

} // namespace onnxlens::gui
