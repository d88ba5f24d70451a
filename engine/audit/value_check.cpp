#include "audit/value_check.h"

#include "audit/computed_values.h"
#include "audit/sample_inputs.h"
#include "audit/step_replay.h"
#include "kernels/constant_values.h"
#include "kernels/runtime_faults.h"
#include "kernels/staged_run.h"

#include <algorithm>
#include <chrono>
#include <list>
#include <ranges>

namespace onnxlens {
namespace {

/// One output of one step.
struct Subject {
    std::size_t step = 0;
    std::size_t output = 0;
};

Tensor shapeTensor(const Tensor& tensor)
{
    return makeTensor(ElementType::Int64, {std::ssize(tensor.shape)}, tensor.shape);
}

template <class T> Result<> unlessFatal(const KernelResult<T>& result)
{
    if (!result && result.error().fault == KernelFault::Fatal)
        return std::unexpected<Error>(result.error());
    return {};
}

class Checker {
public:
    Checker(const Snapshot& original, const FoldResult& fold, const CheckReceiver& receive, const Task& task)
        : m_original(original),
          m_fold(fold),
          m_receive(receive),
          m_task(task),
          m_quiet(task.silent()),
          m_constants(original),
          m_replay(original, fold, m_runner.worker(), m_quiet)
    {
        // It only repeats what the fold was allowed to compute.
        m_constants.evaluator().allowFor(UINT64_MAX);
    }

    Result<> run()
    {
        std::vector<Subject> constants;
        std::vector<Subject> sampled;
        std::vector<Subject> others;
        for (std::size_t index = 0; index < m_fold.journal.steps.size(); ++index) {
            const FoldStep& step = m_fold.journal.steps[index];
            for (std::size_t output = 0; output < step.outputs.size(); ++output, ++m_total) {
                const Subject subject{index, output};
                const ValueId value = step.outputs[output].value;
                m_hasHalves |= step.outputs[output].tensor.type == ElementType::Float16;
                if (m_original.contains(value) && m_constants.isConstant(value))
                    constants.push_back(subject);
                else
                    (samplesNeeded(subject).empty() ? others : sampled).push_back(subject);
            }
        }
        TRY(checkConstants(constants));
        for (const Subject subject : others)
            report(TRY(
                checkAlone(subject, Message::tr("It lies in a subgraph or function, whose inputs are not known."))));
        flush();
        TRY(checkOnSamples(sampled));
        flush();
        return {};
    }

private:
    const FoldStep& stepOf(Subject subject) const { return m_fold.journal.steps[subject.step]; }
    const StepTensor& outputOf(Subject subject) const { return stepOf(subject).outputs[subject.output]; }

    void report(ValueCheck check)
    {
        m_pending.push_back(std::move(check));
        m_task.report(
            Message::tr("Checking folded values"), static_cast<double>(++m_done) / static_cast<double>(m_total));
        if (std::chrono::steady_clock::now() - m_lastFlush > std::chrono::milliseconds(150))
            flush();
    }

    void flush()
    {
        if (!m_pending.empty())
            m_receive(std::exchange(m_pending, {}));
        m_lastFlush = std::chrono::steady_clock::now();
    }

    Result<ValueCheck> judge(Subject subject, const Tensor& reference, const Tensor& actual, Message note) const
    {
        const Comparison comparison = TRY(compareComputed(reference, actual, m_quiet));
        const bool isIdentical = comparison.agreement == Agreement::Identical;
        const Mark mark = isIdentical                    ? Mark::Identical
            : comparison.agrees() && comparison.sameType ? Mark::WithinTolerance
                                                         : Mark::Different;
        // The scratch file of an identical reference need not be kept.
        return ValueCheck{
            subject.step, subject.output, mark, std::move(note), isIdentical ? actual : reference, actual, comparison};
    }

    static ValueCheck notCheckable(Subject subject, Message why)
    {
        return {subject.step, subject.output, Mark::NotCheckable, std::move(why)};
    }

