"""Certificates, the list to read out, and the report for the paper."""

import pytest

from tests.evening import Evening, games, renew
from watten_turnier.core.games import walkover
from watten_turnier.documents import certificates
from watten_turnier.documents.selection import Selection
from watten_turnier.tournaments.actions import results, tournaments
from watten_turnier.tournaments.models import Prize, Team
from watten_turnier.wording import press

from .ink import inked, unspaced
from .reading import pdf_pages, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def evening():
    return Evening(6).play()


def offer(evening, **prize):
    Prize.objects.create(tournament=evening.tournament, **prize)
    renew(evening.tournament)


def honours(evening):
    found = certificates.context(evening.state, Selection("pdf"))["certificates"]
    return [(each.honour, each.further_honours, each.name) for each in found]


def test_each_player_of_the_first_three_gets_one_beside_the_consolation_prize(evening):
    offer(evening, kind="last", goods="Breze")
    rows = zip(("1. Platz", "2. Platz", "3. Platz", "Trostpreis"), (0, 1, 2, -1), strict=True)
    expected = [(honour, "", name) for honour, at in rows for name in evening.standings[at].team.players]
    assert honours(evening) == expected
    pages = pdf_pages(evening.state, "certificates")
    assert len(pages) == len(expected)
    assert "1. Platz {} zusammen mit {}".format(*evening.standings[0].team.players) in text_of(pages[0])


def test_a_place_has_one_certificate_however_many_prizes(evening):
    best = evening.standings[0].team
    Team.objects.filter(number=best.number).update(tags=["Damen"])
    offer(evening, place=1, money=100)
    offer(evening, place=1, goods="Spanferkel")
    offer(evening, kind="tag", tag="Damen")
    found = honours(evening)
    assert found[:2] == [("1. Platz", "Bestes Team: Damen", name) for name in best.players]
    assert len(found) == 3 * 2


def test_the_reading_list_runs_from_last_to_first_with_villages_and_prizes(evening):
    Team.objects.update(club="Haubenau")
    offer(evening, place=1, goods="Spanferkel", donor="Metzgerei Haube")
    (page,) = inked(evening.state, "reading-list")
    teams = [row.team for row in reversed(evening.standings)]
    found = [page.text.index(unspaced(f"{team} Haubenau")) for team in teams]
    assert found == sorted(found)
    assert page.text.index(unspaced("Preis: Spanferkel · gestiftet von Metzgerei Haube")) > found[-1]
    assert min(page.sizes_of("Eichel")) >= 16


@pytest.mark.parametrize(
    ("name", "has_edition"),
    [("FFW: 7. Josefi-Watten", True), ("Preiswatten des 1. FC Stich", False), ("Watten am 3. März", False)],
)
def test_the_report_counts_games_and_takes_the_edition_from_the_name(evening, name, has_edition):
    renew(evening.tournament, name=name)
    report, rows = press.report(evening.state), evening.standings
    assert ("die 7. Auflage" in report, "Auflage" in report) == (has_edition, has_edition)
    assert f"Der Sieg ging mit {rows[0].tally.wins} von 9 Spielen" in report
    assert report.endswith("Die rote Laterne ging an {} und {}.".format(*rows[-1].team.players))


def test_the_report_tells_byes_and_walkovers_apart_from_games_at_a_table():
    evening = Evening(3, rounds=2).draw()
    evening.enter(evening.match(table=1), "15:3", "15:3", "3:15")
    evening.draw()
    table, rested = evening.match(2, table=1), evening.match(table=0).teams[0]
    won = games(*["15:0" if table.side_of(rested) == 0 else "0:15"] * 2)
    evening.do(results.decide, table.id, [*won, walkover(1 - table.side_of(rested))], seen=0)
    assert (
        "Der Sieg ging mit 2 von 2 Spielen und 100 Punkten an {} und {}. Dazu kam ein Freilos. "
        "Ein weiteres Spiel wurde kampflos gewonnen."
    ).format(*rested.players) in press.report(evening.state)


def test_the_report_says_that_a_place_and_its_prizes_were_shared():
    evening = Evening(4, rounds=1, games=1).draw()
    for match in evening.matches():
        evening.enter(match, "15:9")
    offer(evening, place=1, money=100)
    offer(evening, place=2, money=50, goods="Spanferkel")
    evening.do(tournaments.set_locked, locked=True)
    first, second = (" und ".join(row.team.players) for row in evening.standings[:2])
    assert (
        f"Den Sieg teilten sich {first} sowie {second}. Geteilt wurden: 150\xa0€ und Spanferkel. "
        "Platz 3 teilten sich"
    ) in press.report(evening.state)


def test_the_report_thanks_every_donor_and_counts_a_disqualified_team_without_naming_it(evening):
    donors = [f"Wirt Nr. {number}" for number in range(10, 40)]
    for place, donor in enumerate(donors, 1):
        offer(evening, place=place, goods="Breze", donor=donor)
    best = evening.standings[0].team
    Team.objects.filter(number=best.number).update(disqualified="Spicken")
    renew(evening.tournament)
    report = press.report(evening.state)
    assert all(donor in report for donor in donors)
    assert ("6 Teams" in report, best.players[0] in report) == (True, False)
