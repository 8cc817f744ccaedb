"""The door's money, the treasurer's page, and prizes by the list."""

from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from tests.documents.reading import render, workbook
from tests.evening import Evening
from tests.tournaments.level import level_evening
from tests.web.previews import button
from watten_turnier.accounts import logins
from watten_turnier.backups import export
from watten_turnier.backups.privacy import erase
from watten_turnier.tournaments.actions import cash, door, prizes, teams, tournaments
from watten_turnier.tournaments.queries.prizes import awards
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db
DOOR, CASH, PRIZES = "/desk/abend/teams/door/", "/desk/abend/cash/", "/desk/abend/prizes/"
PAYMENTS = "/desk/abend/teams/1/payments/"
QUESTION, NO_TIES = "Gibt es ein Startgeld?", (2, 4, 6, 8)


def booked(evening):
    return [(entry.kind, entry.amount, entry.by) for entry in evening.state.layout.cash]


def listed(evening):
    return [(prize.place, prize.money, prize.goods) for prize in evening.state.layout.prizes]


@pytest.mark.parametrize(
    ("answer", "label"),
    [
        ({"fee": "10,-", "fee_per_player": "True"}, "Startgeld: 10\xa0€ je Spieler"),
        ({"fee": "1.000 €", "fee_per_player": "False"}, "Startgeld: 1000\xa0€ je Team"),
        ({"free": "", "fee": "x"}, "bezahlt"),
    ],
)
def test_the_door_asks_for_the_fee_until_it_has_an_answer(desk, answer, label):
    Evening(2)
    assert QUESTION in desk.get(DOOR).text
    desk.post(f"{DOOR}fee/", {"fee": "zwanzig"})
    assert QUESTION in desk.get(DOOR).text
    page = desk.post(f"{DOOR}fee/", answer, follow=True).text
    assert label in page
    assert QUESTION not in page


def test_a_helper_takes_a_part_once_and_the_rest_with_a_click_but_gives_nothing_back(organiser):
    evening, helper = Evening(2), Client()
    evening.do(tournaments.update, fee=Decimal(20), check_in=True)
    helper.force_login(logins.add_helper(organiser, "kasse"))
    uid = evening.state.teams[1].uid
    for _ in range(2):
        helper.post(PAYMENTS, {"team": uid, "amount": "7,50 €", "once": "a", "here": "on"})
    assert evening.state.teams[1].present
    assert helper.post(PAYMENTS, {"team": uid, "amount": "5", "refund": ""}).status_code == 403
    for _ in range(2):
        helper.post(f"{DOOR}tick/", {"paid": uid})
    assert booked(evening) == [("fee", Decimal("7.50"), "kasse"), ("fee", Decimal("12.50"), "kasse")]


@pytest.mark.parametrize("amount", ["", "0", "-5", "viel", "1e3"])
def test_an_amount_that_is_none_is_refused_beside_its_field(desk, amount):
    evening = Evening(2)
    assert desk.post(PAYMENTS, {"amount": amount}).context["form"].errors.keys() == {"amount"}
    assert booked(evening) == []


def test_an_entry_is_struck_out_and_brought_back_even_after_the_evening(desk):
    evening = level_evening(NO_TIES)
    evening.do(tournaments.set_locked, locked=True)
    page = desk.post(CASH, {"kind": "cost", "amount": "48,90", "note": "<b>Karten"}, follow=True)
    assert "-48,90" in page.text
    assert "<b>Karten" not in page.text
    before, [entry] = booked(evening), evening.state.layout.cash
    struck = desk.post(f"{CASH}{entry.pk}/strike/", follow=True)
    assert booked(evening) == []
    desk.post(button(struck, "Rückgängig"))
    assert booked(evening) == before


