"""Sets up the tools, then builds the Windows installer into dist/."""

import argparse
import os
import shutil
import sys
from pathlib import Path

from bootstrap import system
from bootstrap.check import CHROMIUM, POPPLER
from bootstrap.console import succeeds
from bootstrap.environment import PINS, ROOT

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "watten-turnier-installer")
# The same Python as the bundled one, since it compiles that one's bytecode.
TOOLS = CACHE / "tools"
PYTHON = TOOLS / "bin" / "python"
CONDA_CREATE = ["micromamba", "create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge"]


def _program(name: str, apt: str) -> system.Need:
    return system.Need(name, lambda: bool(shutil.which(name)), apt=apt)


FOR_BUILDING = [_program("makensis", "nsis"), _program("rsvg-convert", "librsvg2-bin")]
FOR_TRYING = [
    _program("wine", "wine wine64"),
    _program("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"),
    _program("xvfb-run", "xvfb xauth"),
    _program("xdotool", "xdotool"),
    _program("ip", "iproute2"),
    CHROMIUM,
    POPPLER,
]
# A network of its own with nothing but loopback, and a screen of its own.
APART = ["unshare", "--net", "--map-root-user", "xvfb-run", "--auto-servernum"]


def main() -> int:
    parser = argparse.ArgumentParser("build-installer", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress less, for trials only")
    parser.add_argument("--try", action="store_true", dest="trial", help="then try it under Wine")
    args = parser.parse_args()

    os.environ["WATTEN_LANGUAGE"] = "en"
    if sys.platform != "linux":
        sys.exit("The installer is built on Linux.")
    if not shutil.which("micromamba"):
        sys.exit("micromamba is missing. It fetches Python for Windows: install it and put it on the PATH.")
    if not system.provide(*FOR_BUILDING, *(FOR_TRYING if args.trial else [])):
        return 1
    options: list[str | Path] = [
        "--quiet",
        "--disable-pip-version-check",
        "--root-user-action=ignore",
        "--constraint",
        PINS,
    ]
    steps: list[list[str | Path]] = [
        [*CONDA_CREATE, "--prefix", TOOLS, "--file", ROOT / "installer" / "tools.txt"],
        [PYTHON, "-m", "pip", "install", *options, "hatchling", "packaging", "pillow", "psutil"],
        [PYTHON, "-m", "installer.build", "zlib" if args.quick else "lzma"],
    ]
    if args.trial:
        steps.append([*APART, PYTHON, "-m", "installer.trial.run"])
    return 0 if all(succeeds(*step) for step in steps) else 1


if __name__ == "__main__":
    sys.exit(main())
