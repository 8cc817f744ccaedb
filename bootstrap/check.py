"""Sets up the tools, then runs every check and names those that failed."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

from bootstrap import environment, postgres, system

CHROMIUM = system.Need(
    "Chromium",
    lambda: any(map(shutil.which, ["chromium", "chromium-browser"])),
    apt="chromium",
    dnf="chromium",
    brew="chromium",
)
POPPLER = system.Need(
    "Poppler",
    lambda: bool(shutil.which("pdftoppm")),
    apt="poppler-utils",
    dnf="poppler-utils",
    brew="poppler",
)
# Tools start through Python, because their own scripts break when the checkout moves.
PYTEST = ["-m", "pytest", "--numprocesses=logical", "--dist=worksteal", "--quiet"]
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "djlint": ["-m", "djlint", "--check", "--lint", "templates"],
    "mypy": ["-m", "mypy"],
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    "migrations": ["manage.py", "makemigrations", "--check", "--dry-run"],
    "pytest": PYTEST,
}
POSTGRES_CHECKS = {"pytest on PostgreSQL": [*PYTEST, "--ignore=tests/core", "--ignore=tests/browser"]}


def main() -> int:
    parser = argparse.ArgumentParser("check", description=__doc__)
    parser.add_argument(
        "--postgres", action="store_true", help="run the database tests on PostgreSQL instead"
    )
    on_postgres = parser.parse_args().postgres

    os.environ["WATTEN_LANGUAGE"] = "en"
    # No check may touch a real installation.
    for name in ("DATABASE_URL", "WATTEN_PUBLIC_URL"):
        os.environ.pop(name, None)
    # Many tests start the program, which would compile itself anew each time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    environment.prepare({"dev", "postgres"})
    needs = [environment.PANGO, environment.FONT, POPPLER, postgres.SERVER if on_postgres else CHROMIUM]
    if not system.provide(*needs):
        return 1
    with tempfile.TemporaryDirectory() as os.environ["WATTEN_DATA_DIR"]:
        if not on_postgres:
            return _run(CHECKS)
        with postgres.cluster() as os.environ["DATABASE_URL"]:
            return _run(POSTGRES_CHECKS)


def _run(checks: dict[str, list[str]]) -> int:
    """The last shows its progress. The others would leave cores idle, so they run beside it."""
    *others, last = checks

    def run(name: str, output: int | None = subprocess.PIPE) -> subprocess.CompletedProcess[bytes]:
        command = [str(environment.PYTHON), *checks[name]]
        return subprocess.run(
            command, cwd=environment.ROOT, stdout=output, stderr=subprocess.STDOUT, check=False
        )

    with ThreadPoolExecutor(1) as pool:
        beside = pool.map(run, others)
        print(f"== {last}", flush=True)
        failed = [last] if run(last, output=None).returncode else []
        for name, done in zip(others, beside, strict=True):
            print(f"== {name}\n{done.stdout.decode(errors='replace')}", end="", flush=True)
            if done.returncode:
                failed.append(name)
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
