"""The virtual environment, with the pinned packages."""

import hashlib
import os
import sys
import sysconfig
import tomllib
from importlib.util import find_spec
from pathlib import Path

from bootstrap import system
from bootstrap.console import output_of, say, succeeds

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "constraints.txt"
# Two names, so that one checkout on a shared drive serves both systems.
VENV = ROOT / (".venv-windows" if sys.platform == "win32" else ".venv")
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# The digest of the pins that were installed, then the extras. Without it, the environment is unfinished.
INSTALLED = VENV / "installed.txt"
NEWEST_PYTHON = (3, 15)
# Some of the packages are not built for these.
UNFIT_PYTHONS = {"win32": "32 Bit", "win-arm32": "ARM", "win-arm64": "ARM"}

PANGO = system.Need(
    "Pango",
    lambda: output_of(PYTHON, "-c", "import weasyprint") is not None,
    apt="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    dnf="pango",
    brew="pango",
)
FONT = system.Need(
    "DejaVu",
    lambda: sys.platform != "linux" or bool(output_of("fc-list", "DejaVu Sans")),
    apt="fontconfig fonts-dejavu-core",
    dnf="fontconfig dejavu-sans-fonts",
)
# Debian ships Python without it.
PIP = system.Need("pip", lambda: bool(find_spec("ensurepip")), apt=f"python3.{sys.version_info.minor}-venv")


def prepare(extras: set[str]) -> bool:
    """Installs what is missing and says whether there was any. If not, it needs no network."""
    # Not an editable install: its path is wrong once the checkout moves, and Python 3.11 on Windows reads
    # it in the old code page and then cannot start at all in a folder named, say, Kovačič.
    os.environ["PYTHONPATH"] = str(ROOT)
    if sys.platform == "darwin":
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib")

    usable = INSTALLED.exists() and output_of(PYTHON, "-c", "import pip") is not None
    installed = set(INSTALLED.read_text("ascii").split()) if usable else set()
    digest = hashlib.sha256(PINS.read_bytes()).hexdigest()
    if {digest, *extras} <= installed:
        return False
    if not usable:
        _refuse_an_unfit_python()

    say(
        f"Einrichtung: Die Python-Pakete aus {PINS.name} werden nach {VENV} installiert.\n"
        "Das braucht dieses eine Mal Internet und dauert ein paar Minuten.",
        f"Setting up: the Python packages in {PINS.name} will be installed into {VENV}.\n"
        "This needs the internet, once, and takes a few minutes.",
    )
    if not ((usable or _create()) and _install(extras)):
        _explain_failure()
        sys.exit(1)
    kept = installed if digest in installed else {digest}
    INSTALLED.write_text(" ".join(sorted(kept | extras)), "ascii")
    return True


def _refuse_an_unfit_python() -> None:
    if kind := UNFIT_PYTHONS.get(sysconfig.get_platform()):
        say(
            f"Das ist ein Python für {kind}, und damit läuft Watten-Turnier nicht.\n"
            "Installiere Python mit dem „Windows installer (64-bit)“, oder nimm Watten-Turnier-Setup.exe.\n"
            "Beides braucht ein 64-Bit-Windows, auf einem ARM-Gerät Windows 11.",
            f"This Python is built for {kind}, and Watten-Turnier does not run on it.\n"
            "Install Python with the “Windows installer (64-bit)”, or take Watten-Turnier-Setup.exe.\n"
            "Both need a 64-bit Windows, and Windows 11 on an ARM device.",
        )
        sys.exit(1)


def _explain_failure() -> None:
    if sys.version_info[:2] > NEWEST_PYTHON:
        newest = ".".join(map(str, NEWEST_PYTHON))
        say(
            f"Die Einrichtung ist fehlgeschlagen. Dieses Python ist wohl zu neu: Nimm 3.11 bis {newest}.",
            f"Setting up has failed. This Python is probably too new: take one from 3.11 to {newest}.",
        )
    else:
        say(
            "Die Einrichtung ist fehlgeschlagen, den Grund siehst du oben. Oft fehlt das Internet.",
            "Setting up has failed, for the reason above. Often the internet is missing.",
        )


def _create() -> bool:
    return system.provide(PIP) and succeeds(sys.executable, "-m", "venv", "--clear", VENV)


def _install(extras: set[str]) -> bool:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    optional = [package for extra in sorted(extras) for package in project["optional-dependencies"][extra]]
    packages = [*project["dependencies"], *optional]
    options = ["--quiet", "--disable-pip-version-check", "--no-input", "--prefer-binary"]
    return succeeds(PYTHON, "-m", "pip", "install", *options, "--constraint", PINS, *packages)
