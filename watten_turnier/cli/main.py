"""Finds the command, prepares what it needs, and turns every failure into plain words.

A command is a module with `HELP`, `add_arguments(parser)`, `run(args)` and, if it can do without the
database, `NEEDS_DATABASE = False`.
"""

import argparse
import errno
import io
import os
import sys
from importlib import import_module
from types import ModuleType

import django
from django.core.exceptions import ImproperlyConfigured
from django.db import Error as DatabaseError
from django.utils import translation
from django.utils.translation import gettext as _

from watten_turnier.cli import database, garbage
from watten_turnier.core.problems import Refused

PROGRAM = "watten-turnier"
COMMANDS = {
    "serve": "serve",
    "open": "open_",
    "stop": "stop",
    "new": "new",
    "demo": "demo",
    "import": "import_",
    "draw": "draw",
    "series": "series",
    "export": "export",
    "score": "score",
    "trick": "trick",
    "backup": "backup",
    "restore": "restore",
    "password": "password",
}
CHANGING = ("new", "demo", "import", "draw", "series", "restore")
HELP_OPTIONS = ("-h", "--help")
INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    """Runs one command and returns its exit status."""
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in HELP_OPTIONS):
        words = ["serve", *words]
    _write_utf8()
    try:
        _set_up_django()
    except (ImproperlyConfigured, ValueError) as error:
        return _fail(str(error))
    with translation.override("en" if os.environ.get("WATTEN_LANGUAGE") == "en" else "de"):
        try:
            _run(words)
            sys.stdout.flush()
        except SystemExit as stop:
            return int(stop.code or 0)
        except KeyboardInterrupt:
            return INTERRUPTED
        except (Refused, OSError, DatabaseError) as error:
            if _is_closed_pipe(error):
                # The reader has had enough. Python would complain when it flushes at exit.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                return 0
            from watten_turnier.wording import failures

            return _fail(*failures.sentences(error))
    return 0


def manage(words: list[str]) -> int:
    """Like `main`, with Django's commands beside our own."""
    if not words or words[0].startswith("-") or words[0] in COMMANDS:
        return main(words)
    from django.core.management import execute_from_command_line

    _set_up_django()
    database.create_data_dir()
    execute_from_command_line(["manage.py", *words])
    return 0


def _run(words: list[str]) -> None:
    # Only the overview of all commands pays for importing them all.
    names = [words[0]] if words[0] in COMMANDS else list(COMMANDS)
    modules = {name: import_module(f"watten_turnier.cli.{COMMANDS[name]}") for name in names}
    args = _parser(modules).parse_args(words)
    command = modules[words[0]]
    if getattr(command, "NEEDS_DATABASE", True):
        database.prepare()
    garbage.collect_seldom()
    command.run(args)
    if words[0] in CHANGING and (shortfall := database.back_up()):
        print(shortfall, file=sys.stderr)


def _parser(modules: dict[str, ModuleType]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        PROGRAM, description=_("Runs a Watten tournament. Without a command, the application starts.")
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, module in modules.items():
        module.add_arguments(commands.add_parser(name, help=str(module.HELP), description=str(module.HELP)))
    return parser


def _set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "watten_turnier.settings")
    django.setup()


def _write_utf8() -> None:
    """Redirected output would get Windows' old code page, which lacks many a name's letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _is_closed_pipe(error: Exception) -> bool:
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    if sys.platform == "win32" and is_invalid:
        # Windows has only this code for it. Any other cause leaves the output writable.
        try:
            print(flush=True)
        except OSError:
            return True
    return isinstance(error, BrokenPipeError)


def _fail(*sentences: str) -> int:
    print(*sentences, sep="\n", file=sys.stderr)
    return 1
