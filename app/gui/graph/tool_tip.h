#pragma once

#include "gui/common/text.h"

#include <QStringList>

#include <vector>

namespace onnxlens::gui {

inline QString toolTipOf(const std::vector<Message>& lines)
{
    QStringList texts;
    for (const Message& line : lines)
        texts.append(toQString(line));
    return plainToolTip(texts.join(u'\n'));
}

} // namespace onnxlens::gui
