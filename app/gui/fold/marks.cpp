#include "gui/fold/marks.h"

#include "base/text.h"
#include "gui/common/text.h"

#include <QCoreApplication>

namespace onnxlens::gui {
namespace {

struct FoldNames {
    Q_DECLARE_TR_FUNCTIONS(FoldNames)
};

} // namespace

QString markText(Mark mark)
{
    switch (mark) {
    case Mark::Identical:
        return FoldNames::tr("Identical");
    case Mark::WithinTolerance:
        return FoldNames::tr("Within tolerance");
    case Mark::NotCheckable:
        return FoldNames::tr("Not checkable");
    case Mark::Different:
        return FoldNames::tr("Different");
    }
    std::unreachable();
}

QIcon markIcon(Mark mark)
{
    constexpr std::array names = {"good", "approximate", "help", "error"};
    constexpr std::array colours = {&Theme::good, &Theme::good, &Theme::warning, &Theme::error};
    return icon(names.at(std::to_underlying(mark)), colours.at(std::to_underlying(mark)));
}

QString passTitle(Pass pass)
{
    switch (pass) {
    case Pass::Constants:
        return FoldNames::tr("Constants");
    case Pass::Shapes:
        return FoldNames::tr("Shapes");
    case Pass::Branches:
        return FoldNames::tr("Branches");
    case Pass::Affine:
        return FoldNames::tr("Affine");
    case Pass::NoOps:
        return FoldNames::tr("No-ops");
    case Pass::Duplicates:
        return FoldNames::tr("Duplicates");
    case Pass::Dead:
        return FoldNames::tr("Dead");
    }
    std::unreachable();
}

QString subjectText(const Model& model, const FoldStep& step)
{
    if (step.subject)
        return displayText(model.label(model.nodes[step.subject]));
    if (step.inputs.size() == 1 && step.inputs.front().value)
        return displayText(model.values[step.inputs.front().value].name);
    return passTitle(step.pass);
}

QString typeText(const Tensor& tensor)
{
    return QString::fromStdString(nameOf(tensor.type) + ' ' + formatShape(tensor.shape));
}

} // namespace onnxlens::gui
