"""Checks a password as Django does. An outdated hash is renewed too, but under the write lock."""

from functools import partial
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import check_password
from django.contrib.auth.models import User
from django.http import HttpRequest

from . import logins


class Backend(ModelBackend):
    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **_: Any
    ) -> User | None:
        # An unknown name is checked against no password, which takes as long and so gives nothing away.
        user = User.objects.filter(username=username).first() or User()
        is_right = check_password(password or "", user.password, partial(logins.set_password, user))
        return user if is_right and self.user_can_authenticate(user) else None
