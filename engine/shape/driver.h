#pragma once

#include "shape/declarations.h"
#include "shape/rules.h"
#include "shape/sweep.h"

#include <set>
#include <unordered_map>

namespace onnxlens {

/// The state behind a Sweep. Its members are in sweep.cpp, control_flow.cpp and function_calls.cpp.
class Driver {
public:
    Driver(const Model& model, Trust trust, Task task);

    void enterGraph(GraphId graph);
    Result<> infer(NodeId node);
    Result<> inferGraph(GraphId graph);
    void setConstant(ValueId value, Tensor tensor);

    const ValueFacts& facts(ValueId value) const;
    const std::vector<ShapeConflict>& conflicts() const { return m_conflicts; }
    bool wasCalled(GraphId body) const { return m_recordedBodies.contains(body); }
    Table<ValueId, ValueFacts> takeFacts();

private:
    /// Where the node being inferred stands.
    struct Scope {
        std::span<const Opset> opsets;
        /// The call whose function holds the node, with its attributes resolved, and that function.
        const Node* caller = nullptr;
        const Function* function = nullptr;
        /// The function's inputs that the call leaves out.
        std::span<const ValueId> omitted;
        const Scope* outer = nullptr;
        std::size_t depth = 0;
        bool isCertain = false;
        /// In a branch that is never taken, where nothing is a fault.
        bool isDead = false;
        /// Its nodes may have been visited before.
        bool isRepeat = false;
    };

    // sweep.cpp
    Scope scopeOf(GraphId graph) const;
    void prepare();
    void declareInputs(const Graph& graph);
    void enterInitializers(GraphId graph, const Scope& scope);
    void storeConstant(ValueId value, Tensor tensor, NodeId producer, const Scope& scope);
    Result<> outcome() const;
    void inferNodes(GraphId graph, const Scope& scope);
    void inferNode(NodeId id, const Scope& scope);
    void dispatch(NodeId id, Call& call, const Scope& scope);
    void inferOperator(const Rule* rule, Call& call, const Scope& scope);
    std::size_t costOf(const Node& node) const;
    void storeOutputs(NodeId id, Call& call, std::uint64_t serial, const Scope& scope);
    void store(ValueId value, ValueFacts facts, NodeId producer, const Scope& scope);
    void report(ConflictKind kind, NodeId node, ValueId value, Message description, const Scope& scope);
    bool hasRevisitsLeft() const;
    Table<ValueId, ValueFacts>& table() { return m_callDepth > 0 ? m_callFacts : m_facts; }

    // control_flow.cpp
    bool inferControlFlow(NodeId id, Call& call, const Scope& scope);
    void inferOpaqueSubgraphs(const Node& node, const Scope& scope);
    void inferIf(Call& call, const Scope& scope);
    void inferLoop(Call& call, const Scope& scope);
    void inferScan(Call& call, const Scope& scope);
    void inferSequenceMap(Call& call, const Scope& scope);
    std::vector<ValueFacts> inferBody(GraphId body, std::span<const ValueFacts> inputs, const Scope& scope);
    std::vector<ValueFacts> inferIterations(
        GraphId body, std::vector<ValueFacts>& inputs, std::size_t firstCarried, std::size_t count, Scope scope);

    // function_calls.cpp
    std::optional<Node> asCalled(const Node& node, const Scope& scope) const;
    void inferCall(NodeId id, const Function& function, Call& call, const Scope& scope);
    void recordCall(const Function& function);

    const Model& m_model;
    const bool m_isStrict;
    const Task m_task;
    /// Not used when strict.
    std::optional<Declarations> m_declarations;
    Table<ValueId, ValueFacts> m_facts;
    /// Stands in for m_facts during a function call, so that one call's facts do not pass for those of all.
    Table<ValueId, ValueFacts> m_callFacts;
    std::size_t m_callDepth = 0;
    std::set<GraphId> m_recordedBodies;
    /// Kept, so that what is learned of their symbols lasts.
    std::unordered_map<ValueId, ValueFacts> m_mainInputs;

    std::vector<ShapeConflict> m_conflicts;
    std::set<std::pair<NodeId, ValueId>> m_reported;
    std::optional<Error> m_error;
    std::size_t m_revisits = 0;
    std::size_t m_effort = 0;
    bool m_hasHedged = false;
    bool m_hasLearnedSinceHedging = false;
};

} // namespace onnxlens
