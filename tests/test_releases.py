"""Each release leaves a backup and its standings in fixtures/releases. Every later release must agree."""

import tomllib

import pytest

from tests.documents.reading import csv_rows
from tests.evening import Evening
from watten_turnier import paths
from watten_turnier.cli.main import main
from watten_turnier.tournaments import state
from watten_turnier.tournaments.models import Tournament

RELEASES = paths.FIXTURES / "releases"
VERSION = tomllib.loads((paths.BUNDLED / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("backup", sorted(RELEASES.glob("*.watten")), ids=lambda path: path.stem)
def test_a_releases_backup_restores_to_the_same_standings(backup):
    assert main(["restore", str(backup)]) == 0
    slugs = sorted(Tournament.objects.values_list("slug", flat=True))
    found = [
        ";".join([slug, *row[:7]]) for slug in slugs for row in csv_rows(state.find(slug), "standings")[1:]
    ]
    assert found == backup.with_suffix(".csv").read_text(encoding="utf-8").splitlines()[1:]


def test_this_release_has_left_its_backup():
    assert (RELEASES / f"{VERSION}.watten").is_file()


def test_no_browser_has_another_releases_scripts_under_these_addresses(settings):
    assert settings.STATIC_URL.endswith(f"/{VERSION}/")


@pytest.mark.django_db
def test_a_page_kept_from_another_release_is_sent_afresh(client, settings):
    Evening(4).draw()
    kept = {"If-None-Match": client.get("/t/abend/")["ETag"]}
    assert client.get("/t/abend/", headers=kept).status_code == 304
    settings.STATIC_URL = "/static/next/"
    assert client.get("/t/abend/", headers=kept).status_code == 200
