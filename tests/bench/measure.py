"""Runs programs in turn, and gives each one's median time and peak memory."""

import json
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

MOST_RUNS = 3
# A contestant is not run again once it has had this many seconds.
ENOUGH_SECONDS = 25.0
# What a peer gets, with its imports, beyond the time of the fastest.
GRACE_SECONDS = 10.0


@dataclass
class Cost:
    """Where the time of one run went, over all its processes."""

    seconds: float
    user_seconds: float
    system_seconds: float
    bytes_from_disk: float


@dataclass
class Contestant:
    """`command` is run in an empty folder. `judge` then looks at that folder: it gives a remark, or raises."""

    name: str
    command: Sequence[str | Path]
    judge: Callable[[Path], str] = lambda _: ""
    # It prints {"seconds": ...} last, which leaves out its start and imports.
    times_itself: bool = False
    times: list[float] = field(default_factory=list)
    costs: list[Cost] = field(default_factory=list)
    megabytes: float = 0
    remark: str = ""
    failure: str = ""

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)

    @property
    def median_cost(self) -> Cost:
        counted = sorted(self.costs[-len(self.times) :], key=lambda cost: cost.seconds)
        return counted[len(counted) // 2]

    def __str__(self) -> str:
        if self.failure:
            return self.failure
        memory = f"{self.megabytes:,.0f} MB" if self.megabytes else ""
        return ", ".join(filter(None, [format_seconds(self.seconds), memory, self.remark]))


class WrongAnswer(Exception):
    pass


def format_seconds(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def note_peaks(pid: int, peaks: dict[int, int]) -> None:
    """Records the peak resident kilobytes of a process and of each of its descendants."""
    with suppress(psutil.Error, OSError, IndexError):
        for each in [pid, *(child.pid for child in psutil.Process(pid).children(recursive=True))]:
            peaks[each] = int(Path(f"/proc/{each}/status").read_text().split("VmHWM:")[1].split()[0])


def run_once(contestant: Contestant, folder: Path, limit: float, weigh: bool) -> float | None:
    """Gives the time, or notes the failure."""
    # Let no one pay for writing what an earlier run left in the page cache.
    os.sync()
    peaks: dict[int, int] = {}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with (folder / "stdout").open("wb") as stdout:
        start = end = time.perf_counter()
        process = subprocess.Popen(contestant.command, cwd=folder, stdout=stdout, stderr=subprocess.DEVNULL)

    def wait() -> None:
        nonlocal end
        # With a timeout, this would poll.
        process.wait()
        end = time.perf_counter()

    waiter = threading.Thread(target=wait)
    waiter.start()
    while waiter.is_alive() and time.perf_counter() - start < limit:
        waiter.join(0.004 if weigh else 1)
        if weigh:
            note_peaks(process.pid, peaks)
    seconds = end - start
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    user, system = after.ru_utime - before.ru_utime, after.ru_stime - before.ru_stime
    contestant.costs.append(Cost(seconds, user, system, 512 * (after.ru_inblock - before.ru_inblock)))
    contestant.megabytes = max(contestant.megabytes, sum(peaks.values()) * 1024 / 1e6)
    if process.returncode != 0:
        status = process.returncode
        contestant.failure = f"over {limit:.0f} s" if status is None else "crashed" if status < 0 else "error"
        process.kill()
        waiter.join()
        return None
    if contestant.times_itself:
        return float(json.loads((folder / "stdout").read_text(errors="replace").splitlines()[-1])["seconds"])
    return seconds


def race(contestants: Sequence[Contestant], scratch: Path, limit: float) -> None:
    """The first run of each is weighed and judged. Weighing disturbs the time, so it counts only if it is the last."""
    for turn in range(MOST_RUNS + 1):
        for contestant in contestants:
            peer_times = [each.seconds for each in contestants if each.times_itself and each.times and not each.failure]
            fastest = min(peer_times, default=limit) if contestant.times_itself else limit
            # A first run on gigabytes may pay for memory that the host took back, so it alone never is enough.
            had_enough = turn > 1 and sum(contestant.times) > ENOUGH_SECONDS
            is_behind = contestant.times and contestant.seconds > 1.25 * fastest
            if contestant.failure or had_enough or is_behind:
                continue
            folder = Path(tempfile.mkdtemp(dir=scratch))
            seconds = run_once(contestant, folder, min(limit, fastest + GRACE_SECONDS), weigh=turn == 0)
            if seconds is not None:
                contestant.times = [seconds] if turn <= 1 else [*contestant.times, seconds]
            if seconds is not None and turn == 0:
                try:
                    contestant.remark = contestant.judge(folder)
                except WrongAnswer as fault:
                    contestant.failure = str(fault)
            shutil.rmtree(folder)
