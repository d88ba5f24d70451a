#pragma once

// What a program and its worker say to each other. Both are of one build, so the format has no version.

#include "kernels/constant.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace onnxlens {

enum class Errand : std::uint8_t {
    Run,
    /// These two rewrite a model of one node, which libonnx may crash on.
    RaiseOpset,
    ExpandFunction,
};

struct RunStyle {
    /// One core keeps results the same on every machine of a kind.
    bool usesAllCores = false;
    /// As ONNX Runtime does by default. Planning that takes time that grows with the square of the nodes.
    bool sharesBuffers = true;
    /// The worker keeps the model for its next request, in case that is of the same model.
    bool staysLoaded = false;
};

struct Request {
    Errand errand = Errand::Run;
    /// A ModelProto. Its external locations start at the root folder.
    std::string model;
    std::vector<std::string> inputNames;
    /// Tensors only.
    std::vector<Constant> inputs;
    std::vector<std::string> outputNames;
    /// Where the worker puts large outputs.
    std::string scratchPath;
    std::uint64_t maxOutputBytes = UINT64_MAX;
    std::uint64_t maxMemory = UINT64_MAX;
    RunStyle style;
};

struct Response {
    std::optional<KernelFault> fault;
    /// The cause of a fault in the worker's words, or else a rewritten ModelProto.
    std::string text;
    std::vector<Constant> outputs;
};

/// Opens a file that a message names, or refuses to.
using FileOpener = std::function<Result<FilePtr>(const std::string& path)>;

/// A large tensor that is a range of a file travels as that range, and any other as its bytes.
Result<std::string> encode(const Request& request);
Result<std::string> encode(const Response& response);
/// These bear any bytes, and allocate in proportion to them.
Result<Request> decodeRequest(std::string_view message, const FileOpener& open);
Result<Response> decodeResponse(std::string_view message, const FileOpener& open);

/// Tensors up to this size always travel as bytes.
constexpr std::uint64_t smallTensorBytes = 64 << 10;

/// Messages on a socket. Both fail once the other side is gone.
bool sendMessage(int socket, std::string_view message);
std::optional<std::string> receiveMessage(int socket);

} // namespace onnxlens
