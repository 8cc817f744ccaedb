"""The organiser's browser, against a real server on loopback."""

import re
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode


class Desk:
    def __init__(self):
        self.cookies = {}

    def sit_down(self, server):
        """Chooses the password at the first start. The session outlives the server."""
        self.port = server.port
        if link := re.search(r"/password/\S+", server.greeting):
            self._request("GET", link[0])
            assert (
                self.post(link[0], new_password1="schellen-sau", new_password2="schellen-sau").status == 302
            )

    def post(self, path, **fields):
        response = self._request("POST", path, {"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields})
        assert not response.headers.get("Location", "").startswith("/login/")
        return response

    def _request(self, method, path, fields=None):
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, fields and urlencode(fields), headers)
            response = connection.getresponse()
            response.read()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: c.value for name, c in SimpleCookie(line).items() if name != "messages"}
        return response
