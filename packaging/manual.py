"""Manual pages: one for a program, and one for each of its subcommands."""

from collections.abc import Iterator

from help_text import Command, Option

HEADINGS = {"POSITIONALS": "ARGUMENTS", "OPTIONS": "OPTIONS"}


def escaped(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return rf"\&{text}" if text.startswith(".") else text


def title_of(command: Command) -> str:
    return "-".join(command.words)


def reference(title: str) -> str:
    return rf"\fB{escaped(title)}\fR(1)"


def describe(option: Option) -> list[str]:
    flags = ", ".join(rf"\fB{escaped(flag)}\fR" for flag in option.flags)
    value = rf"\fI{escaped(option.value)}\fR" if option.value else ""
    sentences = [option.text.rstrip(".")]
    if option.choices:
        sentences.append(f"One of {', '.join(option.choices)}")
    if option.repeats:
        sentences.append("May be given more than once")
    if option.required and option.flags:
        sentences.append("Required")
    return [".TP", f"{flags} {value}".strip(), *(escaped(f"{sentence}.") for sentence in sentences)]


def footer_section(paragraph: str) -> list[str]:
    heading, colon, body = paragraph.partition(":")
    if not colon or len(heading.split()) > 2:
        return [".SH NOTES", escaped(" ".join(paragraph.split()))]
    if heading.startswith("Example"):
        return [".SH EXAMPLES", ".nf", *(escaped(line.strip()) for line in body.strip().splitlines()), ".fi"]
    return [f".SH {heading.upper()}", escaped(" ".join(body.split()))]


def page(command: Command, related: list[str], version: str, date: str) -> str:
    title = title_of(command)
    lines = [f'.TH {escaped(title.upper())} 1 {date} "OnnxLens {version}" "User Commands"', ".nh", ".ad l"]
    lines += [".SH NAME", escaped(f"{title} - {command.summary.split('. ')[0].rstrip('.')}")]
    lines += [".SH SYNOPSIS", rf"\fB{escaped(' '.join(command.words))}\fR {escaped(command.arguments)}"]
    if command.subcommands:
        lines.append(".SH SUBCOMMANDS")
    for each in command.subcommands:
        lines += [".TP", rf"\fB{escaped(each.name)}\fR", f"{escaped(each.summary)}. See {reference(title_of(each))}."]
    for heading, options in command.groups.items():
        lines.append(f".SH {HEADINGS[heading]}" if heading in HEADINGS else f".SS {escaped(heading)}")
        lines += [line for option in options for line in describe(option)]
    lines += [line for paragraph in command.footer for line in footer_section(paragraph)]
    lines += [".SH SEE ALSO", ", ".join(reference(other) for other in related if other != title)]
    return "\n".join(lines) + "\n"


def pages(program: Command, related: list[str], version: str, date: str) -> Iterator[tuple[str, str]]:
    for command in [program, *program.subcommands]:
        yield title_of(command), page(command, related, version, date)
