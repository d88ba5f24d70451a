#include "shape/rules.h"

#include <map>

namespace onnxlens {
namespace {

RuleSet ruleSetOf(std::initializer_list<void (*)(RuleSet&)> families)
{
    RuleSet rules;
    for (const auto add : families)
        add(rules);
    return rules;
}

} // namespace

void RuleSet::add(std::initializer_list<std::string_view> opTypes, std::size_t requiredInputs, void (*apply)(Call&))
{
    for (const std::string_view opType : opTypes)
        m_rules.emplace(opType, Rule{requiredInputs, apply});
}

const Rule* RuleSet::find(std::string_view opType) const
{
    const auto found = m_rules.find(opType);
    return found != m_rules.end() ? &found->second : nullptr;
}

const Rule* findRule(const Node& node)
{
    if (node.isStandard()) {
        static const RuleSet standard = ruleSetOf({addElementwiseRules, addLayoutRules, addIndexingRules,
            addGeneratorRules, addReductionRules, addLinearRules, addSpatialRules, addNetworkRules, addContainerRules});
        return standard.find(node.opType);
    }
    static const std::map<std::string, RuleSet> others = {{"ai.onnx.ml", ruleSetOf({addMachineLearningRules})},
        {"ai.onnx.preview.training", ruleSetOf({addTrainingRules})}, {"com.microsoft", ruleSetOf({addMicrosoftRules})}};
    const auto rules = others.find(node.domain);
    return rules != others.end() ? rules->second.find(node.opType) : nullptr;
}

void applyRule(const Rule& rule, Call& call)
{
    for (std::size_t slot = 0; slot < rule.requiredInputs; ++slot) {
        if (!call.has(slot))
            return call.fail(Message::tr("Input %1 is missing.").arg(slot));
    }
    for (std::size_t slot = 0; slot < call.outputCount(); ++slot) {
        call.output(slot).type.kind = TypeKind::Tensor;
        call.setElementType(call.elementType(0), slot);
    }
    rule.apply(call);
}

} // namespace onnxlens
