"""Lists for a tournament that everybody enters alone."""

import pytest

from tests.evening import Evening
from watten_turnier.imports import grid, teams

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        (
            "Emil Weli\nAda Eichel und Bert Gras\nCilli Herz",
            "first",
            ["Emil Weli", "Ada Eichel", "Cilli Herz"],
        ),
        ("Spieler 1;Spieler 2\nAda Eichel;Bert Gras", "first", ["Ada Eichel"]),
        ("Eichel;Ada", "one", ["Eichel Ada"]),
    ],
)
def test_two_names_in_a_row_never_become_a_team(text, answer, expected):
    state, cells = Evening(0, format="partners").state, grid.from_text(text)
    found = teams.read(cells, teams.Decisions(), state)
    [doubt] = [doubt for entry in found.entries for doubt in entry.open_doubts]
    assert "are two names" in doubt.sentence
    found = teams.read(cells, teams.Decisions(answers={doubt.key: answer}), state)
    assert not found.problems
    assert [team.players for team in found.teams] == [(name,) for name in expected]