def test_the_treasurer_gets_sums_receipts_debts_and_entries(desk):
    evening = level_evening(NO_TIES)
    evening.do(tournaments.update, fee=Decimal(20))
    for number in range(1, 8):
        evening.do(door.set_paid, number, paid=True)
    evening.do(cash.record, "donation", Decimal(50), "=Brauerei")
    evening.do(prizes.split_pot, Decimal(100), [70, 30])
    first, second = (row.team for row in evening.standings[:2])
    page = desk.post(f"{CASH}pay-out/", {"team": first.uid}, follow=True).text
    assert (first.uid in page, second.uid in page) == (False, True)

    sums, receipts, debts, entries = (list(sheet.values) for sheet in workbook(evening.state, "cash"))
    assert [row[1:] for row in sums[-5:-2]] == [(190, 70), (120, None), (None, 30)]
    assert sums[-1] == ("Erlös", 90, None)
    assert [row[1:4] for row in receipts[1:]] == [
        (first.number, first.label, 70),
        (second.number, second.label, 30),
    ]
    assert debts[1:] == [(8, evening.state.teams[8].label, 20)]
    assert entries[8][1:] == ("turnierleitung", "Spende", None, "=Brauerei", 50, None)
    assert "Unterschrift" in render(evening.state, "cash", "html").decode()


@pytest.mark.django_db(transaction=True)
def test_a_restore_counts_and_names_the_payments_that_it_would_lose(desk):
    evening = Evening(2)
    backup = SimpleUploadedFile("abend.watten", export.everything())
    evening.do(cash.take_fee, 2, Decimal("7.50"))
    evening.do(cash.record, "cost", Decimal(9), "Karten")
    asked = desk.post(reverse("backup-upload"), {"file": backup}, follow=True).text
    assert "2 Buchungen im Kassenbuch" in asked
    assert "Nr. 2 hat 7,50\xa0€ Startgeld bezahlt" in asked


def test_a_pasted_list_and_a_split_pot_make_the_prizes(desk):
    evening = Evening(4)
    for _ in range(2):
        page = desk.post(
            f"{PRIZES}paste/", {"text": "1. 10 € + Pokal\nPlatz 4–5: Korb; 30 €; Wirt"}, follow=True
        )
    assert page.text.count("kann kein Team gewinnen") == 1
    assert "Wert 30\xa0€, gestiftet von Wirt" in page.text
    for _ in range(2):
        desk.post(f"{PRIZES}split/", {"pot": "100,01", "percentages": "50 %, 37,5 % / 12,5 %"}, follow=True)
    moneys = [Decimal("50.01"), Decimal("37.50"), Decimal("12.50"), 0, 0]
    assert listed(evening) == list(zip(range(1, 6), moneys, ["Pokal", "", "", "Korb", "Korb"], strict=True))
    desk.post(button(desk.post(f"{PRIZES}remove/", follow=True), "Rückgängig"))
    assert len(listed(evening)) == 5


@pytest.mark.parametrize("percentages", ["60 50", "60,40", "die Hälfte", "50 0 20", "%"])
def test_a_split_that_is_unclear_or_too_generous_is_refused(desk, percentages):
    evening = Evening(2)
    assert desk.post(f"{PRIZES}split/", {"pot": 100, "percentages": percentages}).context["pot_form"].errors
    assert listed(evening) == []


@pytest.mark.django_db(transaction=True)
def test_a_village_prize_goes_to_its_best_team_and_stays_there_when_names_are_erased(desk):
    evening = level_evening(NO_TIES)
    third, fifth = evening.standings[2].team, evening.standings[4].team
    page = desk.post(PRIZES, {"kind": "club", "club": "haubenau", "goods": "Fass"}, follow=True)
    assert "kann kein Team gewinnen" in page.text
    for team in (third, fifth):
        evening.do(teams.edit_team, team.number, TeamRow(team.players, club="Haubenau"))
    assert "kann kein Team gewinnen" not in desk.get(PRIZES).text
    erase(evening.tournament, "wer", "names", "Probeabend")
    [(prize, [winner])] = awards(evening.state)
    assert (winner.team.number, "auben" in prize.tag) == (third.number, False)


@pytest.mark.parametrize(
    ("fee", "value", "is_shown"), [(40, 100, False), (41, 0, True), (10, 101, True), (0, 9000, False)]
)
def test_the_bavarian_hint_comes_above_20_a_player_or_500_in_prizes(desk, fee, value, is_shown):
    evening = Evening(2)
    evening.do(tournaments.update, fee=Decimal(fee))
    evening.do(prizes.save, place=1, money=Decimal(400), goods="Korb", value=Decimal(value))
    assert ["Gemeinde" in desk.get(page).text for page in (PRIZES, CASH)] == [is_shown] * 2
