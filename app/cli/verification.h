#pragma once

#include "audit/verify.h"
#include "cli/command.h"
#include "cli/output.h"

namespace onnxlens::cli {

Exit exitFor(Verdict verdict);
Json toJson(const Verification& verification);
/// The inputs, each output, and the verdict.
void printVerification(const Verification& verification);

} // namespace onnxlens::cli
