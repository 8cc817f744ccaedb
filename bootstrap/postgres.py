"""A throw-away PostgreSQL cluster on loopback."""

import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bootstrap import system

# Debian and Homebrew keep the server's programs off the PATH.
HIDING_PLACES = [
    "usr/lib/postgresql/*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
]
LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


def _program(name: str) -> str | None:
    folders = [
        folder for pattern in HIDING_PLACES for folder in sorted(Path("/").glob(pattern), reverse=True)
    ]
    return shutil.which(name) or shutil.which(name, path=":".join(map(str, folders)))


SERVER = system.Need(
    "PostgreSQL",
    lambda: bool(_program("initdb")),
    apt="postgresql",
    dnf="postgresql-server",
    brew="postgresql",
)


@contextmanager
def cluster() -> Iterator[str]:
    """Gives the URL of a database that is gone afterwards."""
    # PostgreSQL refuses to run as root.
    user = "nobody" if system.is_root() else None
    password = secrets.token_hex()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    with tempfile.TemporaryDirectory(prefix="watten-postgres-") as folder:

        def call(name: str, *arguments: str) -> None:
            command = [_program(name) or name, "--pgdata=data", *arguments]
            subprocess.run(command, cwd=folder, user=user, stdout=subprocess.DEVNULL, check=True)

        Path(folder, "password").write_text(password, "ascii")
        if user:
            for path in (folder, Path(folder, "password")):
                shutil.chown(path, user)
        access = ["--username=watten", "--pwfile=password", "--auth=scram-sha-256"]
        call("initdb", *access, "--encoding=UTF8", f"--locale={LOCALE}", "--no-sync")
        options = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        call("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")
        try:
            yield f"postgres://watten:{password}@127.0.0.1:{port}/postgres"
        finally:
            call("pg_ctl", "stop", "--mode=immediate")
