#include "tests/gui/support/widgets.h"

#include <QTest>

namespace onnxlens::test {

bool showForInput(QWidget& widget, QSize size)
{
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    return QTest::qWaitForWindowActive(&widget);
}

} // namespace onnxlens::test
