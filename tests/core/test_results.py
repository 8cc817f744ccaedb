from itertools import product

import pytest

from tests.core.playing import PREIS, entries, refusal
from watten_turnier.core.agreement import tell_the_same
from watten_turnier.core.games import Game, Kind, checked, walkover
from watten_turnier.core.results import CARDS, Event, Result, Source, Status, Verb

FIRST, SECOND, SHEET, OTHER_SHEET, DESK = Source
CLOSE, CLEAR = (Game((15, 13)),), (Game((15, 11)),)


def reported(*reports, result=None):
    result = result or Result()
    for source, games in reports:
        result = result.after(result.report(PREIS, source, games))
    return result


def answered(result, source, agrees=True):
    return result.after(result.answer(PREIS, source, agrees=agrees))


def test_a_report_stands_until_the_other_card_makes_it_final():
    result = reported((FIRST, CLOSE))
    assert (result.status, result.games, result.number) == (Status.REPORTED, CLOSE, 1)
    result = answered(result, SECOND)
    assert (result.status, result.games, result.number) == (Status.FINAL, CLOSE, 2)


def test_the_other_sides_scores_confirm_or_dispute():
    result = reported((FIRST, CLOSE))
    assert result.report(PREIS, SECOND, CLOSE).verb is Verb.CONFIRM
    assert result.report(PREIS, SECOND, CLEAR).verb is Verb.DISPUTE


def test_a_lone_voice_reports_and_a_second_one_that_agrees_confirms():
    assert Result().report(PREIS, FIRST, CLOSE).verb is Verb.REPORT
    assert reported((FIRST, CLOSE)).report(PREIS, FIRST, CLEAR).verb is Verb.REPORT
    assert reported((SHEET, CLOSE)).report(PREIS, FIRST, CLOSE).verb is Verb.CONFIRM


def test_both_cards_together_overrule_the_sheet():
    result = reported((SHEET, CLOSE), (FIRST, CLEAR))
    assert result.report(PREIS, SECOND, CLEAR).verb is Verb.CONFIRM
    assert reported((SECOND, CLEAR), result=result)[:2] == (Status.FINAL, CLEAR)


def test_nobody_confirms_their_own_report():
    result = reported((FIRST, CLOSE), (FIRST, CLOSE))
    assert result.status is Status.REPORTED
    for source in (FIRST, SHEET):
        assert refusal(result.answer, PREIS, source, agrees=True).codes == ["own-report"]


def test_a_report_by_the_sheet_needs_both_cards():
    result = answered(reported((SHEET, CLOSE)), SECOND)
    assert result.status is Status.REPORTED
    assert refusal(result.answer, PREIS, SECOND, agrees=True).codes == ["own-report"]
    assert answered(result, FIRST).status is Status.FINAL


def test_a_side_amends_its_own_report():
    result = reported((FIRST, CLOSE), (FIRST, CLEAR))
    assert (result.status, result.games) == (Status.REPORTED, CLEAR)


def test_differing_reports_are_both_kept_and_neither_counts_until_one_gives_way():
    result = reported((FIRST, CLOSE), (SECOND, CLEAR))
    assert (result.status, result.games, result.claims) == (
        Status.DISPUTED,
        (),
        {FIRST: CLOSE, SECOND: CLEAR},
    )
    assert reported((FIRST, CLEAR), result=result)[:2] == (Status.FINAL, CLEAR)


def test_an_objection_stands_until_its_side_reports():
    result = reported((FIRST, CLEAR), result=answered(reported((FIRST, CLOSE)), SECOND, agrees=False))
    assert result.status is Status.DISPUTED
    assert reported((SECOND, CLEAR), result=result).status is Status.FINAL


@pytest.mark.parametrize("reports", [(), ((FIRST, CLOSE), (SECOND, CLEAR))])
def test_only_a_standing_report_can_be_confirmed(reports):
    assert refusal(reported(*reports).answer, PREIS, SECOND, agrees=True).codes == ["nothing-to-confirm"]


def test_the_desk_overrules_the_table_for_good():
    result = reported((FIRST, CLOSE), (SECOND, CLOSE)).after(Event(Verb.DECIDE, DESK, CLEAR))
    assert (result.status, result.games) == (Status.FINAL, CLEAR)
    assert refusal(result.report, PREIS, FIRST, CLOSE).codes == ["already-final"]
    assert refusal(result.answer, PREIS, FIRST, agrees=False).codes == ["already-final"]


def test_a_void_forgets_everything_but_the_count_of_events():
    assert reported((FIRST, CLOSE), (SECOND, CLOSE)).after(Event(Verb.VOID, DESK)) == Result(number=3)


def test_a_slate_agrees_with_its_bare_score_and_is_the_one_kept():
    slate = (checked(PREIS, Game(slate=entries("b13 a3 a3 a3 a3 a3"))),)
    assert slate[0].comeback
    for one, other in ((slate, CLOSE), (CLOSE, slate)):
        assert reported((FIRST, one), (SECOND, other))[:2] == (Status.FINAL, slate)


def test_a_comeback_is_not_granted_on_one_sides_word():
    claimed = (Game((15, 13), comeback=True),)
    slate_with = (checked(PREIS, Game(slate=entries("b13 a3 a3 a3 a3 a3"))),)
    slate_without = (checked(PREIS, Game(slate=entries("a3 b11 b2 a3 a3 a3 a3"))),)
    for one, other in ((claimed, CLOSE), (claimed, slate_without), (slate_without, slate_with)):
        assert reported((FIRST, one), (SECOND, other)).status is Status.DISPUTED
    assert reported((FIRST, claimed), (SECOND, claimed))[:2] == (Status.FINAL, claimed)


def test_kind_absence_and_the_number_of_games_are_part_of_the_story():
    assert not tell_the_same((Game((9, 7), Kind.CLOCK),), (Game((9, 7)),))
    assert not tell_the_same((walkover(0),), (walkover(1),))
    assert not tell_the_same(CLOSE, CLOSE * 2)


def test_no_run_of_reports_becomes_final_without_both_cards_behind_it():
    for reports in product(product((FIRST, SECOND, SHEET), (CLOSE, CLEAR)), repeat=4):
        result, last_word = Result(), {}
        for source, games in reports:
            result, last_word[source] = reported((source, games), result=result), games
            if result.status is Status.FINAL:
                assert [last_word.get(card) for card in CARDS] == [result.games] * 2
                break


def test_the_table_may_add_to_the_desks_games_but_not_repeat_or_contradict_them():
    ruled = Result().after(Event(Verb.DECIDE, DESK, CLOSE))
    for games in ((), CLOSE, CLEAR, CLEAR + CLOSE):
        assert refusal(ruled.report, PREIS, FIRST, games).codes == ["already-final"]
    assert reported((FIRST, CLOSE + CLEAR), result=ruled)[:2] == (Status.REPORTED, CLOSE + CLEAR)


@pytest.mark.parametrize("answers", [(), ((SECOND, CLOSE * 2),)], ids=["reported", "disputed"])
def test_the_desks_games_stand_whatever_the_table_says_of_the_rest(answers):
    ruled = Result().after(Event(Verb.DECIDE, DESK, CLOSE))
    result = reported((FIRST, CLOSE + CLEAR), *answers, result=ruled)
    assert result.status is (Status.DISPUTED if answers else Status.REPORTED)
    assert refusal(result.report, PREIS, FIRST, CLEAR * 2).codes == ["already-final"]
