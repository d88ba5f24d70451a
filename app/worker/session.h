#pragma once

#include "kernels/protocol.h"

#include <memory>

namespace Ort {
struct Env;
struct Session;
} // namespace Ort

namespace onnxlens::worker {

/// ONNX Runtime, with all of its optimizations off.
class Runtime {
public:
    Runtime();
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    Runtime(Runtime&&) = delete;
    Runtime& operator=(Runtime&&) = delete;
    ~Runtime();

    /// Unloads the model that stayed loaded, unless the request is of that one. Returns whether it is.
    bool keepFor(const Request& request);
    Response run(const Request& request);

private:
    std::unique_ptr<Ort::Env> m_environment;
    std::unique_ptr<Ort::Session> m_kept;
    std::string m_keptModel;
};

} // namespace onnxlens::worker
