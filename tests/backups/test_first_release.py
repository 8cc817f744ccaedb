"""Snapshots and sticks as release 1.0.0 left them."""

import gzip
import json
from pathlib import Path

import pytest
from django.urls import reverse

from tests.cli.processes import command
from watten_turnier.backups import restore, takeover, upkeep

RELEASE = Path(__file__).parent.parent / "releases" / "1.0.0"
BACKUP = json.loads(gzip.decompress((RELEASE / "backup.watten").read_bytes()))
CONTENTS = {content["tournament"][0]["slug"]: content for content in BACKUP["tournaments"]}


def shelve(root, slug, content, year=2098):
    path = root / f"1-{slug}" / f"{year}-03-19_20-05-00-000000+0100.{slug}.timer.{year}.watten"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(json.dumps(BACKUP | {"tournaments": [content]}).encode()))
    return path


def test_its_database_adopts_its_snapshots_and_its_stick_and_no_other_does(tmp_path):
    upgraded, new, stick = tmp_path / "upgraded", tmp_path / "new", tmp_path / "stick" / "Watten-Turnier"
    stick.mkdir(parents=True)
    deleted_namesake = CONTENTS["los"] | {"team": [{"code": "ANDERER1"}], "match": []}
    for data in (upgraded, new):
        shelve(data / "backups", "los", CONTENTS["los"])
        shelve(data / "backups", "los", deleted_namesake, year=2097)
        strangers = shelve(data / "backups", "fremd", deleted_namesake, year=2001)
        (data / "backups" / "second-folder.txt").write_text(str(stick.parent), encoding="utf-8")
    (upgraded / "watten.sqlite3").write_bytes(gzip.decompress((RELEASE / "watten.sqlite3.gz").read_bytes()))

    assert command(new, "restore", str(RELEASE / "backup.watten"), "--only", "los").returncode == 0
    assert (len(list(new.glob("backups/1-*/*"))), list(stick.iterdir())) == (3, [])

    assert command(upgraded, "restore", str(RELEASE / "backup.watten"), "--only", "los").stderr == ""
    assert [path.name for path in upgraded.glob("backups/1-*/*")] == [strangers.name]
    for root in (upgraded / "backups", stick):
        shelves = [sorted(path.name.split(".")[1] for path in one.iterdir()) for one in root.glob("*/los.*")]
        assert sorted({*reasons} >= {"migration", "timer"} for reasons in shelves) == [False, True]
        assert ["timer"] in shelves


@pytest.mark.django_db(transaction=True)
def test_a_spare_carries_on_from_its_stick_and_erases_there(desk, organiser, tmp_path):
    path = shelve(tmp_path / "drives" / "E" / "Verein" / "Watten-Turnier", "los", CONTENTS["los"])
    name = CONTENTS["los"]["player"][0]["name"]
    (find,) = takeover.search(organiser)
    (restored,) = restore.restore(find.backup, "turnierleitung", organiser)
    codes = {team["code"] for team in CONTENTS["los"]["team"]}
    assert {team.code for team in restored.after.teams.values()} == codes
    upkeep.name_stick(str(find.folder))
    assert not takeover.has_news(organiser)
    desk.post(reverse("privacy", args=["los"]), {"what": "names", "name": restored.after.tournament.name})
    assert name not in gzip.decompress(path.read_bytes()).decode()
