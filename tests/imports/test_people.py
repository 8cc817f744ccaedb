import pytest

from tests.evening import Evening, refusal
from watten_turnier.imports import grid, teams
from watten_turnier.tournaments.actions.team_lists import import_teams
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db


def listed(*rows):
    return "\n".join(("Spieler 1;Spieler 2;Verein", *rows)).encode()


def test_a_player_with_two_partners_is_asked_about():
    data = listed("Josef Huber;Resi Gras;", "Huber Josef;Max Weli;")
    assert (
        "Row 3: “Huber Josef” is also in row 2."
        in refusal(teams.from_file, data, Evening(0).state).reasons[0]
    )


def test_two_of_one_name_from_two_villages_stay_two_year_after_year():
    people = []
    for slug, rows in (
        ("eins", ("Resi Gras;Au", "Max Weli;Moos")),
        ("zwei", ("Neu Eins;Au", "Neu Zwei;Moos")),
    ):
        evening = Evening(0, slug=slug)
        found = teams.from_file(listed(*(f"Josef Huber;{row}" for row in rows)), evening.state)
        people.append([team.people[0] for team in evening.do(import_teams, found.teams)])
    assert people[0] == people[1]
    assert len(set(people[0])) == 2


def test_a_name_that_fits_two_people_is_a_question_with_both_as_answers():
    hubers = Evening(0).add(
        TeamRow(("Josef Huber", "Resi Gras"), club="Au"), TeamRow(("Josef Huber", "Max Weli"))
    )
    evening, cells = Evening(0, slug="zwei"), grid.read(listed("Josef Huber;Neu Dabei;"))
    (doubt,) = teams.read(cells, teams.Decisions(), evening.state).entries[-1].open_doubts
    assert [*doubt.choices.values()] == [
        "Josef Huber · Au · last with Resi Gras",
        "Josef Huber · last with Max Weli",
        "Somebody new",
    ]
    found = teams.read(cells, teams.Decisions(answers={doubt.key: [*doubt.choices][1]}), evening.state)
    assert (found.problems, evening.do(import_teams, found.teams)[0].people[0]) == ([], hubers[1].people[0])
