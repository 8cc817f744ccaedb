"""Whatever can be stored can be restored."""

from contextlib import suppress

import pytest
from django.db import connection, transaction
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.evening import Evening
from watten_turnier.backups import export
from watten_turnier.core import limits
from watten_turnier.core.problems import Refused
from watten_turnier.imports import results
from watten_turnier.tournaments.actions import rulings
from watten_turnier.tournaments.actions.result_files import import_results
from watten_turnier.tournaments.models import Match
from watten_turnier.tournaments.rows import TeamRow

from .backup_aids import document, restore_bytes
from .test_backup_file import without_ids

pytestmark = pytest.mark.django_db
LETTERS = st.characters(codec="utf-8", exclude_characters="\0")
TEXTS = st.text(LETTERS, min_size=1, max_size=limits.NAME_LENGTH)
HIGHEST = limits.HIGHEST_NUMBER


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(
    table=st.integers(1, HIGHEST), number=st.integers(2, HIGHEST), text=TEXTS, points=st.integers(1, 10_000)
)
@example(table=HIGHEST, number=HIGHEST, text="ß" * limits.NAME_LENGTH, points=10_000)
@example(table=40_000, number=2, text="Ada", points=1)
def test_all_that_a_file_or_a_form_takes_comes_back_the_same(table, number, text, points):
    with transaction.atomic():
        evening = Evening(1, games=1)
        with suppress(Refused):
            evening.add(TeamRow((text, "Bert"), number, name=text, club=text, contact=text))
        if number not in evening.state.teams:
            evening.add(TeamRow(("Ada", "Bert"), number))
        file = f"Runde;Tisch;Team 1;Team 2;Spiel;Punkte 1;Punkte 2\n1;{table};1;{number};1;15;9\n"
        evening.do(import_results, results.from_file(file.encode()))
        with suppress(Refused):
            evening.do(rulings.deduct, number, points, text)
        (before,) = document()["tournaments"]
        restore_bytes(export.everything())
        (after,) = document()["tournaments"]
        after["logentry"].pop()
        assert without_ids(after) == without_ids(before)
        assert evening.match(team=1).table == table
        transaction.set_rollback(True)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL holds its columns to their size")
def test_a_number_that_sqlite_took_beyond_its_columns_size_comes_back():
    evening = Evening(2).draw()
    Match.objects.update(slot=2**40)
    restore_bytes(export.everything())
    assert evening.matches()[0].slot == 2**40
