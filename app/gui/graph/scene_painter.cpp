#include "gui/graph/scene_painter.h"

#include "gui/graph/palette.h"
#include "gui/graph/pixel_space.h"

#include <QPainter>
#include <QPainterPath>

namespace onnxlens::gui {

namespace {

constexpr double cornerRadius = 6;
constexpr double frameRadius = 10;
/// Rings and arrowheads reach this far beyond a box.
constexpr double overhang = 8;
constexpr double smallestDetailedZoom = 0.24;
/// More boxes or wires than this cannot be painted in detail within one frame.
constexpr std::size_t mostDetailedBoxes = 450;
constexpr std::size_t mostDetailedWires = 1500;

/// 0 at `gone`, rising to 1 at `full`.
double fadeIn(double zoom, double gone, double full)
{
    return std::clamp((zoom - gone) / (full - gone), 0.0, 1.0);
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour)
{
    painter.setBrush(colour);
    radius = std::min({radius, rect.height() / 2, rect.width() / 2});
    painter.drawRoundedRect(rect, radius, radius);
}

QRectF grown(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

const Marks::Tint* tintOf(const Marks& marks, std::uint32_t box)
{
    return box < marks.boxTints.size() && marks.boxTints[box].share > 0 ? &marks.boxTints[box] : nullptr;
}

BoxColours markedColours(const Scene& scene, const Marks& marks, std::uint32_t index)
{
    const Box& box = scene.boxes[index];
    BoxColours colours = coloursOf(scene, box, !marks.boxTints.empty());
    if (const Marks::Tint* tint = tintOf(marks, index); tint && tint->share >= 1 && !box.isFrame)
        colours = {theme().tint(tint->colour, 0.24), blend(theme().text, tint->colour, 0.6),
            theme().tint(tint->colour, 0.07), tint->colour};
    if (marks.isTracing && !box.isFrame && !marks.highlight.hasBox(index))
        colours = {faded(colours.header), blend(faded(colours.header), theme().text, 0.35), faded(colours.body),
            faded(colours.outline)};
    return colours;
}

class DetailPainter {
public:
    DetailPainter(
        QPainter& painter, const Scene& scene, const Marks& marks, const Viewport& viewport, Lettering& lettering)
        : m_painter(painter),
          m_scene(scene),
          m_marks(marks),
          m_lettering(lettering),
          m_space(viewport),
          m_isDocument(viewport.isDocument),
          m_titleStrength(m_isDocument ? 1 : fadeIn(m_space.scale, 0.27, 0.42)),
          m_bodyStrength(m_isDocument ? 1 : fadeIn(m_space.scale, 0.44, 0.62))
    {
    }

    void paint(const Rect& area, const std::vector<std::uint32_t>& boxes, const std::vector<std::uint32_t>& wires)
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        for (const std::uint32_t frame : m_scene.frameIndex.itemsIn(area))
            paintFrame(frame);
        for (const std::uint32_t box : boxes)
            paintRing(box);
        paintWires(m_painter, m_scene, m_marks, m_space, wires);
        for (const std::uint32_t box : boxes)
            paintBox(box);
        if (m_bodyStrength > 0) {
            for (const std::uint32_t label : m_scene.labelIndex.itemsIn(area))
                addLabel(m_scene.labels[label]);
        }

        m_painter.scale(m_space.scale, m_space.scale);
        for (const Text& text : m_texts) {
            m_painter.setPen(text.colour);
            m_lettering.draw(m_painter, text.face, *text.text, text.start / m_space.scale, m_isDocument);
        }
    }

private:
    struct Text {
        const std::string* text;
        QPointF start;
        Face face;
        QColor colour;
    };

    double scaled(double length) const { return length * m_space.scale; }

    void addText(const std::string& text, Point start, Face face, QColor colour)
    {
        const double strength = face == Face::Title ? m_titleStrength : m_bodyStrength;
        colour.setAlphaF(colour.alphaF() * static_cast<float>(strength));
        if (strength > 0 && !text.empty())
            m_texts.push_back({&text, m_space.exact(start), face, colour});
    }

    void addLabel(const Label& label)
    {
        QColor colour = label.isResolved ? theme().mutedText : theme().warning;
        if (m_marks.highlight.hasValue(label.value) || label.value == m_marks.hovered.value)
            colour = theme().accent;
        else if (m_marks.isTracing)
            colour = faded(colour);
        const double indent = m_scene.direction == Direction::TopDown ? 0 : 4;
        addText(label.text, {label.rect.left + indent, label.rect.centre().y + 1}, Face::Body, colour);
    }

    void paintChevron(Point centre, bool pointsDown, const QColor& colour)
    {
        if (m_titleStrength == 0)
            return;
        const QPointF middle = m_space.exact(centre);
        const auto at
            = [&](double x, double y) { return middle + (pointsDown ? QPointF(y, x) : QPointF(x, y)) * m_space.scale; };
        const QPointF points[] = {at(-1.7, -3.4), at(1.7, 0), at(-1.7, 3.4)};
        m_painter.setPen(QPen(colour, scaled(1.4), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(points, 3);
        m_painter.setPen(Qt::NoPen);
    }

    void addGroupTitle(const Box& box, const QColor& colour)
    {
        const double middle = box.rect.top + Card::titleHeight / 2 + 1;
        paintChevron({box.rect.left + Card::textInset + 4, middle}, box.isFrame, colour);
        addText(box.card.title, {box.rect.left + Card::textInset + Card::markWidth, middle}, Face::Title, colour);
    }

    /// Frames are large, so all but their corners is filled without antialiasing.
    void fillFrame(const QRectF& rect, double radius, const QColor& colour)
    {
        const double band = std::min(std::ceil(radius), std::floor(rect.height() / 2));
        m_painter.fillRect(rect.adjusted(0, band, 0, -band).toRect(), colour);
        for (const double top : {rect.top(), rect.bottom() - 2 * band})
            fillRounded(m_painter, {rect.left(), top, rect.width(), 2 * band}, radius, colour);
    }

    void paintFrame(std::uint32_t index)
    {
        const Box& box = m_scene.boxes[index];
        const BoxColours colours = markedColours(m_scene, m_marks, index);
        const bool isSelected = index == m_marks.selectedBox;
        const QRectF rect = m_space(box.rect);
        const double line = m_space.lineWidth() * (isSelected ? 2 : 1);
        fillFrame(
            rect, scaled(frameRadius), isSelected || index == m_marks.hovered.box ? theme().accent : colours.outline);
        fillFrame(grown(rect, -line), scaled(frameRadius) - line, colours.body);
        addGroupTitle(box, blend(colours.title, theme().accent, 0.45));
    }

    bool isTerminal(const Box& box) const { return box.unit && m_scene.flow->units[box.unit].kind != UnitKind::Node; }

    double radiusOf(const Box& box) const
    {
        return scaled(isTerminal(box) && box.card.rows.empty() ? Card::titleHeight / 2 : cornerRadius);
    }

    void paintRing(std::uint32_t index)
    {
        const QRectF rect = m_space(m_scene.boxes[index].rect);
        const double radius = radiusOf(m_scene.boxes[index]);
        const double line = m_space.lineWidth();
        const QColor& accent = theme().accent;
        if (index == m_marks.selectedBox) {
            fillRounded(m_painter, grown(rect, 4 * line), radius + 4 * line, accent);
            fillRounded(m_painter, grown(rect, 2 * line), radius + 2 * line, theme().canvas);
        } else if (index == m_marks.hovered.box || (m_marks.highlight.hasBox(index) && !m_marks.isTracing)) {
            fillRounded(m_painter, grown(rect, 3 * line), radius + 3 * line, blend(theme().canvas, accent, 0.38));
        }
    }

    void paintBox(std::uint32_t index)
    {
        const Box& box = m_scene.boxes[index];
        const BoxColours colours = markedColours(m_scene, m_marks, index);
        const QRectF rect = m_space(box.rect);
        const double radius = radiusOf(box);
        const double line = m_space.lineWidth();

        fillRounded(m_painter, rect, radius, colours.outline);

        const QRectF inside = grown(rect, -line);
        const bool hasBody = !box.card.rows.empty() && colours.body != colours.header;
        if (colours.header != colours.outline)
            fillRounded(m_painter, inside, radius - line, colours.header);
        if (hasBody) {
            QRectF body = inside;
            body.setTop(m_space(Point{0, box.rect.top + Card::titleHeight}).y());
            fillRounded(m_painter, body, radius - line, colours.body);
            body.setHeight(std::min(std::ceil(radius), body.height() / 2));
            m_painter.fillRect(body.toRect(), colours.body);
        }

        if (box.group) {
            addGroupTitle(box, colours.title);
            paintShare(index, inside);
        } else {
            const double indent = box.card.rows.empty() || isTerminal(box)
                ? (box.rect.width() - m_lettering.typography().title.widthOf(box.card.title)) / 2
                : Card::textInset;
            addText(box.card.title, {box.rect.left + indent, box.rect.top + Card::titleHeight / 2}, Face::Title,
                colours.title);
        }
        const bool isFaded = m_marks.isTracing && !m_marks.highlight.hasBox(index);
        for (std::size_t row = 0; row < box.card.rows.size(); ++row)
            paintRow(box, row, isFaded);
    }

    void paintShare(std::uint32_t index, const QRectF& inside)
    {
        const Marks::Tint* tint = tintOf(m_marks, index);
        if (!tint || tint->share >= 1)
            return;
        QRectF bar(inside.left() + scaled(Card::textInset), inside.bottom() - scaled(4),
            inside.width() - scaled(2 * Card::textInset), std::max(1.0, scaled(2.5)));
        m_painter.fillRect(bar, theme().tint(tint->colour, 0.22));
        bar.setWidth(bar.width() * tint->share);
        m_painter.fillRect(bar, tint->colour);
    }

    void paintRow(const Box& box, std::size_t index, bool isFaded)
    {
        const Theme& colours = theme();
        const Row& row = box.card.rows[index];
        const double top = box.rect.top + Card::rowTop(index);
        const auto tint = m_marks.rowTints.find(row.node);
        const bool isSelected = row.value && row.value == m_marks.selectedValue;
        const bool isHovered = &row == m_marks.hovered.row && (row.value || row.graph);
        if (isSelected || isHovered || tint != m_marks.rowTints.end()) {
            fillRounded(m_painter, m_space(Rect{box.rect.left + 3, top, box.rect.right - 3, top + Card::rowHeight}),
                scaled(3), isSelected || isHovered ? colours.selection : colours.tint(tint->second, 0.18));
        }
        if (m_bodyStrength == 0)
            return;

        const auto ink = [&](const QColor& colour) { return isFaded ? faded(colour) : colour; };
        Point start{box.rect.left + Card::textInset + (box.group ? Card::markWidth : 0),
            top + Card::rowHeight / 2 - (box.group ? 3 : 0)};
        addText(row.label, start, Face::Body, ink(row.graph ? colours.accent : colours.mutedText));
        start.x += m_lettering.typography().body.widthOf(row.label) + row.labelGap();
        const bool isPlain = row.kind == RowKind::Note || row.kind == RowKind::Graph;
        addText(row.text, start, Face::Body,
            ink(row.isUnreadable ? colours.error
                    : isPlain    ? colours.mutedText
                                 : colours.text));

        const Point mark{box.rect.right - Card::textInset - 2, start.y};
        if (isFaded)
            return;
        if (row.graph)
            paintChevron(mark, false, colours.accent);
        else if (row.isUnreadable)
            addText(m_unreadableMark, {mark.x - 2, mark.y}, Face::Title, colours.error);
        else if (row.storage)
            paintStorageMark(m_painter, m_space.exact(mark), m_space.scale, *row.storage);
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const Marks& m_marks;
    Lettering& m_lettering;
    PixelSpace m_space;
    bool m_isDocument;
    double m_titleStrength;
    double m_bodyStrength;
    std::vector<Text> m_texts;
    std::string m_unreadableMark = "!";
};

QRect atLeastOnePixel(const QRectF& rect)
{
    const QRect pixels = rect.normalized().toRect();
    return {pixels.topLeft(), pixels.size().expandedTo({1, 1})};
}

} // namespace

void paintStorageMark(QPainter& painter, QPointF centre, double scale, Storage storage)
{
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * scale; };
    painter.setBrush(colourOf(storage));
    if (storage == Storage::Inline) {
        painter.drawEllipse(centre, 2.2 * scale, 2.2 * scale);
    } else if (storage == Storage::Computed) {
        const QPointF diamond[] = {at(0, -3.6), at(3.6, 0), at(0, 3.6), at(-3.6, 0)};
        painter.drawPolygon(diamond, std::size(diamond));
    } else {
        const QPointF arrow[]
            = {at(-2, -3.4), at(3.4, -3.4), at(3.4, 2), at(1.3, -0.1), at(-2.3, 3.5), at(-3.5, 2.3), at(0.1, -1.3)};
        painter.drawPolygon(arrow, std::size(arrow));
    }
}

void paintOverview(QPainter& painter, const Scene& scene, const Marks& marks, const Viewport& viewport)
{
    painter.save();
    painter.scale(1 / viewport.pixelRatio, 1 / viewport.pixelRatio);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const PixelSpace space(viewport);
    const double grain = 2 / viewport.zoom;

    std::vector<std::uint32_t> frames;
    scene.frameIndex.visit(
        viewport.area, 2 * grain, [&](std::uint32_t frame, const Rect&) { frames.push_back(frame); });
    std::ranges::sort(frames);
    for (const std::uint32_t frame : frames) {
        const BoxColours colours = coloursOf(scene, scene.boxes[frame]);
        const QRect rect = atLeastOnePixel(space(scene.boxes[frame].rect));
        painter.fillRect(rect, colours.outline);
        if (rect.width() > 2 && rect.height() > 2)
            painter.fillRect(rect.adjusted(1, 1, -1, -1), colours.body);
    }

    // A line is a pixel wide however far away it is, so it pales instead.
    const double strength = marks.isTracing ? 0.2 : std::clamp(0.3 + 3 * space.scale, 0.0, 1.0);
    const QColor inks[]
        = {blend(theme().canvas, wireColour(false), strength), blend(theme().canvas, wireColour(true), strength)};
    PaintedRoutes painted(space);
    scene.wireIndex.visit(viewport.area, grain, [&](std::uint32_t index, const Rect& bounds) {
        const Wire& wire = scene.wires[index];
        const QColor& colour = marks.highlight.hasWire(wire) ? theme().accent : inks[wire.isSide ? 1 : 0];
        if (bounds.width() < grain || bounds.height() < grain) {
            painter.fillRect(atLeastOnePixel(space(bounds)), colour);
            return;
        }
        const std::array<Point, 4> corners = scene.cornersOf(wire);
        if (!painted.add(corners, static_cast<int>(colour.rgb())))
            return;
        for (const auto [from, to] : std::views::pairwise(corners))
            painter.fillRect(atLeastOnePixel({space(from), space(to)}), colour);
    });

    scene.boxIndex.visit(viewport.area, grain, [&](std::uint32_t box, const Rect& bounds) {
        painter.fillRect(atLeastOnePixel(space(bounds)), markedColours(scene, marks, box).outline);
    });
    if (marks.selectedBox != noIndex && !scene.boxes[marks.selectedBox].isFrame) {
        painter.setPen(QPen(theme().accent, 2 * viewport.pixelRatio));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(grown(space(scene.boxes[marks.selectedBox].rect), 2 * viewport.pixelRatio));
    }
    painter.restore();
}

void paintScene(
    QPainter& painter, const Scene& scene, const Marks& marks, const Viewport& viewport, Lettering& lettering)
{
    if (viewport.isDocument || viewport.zoom >= smallestDetailedZoom) {
        const Rect area = viewport.area.grown(overhang);
        const std::vector<std::uint32_t> boxes = scene.boxIndex.itemsIn(area);
        const std::vector<std::uint32_t> wires = scene.wireIndex.itemsIn(area);
        if (viewport.isDocument || viewport.zoom > 0.6
            || (boxes.size() <= mostDetailedBoxes && wires.size() <= mostDetailedWires)) {
            painter.save();
            painter.scale(1 / viewport.pixelRatio, 1 / viewport.pixelRatio);
            DetailPainter(painter, scene, marks, viewport, lettering).paint(area, boxes, wires);
            painter.restore();
            return;
        }
    }
    paintOverview(painter, scene, marks, viewport);
}

} // namespace onnxlens::gui
