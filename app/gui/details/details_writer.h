#pragma once

#include "layout/details.h"

#include <vector>

class QTextDocument;

namespace onnxlens::gui {

/// Replaces a document's content. A model's text goes in as plain text only. Each anchor's address is an index into
/// the result, in which an empty link stands for "show more".
std::vector<DetailLink> writeDetails(QTextDocument& document, const Details& details);

} // namespace onnxlens::gui
