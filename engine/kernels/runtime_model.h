#pragma once

#include "base/task.h"
#include "kernels/protocol.h"
#include "kernels/worker.h"
#include "model/to_proto.h"

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <unordered_set>

namespace onnxlens {

/// The newest that ONNX Runtime loads. Later opsets only add operators and types.
constexpr std::int64_t newestRuntimeOpset = 25;

/// A ModelProto on its way to the worker. Its large tensors point at files that we opened or wrote, and never at a
/// location that a model names.
class RuntimeModel {
public:
    RuntimeModel(const Model& source, const Task& task);
    RuntimeModel(const RuntimeModel&) = delete;
    RuntimeModel& operator=(const RuntimeModel&) = delete;
    RuntimeModel(RuntimeModel&&) = delete;
    RuntimeModel& operator=(RuntimeModel&&) = delete;
    ~RuntimeModel();

    onnx::ModelProto& proto() { return *m_proto; }
    /// Takes all of the source model.
    void copyWhole();
    /// Tells apart the values of different graphs that share a name.
    std::string uniqueName(ValueId value) const;
    /// Appends a node of the source, with unique names for its inputs and outputs and the values that it captures.
    void addNode(const Node& node);
    void addInitializer(const std::string& name, const Tensor& tensor);
    void addInput(const std::string& name, const Tensor& tensor);
    /// Feeds an input that is already declared.
    void feed(const std::string& name, const Tensor& tensor);
    void addOutput(const std::string& name);
    void importOpset(const std::string& domain, std::int64_t version);
    void importOpsetsOf(GraphId graph);

    /// Of the weights and inputs.
    std::uint64_t operandBytes() const { return m_operandBytes; }
    /// The request to run it. Random nodes with no seed get one, so that two models draw the same numbers.
    Result<Request> finish();
    std::span<const FilePtr> files() const { return m_files; }

    /// Runs it within the time and memory that suit a model of its size.
    KernelResult<std::vector<Constant>> run(Worker& worker, bool usesAllCores);

private:
    PayloadWriter payloadWriter();
    void allowOutside(GraphId root);
    void write(const Tensor& tensor, bool mayStayOutside, onnx::TensorProto& proto);
    Result<> pointAt(const Bytes& bytes, onnx::TensorProto& proto);

    const Model& m_source;
    const Task& m_task;
    std::unique_ptr<onnx::ModelProto> m_proto;
    Request m_request;
    std::unordered_set<TensorId> m_allowedOutside;
    std::vector<FilePtr> m_files;
    std::unordered_map<const File*, std::string> m_locations;
    std::uint64_t m_operandBytes = 0;
    std::uint64_t m_inlineBytes = 0;
    std::optional<Error> m_error;
};

} // namespace onnxlens
