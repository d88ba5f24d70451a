#pragma once

#include "base/task.h"
#include "kernels/allowance.h"
#include "kernels/protocol.h"

#include <chrono>
#include <memory>
#include <span>

struct reproc_t;

namespace onnxlens {

/// The process that ONNX Runtime lives in: onnxlens-worker, from the folder of the running program. It is started on
/// first need, ended by a stop request or a time limit, and ends by itself when this process does.
class Worker {
public:
    Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    Worker(Worker&&) = delete;
    Worker& operator=(Worker&&) = delete;
    ~Worker();

    /// `files` are those that the request's model points into; none may change meanwhile. A response that is returned
    /// has no fault, and for Errand::Run one output for each name.
    KernelResult<Response> call(
        Request request, std::span<const FilePtr> files, std::chrono::milliseconds timeLimit, const Task& task);

    /// For all the runs of models, or of parts of them, that go through this worker.
    Allowance& allowanceForRuns() { return m_allowanceForRuns; }

private:
    Result<> start();
    /// Gives the exit status.
    int stop();
    KernelResult<std::string> exchange(std::string_view message, std::chrono::milliseconds timeLimit, const Task& task);

    std::unique_ptr<reproc_t, reproc_t* (*)(reproc_t*)> m_process;
    Descriptor m_socket;
    Allowance m_allowanceForRuns{std::chrono::seconds(30), 768 << 20};
};

/// `base`, and the time that a slow machine may take over operands of that size.
std::chrono::milliseconds timeFor(std::uint64_t operandBytes, std::chrono::milliseconds base);

} // namespace onnxlens
