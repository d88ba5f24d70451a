"""Runs OnnxLens and its peers in turn on the same models, and prints the figures as Markdown tables."""

import argparse
import importlib.metadata
import os
import statistics
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import judges
import numpy as np
import peers
import window_jobs
from measure import Contestant, Cost, format_seconds
from setting import (
    ALL,
    REFERENCE,
    TEN_TIMES,
    TEN_TIMES_THE_BYTES,
    UNSEEN,
    Bench,
    factor,
    heading,
    lead,
    print_costs,
    row,
)


def copier(model: Path) -> Contestant:
    return Contestant("cp", ["cp", "-rL", model.parent, "copy"])


def beside_copy(ours: Contestant, copy: Contestant) -> str:
    return copy.failure or f"{format_seconds(copy.seconds)} ({factor(lead(copy, [ours]))})"


def fold(bench: Bench) -> None:
    heading("Fold and save", "Model", "OnnxLens", *peers.PEERS["fold"], "Lead", "`cp` (our time over its)")
    leads = []
    for name in bench.chosen(ALL):
        model = bench.model(name)
        judge = partial(judges.folded, model)
        ours, others = bench.ours("fold", model, "-o", "out.onnx", judge=judge), bench.peers("fold", model, judge)
        bench.race(ours, *others, copy := copier(model))
        row(name, ours, *others, factor(ratio := lead(ours, others)), beside_copy(ours, copy))
        leads += [ratio] if ratio and name in REFERENCE else []
    if len(leads) == len(REFERENCE):
        print(f"\nThe geometric mean of the lead over the first five is {factor(statistics.geometric_mean(leads))}.")


def shapes(bench: Bench) -> None:
    columns = ["Lead over onnx", "Over any that resolves as much"]
    heading("Shapes", "Model", "OnnxLens", *peers.PEERS["shapes"], *columns)
    for name in bench.chosen(each for each in ALL if each != "16gb"):
        model = bench.model(name)
        ours = bench.ours("shapes", model, "--json", judge=partial(judges.our_shapes, model))
        others = bench.peers("shapes", model, partial(judges.peer_shapes, model))
        bench.race(ours, *others)
        equals = [each for each in others[1:] if each.remark and int(each.remark[:-1]) >= int(ours.remark[:-1] or 0)]
        row(name, ours, *others, factor(lead(ours, others[:1])), factor(lead(ours, equals)))
    bench.race(empty := Contestant("true", ["true"]))
    print(f"\nA program that does nothing takes {format_seconds(empty.seconds)}.")


def export(bench: Bench) -> None:
    heading("Re-externalize", "Model", "OnnxLens", *peers.PEERS["export"], "Lead", "`cp` (our time over its)")
    for name in bench.chosen(ALL):
        model = bench.model(name)
        judge = partial(judges.same_outputs, model)
        ours = bench.ours("export", model, "-o", "out.onnx", "--threshold", "1024", judge=judge)
        others = bench.peers("export", model, judge)
        bench.race(ours, *others, copy := copier(model))
        row(name, ours, *others, factor(lead(ours, others)), beside_copy(ours, copy))


def verify(bench: Bench) -> None:
    heading("Verify a fold", "Model", "OnnxLens", *peers.PEERS["verify"], "Lead")
    for name in bench.chosen([*REFERENCE, "minilm", "piper", "10k-nodes", "8000-ifs", *UNSEEN]):
        model = bench.model(name)
        with tempfile.TemporaryDirectory(dir=bench.scratch) as case:
            folded = Path(case, "folded.onnx")
            subprocess.run(bench.ours("fold", model, "-o", folded).command, check=True, stdout=subprocess.DEVNULL)
            Path(case, "original").symlink_to(model)
            options = []
            for input_name, values in judges.make_inputs(judges.structure(model).graph).items():
                np.save(file := Path(case, f"{input_name}.npy"), values)
                options += ["--input", f"{input_name}={file}"]
            # Either side ends with an error unless the models agree.
            ours, others = bench.ours("verify", model, folded, *options), bench.peers("verify", folded, lambda _: "")
            bench.race(ours, *others)
        row(name, ours, *others, factor(lead(ours, others)))


def scaling(bench: Bench) -> None:
    commands = ["info", "tensors", "check", "shapes", "fold", "export", "diff", "verify"]
    heading("Ten times the size", "Models", *(f"`{command}`" for command in commands))

    def contestant(command: str, model: Path) -> Contestant:
        output = ["-o", "out.onnx"] if command in ("fold", "export") else []
        return bench.ours(command, *[model] * (2 if command in ("diff", "verify") else 1), *output)

    costs: dict[str, list[Cost]] = {}
    for small, large in (pair for pair in TEN_TIMES if bench.chosen(pair)):
        models = [bench.model(small), bench.model(large)]
        cells = []
        for command in commands:
            bench.race(*(pair := [contestant(command, model) for model in models]))
            failure = pair[0].failure or pair[1].failure
            cells.append(failure or f"{format_seconds(pair[1].seconds)} ({factor(lead(pair[0], pair[1:]))})")
            if (small, large) == TEN_TIMES_THE_BYTES and command in ("fold", "export", "verify") and not failure:
                costs[f"`{command}`"] = [each.median_cost for each in pair]
        row(f"{large} over {small}", *cells)
    if costs:
        bench.race(*(pair := [copier(bench.model(name)) for name in TEN_TIMES_THE_BYTES]))
        print_costs({**costs, "`cp`": [each.median_cost for each in pair]})


JOBS = {"fold": fold, "shapes": shapes, "export": export, "verify": verify, "scaling": scaling, **window_jobs.JOBS}


def describe_machine() -> None:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    processor = next(line.split(": ")[1] for line in lines if line.startswith("model name"))
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    names = ["onnx", "onnxruntime", "onnxsim", "onnxslim", "onnxscript", "onnx-ir", "onnx-shape-inference", "netron"]
    names += ["ai-edge-model-explorer", "numpy"]
    print(f"{os.cpu_count()} cores of {processor}, {memory:.0f} GiB of memory.")
    print(", ".join(f"{name} {importlib.metadata.version(name)}" for name in names) + ".")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("jobs", nargs="*", choices=list(JOBS), help="all by default")
    parser.add_argument("--only", nargs="+", default=[], metavar="MODEL", help="of " + ", ".join(ALL))
    parser.add_argument("--limit", type=float, default=120, help="seconds that one run may take")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--exporter", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    folder = arguments.build / "bench"
    programs = arguments.build / "release/bin"
    bench = Bench(programs, folder / "models", folder / "scratch", arguments.exporter, arguments.limit, arguments.only)
    bench.scratch.mkdir(parents=True, exist_ok=True)
    describe_machine()
    for job in arguments.jobs or JOBS:
        JOBS[job](bench)


if __name__ == "__main__":
    main()
