"""Makes the packages, or installs what they hold. Called by `./run package` and `./run install`."""

import argparse
import gzip
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from string import Template

import archives
import completion
import manual
from bundle import Bundle
from help_text import read_help
from notices import third_party_notices

ROOT = Path(__file__).resolve().parent.parent
FILES = ROOT / "packaging/files"
COMMANDS = ["onnxlens", "onnxlens-cli"]
PRIVATE = Path("lib/onnxlens")
DESKTOP_ENTRY = Path("share/applications/onnxlens.desktop")


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    file.write_bytes(gzip.compress(data, mtime=0) if file.suffix == ".gz" else data)


def filled(name: str, **values: object) -> str:
    return Template((FILES / name).read_text()).substitute(values)


def add_commands(tree: Path, version: str, date: str) -> None:
    """Links the commands into bin/, and describes them from their own help."""
    (tree / "bin").mkdir()
    for name in COMMANDS:
        link = tree / "bin" / name
        link.symlink_to(Path("..") / PRIVATE / "bin" / name)
        program = read_help(link)
        for title, page in manual.pages(program, COMMANDS, version, date):
            write(tree / f"share/man/man1/{title}.1.gz", page)
        write(tree / f"share/bash-completion/completions/{name}", completion.bash(program))
        write(tree / f"share/zsh/site-functions/_{name}", completion.zsh(program))
        write(tree / f"share/fish/vendor_completions.d/{name}.fish", completion.fish(program))


def assemble(tree: Path, programs: Path, environment: Path, timestamp: int) -> tuple[str, str]:
    """Fills `tree` like an installation prefix. Gives our version, and the oldest glibc that will do."""
    bundle = Bundle(environment, tree / PRIVATE)
    for name in [*COMMANDS, "onnxlens-worker", "onnxlens-on-demand.so"]:
        bundle.add_program(programs / name)
    bundle.add_qt(sorted((ROOT / "translations").glob("*.ts")))
    write(tree / PRIVATE / "etc/fonts/fonts.conf", filled("fonts.conf"))

    version = subprocess.check_output([bundle.folder / "bin/onnxlens-cli", "--version"], text=True).split()[-1]
    date = time.strftime("%Y-%m-%d", time.gmtime(timestamp))
    add_commands(tree, version, date)
    write(tree / DESKTOP_ENTRY, filled("onnxlens.desktop"))
    write(tree / "share/icons/hicolor/scalable/apps/onnxlens.svg", (ROOT / "resources/onnxlens.svg").read_text())
    write(tree / "share/mime/packages/onnxlens.xml", filled("mime.xml"))
    metainfo = filled("metainfo.xml", version=version, date=date)
    write(tree / "share/metainfo/local.onnxlens.OnnxLens.metainfo.xml", metainfo)
    write(tree / "share/doc/onnxlens/copyright", (ROOT / "LICENSE").read_text())
    write(tree / "share/doc/onnxlens/third-party-notices.txt", third_party_notices(environment, bundle.taken))
    return version, bundle.oldest_glibc()


def package(tree: Path, folder: Path, version: str, glibc: str, timestamp: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    name = f"onnxlens-{version}-linux-x86_64"
    archive, deb = folder / f"{name}.tar.gz", folder / f"onnxlens_{version}_amd64.deb"
    archives.write_tar(archive, tree, name, timestamp)
    # Debian's zsh looks here instead.
    (tree / "share/zsh/site-functions").rename(tree / "share/zsh/vendor-completions")
    size = sum(file.lstat().st_size for file in tree.rglob("*")) // 1024
    archives.write_deb(deb, tree, filled("control", version=version, glibc=glibc, size=size), timestamp)
    print(archive, deb, sep="\n")


def desktop_quoted(path: Path) -> str:
    """An Exec line is unescaped twice: as a value, then as a command."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", str(path)).replace("\\", "\\\\").replace("%", "%%") + '"'


def install(tree: Path, prefix: Path) -> None:
    # The desktop's PATH need not hold the prefix.
    command = desktop_quoted(prefix / "bin/onnxlens")
    write(tree / DESKTOP_ENTRY, filled("onnxlens.desktop").replace("Exec=onnxlens", f"Exec={command}"))
    if (prefix / PRIVATE).exists():
        shutil.rmtree(prefix / PRIVATE)
    for file in tree.rglob("*"):
        if not file.is_dir():
            target = prefix / file.relative_to(tree)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True)
            shutil.copy(file, target, follow_symlinks=False)
    for tool, folder in [("update-mime-database", "share/mime"), ("update-desktop-database", "share/applications")]:
        if shutil.which(tool):
            subprocess.run([tool, prefix / folder], check=False, capture_output=True)
    print(f"Installed {' and '.join(COMMANDS)} in {prefix / 'bin'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help="the folder of the built programs")
    parser.add_argument("--environment", type=Path, required=True, help="the environment that they were built in")
    parser.add_argument("action", choices=["package", "install"])
    parser.add_argument("destination", type=Path)
    arguments = parser.parse_args()
    timestamp = int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    os.umask(0o022)
    with tempfile.TemporaryDirectory(dir=arguments.programs.parent) as scratch:
        tree = Path(scratch).absolute() / "tree"
        version, glibc = assemble(tree, arguments.programs, arguments.environment, timestamp)
        if arguments.action == "package":
            package(tree, arguments.destination, version, glibc, timestamp)
        else:
            install(tree, arguments.destination.resolve())


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
