"""Reporting, as a phone without JavaScript does it."""

import pytest

from tests.evening import Evening
from tests.phones import Phone, score_fields, text_of
from watten_turnier.core.games import walkover
from watten_turnier.tournaments.actions import draws, results, tournaments
from watten_turnier.tournaments.models import LogEntry, ResultEvent

WIN, CLOSER = ("15:9", "15:11", "4:15"), ("15:9", "15:13", "4:15")


@pytest.fixture
def evening(db):
    return Evening(6).draw()


@pytest.fixture
def match(evening):
    """Table 1 as it stands now."""
    return lambda: evening.match(table=1)


@pytest.fixture
def phones(match):
    return [Phone(holder) for holder in (*match().teams, match())]


@pytest.mark.parametrize("side", [0, 1])
def test_whichever_side_reports_all_name_the_same_winner(match, phones, side):
    winner = match().teams[0]
    receipt = text_of(phones[side].report(match(), ":9", ":11", "4:"))
    assert "Angekommen" in receipt
    assert "15:9, 15:11, 4:15" in receipt
    assert match().winning_side.teams == [winner]
    for text in (receipt, *(phone.text for phone in phones)):
        assert f"Nr. {winner.number} {winner} gewinnt" in text


def test_a_report_can_be_amended_until_the_other_card_confirms_it(match, phones):
    first, second, _ = phones
    first.report(match(), *WIN)
    assert "Vorläufig" in first.text
    assert "Ja, das stimmt" not in first.text
    assert first.post(match(), action="confirm").status_code == 422
    first.report(match(), *CLOSER)
    assert "Ja, das stimmt" in second.text
    assert "endgültig" in text_of(second.post(match(), action="confirm"))
    assert "<form" not in first.get().text
    assert first.report(match(), *WIN).status_code == 422
    assert match().games[1].score == (15, 13)


def test_the_sheets_report_needs_both_cards(match, phones):
    first, second, sheet = phones
    sheet.report(match(), *WIN)
    assert sheet.post(match(), action="confirm").status_code == 422
    first.post(match(), action="confirm")
    assert f"Teamkarte von Nr. {match().teams[1].number} oder" in sheet.text
    second.post(match(), action="confirm")
    assert match().is_final


@pytest.mark.parametrize("script", [False, True])
def test_a_double_tap_stores_one_result_and_gets_the_same_receipt(match, phones, script):
    before = match()
    receipts = [text_of(phones[0].report(before, *WIN, token="same", script=script)) for _ in range(2)]
    assert receipts[0] == receipts[1]
    assert "15:9, 15:11, 4:15" in receipts[0]
    assert ResultEvent.objects.count() == LogEntry.objects.filter(what__startswith="result").count() == 1


def test_other_scores_from_the_back_button_are_not_taken_for_a_retry(match, phones):
    before = match()
    phones[0].report(before, *WIN, token="same")
    refused = phones[0].report(before, *CLOSER, token="same")
    assert refused.status_code == 422
    form = refused.context["blocks"][0].form
    assert (form.rows[1]["1"].value(), form["seen"].value()) == ("13", "1")


def test_differing_reports_are_both_shown_and_count_for_nobody(evening, match, phones):
    phones[0].report(match(), *WIN)
    phones[1].report(match(), *CLOSER)
    for phone in phones:
        assert "<td>15</td><td>11</td>" in phone.get().text
        assert "<td>15</td><td>13</td>" in phone.get().text
        assert "darum zählt keine" in phone.text
    assert {row.tally.points for row in evening.standings} == {0}
    phones[0].report(match(), *CLOSER)
    assert match().is_final


def test_a_card_can_object_without_scores(match, phones):
    phones[0].report(match(), *WIN)
    assert "Widerspruch ohne" in text_of(phones[1].post(match(), action="object"))
    assert match().is_disputed


def test_an_old_form_leaves_the_desks_correction_and_shows_what_counts(evening, match, phones):
    before = match()
    evening.enter(before, *CLOSER)
    text = text_of(phones[0].report(before, *WIN))
    assert "schon endgültig" in text
    assert "15:9, 15:13, 4:15" in text
    assert match().games[1].score == (15, 13)


def test_last_rounds_page_cannot_write_to_another_match(evening, match, phones):
    before = match()
    evening.play(until=1).draw()
    stored = ResultEvent.objects.count()
    following = evening.match(2, team=before.teams[0].number)
    assert phones[0].report(before, "15:0", "15:0", "15:0").status_code == 422
    assert phones[2].report(following, *WIN).status_code == 422
    assert phones[0].report(evening.match(table=2), *WIN).status_code == 422
    assert ResultEvent.objects.count() == stored
    assert phones[2].shown == [before.key]


def test_a_form_from_before_a_redraw_is_refused(evening, match, phones):
    before = match()
    evening.do(draws.take_back, 1)
    assert "erste Runde ausgelost" in text_of(phones[0].report(before, *WIN))
    assert not ResultEvent.objects.exists()


@pytest.mark.parametrize("typed", ["15:15", "15:1", "x:9", "15:", "15:-2", "15:" + "9" * 5000])
def test_a_refusal_names_the_game_once_and_keeps_what_was_typed(match, phones, typed):
    response = phones[0].report(match(), "15:9", typed, "4:15")
    form = response.context["blocks"][0].form
    fields = score_fields("15:9", typed, "4:15")
    kept = {field.html_name: field.value() for row in form.rows for field in row}
    assert {name: kept[name] for name in fields} == fields
    [error] = phones[0].report(match(), "15:9", typed, "4:15", script=True).json()["errors"]
    assert error.startswith("Spiel 2")
    assert text_of(response).count(error) == 1
    assert not match().has_result


@pytest.mark.parametrize("fields", [{"seen": "x", "action": "confirm"}, {"action": "decide"}, {"seen": ""}])
def test_a_garbled_form_is_refused(match, phones, fields):
    phones[0].report(match(), *WIN)
    assert phones[1].post(match(), **fields).status_code == 422
    assert match().is_reported


def test_the_table_reports_the_rest_after_a_walkover_from_the_desk(evening, match, phones):
    evening.do(results.decide, match().id, [walkover(1)], seen=0)
    assert '<option value="absent-1" selected>' in phones[0].get().text
    phones[0].report(match(), ":", *WIN[1:], g1_kind="absent-1")
    assert match().is_reported


def test_the_table_calls_the_referee(match, phones):
    for _ in range(2):
        assert "ist gerufen" in text_of(phones[2].post(match(), action="referee"))
    assert match().referee_called
    assert LogEntry.objects.get(what="referee-called").by == ":sheet"


def test_a_locked_tournament_takes_nothing(evening, match, phones):
    evening.play()
    evening.do(tournaments.set_locked, locked=True)
    revision = evening.state.revision
    for fields in ({"action": "referee"}, {"action": "object"}, score_fields(*WIN)):
        assert phones[0].post(match(), **fields).status_code == 422
    assert evening.state.revision == revision
    assert "Das Turnier ist vorbei" in phones[0].text
