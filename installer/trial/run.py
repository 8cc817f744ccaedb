"""Installs, plays, quits, upgrades and uninstalls, and says at each step what held."""

import gzip
import re
import shutil
import socket
import subprocess
import time
from http.cookiejar import CookieJar
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from bootstrap.environment import ROOT
from installer.build import SETUP
from installer.trial.wine import Windows, eventually

ADDRESS = "http://127.0.0.1:8000"
BOX = "^Watten-Turnier$"
RELEASE_DATABASE = ROOT / "tests" / "releases" / "1.0.0" / "watten.sqlite3.gz"


class Browser:
    def __init__(self) -> None:
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def get(self, address: str, form: bytes | None = None) -> bytes:
        with self._opener.open(urljoin(ADDRESS, address), form, timeout=120) as response:
            return bytes(response.read())

    def send(self, address: str, **fields: str) -> str:
        token = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(address).decode())[0]
        return self.get(address, urlencode(fields | {"csrfmiddlewaretoken": token}).encode()).decode()


class Trial:
    def __init__(self, windows: Windows) -> None:
        self.windows, self.browser = windows, Browser()
        self.data = windows.home / "AppData/Local/watten-turnier"
        self.program = windows.home / "AppData/Local/Programs/Watten-Turnier/program"
        self.menu = windows.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Watten-Turnier"
        self.icon = windows.home / "Desktop/Watten-Turnier.lnk"
        self.stick = windows.drive / "Stick"

    def install(self) -> None:
        """It installs through its pages, with no network, and starts at the end."""
        self.data.mkdir(parents=True)
        (self.data / "watten.sqlite3").write_bytes(gzip.decompress(RELEASE_DATABASE.read_bytes()))
        setup = self.windows.start(SETUP)
        self.windows.press_enter("Installation")
        eventually((self.menu / "Watten-Turnier Lizenzen.lnk").exists)
        time.sleep(2)
        self.windows.press_enter("Installation")
        assert setup.wait(60) == 0
        assert self.windows.next_address().startswith(ADDRESS)
        assert "Python Software Foundation" in (self.program / "Lizenzen.txt").read_text("utf-8-sig")
        eventually(lambda: not self.windows.windows())  # no sign, console or box stays open

    def open_twice(self) -> None:
        """A second double-click only opens the browser."""
        self.windows.double_click(self.icon)
        assert self.windows.next_address().startswith(ADDRESS)
        eventually(lambda: self.windows.pythons() == 2)

    def reset_the_password(self) -> None:
        """The Start menu resets the password, and the data that release 1.0.0 left is there."""
        self.windows.double_click(self.menu / "Watten-Turnier Passwort vergessen.lnk")
        password = "schellen-sau"
        desk = self.browser.send(self.windows.next_address(), new_password1=password, new_password2=password)
        assert re.search(r'href="/desk/[\w-]+/', desk)

    def play(self) -> None:
        """The demo opens, a Swiss evening is played, and a workbook is written and read."""
        self.windows.double_click(self.menu / "Watten-Turnier üben.lnk")
        assert b"Ausprobieren" in self.browser.get(self.windows.next_address())
        self._command("demo", "wine", "--format", "swiss", "--teams", "21")
        self._command("export", "wine", "teams", r"C:\Liste für uns.xlsx")
        self._command("new", "zweiter")
        self._command("import", "zweiter", "teams", r"C:\Liste für uns.xlsx")
        self._command("draw", "zweiter")
        for page in ("", "teams/", "results/", "standings/", "print/"):
            self.browser.get(f"/desk/zweiter/{page}")

    def print(self) -> None:
        """Without a browser a PDF is a page to print. With Edge's stand-in it is a PDF."""
        assert b"Strg+P" in self.browser.get("/desk/wine/print/standings.pdf")
        self.windows.add_edge()
        self._command("export", "wine", "standings", r"C:\Rangliste.pdf")
        download = self.browser.get("/desk/wine/print/standings.pdf")
        for pdf in (download, (self.windows.drive / "Rangliste.pdf").read_bytes()):
            assert b"Rangliste" in subprocess.check_output(["pdftotext", "-", "-"], input=pdf)

    def quit(self) -> None:
        """Quitting from the page writes the stick, and leaves no process."""
        self.stick.mkdir()
        self.browser.send("/club/backups/", folder=r"C:\Stick")
        assert "auch auf dem Stick" in self.browser.send("/club/quit/")
        assert list(self.stick.rglob("*.watten"))
        eventually(lambda: not self.windows.pythons())

    def find_the_port_taken(self) -> None:
        """A sign says that it starts. With port 8000 taken, it takes the next."""
        with socket.create_server(("127.0.0.1", 8000)):
            self.windows.double_click(self.icon)
            eventually(lambda: self.windows.windows("startet"))
            assert self.windows.next_address() == "http://127.0.0.1:8001/desk/"

    def upgrade(self) -> None:
        """Installing again stops the running program, replaces every file and keeps the data."""
        (leftover := self.program / "Lib" / "leftover.py").touch()
        self.windows.run(SETUP, "/S")
        assert not self.windows.pythons()
        assert not leftover.exists()
        self.windows.double_click(self.icon)
        assert b"/desk/wine/" in self.browser.get(self.windows.next_address())
        self._command("stop")

    def fail(self) -> None:
        """A damaged database and a damaged installation each show a box."""
        for file in (self.data / "watten.sqlite3", self.program / "sqlite3.dll"):
            eventually(lambda: not self.windows.pythons())
            whole = file.read_bytes()
            file.write_bytes(b"damaged " * 1000)
            self.windows.double_click(self.icon)
            self.windows.press_enter(BOX)
            eventually(lambda: not self.windows.pythons())
            file.write_bytes(whole)

    def uninstall(self) -> None:
        """Uninstalling stops the running program, removes it and its icons, and keeps the data."""
        self.windows.double_click(self.icon)
        self.windows.next_address()
        self.windows.run(self.program.with_name("Entfernen.exe"), "/S")
        eventually(lambda: not self.program.parent.exists())
        assert not self.icon.exists()
        assert not self.menu.exists()
        assert (self.data / "watten.sqlite3").exists()

    def find_the_stores_data(self) -> None:
        """Data that the Microsoft Store's Python kept in its hidden folder is found."""
        hidden = self.data.parent / "Packages/PythonSoftwareFoundation.Python.3.13_x/LocalCache/Local"
        hidden.mkdir(parents=True)
        shutil.move(self.data, hidden)
        self.windows.run(SETUP, "/S")
        self.windows.double_click(self.icon)
        assert b"/desk/wine/" in self.browser.get(self.windows.next_address())

    def _command(self, *words: str) -> str:
        return self.windows.python("-m", "watten_turnier", *words)


STEPS = [
    Trial.install,
    Trial.open_twice,
    Trial.reset_the_password,
    Trial.play,
    Trial.print,
    Trial.quit,
    Trial.find_the_port_taken,
    Trial.upgrade,
    Trial.fail,
    Trial.uninstall,
    Trial.find_the_stores_data,
]


def main() -> None:
    assert [name for _index, name in socket.if_nameindex()] == ["lo"], "the trial must have no network"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with TemporaryDirectory(prefix="watten-trial-", ignore_cleanup_errors=True) as folder:
        windows = Windows(Path(folder))
        try:
            windows.set_up()
            trial = Trial(windows)
            for step in STEPS:
                step(trial)
                print("ok:", step.__doc__, flush=True)
        finally:
            windows.shut_down()


if __name__ == "__main__":
    main()