    Result<ValueCheck> judgeConstant(Subject subject, const KernelResult<Constant>& reference) const
    {
        TRY(unlessFatal(reference));
        if (!reference)
            return notCheckable(
                subject, Message::tr("There is nothing to compare it with. %1.").arg(reference.error().message));
        return judge(subject, reference->tensor, outputOf(subject).tensor,
            Message::tr("Compared with what ONNX Runtime computes from the original's weights."));
    }

    Result<> checkConstants(std::span<const Subject> subjects)
    {
        const std::vector values(
            std::from_range, subjects | std::views::transform([&](Subject each) { return outputOf(each).value; }));
        StagedRun run(m_original, m_runner.worker(), {}, values);
        for (const auto [subject, value] : std::views::zip(subjects, values)) {
            ValueCheck check = TRY(judgeConstant(subject, run.take(value, m_quiet)));
            // Between stages a float16 chain is rounded, which one graph would not do.
            if (check.mark == Mark::Different && m_hasHalves) {
                StagedRun whole(m_original, m_runner.worker(), {}, {&value, 1}, StagedRun::Staging::AsOneGraph);
                check = TRY(judgeConstant(subject, whole.take(value, m_quiet)));
            }
            if (check.mark == Mark::Different)
                TRY(excuseRuntimeFault(check, value));
            report(std::move(check));
        }
        return {};
    }

    /// A difference proves nothing behind a kernel that is known to be wrong, provided that ours repeat the value.
    Result<> excuseRuntimeFault(ValueCheck& check, ValueId value)
    {
        const auto mayErr = [&](NodeId id) {
            const Node& node = m_original.nodes[id];
            const auto result = m_replay.constant(node.output(0));
            return runtimeMayErr(node, result ? result->type : check.actual->type);
        };
        const std::vector<NodeId> ancestors = ancestorsOf(m_original, {&value, 1});
        const auto suspect = std::ranges::find_if(ancestors, mayErr);
        if (suspect == ancestors.end())
            return {};
        const KernelResult<Tensor> ours = m_constants.compute(value, UINT64_MAX, m_quiet);
        TRY(unlessFatal(ours));
        if (ours && TRY(isIdentical(*ours, *check.actual, m_quiet))) {
            check.mark = Mark::NotCheckable;
            check.note
                = Message::tr("ONNX Runtime gives another value, but its %1 is known to be wrong for some operands. "
                              "The folded value follows the ONNX specification.")
                      .arg(m_original.nodes[*suspect].opType);
        }
        return {};
    }

    /// Without the rest of the original: a layer on noise, or a node on the step's own inputs.
    Result<ValueCheck> checkAlone(Subject subject, const Message& whyNotBetter) const
    {
        const FoldStep& step = stepOf(subject);
        if (step.pass == Pass::Affine) {
            const auto outcomes = m_replay.runLayer(step);
            TRY(unlessFatal(outcomes));
            if (!outcomes)
                return notCheckable(
                    subject, Message::tr("The layer does not run by itself. %1.").arg(outcomes.error().message));
            return judge(subject, outcomes->before, outcomes->after,
                Message::tr(
                    "Compared what the layer computes from noise in ONNX Runtime, before and after this step."));
        }
        if (step.pass != Pass::Constants)
            return notCheckable(subject, whyNotBetter);
        const KernelResult<Tensor> reference = m_replay.recompute(step, outputOf(subject).value);
        TRY(unlessFatal(reference));
        if (!reference)
            return notCheckable(subject, whyNotBetter);
        return judge(subject, *reference, outputOf(subject).tensor,
            Message::tr("Compared with what ONNX Runtime computes from this step's inputs."));
    }

    /// The original's values that judge a subject in a run: the subject itself or, for the new target of a Reshape or
    /// Expand, that node's result and data. None where a run cannot judge it.
    std::vector<ValueId> samplesNeeded(Subject subject) const
    {
        const FoldStep& step = stepOf(subject);
        const ValueId value = outputOf(subject).value;
        if (step.graph != m_original.mainGraph || step.pass == Pass::Affine)
            return {};
        if (m_original.contains(value))
            return {value};
        const Node* user = step.after.size() == 1 ? &step.after.front() : nullptr;
        if (user == nullptr || user->inputs.size() != 2 || user->input(1) != value
            || !m_original.contains(user->input(0)) || !m_original.contains(user->output(0)))
            return {};
        return {user->output(0), user->input(0)};
    }

