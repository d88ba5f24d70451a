"""Checks what a contestant left in its folder, so that a fast wrong answer fails."""

import functools
import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime as ort
from measure import WrongAnswer
from onnx.reference import ReferenceEvaluator

FREE_SIZE = 3
# Its time to load grows with the square of the nodes.
MOST_NODES_FOR_ORT = 20_000


def structure(model: Path) -> onnx.ModelProto:
    return onnx.load(model, load_external_data=False)


def make_inputs(graph: onnx.GraphProto) -> dict[str, Any]:
    random = np.random.default_rng(0)
    stored = {tensor.name for tensor in graph.initializer}
    inputs = {}
    for value in (each for each in graph.input if each.name not in stored):
        shape = [dim.dim_value or FREE_SIZE for dim in value.type.tensor_type.shape.dim]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type)
        inputs[value.name] = np.asarray(random.normal(size=shape) if dtype.kind == "f" else np.ones(shape), dtype)
    if "scales" in inputs:
        # A Piper voice repeats itself only with its two noise scales at 0.
        inputs |= {"scales": np.float32([0, 1, 0]), "input": np.ones((1, 9), np.int64), "input_lengths": np.int64([9])}
    return inputs


def run(model: Path, inputs: dict[str, Any]) -> list[Any]:
    if len(structure(model).graph.node) > MOST_NODES_FOR_ORT:
        return list(ReferenceEvaluator(onnx.load(model)).run(None, inputs))
    options = ort.SessionOptions()
    options.log_severity_level = 4
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.add_session_config_entry("session.disable_prepacking", "1")
    return list(ort.InferenceSession(model, options).run(None, inputs))


@functools.cache
def reference(source: Path) -> tuple[dict[str, Any], list[Any]]:
    inputs = make_inputs(structure(source).graph)
    return inputs, run(source, inputs)


def same_outputs(source: Path, folder: Path) -> str:
    """The written model is alone in its folder, so it loads only if it is self-contained."""
    inputs, expected = reference(source)
    try:
        actual = run(folder / "out.onnx", inputs)
    except Exception as error:
        raise WrongAnswer("result does not run") from error
    for wanted, found in zip(expected, actual, strict=True):
        tolerance = 1e-3 * max(1.0, float(np.abs(wanted).max(initial=0)))
        if wanted.shape != found.shape or not np.allclose(found, wanted, rtol=1e-3, atol=tolerance):
            raise WrongAnswer("wrong outputs")
    return ""


def folded(source: Path, folder: Path) -> str:
    same_outputs(source, folder)
    nodes = [node for node in structure(folder / "out.onnx").graph.node if node.op_type != "Constant"]
    return f"{len(nodes):,} nodes"


def share_resolved(source: Path, shapes: dict[str, list[int | str | None] | None]) -> str:
    """Of the computed values, those whose sizes need nothing but the inputs' dimensions."""
    graph = structure(source).graph
    names = {dim.dim_param for value in graph.input for dim in value.type.tensor_type.shape.dim}
    known = {word for name in names for word in re.findall(r"[A-Za-z_]\w*", name)} | {"min", "max", "floor", "ceiling"}

    def is_resolved(size: int | str | None) -> bool:
        if isinstance(size, str):
            return all(word in known or word.lower() in known for word in re.findall(r"[A-Za-z_]\w*", size))
        return size is not None

    values = [shapes.get(name) for node in graph.node if node.op_type != "Constant" for name in node.output if name]
    count = sum(shape is not None and all(map(is_resolved, shape)) for shape in values)
    return f"{100 * count // len(values)}%"


def our_shapes(source: Path, folder: Path) -> str:
    values = json.loads((folder / "stdout").read_text())["values"]
    return share_resolved(source, {value["name"]: value["shape"] for value in values})


def peer_shapes(source: Path, folder: Path) -> str:
    graph = onnx.GraphProto.FromString((folder / "graph.pb").read_bytes())
    typed = [value for value in [*graph.value_info, *graph.output] if value.type.tensor_type.HasField("shape")]
    return share_resolved(
        source,
        {
            value.name: [
                dim.dim_value if dim.HasField("dim_value") else dim.dim_param or None
                for dim in value.type.tensor_type.shape.dim
            ]
            for value in typed
        },
    )
