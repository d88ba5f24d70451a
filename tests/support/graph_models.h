#pragma once

#include "model/model.h"

namespace onnxlens::test {

/// Residual blocks on a `batch`×8 input, then /net/head/Softmax. Block N is /net/block.N/{mlp/MatMul, mlp/Relu,
/// Constant, Mul, Add}, has the weight wN and gives sumN.
Model blockModel(int blocks);

/// relu, then the If `choose`, whose branches capture `positive`, then `call` of the function Twice.
Model branchingModel();

} // namespace onnxlens::test
