"""Certificates, the list to read out, and the report for the paper."""

import pytest

from tests.evening import Evening, renew
from watten_turnier.documents import certificates
from watten_turnier.documents.selection import Selection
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
