import pytest

from tests.evening import Evening
from watten_turnier.tournaments.queries.search import alphabetical, teams_found
from watten_turnier.tournaments.rows import TeamRow

TEAMS = [
    TeamRow(("Xaver Föhrl", "Resi Nößl")),
    TeamRow(("René Kovačič", "Łucja Weli"), club="Schützen Au"),
    TeamRow(("Sepp Müller", "Vroni Muth")),
    TeamRow(("Hias Mueller", "Nora Haube"), name="Die 5 Stiche"),
    TeamRow(("Max Spitz", "Belli Gras")),
]
FOUND = {
    "": [1, 2, 3, 4, 5],
    "rene": [2],
    "KOVACIC": [2],
    "lucja": [2],
    "schuetzen": [2],
    "foehrl": [1],
    "fohrl": [1],
    "Fo\N{COMBINING DIAERESIS}hrl": [1],
    "noessl": [1],
    "Nößl, Resi": [1],
    "mueller": [3, 4],
    "müller": [3, 4],
    "müller sepp": [3],
    "5": [5],
    " 05 ": [5],
    "Nr. 5": [5],
    "nr5": [5],
    "No. 5": [5],
    "5 stiche": [4],
    "nora": [4],
    "6": [],
    "²": [],
    "9" * 5000: [],
}


@pytest.mark.django_db
def test_a_team_is_found_however_its_name_or_number_is_typed():
    evening = Evening(0)
    evening.add(*TEAMS)
    assert {query: [team.number for team in teams_found(evening.state, query)] for query in FOUND} == FOUND


def test_names_sort_as_in_a_german_dictionary():
    names = ["Čech", "de Weli", "Muller", "Müller", "Muth", "Nößl", "Nost", "Öttl", "Otto", "Zeller"]
    assert sorted(set(names), key=alphabetical) == names
