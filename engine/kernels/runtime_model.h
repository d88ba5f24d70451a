#pragma once

#include "base/task.h"
#include "io/proto_writer.h"
#include "kernels/protocol.h"
#include "kernels/worker.h"

#include <cstdint>
#include <unordered_map>
#include <unordered_set>

namespace onnxlens {

/// The newest that ONNX Runtime loads. Later opsets only add operators and types.
constexpr std::int64_t newestRuntimeOpset = 25;

/// A ModelProto on its way to the worker: all of a model, or pieces of it. Its large tensors point at files that we
/// opened or wrote, and never at a location that a model names. Random nodes with no seed get one, so that two models
/// draw the same numbers.
class RuntimeModel {
public:
    RuntimeModel(const Model& source, const Task& task, std::int64_t newestOpset = newestRuntimeOpset);
    RuntimeModel(const RuntimeModel&) = delete;
    RuntimeModel& operator=(const RuntimeModel&) = delete;
    RuntimeModel(RuntimeModel&&) = delete;
    RuntimeModel& operator=(RuntimeModel&&) = delete;
    ~RuntimeModel() = default;

    /// Takes all of the source model, with the nodes that make `earlyValues` before the others of their graph.
    void copyWhole(std::unordered_set<ValueId> earlyValues);
    /// Tells apart the values of different graphs that share a name.
    std::string uniqueName(ValueId value) const;
    /// Appends a node of the source, with unique names for its inputs and outputs and the values that it captures.
    void addNode(const Node& node);
    void addNode(const Node& node, std::span<const std::string> inputs, std::span<const std::string> outputs);
    void addFunction(const Function& function);
    void addInitializer(const std::string& name, const Tensor& tensor);
    void addInput(const std::string& name, const Tensor& tensor);
    /// Feeds an input that is already declared.
    void feed(const std::string& name, const Tensor& tensor);
    void addOutput(const std::string& name);
    void importOpset(const std::string& domain, std::int64_t version);
    void importOpsetsOf(GraphId graph);

    /// The request to run it. Only one of these two may be called, once.
    Result<Request> finish();
    /// Runs it within the time and memory that suit a model of its size.
    KernelResult<std::vector<Constant>> run(Worker& worker, RunStyle style = {});

private:
    void addToGraph(const auto& write);
    bool comesFirst(const Node& node) const;
    void allowOutside(GraphId root);
    TensorForm formOf(const Tensor& tensor, bool mayStayOutside);
    Result<std::vector<KeyValue>> keysFor(const Bytes& bytes);

    const Model& m_source;
    const Task& m_task;
    ProtoWriter m_writer;
    /// Of the node being written. A subgraph's own values keep their names, which libonnx may put into ONNX text.
    std::unordered_set<ValueId> m_captured;
    std::unordered_set<ValueId> m_earlyValues;
    Request m_request;
    std::unordered_set<std::string> m_declaredOutputs;
    std::unordered_set<TensorId> m_allowedOutside;
    std::vector<FilePtr> m_files;
    std::unordered_map<const File*, std::string> m_locations;
    /// Of the weights and inputs.
    std::uint64_t m_operandBytes = 0;
    std::uint64_t m_inlineBytes = 0;
    std::optional<Error> m_error;
};

} // namespace onnxlens
