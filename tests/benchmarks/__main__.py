"""Times every feature as people use it, and prints Markdown. Needs Linux. See docs/performance.md."""

import argparse
import os
import secrets
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from time import perf_counter

from . import report, trial
from .targets import CLUB_SIZES, TARGET_SIZE, USUAL_SIZE

# Unless --teams says otherwise.
SIZES = {"hall": [TARGET_SIZE], "pages": [TARGET_SIZE], "rounds": [TARGET_SIZE], "club": CLUB_SIZES}


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=report.TITLES, default=list(report.TITLES))
    parser.add_argument("--teams", nargs="+", type=int, help="small fields run out of open tables")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--short", action="store_true", help="print only the table of docs/performance.md")
    options = parser.parse_args()
    # An installed program has its bytecode, and no database but its own.
    for name in ("PYTHONDONTWRITEBYTECODE", "DATABASE_URL", "WATTEN_PUBLIC_URL"):
        os.environ.pop(name, None)

    figures, broken, started = defaultdict(dict), [], perf_counter()
    # Django reads its data folder once, so each trial has a process of its own.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for part in options.parts:
            for size in options.teams or SIZES.get(part, [USUAL_SIZE, TARGET_SIZE]):
                print(f"{perf_counter() - started:3.0f} s: {part}, {size} teams", file=sys.stderr)
                with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                    measured, is_whole = pool.submit(trial.run, folder, part, size, options.seed).result()
                for name, figure in measured:
                    figures[part, name][size] = figure
                if not is_whole:
                    broken.append(f"{part} at {size} teams")
    print(f"Seed {options.seed}, {os.cpu_count()} cores, {perf_counter() - started:.0f} s in all.\n")
    print(report.short(figures))
    if not options.short:
        print(report.markdown(figures))
    if broken:
        sys.exit(f"Broken off, so figures are missing: {', '.join(broken)}")


if __name__ == "__main__":
    main()
