#include "tests/gui/support/documents.h"

#include <QSignalSpy>

#include <stdexcept>

namespace onnxlens::test {
namespace {

void complete(gui::Document& document, const std::function<void()>& action)
{
    const QSignalSpy failures(&document, &gui::Document::failed);
    action();
    settle();
    if (!failures.isEmpty())
        throw std::runtime_error(failures.first().at(1).value<Error>().message.text());
}

} // namespace

void settle()
{
    if (!gui::waitUntilSettled())
        throw std::runtime_error("Background work did not end");
}

void openIn(gui::Document& document, const std::filesystem::path& path)
{
    complete(document, [&] { document.open(path); });
}

void openIn(gui::Document& document, Model model)
{
    complete(document, [&] { document.setModel(makeSnapshot(std::move(model))); });
}

void foldIn(gui::Document& document, const FoldOptions& options)
{
    complete(document, [&] { document.startFold(options); });
}

} // namespace onnxlens::test
