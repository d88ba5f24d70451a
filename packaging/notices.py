"""The licence notices of what is bundled, from the records of the packages that it came from."""

import json
import sys
from pathlib import Path
from typing import Any

# These are compiled into the programs, so no bundled file stands for them. So is utfcpp, whose licence asks for no
# notice in programs.
HEADER_LIBRARIES = {"cli11", "fmt", "nlohmann_json", "spdlog", "unordered_dense", "xxhash"}
INTRODUCTION = """\
OnnxLens comes with the software and fonts below, as conda-forge builds them. Each library is a file of its own in
lib/onnxlens/lib, which you may replace with another build. The libraries are stripped, and the paths of their build
folder are replaced by the system's. The Noto fonts are cut down to the characters in common use.

Portions of this software are copyright The FreeType Project. All rights reserved.
"""


def packages_in(environment: Path) -> dict[str, dict[str, Any]]:
    records = (json.loads(file.read_text()) for file in sorted(environment.glob("conda-meta/*.json")))
    return {record["name"]: record for record in records}


def info_folder(environment: Path, package: dict[str, Any]) -> Path:
    folder = Path(package["extracted_package_dir"]) / "info"
    if not folder.exists():
        raise ValueError(f"{package['name']}'s licence has left conda's cache: delete {environment} and try again")
    return folder


def licence_texts(environment: Path, package: dict[str, Any]) -> dict[str, str]:
    if package["name"] == "libfreetype6":
        # Its licence comes only with the whole of FreeType, which the packaging environment has.
        return licence_texts(Path(sys.prefix), packages_in(Path(sys.prefix))["freetype"])
    folder = info_folder(environment, package) / "licenses"
    files = {str(file.relative_to(folder)): file for file in folder.rglob("*") if file.is_file()}
    files |= {name: environment / name for name in package["files"] if name.startswith("share/licenses/")}
    return {name: file.read_text(errors="replace").strip() for name, file in sorted(files.items())}


def third_party_notices(environment: Path, bundled: set[str]) -> str:
    sections = [INTRODUCTION]
    first_seen: dict[str, str] = {}
    for name, package in packages_in(environment).items():
        if name not in HEADER_LIBRARIES and bundled.isdisjoint(package["files"]):
            continue
        texts = licence_texts(environment, package)
        if not texts:
            raise ValueError(f"{name} comes with no licence text")
        home = json.loads((info_folder(environment, package) / "about.json").read_text()).get("home", "")
        sections.append(f"{'=' * 100}\n{name} {package['version']}\nLicence: {package['license']}\nSource: {home}\n")
        for file, text in texts.items():
            body = f"The same as {first_seen[text]}." if text in first_seen else text
            first_seen.setdefault(text, f"{file} of {name}")
            sections.append(f"--- {file}\n\n{body}\n")
    return "\n".join(sections)
