"""A team that does not turn up is one click on its table's page."""

import pytest

from tests.evening import Evening
from tests.web.previews import confirm
from watten_turnier.core.games import Game, walkover

pytestmark = pytest.mark.django_db


def click(desk, evening, absent, **typed):
    match = evening.match(table=1)
    sent = {"seen": match.result.number, "absent": absent, **typed}
    return desk.post(f"/desk/abend/results/{match.key}/", sent)


@pytest.mark.parametrize(
    ("absent", "points"), [("absent-0", [0, 60]), ("absent-1", [60, 0]), ("absent-both", [0, 0])]
)
def test_the_table_gets_its_walkovers_and_nobody_moves(desk, absent, points):
    evening = Evening(5).draw()
    pairs = evening.pairs()
    assert click(desk, evening, absent).status_code == 302
    assert evening.match(table=1).is_final
    assert [evening.row(number).tally.points for number in pairs[1]] == points
    assert (evening.pairs(), len(evening.state.active_teams)) == (pairs, 5)


def test_games_with_a_score_stand(desk):
    evening = Evening(4).draw()
    refused = click(desk, evening, "absent-1", g1_0=9, g2_0=9, g3_0=9)
    assert "Alle Spiele haben einen Spielstand" in refused.text
    click(desk, evening, "absent-1", g1_0=9)
    assert evening.match(table=1).games == (Game((9, 15)), walkover(1), walkover(1))


def test_the_wrong_button_is_mended_by_the_right_one_after_a_preview(desk):
    evening = Evening(4, games=1).draw()
    click(desk, evening, "absent-0")
    preview = click(desk, evening, "absent-1", g1_kind="absent-0")
    assert evening.match(table=1).games == (walkover(0),)
    confirm(desk, preview)
    assert evening.match(table=1).games == (walkover(1),)
