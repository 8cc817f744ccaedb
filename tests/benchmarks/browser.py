"""One kept connection to the server on loopback, with cookies, that times each request."""

import gzip
import re
from contextlib import closing
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlencode

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.web.filling import form_with

LONGEST_IDLE = 20  # seconds; the server closes a connection that is silent for longer


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes
    ms: float

    @property
    def content(self):
        return gzip.decompress(self.body) if self.headers["Content-Encoding"] else self.body

    @property
    def text(self):
        return self.content.decode()

    def stored_grid(self):
        """What is sent to store the grid of an import."""
        clicked = re.search(r'name="store"\s+value="(.*?)"', self.text)[1]
        return {"text": form_with(self, "text").values["text"], "store": clicked}

    @property
    def is_page(self):
        is_html = self.headers.get_content_type() == "text/html"
        return self.status == 200 and is_html and self.text.lstrip().startswith("<!DOCTYPE html>")


class Browser(closing):
    def __init__(self, port, cookies=()):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=300)
        super().__init__(self.connection)
        self.cookies, self.last_used = dict(cookies), 0

    def __enter__(self):
        return self

    def get(self, path, headers=(), expect=200):
        return self._request("GET", path, None, dict(headers), expect)

    def post(self, path, fields=(), headers=(), expect=302):
        """Says yes if the desk asks first. The time is that of the last request."""
        answer = self.send(path, fields, headers, None)
        if answer.is_page and (plan := re.search(r'name="confirmed" value="(.*?)"', answer.text)):
            return self.send(path, {**dict(fields), "confirmed": plan[1]}, headers, expect)
        assert expect in (None, answer.status), f"POST {path}: {answer.status}"
        return answer

    def send(self, path, fields, headers, expect):
        fields = {"csrfmiddlewaretoken": self.cookies.get("csrftoken", ""), **dict(fields)}
        if "file" in fields:
            kind, body = MULTIPART_CONTENT, encode_multipart(BOUNDARY, fields)
        else:
            kind, body = "application/x-www-form-urlencoded", urlencode(fields, doseq=True).encode()
        return self._request("POST", path, body, {"Content-Type": kind, **dict(headers)}, expect)

    def _request(self, method, path, body, headers, expect):
        if perf_counter() - self.last_used > LONGEST_IDLE:
            self.connection.close()
            self.connection.connect()
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        started = perf_counter()
        self.connection.request(method, path, body, {"Cookie": cookie, "Accept-Encoding": "gzip", **headers})
        response = self.connection.getresponse()
        content = response.read()
        self.last_used = perf_counter()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: c.value for name, c in SimpleCookie(line).items() if name != "messages"}
        assert expect in (None, response.status), f"{method} {path}: {response.status}"
        return Answer(response.status, response.headers, content, 1000 * (self.last_used - started))
