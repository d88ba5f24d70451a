#pragma once

#include "kernels/protocol.h"

#include <memory>

namespace Ort {
struct Env;
}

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

    Response run(const Request& request);

private:
    std::unique_ptr<Ort::Env> m_environment;
};

} // namespace onnxlens::worker
