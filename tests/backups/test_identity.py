"""Which tournament a backup is of, and what a restore keeps of the one that it replaces."""

from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.evening import Evening
from watten_turnier.backups import export, file, restore, shelf
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.models import LogEntry, Tournament

from .backup_aids import document, packed, restore_bytes

pytestmark = pytest.mark.django_db


def without_ids(data):
    """As the first release wrote it."""
    for content in data["tournaments"]:
        del content["tournament"][0]["uid"]
    return packed(data)


@pytest.mark.parametrize("pack", [packed, without_ids])
def test_a_namesake_stays_and_the_newcomer_gets_a_free_name(pack):
    last_year = Evening(4).draw()
    data = pack(document())
    last_year.do(tournaments.delete, "Probeabend")
    revision = Evening(6).state.revision
    for _twice in range(2):
        (restored,) = restore_bytes(data)
        assert (restored.after.tournament.slug, len(restored.after.teams)) == ("abend-2", 4)
    assert Tournament.objects.count() == 2
    assert Tournament.objects.get(slug="abend").revision == revision


def test_a_file_without_an_id_replaces_the_tournament_that_it_shares_a_code_with():
    evening = Evening(4)
    data = without_ids(document())
    evening.draw()
    restore_bytes(data)
    assert (Tournament.objects.get().uid, evening.state.rounds) == (evening.tournament.uid, [])


@pytest.mark.django_db(transaction=True)
def test_a_deleted_tournaments_snapshots_stay_apart_from_its_namesakes(organiser):
    gone = Evening(4).draw()
    gone.do(tournaments.delete, "Probeabend")
    Evening(6).draw()
    shelves = shelf.own_shelves(organiser.organiser_identity.uid)
    sizes = [{len(one.load(each).tournaments[0]["team"]) for each in one.snapshots()} for one in shelves]
    assert sorted(map(sorted, sizes)) == [[4], [6]]


def test_the_log_survives_a_restore_and_its_undoing():
    evening = Evening(4)
    early = export.everything()
    evening.play(until=1)
    late, before = export.everything(), list(LogEntry.objects.order_by("pk"))
    (back,) = restore_bytes(early)
    assert [entry.at for entry in LogEntry.objects.order_by("pk")][:-1] == [entry.at for entry in before]
    assert LogEntry.objects.filter(params__discarded=True).count() == len(back.compared.losses) > 0
    (forth,) = restore_bytes(late)
    assert (forth.compared.losses, LogEntry.objects.count()) == ((), len(before) + 2)
    assert not LogEntry.objects.filter(params__discarded=True).exists()


@pytest.mark.parametrize("pack", [packed, without_ids])
def test_more_tournaments_are_saved_and_compared_with_no_more_queries(pack):
    counts, sizes = [], []
    export.everything()  # the first one gives this laptop its id
    for size in (4, 6, 8):
        sizes.append(len(Evening(size, slug=f"abend-{size}").draw().state.teams))
        with CaptureQueriesContext(connection) as queries:
            compared = restore.compare(file.read(BytesIO(pack(document()))).tournaments, None)
        counts.append(len(queries))
        assert sorted(one.present_extent.teams for one in compared) == sizes
        assert all(one.extent == one.present_extent and not one.losses for one in compared)
    assert len(set(counts)) == 1