    Result<ValueCheck> checkOnSample(Subject subject, StagedRun& run)
    {
        std::vector<KernelResult<Constant>> values;
        for (const ValueId value : samplesNeeded(subject))
            TRY(unlessFatal(values.emplace_back(run.take(value, m_quiet))));
        for (const KernelResult<Constant>& value : values) {
            if (!value)
                return notCheckable(subject,
                    Message::tr("The original does not get that far on generated inputs. %1.")
                        .arg(value.error().message));
        }
        const StepTensor& output = outputOf(subject);
        if (values.size() == 1) {
            return judge(subject, values[0]->tensor, output.tensor,
                Message::tr("Compared with the value that the original has in ONNX Runtime on generated inputs."));
        }
        const auto lookup = [&](ValueId value) {
            return std::optional(value == output.value ? Constant(output.tensor) : *values[1]);
        };
        const auto result = m_constants.evaluator().evaluate(
            *m_fold.model, stepOf(subject).after.front(), lookup, UINT64_MAX, m_quiet);
        TRY(unlessFatal(result));
        if (!result) {
            return ValueCheck{subject.step, subject.output, Mark::Different,
                Message::tr("The new target fails on generated inputs. %1.").arg(result.error().message)};
        }
        return judge(subject, shapeTensor(values[0]->tensor), shapeTensor(result->front().tensor),
            Message::tr("Compared the shape that the new target gives with the original's in ONNX Runtime on generated "
                        "inputs."));
    }

    Result<> checkOnSamples(std::span<const Subject> subjects)
    {
        if (subjects.empty())
            return {};
        std::vector<ValueId> wanted;
        for (const Subject subject : subjects)
            wanted.append_range(samplesNeeded(subject));
        const SampleInputs samples = TRY(SampleInputs::create(m_original, *m_fold.model, {}));
        std::list<StagedRun> runs;
        KernelResult<NamedInputs> earlier;
        Message obstacle;
        for (const std::size_t setting : {0, 1}) {
            KernelResult<NamedInputs> inputs = samples.generate(setting, m_quiet);
            TRY(unlessFatal(inputs));
            if (!inputs)
                obstacle = Message::tr("The original cannot be run. %1.").arg(inputs.error().message);
            else if (runs.empty() || !haveSameShapes(*inputs, *earlier))
                runs.emplace_back(m_original, m_runner.worker(), *inputs, wanted);
            earlier = std::move(inputs);
        }

        for (const Subject subject : subjects) {
            ValueCheck worst = notCheckable(subject, obstacle);
            for (StagedRun& run : runs) {
                // A model may run at only one of the sizes.
                ValueCheck check = TRY(checkOnSample(subject, run));
                if (worst.mark == Mark::NotCheckable || (check.mark != Mark::NotCheckable && check.mark > worst.mark))
                    worst = std::move(check);
            }
            report(worst.mark == Mark::NotCheckable ? TRY(checkAlone(subject, worst.note)) : std::move(worst));
        }
        return {};
    }

    const Snapshot& m_original;
    const FoldResult& m_fold;
    const CheckReceiver& m_receive;
    const Task& m_task;
    Task m_quiet;
    ModelRunner m_runner;
    ConstantValues m_constants;
    StepReplay m_replay;
    bool m_hasHalves = false;
    std::vector<ValueCheck> m_pending;
    std::chrono::steady_clock::time_point m_lastFlush = std::chrono::steady_clock::now();
    std::size_t m_done = 0;
    std::size_t m_total = 0;
};

} // namespace

Result<> checkFold(const Snapshot& original, const FoldResult& fold, const CheckReceiver& receive, const Task& task)
{
    return Checker(original, fold, receive, task).run();
}

} // namespace onnxlens
