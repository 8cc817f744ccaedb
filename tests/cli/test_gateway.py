"""Phones on bad Wi-Fi, against the real server."""

import json
import select
import socket
import sys
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest

from tests.cli.impatient import LARGE
from tests.cli.processes import serving
from watten_turnier.cli import gateway

PATIENCE = 30


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data_dir = tmp_path_factory.mktemp("gateway")
    with serving(data_dir, DJANGO_SETTINGS_MODULE="tests.cli.impatient") as running:
        yield running
    log = data_dir / "watten.log"
    assert not log.exists() or "granian" not in log.read_text()


@pytest.fixture
def send(server):
    """Opens a connection, sends a request's first line and headers, and leaves the rest to the test."""
    with ExitStack() as stack:

        def send(line, *headers, body=b""):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            phone.sendall("\r\n".join([f"{line} HTTP/1.1", "Host: laptop", *headers, "", ""]).encode() + body)
            return phone

        yield send


def answer(phone):
    response = HTTPResponse(phone)
    response.begin()
    return response


def test_phones_that_send_no_body_hold_nobody_up_and_are_dropped(send):
    form = "Content-Type: application/x-www-form-urlencoded"
    silent = [send("POST /echo/report", form, "Content-Length: 40", body=b"half") for _ in range(200)]
    assert answer(send("GET /login/")).status == 200
    assert json.load(answer(send("POST /echo/report", "Content-Length: 4", body=b"15:9")))["body"] == "15:9"
    for phone in silent:
        assert answer(phone).status == 408
        assert phone.recv(1) == b""


def test_phones_that_stop_reading_hold_nobody_up(send):
    stalled = [send("GET /large") for _ in range(3 * gateway.THREADS)]
    for phone in stalled:
        assert phone.recv(12) == b"HTTP/1.1 200"
    assert answer(send("GET /large")).read() == LARGE


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep their own deadline")
def test_a_phone_that_stops_reading_is_dropped(send):
    phone = send("GET /large")
    waiting = select.poll()
    waiting.register(phone, select.POLLHUP)
    for _ in range(2 * PATIENCE):
        if waiting.poll(500):
            return
        # The server's end goes without a word, so the phone must speak to find out.
        phone.send(b"\n")
    pytest.fail("The connection is still open.")


def test_a_report_that_is_cut_off_never_reaches_the_application(send):
    phone = send("POST /echo/report", "Content-Length: 5", body=b"15:1")
    phone.shutdown(socket.SHUT_WR)
    assert b" 200 " not in phone.recv(100)


def test_a_body_may_come_in_pieces_without_a_length(send):
    phone = send("POST /echo/report", "Transfer-Encoding: chunked", body=b"3\r\n15:\r\n")
    assert answer(send("GET /login/")).status == 200
    phone.sendall(b"2\r\n12\r\n0\r\n\r\n")
    assert json.load(answer(phone))["body"] == "15:12"


def test_an_upload_past_every_limit_is_refused_without_waiting_for_it(send):
    upload = "Content-Type: multipart/form-data; boundary=x", f"Cookie: csrftoken={'a' * 32}"
    response = answer(send("POST /login/", *upload, f"Content-Length: {gateway.LARGEST_BODY + 1}"))
    assert response.status == 400
    assert b"<html" in response.read()


def test_the_application_sees_the_request_as_it_was_sent(send):
    headers = "Cookie: a=1", "Cookie: b=2", "X-Via: one", "X-Via: two", "X_Via: forged"
    assert json.load(answer(send("GET /echo/Gr%C3%BC%C3%9F%2541?team=Bär", *headers))) == {
        "word": "Grüß%41",
        "query": {"team": "Bär"},
        "cookies": {"a": "1", "b": "2"},
        "headers": {"HTTP_X_VIA": "one,two"},
        "address": "127.0.0.1",
        "body": "",
    }
