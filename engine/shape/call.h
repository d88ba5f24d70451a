#pragma once

#include "shape/facts.h"

#include <functional>
#include <string_view>

namespace onnxlens {

/// One node as a rule sees it: the facts of its inputs, and a place for those of its outputs.
///
/// The model may be damaged, so every accessor accepts any slot, and those that check something record the first
/// fault instead of returning it. The shapes of a call with a fault are dropped; its element types stay.
class Call {
public:
    struct Setting {
        std::int64_t opset = 0;
        bool isStrict = false;
        /// The node runs whenever the model does, so what it needs of its inputs is true of them.
        bool isCertain = false;
    };

    /// An element of an input, by its row-major offset.
    struct Source {
        std::size_t slot = 0;
        std::size_t offset = 0;
    };

    using Index = std::span<const std::int64_t>;
    using Integers = std::vector<std::int64_t>;

    /// `node` holds no attribute references. `inputs` has one entry for each of its inputs.
    Call(const Model& model, const Node& node, Setting setting, std::span<const ValueFacts* const> inputs);

    const Model& model;
    const Node& node;
    const Setting setting;

    std::size_t inputCount() const { return m_inputs.size(); }
    std::size_t outputCount() const { return m_outputs.size(); }
    bool has(std::size_t slot) const { return static_cast<bool>(node.input(slot)); }
    const ValueFacts& input(std::size_t slot) const;
    ElementType elementType(std::size_t slot) const;
    /// Null when the rank is unknown.
    const Dims* shape(std::size_t slot) const;
    /// Always of `rank`, with unknown sizes where the input's rank is unknown. Any other rank is a fault.
    Dims shapeOfRank(std::size_t slot, std::size_t rank);
    /// Null when the rank is unknown or below `rank`, which is a fault.
    const Dims* shapeOfAtLeast(std::size_t slot, std::size_t rank);

    /// The elements of an integer input, as long as their number is known.
    std::optional<Dims> operand(std::size_t slot) const;
    /// The one element of an integer input, or unknown.
    Dim scalar(std::size_t slot) const;
    /// Nothing unless all elements are numbers.
    std::optional<Integers> integers(std::size_t slot) const;
    /// For a list that is an attribute before the opset `since` and an input from then on.
    bool hasList(std::string_view attribute, std::size_t slot, std::int64_t since) const;
    std::optional<Dims> list(std::string_view attribute, std::size_t slot, std::int64_t since) const;
    /// Unknown when absent.
    Dim intAttribute(std::string_view name) const;
    ElementType typeAttribute(std::string_view name, ElementType fallback) const;

    /// Counts a negative axis from the end. One out of range is a fault.
    std::optional<std::size_t> axis(std::int64_t value, std::size_t rank);
    /// A repeated axis is a fault too.
    std::optional<std::vector<std::size_t>> axes(std::span<const std::int64_t> values, std::size_t rank);
    /// The plainer of two sizes that the operator needs to be equal.
    Dim unify(const Dim& a, const Dim& b);
    Dims broadcast(std::span<const Dim> a, std::span<const Dim> b);
    /// Notes that the operator fails unless `dim` is at least `lowest`.
    void require(const Dim& dim, std::int64_t lowest);
    /// Notes that a result is longer than it would be if some size were known not to be 0.
    void hedge() { m_hasHedged = true; }
    /// `reason` is a whole sentence.
    void fail(Message reason);

    ValueFacts& output(std::size_t slot = 0);
    void setElementType(ElementType type, std::size_t slot = 0) { output(slot).type.elementType = type; }
    void setShape(Dims shape, std::size_t slot = 0) { output(slot).type.shape = std::move(shape); }
    /// Gives an output the shape of an input, if that is known.
    void copyShape(std::size_t from = 0, std::size_t slot = 0);
    /// Gives the first output the first input's elements, in the same order.
    void keepElements();
    /// Fills an output that is small enough with elements of the inputs.
    void moveElements(const std::function<std::optional<Source>(Index)>& sourceOf, std::size_t slot = 0);
    /// Fills the first output, if it is a small integer tensor.
    void computeElements(const std::function<Dim(Index)>& elementAt);
    /// Fills the first output, if it is a small float tensor.
    void computeFractions(const std::function<Fraction(Index)>& fractionAt);
    /// The element of an input that broadcasting pairs with `index` of the output; unknown if it is not followed.
    Dim elementAt(std::size_t slot, Index index) const;
    Fraction fractionAt(std::size_t slot, Index index) const;

    const Message& fault() const { return m_fault; }
    bool hasLearned() const { return m_hasLearned; }
    bool hasHedged() const { return m_hasHedged; }

private:
    std::span<const ValueFacts* const> m_inputs;
    std::vector<ValueFacts> m_outputs;
    /// Takes what a rule says of an output that the node lacks.
    ValueFacts m_unusedOutput;
    Message m_fault;
    bool m_hasLearned = false;
    bool m_hasHedged = false;
};

/// Of two Dims that are equal at run time, the one that says more.
const Dim& plainerOf(const Dim& a, const Dim& b);

} // namespace onnxlens
