"""Two phones at one table, and two rounds at once."""

import pytest

from tests.evening import Evening
from tests.phones import Phone, text_of
from watten_turnier.tournaments.actions import results

WIN, LOSS = ("15:9", "15:11", "4:15"), ("9:15", "11:15", "15:4")


@pytest.fixture
def evening(db):
    return Evening(8).draw()


@pytest.fixture
def match(evening):
    return lambda: evening.match(table=1)


def test_opposite_reports_with_one_sheet_are_a_dispute_that_accepting_all_passes_over(evening, match, desk):
    one, other = Phone(match()), Phone(match())
    one.report(match(), *WIN)
    assert "Meldung ändern" in one.text
    assert "Meldung ändern" not in other.text
    other.report(match(), *LOSS)
    assert match().is_disputed
    assert evening.do(results.accept, {match().id: match().result.number}) == 0
    assert "zweites Handy" in desk.get("/desk/abend/results/").text
    one.report(match(), *LOSS)
    assert match().is_reported


def test_only_the_phone_that_reported_amends_and_a_third_changes_nothing(match):
    one, other, third = (Phone(match()) for _ in range(3))
    one.report(match(), *WIN)
    one.report(match(), *LOSS)
    assert (match().is_reported, match().games[0].score) == (True, (9, 15))
    other.report(match(), *LOSS)
    assert third.report(match(), *LOSS).status_code == 200
    assert "Zwei Handys" in text_of(third.report(match(), *WIN))
    assert match().result.number == 3


def test_an_amended_report_says_so_to_the_one_who_is_asked(match):
    first, second = map(Phone, match().teams)
    first.report(match(), *WIN)
    assert "geändert" not in second.text
    first.report(match(), *LOSS)
    assert "Die Meldung wurde geändert" in second.text


@pytest.mark.parametrize("shown", ["9:15;11:15;15:4", "15:9", "", "x", "15:9 slate=?", "1:2 absent=z"])
def test_a_yes_is_for_the_very_scores_shown_whatever_the_count_of_events(match, shown):
    first, second = map(Phone, match().teams)
    first.report(match(), *WIN)
    assert second.post(match(), action="confirm", shown=shown).status_code == 422
    assert match().is_reported


def test_a_yes_to_a_bare_score_stores_the_phones_slate_and_its_penalties(match):
    first, second = map(Phone, match().teams)
    first.report(match(), *WIN)
    second.post(match(), action="confirm", g1_slate="b7 a:misdeal a5 a5 a3 a3", g2_slate="a2", g3_slate="?")
    assert match().is_final
    assert [(game.score, len(game.penalties)) for game in match().games] == [
        ((16, 9), 1),
        ((15, 11), 0),
        ((4, 15), 0),
    ]


def test_an_open_page_stays_with_its_match_and_tells_of_the_next(evening, match):
    team = match().teams[0]
    phone, staying = Phone(team), {"X-Stays-With": match().key}
    following = evening.draw().match(2, team=team.number)
    evening.enter(next(other for other in evening.matches(2) if other.id != following.id), *WIN)
    moved_on = phone.get()
    assert f'data-playing="{following.key}"' in moved_on.text
    stayed = phone.get(If_None_Match=moved_on["ETag"], **staying)
    assert f'data-playing="{match().key}"' in stayed.text
    assert stayed.text.count("data-draft") == 1
    assert f"ausgelost. Danach: Runde 2, Tisch {following.table}" in text_of(stayed)
    phone.report(match(), *WIN)
    assert f'data-playing="{following.key}"' in phone.get(**staying).text


def test_a_refusal_names_its_match(evening, match):
    before, phone = match(), Phone(match().teams[0])
    evening.play(until=1).draw()
    assert phone.report(before, "15:0", "15:0", "15:0", script=True).json()["about"] == "Runde 1, Tisch 1"
    assert "Runde 1, Tisch 1: " in text_of(phone.report(before, "15:0", "15:0", "15:0"))
