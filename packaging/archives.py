"""Writes a tree as a .tar.gz or a .deb. Owners and times are fixed, so that the same tree gives the same bytes."""

import gzip
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path


def write_tar(file: Path, tree: Path, top: str, timestamp: int) -> None:
    def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        return entry.replace(uid=0, gid=0, uname="root", gname="root", mtime=timestamp, deep=False)

    with (
        gzip.GzipFile(file, "wb", compresslevel=6, mtime=0) as stream,
        tarfile.open(fileobj=stream, mode="w", format=tarfile.GNU_FORMAT) as archive,
    ):
        archive.add(tree, top, filter=anonymous)


def write_deb(file: Path, tree: Path, control: str, timestamp: int) -> None:
    """The tree becomes /usr."""
    sums = "".join(
        f"{hashlib.md5(each.read_bytes(), usedforsecurity=False).hexdigest()}  usr/{each.relative_to(tree)}\n"
        for each in sorted(tree.rglob("*"))
        if each.is_file() and not each.is_symlink()
    )
    with tempfile.TemporaryDirectory(dir=tree.parent) as scratch:
        parts = Path(scratch)
        (parts / "debian-binary").write_text("2.0\n")
        (parts / "control").mkdir()
        (parts / "control/control").write_text(control)
        (parts / "control/md5sums").write_text(sums)
        write_tar(parts / "control.tar.gz", parts / "control", ".", timestamp)
        write_tar(parts / "data.tar.gz", tree, "./usr", timestamp)
        members = ["debian-binary", "control.tar.gz", "data.tar.gz"]
        subprocess.run(["x86_64-conda-linux-gnu-ar", "rcSD", "package.deb", *members], cwd=parts, check=True)
        shutil.move(parts / "package.deb", file)
