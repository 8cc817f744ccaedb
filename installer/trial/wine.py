"""A fresh Windows with no Python, as far as Wine is one."""

import os
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import TypeVar

import psutil

HERE = Path(__file__).parent
USER = "Jürgen Maier"
PATIENCE = 600  # seconds
T = TypeVar("T")


def eventually(find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.2)
    return found


class Windows:
    def __init__(self, folder: Path) -> None:
        self.drive = folder / "wine" / "drive_c"
        self.home = self.drive / "users" / USER
        self._addresses, self._seen = folder / "addresses", 0
        self._environment = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")} | {
            "HOME": str(folder),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d",
        }

    def set_up(self) -> None:
        self.run("winecfg", "-v", "win10")
        _compile("random.c", self.drive / "windows/system32/bcryptprimitives.dll", "-shared", "-ladvapi32")
        # The browser only writes down where it is sent.
        self._addresses.touch()
        browser = self._addresses.with_name("browser")
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._addresses}"\n', "utf-8")
        browser.chmod(0o700)
        self.run("reg", "add", r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", browser)

    def shut_down(self) -> None:
        subprocess.run(["wineserver", "--kill"], env=self._environment, check=False)

    def run(self, *command: str | Path) -> None:
        assert self.start(*command).wait(PATIENCE) == 0, command

    def python(self, *words: str | Path) -> str:
        """The installed one. Under Wine it needs pipes for its streams."""
        python = self.home / "AppData/Local/Programs/Watten-Turnier/program/python.exe"
        done = subprocess.run(
            ["wine", python, *words], env=self._environment, input="", capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done
        return done.stdout

    def start(self, *command: str | Path) -> "subprocess.Popen[bytes]":
        nowhere = subprocess.DEVNULL
        return subprocess.Popen(
            ["wine", *command], env=self._environment, stdin=nowhere, stdout=nowhere, stderr=nowhere
        )

    def double_click(self, file: Path) -> None:
        self.run("start", "/unix", file)

    def next_address(self) -> str:
        """Where the browser is sent next."""
        address = eventually(lambda: self._addresses.read_text("utf-8").split()[self._seen :])[0]
        self._seen += 1
        return address

    def pythons(self) -> int:
        """Asked of Linux, since Wine's tasklist lists nothing."""
        found = 0
        for process in psutil.process_iter(["name", "environ"]):
            is_ours = (process.info["environ"] or {}).get("WINEPREFIX") == self._environment["WINEPREFIX"]
            if is_ours and process.info["name"] == "pythonw.exe":
                found += 1
        return found

    def windows(self, title: str = ".") -> list[str]:
        found = subprocess.run(["xdotool", "search", "--onlyvisible", "--name", title], capture_output=True)
        return found.stdout.decode().split()

    def press_enter(self, title: str) -> None:
        window = eventually(lambda: self.windows(title))[-1]
        subprocess.run(
            ["xdotool", "windowfocus", "--sync", window, "sleep", "1", "key", "Return"], check=True
        )

    def add_edge(self) -> None:
        """Edge does not run under Wine, so a stand-in hands its arguments to this computer's Chromium."""
        edge = self.drive / "Program Files (x86)/Microsoft/Edge/Application/msedge.exe"
        edge.parent.mkdir(parents=True)
        _compile("edge.c", edge, "-municode", "-mwindows")
        Thread(target=self._print_for_edge, daemon=True).start()

    def _print_for_edge(self) -> None:
        order = self.drive / "edge.order"
        while True:
            time.sleep(0.1)
            with suppress(FileNotFoundError):
                text = order.read_text("utf-16-le").replace("\\", "/").replace("/C:", "C:")
                words = text.replace("C:", str(self.drive)).split("\0")[:-1]
                as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
                subprocess.run(["chromium", *as_root, *words], capture_output=True, check=False)
                order.unlink()


def _compile(source: str, target: Path, *options: str) -> None:
    subprocess.run(["x86_64-w64-mingw32-gcc", HERE / source, "-o", target, *options], check=True)
