#include "tests/support/graph_models.h"

#include "tests/support/models.h"

#include <format>

namespace onnxlens::test {

Model blockModel(int blocks)
{
    std::string body;
    std::string input = "x";
    NamedTensors weights;
    for (int block = 0; block < blocks; ++block) {
        body += std::format(R"(
            ["/net/block.{0}/mlp/MatMul"] product{0} = MatMul({1}, w{0})
            ["/net/block.{0}/mlp/Relu"] active{0} = Relu(product{0})
            ["/net/block.{0}/Constant"] half{0} = Constant<value = float {{0.5}}>()
            ["/net/block.{0}/Mul"] scaled{0} = Mul(active{0}, half{0})
            ["/net/block.{0}/Add"] sum{0} = Add({1}, scaled{0}))",
            block, input);
        weights.emplace(std::format("w{}", block), randomFloats({8, 8}, block));
        input = std::format("sum{}", block);
    }
    return parseModel(
        std::format(
            R"((float[batch, 8] x) => (float[batch, 8] y) {{ {} ["/net/head/Softmax"] y = Softmax<axis = 1>({}) }})",
            body, input),
        weights);
}

Model branchingModel()
{
    return parseModel(R"(
        (float[n] x, bool flag) => (float[n] y) {
            [relu] positive = Relu(x)
            [choose] chosen = If(flag) <
                then_branch = yes () => (float[n] grown) { [grow] grown = Exp(positive) },
                else_branch = no () => (float[n] shrunk) {
                    [negate] negative = Neg(positive)
                    [shrink] shrunk = Exp(negative)
                }>
            [call] y = local.Twice(chosen)
        }
        <domain: "local", opset_import: ["" : 21]>
        Twice (once) => (twice) { [sum] twice = Add(once, once) })");
}

} // namespace onnxlens::test
