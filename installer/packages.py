"""The program and what it needs on Windows, at the pinned versions."""

import subprocess
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bootstrap.environment import PINS

WINDOWS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
}


def install(project: Path, site: Path) -> None:
    """Level by level, because pip would follow each package's needs on Linux."""
    with TemporaryDirectory() as folder:
        building = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
        subprocess.run(building, cwd=project, check=True, stdout=subprocess.DEVNULL)
        _pip(site, map(str, Path(folder).glob("*.whl")))
    pinned = {_name(Requirement(line)) for line in PINS.read_text("ascii").splitlines()[1:]}
    while names := missing("watten-turnier", site):
        if unpinned := names - pinned:
            sys.exit(f"Windows needs {', '.join(sorted(unpinned))}, which {PINS.name} does not pin.")
        _pip(site, sorted(names))


def missing(name: str, site: Path) -> set[str]:
    """What that package needs on Windows, directly or through those already there, and is not there."""
    found: set[str] = set()
    seen: set[Requirement] = set()
    waiting = {Requirement(name)}
    while waiting:
        seen.add(package := waiting.pop())
        there = next(iter(Distribution.discover(name=package.name, path=[str(site)])), None)
        if there is None:
            found.add(_name(package))
            continue
        settings = [WINDOWS | {"extra": extra} for extra in ("", *package.extras)]
        for needed in map(Requirement, there.requires or []):
            if not needed.marker or any(map(needed.marker.evaluate, settings)):
                waiting |= {needed} - seen
    return found


def _name(package: Requirement) -> str:
    return canonicalize_name(package.name)


def _pip(site: Path, packages: Iterable[str]) -> None:
    quietly = ["--quiet", "--disable-pip-version-check", "--root-user-action=ignore", "--upgrade"]
    for_windows = ["--platform=win_amd64", "--only-binary=:all:", "--no-deps", "--no-compile"]
    options = [*quietly, *for_windows, f"--target={site}", f"--constraint={PINS}"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, *packages], check=True)
