"""The benchmark's jobs that run in the real window, drawn off screen and without a GPU."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from measure import format_seconds
from setting import Bench, factor, heading, row
from time_netron import time_netron

RUNS = 5


def figures(program: Path, *arguments: Path, **environment: str) -> Any:
    settings = {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_LOGGING_RULES": "default.warning=false",
        **os.environ,
        **environment,
    }
    return json.loads(subprocess.run([program, *arguments], env=settings, check=True, stdout=subprocess.PIPE).stdout)


def seconds_to_open(bench: Bench, model: Path) -> float:
    runs = [figures(bench.programs / "graph-bench", model, ONNXLENS_BENCH_OPEN_ONLY="1") for _ in range(RUNS)]
    return float(statistics.median(run["open_seconds"] for run in runs))


def opening(bench: Bench) -> None:
    heading("Open to drawn graph", "Model", "OnnxLens, from process start", "Netron, already running", "Lead")
    for name in bench.chosen(["resnet50", "bert", "llama", "minilm", "deberta", "swin"]):
        model = bench.model(name)
        ours = seconds_to_open(bench, model)
        timings = [time_netron(model, bench.limit)]
        if timings[0].seconds is None:
            row(name, format_seconds(ours), timings[0].outcome, "–")
            continue
        timings += [time_netron(model, bench.limit) for _ in range(2 if timings[0].seconds < 3 else 0)]
        netron = statistics.median(timing.seconds for timing in timings if timing.seconds)
        row(name, format_seconds(ours), format_seconds(netron), factor(netron / ours))


def large_graphs(bench: Bench) -> None:
    columns = ["Open", "Over a tenth the size", "Memory", "95% of frames, at the worst zoom", "Slowest search"]
    heading("Large graphs in the window", "Model", *columns)
    for name in bench.chosen(["100k-nodes", "100k-chain"]):
        small, large = (seconds_to_open(bench, bench.model(each)) for each in (name.replace("100k", "10k"), name))
        run = figures(bench.programs / "graph-bench", bench.model(name))
        frames = max(level[motion]["p95"] for level in run["frames"] for motion in ("pan_ms", "zoom_ms"))
        search = max(query["ms"] for query in run["search"]["queries"])
        memory = f"{run['peak_bytes'] / 1e6:,.0f} MB"
        row(name, format_seconds(large), factor(large / small), memory, f"{frames:.1f} ms", f"{search:.1f} ms")


def timed(work: Callable[[], list[float]]) -> tuple[float, list[float]]:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return statistics.median(times), result


def tensors(bench: Bench) -> None:
    bench.scratch.mkdir(parents=True, exist_ok=True)
    first, second = bench.scratch / "a.npy", bench.scratch / "b.npy"
    # A row at a time, since a program that is started from here inherits this one's peak memory.
    side, random = 16384, np.random.default_rng(0)
    with first.open("wb") as original, second.open("wb") as changed:
        for file in (original, changed):
            np.lib.format.write_array_header_1_0(file, {"descr": "<f4", "fortran_order": False, "shape": (side, side)})
        for index in range(side):
            values = random.standard_normal(side, np.float32)
            original.write(values.data)
            values[index] += index % 64 == 0
            changed.write(values.data)
    os.sync()

    def numpy_statistics() -> list[float]:
        a = np.load(first, mmap_mode="r")
        return [a.min(), a.max(), a.mean(), a.std()]

    def numpy_diff() -> list[float]:
        a, b = np.load(first, mmap_mode="r"), np.load(second, mmap_mode="r")
        return [float(np.count_nonzero(a != b)), np.abs(a - b).max()]

    ours = figures(bench.programs / "tensor-bench", first, second)
    heading("A tensor of 1 GiB", "Job", "OnnxLens", "NumPy", "Lead")
    for job, work, keys in [
        ("statistics", numpy_statistics, ["min", "max", "mean", "deviation"]),
        ("diff", numpy_diff, ["differing", "max_abs"]),
    ]:
        seconds, expected = timed(work)
        np.testing.assert_allclose([ours[key] for key in keys], expected, rtol=1e-3, atol=1e-6)
        our_seconds = ours[f"{job}_seconds"]
        row(job, format_seconds(our_seconds), format_seconds(seconds), factor(seconds / our_seconds))
    first_values, heat_map = (format_seconds(ours[key]) for key in ("first_values_seconds", "heat_map_seconds"))
    memory = ours["peak_bytes"] / 1e6
    print(
        f"\nThe viewer shows values after {first_values} and the whole heat map after {heat_map}, in {memory:.0f} MB."
    )
    first.unlink()
    second.unlink()


JOBS = {"open": opening, "graphs": large_graphs, "tensors": tensors}
