"""Writes the first inputs of each fuzz target into FOLDER/<target>/corpus."""

import io
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

GRAPHS = [
    """(float[N,M,12] x) => (float[N,M,3,4] y) <int64[1] zero = {0}, int64[1] two = {2}, int64[2] heads = {3, 4}> {
        s = Shape(x)  lead = Slice(s, zero, two)  t = Concat<axis = 0>(lead, heads)  y = Reshape(x, t) }""",
    """(float[N,1,4,4] x) => (float[N,1,?,?] y) <float[1,1,2,2] w = {1, 2, 3, 4}, float[1] g = {2}> {
        c = Conv<pads = [1, 0, 0, 1]>(x, w)  n = BatchNormalization(c, g, g, g, g)  t = Transpose(w)
        p = MaxPool<kernel_shape = [2, 2], strides = [2, 2]>(n)  r = ReduceSum(t)  y = Mul(p, r) }""",
    """(float[2] x, bool c) => (float[?,2] y) <int64 trips = {3}, bool yes = {1}> {
        a = If(c) <then_branch = t () => (float[2] p) { p = Neg(x) }, else_branch = e () => (float[2] q) { q = Abs(x) }>
        y = Loop(trips, yes) <body = b (int64 i, bool go) => (bool more, float[2] item) {
            more = Identity(go)  f = Cast<to = 1>(i)  item = Add(a, f) }> }""",
    """(float[N] x) => (float[?] y) { a = local.f<k = 0.5>(x)  s = SequenceConstruct(a, x)
        y = ConcatFromSequence<axis = 0>(s) }
        <domain: "local", opset_import: ["": 21]> f <k> (p) => (r) { r = LeakyRelu<alpha: float = @k>(p) }""",
]


def parse(graph: str) -> onnx.ModelProto:
    return onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 21, "local": 1]> g ' + graph)


def models() -> Iterator[bytes]:
    """Ours, then ONNX's smaller operator tests, of which some have their inputs as initializers."""
    yield from (parse(graph).SerializeToString() for graph in GRAPHS)

    stored = parse(GRAPHS[0])
    external = TensorProto(name="far", data_type=TensorProto.FLOAT, dims=[4], data_location=TensorProto.EXTERNAL)
    external.external_data.add(key="location", value="weights.bin")
    indices = numpy_helper.from_array(np.array([1]))
    stored.graph.sparse_initializer.add(values=numpy_helper.from_array(np.ones(1), "few"), indices=indices, dims=[3])
    varints = helper.make_tensor("varints", TensorProto.INT16, [300], range(-100, 200))
    stored.graph.initializer.extend([external, varints, numpy_helper.from_array(np.arange(80), "raw")])
    yield stored.SerializeToString()

    for index, case in enumerate(sorted((Path(onnx.__file__).parent / "backend/test/data/node").iterdir())):
        model = onnx.load(case / "model.onnx")
        if index % 2 and all(value.type.HasField("tensor_type") for value in model.graph.input):
            for slot, value in list(enumerate(model.graph.input))[1:]:
                model.graph.initializer.append(onnx.load_tensor(case / f"test_data_set_0/input_{slot}.pb"))
                model.graph.initializer[-1].name = value.name
            del model.graph.input[1:]
        if model.ByteSize() < 1500:
            yield model.SerializeToString()


def arrays() -> Iterator[bytes]:
    grid = np.arange(6).reshape(2, 3)
    for array in [grid, grid.T, grid.astype(">f4"), grid > 2, np.float16(1), np.array(["a", "é"]), np.array([b"ab"])]:
        file = io.BytesIO()
        np.save(file, array)
        yield file.getvalue()


def message(*fields: int | bytes) -> bytes:
    """As engine/kernels/protocol.cpp writes them: a number is eight bytes, and a text follows its length."""
    return b"".join(
        each.to_bytes(8, "little") if isinstance(each, int) else message(len(each)) + each for each in fields
    )


def messages() -> Iterator[bytes]:
    """A request and a response for each way in which a value travels."""
    tensor, sequence = 1, 3
    in_memory = (tensor, TensorProto.INT4, 2, 1, 3, b"", b"ab")
    in_file = (tensor, TensorProto.FLOAT, 1, 16, b"weights.bin", 64)
    strings = (tensor, TensorProto.STRING, 1, 2, 2, b"a", b"bc")
    for value in [in_memory, in_file, strings]:
        yield message(0, b"model", 1, b"x", 1, *value, 1, b"y", b"scratch", 1 << 20, 1 << 30, 1)
        yield message(0, b"", 2, *value, sequence, 1, *value)
    yield message(1, 1, b"it failed", 0)


SEEDS: dict[str, Iterable[bytes]] = {
    "scanner": models(),
    "pipeline": models(),
    "npy": arrays(),
    "external_keys": [b"!\nlocation\nweights.bin\noffset\n64\nlength\n64\nprepacked_0\nMatMul+12|128;64;0|256;8;0"],
    "user_text": [b"64KiB", b"1.5 GB", b"batch=1", "image=[1×3,640x640]".encode(), b"[1, -1]", b"17"],
    "worker_messages": messages(),
}


def main(folder: Path) -> None:
    for target, seeds in SEEDS.items():
        corpus = folder / target / "corpus"
        corpus.mkdir(parents=True, exist_ok=True)
        for index, seed in enumerate(seeds):
            (corpus / f"seed-{index}").write_bytes(seed)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
