"""Puts the program's folder together, and has NSIS wrap it."""

import compileall
import shutil
import subprocess
import sys
import tomllib
from io import BytesIO
from pathlib import Path
from py_compile import PycInvalidationMode

from PIL import Image

from bootstrap.environment import ROOT
from bootstrap.installer import CACHE, CONDA_CREATE
from installer import notices, packages

HERE = Path(__file__).parent
CONDA = CACHE / "windows-python"
PROGRAM = CACHE / "program"
SITE = PROGRAM / "Lib" / "site-packages"
SETUP = ROOT / "dist" / "Watten-Turnier-Setup.exe"
SIDE_PICTURE = CACHE / "side.bmp"
FELT = "#1f4d3a"
MOST_BYTES = 70_000_000

# With this file Python ignores the environment and the registry, and so any other Python.
SEARCH_PATH = ["DLLs", "Lib", r"Lib\site-packages"]
UNUSED = [
    "DLLs/_test*",
    "DLLs/_tkinter.pyd",
    "Lib/distutils",
    "Lib/ensurepip",
    "Lib/idlelib",
    "Lib/lib2to3",
    "Lib/test",
    "Lib/tkinter",
    "Lib/turtledemo",
    "Lib/site-packages/bin",
    "Lib/site-packages/share",
    "Lib/site-packages/*.dist-info/direct_url.json",
    "Lib/site-packages/django/contrib/admin",
    "Lib/site-packages/django/contrib/gis",
    "Lib/site-packages/numpy/**/tests",
    "**/__pycache__",
    "**/*.pyi",
]
LANGUAGES = ("de", "en")


def main(compressor: str) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    shutil.rmtree(PROGRAM, ignore_errors=True)
    print("Fetching Python and the packages", flush=True)
    _add_python()
    packages.install(ROOT, SITE)
    shutil.copy(HERE / "launcher.py", PROGRAM)
    _draw_pictures()
    notices.write(PROGRAM / "Lizenzen.txt", CONDA, SITE)
    _trim()
    print("Compiling and compressing", flush=True)
    # Compiled now, or the first start would take many seconds. Unpacking does not keep times exactly.
    mode = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(PROGRAM / "Lib", ddir="Lib", quiet=1, invalidation_mode=mode):
        sys.exit("Not everything could be compiled.")
    _wrap(project["version"], compressor)
    size = SETUP.stat().st_size
    print(f"{SETUP}: release {project['version']}, {size / 1e6:.1f} MB")
    if compressor == "lzma" and size > MOST_BYTES:
        sys.exit(f"That is more than {MOST_BYTES / 1e6:.0f} MB.")


def _add_python() -> None:
    shutil.rmtree(CONDA, ignore_errors=True)
    _run(*CONDA_CREATE, "--platform=win-64", "--no-deps", "--prefix", CONDA, "--file", HERE / "python.txt")
    # micromamba adds pip unasked. It is not bundled, and so gets no notice.
    for record in CONDA.glob("conda-meta/pip-*.json"):
        record.unlink()
    for folder in ("DLLs", "Lib"):
        shutil.copytree(CONDA / folder, PROGRAM / folder, ignore=shutil.ignore_patterns("site-packages"))
    # Beside python.exe, Windows finds the libraries with no PATH.
    for file in (*CONDA.glob("python*.exe"), *CONDA.glob("*.dll"), *CONDA.glob("Library/bin/*.dll")):
        shutil.copy(file, PROGRAM)
    (library,) = PROGRAM.glob("python3?*.dll")
    library.with_suffix("._pth").write_text("\n".join(SEARCH_PATH), "ascii")


def _draw_pictures() -> None:
    drawing = ROOT / "watten_turnier" / "web" / "static" / "eichel.svg"
    picture = subprocess.check_output(["rsvg-convert", "--width=256", "--height=256", drawing])
    acorn = Image.open(BytesIO(picture)).convert("RGBA")
    acorn.save(PROGRAM / "watten.ico", bitmap_format="bmp")
    side = Image.new("RGB", (328, 628), FELT)
    side.paste(acorn, (36, 60), acorn)
    side.save(SIDE_PICTURE)


def _trim() -> None:
    catalogs = [folder.parent for folder in SITE.glob("**/locale/*/LC_MESSAGES")]
    foreign = [folder for folder in catalogs if folder.name not in LANGUAGES]
    for path in [*foreign, *(path for pattern in UNUSED for path in PROGRAM.glob(pattern))]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _wrap(version: str, compressor: str) -> None:
    SETUP.parent.mkdir(exist_ok=True)
    paths = {"PROGRAM": PROGRAM, "SIDE_PICTURE": SIDE_PICTURE, "SETUP": SETUP}
    values = {"VERSION": version, "COMPRESSOR": compressor, **paths}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    _run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "setup.nsi")


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
