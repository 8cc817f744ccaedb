"""Two rounds at once, cards and sheets mixed, on bad Wi-Fi."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.bad_wifi import MISHAPS, bad_wifi
from tests.browser.conftest import HOST
from tests.browser.phones import CLOSER, WIN, report, send, type_scores
from tests.browser.test_slate import expect_score, write
from tests.evening import Evening
from watten_turnier.tournaments.models import ResultEvent

LOSS = ("9:15", "11:15", "15:4")
POLL_OFTEN = "setInterval(() => document.dispatchEvent(new Event('live:now')), 500)"


@pytest.fixture
def wifi(live_server):
    with bad_wifi(urlsplit(live_server.url).port) as proxy:
        yield proxy


@pytest.fixture
def scan(wifi, new_phone):
    def with_new_phone(bearer):
        phone = new_phone()
        phone.add_init_script(POLL_OFTEN)
        phone.goto(f"http://{HOST}:{wifi.server_port}/c/{bearer.code}")
        return phone

    return with_new_phone


def tap(phone, name):
    phone.get_by_role("button", name=name).click()


def sees(phone, text):
    expect(phone.locator("#live")).to_contain_text(text)


def scores(match):
    return tuple("{}:{}".format(*game.score) for game in match.games)


def test_every_stored_result_is_the_one_its_table_meant(organiser, wifi, scan):
    evening = Evening(8, rounds=2).draw()
    slow_table, by_cards, by_sheet, on_paper = evening.matches()
    meant = {by_cards.id: CLOSER, by_sheet.id: LOSS, on_paper.id: WIN, slow_table.id: ("16:9", *WIN[1:])}

    slow = scan(slow_table.teams[0])
    slow.click('[data-opens="1"]')
    write(slow, "b7 a:misdeal a5")

    # One card amends its report, and the other sees that before it says yes.
    sender, asked = map(scan, by_cards.teams)
    report(sender, *WIN)
    sees(asked, "Stimmt es?")
    sender.get_by_text("Meldung ändern").click()
    report(sender, *CLOSER)
    sees(asked, "Die Meldung wurde geändert")
    tap(asked, "Ja, das stimmt")
    sees(sender, "endgültig")
    asked.close()

    # Both captains use the sheet, and one has the sides the wrong way round.
    captains = [scan(by_sheet) for _ in range(2)]
    type_scores(captains[1], *LOSS)
    report(captains[0], *WIN)
    sees(captains[0], "Vorläufig")
    send(captains[1])
    sees(captains[0], "darum zählt keine")
    captains[0].get_by_text("Meldung ändern").click()
    report(captains[0], *LOSS)
    sees(captains[1], "Vorläufig")
    for captain in captains:
        captain.close()
    evening.enter(on_paper, *WIN)

    # Round 2 is reported from elsewhere while the slow table is still at its first slate.
    evening.draw()
    slow_next = evening.match(2, team=slow_table.teams[0].number)
    late_teams = set(evening.match(table=1).teams)
    quick = next(match for match in evening.matches(2) if late_teams.isdisjoint(match.teams))
    sees(sender, "Runde 2")
    sender.close()
    sees(slow, "Eure nächsten Gegner sind ausgelost")
    before = slow.get_attribute("#live", "data-shows")
    sheet = scan(quick)
    report(sheet, *CLOSER)
    meant[quick.id] = CLOSER
    expect(slow.locator("#live")).not_to_have_attribute("data-shows", before)
    sheet.close()
    expect(slow.locator(".match h2")).to_have_text(["Runde 1 Tisch 1"])
    expect_score(slow, 5, 9)
    write(slow, "a5 a3 a3")

    # Its opponents send bare scores, and its yes brings the slate along.
    opponent = scan(slow_table.teams[1])
    opponent.get_by_role("link", name="Runde 1, Tisch 1").click()
    report(opponent, ":9", ":11", "4:")
    tap(slow, "Ja, das stimmt")
    expect(slow.locator(".match h2")).to_have_text([f"Runde 2 Tisch {slow_next.table}"])
    report(slow, *LOSS)
    meant[slow_next.id] = LOSS
    sees(slow, "Vorläufig")

    stored = ResultEvent.objects.count()
    wifi.repeat_everything()
    assert ResultEvent.objects.count() == stored
    assert {match.id: scores(match) for match in evening.state.matches.values() if match.has_result} == meant
    assert [str(entry) for entry in evening.match(table=1).games[0].penalties] == ["a:misdeal"]
    assert set(wifi.mishaps) == set(MISHAPS)
