"""Makes long and wide graphs with any number of nodes. Their weights are tiny: only the graph is large."""

from collections import Counter
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

WIDTH = 16
HEADS = 2


class Builder:
    """Collects nodes under scoped names, as PyTorch's exporter writes them."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.initializers: list[TensorProto] = []
        self.uses: Counter[str] = Counter()
        self.random = np.random.default_rng(0)

    def name(self, base: str) -> str:
        count = self.uses[base]
        self.uses[base] += 1
        return f"{base}_{count}" if count else base

    def node(self, scope: str, op_type: str, *inputs: str, **attributes: Any) -> str:
        name = self.name(f"{scope}/{op_type}")
        self.nodes.append(helper.make_node(op_type, inputs, [f"{name}_output_0"], name, **attributes))
        return f"{name}_output_0"

    def store(self, scope: str, array: Any) -> str:
        name = self.name(f"{scope}/weight")
        self.initializers.append(numpy_helper.from_array(np.asarray(array), name))
        return name

    def weight(self, scope: str, *shape: int) -> str:
        return self.store(scope, self.random.normal(0, 0.1, shape).astype(np.float32))

    def model(self, inputs: list[onnx.ValueInfoProto], result: str) -> onnx.ModelProto:
        self.nodes.append(helper.make_node("Identity", [result], ["output"]))
        graph = helper.make_graph(self.nodes, "main", inputs, [activations("output")], self.initializers)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)


def activations(name: str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, ["batch", "sequence", WIDTH])


def linear(graph: Builder, scope: str, x: str) -> str:
    product = graph.node(scope, "MatMul", x, graph.weight(scope, WIDTH, WIDTH))
    return graph.node(scope, "Add", product, graph.weight(scope, WIDTH))


def reshape_tail(graph: Builder, scope: str, x: str, tail: list[int]) -> str:
    """Keeps the first two axes, by way of shape arithmetic."""
    leading = graph.node(scope, "Gather", graph.node(scope, "Shape", x), graph.store(scope, [0, 1]))
    return graph.node(scope, "Reshape", x, graph.node(scope, "Concat", leading, graph.store(scope, tail), axis=0))


def attention(graph: Builder, scope: str, x: str, mask: str) -> str:
    def heads(name: str, order: list[int]) -> str:
        split = reshape_tail(graph, scope, linear(graph, f"{scope}/{name}", x), [HEADS, WIDTH // HEADS])
        return graph.node(scope, "Transpose", split, perm=order)

    scores = graph.node(scope, "MatMul", heads("query", [0, 2, 1, 3]), heads("key", [0, 2, 3, 1]))
    weights = graph.node(scope, "Softmax", graph.node(scope, "Add", scores, mask))
    mixed = graph.node(scope, "MatMul", weights, heads("value", [0, 2, 1, 3]))
    merged = reshape_tail(graph, scope, graph.node(scope, "Transpose", mixed, perm=[0, 2, 1, 3]), [WIDTH])
    return linear(graph, f"{scope}/output", merged)


def transformer(node_count: int) -> onnx.ModelProto:
    """Whole blocks, all fed by one mask, until there are `node_count` nodes."""
    graph = Builder()
    mask = graph.node("", "Unsqueeze", "mask", graph.store("", [1, 2]))
    x = "input"
    layer = 0
    while len(graph.nodes) < node_count:
        scope = f"/layers.{layer}"
        normal = graph.node(scope, "LayerNormalization", x, graph.weight(scope, WIDTH))
        x = graph.node(scope, "Add", x, attention(graph, f"{scope}/attention", normal, mask))
        normal = graph.node(scope, "LayerNormalization", x, graph.weight(scope, WIDTH))
        hidden = graph.node(f"{scope}/mlp", "Relu", linear(graph, f"{scope}/mlp/up", normal))
        x = graph.node(scope, "Add", x, linear(graph, f"{scope}/mlp/down", hidden))
        layer += 1
    mask_input = helper.make_tensor_value_info("mask", TensorProto.FLOAT, ["batch", "sequence"])
    return graph.model([activations("input"), mask_input], x)


def chain(node_count: int) -> onnx.ModelProto:
    """One line of nodes whose names form no groups."""
    graph = Builder()
    x = "input"
    for index in range(node_count - 1):
        x = graph.node("", ("Relu", "Neg", "Tanh", "Sigmoid")[index % 4], x)
    return graph.model([activations("input")], x)


def branches(count: int) -> onnx.ModelProto:
    """All leave one input, and each is an output."""
    graph = Builder()
    results = [graph.node("", "Add", "input", graph.weight("", WIDTH)) for _ in range(count)]
    model = graph.model([activations("input")], results.pop())
    model.graph.output.extend(map(activations, results))
    return model
