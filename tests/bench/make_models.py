"""Exports, generates or downloads the benchmark's models, each into a folder of its own. Those that exist are kept.

Exported architectures have random weights, and the exporter's own folding is off.
"""

import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import large_graphs
import numpy as np
import onnx
import torch
import torchvision
import transformers
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper
from transformers.models.llama import modeling_llama


def export(module: Any, inputs: dict[str, Any], axes: dict[int, str], path: Path) -> None:
    def forward(_: Any, *arguments: Any) -> Any:
        result = module(**dict(zip(inputs, arguments, strict=True)))
        return result if isinstance(result, torch.Tensor) else result[0]

    wrapper = type("Wrapper", (torch.nn.Module,), {"forward": forward})()
    wrapper.model = module
    torch.onnx.export(
        wrapper.eval(),
        tuple(inputs.values()),
        str(path),
        input_names=list(inputs),
        output_names=["out"],
        dynamic_axes=dict.fromkeys(inputs, axes),
        opset_version=17,
        do_constant_folding=False,
        dynamo=False,
    )


def vision(name: str, path: Path) -> None:
    export(torchvision.models.get_model(name), {"x": torch.randn(1, 3, 224, 224)}, {}, path)


def text(architecture: str, settings: dict[str, Any], path: Path) -> None:
    kind = getattr(transformers, architecture)
    mask = torch.tril(torch.ones(2, 8, dtype=torch.long), 6)
    module = kind(kind.config_class(attn_implementation="eager", **settings))
    export(module, {"input_ids": torch.randint(100, (2, 8)), "attention_mask": mask}, {0: "batch", 1: "seq"}, path)


def llama(path: Path) -> None:
    def causal_mask(input_embeds: Any, attention_mask: Any, **_: Any) -> Any:
        """The library's own uses vmap, which the tracing exporter cannot follow."""
        side = input_embeds.shape[1]
        padding = (1 - attention_mask[:, None, None, :].float()) * -1e9
        return torch.full((side, side), -1e9).triu(1)[None, None] + padding

    modeling_llama.create_causal_mask = causal_mask
    sizes = {"hidden_size": 2048, "intermediate_size": 5632, "num_hidden_layers": 16, "num_key_value_heads": 4}
    text("LlamaForCausalLM", {**sizes, "use_cache": False}, path)


def download(repository: str, file: str, path: Path) -> None:
    shutil.copyfile(hf_hub_download(repository, file), path)


def save(graph: large_graphs.Builder, result: str, width: int, path: Path, *more_inputs: onnx.ValueInfoProto) -> None:
    model = graph.model([large_graphs.activations("input"), *more_inputs], result)
    for value in (model.graph.input[0], model.graph.output[0]):
        value.type.tensor_type.shape.dim[2].dim_value = width
    onnx.save(model, path)


def conditionals(count: int, path: Path) -> None:
    """Every other If has a constant condition."""
    graph = large_graphs.Builder()
    conditions = ["flag", graph.store("", True)]
    x = "input"
    for index in range(count):
        branches = {}
        for name, operator in (("then_branch", "Tanh"), ("else_branch", "Neg")):
            result = graph.name(name)
            nodes = [helper.make_node(operator, [x], [result])]
            branches[name] = helper.make_graph(nodes, result, [], [large_graphs.activations(result)])
        x = graph.node("", "If", conditions[index % 2], **branches)
    save(graph, x, large_graphs.WIDTH, path, helper.make_tensor_value_info("flag", TensorProto.BOOL, []))


def functions(count: int, path: Path) -> None:
    """Each is called once, as when every module is exported as a function."""
    graph = large_graphs.Builder()
    opsets = [helper.make_opsetid("", 18), helper.make_opsetid("local", 1)]
    steps = [("Identity", ["x"], ["same"]), ("MatMul", ["same", "w"], ["product"]), ("Tanh", ["product"], ["y"])]
    body = [helper.make_node(*step) for step in steps]
    x = "input"
    for index in range(count):
        x = graph.node("", f"Layer{index}", x, graph.weight("", large_graphs.WIDTH, large_graphs.WIDTH), domain="local")
    model = graph.model([large_graphs.activations("input")], x)
    model.opset_import.append(opsets[1])
    model.functions.extend(
        helper.make_function("local", f"Layer{index}", ["x", "w"], ["y"], body, opsets[:1]) for index in range(count)
    )
    onnx.save(model, path)


