"""From a new tournament to its invitation."""

from datetime import time

import pytest

from tests.documents.ink import inked, unspaced
from tests.documents.reading import pdf_pages, picture_file, qr_codes, text_of
from tests.evening import BY, Evening, renew
from watten_turnier.tournaments.actions import logo, tournaments
from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.rows import TeamRow

from .filling import submit

pytestmark = pytest.mark.django_db
GUIDE = "/desk/abend/prepare/"
HOST = {
    "doors_at": "18:30",
    "starts_at": "19:30",
    "host": "Huber & Söhne",
    "contact": "Resi, 0171/4711",
    "greeting": "Für Brotzeit ist gesorgt.",
    "responsible": "Sepp Weli, Dorfstraße 1",
}
PAPERS = ("invitation", "sign-up-sheet", "notice")


@pytest.fixture
def evening(organiser):
    evening = Evening(0)
    renew(evening.tournament, date="2099-01-06")
    return evening


def go_through(desk):
    page = submit(desk, desk.get(GUIDE + "host/"), HOST)
    page = submit(desk, page, {"fee": "20", "cap": 24, "prizes": "1. 100 €\n2. Ein Ster Holz"})
    return submit(desk, page, {"takes_sign_ups": True})


def test_what_is_typed_once_is_on_all_four(evening, desk):
    renew(evening.tournament, place="Beim Wirt")
    assert go_through(desk).context["message"].replace("\N{NO-BREAK SPACE}", " ").split("\n\n") == [
        "Einladung: *Probeabend*",
        "Dienstag, 6. Januar 2099\nEinlass 18:30 Uhr · Beginn 19:30 Uhr\nBeim Wirt\n"
        "Startgeld: 20 € je Team\nHöchstens 24 Teams",
        "1. Platz: 100 €\n2. Platz: Ein Ster Holz",
        "Für Brotzeit ist gesorgt.",
        "Anmeldung: Resi, 0171/4711",
        "Es lädt ein: Huber & Söhne",
    ]
    invitation, sheets, notice = (" ".join(map(text_of, pdf_pages(evening.state, name))) for name in PAPERS)
    for text in (invitation, sheets, notice):
        assert all(fact in text for fact in ("Probeabend", "Beim Wirt", "6. Januar", "19:30", "20 €"))
    assert all("Huber & Söhne" in text and "Ster Holz" in text for text in (invitation, notice))
    assert ["Dorfstraße" in text for text in (invitation, sheets, notice)] == [False, False, True]
    assert sheets.count("Warteliste") == 2 * 20 - 24


def test_every_step_can_be_skipped_or_sent_as_it_is(evening, desk):
    before, page = evening.state.revision, desk.get(GUIDE + "host/")
    for field in ("host", "fee", "uses_phones"):
        skipped = page.context["onward"]
        page = submit(desk, page, {}, form=field)
        assert page.wsgi_request.path == skipped
    assert "2. Startgeld und Preise" in page.text
    assert evening.state.revision == before
    assert page.context["message"] == "Einladung: *Probeabend*\n\nDienstag, 6. Januar 2099"


def test_a_fault_is_named_and_nothing_of_that_step_is_stored(evening, desk):
    page = submit(desk, desk.get(GUIDE + "host/"), HOST | {"doors_at": "20:00"})
    assert list(page.context["form"].errors) == ["doors_at"]
    assert not evening.state.tournament.host


def test_an_older_tab_changes_only_what_was_altered_in_it(evening, desk):
    host, settings = desk.get(GUIDE + "host/"), desk.get("/desk/abend/more/settings/")
    go_through(desk)
    submit(desk, host, {"greeting": "Es gibt Brezen."})
    submit(desk, settings, {"place": "Beim Wirt", "uses_phones": False})
    now = evening.state.tournament
    assert (now.greeting, now.place, now.uses_phones) == ("Es gibt Brezen.", "Beim Wirt", False)
    assert (now.host, now.starts_at, now.fee, now.cap) == (HOST["host"], time(19, 30), 20, 24)
    submit(desk, desk.get(GUIDE + "host/"), {"host": "", "starts_at": ""})
    submit(desk, desk.get(GUIDE + "prizes/"), {"fee": "", "cap": 0})
    now = evening.state.tournament
    assert (now.host, now.starts_at, now.fee, now.cap) == ("", None, 0, 0)


