// Stands in front of Abseil's header. Told of ThreadSanitizer, protobuf's headers give each message one more member
// than its uninstrumented library expects.

#pragma once

#include_next <absl/base/config.h>

#undef ABSL_HAVE_THREAD_SANITIZER
