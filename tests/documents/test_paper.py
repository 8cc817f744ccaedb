import re
from random import Random

import pytest

from tests.evening import Evening, renew
from watten_turnier.core.problems import Refused
from watten_turnier.documents import DOCUMENTS, addresses
from watten_turnier.tournaments import codes, demo
from watten_turnier.tournaments.actions import logo, tickets
from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.rows import TeamRow

from .reading import LONG_NAME, pdf_pages, picture_file, qr_codes, render, text_of

pytestmark = pytest.mark.django_db


def field_of(count):
    evening = Evening(0)
    evening.add(*demo.invent_teams(count, Random(1)))
    return evening


def test_a_usual_field_fits_one_page():
    state = field_of(42).play().state
    for name in ("standings", "pairings", "seats", "teams"):
        assert len(pdf_pages(state, name)) == 1


def test_a_long_list_repeats_its_headings_and_keeps_every_number():
    evening = field_of(70).play(until=1)
    pages = [text_of(page) for page in pdf_pages(evening.state, "standings")]
    for number, text in enumerate(pages, 1):
        assert all(words in text for words in ("Platz Nr. Team", "vorläufig", f"Seite {number} / 2"))
    assert "Punkte, Plus, Minus" in pages[-1]
    for row in evening.standings:
        tally = row.tally
        line = (row.place, row.team.number, row.team, tally.points, tally.wins, tally.scored, tally.conceded)
        assert " ".join(map(str, line)) in " ".join(pages)


@pytest.mark.parametrize(("games", "on_a_page"), [(1, 2), (5, 2), (6, 1), (15, 1)])
def test_no_sheet_is_split_whatever_the_games_and_names(games, on_a_page):
    evening = Evening(0, games=games)
    evening.add(
        *[TeamRow((LONG_NAME, LONG_NAME), name=LONG_NAME)] * 4, *[TeamRow((LONG_NAME[:60], "Şahin"))] * 5
    )
    pages = [text_of(page) for page in pdf_pages(evening.draw().state, "sheets")]
    assert len(pages) == 4 // on_a_page
    for text in pages:
        for once in ("Runde 1", "gibt zuerst", f"Spiel {games} "):
            assert text.count(once) == on_a_page
        assert text.count("Unterschrift") == 2 * on_a_page
        assert all(name in text for name in ("Größl", "Kovačič", "Şahin"))


def test_the_codes_on_a_reprinted_sheet_and_card_lead_to_their_match_and_team():
    evening = Evening(6).draw()
    state = evening.state
    for name, selection, code in (
        ("sheets", {"tables": [2]}, evening.match(table=2).code),
        ("sheets", {"teams": [4]}, evening.match(team=4).code),
        ("cards", {"teams": [4]}, state.teams[4].code),
    ):
        (page,) = pdf_pages(state, name, **selection)
        assert qr_codes(page) == [addresses.code_url(state, code)]
        assert codes.as_printed(code) in text_of(page)
    with pytest.raises(Refused, match="keinen Tisch"):
        render(state, "sheets", "html", tables=[9])


def test_eight_cards_share_a_page():
    assert [text_of(page).count("eintippen") for page in pdf_pages(Evening(9).state, "cards")] == [8, 1]


def test_the_pack_holds_the_rounds_that_are_still_open():
    state = Evening(4).play(until=1).draw().draw().state
    pages = [text_of(page) for page in pdf_pages(state, "pack")]
    titles = [f"{title} · Runde {n}" for n in (2, 3) for title in ("Paarungen", "Wo sitze ich?", "Tisch 1")]
    assert all(title in text for title, text in zip(["Teamliste", *titles], pages, strict=True))


def test_with_tickets_the_sheets_are_for_the_matches_now_open():
    evening = Evening(8, format="tickets")
    evening.do(tickets.close_sale)
    done = evening.draw().state.unsettled[0]
    evening.enter(done, "15:2", "15:2")
    printed = re.findall(r'class="code">(.*?)<', render(evening.state, "sheets", "html").decode())
    assert set(printed) == {codes.as_printed(match.code) for match in evening.state.unsettled}
    assert codes.as_printed(done.code) not in printed


def test_every_page_stands_alone_carries_the_logo_and_keeps_names_as_text():
    evening = Evening(3, format="knockout")
    evening.add(TeamRow(("<script>Weli", "=1+1"), club="<script>"))
    evening.do(logo.set_logo, picture_file())
    Prize.objects.create(tournament=evening.tournament, place=1, goods="<script>")
    renew(evening.tournament, name='"</style><script>')
    state = evening.play(until=1).draw().state
    for document in DOCUMENTS.values():
        if "html" in document.kinds:
            page = render(state, document.name, "html").decode()
            assert "<script" not in page
            assert re.search(r'class="(\w+ )?logo"', page)
            assert not re.search(r'(src=|href=|url\()"(?!data:)', page)


def test_a_sheet_has_a_box_for_each_games_winner_and_a_blank_one_names_nobody():
    state = Evening(4).draw().state
    for name in ("sheets", "blank-sheets"):
        (page,) = pdf_pages(state, name)
        grid = next(each.image for each in page.images if each.image.width > 1000)
        side = grid.width // 6
        for left in range(0, grid.width, side):
            foot = grid.convert("L").crop((left + 20, grid.height - 50, left + side - 20, grid.height - 10))
            assert foot.getextrema() == (0, 255)
    assert "Eichel" not in text_of(page)
    assert not qr_codes(page)


def test_without_phones_no_document_carries_a_code():
    evening = Evening(4).draw()
    renew(evening.tournament, uses_phones=False)
    state = evening.state
    secrets = [codes.as_printed(each.code) for each in (*state.teams.values(), *state.published_matches)]
    for name in ("sheets", "cards", "pack", "reprint"):
        page = render(state, name, "html").decode()
        assert "Eichel 1" in page
        assert not any(sign in page for sign in ("<img", addresses.of(state), *secrets))
    with pytest.raises(Refused, match="ohne Handys"):
        render(state, "poster", "html")
    assert not any(DOCUMENTS[name].is_offered(state) for name in ("poster", "cards"))
    addresses.mark_printed(state, "turnierleitung")
    assert not addresses.printed(evening.state)
