"""Where a benchmark run finds its programs and models, and how it prints its tables."""

import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import peers
from measure import Contestant, Cost, format_seconds, race

HERE = Path(__file__).parent
REFERENCE = ["resnet50", "bert", "llama", "deberta", "swin"]
# Not looked at while tuning.
UNSEEN = ["convnext", "efficientnet", "t5-encoder"]
ALL = [*REFERENCE, "minilm", "piper", "tiny", "100k-nodes", "8000-ifs", "typed-fields", "16gb", *UNSEEN]
TEN_TIMES_THE_BYTES = ("1.6gb", "16gb")
TEN_TIMES = [
    ("10k-nodes", "100k-nodes"),
    ("10k-chain", "100k-chain"),
    ("800-ifs", "8000-ifs"),
    ("400-functions", "4000-functions"),
    ("3k-branches", "30k-branches"),
    TEN_TIMES_THE_BYTES,
]


@dataclass
class Bench:
    programs: Path
    models: Path
    scratch: Path
    exporter: Path
    limit: float
    only: list[str]

    def chosen(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not self.only or name in self.only]

    def model(self, name: str) -> Path:
        """Made if need be, and read once so that no side pays for a cold disk."""
        if not (self.models / name).exists():
            subprocess.run([self.exporter, HERE / "make_models.py", self.models, name], check=True, stdout=sys.stderr)
        subprocess.run(["cat", *(self.models / name).iterdir()], check=True, stdout=subprocess.DEVNULL)
        return self.models / name / "model.onnx"

    def ours(self, *arguments: str | Path, judge: Callable[[Path], str] = lambda _: "") -> Contestant:
        return Contestant("OnnxLens", [self.programs / "onnxlens-cli", *arguments], judge)

    def peers(self, job: str, model: Path, judge: Callable[[Path], str]) -> list[Contestant]:
        script = [sys.executable, str(HERE / "peers.py"), job]
        return [Contestant(name, [*script, name, model], judge, times_itself=True) for name in peers.PEERS[job]]

    def race(self, *contestants: Contestant) -> None:
        race(contestants, self.scratch, self.limit)


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def lead(ours: Contestant, others: Iterable[Contestant]) -> float | None:
    """How many times faster we are than the fastest that gave a right answer."""
    times = [other.seconds for other in others if not other.failure]
    return min(times) / ours.seconds if times and not ours.failure else None


def factor(ratio: float | None) -> str:
    return "–" if ratio is None else f"{ratio:.2g}×" if ratio < 10 else f"{ratio:,.0f}×"


def print_costs(costs: dict[str, list[Cost]]) -> None:
    """For each job, from its costs on the two models of TEN_TIMES_THE_BYTES."""
    heading("Where the time goes on 16gb", "Job", "Time", "In the programs", "In the kernel", "Read from the disk")
    for job, (small, large) in costs.items():
        pairs = [(getattr(small, key), getattr(large, key)) for key in ("seconds", "user_seconds", "system_seconds")]
        cells = [f"{format_seconds(more)} ({factor(more / less if less else None)})" for less, more in pairs]
        row(job, *cells, f"{large.bytes_from_disk / 1e9:.1f} GB ({small.bytes_from_disk / 1e9:.1f})")
