#pragma once

#include "base/task.h"
#include "model/snapshot.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onnxlens {

struct Inference;

enum class Severity : std::uint8_t {
    /// The model is wrong, or ONNX's checker or ONNX Runtime refuses it.
    Error,
    /// The model works, and could be better.
    Advice,
};

enum class ProblemKind : std::uint8_t {
    /// A data file that is missing, or that the external-path rule refuses.
    DataFile,
    ShortFile,
    TensorData,
    Overlap,
    Checksum,
    Prepacked,
    /// Stored in a way that ONNX Runtime or the onnx package does not load.
    Loading,
    DeadSpace,
    Unmappable,
    Unused,
    ShapeConflict,
    DanglingName,
    DuplicateName,
    Cycle,
    Order,
    Declaration,
    Schema,
    Function,
    Header,
};

/// For scripts: "data-file", "dead-space".
std::string_view nameOf(ProblemKind kind);
/// For people: "Data file", "Dead space".
Message titleOf(ProblemKind kind);

struct Problem {
    Severity severity = Severity::Error;
    ProblemKind kind = ProblemKind::Header;
    Message message;
    /// What to do about it; may be empty.
    Message remedy;
    /// What it is about, as far as that is one thing.
    NodeId node;
    ValueId value;
    TensorId tensor;
    /// The location of the data file concerned.
    std::string file;
};

struct CheckOptions {
    /// Reads each data file that a tensor states a checksum for.
    bool verifyChecksums = false;
};

/// Errors first. Fails only when cancelled.
Result<std::vector<Problem>> findProblems(
    const Snapshot& model, const Inference& shapes, const CheckOptions& options = {}, const Task& task = {});

std::size_t countOf(std::span<const Problem> problems, Severity severity);
/// Whether CheckOptions::verifyChecksums has anything to verify.
bool statesChecksums(const Snapshot& model);

} // namespace onnxlens
