"""Two installations as processes of their own, and a folder as the stick."""

import html
import json
import re
import signal
import sys
import time

import pytest

from tests.benchmarks.browser import Browser
from tests.cli.processes import command, finish, serving
from tests.faults.desk import Desk
from watten_turnier.backups import worker

NAME = "Preiswatten"


def browser_at(server):
    desk = Desk()
    desk.sit_down(server)
    return Browser(server.port, desk.cookies)


def set_up(data, tmp_path):
    teams = tmp_path / "teams.csv"
    lines = (f"Eichel {data.name} {n};Schelle {n}\n" for n in range(12))
    teams.write_text("Spieler 1;Spieler 2\n" + "".join(lines), encoding="utf-8")
    for words in (["new", "preiswatten"], ["import", "preiswatten", "teams", str(teams)]):
        done = command(data, *words)
        assert done.returncode == 0, done.stderr


def play(data, slug, step):
    done = command(data, slug, step, program=[sys.executable, "-m", "tests.backups.playing"])
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def on_the_stick(stick, revision):
    """Waits for it."""
    for _ in range(600):
        if found := list(stick.rglob(f"*.{revision}.watten")):
            return max(found)
        time.sleep(0.1)
    raise AssertionError("The change has not reached the stick.")


def test_the_worker_looks_often_enough_for_five_seconds():
    assert 2 * worker.SECONDS_BETWEEN_CHORES <= 5


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_the_spare_carries_on_after_a_kill_in_round_two(tmp_path):
    first, spare, stick = tmp_path / "first", tmp_path / "spare", tmp_path / "drives" / "E"
    drives = {"WATTEN_DRIVES": str(stick.parent / "*")}
    stick.mkdir(parents=True)
    set_up(spare, tmp_path)
    set_up(first, tmp_path)

    with serving(spare, **drives) as spare_server, browser_at(spare_server) as at_spare:
        at_spare.post("/club/backups/", {"folder": stick})
        at_spare.post("/desk/preiswatten/privacy/", {"what": "names", "name": NAME})
        stick = stick.rename(tmp_path / "in the first laptop")

        with serving(first) as server, browser_at(server) as at_first:
            at_first.post("/club/backups/", {"folder": stick})
            revision, acknowledged = play(first, "preiswatten", "into-round-two")
            last = on_the_stick(stick, revision)
        # Killed, and pulled during the next write: one file has no name yet, another no end.
        last.with_name("0badf00d.part").write_bytes(last.read_bytes()[:500])
        last.with_name(f"2099{last.name[4:]}".replace(revision, "next")).write_bytes(last.read_bytes()[:500])
        stick = stick.rename(tmp_path / "drives" / "F")

        page = at_spare.get("/club/backups/carry-on/").text
        (button,) = re.findall(r'<form[^>]*action="(\?file=[^"]+)"', page)
        assert "Teams: 12, Runden: 2, Ergebnisse: 7" in page
        assert "beschädigt" in page
        arrived = at_spare.post(f"/club/backups/carry-on/{html.unescape(button)}")
        assert arrived.headers["Location"] == "/desk/preiswatten-2/"
        assert play(spare, "preiswatten-2", "look")[1] == acknowledged

        revision, _seen = play(spare, "preiswatten-2", "one-more")
        spare_server.send_signal(signal.SIGINT)
        assert "Everything is saved." in finish(spare_server).stdout
    assert list(stick.rglob(f"*.{revision}.watten"))
