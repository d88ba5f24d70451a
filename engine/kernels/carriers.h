#pragma once

#include "kernels/native.h"

#include <vector>

namespace onnxlens {

/// The inputs of a node in types that ONNX Runtime has kernels for, and the way back for its outputs.
class Carriers {
public:
    /// Floats narrower than float32 go as float32 wherever the operator allows. Bools and integers go as `forIntegers`
    /// where that loses nothing; Undefined leaves them alone.
    Carriers(const KernelCall& call, ElementType forIntegers);

    bool carriesIntegers() const { return m_carriesIntegers; }
    /// How many times larger than itself an output may be on its way back.
    std::uint64_t growth() const { return m_growth; }
    Result<Tensor> input(std::size_t slot) const;
    Result<Constant> output(std::size_t slot, Tensor carried) const;

private:
    const KernelCall& m_call;
    /// The type that each input goes as, and that each output comes back to. Undefined for no change.
    std::vector<ElementType> m_inputTypes;
    std::vector<ElementType> m_outputTypes;
    bool m_carriesIntegers = false;
    std::uint64_t m_growth = 1;
};

} // namespace onnxlens
