"""What the icons do, and stopping from outside."""

import socket
import sys
import webbrowser
from threading import Timer

import pytest

from tests.cli.processes import command, finish, free_port, start
from watten_turnier import running
from watten_turnier.cli import database, open_, server, stop, store_data
from watten_turnier.cli.main import main


@pytest.fixture
def opened(monkeypatch):
    """Where the browser is sent."""
    monkeypatch.setattr(webbrowser, "open", (addresses := []).append)
    return addresses


@pytest.fixture
def url():
    """Of an application that runs already."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with running.claim(url):
            yield url


def test_it_starts_beside_a_taken_port_opens_the_browser_and_can_be_stopped(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text("import sys; print('opened', sys.argv[1])", "ascii")
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        words = ["open", "--host", "127.0.0.1", "--port", str(taken)]
        with start(tmp_path, *words, BROWSER=f'"{sys.executable}" "{browser}" %s') as first:
            limit = Timer(120, first.kill)
            limit.start()
            try:
                line = next(line for line in first.stdout if line.startswith("opened"))
                assert command(tmp_path, "stop").returncode == 0
                stopped = finish(first)
            finally:
                limit.cancel()
                first.kill()
    assert "/password/" in line
    assert taken < server.Address.of(line.split()[1]).port < taken + open_.PORTS_TO_TRY
    assert (stopped.returncode, stopped.stderr) == (0, "")


def test_a_second_click_only_opens_the_desk(organiser, url, opened):
    assert main(["open"]) == 0
    assert opened == [f"{url}/desk/"]


def test_a_second_click_still_leads_to_the_first_password(db, url, opened, client):
    assert main(["open"]) == 0
    assert b"new_password1" in client.get(opened[0]).content


def test_a_forgotten_password_can_be_chosen_anew(organiser, url, opened, client):
    assert main(["open", "--password"]) == 0
    client.post(opened[0], dict.fromkeys(["new_password1", "new_password2"], "eichel-ober"))
    organiser.refresh_from_db()
    assert organiser.check_password("eichel-ober")


def test_another_release_that_runs_is_left_alone(url, opened, monkeypatch, capsys):
    monkeypatch.setattr(database, "is_current", lambda: False)
    assert main(["open"]) == 1
    assert "andere Version" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "module"), [("open", open_), ("stop", stop)])
def test_an_application_that_hangs_is_named(name, module, monkeypatch, capsys):
    monkeypatch.setattr(module, "PATIENCE", 0.01)
    with running.claim(f"http://127.0.0.1:{free_port()}"):
        assert main([name]) == 1
    assert "antwortet aber nicht" in capsys.readouterr().err


def test_an_old_request_to_stop_does_not_end_the_next_start():
    running.ask_to_stop()
    with running.claim("http://127.0.0.1:1"):
        assert not running.is_asked_to_stop()


def test_the_store_pythons_data_is_copied_but_never_over_other_data(settings, tmp_path, monkeypatch):
    monkeypatch.delenv("WATTEN_DATA_DIR", raising=False)
    settings.DATA_DIR = tmp_path / "watten-turnier"
    (hidden := tmp_path / store_data.HIDDEN.replace("*", "3.13_x")).parent.mkdir(parents=True)
    for content in (b"first", b"later"):
        hidden.write_bytes(content)
        store_data.fetch()
        assert (settings.DATA_DIR / hidden.name).read_bytes() == b"first"
