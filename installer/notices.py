"""One file with the licence of everything that the installer bundles."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution
from pathlib import Path
from typing import NamedTuple

HEADING = "Watten-Turnier enthält die folgenden Teile. Für jeden gelten seine eigenen Lizenzbedingungen."
NSIS_LICENCE = Path("/usr/share/doc/nsis/copyright")
LICENCE_FILE = re.compile(r"(?i)(?:^|/)(?:licen[cs]e|copying|notice|ofl\b|readme_hyph)")
NO_PLAIN_TEXT = (".docx", ".html", ".py", ".rtf")


class Part(NamedTuple):
    name: str
    licence: str
    files: list[Path]


def write(path: Path, conda: Path, site: Path) -> None:
    parts = [*_of_conda(conda), *of_packages(site), Part("NSIS", "Zlib", _files([NSIS_LICENCE]))]
    # With a byte order mark and Windows' line ends, any Notepad shows it.
    path.write_text(text(parts), "utf-8-sig", newline="\r\n")


def text(parts: list[Part]) -> str:
    if bare := [part.name for part in parts if not (part.files or part.licence)]:
        sys.exit(f"No licence was found for {', '.join(bare)}.")
    blocks = [HEADING, "\n".join(f"{part.name}  {part.licence}".strip() for part in parts)]
    for part in parts:
        blocks += [f"{'=' * 79}\n{part.name}  {part.licence}".strip()]
        blocks += [file.read_text("utf-8", errors="replace").strip() for file in part.files]
    return "\n\n".join(blocks) + "\n"


def of_packages(site: Path) -> Iterator[Part]:
    for package in sorted(Distribution.discover(path=[str(site)]), key=lambda found: found.name.lower()):
        about = package.metadata
        # The older field may hold a whole text.
        stated = [*about.get_all("License-Expression", []), *about.get_all("License", [])]
        licence = next((name for name in stated if "\n" not in name), "")
        files = _files(site / file for file in package.files or [] if LICENCE_FILE.search(file.as_posix()))
        yield Part(f"{package.name} {package.version}", licence, files)


def _of_conda(prefix: Path) -> Iterator[Part]:
    for record in sorted(prefix.glob("conda-meta/*.json")):
        about = json.loads(record.read_text("utf-8"))
        files = _files(Path(about["extracted_package_dir"]).glob("info/licenses/**/*"))
        yield Part(f"{about['name']} {about['version']}", about["license"], files)


def _files(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if path.is_file() and path.suffix.lower() not in NO_PLAIN_TEXT)
