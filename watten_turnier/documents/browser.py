"""Where Pango is missing, the Edge, Chrome or Chromium of this computer prints the page."""

import logging
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

ON_THE_PATH = ["msedge", "microsoft-edge", "chrome", "google-chrome", "chromium", "chromium-browser"]
ON_A_MAC = [
    f"/Applications/{name}.app/Contents/MacOS/{name}"
    for name in ("Google Chrome", "Microsoft Edge", "Chromium")
]
ON_WINDOWS = [
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
]
WINDOWS_FOLDERS = ["PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA"]
OPTIONS = [
    "--headless",
    "--no-pdf-header-footer",
    "--disable-gpu",
    "--disable-extensions",
    "--no-first-run",
    "--use-mock-keychain",
    "--password-store=basic",
    # No address leads anywhere, not even one in figures.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Either would hand over to a second process, and end before the PDF is there.
    "--do-not-de-elevate",
    "--edge-skip-compat-layer-relaunch",
]
log = logging.getLogger(__name__)


def installed() -> list[str]:
    folders = [os.environ[name] for name in WINDOWS_FOLDERS if name in os.environ]
    on_windows = [str(Path(folder, program)) for program in ON_WINDOWS for folder in folders]
    return list(dict.fromkeys(filter(None, map(shutil.which, [*on_windows, *ON_A_MAC, *ON_THE_PATH]))))


def convert(html: str, seconds: float) -> bytes | None:
    """By the first browser that will: a company's policy may forbid one to run without a window."""
    for program in installed():
        try:
            return _print(program, html, seconds)
        except (OSError, subprocess.SubprocessError) as error:
            log.error("%s made no PDF: %r", program, error)
    return None


def _print(program: str, html: str, seconds: float) -> bytes:
    with TemporaryDirectory(prefix="watten-pdf-", ignore_cleanup_errors=True) as folder:
        page, pdf = Path(folder, "page.html"), Path(folder, "page.pdf")
        page.write_text(html, "utf-8-sig")
        # A profile of its own keeps it apart from the windows that are open.
        command = [program, *OPTIONS, f"--user-data-dir={Path(folder, 'profile')}", f"--print-to-pdf={pdf}"]
        if sys.platform != "win32" and os.geteuid() == 0:
            command.append("--no-sandbox")  # as root it will not start otherwise
        nowhere = subprocess.DEVNULL
        with subprocess.Popen(
            [*command, page.as_uri()], stdin=nowhere, stdout=nowhere, stderr=nowhere
        ) as browser:
            try:
                status = browser.wait(seconds)
            finally:
                if browser.poll() is None:
                    _kill_with_children(browser.pid)
        content = pdf.read_bytes()
        if not content.rstrip().endswith(b"%%EOF"):
            raise subprocess.CalledProcessError(status, program)
        return content


def _kill_with_children(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        for process in [parent, *parent.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
