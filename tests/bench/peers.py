"""Does one job with one peer, writing out.onnx into the working folder, and prints the seconds that it took.

Each function imports what it needs and returns the work, so that imports are not timed.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import onnx

Work = Callable[[], object]
OUT = "out.onnx"
DATA = "out.onnx.data"


def is_external(model: str) -> bool:
    """Each benchmark model has a folder of its own."""
    return len(list(Path(model).parent.iterdir())) > 1


def fold_ort(model: str) -> Work:
    import onnxruntime as ort

    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(Path(OUT).absolute())
    options.add_session_config_entry("session.disable_prepacking", "1")
    if is_external(model):
        options.add_session_config_entry("session.optimized_model_external_initializers_file_name", DATA)
    return lambda: ort.InferenceSession(model, options)


def fold_onnxsim(model: str) -> Work:
    import onnxsim

    external = is_external(model)
    return lambda: onnx.save(onnxsim.simplify(model)[0], OUT, save_as_external_data=external, location=DATA)


def fold_onnxslim(model: str) -> Work:
    import onnxruntime  # noqa: F401 - imported lazily by the peer
    import onnxslim
    import onnxslim.core

    external = is_external(model)
    return lambda: onnxslim.slim(model, OUT, save_as_external_data=external)


def fold_onnxscript(model: str) -> Work:
    import onnx_ir
    from onnxscript import optimizer

    data = DATA if is_external(model) else None
    return lambda: onnx_ir.save(optimizer.optimize(onnx_ir.load(model)), OUT, external_data=data)


def with_shapes_saved(infer: Callable[[], Any]) -> Work:
    """The shapes are written for the judge after the clock has stopped."""

    def work() -> Work:
        inferred = infer()

        def save() -> None:
            import onnx_ir

            graph = (inferred if isinstance(inferred, onnx.ModelProto) else onnx_ir.to_proto(inferred)).graph
            del graph.initializer[:]
            Path("graph.pb").write_bytes(graph.SerializeToString())

        return save

    return work


def shapes_onnx(model: str) -> Work:
    return with_shapes_saved(
        lambda: onnx.shape_inference.infer_shapes(onnx.load(model, load_external_data=False), data_prop=True)
    )


def shapes_ort_symbolic(model: str) -> Work:
    from onnxruntime.tools.symbolic_shape_infer import SymbolicShapeInference

    return with_shapes_saved(
        lambda: SymbolicShapeInference.infer_shapes(onnx.load(model, load_external_data=False), auto_merge=True)
    )


def shapes_onnx_shape_inference(model: str) -> Work:
    import onnx_ir
    from onnx_shape_inference import infer_symbolic_shapes

    return with_shapes_saved(lambda: infer_symbolic_shapes(onnx_ir.load(model), warn_on_missing=False))


def export_onnx(model: str) -> Work:
    return lambda: onnx.save(onnx.load(model), OUT, save_as_external_data=True, location=DATA)


def export_onnx_ir(model: str) -> Work:
    import onnx_ir

    return lambda: onnx_ir.save(onnx_ir.load(model), OUT, external_data=DATA, size_threshold_bytes=1024)


def verify_ort(model: str) -> Work:
    """The folded model's folder holds a link to the original, and the inputs."""
    import numpy as np
    import onnxruntime as ort

    folder = Path(model).parent
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.add_session_config_entry("session.disable_prepacking", "1")

    def work() -> None:
        inputs = {path.stem: np.load(path) for path in folder.glob("*.npy")}
        paths = (folder / "original").resolve(), model
        expected, actual = (ort.InferenceSession(path, options).run(None, inputs) for path in paths)
        for wanted, found in zip(expected, actual, strict=True):
            np.testing.assert_allclose(found, wanted, rtol=1e-3, atol=1e-3 * max(1.0, np.abs(wanted).max()))

    return work


PEERS = {
    "fold": {"ORT": fold_ort, "onnxsim": fold_onnxsim, "OnnxSlim": fold_onnxslim, "onnxscript": fold_onnxscript},
    "shapes": {
        "onnx": shapes_onnx,
        "ORT symbolic": shapes_ort_symbolic,
        "onnx-shape-inference": shapes_onnx_shape_inference,
    },
    "export": {"onnx": export_onnx, "onnx-ir": export_onnx_ir},
    "verify": {"ORT": verify_ort},
}


def main(job: str, peer: str, model: str) -> None:
    # Should memory run out, the peer goes before anything else on the machine.
    Path("/proc/self/oom_score_adj").write_text("1000")
    work = PEERS[job][peer](model)
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    if callable(result):
        result()
    print("\n" + json.dumps({"seconds": seconds}))


if __name__ == "__main__":
    main(*sys.argv[1:])
