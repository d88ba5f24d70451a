#pragma once

#include "audit/verify.h"

#include <cstddef>

namespace onnxlens {

/// Makes up inputs that two versions of a model both take, and that mean something to them: token ids within their
/// table, and a decoder's mask, positions and cache that fit together. The first model must outlive it.
class SampleInputs {
public:
    /// How many settings of the free sizes there are, the most telling first. A model may run on only some.
    static constexpr std::size_t settingCount = 4;

    /// Refuses pins and supplied inputs that suit neither model.
    static Result<SampleInputs> create(const Snapshot& first, const Snapshot& second, const VerifyOptions& options);

    /// Fails, though not fatally, for inputs that are too large or cannot be made up.
    KernelResult<NamedInputs> generate(std::size_t setting, const Task& task) const;

    struct Input {
        std::string name;
        DeclaredType type;
        /// The size of the smallest table that the model looks its elements up in; 0 for none.
        std::int64_t tableSize = 0;
    };

private:
    std::vector<Input> m_inputs;
    NamedInputs m_supplied;
    std::uint64_t m_seed = 0;
};

bool haveSameShapes(const NamedInputs& a, const NamedInputs& b);

/// Seeded, normally distributed values of a float type.
Result<Tensor> normalNoise(ElementType type, Shape shape, std::uint64_t seed, const Task& task);

} // namespace onnxlens
