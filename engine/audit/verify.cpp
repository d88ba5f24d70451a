#include "audit/verify.h"

#include "audit/computed_values.h"
#include "audit/divergence.h"
#include "audit/run_plan.h"
#include "audit/sample_inputs.h"
#include "kernels/constant_values.h"
#include "kernels/staged_run.h"

#include <algorithm>
#include <array>
#include <future>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace onnxlens {
namespace {

constexpr int mostRuns = 2;

/// A model that failed in this way would fail alike, or take as long, on other inputs.
bool isFinal(const KernelError& error)
{
    return error.fault != KernelFault::Failed;
}

using Outputs = KernelResult<std::vector<Constant>>;

/// What the two models gave on one set of inputs. The second is empty where the first did not run.
struct Runs {
    Outputs first;
    Outputs second;
};

/// One of the two models, and how it is run.
struct Side {
    const Snapshot& model;
    ValueId ComparedValue::* value;
    ModelRunner& runner;
    RunPlan plan;
};

class Verifier {
public:
    Verifier(const Snapshot& first, const Snapshot& second, const VerifyOptions& options, const Task& task)
        : m_first(first), m_second(second), m_options(options), m_task(task)
    {
        std::unordered_map<std::string_view, ValueId> inSecond;
        for (const Declaration& output : second.main().outputs)
            inSecond.emplace(second.values[output.value].name, output.value);
        std::unordered_set<ValueId> seen;
        for (const Declaration& output : first.main().outputs) {
            const std::string& name = first.values[output.value].name;
            if (!seen.insert(output.value).second)
                continue;
            (inSecond[name] ? m_shared : m_missing).push_back({name, output.value, inSecond[name]});
        }
        for (ComparedValue& output : m_missing)
            output.description = Message::tr("The second model has no such output");
    }

    Result<Verification> run(const SampleInputs& samples)
    {
        if (m_shared.empty() && m_missing.empty())
            return conclude(Verdict::Inconclusive, Message::tr("The first model has no outputs."));
        if (!m_shared.empty())
            TRY(compareOutputs(samples));
        m_result.outputs.append_range(m_missing);
        if (m_missing.empty() || m_result.verdict == Verdict::Mismatch)
            return m_result;
        return conclude(
            Verdict::Mismatch, Message::tr("The second model lacks the output %1.").arg(m_missing.front().name));
    }

private:
    Verification conclude(Verdict verdict, Message summary)
    {
        m_result.verdict = verdict;
        m_result.summary = std::move(summary);
        return m_result;
    }

    Outputs runModel(const Side& side, const NamedInputs& inputs, const Task& task) const
    {
        if (!side.plan.isStaged) {
            const std::vector<std::string> names(
                std::from_range, m_shared | std::views::transform(&ComparedValue::name));
            const Snapshot& model = side.plan.placed ? *side.plan.placed : side.model;
            return side.runner.run(model, inputs, names, task, side.plan.style);
        }
        const std::vector<ValueId> wanted(std::from_range, m_shared | std::views::transform(side.value));
        StagedRun run(side.model, side.runner.worker(), inputs, wanted);
        std::vector<Constant> outputs;
        outputs.reserve(wanted.size());
        for (const ValueId value : wanted)
            outputs.push_back(TRY(run.take(value, task)));
        return outputs;
    }

    /// A failure that is not fatal is inside the result.
    Result<Runs> runModels(const NamedInputs& inputs)
    {
        std::stop_source stopSecond;
        const std::stop_callback passOn(m_task.stop, [&] { stopSecond.request_stop(); });
        std::future<Outputs> second = std::async(m_sideBySide ? std::launch::async : std::launch::deferred,
            [&] { return runModel(m_sides[1], inputs, {stopSecond.get_token()}); });

        m_task.report(Message::tr("Running the first model"), static_cast<double>(m_result.runs) / mostRuns);
        Runs runs{runModel(m_sides[0], inputs, m_task)};
        if (runs.first) {
            m_task.report(Message::tr("Running the second model"), (m_result.runs + 0.5) / mostRuns);
            runs.second = second.get();
        }
        stopSecond.request_stop();
        for (const Outputs* outputs : {&runs.first, &runs.second}) {
            if (!*outputs && outputs->error().fault == KernelFault::Fatal)
                return std::unexpected<Error>(outputs->error());
        }
        return runs;
    }

