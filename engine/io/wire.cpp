#include "io/wire.h"

namespace onnxlens::wire {

bool takeGroup(std::string_view& bytes, Tag start, int depth)
{
    constexpr int deepest = 100;
    for (Head head; depth < deepest && takeHead(bytes, head) && head.size <= bytes.size();) {
        bytes.remove_prefix(head.size);
        if (typeOf(head.tag) == EndGroup)
            return numberOf(head.tag) == numberOf(start);
        if (typeOf(head.tag) == StartGroup && !takeGroup(bytes, head.tag, depth + 1))
            return false;
    }
    return false;
}

Parts partsOf(const Parts& message, Tag tag)
{
    Parts parts;
    forEachField(message, [&](const Field& field) {
        if (field.tag == tag)
            parts.push_back(field.content);
    });
    return parts;
}

} // namespace onnxlens::wire
