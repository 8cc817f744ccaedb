"""Real events that count in their own way, set up through the forms. The fields are invented."""

import pytest

from watten_turnier.wording import press

from .club import Club, lower_number_wins

pytestmark = pytest.mark.django_db


def sums(row):
    return [int(row[heading]) for heading in ("Punkte", "Siege", "Plus", "Minus")]


def test_sc_rohrenfels_credits_the_winner_with_all_that_it_wrote(desk):
    def fields(match, game):
        return {side: 17 if score == 15 else score for side, score in lower_number_wins(match, game).items()}

    club = Club(desk, "SC Rohrenfels")
    club.fill_in("rules/", {"count_overshoot": True})
    club.enter_teams(8)
    rows = club.play(fields).listing()
    assert (rows[0]["Nr."], sums(rows[0])) == ("1", [180, 9, 9 * 17, 9 * 2])
    assert next(row["Minus"] for row in rows if row["Nr."] == "8") == str(9 * 17)


def test_the_fire_brigades_of_the_schambachtal_are_level_on_wins_and_parted_by_their_scores(desk):
    """Each brigade wins 19 of the 38 games, and 444:422 decides."""
    conceded = {"Oberdorf": iter([8] * 4 + [7] * 15), "Unterdorf": iter([9] * 7 + [8] * 12)}

    def fields(match, game):
        winner = "Oberdorf" if game == 1 else "Unterdorf"
        return {
            at: 15 if team.club == winner else next(conceded[winner]) for at, team in enumerate(match.teams)
        }

    club = Club(desk, "Feuerwehren im Schambachtal")
    club.shape({"format": "clubs", "rounds": 1, "games": 2})
    club.enter_teams(38, lambda number: {"club": "Oberdorf" if number <= 19 else "Unterdorf"})
    state = club.play(fields).state
    assert all(len({team.club for team in match.teams}) == 2 for match in state.matches.values())
    assert [(row["Verein"], row["Teams"], *sums(row)) for row in club.listing("clubs")] == [
        ("Oberdorf", "19", 380, 19, 444, 422),
        ("Unterdorf", "19", 380, 19, 422, 444),
    ]
    assert {row["Verein"] for row in club.listing()} == set(conceded)
    assert "Die Vereinswertung gewann Oberdorf vor Unterdorf." in press.report(state)


def test_tv_oberndorf_has_a_target_and_bonuses_of_its_own(desk):
    def fields(match, game):
        """Game 1 is a Schneider, and game 2 a Zruckschneider."""
        loser = next(side for side, score in lower_number_wins(match, game).items() if score < 18)
        return [{loser: 0}, {loser: 16, "comeback": "on"}, {loser: 9}][game - 1]

    club = Club(desk, "TV Oberndorf")
    club.fill_in("rules/", {"target": 18, "gespannt_from": 15, "schneider": 10, "zruckschneider": 20})
    club.enter_teams(6)
    first = club.play(fields).listing()[0]
    assert sums(first) == [3 * (30 + 40 + 20), 9, 9 * 18, 3 * 25]


def test_a_village_evening_enters_winners_only_and_has_a_bye(desk):
    def fields(match, game):
        return {side: "on" for side, score in lower_number_wins(match, game).items() if score == 15}

    club = Club(desk, "Dorfabend")
    club.fill_in("rules/", {"winner_only": True, "ranking2": "opponents", "ranking3": "direct"})
    club.enter_teams(7)
    rows = club.play(fields).listing()
    assert sum(int(row["Siege"]) for row in rows) == 3 * (3 * 3 + 2)
    assert {(row["Plus"], row["Minus"]) for row in rows} == {("0", "0")}
    assert "Minus" not in club.page("standings/").text
