"""Real events, each set up through the forms and played to its final list. The fields are invented."""

from collections import Counter
from copy import copy

import pytest

from tests.web.filling import submit
from watten_turnier.wording.rounds import match_title

from .club import Club, lower_number_wins

pytestmark = pytest.mark.django_db


def numbers(matches):
    return [tuple(side.number for side in match.sides) for match in matches]


def test_gasthaus_troadbodn_has_bonuses_and_ends_in_placement_matches(desk):
    def fields(match, game):
        """Higher numbers win the placement matches, with a Schneider."""
        usual = lower_number_wins(match, game)
        upset = {side: 0 if score == 15 else 15 for side, score in usual.items()}
        return upset if match.round.number > 3 else usual

    club = Club(desk, "Gasthaus Troadbod'n")
    club.fill_in("rules/", {"schneider": 10, "zruckschneider": 20})
    club.shape({"format": "lot"}, {"format": "placement", "best": 4})
    club.enter_teams(8)
    state = club.play(fields).state
    finals = state.matches_in(state.rounds[3])
    assert [match_title(match) for match in finals] == ["Um Platz 1", "Um Platz 3"]
    assert 1 in numbers(finals)[0]
    assert club.places()[:4] == [each for match in numbers(finals) for each in sorted(match, reverse=True)]
    assert club.listing()[0]["R4"] == "30"


def test_the_tiroler_watter_krone_ends_with_its_groups(desk):
    club = Club(desk, "Tiroler Watter-Krone", "tirol")
    club.shape({"format": "groups", "group_size": 4})
    club.enter_teams(12)
    rows = club.play().listing()
    lowest = {row["Gruppe"]: row["Nr."] for row in sorted(rows, key=lambda row: -int(row["Nr."]))}
    assert {row["Gruppe"]: row["Nr."] for row in rows[:3]} == lowest
    assert [row["Punkte"] for row in rows] == [points for points in "3210" for _ in range(3)]


def test_wacker_innsbruck_plays_groups_after_groups_and_then_semi_finals(desk):
    club = Club(desk, "Wacker Innsbruck", "tirol")
    club.shape(
        {"format": "groups", "group_size": 4},
        {"format": "groups", "best_per_group": 3, "group_size": 6},
        {"format": "knockout", "best_per_group": 2},
    )
    club.enter_teams(16)
    _, middle, finals = club.play().state.stages
    assert Counter(entrant.group for entrant in middle.entrants.values()) == {1: 6, 2: 6}
    for match in club.state.matches_in(club.state.rounds_in(finals)[0]):
        assert match_title(match) == "Halbfinale"
        assert {middle.entrants[entrant.number].group for entrant in match.entrants} == {1, 2}
    places = club.places()
    assert places[0] == 1
    for stage in middle, finals:
        assert set(places[: len(stage.entrants)]) == {each.team.number for each in stage.entrants.values()}


@pytest.mark.parametrize("format", ["knockout", "tickets"])
def test_moos_in_passeier_plays_its_bracket_by_number(desk, format):
    club = Club(desk, "Moos in Passeier", "josefi")
    club.shape({"format": format, "seeding": "number"})
    club.enter_teams(8)
    played = numbers(club.play(tables=3).state.matches.values())
    assert set(played) - {(3, 7)} == {(1, 2), (3, 4), (5, 6), (7, 8), (1, 3), (5, 7), (1, 5)}
    assert club.places()[:2] == [1, 5]


def test_unterwoessen_draws_new_partners_for_forty_players(desk):
    club = Club(desk, "Unterwössen")
    club.shape({"format": "partners", "rounds": 2, "games": 5})
    club.enter_teams(40)
    sides = [side for match in numbers(club.play().state.matches.values()) for side in match]
    assert len(sides) == len(set(sides)) == 40
    won = Counter()
    for game in club.listing("results"):
        won.update(game["Team 1" if game["Punkte 1"] == "15" else "Team 2"].split("+"))
    points = {row["Nr."]: int(row["Punkte"]) for row in club.listing()}
    assert points == {str(number): 20 * won[str(number)] for number in range(1, 41)}
    assert points["1"] == 200


def test_the_wattkoenig_rotates_and_draws_its_best_eight_by_lot(desk):
    club = Club(desk, "Wattkönig", "wattkoenig")
    club.enter_teams(12)
    state = club.play().state
    assert [(len(stage.entrants), len(state.rounds_in(stage))) for stage in state.stages] == [(12, 4), (8, 3)]
    assert {match.table for match in state.matches_of(state.teams[3])[:4]} == {2}
    winner = club.listing()[0]
    assert (winner["Nr."], winner["Punkte"]) == ("1", str(7 * 25))


def test_the_wattkoenigs_qualifiers_send_their_best_to_the_final(desk):
    qualifiers = [Club(desk, f"Vorrunde {inn}", "wattkoenig") for inn in ("Post", "Krone")]
    qualifiers[0].enter_teams(8)
    # The first evening's winners try again, and win again.
    qualifiers[1].enter_teams(8, lambda n: {"first": f"Gras {n}", "second": f"Herz {n}"} if n > 1 else {})
    best = [[row["Team"] for row in club.play().listing()] for club in qualifiers]
    assert best[0][0] == best[1][0]
    evenings = [str(club.state.tournament.uid) for club in qualifiers]
    page = desk.post("/club/series/new/", {"name": "Wattkönig", "evenings": evenings, "counting": "points"})
    page = submit(desk, desk.get(f"{page.url}final/"), {"count": 4})
    final = copy(qualifiers[0])
    final.slug = page.context["slug"]
    assert final.state.tournament.name == "Wattkönig – Finale"
    assert [team.label for team in final.state.active_teams] == best[0][:4] + best[1][1:5]
    assert final.play().listing()[0]["Team"] == best[0][0]
