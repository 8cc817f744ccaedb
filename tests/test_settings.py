import sys

import pytest

from tests.cli.processes import command
from watten_turnier import paths

HOSTED = {"WATTEN_PUBLIC_URL": "https://watten.example"}
CLIENT_ADDRESSES = """
import django.core.wsgi
django.core.wsgi.get_wsgi_application = lambda: lambda request, respond: request["REMOTE_ADDR"]
from watten_turnier.wsgi import application
for peer in ("127.0.0.1", "192.0.2.9"):
    print(application({"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": "192.0.2.1, 192.0.2.7"}, None))
"""
HSTS_HEADER = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "watten_turnier.settings"
django.setup()
from django.http import HttpResponse
from django.middleware.security import SecurityMiddleware
from django.test import RequestFactory
answer = SecurityMiddleware(lambda request: HttpResponse())
print(answer(RequestFactory().get("/", secure=True))["Strict-Transport-Security"])
"""


@pytest.mark.parametrize(
    ("hsts", "reach", "silenced"),
    [("", "", 2), ("subdomains", "; includeSubDomains", 1), ("preload", "; includeSubDomains; preload", 0)],
)
def test_hsts_binds_more_than_the_host_on_request_only_and_the_deployment_check_owns_up(
    tmp_path, hsts, reach, silenced
):
    variables = HOSTED | {"WATTEN_HSTS": hsts}
    header = command(tmp_path, HSTS_HEADER, program=[sys.executable, "-c"], **variables)
    assert header.stdout.strip() == f"max-age=31536000{reach}", header.stderr
    manage = [sys.executable, str(paths.PACKAGE.parent / "manage.py")]
    done = command(tmp_path, "check", "--deploy", "--fail-level", "WARNING", program=manage, **variables)
    assert done.returncode == 0, done.stderr
    assert f"no issues ({silenced} silenced)" in done.stdout


@pytest.mark.parametrize(
    ("variables", "seen"), [(HOSTED, ["192.0.2.7", "192.0.2.9"]), ({}, ["127.0.0.1", "192.0.2.9"])]
)
def test_only_a_hosts_own_proxy_may_name_the_client(tmp_path, variables, seen):
    done = command(tmp_path, CLIENT_ADDRESSES, program=[sys.executable, "-c"], **variables)
    assert done.stdout.split() == seen


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WATTEN_PUBLIC_URL", "http://watten.example"),
        ("WATTEN_PUBLIC_URL", "https://example.org/watten"),
        ("WATTEN_HSTS", "yes"),
        ("DATABASE_URL", "mysql://127.0.0.1/watten"),
    ],
)
def test_a_wrong_variable_is_named_in_one_line(tmp_path, name, value):
    done = command(tmp_path, "password", **HOSTED | {name: value})
    [sentence] = done.stderr.splitlines()
    assert done.returncode == 1
    assert name in sentence
