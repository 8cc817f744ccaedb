import pytest
from django.utils import translation

from watten_turnier.accounts import logins
from watten_turnier.cli import garbage


def pytest_collection_finish():
    garbage.collect_seldom()


@pytest.fixture(autouse=True)
def _fresh_surroundings(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    settings.DRIVES = [str(tmp_path / "drives" / "*")]
    with translation.override("de"):
        yield


@pytest.fixture
def organiser(db):
    user = logins.first_organiser()
    user.set_password("schellen-sau")
    user.save()
    return user


@pytest.fixture
def desk(client, organiser):
    """A client that is logged in as the organiser."""
    client.force_login(organiser)
    return client
