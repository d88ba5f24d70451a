#pragma once

#include "base/message.h"

#include <cstdint>
#include <expected>
#include <utility>

namespace onnxlens {

enum class ErrorKind : std::uint8_t {
    Failed,
    Cancelled,
    /// Stored bytes are missing, refused, short or contradict their shape.
    Unreadable,
    /// A file is no longer the one that was opened.
    Changed,
    /// Writing would replace a file, and that was not asked for.
    Exists,
};

struct Error {
    Message message;
    ErrorKind kind = ErrorKind::Failed;
};

template <class T = void> using Result = std::expected<T, Error>;

inline std::unexpected<Error> failure(Message message, ErrorKind kind = ErrorKind::Failed)
{
    return std::unexpected(Error{std::move(message), kind});
}

} // namespace onnxlens

/// Yields the value of a Result, or returns its error from the enclosing function.
#define TRY(...)                                                                                                       \
    __extension__({                                                                                                    \
        auto tried = (__VA_ARGS__);                                                                                    \
        if (!tried)                                                                                                    \
            return std::unexpected(std::move(tried).error());                                                          \
        *std::move(tried);                                                                                             \
    })
