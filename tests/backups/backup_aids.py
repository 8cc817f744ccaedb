"""What the tests of backups share."""

import errno
import gzip
import json
from datetime import time
from decimal import Decimal
from io import BytesIO

from django.core.management import call_command

from tests.evening import BY, Evening, games
from watten_turnier import disk
from watten_turnier.backups import export, file, shelf, stick, upkeep
from watten_turnier.backups.restore import restore
from watten_turnier.core.results import Source
from watten_turnier.tournaments.actions import cash, draws, prizes, results, rulings, teams, tournaments
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.models import Logo, Person, Series, SeriesEvening, SignUp
from watten_turnier.tournaments.rows import TeamRow


def full_evening(**options):
    """In round 2, with a row in every table. All that is personal has "Geheim" or 0171 in it."""
    evening = Evening(0, **options)
    with changing(evening.tournament, "Geheimrat") as change:
        tournaments.update(change, keep_clubs_apart=True, fee=Decimal("12.50"))
    evening.do(tournaments.update, announcement="Geheimer zur Kasse")
    evening.do(
        tournaments.update,
        starts_at=time(19, 30),
        host="Geheimwirt",
        contact="0171",
        responsible="Geheimrat, 0171",
    )
    for n in range(1, 10):
        details = {"club": f"Geheimdorf {n % 3}", "contact": f"0171/555-{n}", "tags": ("Damen",)}
        evening.add(TeamRow((f"Geheimer {n}", "=1+1 <b>Geheimä"), name="Geheimbund" * (n == 1), **details))
    for number in (1, 9):
        evening.do(cash.take_fee, number, Decimal("6.25"), "vom Geheimen")
    evening.do(teams.remove_team, 9)
    evening.play(until=1).draw()
    evening.do(draws.start_clock, 2, 45)
    evening.do(rulings.deduct, 1, 2, "Geheimzeichen")
    evening.do(rulings.settle_tie, 0, [2, 1], "lot")
    first, second = evening.matches(2)[:2]
    evening.do(results.report, first.id, Source.FIRST, games("15:9", "7:15", "15:0"), seen=0, token="a")
    evening.do(rulings.disqualify, second.teams[0].number, "Geheimkarte")
    evening.do(prizes.save, place=1, money=Decimal("99.90"), goods="Ein Ster Holz", donor="Geheimwirt")
    evening.do(prizes.save, kind="club", tag="Geheimdorf 1", goods="Ein Fass")
    SignUp.objects.create(tournament=evening.tournament, first="Geheimgast", club="Geheimau", contact="0171")
    Logo.objects.create(tournament=evening.tournament, png=b"\x89PNG\r\n\x1a\n\x00\xff")
    owner = evening.tournament.owner
    Person.objects.filter(player__team__tournament=evening.tournament).update(contact="0171/555-0")
    series, _ = Series.objects.get_or_create(owner=owner, name="Winterrunde")
    SeriesEvening.objects.create(series=series, tournament=evening.tournament)
    return evening


def table_of(evening):
    return [(row.place, row.team.number, row.tally.points, row.tally.scored) for row in evening.standings]


def document():
    return json.loads(gzip.decompress(export.everything()))


def packed(document):
    return gzip.compress(json.dumps(document).encode(), compresslevel=1)


def restore_bytes(data, owner=None):
    return restore(file.read(BytesIO(data)), BY, owner)


def snapshots(root=None):
    """Of all tournaments, newest first."""
    found = (one for each in shelf.shelves(root or shelf.local_root()) for one in each.snapshots())
    return sorted(found, reverse=True)


def reasons():
    """Oldest first."""
    return [snapshot.reason for snapshot in reversed(snapshots())]


def fill_the_disk(monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(disk.os, "fsync", full)


def move_to_the_spare(settings, name="spare"):
    """An empty database and data folder. Needs a transactional database."""
    call_command("flush", interactive=False)
    settings.DATA_DIR = settings.DATA_DIR.with_name(name)
    settings.DATA_DIR.mkdir(exist_ok=True)


class Stick:
    """Named at once. It lies where the tests' settings look for drives."""

    def __init__(self, tmp_path, drive="Stick ä"):
        self.folder, self.pocket = tmp_path / "drives" / drive, tmp_path / f"pocket of {drive}"
        self.folder.mkdir(parents=True)
        self.name()

    @property
    def root(self):
        return self.folder / stick.SUBFOLDER

    def name(self):
        upkeep.name_stick(str(self.folder))

    def files(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def pull(self):
        """Its mount point stays, as on Linux."""
        self.folder.rename(self.pocket)
        self.folder.mkdir()

    def plug_in(self, drive=None):
        self.folder.rmdir()
        self.folder = self.folder.with_name(drive or self.folder.name)
        self.pocket.rename(self.folder)
