#include "kernels/model_run.h"

#include "kernels/constant_values.h"
#include "kernels/runtime_model.h"

namespace onnxlens {

ModelRunner::ModelRunner() : m_worker(std::make_unique<Worker>()) {}

ModelRunner::~ModelRunner() = default;

KernelResult<std::vector<Constant>> ModelRunner::run(const Snapshot& model, const NamedInputs& inputs,
    std::span<const std::string> names, const Task& task, RunStyle style)
{
    RuntimeModel runnable(model, task);
    runnable.copyWhole(findConstantValues(model));
    for (const Declaration& input : model.main().inputs) {
        if (const auto given = inputs.find(model.values[input.value].name); given != inputs.end())
            runnable.feed(given->first, given->second);
    }
    for (const std::string& name : names)
        runnable.addOutput(name);
    return runnable.run(*m_worker, style);
}

} // namespace onnxlens
