#include "audit/divergence.h"

#include "audit/computed_values.h"
#include "kernels/constant_values.h"
#include "kernels/staged_run.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace onnxlens {
namespace {

bool proves(const ComparedValue& part)
{
    return part.comparison && !part.isVacuous;
}

class Tracer {
public:
    Tracer(const Snapshot& first, const Snapshot& second, const NamedInputs& inputs, Worker& worker, const Task& task)
        : m_first(first),
          m_second(second),
          m_inputs(inputs),
          m_worker(worker),
          m_task(task),
          m_isConstant(findConstantValues(second))
    {
        for (const ValueId value : first.values.ids()) {
            if (first.contains(value) && first.values[value].graph == first.mainGraph && first.isDefined(value))
                m_namesakes.emplace(first.values[value].name, value);
        }
    }

    Result<Trace> run(std::span<const ComparedValue> outputs)
    {
        const std::vector<ValueId> ends(std::from_range, outputs | std::views::transform(&ComparedValue::inSecond));
        const std::unordered_set<ValueId> isEnd(ends.begin(), ends.end());
        // Constants come later and only where they matter: they are most of the bytes, and tools rescale them in place.
        std::vector<ValueId> shared = valuesBefore(ends, false);
        std::erase_if(shared, [&](ValueId value) { return isEnd.contains(value); });
        shared.append_range(ends);

        Trace trace;
        std::unordered_set<ValueId> agreeing;
        std::vector<ComparedValue> differing;
        TRY(compare(shared, [&](std::vector<ComparedValue> parts) {
            const ValueId value = parts.front().inSecond;
            if (const auto part = std::ranges::find_if(parts, &ComparedValue::differs); part != parts.end())
                differing.push_back(*part);
            else if (std::ranges::any_of(parts, proves))
                agreeing.insert(value);
            if (isEnd.contains(value))
                trace.outputs.append_range(std::move(parts));
        }));
        trace.agreeing = agreeing.size();

        // A difference that later values make up for is only another use of the name.
        const std::unordered_set<ValueId> suspects
            = reachedFrom(ends, [&](ValueId value) { return agreeing.contains(value); });
        const auto earliest
            = std::ranges::find_if(differing, [&](const auto& each) { return suspects.contains(each.inSecond); });
        if (earliest != differing.end())
            trace.firstDivergence = TRY(blameConstants(*earliest, agreeing));
        return trace;
    }

private:
    using PartsVisitor = std::function<void(std::vector<ComparedValue> parts)>;

    ValueId namesake(ValueId value) const
    {
        const auto found = m_namesakes.find(m_second.values[value].name);
        return found != m_namesakes.end() ? found->second : ValueId();
    }

    /// The constant or other values that have a namesake, each after those that it depends on.
    std::vector<ValueId> valuesBefore(
        std::span<const ValueId> ends, bool constant, const std::function<bool(ValueId)>& stops = {}) const
    {
        std::vector<ValueId> values;
        std::unordered_set<ValueId> seen;
        for (const NodeId node : ancestorsOf(m_second, ends, stops)) {
            for (const ValueId value : valuesUsedBy(m_second, m_second.nodes[node])) {
                if (m_isConstant[value] == constant && (constant || m_second.producer(value)) && namesake(value)
                    && seen.insert(value).second)
                    values.push_back(value);
            }
        }
        return values;
    }

    std::unordered_set<ValueId> reachedFrom(
        std::span<const ValueId> ends, const std::function<bool(ValueId)>& stops) const
    {
        std::unordered_set<ValueId> reached(ends.begin(), ends.end());
        for (const NodeId node : ancestorsOf(m_second, ends, stops))
            reached.insert_range(valuesUsedBy(m_second, m_second.nodes[node]));
        return reached;
    }

    Result<> compare(std::span<const ValueId> values, const PartsVisitor& visit) const
    {
        const std::vector namesakes(
            std::from_range, values | std::views::transform([&](ValueId each) { return namesake(each); }));
        StagedRun firstRun(m_first, m_worker, m_inputs, namesakes);
        StagedRun secondRun(m_second, m_worker, m_inputs, values);
        for (const auto [index, value] : std::views::enumerate(values)) {
            m_task.report(Message::tr("Comparing the values before the outputs"),
                static_cast<double>(index) / static_cast<double>(values.size()));
            ComparedValue compared{m_second.values[value].name, namesakes[index], value};
            const std::array sides{firstRun.take(namesakes[index], m_task), secondRun.take(value, m_task)};
            for (const KernelResult<Constant>& side : std::views::reverse(sides)) {
                if (!side && side.error().fault == KernelFault::Fatal)
                    return std::unexpected<Error>(side.error());
                if (!side)
                    compared.description = side.error().message;
            }
            visit(sides[0] && sides[1] ? TRY(compareParts(compared, *sides[0], *sides[1], m_task))
                                       : std::vector{compared});
        }
        return {};
    }

    /// The first constant that differs among those that go into a diverging value, or else that value.
    Result<ComparedValue> blameConstants(
        const ComparedValue& diverging, const std::unordered_set<ValueId>& agreeing) const
    {
        std::optional<ComparedValue> culprit;
        const auto constants
            = valuesBefore({&diverging.inSecond, 1}, true, [&](ValueId value) { return agreeing.contains(value); });
        TRY(compare(constants, [&](const std::vector<ComparedValue>& parts) {
            if (const auto part = std::ranges::find_if(parts, &ComparedValue::differs); !culprit && part != parts.end())
                culprit = *part;
        }));
        return culprit.value_or(diverging);
    }

    const Snapshot& m_first;
    const Snapshot& m_second;
    const NamedInputs& m_inputs;
    Worker& m_worker;
    const Task& m_task;
    /// In the second model.
    Table<ValueId, bool> m_isConstant;
    /// The first model's values.
    std::unordered_map<std::string_view, ValueId> m_namesakes;
};

} // namespace

Result<Trace> traceOutputs(const Snapshot& first, const Snapshot& second, const NamedInputs& inputs,
    std::span<const ComparedValue> outputs, Worker& worker, const Task& task)
{
    std::vector<ComparedValue> defined(std::from_range, outputs);
    std::erase_if(defined, [&](const ComparedValue& output) {
        return !first.isDefined(output.inFirst) || first.values[output.inFirst].graph != first.mainGraph;
    });
    return Tracer(first, second, inputs, worker, task).run(defined);
}

} // namespace onnxlens
