#include "gui/graph/palette.h"

#include "gui/common/theme.h"

namespace onnxlens::gui {

namespace {

BoxColours pale(const QColor& colour, double strength)
{
    const Theme& colours = theme();
    return {colours.tint(colour, strength), colours.text, colours.surface, colours.tint(colour, 0.6)};
}

} // namespace

QColor colourOf(Category category)
{
    // The hues are those that Netron's users know.
    switch (category) {
    case Category::Layer:
        return 0x3566b8;
    case Category::Activation:
        return 0xb5453a;
    case Category::Pool:
        return 0x3f8045;
    case Category::Normalization:
        return 0x257d6c;
    case Category::Transform:
        return 0x47786a;
    case Category::Shape:
        return 0x8f6a58;
    case Category::Tensor:
        return 0x7d5a56;
    case Category::Dropout:
        return 0x6163a0;
    case Category::Quantization:
        return 0x8c6418;
    case Category::Attention:
        return 0xb85c14;
    case Category::Control:
        return 0x7a4fb8;
    case Category::Constant:
    case Category::Other:
        break;
    }
    return theme().isDark ? 0x525b6b : 0x485161;
}

QColor colourOf(Storage storage)
{
    const Theme& colours = theme();
    return storage == Storage::External ? colours.externalData
        : storage == Storage::Inline    ? colours.inlineData
                                        : colours.computedData;
}

QColor wireColour(bool isSide)
{
    const Theme& colours = theme();
    return blend(colours.canvas, colours.text, isSide ? 0.3 : 0.66);
}

BoxColours coloursOf(const Scene& scene, const Box& box, bool isNeutral)
{
    const Theme& colours = theme();
    if (box.isFrame) {
        const bool isOdd = scene.flow->groups[box.group].depth % 2 == 1;
        const QColor fill = blend(colours.canvas, colours.accent, isOdd ? 0.045 : 0.0);
        return {fill, colours.text, fill, blend(colours.canvas, colours.accent, 0.3)};
    }
    if (box.group) {
        BoxColours group = pale(box.isSide ? colours.strongBorder : colours.accent, colours.isDark ? 0.2 : 0.12);
        group.body = group.header;
        return group;
    }
    switch (scene.flow->units[box.unit].kind) {
    case UnitKind::Node:
        break;
    case UnitKind::Input:
    case UnitKind::Output:
        return pale(colours.mutedText, 0.16);
    case UnitKind::Captured:
        return pale(colours.computedData, 0.14);
    case UnitKind::Missing:
        return pale(colours.error, 0.2);
    }
    if (isNeutral)
        return pale(colours.mutedText, box.isSide ? 0.08 : 0.16);
    const QColor category = colourOf(box.card.category);
    if (box.isSide)
        return {colours.tint(category, colours.isDark ? 0.34 : 0.14), blend(colours.text, category, 0.25),
            colours.surface, colours.tint(category, colours.isDark ? 0.65 : 0.42)};
    return {category, Qt::white, colours.surface, category};
}

} // namespace onnxlens::gui
