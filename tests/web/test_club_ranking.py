from decimal import Decimal

import pytest
from django.urls import reverse

from tests.evening import Evening, renew
from watten_turnier.documents import registry
from watten_turnier.documents.cash import receipts_listing
from watten_turnier.documents.prizes import prizes_listing
from watten_turnier.documents.selection import Selection
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions import prizes, rulings
from watten_turnier.tournaments.queries import cash
from watten_turnier.tournaments.queries.clubs import club_standings
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.wording import press

CLUBS = ["Oberau", "oberau", "Oberau", "<b>Unterau", "<b>Unterau", ""]
SCORES = {1: 2, 2: 4, 3: 6, 4: 8, 5: 10, 6: 12}  # what each team makes when it loses


def evening_with(*lines):
    """All play all, and the lower number always wins."""
    rules = rulesets.parse("\n".join(['title = "Probe"', *lines]).encode())
    evening = Evening(0, rules, format="round-robin", games=1)
    evening.add(*(TeamRow((f"Eichel {n}", f"Schelle {n}"), club=club) for n, club in enumerate(CLUBS, 1)))
    for number in range(1, 6):
        for match in evening.draw().matches(number):
            first, second = (team.number for team in match.teams)
            evening.enter(match, f"15:{SCORES[second]}" if first < second else f"{SCORES[first]}:15")
    return evening


def figures(evening):
    return [(row.place, row.name, len(row.rows), row.tally.points) for row in club_standings(evening.state)]


def test_a_club_counts_with_as_many_teams_as_the_smallest_has(organiser):
    evening = evening_with()
    file = registry.write(evening.state, registry.find("clubs", "csv"), Selection(kind="csv"))
    assert file.decode("utf-8-sig").splitlines() == [
        "Platz;Verein;Teams;Punkte;Siege;Plus;Minus",
        "1;Oberau;2;180;9;139;91",
        "2;<b>Unterau;2;60;3;109;139",
    ]
    evening.do(rulings.disqualify, 5, "Spicken")
    assert figures(evening) == [(1, "Oberau", 1, 100), (2, "<b>Unterau", 1, 40)]


def test_the_organiser_can_set_how_many_count_and_a_deduction_counts_too(organiser):
    evening = evening_with("clubs.best-teams = 3")
    evening.do(rulings.deduct, number=3, points=5, reason="Zu spät")
    assert figures(evening) == [(1, "Oberau", 3, 235), (2, "<b>Unterau", 2, 60)]


def test_the_direct_encounter_is_between_the_clubs(organiser):
    assert [row[:2] for row in figures(evening_with('ranking = ["direct"]'))] == [
        (1, "Oberau"),
        (2, "<b>Unterau"),
    ]


@pytest.mark.parametrize("is_ranked", [False, True])
def test_the_clubs_are_shown_everywhere_once_they_are_ranked(desk, is_ranked):
    evening = evening_with(f"clubs.ranked = {str(is_ranked).lower()}")
    pages = [reverse(name, args=["abend"]) for name in ("standings", "hall-standings", "projector")]
    for page in pages:
        text = desk.get(page).text
        assert ("Vereinswertung" in text, "&lt;b&gt;Unterau" in text) == (is_ranked, is_ranked)
    assert ("gewann Oberau vor" in press.report(evening.state)) == is_ranked
    renew(evening.tournament, standings_held=True)
    assert not any("Vereinswertung" in desk.get(page).text for page in pages[1:])


def prize_for_clubs(desk, place, money):
    desk.post("/desk/abend/prizes/", {"kind": "club-place", "place": place, "money": money})


def test_a_clubs_prize_is_collected_and_signed_for_by_its_best_team(desk):
    evening = evening_with()
    for place, money in ((1, 80), (2, 30), (3, 10)):
        prize_for_clubs(desk, place, money)
    assert [(own.team.number, own.amount) for own in cash.payouts(evening.state)] == [(1, 80), (4, 30)]
    first, _, third = prizes_listing(evening.state).records()
    assert (first["prize"], first["team"][:7]) == ("Vereinswertung, Platz 1", "Oberau,")
    assert third["remark"] == "nicht vergeben"


def test_a_team_signs_for_its_clubs_money_apart_from_its_own(desk):
    evening = evening_with()
    prize_for_clubs(desk, 1, 80)
    evening.do(prizes.save, place=1, money=Decimal(50))
    lines = {
        (row["team"].startswith("Oberau,"), row["money"]) for row in receipts_listing(evening.state).records()
    }
    assert lines == {(False, 50), (True, 80)}


def test_level_clubs_share_their_prizes_and_hold_nothing_up(desk):
    evening = evening_with('ranking = ["points"]')
    for number, points in ((1, 55), (2, 65), (3, 65)):  # leaves 45 and 15, against 40 and 20
        evening.do(rulings.deduct, number=number, points=points, reason="Zu spät")
    assert [row[0] for row in figures(evening)] == [1, 1]
    prize_for_clubs(desk, 1, 80)
    prize_for_clubs(desk, 2, 30)
    assert {own.team.number: own.amount for own in cash.payouts(evening.state)} == {1: 55, 4: 55}
