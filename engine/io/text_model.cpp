#include "io/text_model.h"

#include "base/on_demand.h"
#include "io/structure.h"

#include <algorithm>

namespace onnxlens {
namespace {

/// The text parser recurses at each bracket without a limit of its own.
bool nestsTooDeeply(std::string_view text)
{
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == '#') {
            at = std::min(text.find('\n', at), text.size());
        } else if (text[at] == '{' || text[at] == '(') {
            if (++depth > maxGraphNesting)
                return true;
        } else if (text[at] == '}' || text[at] == ')') {
            depth = std::max(depth - 1, 0);
        }
    }
    return false;
}

} // namespace

Result<std::string> serializeTextModel(std::string text)
{
    if (constexpr std::string_view byteOrderMark = "\xef\xbb\xbf"; text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    if (text.contains('\0'))
        return failure(Message::tr("it is not UTF-8 text"));
    if (nestsTooDeeply(text))
        return structure::nestedTooDeeply();
    const auto answer = TRY(OnDemand::load())->parseText(text.c_str());
    if (answer->isError)
        return failure(Message::tr("it is not valid ONNX text (%1)").arg(answer->bytes));
    return std::string(answer->bytes);
}

} // namespace onnxlens
