#include "gui/common/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

class TintedIcon : public QIconEngine {
public:
    TintedIcon(const char* name, ThemeColour colour) : m_name(QString::fromLatin1(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/, qreal scale) override
    {
        const QColor colour = mode == QIcon::Disabled ? theme().disabledText : theme().*m_colour;
        const int side = std::max(1, qRound(std::min(size.width(), size.height()) * scale));
        const QString key = u"icon %1 %2 %3 %4"_s.arg(m_name).arg(side).arg(scale).arg(colour.rgba());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap::fromImage(render(side, colour));
            picture.setDevicePixelRatio(scale);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QImage render(int side, const QColor& colour) const
    {
        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(u":/icons/%1.svg"_s.arg(m_name)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), colour);
        return image;
    }

    QString m_name;
    ThemeColour m_colour;
};

} // namespace

QIcon icon(const char* name, ThemeColour colour)
{
    return QIcon(new TintedIcon(name, colour));
}

} // namespace onnxlens::gui
