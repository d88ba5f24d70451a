// Matrix products.

#include "shape/limits.h"
#include "shape/rules.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace onnxlens {
namespace {

/// Follows an equation such as "b...ij,bjk->b...ik".
class Einsum {
public:
    explicit Einsum(Call& call) : m_call(call) {}

    void infer()
    {
        std::string equation(m_call.node.stringAttribute("equation", ""));
        std::erase(equation, ' ');
        const std::size_t arrow = equation.find("->");
        std::size_t slot = 0;
        for (const auto term : std::string_view(equation).substr(0, arrow) | std::views::split(',')) {
            if (!readInput(std::string_view(term), slot++))
                return;
        }
        // A lone scalar has an empty term, which splitting does not give.
        if (std::max<std::size_t>(slot, 1) == m_call.inputCount())
            writeOutput(arrow == std::string::npos ? implicitOutput() : equation.substr(arrow + 2));
    }

private:
    struct Label {
        Dim size = 1;
        int uses = 0;
    };

    static constexpr std::string_view ellipsis = "...";

    bool readInput(std::string_view term, std::size_t slot)
    {
        const Dims* shape = m_call.shape(slot);
        if (!shape)
            return false;
        const std::size_t gap = term.find(ellipsis);
        std::string letters(term);
        if (gap != std::string_view::npos)
            letters.erase(gap, ellipsis.size());
        if (gap == std::string_view::npos ? letters.size() != shape->size() : letters.size() > shape->size()) {
            m_call.fail(Message::tr("The equation does not fit the rank of input %1.").arg(slot));
            return false;
        }
        const std::size_t unnamed = shape->size() - letters.size();
        if (gap != std::string_view::npos)
            m_batch = m_call.broadcast(m_batch, std::span(*shape).subspan(gap, unnamed));
        for (std::size_t next = 0; next < letters.size(); ++next) {
            Label& label = m_labels[letters[next]];
            label.size = broadcast(label.size, (*shape)[next < gap ? next : next + unnamed]);
            ++label.uses;
        }
        return true;
    }

    std::string implicitOutput() const
    {
        std::string term(ellipsis);
        for (const auto& [letter, label] : m_labels) {
            if (label.uses == 1)
                term += letter;
        }
        return term;
    }

    void writeOutput(std::string_view term)
    {
        Dims shape;
        while (!term.empty() && shape.size() <= limits::rank) {
            if (term.starts_with(ellipsis)) {
                shape.insert(shape.end(), m_batch.begin(), m_batch.end());
                term.remove_prefix(ellipsis.size());
            } else if (const auto label = m_labels.find(term.front()); label != m_labels.end()) {
                shape.push_back(label->second.size);
                term.remove_prefix(1);
            } else {
                return m_call.fail(Message::tr("The equation's result has a letter that no input has."));
            }
        }
        m_call.setShape(std::move(shape));
    }

    Call& m_call;
    std::map<char, Label> m_labels;
    Dims m_batch;
};

void matMulIntegerRule(Call& call)
{
    call.setElementType(ElementType::Int32);
    matMulRule(call);
}

void qLinearMatMulRule(Call& call)
{
    call.setElementType(call.elementType(7));
    matMulShape(call, call.shapeOfAtLeast(0, 1), call.shapeOfAtLeast(3, 1));
}

void detRule(Call& call)
{
    if (const Dims* input = call.shapeOfAtLeast(0, 2))
        call.setShape(Dims(input->begin(), input->end() - 2));
}

} // namespace

void matMulShape(Call& call, const Dims* a, const Dims* b)
{
    if (!a || !b)
        return;
    const auto batchOf
        = [](const Dims& dims) { return std::span(dims).first(std::max<std::size_t>(dims.size(), 2) - 2); };
    call.unify(a->back(), b->size() == 1 ? b->back() : b->end()[-2]);
    Dims shape = call.broadcast(batchOf(*a), batchOf(*b));
    if (a->size() > 1)
        shape.push_back(a->end()[-2]);
    if (b->size() > 1)
        shape.push_back(b->back());
    call.setShape(std::move(shape));
}

void matMulRule(Call& call)
{
    matMulShape(call, call.shapeOfAtLeast(0, 1), call.shapeOfAtLeast(1, 1));
}

void gemmShape(Call& call, std::size_t weightSlot)
{
    Dims a = call.shapeOfRank(0, 2);
    Dims b = call.shapeOfRank(weightSlot, 2);
    if (call.node.intAttribute("transA", 0) != 0)
        std::ranges::reverse(a);
    if (call.node.intAttribute("transB", 0) != 0)
        std::ranges::reverse(b);
    matMulShape(call, &a, &b);
}

void addLinearRules(RuleSet& rules)
{
    rules.add({"MatMul"}, 2, matMulRule);
    rules.add({"MatMulInteger"}, 2, matMulIntegerRule);
    rules.add({"QLinearMatMul"}, 8, qLinearMatMulRule);
    rules.add({"Gemm"}, 2, [](Call& call) { gemmShape(call, 1); });
    rules.add({"Einsum"}, 1, [](Call& call) { Einsum(call).infer(); });
    rules.add({"Det"}, 1, detRule);
}

} // namespace onnxlens
