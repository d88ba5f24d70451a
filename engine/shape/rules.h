#pragma once

#include "base/hash_tables.h"
#include "shape/call.h"

#include <initializer_list>
#include <ranges>
#include <string_view>

namespace onnxlens {

/// How the outputs of one operator follow from its inputs. Before it is applied, every output is a tensor of unknown
/// shape with the first input's element type. A declaration may fill in a size that the rule leaves unknown; one that
/// varies with the data by its nature gets a new symbol instead, since a declared size could only be that of one run.
struct Rule {
    /// The leading inputs that the operator cannot do without.
    std::size_t requiredInputs = 0;
    void (*apply)(Call& call) = nullptr;
};

/// The rules of one domain.
class RuleSet {
public:
    void add(std::initializer_list<std::string_view> opTypes, std::size_t requiredInputs, void (*apply)(Call&));
    const Rule* find(std::string_view opType) const;
    auto opTypes() const { return std::views::keys(m_rules); }

private:
    HashMap<std::string_view, Rule> m_rules;
};

/// Null for control flow, for unknown operators, and for those that are left to libonnx.
const Rule* findRule(const Node& node);
void applyRule(const Rule& rule, Call& call);

void addElementwiseRules(RuleSet& rules);
void addLayoutRules(RuleSet& rules);
void addIndexingRules(RuleSet& rules);
void addGeneratorRules(RuleSet& rules);
void addReductionRules(RuleSet& rules);
void addLinearRules(RuleSet& rules);
void addSpatialRules(RuleSet& rules);
void addNetworkRules(RuleSet& rules);
void addContainerRules(RuleSet& rules);
void addMachineLearningRules(RuleSet& rules);
void addTrainingRules(RuleSet& rules);
void addMicrosoftRules(RuleSet& rules);

// Parts that operators of several families share.

void sameShapeRule(Call& call);
/// The broadcast of these inputs becomes the first output's shape.
void broadcastInputs(Call& call, std::span<const std::size_t> slots);
void concatInputs(Call& call, std::span<const std::size_t> slots);
void gatherShape(Call& call, const Dims& data, std::size_t axis);
void reduceShape(Call& call, const std::optional<Call::Integers>& axes);
void matMulShape(Call& call, const Dims* a, const Dims* b);
void gemmShape(Call& call, std::size_t weightSlot);
void convShape(Call& call, std::size_t weightSlot);
void poolShape(Call& call);
void globalPoolShape(Call& call);
void recurrentShapes(Call& call);
void matMulRule(Call& call);

} // namespace onnxlens
