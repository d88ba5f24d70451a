"""Completion for bash, zsh and fish: subcommands, options, their listed choices, and files where a file is meant."""

import re
from shlex import quote

from help_text import Command, Option


def takes_folder(option: Option) -> bool:
    return option.value == "FOLDER"


def takes_file(option: Option) -> bool:
    return option.value == "OUT" or option.value.startswith("FILE")


def function_name(program: Command) -> str:
    return "_" + program.name.replace("-", "_")


def bash_case(command: Command, pattern: str) -> list[str]:
    lines = [f"    {pattern})", f"        flags={quote(' '.join(f for o in command.options for f in o.flags))}"]
    lines.append("        case $previous in")
    for option in command.options:
        if option.choices:
            action = f"words={quote(' '.join(option.choices))}"
        elif takes_folder(option):
            action = "compopt -o dirnames; return"
        elif option.value and not takes_file(option):
            action = "return"
        else:
            continue
        lines.append(f"        {' | '.join(option.flags)}) {action} ;;")
    lines.append("        esac")
    if command.subcommands:
        lines.append(f"        words={quote(' '.join(each.name for each in command.subcommands))}")
    return [*lines, "        ;;"]


def bash(program: Command) -> str:
    lines = [f"{function_name(program)}() {{", "    local current=$2 previous=$3 subcommand flags words"]
    lines += [
        '    for subcommand in "${COMP_WORDS[@]:1:COMP_CWORD-1}" ""; do [[ $subcommand == -* ]] || break; done',
        "    case $subcommand in",
    ]
    for each in program.subcommands:
        lines += bash_case(each, each.name)
    lines += bash_case(program, "*")
    lines += [
        "    esac",
        "    [[ $current == -* ]] && words=$flags",
        "    [[ $words ]] || compopt -o default",
        '    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")',
        "}",
        f"complete -F {function_name(program)} {program.name}",
    ]
    return "\n".join(lines) + "\n"


def zsh_arguments(command: Command) -> str:
    specifications = []
    for option in command.options:
        text = re.sub(r"[\[\]:\\]", r"\\\g<0>", option.text)
        action = "_files" if takes_file(option) else "_files -/" if takes_folder(option) else " "
        if option.choices:
            action = f"({' '.join(option.choices)})"
        value = f":{option.value}:{action}" if option.value else ""
        specifications += [f"{'*' * option.repeats}{flag}[{text}]{value}" for flag in option.flags]
    specifications += ["1: :->subcommand", "*:: :->arguments"] if command.subcommands else ["*:file:_files"]
    return " \\\n    ".join(["_arguments", *map(quote, specifications)])


def zsh(program: Command) -> str:
    lines = [f"#compdef {program.name}", "local context state state_descr line", "typeset -A opt_args"]
    lines.append(zsh_arguments(program))
    if program.subcommands:
        described = " ".join(quote(f"{each.name}:{each.summary}") for each in program.subcommands)
        lines += [f"local -a subcommands=({described})", "case $state:$words[1] in"]
        lines.append("subcommand:*) _describe subcommand subcommands ;;")
        lines += [f"arguments:{each.name}) {zsh_arguments(each)} ;;" for each in program.subcommands]
        lines.append("esac")
    return "\n".join(lines) + "\n"


def fish_options(command: Command, start: str) -> list[str]:
    lines = []
    for option in command.options:
        words = [start, *(f"-l {flag[2:]}" if flag.startswith("--") else f"-s {flag[1:]}" for flag in option.flags)]
        if option.choices:
            words.append(f"-x -a {quote(' '.join(option.choices))}")
        elif takes_folder(option):
            words.append("-x -a '(__fish_complete_directories)'")
        elif option.value:
            words.append("-r" if takes_file(option) else "-x")
        lines.append(" ".join([*words, "-d", quote(option.text)]))
    return lines


def fish(program: Command) -> str:
    start = f"complete -c {program.name}"
    first = f"{start} -n __fish_use_subcommand" if program.subcommands else start
    lines = fish_options(program, first)
    for each in program.subcommands:
        lines.append(f"{first} -f -a {each.name} -d {quote(each.summary)}")
        lines += fish_options(each, f"{start} -n '__fish_seen_subcommand_from {each.name}'")
    return "\n".join(lines) + "\n"
