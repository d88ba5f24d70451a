"""Gathers the programs and what they load into one folder that works wherever it is put.

The folder is laid out like the build's environment. The libraries find each other by relative paths, and Qt finds its
plugins and translations from where its own library is, so neither needs telling.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

GLIBC = re.compile(r"ld-linux-x86-64\.so\.2|lib(c|m|dl|rt|pthread|resolv)\.so\.\d")
QT_PLUGINS = [
    "iconengines/libqsvgicon.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
]
FONTS = ["Ubuntu-R", "Ubuntu-RI", "Ubuntu-M", "Ubuntu-B", "SourceCodePro-Regular", "SourceCodePro-Bold", "DejaVuSans"]
# Per language: its font, and the national character set that the font is cut down to, from 36 MB.
CJK_FONTS = {"ja": ("NotoSansCJKjp-VF", "euc_jp"), "zh_CN": ("NotoSansCJKsc-VF", "gb2312")}
LATIN_AND_SYMBOLS = "20-17F,2000-22FF"


def without_prefix(data: bytes, prefix: Path) -> bytes:
    """Points the paths that are compiled in (keyboard maps, cursors, the bus) at the system's own folders.

    Leading slashes make up the length, so that nothing in the file moves.
    """

    def system_path(match: re.Match[bytes]) -> bytes:
        return (match[1] or b"/usr").rjust(len(match[0]), b"/")

    return re.sub(re.escape(os.fsencode(prefix)) + rb"(/etc|/var|/usr)?", system_path, data)


def two_byte_characters(encoding: str) -> str:
    codes = range(0xA1, 0xFF)
    return "".join(bytes([row, cell]).decode(encoding, "ignore") for row in codes for cell in codes)


def cut_font(source: Path, target: Path, characters: str) -> None:
    # The names hold the font's copyright and licence.
    options = [f"--text={''.join(set(characters))}", f"--unicodes+={LATIN_AND_SYMBOLS}", "--name-IDs=*"]
    subprocess.run(["hb-subset", source, *options, "-o", target], check=True, env=os.environ | {"LC_ALL": "C.UTF-8"})


class Bundle:
    def __init__(self, environment: Path, folder: Path) -> None:
        self.environment = environment
        self.folder = folder
        self.taken: set[str] = set()
        """The files that came from the environment, relative to it."""
        self._glibc_versions: set[tuple[int, ...]] = set()

    def add_program(self, program: Path) -> None:
        target = self._place(f"bin/{program.name}")
        # RPATH, unlike RUNPATH, wins over an LD_LIBRARY_PATH that holds another protobuf or ONNX Runtime. The second
        # entry is for ldd, which does not follow the link in the prefix's bin/.
        self._add_binary(program, target, rpath="$ORIGIN/../lib:$ORIGIN/../lib/onnxlens/lib")
        target.chmod(0o755)

    def add_qt(self, catalogues: list[Path]) -> None:
        """Adds Qt's plugins, and the fonts and Qt's own translations for the languages of `catalogues`."""
        for plugin in QT_PLUGINS:
            self._add_binary(*self._take(f"lib/qt6/plugins/{plugin}"))
        for font in FONTS:
            shutil.copyfile(*self._take(f"fonts/{font}.ttf"))
        for catalogue in catalogues:
            language = catalogue.stem.removeprefix("onnxlens_")
            if (self.environment / (qt_catalogue := f"share/qt6/translations/qtbase_{language}.qm")).exists():
                shutil.copyfile(*self._take(qt_catalogue))
            if language in CJK_FONTS:
                font, encoding = CJK_FONTS[language]
                cut_font(*self._take(f"fonts/{font}.ttf"), two_byte_characters(encoding) + catalogue.read_text())

    def oldest_glibc(self) -> str:
        return ".".join(map(str, max(self._glibc_versions)))

    def _place(self, name: str) -> Path:
        target = self.folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        return target

    def _take(self, name: str) -> tuple[Path, Path]:
        self.taken.add(name)
        return self.environment / name, self._place(name)

    def _binutil(self, name: str, *arguments: str | Path) -> str:
        tool = self.environment / f"bin/x86_64-conda-linux-gnu-{name}"
        return subprocess.check_output([tool, *arguments], text=True, env={"LC_ALL": "C"})

    def _add_binary(self, source: Path, target: Path, rpath: str = "") -> None:
        self._binutil("strip", "--strip-unneeded", "-o", target, source)
        if rpath:
            subprocess.run(["patchelf", "--force-rpath", "--set-rpath", rpath, target], check=True)
        data = target.read_bytes()
        for prefix in (self.environment, self.environment.resolve()):
            data = without_prefix(data, prefix)
        target.write_bytes(data)
        target.chmod(0o644)

        headers = self._binutil("readelf", "--dynamic", "--version-info", target)
        for version in re.findall(r"Name: GLIBC_([\d.]+)", headers):
            self._glibc_versions.add(tuple(map(int, version.split("."))))
        for library in re.findall(r"\(NEEDED\).*\[(.+)\]", headers):
            if not GLIBC.fullmatch(library) and f"lib/{library}" not in self.taken:
                self._add_binary(*self._take(f"lib/{library}"))
