"""The program as a user starts it: a process of its own, on a data folder of its own."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager

from watten_turnier import paths

PROGRAM = [sys.executable, "-m", "watten_turnier"]
TESTS_ONLY = ("DATABASE_URL", "DJANGO_ALLOW_ASYNC_UNSAFE")


def environment(data_dir, **more):
    inherited = {name: value for name, value in os.environ.items() if name not in TESTS_ONLY}
    return inherited | {
        "DJANGO_SETTINGS_MODULE": "watten_turnier.settings",
        "PYTHONPATH": str(paths.PACKAGE.parent),
        "WATTEN_DATA_DIR": str(data_dir),
        "WATTEN_LANGUAGE": "en",
        "WAKEPY_FAKE_SUCCESS": "1",
        **more,
    }


def start(data_dir, *words, program=PROGRAM, **variables):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(
        [*program, *words], env=environment(data_dir, **variables), encoding="utf-8", **pipes
    )


def finish(process):
    output, errors = process.communicate(timeout=120)
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors)


def command(data_dir, *words, **options):
    return finish(start(data_dir, *words, **options))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def serve_words(port):
    return ["serve", "--host", "127.0.0.1", "--port", str(port), "--no-browser"]


@contextmanager
def serving(data_dir, *words, **variables):
    """A running server, with its `port` and its `greeting`."""
    port = free_port()
    with start(data_dir, *serve_words(port), *words, **variables) as server:
        try:
            server.port, server.greeting = port, ""
            while "Ctrl+C" not in server.greeting:
                line = server.stdout.readline()
                assert line, server.stderr.read()
                server.greeting += line
            yield server
        finally:
            server.kill()