    Result<Verification> compareOutputs(const SampleInputs& samples)
    {
        for (Side& side : m_sides)
            side.plan = TRY(planRun(side.model, m_options.mostNodesAtOnce, m_sideBySide, m_task));
        std::optional<KernelError> obstacle;
        for (std::size_t setting = 0; setting < SampleInputs::settingCount && m_result.runs < mostRuns; ++setting) {
            const KernelResult<NamedInputs> inputs = samples.generate(setting, m_task);
            if (!inputs && inputs.error().fault == KernelFault::Fatal)
                return std::unexpected<Error>(inputs.error());
            if (!inputs && setting == 0)
                return conclude(
                    Verdict::Inconclusive, Message::tr("Nothing was compared. %1.").arg(inputs.error().message));
            if (!inputs || (m_result.runs > 0 && isSettled(*inputs)))
                break;
            if (setting == 0)
                m_result.inputs = *inputs;
            const auto [expected, actual] = TRY(runModels(*inputs));
            if (!expected && !obstacle)
                obstacle = expected.error();
            if (!expected && (isFinal(expected.error()) || m_result.runs > 0))
                break;
            if (expected && TRY(compareRun(*inputs, *expected, actual)))
                return m_result;
        }
        if (m_result.runs == 0)
            return comparePartly(Message::tr("The first model does not run. %1.").arg(obstacle->message), *obstacle);
        return judgeAgreement();
    }

    /// Whether another run could tell nothing new.
    bool isSettled(const NamedInputs& inputs) const
    {
        const auto isSwitch = [](const auto& input) { return input.second.type == ElementType::Bool; };
        return haveSameShapes(inputs, m_result.inputs) && unproven().empty() && std::ranges::none_of(inputs, isSwitch);
    }

    /// True when that decided the verdict.
    Result<bool> compareRun(const NamedInputs& inputs, const std::vector<Constant>& expected, const Outputs& actual)
    {
        std::vector<ComparedValue> outputs;
        for (std::size_t index = 0; actual && index < m_shared.size(); ++index)
            outputs.append_range(TRY(compareParts(m_shared[index], expected[index], (*actual)[index], m_task)));
        const bool differs = !actual || std::ranges::any_of(outputs, &ComparedValue::differs);
        const std::size_t provenBefore = m_proven.size();
        for (const ComparedValue& output : outputs) {
            if (!output.isVacuous)
                m_proven.insert(output.inSecond);
        }
        if (++m_result.runs == 1 || differs || m_proven.size() > provenBefore) {
            m_result.inputs = inputs;
            m_result.outputs = std::move(outputs);
        }
        if (!actual) {
            const Message cause = Message::tr("The second model does not run. %1.").arg(actual.error().message);
            TRY(comparePartly(cause, actual.error()));
            if (!isFinal(actual.error()))
                conclude(Verdict::Mismatch, cause);
        } else if (differs) {
            TRY(explainMismatch());
        }
        return differs;
    }

    Result<Trace> trace(std::span<const ComparedValue> outputs)
    {
        return traceOutputs(m_first, m_second, m_result.inputs, outputs, m_runners[0].worker(), m_task);
    }

    /// The shared outputs for which `selects` holds.
    std::vector<ComparedValue> outputsWhere(const std::function<bool(ValueId)>& selects) const
    {
        return {
            std::from_range, m_shared | std::views::filter([&](const auto& each) { return selects(each.inSecond); })};
    }

    std::vector<ComparedValue> unproven() const
    {
        return outputsWhere([&](ValueId output) { return !m_proven.contains(output); });
    }

