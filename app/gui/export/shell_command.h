#pragma once

#include "gui/export/export_request.h"

namespace onnxlens::gui {

/// The shell command that writes the same files.
std::string commandFor(const ExportRequest& request, bool replaces);

} // namespace onnxlens::gui
