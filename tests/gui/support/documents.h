#pragma once

#include "gui/document/document.h"

namespace onnxlens::test {

/// These wait until all work has settled, and throw when that fails, which fails the test.
void settle();
void openIn(gui::Document& document, const std::filesystem::path& path);
void openIn(gui::Document& document, Model model);
void foldIn(gui::Document& document, const FoldOptions& options = {});

} // namespace onnxlens::test
