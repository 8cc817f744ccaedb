"""Whatever a login writes, it writes under the write lock."""

import re
import sys
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.contrib.auth.models import User
from django.db import connection

from watten_turnier import transactions
from watten_turnier.accounts import logins, sessions
from watten_turnier.cli.main import main

pytestmark = pytest.mark.django_db


@pytest.fixture
def lock(monkeypatch):
    """Notes what happens inside `writing()`, in every module that has imported it, and what outside."""
    seen, writing = Seen(), transactions.writing

    @contextmanager
    def watched():
        with writing():
            seen.depth += 1
            try:
                yield
            finally:
                seen.depth -= 1

    import_module("watten_turnier.web.accounts")
    for name, module in list(sys.modules.items()):
        if name.startswith(("watten_turnier.accounts.", "watten_turnier.web.")) and hasattr(
            module, "writing"
        ):
            monkeypatch.setattr(module, "writing", watched)
    encode = MD5PasswordHasher.encode
    monkeypatch.setattr(MD5PasswordHasher, "encode", lambda *args: seen.note("hashing") or encode(*args))
    with connection.execute_wrapper(seen):
        yield seen


@dataclass
class Seen:
    depth: int = 0
    inside: set = field(default_factory=set)
    outside: set = field(default_factory=set)

    def note(self, what):
        (self.inside if self.depth else self.outside).add(what)

    def __call__(self, execute, sql, *rest):
        if write := re.match(r'(INSERT|UPDATE|DELETE)[^"]*"(\w+)"', sql):
            self.note(f"{write[1]} {write[2]}")
        return execute(sql, *rest)


def log_in(client, password):
    return client.post("/login/", {"username": logins.FIRST_USERNAME, "password": password})


def test_every_write_holds_the_lock_and_no_slow_hashing_does(client, lock, monkeypatch):
    link = logins.password_path(logins.first_organiser())
    client.get(link)
    assert client.post(link, {"new_password1": "gras-ober-7", "new_password2": "gras-ober-7"}).url == "/desk/"
    client.post("/logout/")
    assert log_in(client, "falsch").status_code == 200
    assert log_in(client, "gras-ober-7").status_code == 302
    monkeypatch.setattr("watten_turnier.cli.password.getpass", lambda prompt: "herz-unter-9")
    assert main(["password", "--ask"]) == 0
    assert client.get("/desk/").status_code == 302
    sessions.SessionStore.clear_expired()

    assert lock.outside == {"hashing"}
    tables = ("django_session", "accounts_wrongtries")
    each_write = {f"{verb} {table}" for verb in ("INSERT", "UPDATE", "DELETE") for table in tables}
    assert lock.inside == each_write | {"INSERT auth_user", "UPDATE auth_user", "INSERT accounts_organiser"}


def test_an_outdated_hash_is_renewed_under_the_lock(client, organiser, lock):
    outdated = MD5PasswordHasher().encode("schellen-sau", "short")
    User.objects.update(password=outdated)
    lock.outside.clear()
    assert log_in(client, "schellen-sau").status_code == 302
    assert lock.outside == {"hashing"}
    assert User.objects.get().password != outdated
    assert client.get("/desk/").status_code == 200