def typed_fields(path: Path) -> None:
    """Weights in float_data and int32_data rather than raw_data."""
    graph = large_graphs.Builder()
    width = 1024
    x = "input"
    for _ in range(12):
        names = graph.name("floats"), graph.name("codes")
        floats, codes = graph.random.normal(0, 0.03, width * width), graph.random.integers(-99, 99, width * width)
        graph.initializers.append(helper.make_tensor(names[0], TensorProto.FLOAT, [width, width], floats))
        graph.initializers.append(helper.make_tensor(names[1], TensorProto.INT8, [width, width], codes))
        x = graph.node("", "MatMul", x, graph.node("", "Transpose", names[0]))
        x = graph.node("", "MatMul", x, graph.node("", "DequantizeLinear", names[1], graph.store("", np.float32(5e-4))))
    save(graph, x, width, path)


def external_layers(count: int, path: Path) -> None:
    """Layers of 64 MiB in one data file; every fourth weight is stored transposed."""
    graph = large_graphs.Builder()
    width = 4096
    x = "input"
    with (path.parent / "model.onnx.data").open("wb") as data:
        for index in range(count):
            weight = TensorProto(name=graph.name("weight"), data_type=TensorProto.FLOAT, dims=[width, width])
            weight.data_location = TensorProto.EXTERNAL
            for key, value in (("location", "model.onnx.data"), ("offset", data.tell()), ("length", 4 * width * width)):
                weight.external_data.add(key=key, value=str(value))
            ((graph.random.random((width, width), np.float32) - 0.5) / 20).tofile(data)
            graph.initializers.append(weight)
            operand = graph.node("", "Transpose", weight.name) if index % 4 == 0 else weight.name
            x = graph.node("", "Add", "input", graph.node("", "Tanh", graph.node("", "MatMul", x, operand)))
    save(graph, x, width, path)


DEBERTA = {
    "vocab_size": 1000,
    "hidden_size": 256,
    "intermediate_size": 512,
    "num_attention_heads": 4,
    "num_hidden_layers": 24,
    "relative_attention": True,
    "position_buckets": 256,
    "pos_att_type": ["p2c", "c2p"],
}

MAKERS: dict[str, Callable[[Path], None]] = {
    "resnet50": partial(vision, "resnet50"),
    "bert": partial(text, "BertModel", {}),
    "llama": llama,
    "deberta": partial(text, "DebertaV2Model", DEBERTA),
    "swin": partial(vision, "swin_s"),
    "minilm": partial(download, "Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"),
    "piper": partial(download, "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"),
    "tiny": lambda path: onnx.save(large_graphs.transformer(2), path),
    "10k-nodes": lambda path: onnx.save(large_graphs.transformer(10_000), path),
    "100k-nodes": lambda path: onnx.save(large_graphs.transformer(100_000), path),
    "10k-chain": lambda path: onnx.save(large_graphs.chain(10_000), path),
    "100k-chain": lambda path: onnx.save(large_graphs.chain(100_000), path),
    "3k-branches": lambda path: onnx.save(large_graphs.branches(3_000), path),
    "30k-branches": lambda path: onnx.save(large_graphs.branches(30_000), path),
    "800-ifs": partial(conditionals, 800),
    "8000-ifs": partial(conditionals, 8000),
    "400-functions": partial(functions, 400),
    "4000-functions": partial(functions, 4000),
    "typed-fields": typed_fields,
    "1.6gb": partial(external_layers, 24),
    "16gb": partial(external_layers, 240),
    "convnext": partial(vision, "convnext_small"),
    "efficientnet": partial(vision, "efficientnet_v2_s"),
    "t5-encoder": partial(text, "T5EncoderModel", {}),
}


def main(folder: Path, names: list[str]) -> None:
    for name in names:
        if (folder / name).exists():
            continue
        print(f"Making {name}", file=sys.stderr)
        unfinished = folder / f"{name}.unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        torch.manual_seed(0)
        MAKERS[name](unfinished / "model.onnx")
        unfinished.rename(folder / name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
