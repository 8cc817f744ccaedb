"""Each command as a process, from its start to its end, and the server's start."""

import socket
import subprocess
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from django.conf import settings

from tests.cli.processes import command, free_port, serve_words, start

from .browser import Browser
from .figures import Figure

STARTS, PATIENCE = 3, 30


def measure(rig):
    folder, seed = settings.DATA_DIR, rig.rng.getrandbits(32)
    teams, results, backup = folder / "teams.csv", folder / "results.csv", folder / "backup"
    for name, words in {
        "score": ["score", "a2", "b3"],
        "trick": ["trick", "--schlag", 10, "--trumpf", "gras", "herz-koenig", "gras-10"],
        "demo, three rounds": ["demo", "a", "--teams", rig.size, "--rounds", 5, "--until", 3, "--seed", seed],
        "draw": ["draw", "a"],
        "export teams": ["export", "a", "teams", teams],
        "export results": ["export", "a", "results", results],
        "export sheets": ["export", "a", "sheets", folder / "sheets.pdf"],
        "backup": ["backup", backup],
        "restore": ["restore", backup],
        "new": ["new", "b", "--rounds", 5],
        "import teams": ["import", "b", "teams", teams],
        "import results": ["import", "b", "results", results],
    }.items():
        yield name, rig.run(*words)[0]
    # The rig's own server holds its folder.
    command(other := folder / "other", "restore", str(backup)).check_returncode()
    starts = [_start(other) for _ in range(STARTS)]
    yield "start to first page", Figure(median(s.ms for s in starts), megabytes=starts[-1].megabytes)


def _start(data_dir):
    port, started = free_port(), perf_counter()
    with start(data_dir, *serve_words(port)) as server, Browser(port) as browser:
        try:
            while not _listens(port):
                assert perf_counter() - started < PATIENCE
                sleep(0.01)
            browser.get("/t/a/standings/")
            ms = 1000 * (perf_counter() - started)
            workers = subprocess.check_output(["pgrep", "-P", str(server.pid)]).split()
            return Figure(ms, megabytes=sum(map(_megabytes, [server.pid, *map(int, workers)])))
        finally:
            server.terminate()


def _listens(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def _megabytes(pid):
    """Pages that processes share are divided among them."""
    words = Path(f"/proc/{pid}/smaps_rollup").read_text(encoding="ascii").split()
    return int(words[words.index("Pss:") + 1]) / 1024
