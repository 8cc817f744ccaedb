"""Paper as it is read: from across a room, and with the longest names."""

from random import Random

import pytest

from tests.evening import Evening, renew
from watten_turnier.documents import DOCUMENTS
from watten_turnier.documents.listing import Column, Listing
from watten_turnier.documents.typesetting import Manuscript, Setting
from watten_turnier.tournaments import demo
from watten_turnier.tournaments.actions import logo
from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.rows import TeamRow

from .ink import inked, unspaced
from .reading import pdf_pages, picture_file, text_of

pytestmark = pytest.mark.django_db

WALL = ("pairings", "seats", "standings")
SIXTY = "Maximiliane Größl-Kovačič von Unterstichbach und Şahin-Huber"
ONE_WORD = "Wammerlmoser" * 5


@pytest.mark.parametrize(("count", "least"), [(12, 20), (25, 16), (80, 14)])
def test_names_on_the_wall_are_large_and_whole_and_fill_the_page(count, least):
    evening = Evening(0)
    evening.add(*demo.invent_teams(count, Random(1)))
    state = evening.play(until=1).state
    for name in WALL:
        pages = inked(state, name)
        lines = [line.strip() for page in pages for line in page.lines]
        assert not any(line.startswith("/") for line in lines)
        for player in (player for team in state.active_teams for player in team.players):
            assert any(player in line for line in lines)
            assert min(size for page in pages for size in page.sizes_of(player)) >= least
        for page in pages:
            assert min(letter.bottom for letter in page.letters if letter.size >= least) < page.height / 5
            assert not list(page.faults())


def test_where_do_i_sit_is_a_name_and_a_larger_table_number():
    evening = Evening(5).draw()
    (page,) = inked(evening.state, "seats")
    for table, numbers in evening.pairs().items():
        for number in numbers:
            assert unspaced(f"{number} Eichel {number} / Schelle {number} {table or 'Freilos'}") in page.text
    assert page.text.count("Eichel") == 5
    assert page.sizes_of("Freilos")[0] > 1.3 * page.sizes_of("Eichel")[0]


def test_the_printed_results_have_names_and_every_score():
    evening = Evening(5).draw()
    evening.enter(match := evening.match(table=1), "17:9", "3:15", "15:0")
    (page,) = pdf_pages(evening.state, "results")
    first, second = match.teams
    assert f"1 1 {first.number} {first} {second.number} {second} 17 3 15 9 15 0" in text_of(page)


@pytest.mark.parametrize("name", [SIXTY, ONE_WORD])
def test_no_text_overlaps_or_is_cut_with_the_longest_names(name):
    evening = Evening(0, "tirol")
    evening.add(*(TeamRow((name, name), name=name * (n % 2), club=name, contact=name) for n in range(6)))
    evening.do(logo.set_logo, picture_file())
    Prize.objects.create(tournament=evening.tournament, place=1, money=100, goods=name, donor=name)
    renew(evening.tournament, name=name, place=name, fee=10)
    state = evening.play(until=5).draw().state
    for document in DOCUMENTS.values():
        if "pdf" in document.kinds and document.is_offered(state):
            pages = inked(state, document.name)
            assert not [fault for page in pages for fault in page.faults()][:1], document.name
            assert unspaced(name) in pages[0].text, document.name
            if document.name in WALL:
                sizes = [size for page in pages for size in page.sizes_of(f"{name} / {name}")]
                assert len(sizes) >= 2
                assert min(sizes) >= 14


def test_a_rare_long_word_stays_whole_before_a_rare_long_entry_gets_its_room():
    rows = [(f"{place}. Platz", f"{place} Kisten Bier") for place in range(1, 21)]
    rows.append(("Vereinswertung", "Ein Ster Buchenholz und ein Fass Bier, frei Haus geliefert " * 3))
    listing = Listing("Preise", [Column("prize", "Preis"), Column("goods", "Sachpreis")], rows)
    assert Setting(Manuscript(listing), 16).rows[-1][0] == ["Vereinswertung"]
