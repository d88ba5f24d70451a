#pragma once

#include "base/task.h"
#include "kernels/model_run.h"
#include "model/pins.h"
#include "model/snapshot.h"
#include "tensor/comparison.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace onnxlens {

struct VerifyOptions {
    Pins pins;
    /// Inputs that are not here are generated to suit them.
    NamedInputs inputs;
    std::uint64_t seed = 0;
    /// A larger graph runs in stages, as does one with over a fifth as many inputs, calls or nodes that follow no
    /// other.
    std::size_t mostNodesAtOnce = 50'000;
};

enum class Verdict : std::uint8_t {
    Verified,
    Mismatch,
    /// All that could be compared agrees, but some output could not be computed or proves nothing.
    Partial,
    /// Nothing could be compared.
    Inconclusive,
};

/// As the command line spells it: "verified", "mismatch", "partial", "inconclusive".
std::string_view nameOf(Verdict verdict);

/// One value as both models compute it.
struct ComparedValue {
    /// The parts of a sequence or map are "name[0]", "name[1]" and so on.
    std::string name;
    /// False where that model lacks the value.
    ValueId inFirst;
    ValueId inSecond;
    /// Nothing where it was not computed.
    std::optional<Tensor> first;
    std::optional<Tensor> second;
    /// Set when both were computed.
    std::optional<Comparison> comparison;
    /// Empty or all NaN on both sides, so that agreeing proves nothing.
    bool isVacuous = false;
    /// One line on how they compare, or on why they were not compared.
    Message description;

    /// Another element type is a difference here, since a caller would notice it.
    bool differs() const { return comparison && (!comparison->agrees() || !comparison->sameType); }
};

struct Verification {
    Verdict verdict = Verdict::Inconclusive;
    /// The verdict and its cause, in a sentence or two.
    Message summary;
    /// Free sizes are tried at two settings. `inputs` and `outputs` are those of the run that decided the verdict.
    int runs = 0;
    NamedInputs inputs;
    /// In the first model's order.
    std::vector<ComparedValue> outputs;
    /// On a mismatch: the earliest value of the same name in both models from which a difference leads to an output.
    std::optional<ComparedValue> firstDivergence;
};

/// Runs both models in ONNX Runtime on the same inputs. A model that does not run is a verdict; the errors are
/// unreadable bytes, pins or supplied inputs that do not suit the models, and cancellation.
Result<Verification> verify(
    const Snapshot& first, const Snapshot& second, const VerifyOptions& options = {}, const Task& task = {});

} // namespace onnxlens
