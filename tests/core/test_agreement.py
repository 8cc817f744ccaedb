"""Two people at a table seldom write the very same."""

from itertools import combinations, product

import pytest

from tests.core.playing import PREIS, entries
from tests.core.test_results import DESK, FIRST, OTHER_SHEET, SECOND, SHEET, reported
from watten_turnier.core.agreement import tell_the_same
from watten_turnier.core.games import Game, checked
from watten_turnier.core.results import Event, Result, Status, Verb

BARE, LOST = (Game((15, 9)),), (Game((9, 15)),)
SLATE = (checked(PREIS, Game(slate=entries("b9 a5 a5 a3 a3"))),)


def blaming(text):
    return (Game((15, 9), penalties=entries(text)),)


@pytest.mark.parametrize(("one", "other"), [(SLATE, BARE), (BARE, SLATE)])
def test_an_overshoot_agrees_with_the_target_and_is_kept(one, other):
    assert SLATE[0].score == (16, 9)
    assert reported((FIRST, one), (SECOND, other))[:2] == (Status.FINAL, SLATE)


def test_the_sheets_slate_is_kept_although_both_cards_type_bare_scores():
    assert reported((SHEET, SLATE), (FIRST, BARE), (SECOND, BARE))[:2] == (Status.FINAL, SLATE)


@pytest.mark.parametrize(("desk", "table"), [(SLATE, BARE), (BARE, SLATE)])
def test_the_desks_first_game_agrees_in_the_same_way(desk, table):
    ruled = Result().after(Event(Verb.DECIDE, DESK, desk))
    assert reported((FIRST, table + LOST), result=ruled).games == SLATE + LOST


def test_penalties_blamed_on_opposite_teams_are_no_agreement():
    first = reported((FIRST, blaming("a:misdeal")))
    assert reported((SECOND, blaming("b:misdeal")), result=first).status is Status.DISPUTED
    for fitting in (BARE, blaming("a:misdeal b:misdeal")):
        assert reported((SECOND, fitting), result=first).status is Status.FINAL


def test_a_yes_adds_the_slates_that_fit_and_no_others():
    event = reported((FIRST, BARE + LOST + BARE)).answer(PREIS, SECOND, agrees=True, slates=SLATE * 2)
    assert event.games == SLATE + LOST + BARE


def test_two_phones_with_the_sheet_make_nothing_final_and_both_cards_overrule_them():
    assert reported((SHEET, BARE), (OTHER_SHEET, BARE)).status is Status.REPORTED
    disputed = reported((SHEET, BARE), (OTHER_SHEET, LOST))
    assert disputed.status is Status.DISPUTED
    assert reported((FIRST, LOST), (SECOND, LOST), result=disputed)[:2] == (Status.FINAL, LOST)


def as_the_first_release_judged(claims):
    """The verb that 1.0.0 stored for the newest claim, and the status and games that it showed."""
    cards_agree = bool(claims.get(FIRST)) and tell_the_same(claims[FIRST], claims.get(SECOND, ()))
    all_agree = all(tell_the_same(*pair) for pair in combinations(claims.values(), 2))
    if not (all_agree or cards_agree):
        return Verb.DISPUTE, Status.DISPUTED, ()
    heard = [games for source, games in claims.items() if all_agree or source is not SHEET]
    kept = max(heard, key=lambda games: (len(games[0].slate), len(games[0].penalties)))
    verb = Verb.REPORT if len(claims) == 1 else Verb.CONFIRM
    return verb, Status.FINAL if cards_agree else Status.REPORTED, kept


def test_what_the_first_release_stored_still_means_the_same():
    comeback = (checked(PREIS, Game(slate=entries("b12 a3 a3 a3 a3 a3"))),)
    accounts = (
        BARE,
        SLATE,
        blaming("a:misdeal"),
        blaming("b:misdeal b:misdeal"),
        comeback,
        (Game((15, 12)),),
    )
    for reports in product(product((FIRST, SECOND, SHEET), accounts), repeat=3):
        result, claims = Result(), {}
        for source, games in reports:
            claims[source] = games
            verb, *outcome = as_the_first_release_judged(claims)
            result = result.after(Event(verb, source, games))
            assert [result.status, result.games] == outcome
            if result.status is Status.FINAL:
                break
