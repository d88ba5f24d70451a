"""Reads what a program says of itself under --help, in CLI11's layout."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

DESCRIPTION_COLUMN = 30


@dataclass
class Option:
    """An option, or a positional argument if it has no flags."""

    flags: list[str]
    value: str
    choices: list[str]
    repeats: bool
    required: bool
    text: str


@dataclass
class Command:
    words: list[str]
    summary: str
    arguments: str
    groups: dict[str, list[Option]] = field(default_factory=dict)
    subcommands: list["Command"] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)
    """Paragraphs."""

    @property
    def name(self) -> str:
        return self.words[-1]

    @property
    def options(self) -> list[Option]:
        return [option for group in self.groups.values() for option in group if option.flags]


def parse_entries(lines: list[str]) -> list[tuple[str, str]]:
    """Each entry's left and right column. A left column that is too wide has its line to itself."""
    entries: list[tuple[str, str]] = []
    for line in lines:
        left, right = line[:DESCRIPTION_COLUMN], line[DESCRIPTION_COLUMN:]
        if not left.strip():
            entries[-1] = (entries[-1][0], f"{entries[-1][1]} {right.strip()}".strip())
        elif line.endswith(" ") or not left.endswith(" "):
            entries.append((line.strip(), ""))
        else:
            entries.append((left.strip(), right.strip()))
    return entries


def parse_option(signature: str, text: str) -> Option:
    words = re.split(r" (?:Needs|Excludes):", signature)[0].split()
    flags = [word.rstrip(",") for word in words if word.startswith("-")]
    value = next((word for word in words[len(flags) :] if word not in ("...", "REQUIRED")), "")
    listed = re.search(r"\{(.*)\}", signature)
    choices = listed[1].split(",") if listed else []
    return Option(flags, value.split(":")[0], choices, "..." in words, "REQUIRED" in words, text)


def read_help(program: Path, *subcommand: str) -> Command:
    output = subprocess.check_output([program, *subcommand, "--help"], text=True)
    summary, usage, *paragraphs = re.split(r"\n{2,}", output.strip("\n"))
    words = [program.name, *subcommand]
    command = Command(words, " ".join(summary.split()), " ".join(usage.split()[len(words) :]))
    for paragraph in paragraphs:
        heading, *lines = paragraph.splitlines()
        if command.footer or heading.startswith("Example") or not heading.endswith(":"):
            command.footer.append(paragraph)
        elif heading == "SUBCOMMANDS:":
            command.subcommands = [read_help(program, *subcommand, name) for name, _ in parse_entries(lines)]
        else:
            command.groups[heading.removesuffix(":")] = [parse_option(*entry) for entry in parse_entries(lines)]

    described = [option for group in command.groups.values() for option in group]
    if not command.options or not all(option.text for option in described):
        raise ValueError(f"`{' '.join(words)} --help` has an option with no description, or a new layout")
    return command