    Verification diverges(ComparedValue value)
    {
        m_result.firstDivergence = std::move(value);
        return conclude(Verdict::Mismatch,
            Message::tr("The models differ. The first value that diverges is %1: %2.")
                .arg(m_result.firstDivergence->name, m_result.firstDivergence->description));
    }

    Result<Verification> explainMismatch()
    {
        std::unordered_set<ValueId> differing;
        for (const ComparedValue& output : m_result.outputs | std::views::filter(&ComparedValue::differs))
            differing.insert(output.inSecond);
        const Trace traced = TRY(trace(outputsWhere([&](ValueId output) { return differing.contains(output); })));
        return diverges(
            traced.firstDivergence.value_or(*std::ranges::find_if(m_result.outputs, &ComparedValue::differs)));
    }

    /// For a model that does not run as a whole.
    Result<Verification> comparePartly(const Message& cause, const KernelError& error)
    {
        Trace traced = error.fault == KernelFault::TimedOut ? Trace{.outputs = m_shared} : TRY(trace(m_shared));
        m_result.outputs = std::move(traced.outputs);
        return judgeTrace(traced, cause);
    }

    Verification judgeTrace(const Trace& traced, const Message& cause)
    {
        if (traced.firstDivergence)
            return diverges(*traced.firstDivergence);
        const auto agreeing = static_cast<std::int64_t>(traced.agreeing + m_proven.size());
        if (agreeing == 0)
            return conclude(Verdict::Inconclusive, Message::tr("Nothing was proved. %1").arg(cause));
        return conclude(Verdict::Partial,
            Message::tr("Only partly verified: %n value(s) could be compared, and none differs. %1", nullptr, agreeing)
                .arg(cause));
    }

    Result<Verification> judgeAgreement()
    {
        std::vector<ComparedValue> open = unproven();
        if (!open.empty()) {
            // An output that is constant is known in full, even if it is empty.
            const auto inFirst = findConstantValues(m_first);
            const auto inSecond = findConstantValues(m_second);
            std::erase_if(
                open, [&](const ComparedValue& each) { return inFirst[each.inFirst] && inSecond[each.inSecond]; });
        }
        if (!open.empty()) {
            return judgeTrace(TRY(trace(open)),
                Message::tr("The output %1 is empty or all NaN on these inputs; real inputs may tell more.")
                    .arg(open.front().name));
        }
        const auto count = std::ssize(m_shared);
        const Message summary = m_result.runs > 1
            ? Message::tr("The models agree in %n output(s), on two sets of inputs.", nullptr, count)
            : Message::tr("The models agree in %n output(s).", nullptr, count);
        const bool wasStaged = m_sides[0].plan.isStaged || m_sides[1].plan.isStaged;
        return conclude(Verdict::Verified,
            wasStaged
                ? Message::tr("%1 A graph this large runs in stages, so loading it whole was not tried.").arg(summary)
                : summary);
    }

    const Snapshot& m_first;
    const Snapshot& m_second;
    const VerifyOptions& m_options;
    const Task& m_task;
    const bool m_sideBySide = runSideBySide(m_first, m_second);
    std::array<ModelRunner, 2> m_runners;
    std::array<Side, 2> m_sides{{{m_first, &ComparedValue::inFirst, m_runners[0]},
        {m_second, &ComparedValue::inSecond, m_runners[m_sideBySide ? 1 : 0]}}};
    /// The first model's outputs that the second has, and those that it lacks.
    std::vector<ComparedValue> m_shared;
    std::vector<ComparedValue> m_missing;
    /// The second model's outputs that said something in some run.
    std::unordered_set<ValueId> m_proven;
    Verification m_result;
};

} // namespace

std::string_view nameOf(Verdict verdict)
{
    constexpr std::array names{"verified", "mismatch", "partial", "inconclusive"};
    return names.at(std::to_underlying(verdict));
}

Result<Verification> verify(
    const Snapshot& first, const Snapshot& second, const VerifyOptions& options, const Task& task)
{
    return Verifier(first, second, options, task).run(TRY(SampleInputs::create(first, second, options)));
}

} // namespace onnxlens
