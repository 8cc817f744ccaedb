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


def test_hosting_passes_djangos_deployment_check(tmp_path):
    manage = [sys.executable, str(paths.PACKAGE.parent / "manage.py")]
    done = command(tmp_path, "check", "--deploy", "--fail-level", "WARNING", program=manage, **HOSTED)
    assert done.returncode == 0, done.stderr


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
        ("DATABASE_URL", "mysql://127.0.0.1/watten"),
    ],
)
def test_a_wrong_variable_is_named_in_one_line(tmp_path, name, value):
    done = command(tmp_path, "password", **{name: value})
    [sentence] = done.stderr.splitlines()
    assert done.returncode == 1
    assert name in sentence
