from decimal import Decimal

import pytest

from tests.evening import Evening
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.actions import ceremony as actions
from watten_turnier.tournaments.actions import late_changes, prizes, teams, tournaments
from watten_turnier.tournaments.queries import ceremony
from watten_turnier.tournaments.queries.prizes import awards, ties_to_settle
from watten_turnier.tournaments.queries.ties import open_ties
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.wording import press
from watten_turnier.wording.prizes import worth

from .level import level_evening

pytestmark = pytest.mark.django_db
NO_TIES = (2, 4, 6, 8)


def offer(evening, **fields):
    evening.do(prizes.save, **{"goods": "Brezn", **fields})


def ranked(evening):
    return [row.team.number for row in evening.standings]


def winners(evening):
    return [[row.team.number for row in award.rows] for award in awards(evening.state)]


def tag(evening, number, word):
    evening.do(teams.edit_team, number, TeamRow(evening.state.team(number).players, number, tags=(word,)))


def test_prizes_go_by_place_to_the_last_and_to_the_best_with_a_tag():
    evening = level_evening(NO_TIES)
    order = ranked(evening)
    tag(evening, order[4], "damen")
    tag(evening, order[6], "Damen")
    offer(evening, kind="tag", tag="Damen")
    offer(evening, kind="last")
    offer(evening, place=2)
    assert winners(evening) == [[order[1]], [order[-1]], [order[4]]]


def test_a_prize_that_nobody_qualifies_for_is_not_awarded():
    evening = level_evening(NO_TIES)
    offer(evening, place=9)
    offer(evening, kind="tag", tag="Jugend")
    assert winners(evening) == [[], []]


def test_going_home_early_does_not_earn_the_consolation_prize():
    evening = level_evening(NO_TIES)
    order = ranked(evening)
    evening.do(late_changes.withdraw, order[-1])
    offer(evening, kind="last")
    assert winners(evening) == [[order[-2]]]


def test_only_ties_that_decide_a_prize_must_be_settled():
    evening = level_evening()
    assert [tie[0].place for tie in ties_to_settle(evening.state)] == [3]
    offer(evening, place=1)
    assert ties_to_settle(evening.state) == []
    tag(evening, ranked(evening)[4], "Damen")
    offer(evening, kind="tag", tag="Damen")
    assert ties_to_settle(evening.state) == []
    offer(evening, place=6)
    assert [tie[0].place for tie in ties_to_settle(evening.state)] == [5]


def test_a_prize_sent_twice_is_stored_once():
    evening = Evening(2)
    offer(evening, place=1)
    offer(evening, place=1)
    offer(evening, place=1, goods="Pokal")
    assert [prize.goods for prize in evening.state.layout.prizes] == ["Brezn", "Pokal"]


def test_money_shows_cents_only_if_it_has_any():
    evening = Evening(2)
    offer(evening, place=1, money=Decimal(100))
    offer(evening, place=2, money=Decimal("12.5"), goods="")
    assert [worth(prize) for prize in evening.state.layout.prizes] == ["100\xa0€ + Brezn", "12,50\xa0€"]


def test_the_programs_lot_can_fall_either_way_and_is_drawn_only_once():
    evening = level_evening()
    key, thirds = open_ties(evening.state)[0].key, set()
    for _ in range(40):
        evening.do(actions.settle, key, "lot")
        thirds.add(ranked(evening)[2])
        with pytest.raises(Refused):
            evening.do(actions.settle, key, "lot")
        [decider] = evening.state.stage.deciders
        evening.do(actions.unsettle, decider.pk)
        if len(thirds) == 2:
            break
    assert len(thirds) == 2


def test_skipping_stops_before_every_prize_and_before_the_podium():
    evening = level_evening(NO_TIES)
    tag(evening, ranked(evening)[5], "Damen")
    offer(evening, kind="tag", tag="Damen")
    evening.do(actions.start)
    stops = []
    for direction in ("skip", "skip", "next", "skip", "skip"):
        evening.do(actions.move, direction, evening.state.tournament.revealed)
        stops.append(8 - len(ceremony.revealed(evening.state)))
    assert stops == [6, 6, 5, 3, 3]


def test_the_report_names_the_podium_and_the_special_prizes():
    evening = level_evening(NO_TIES)
    first, second, third, *_, last = ranked(evening)
    evening.do(teams.edit_team, first, TeamRow(("Resi", "Sepp"), first, "Die Kritischen", "Haubenau"))
    evening.do(tournaments.update, name="25. Preiswatten", place="Zum Weli", date="2026-03-19")
    offer(evening, place=1, money=100, goods="ein Spanferkel", donor="Metzgerei Haube")
    offer(evening, kind="last", goods="zwei Brezen", donor="Bäckerei Weli")
    assert press.report(evening.state) == (
        "25. Preiswatten, Zum Weli\n\n"
        "Am 19. März 2026 traten 8 Teams an 4 Tischen an. Es war die 25. Auflage des Turniers. "
        "Der Sieg ging mit 1 von 1 Spiel und 20 Punkten an Die Kritischen (Resi und Sepp, Haubenau). "
        "Der Preis: 100\xa0€ und ein Spanferkel. "
        f"Platz 2 ging mit 1 von 1 Spiel an Eichel {second} und Schelle {second}. "
        f"Platz 3 ging mit 1 von 1 Spiel an Eichel {third} und Schelle {third}.\n\n"
        f"Der Trostpreis ging an Eichel {last} und Schelle {last}. Der Preis: zwei Brezen.\n\n"
        "Die Veranstalter danken allen, die Preise gestiftet haben: Metzgerei Haube und Bäckerei Weli."
    )
