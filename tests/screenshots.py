"""`python -m tests.screenshots` retakes docs/images from the demo, on a throw-away server."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "docs" / "images"
LAPTOP = {"width": 1200, "height": 720}
PHONE = {"width": 360, "height": 860}
PROJECTOR = {"width": 1024, "height": 640}
INVENTED_ADDRESS = "http://laptop.example:8000"


@contextmanager
def demo_server():
    """Yields the one-time link for the first password."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "watten_turnier", "serve", "--demo", "--no-browser"]
    command += ["--host", "127.0.0.1", "--port", str(port)]
    # A club's own database or address must not get into the pictures.
    inherited = {
        name: value for name, value in os.environ.items() if not re.match("WATTEN_|DATABASE_URL", name)
    }
    with TemporaryDirectory() as data:
        options = {"cwd": ROOT, "env": {**inherited, "WATTEN_DATA_DIR": data}, "encoding": "utf-8"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
            try:
                yield next(line.split()[-1] for line in server.stdout if "/password/" in line)
            finally:
                server.terminate()


def save(page, name, *, whole=False):
    page.wait_for_load_state()
    picture = Image.open(BytesIO(page.screenshot(full_page=whole))).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def follow(page, *labels):
    for label in labels:
        page.get_by_role("link", name=re.compile(f"^{label}")).first.click()
        page.wait_for_load_state()


def prepare(desk, link):
    desk.goto(link)
    password = secrets.token_urlsafe()
    for field in desk.get_by_label("Neues Passwort").all():
        field.fill(password)
    desk.get_by_role("button", name="Passwort speichern").click()
    follow(desk, "Saal", "Handys und WLAN")
    desk.get_by_text("Eine öffentliche Adresse verwenden").click()
    desk.get_by_label("Andere Adresse").fill(INVENTED_ADDRESS)
    desk.keyboard.press("Enter")
    desk.get_by_text(INVENTED_ADDRESS).first.wait_for()


def take(browser, link):
    def open_page(viewport, url):
        page = browser.new_page(viewport=viewport, locale="de-DE")
        page.goto(url)
        return page

    desk = open_page(LAPTOP, "about:blank")
    prepare(desk, link)
    for tab in ("Übersicht", "Teams", "Auslosung", "Rangliste", "Ergebnisse"):
        follow(desk, tab)
        save(desk, tab.lower().replace("ü", "ue"), whole=tab == "Übersicht")

    desk.locator(".board.out a").first.click()
    desk.wait_for_load_state()
    team = desk.locator(".side .start-number").first.inner_text()
    for key in ("9", "Enter", "Enter", "Enter", "7", "Enter"):
        desk.keyboard.press(key)
    save(desk, "eintragen")

    home = desk.url.partition("/desk/")[0]
    desk.goto(f"{home}/desk/demo/teams/{team}/")
    code = desk.locator("form:has([formaction*=card]) b").text_content()
    save(open_page(PHONE, f"{home}/c/{code}"), "handy")
    save(open_page(PROJECTOR, f"{home}/t/demo/projector/"), "beamer")


def main():
    IMAGES.mkdir(exist_ok=True)
    with demo_server() as link, sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        take(playwright.chromium.launch(executable_path=program), link)


if __name__ == "__main__":
    main()
