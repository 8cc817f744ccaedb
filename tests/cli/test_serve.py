import re
import signal
import socket
import sys
from http.client import HTTPConnection

import pytest
from django.db import connection
from django.templatetags.static import static

from tests.cli.processes import command, finish, free_port, serve_words, serving
from watten_turnier.cli import server
from watten_turnier.cli.main import main


def get(port, path, **headers):
    client = HTTPConnection("127.0.0.1", port, timeout=30)
    client.request("GET", path, headers=headers)
    response = client.getresponse()
    response.read()
    client.close()
    return response


def is_free(port):
    return not server.Address("127.0.0.1", port).answers()


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    data_dir = tmp_path_factory.mktemp("Würfel und Karten")
    with serving(data_dir, "--demo") as running:
        running.data_dir = data_dir
        yield running


def test_the_first_start_prints_a_link_that_leads_to_choosing_a_password(laptop):
    path = re.search(rf"http://127.0.0.1:{laptop.port}(/password/\S+)", laptop.greeting)[1]
    assert get(laptop.port, path).status == 200


def test_the_demo_is_named_in_the_greeting(laptop):
    assert re.search(rf"running: http://127.0.0.1:{laptop.port}/desk/[\w-]+/\n", laptop.greeting)


def test_a_phone_is_served_under_whatever_address_it_knows(laptop):
    assert get(laptop.port, "/login/", Host="laptop.example:8000").status == 200


def test_static_files_need_no_collecting(laptop):
    assert get(laptop.port, static("django_htmx/htmx-2.min.js")).status == 200


def test_a_second_start_points_to_the_first(laptop):
    second = command(laptop.data_dir, *serve_words(free_port()))
    assert second.returncode == 1
    assert second.stderr == f"Watten-Turnier is already running: http://127.0.0.1:{laptop.port}/desk/\n"


def test_a_server_on_another_data_folder_does_not_share_the_port(laptop, tmp_path):
    second = command(tmp_path, *serve_words(laptop.port))
    assert second.returncode == 1
    assert second.stderr.startswith(f"Another program uses port {laptop.port}.")


def test_a_password_link_leads_to_the_running_server(laptop):
    assert f"http://127.0.0.1:{laptop.port}/password/" in command(laptop.data_dir, "password").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_stops_the_server_cleanly_although_a_phone_is_connected(tmp_path, name):
    # A child inherits what its parent ignores, as under nohup.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with serving(tmp_path) as running, socket.create_connection(("127.0.0.1", running.port)):
        signal.signal(signal.SIGHUP, before)
        running.send_signal(getattr(signal, name))
        stopped = finish(running)
    assert (stopped.returncode, stopped.stderr) == (0, "")
    assert is_free(running.port)


def test_a_killed_server_leaves_neither_the_port_nor_the_data_folder_taken(tmp_path):
    with serving(tmp_path) as running:
        running.kill()
        # The pipes close only when the worker has ended too.
        finish(running)
    with serving(tmp_path, "--port", str(running.port)) as again:
        assert f":{running.port}/desk/" in again.greeting


def test_a_hosted_server_takes_only_its_own_name_and_only_https(tmp_path):
    with serving(tmp_path, WATTEN_PUBLIC_URL="https://watten.example") as hosted:
        proxied = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}
        assert "https://watten.example/password/" in hosted.greeting
        assert get(hosted.port, "/", Host="watten.example").headers["Location"] == "https://watten.example/"
        assert get(hosted.port, "/", Host="other.example", **proxied).status == 400
        assert get(hosted.port, "/", Host="watten.example", **proxied).headers["Strict-Transport-Security"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--port", "70000"], "65535"),
        (["--workers", "0"], "mindestens einen"),
        pytest.param(
            ["--workers", "2"],
            "PostgreSQL",
            marks=pytest.mark.skipif(connection.vendor != "sqlite", reason="allowed on PostgreSQL"),
        ),
    ],
)
def test_impossible_options_are_refused(capsys, words, cause):
    assert main(["--host", "127.0.0.1", "--no-browser", *words]) == 1
    assert cause in capsys.readouterr().err