def test_a_corrected_prize_does_not_become_a_second_one(evening, desk):
    go_through(desk)
    page = submit(desk, desk.get(GUIDE + "prizes/"), {"prizes": "1. 150 €\n2. Ein Ster Holz"})
    assert "schon einen Preis: 1. Platz." in page.text
    submit(desk, page, {"prizes": "2. Ein Ster Holz\n3. Breze"})
    assert [(prize.place, prize.money) for prize in evening.state.layout.prizes] == [(1, 100), (2, 0), (3, 0)]


def test_next_years_copy_is_the_next_edition_and_leads_to_the_invited(evening, desk):
    evening.add(TeamRow(("Sepp Weli", "Resi Haube")))
    renew(evening.tournament, name="1. FC Stich: 9. Preiswatten")
    page = submit(desk, desk.get("/desk/abend/more/copy/"), {"with_teams": True})
    assert "<h1>1. FC Stich: 10. Preiswatten</h1>" in page.text
    assert "Eingeladene Teams (1)" in page.text


def test_next_years_copy_keeps_the_details_but_takes_no_sign_ups_yet(evening, desk):
    go_through(desk)
    copy = tournaments.copy(evening.state, BY, with_teams=False, name="Nächstes Jahr")
    assert all(getattr(copy, name) == getattr(evening.state.tournament, name) for name in HOST)
    assert not copy.takes_sign_ups


@pytest.mark.parametrize(
    ("address", "uses_phones", "is_named", "has_code"),
    [
        ("https://watten.example", True, True, True),
        ("https://watten.example", False, True, False),
        ("http://192.168.1.5:8000", True, False, False),
    ],
)
def test_the_invitation_leads_only_to_an_address_that_works_from_home(
    evening, address, uses_phones, is_named, has_code
):
    renew(evening.tournament, takes_sign_ups=True, address=address, uses_phones=uses_phones)
    (page,), url = pdf_pages(evening.state, "invitation"), f"{address}/t/abend/sign-up/"
    assert (url in text_of(page)) == is_named
    assert qr_codes(page) == ([url] if has_code else [])


@pytest.mark.parametrize("long", ["Größl-Kovačič von Unterstichbach " * 10, "Wammerlmoser" * 25])
def test_the_longest_values_fit_on_one_page_each(evening, long):
    evening.do(logo.set_logo, picture_file())
    for place in range(1, 9):
        Prize.objects.create(tournament=evening.tournament, place=place, money=100, goods=long[:200], value=5)
    texts = dict.fromkeys(("name", "place", "host"), long[:100])
    texts |= {"contact": long[:200], "responsible": long[:200], "greeting": long[:300]}
    facts = {"doors_at": time(18), "starts_at": time(19), "fee": 10, "cap": 20, "takes_sign_ups": True}
    renew(evening.tournament, address="https://watten.example", **texts, **facts)
    for name in PAPERS:
        (page,) = inked(evening.state, name)
        assert not list(page.faults())[:1], name
        assert unspaced(long[:200]) in page.text, name


def test_without_phones_a_team_has_no_card(evening, desk):
    evening.add(TeamRow(("Sepp Weli", "Resi Haube")))
    assert "cards.pdf" in desk.get("/desk/abend/teams/1/").text
    submit(desk, desk.get(GUIDE + "phones/"), {"uses_phones": False})
    assert "cards.pdf" not in desk.get("/desk/abend/teams/1/").text
