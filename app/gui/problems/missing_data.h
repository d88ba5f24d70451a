#pragma once

#include "gui/common/notices.h"
#include "gui/document/document.h"

namespace onnxlens::gui {

/// Asks for the folder that holds the model's data files, and reloads from there. Returns at once.
void askForDataFolder(Document& document, QWidget* parent);

/// Shows itself while a data file cannot be read, and offers to look for it elsewhere.
class MissingDataBanner : public Banner {
    Q_OBJECT

public:
    explicit MissingDataBanner(Document& document, QWidget* parent = nullptr);
};

} // namespace onnxlens::gui
