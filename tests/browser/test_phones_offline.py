"""Bad Wi-Fi."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

from tests.browser.phones import CLOSER, WIN, later, open_code, report, send, type_scores
from tests.evening import Evening
from watten_turnier.tournaments.models import LogEntry, ResultEvent


@pytest.fixture
def evening(address, organiser):
    return Evening(6).draw()


@pytest.fixture
def phone(new_phone, evening):
    """The card of the first team at table 1."""
    return open_code(new_phone(), evening.match(table=1).teams[0])


def block_posts(phone, handler=lambda route: route.abort()):
    phone.route(
        "**/c/*", lambda route: handler(route) if route.request.method == "POST" else route.fallback()
    )


def test_a_report_waits_out_a_dropout_and_40_minutes_of_sleep(evening, phone):
    phone.context.set_offline(True)
    report(phone, *WIN)
    expect(phone.locator("#unsent")).to_be_in_viewport()
    phone.clock.fast_forward("40:00")
    expect(phone.locator("#unsent")).to_be_visible()
    assert not evening.state.has_results
    phone.context.set_offline(False)
    expect(phone.locator("#notices")).to_contain_text(", ".join(WIN))
    expect(phone.locator("#unsent")).to_be_hidden()
    assert evening.match(table=1).is_reported


def test_a_slate_is_played_on_through_a_dropout_and_survives_a_reload(evening, phone):
    phone.context.set_offline(True)
    type_scores(phone, ":", "15:11", "4:15")
    phone.get_by_role("button", name="Spiel 1").click()
    for entry in ("b2", "a3", "a3"):
        phone.locator(f"[data-entry={entry}]").click()
    expect(later(phone).locator("#offline")).to_be_visible()
    url = phone.url
    with pytest.raises(Error, match="DISCONNECTED"):
        phone.reload()
    phone.context.set_offline(False)
    phone = phone.context.new_page()
    phone.goto(url)
    expect(phone.locator(".slate-total")).to_have_text(["6", "2"])
    for entry in ("a3", "a2", "a2", "a2"):
        phone.locator(f"[data-entry={entry}]").click()
    send(phone)
    expect(phone.locator("#notices")).to_contain_text("15:2, 15:11, 4:15")
    assert len(evening.match(table=1).games[0].slate) == 7


def test_the_card_scanned_again_during_a_dropout_opens_with_its_draft(phone):
    type_scores(phone, "15:9")
    phone.context.set_offline(True)
    again = phone.context.new_page()
    again.goto(phone.url)
    expect(again.locator("[name=g1_1]")).to_have_value("9")
    expect(again.locator("#offline")).to_be_visible()


def test_a_double_tap_and_a_lost_reply_store_one_result(phone, live_server):
    def lose_the_reply(route):
        route.fetch(url=live_server.url + urlsplit(route.request.url).path)
        route.abort()

    block_posts(phone, lose_the_reply)
    type_scores(phone, *WIN)
    with phone.expect_event("requestfailed"):
        phone.get_by_role("button", name="Ergebnis senden").dblclick()
    expect(phone.locator("#unsent")).to_be_visible()
    assert ResultEvent.objects.count() == 1
    phone.unroute_all(behavior="wait")
    phone.reload()
    expect(phone.locator("#unsent")).to_be_hidden()
    expect(phone.locator(".result")).to_contain_text("Vorläufig")
    assert ResultEvent.objects.count() == LogEntry.objects.filter(what__startswith="result").count() == 1


def test_a_report_that_comes_after_the_desks_correction_shows_what_counts(evening, phone):
    match = evening.match(table=1)
    phone.context.set_offline(True)
    report(phone, *WIN)
    evening.enter(match, *CLOSER)
    phone.context.set_offline(False)
    expect(phone.locator("#results")).to_contain_text(", ".join(CLOSER))
    expect(phone.locator("#notices")).to_contain_text("schon endgültig")
    expect(phone.locator("#unsent")).to_be_hidden()


def test_an_unsent_report_goes_to_its_own_match_from_the_next_rounds_sheet(evening, phone):
    match = evening.match(table=1)
    block_posts(phone)
    with phone.expect_event("requestfailed"):
        report(phone, *WIN)
    following = evening.draw().match(2, team=match.teams[0].number)
    next_page = phone.context.new_page()
    phone.close()
    next_page.goto(f"/c/{following.code}")
    expect(next_page.locator("#notices")).to_contain_text("Angekommen. Runde 1")
    expect(next_page.locator("[name=g1_0]")).to_have_value("")
    assert [event.match_id for event in ResultEvent.objects.all()] == [match.id]
