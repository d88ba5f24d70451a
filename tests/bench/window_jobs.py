"""The benchmark's jobs that run in the real window, drawn off screen and without a GPU."""

import dataclasses
import functools
import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from measure import MOST_RUNS, Contestant, Cost, format_seconds
from setting import ALL, TEN_TIMES, TEN_TIMES_THE_BYTES, Bench, factor, heading, lead, print_costs, row
from viewers import time_viewer

RUNS = 9
# The jobs on a model are not run again once they have taken this long.
ENOUGH_WINDOW_SECONDS = 75
# Each run starts a browser too.
ENOUGH_VIEWER_SECONDS = 5


def figures(program: Path, *arguments: str | Path, folder: Path | None = None, **environment: str) -> Any:
    settings = {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_LOGGING_RULES": "default.warning=false",
        **os.environ,
        **environment,
    }
    run = subprocess.run([program, *arguments], cwd=folder, env=settings, check=True, stdout=subprocess.PIPE)
    return json.loads(run.stdout)


def seconds_to_open(bench: Bench, model: Path, *options: str) -> float:
    def once() -> float:
        start = time.monotonic()
        run = figures(bench.programs / "graph-bench", model, *options, ONNXLENS_BENCH_OPEN_ONLY="1")
        return float(run["drawn_at"]) - start

    return statistics.median(once() for _ in range(RUNS))


def opening(bench: Bench) -> None:
    heading("Open to drawn graph", "Model", "OnnxLens", "Model Explorer", "Lead", "OnnxLens, flat", "Netron", "Lead")
    for name in bench.chosen(["resnet50", "bert", "llama", "minilm", "deberta", "swin"]):
        model = bench.model(name)
        cells: list[object] = []
        for viewer, options in (("Model Explorer", []), ("Netron", ["--flat"])):
            ours, other = Contestant("OnnxLens", []), Contestant(viewer, [])
            while not other.failure and len(other.times) < MOST_RUNS and sum(other.times) < ENOUGH_VIEWER_SECONDS:
                ours.times.append(seconds_to_open(bench, model, *options))
                outcome = time_viewer(other.name, model, bench.limit)
                if isinstance(outcome, str):
                    other.failure = outcome
                else:
                    other.times.append(outcome)
            cells += [ours, other, factor(lead(ours, [other]))]
        row(name, *cells)


def median_jobs(runs: list[Any]) -> dict[str, dict[str, float]]:
    """Of each job its median run, with the longest stall of any."""
    jobs = {}
    for tries in zip(*runs, strict=True):
        middle = sorted(tries, key=lambda job: job["seconds"])[len(tries) // 2]
        jobs[middle["job"]] = {**middle, "stall_seconds": max(job["stall_seconds"] for job in tries)}
    return jobs


def window(bench: Bench) -> None:
    @functools.cache
    def runs_on(names: tuple[str, ...]) -> list[list[Any]]:
        """The models take turns, so that a change in the host's load meets them alike."""
        turns: list[list[Any]] = []
        program, end = bench.programs / "window-bench", time.monotonic() + ENOUGH_WINDOW_SECONDS
        while len(turns) < MOST_RUNS and (not turns or time.monotonic() < end):
            turns.append([figures(program, bench.model(name), folder=bench.scratch) for name in names])
        return turns

    def jobs_on(name: str) -> dict[str, dict[str, float]]:
        names = next((pair for pair in TEN_TIMES if name in pair), (name,))
        return median_jobs([turn[names.index(name)] for turn in runs_on(names)])

    def cost_of(job: str, name: str) -> Cost:
        return Cost(*(jobs_on(name)[job][field.name] for field in dataclasses.fields(Cost)))

    shown = ["Open", "Storage", "Fold", "Check", "Verify", "Export", "Compare"]
    heading("Jobs in the window", "Model", *shown, "Longest stall")
    for name in bench.chosen(ALL):
        jobs = jobs_on(name)
        worst = max(jobs.values(), key=lambda job: job["stall_seconds"])
        stall = f"{format_seconds(worst['stall_seconds'])} ({worst['job']})"
        row(name, *(format_seconds(jobs[job]["seconds"]) for job in shown), stall)
    if pairs := [pair for pair in TEN_TIMES if bench.chosen(pair)]:
        heading("Ten times the size, in the window", "Job", *(large for _, large in pairs))
        for job in jobs_on(pairs[0][0]):
            row(
                job,
                *(factor(jobs_on(large)[job]["seconds"] / jobs_on(small)[job]["seconds"]) for small, large in pairs),
            )
    if TEN_TIMES_THE_BYTES in pairs:
        print_costs({job: [cost_of(job, name) for name in TEN_TIMES_THE_BYTES] for job in shown[3:]})


def large_graphs(bench: Bench) -> None:
    columns = ["Open", "Over a tenth the size", "Memory", "95% of frames, at the worst zoom", "Slowest search"]
    heading("Large graphs in the window", "Model", *columns)
    for name in bench.chosen(["100k-nodes", "100k-chain"]):
        small, large = (
            seconds_to_open(bench, bench.model(each), "--flat") for each in (name.replace("100k", "10k"), name)
        )
        run = figures(bench.programs / "graph-bench", bench.model(name), "--flat")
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


JOBS = {"open": opening, "graphs": large_graphs, "tensors": tensors, "window": window}
