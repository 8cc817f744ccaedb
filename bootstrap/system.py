"""Programs and libraries that pip cannot bring, from the system's package manager."""

import os
import shutil
import sys
from collections.abc import Callable
from importlib import invalidate_caches
from typing import NamedTuple

from bootstrap.console import say, succeeds

MANAGERS = {
    "apt": ["apt-get", "install", "--yes", "--quiet", "--no-install-recommends"],
    "dnf": ["dnf", "install", "--assumeyes"],
    "brew": ["brew", "install"],
}


class Need(NamedTuple):
    """Something to have, how to tell that it is there, and its packages by package manager."""

    name: str
    is_met: Callable[[], bool]
    apt: str = ""
    dnf: str = ""
    brew: str = ""


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def provide(*needs: Need) -> bool:
    """Installs what is missing, after saying so. True if everything is there in the end."""
    missing = [need for need in needs if not need.is_met()]
    manager = next((name for name, command in MANAGERS.items() if shutil.which(command[0])), None)
    if missing and manager and (packages := " ".join(getattr(need, manager) for need in missing).split()):
        _install(manager, packages, _names(missing))
        invalidate_caches()
        missing = [need for need in missing if not need.is_met()]
    if missing:
        say(f"Nicht installiert: {_names(missing)}.", f"Not installed: {_names(missing)}.")
    return not missing


def _install(manager: str, packages: list[str], names: str) -> None:
    sudo = []
    if manager != "brew" and not is_root() and shutil.which("sudo"):
        # With nobody at the keyboard, sudo must fail instead of waiting for a password.
        sudo = ["sudo"] if sys.stdin.isatty() else ["sudo", "--non-interactive"]
    command = [*sudo, *MANAGERS[manager], *packages]
    say(
        f"Es fehlt noch: {names}. Installiert wird mit:\n  {' '.join(command)}",
        f"Still missing: {names}. Installing with:\n  {' '.join(command)}",
    )
    if manager == "apt":
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds(*sudo, "apt-get", "update", "--quiet")
    succeeds(*command)


def _names(needs: list[Need]) -> str:
    return ", ".join(need.name for need in needs)
