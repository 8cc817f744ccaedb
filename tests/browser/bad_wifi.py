"""A proxy on loopback that treats the scripts' requests as a crowded Wi-Fi does."""

import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from random import Random
from threading import Thread

MISHAPS = ("dropped", "reply dropped", "repeated", "delayed")
DELAY = 0.4  # seconds


class BadWifi(ThreadingHTTPServer):
    def __init__(self, laptop_port):
        super().__init__(("127.0.0.1", 0), Relay)
        self.laptop_port = laptop_port
        self.rng, self.turns = Random(1), cycle(MISHAPS)
        self.posts = {}  # each submission once, by its body
        self.mishaps = Counter()  # of the submissions

    def mishap_for(self, request):
        """Each submission meets one at its first try. A quarter of the polls do too."""
        method, _path, body, headers = request
        if method == "POST" and body not in self.posts:
            self.posts[body] = request
            mishap = next(self.turns)
            self.mishaps[mishap] += 1
            return mishap
        is_unlucky = "X-Requested-With" in headers and self.rng.random() < 0.25
        return self.rng.choice(MISHAPS) if is_unlucky else None

    def forward(self, request):
        with closing(HTTPConnection("127.0.0.1", self.laptop_port, timeout=20)) as laptop:
            laptop.request(*request)
            response = laptop.getresponse()
            return response, response.read()

    def repeat_everything(self):
        """Every submission so far turns up once more, the oldest last."""
        for request in list(self.posts.values())[::-1]:
            self.forward(request)


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = (self.command, self.path, body, dict(self.headers))
        mishap = self.server.mishap_for(request)
        if mishap == "dropped":
            return
        if mishap == "delayed":
            time.sleep(DELAY)
        if mishap == "repeated":
            self.server.forward(request)
        response, content = self.server.forward(request)
        if mishap == "reply dropped":
            return
        with suppress(ConnectionError):  # the page may have gone on
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = relay


@contextmanager
def bad_wifi(laptop_port):
    with BadWifi(laptop_port) as wifi:
        Thread(target=wifi.serve_forever, args=[0.05]).start()
        try:
            yield wifi
        finally:
            wifi.shutdown()
