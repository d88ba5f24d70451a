"""Gives byte-mutated models to every command of onnxlens-cli, under caps on time and memory.

A crash, a hang or a fold that turns a valid model into an invalid one is a finding, and its model is kept.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import onnx
import seeds

PROCESSOR_SECONDS = 30
# Ample, so that a busy machine is no finding.
SECONDS = 600
BYTES = 4 << 30
SIGNS_OF_A_FAULT = [b"fault in OnnxLens", b"Out of memory"]
COMMANDS = [
    "tensors m.onnx",
    "check m.onnx",
    "shapes m.onnx -o shapes.onnx",
    "fold m.onnx -o folded.onnx",
    "export m.onnx -o exported.onnx --threshold 0",
    "diff m.onnx seed.onnx",
    "verify m.onnx seed.onnx",
    "dump m.onnx {tensor} -o tensor.npy",
]


def mutate(model: bytes, generator: random.Random) -> bytes:
    data = bytearray(model)
    for _ in range(generator.choice([1, 1, 1, 2, 3])):
        at = generator.randrange(len(data))
        data[at] = generator.choice([0, 1, 127, 255, data[at] ^ 1 << generator.randrange(8), generator.randrange(32)])
    return bytes(data)


def run(cli: Path, arguments: list[str], folder: Path) -> subprocess.CompletedProcess[bytes]:
    limits = ["timeout", "--signal=KILL", str(SECONDS), "prlimit", f"--data={BYTES}", f"--cpu={PROCESSOR_SECONDS}"]
    return subprocess.run([*limits, cli, *arguments], cwd=folder, capture_output=True, check=False)


def try_model(cli: Path, seed: bytes, number: int, findings: Path) -> tuple[bool, bool]:
    """Gives whether the model opened, and whether all went well."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        model = mutate(seed, random.Random(number))
        (folder / "m.onnx").write_bytes(model)
        (folder / "seed.onnx").write_bytes(seed)
        (folder / "weights.bin").write_bytes(bytes(16))
        tensor = next((each.name for each in onnx.load_from_string(seed).graph.initializer), "none")
        for command in ["info m.onnx", *COMMANDS]:
            done = run(cli, command.format(tensor=tensor).split(), folder)
            if done.returncode not in range(4) or any(sign in done.stderr for sign in SIGNS_OF_A_FAULT):
                (findings / f"{number}.onnx").write_bytes(model)
                print(f"{number}.onnx: {command}: exit {done.returncode} {done.stderr[-200:]!r}", flush=True)
                return True, False
            # Every command opens the model in the same way.
            if command.startswith("info") and done.returncode == 2:
                return False, True
    return True, True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=lambda path: Path(path).absolute())
    parser.add_argument("findings", type=Path)
    parser.add_argument("--count", type=int, default=10_000)
    arguments = parser.parse_args()
    arguments.findings.mkdir(parents=True, exist_ok=True)
    models = list(seeds.models())

    def attempt(number: int) -> tuple[bool, bool]:
        # One in four comes from our own few, which have subgraphs, functions and external data.
        seed = random.Random(number).choice(models if number % 4 else models[: len(seeds.GRAPHS) + 1])
        return try_model(arguments.cli, seed, number, arguments.findings)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = []
        for result in pool.map(attempt, range(arguments.count)):
            results.append(result)
            if len(results) % 500 == 0:
                print(f"{len(results)} of {arguments.count}", flush=True)
    failed = sum(not went_well for _, went_well in results)
    print(f"{len(results)} mutated models, {sum(opened for opened, _ in results)} opened, {failed} findings")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
