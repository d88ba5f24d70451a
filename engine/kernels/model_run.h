#pragma once

#include "base/task.h"
#include "kernels/protocol.h"
#include "model/snapshot.h"

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace onnxlens {

class Worker;

using NamedInputs = std::map<std::string, Tensor>;

/// Runs whole models in ONNX Runtime, with its optimizations off. Keeps its worker from one run to the next.
class ModelRunner {
public:
    ModelRunner();
    ModelRunner(const ModelRunner&) = delete;
    ModelRunner& operator=(const ModelRunner&) = delete;
    ModelRunner(ModelRunner&&) = delete;
    ModelRunner& operator=(ModelRunner&&) = delete;
    ~ModelRunner();

    /// Gives the values of the main graph that `names` lists, outputs or not, in that order. A map comes as its keys
    /// and its values. Inputs that the model does not take are ignored.
    KernelResult<std::vector<Constant>> run(const Snapshot& model, const NamedInputs& inputs,
        std::span<const std::string> names, const Task& task = {}, RunStyle style = {.usesAllCores = true});

    Worker& worker() { return *m_worker; }

private:
    std::unique_ptr<Worker> m_worker;
};

} // namespace onnxlens
