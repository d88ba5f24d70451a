#pragma once

// Work that few jobs need, by libraries that are slow to load. It lives in a module beside the running program.
//
// The module may have another copy of the C++ library and another allocator than the program. So no exception crosses,
// and what one side made only that side deletes, through a virtual destructor.

#include "base/result.h"

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

namespace onnxlens {

class OnDemand {
public:
    struct Answer {
        virtual ~Answer() = default;

        bool isError = false;
        /// A serialized message, or the library's words for the error.
        std::string_view bytes;
    };

    struct Sha1 {
        virtual ~Sha1() = default;
        virtual void add(std::span<const std::byte> bytes) = 0;
        virtual std::array<unsigned char, 20> finish() = 0;
    };

    static Result<const OnDemand*> load();

    virtual ~OnDemand() = default;

    /// Gives the ModelProto that a text in ONNX's syntax describes.
    virtual std::unique_ptr<Answer> parseText(const char* text) const = 0;
    /// Applies the inference of a schema to a GraphProto of one node, with one typed input for each of the node's
    /// slots. Gives a GraphProto with one output for each slot.
    virtual std::unique_ptr<Answer> inferTypes(std::string_view graph, int opset) const = 0;
    /// Null where the system's policy forbids SHA-1.
    virtual std::unique_ptr<Sha1> startSha1() const = 0;
};

} // namespace onnxlens

/// The module's one entry.
extern "C" [[gnu::visibility("default")]] const onnxlens::OnDemand* onnxlensOnDemand();
