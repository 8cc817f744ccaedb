"""Between the network and Django: a thread gets only whole requests, and never waits for a phone.

Granian's own WSGI mode gives a thread to a request as soon as its headers are in, and has no deadline for
reading or writing. Its RSGI mode lets an event loop do the waiting.
"""

import asyncio
import io
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.core.exceptions import RequestDataTooBig
from granian.rsgi.types import RSGIReadError, Scope

# Up to three may be waiting for PDFs. More threads only queue for Python's lock.
THREADS = 5
# Longer than a phone's own patience, so that it has given up by then.
SECONDS_OF_SILENCE = 20
BYTES_IN_MEMORY = 256 * 1024
# Well above every upload's own limit, which its form explains better.
LARGEST_BODY = 100 * 1024 * 1024


class Gateway:
    """An RSGI application. Granian publishes no type for its `protocol`."""

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(THREADS, "request")
        self._has_deadline = False

    async def __call__(self, scope: Scope, protocol: Any) -> None:
        environ = _environ(scope)
        if not self._has_deadline:
            # Only now has granian certainly opened its port.
            _drop_stalled_readers(int(environ["SERVER_PORT"]))
            self._has_deadline = True
        with SpooledTemporaryFile(BYTES_IN_MEMORY) as body:
            try:
                if scope.method not in ("GET", "HEAD"):
                    await _receive(protocol, body, announced=int(environ.get("CONTENT_LENGTH", 0)))
                environ |= {"wsgi.input": body, "CONTENT_LENGTH": str(body.tell())}
                body.seek(0)
            except RequestDataTooBig:
                environ |= {"wsgi.input": _TooLarge(), "CONTENT_LENGTH": str(LARGEST_BODY + 1)}
            except (TimeoutError, RSGIReadError):
                protocol.write(408, [("Connection", "close")])
                return
            await asyncio.get_running_loop().run_in_executor(self._threads, self._answer, environ, protocol)

    def _answer(self, environ: WSGIEnvironment, protocol: Any) -> None:
        """Hands granian the response in one piece, to send at whatever pace the phone reads."""
        content = io.BytesIO()
        head: dict[str, Any] = {}

        def start_response(status: str, headers: list[tuple[str, str]], exc_info: object = None) -> Any:
            head.update(status=int(status[:3]), headers=headers)
            return content.write

        response = self._application(environ, start_response)
        try:
            content.writelines(response)
            protocol.write_bytes(head["status"], head["headers"], content.getvalue())
        finally:
            if hasattr(response, "close"):
                response.close()


class _TooLarge(io.RawIOBase):
    """In place of a body that was not taken, so that Django answers with its page for that."""

    def readinto(self, buffer: object) -> int:
        raise RequestDataTooBig


async def _receive(protocol: Any, body: IO[bytes], announced: int) -> None:
    reader, is_complete = protocol.reader(), False
    while max(announced, body.tell()) <= LARGEST_BODY:
        if is_complete:
            return
        async with asyncio.timeout(SECONDS_OF_SILENCE):
            piece, is_complete = await reader.read()
        body.write(piece)
    raise RequestDataTooBig


def _environ(scope: Scope) -> WSGIEnvironment:
    host, _, port = scope.server.rpartition(":")
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope.method,
        # WSGI passes bytes as Latin-1.
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope.headers.items():
        # X_Forwarded_For would pass a proxy, and then be taken for the proxy's own X-Forwarded-For.
        if "_" in name:
            continue
        key = name.upper().replace("-", "_")
        if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            key = f"HTTP_{key}"
        separator = "; " if name == "cookie" else ","
        environ[key] = environ[key] + separator + value if key in environ else value
    if scope.authority:
        environ.setdefault("HTTP_HOST", scope.authority)
    return environ


def _drop_stalled_readers(port: int) -> None:
    """Has Linux close a connection that takes no more data, where it would try for a quarter of an hour.

    Granian does not hand out its sockets, so they are looked up. New ones take after the listening one.
    """
    if sys.platform == "linux":
        for file in Path("/proc/self/fd").glob("*"):
            with suppress(OSError):
                borrowed = socket.socket(fileno=int(file.name))
                try:
                    if borrowed.family != socket.AF_UNIX and borrowed.getsockname()[1] == port:
                        borrowed.setsockopt(
                            socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * SECONDS_OF_SILENCE
                        )
                finally:
                    borrowed.detach()
