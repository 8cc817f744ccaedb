import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.evening import BY, Evening, refusal
from watten_turnier.cli.main import main
from watten_turnier.tournaments.actions import rulings, series, teams, tournaments
from watten_turnier.tournaments.models import Series, Tournament
from watten_turnier.tournaments.queries.outcomes import winners
from watten_turnier.tournaments.queries.series import qualified, table
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db


def played(slug, pairs, conceded=(2, 4)):
    """One game at each of two tables. The teams finish in the order of `pairs`."""
    evening = Evening(0, slug=slug, rounds=1, games=1)
    evening.add(*(TeamRow((f"Platz {n}",)) for n in range(4)))
    first, second = evening.draw().matches()
    for match, score in zip((first, second), conceded, strict=True):
        evening.enter(match, f"15:{score}")
    order = (first.teams[0], second.teams[0], second.teams[1], first.teams[1])
    evening.do(
        teams.edit_teams, {team: TeamRow(tuple(pair)) for team, pair in zip(order, pairs, strict=True)}
    )
    return evening


def series_of(*evenings, **settings):
    one = Series(owner=evenings[0].tournament.owner, name="Winter", **settings)
    series.save(one, [evening.tournament for evening in evenings], BY)
    return one


def totals(one):
    found = table(one)
    return " ".join(f"{line.place}.{found.people[line.person].name}{line.points}" for line in found.lines)


@pytest.fixture
def evenings():
    return played("eins", ["AB", "CD", "EF", "GH"]), played("zwei", ["AC", "EI", "BD", "FG"])


def test_counting_by_places_follows_people_through_changing_partners(evenings):
    one = series_of(*evenings, counting="places")
    assert totals(one) == "1.A8 2.C7 3.B6 4.D5 4.E5 6.I3 7.F3 8.G2 9.H1"


def test_a_shared_place_earns_both_the_same_and_an_unplayed_evening_nothing():
    level = played("eins", "ABCD", conceded=(3, 3))
    one = series_of(level, Evening(4, slug="zwei"), counting="places")
    assert (totals(one), table(one).is_final) == ("1.A4 1.B4 3.C2 3.D2", False)


def test_the_commands_give_the_table_with_dropped_evenings_marked(evenings, capsys):
    won, lost = (evenings[0].standings[at].tally.points for at in (0, 2))
    assert main(["series", "Winter 26", "eins", "zwei", "--best", "1"]) == 0
    capsys.readouterr()
    assert main(["export", "Winter 26", "series", "-"]) == 0
    heading, *rows = capsys.readouterr().out.removeprefix("\ufeff").splitlines()
    assert heading.startswith("Platz;Name;Punkte;Abende;")
    assert rows[:2] == [f"1;A;{won};2;{won};[{won}]", f"1;B;{won};2;{won};[{lost}]"]
    assert main(["series", "Winter 26", "zwei"]) == 0
    assert len(table(Series.objects.get()).lines) == 8


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("series Winter eins drei", "drei"),
        ("series Winter eins --best 101", "100"),
        ("export Sommer series -", "keine Serie"),
        ("export Winter series x.doc", ".xlsx"),
    ],
)
def test_the_commands_say_what_is_wrong(evenings, capsys, words, said):
    assert main(words.split()) != 0
    assert said in capsys.readouterr().err


def test_nobody_qualifies_twice_and_sending_again_adds_only_the_new(evenings):
    final = Evening(0, slug="finale")
    one = series_of(evenings[0])
    final.do(series.send_to_final, qualified(one, 1))
    series.save(one, [evening.tournament for evening in evenings], BY)
    for _twice in range(2):
        final.do(series.send_to_final, qualified(one, 1))
    assert [team.label for team in final.state.active_teams] == ["A / B", "E / I"]


def test_pairs_are_not_sent_to_a_final_of_single_players(evenings):
    final = Evening(0, slug="finale", format="partners")
    refused = refusal(final.do, series.send_to_final, qualified(series_of(*evenings), 1))
    assert refused.reasons[0].code == "pair-among-singles"


def test_single_qualifiers_wait_for_a_partner_in_a_final_of_pairs():
    final = Evening(0, slug="finale")
    final.do(series.send_to_final, qualified(series_of(played("eins", "ABCD")), 2))
    assert [(team.label, team.status) for team in final.state.teams.values()] == [
        ("A", "single"),
        ("B", "single"),
    ]


def test_a_tournament_of_pairs_does_not_become_a_zweierwatten():
    evening = Evening(2)
    assert refusal(evening.do, tournaments.update, team_size=1).reasons[0].code == "pair-among-singles"
    assert evening.state.team_size == 2


def test_a_tie_for_the_last_place_in_the_final_is_not_guessed():
    one = series_of(played("eins", "ABCD", conceded=(3, 3)))
    assert refusal(qualified, one, 1).reasons[0].code == "tie-for-the-final"
    assert len(qualified(one, 2)[0].teams) == 2


def test_winners_are_ranked_once_a_revision_and_kept_secret_while_held(evenings):
    def listed():
        return sorted(winners(list(Tournament.objects.all())).values())

    assert listed() == [["A / B"], ["A / C"]]
    with CaptureQueriesContext(connection) as queries:
        listed()
    assert len(queries) == 3
    evenings[0].do(rulings.disqualify, evenings[0].standings[0].team.number, "Spicken")
    evenings[1].do(tournaments.update, standings_held=True)
    assert listed() == [["C / D"]]
