import pytest

from tests.evening import Evening, do, games
from watten_turnier.core import notation
from watten_turnier.core.games import walkover
from watten_turnier.core.problems import Refused
from watten_turnier.core.results import Source, Status
from watten_turnier.tournaments.actions import results
from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.models import LogEntry, ResultEvent

FIRST, SECOND, SHEET, OTHER_SHEET, DESK = Source
CLOSE, CLEAR = games("15:13", "15:9", "4:15"), games("15:11", "15:9", "4:15")


class Table:
    def __init__(self):
        self.evening = Evening(4).draw()
        self.tournament, self.id = self.evening.tournament, self.evening.match(table=1).id

    @property
    def result(self):
        return self.evening.state.matches[self.id].result

    def sent(self, seen, token):
        return {"seen": self.result.number if seen is None else seen, "token": token or new_token()}

    def report(self, source, played, seen=None, token=None):
        return do(self.tournament, results.report, self.id, source, played, **self.sent(seen, token))

    def answer(self, source, agrees=True, seen=None, token=None):
        sent = self.sent(seen, token)
        shown = notation.read(ResultEvent.objects.get(number=sent["seen"]).games)
        return do(self.tournament, results.answer, self.id, source, agrees=agrees, shown=shown, **sent)

    def decide(self, played):
        return do(self.tournament, results.decide, self.id, played, seen=self.result.number)

    def refusal(self, action, *args, **kwargs):
        before = self.result
        with pytest.raises(Refused) as refused:
            action(*args, **kwargs)
        assert self.result == before
        return refused.value.codes


@pytest.fixture
def table(db):
    return Table()


def test_a_retry_stores_nothing_even_after_an_amendment(table):
    table.report(FIRST, CLOSE, seen=0, token="one")
    table.report(FIRST, CLEAR)
    assert table.report(FIRST, CLOSE, seen=0, token="one").games == tuple(CLEAR)
    assert ResultEvent.objects.count() == LogEntry.objects.filter(what="result-report").count() == 2


def test_a_report_that_was_overtaken_by_its_own_side_is_refused(table):
    table.report(FIRST, CLEAR, seen=0)
    assert table.refusal(table.report, FIRST, CLOSE, seen=0) == ["stale-result"]


def test_two_sides_that_report_the_same_unseen_make_it_final(table):
    table.report(FIRST, CLOSE, seen=0)
    assert table.report(SECOND, CLOSE, seen=0).is_final


def test_a_yes_to_scores_that_were_amended_meanwhile_is_refused(table):
    table.report(FIRST, CLOSE)
    table.report(FIRST, CLEAR)
    assert table.refusal(table.answer, SECOND, seen=1) == ["stale-result"]


def test_a_yes_that_comes_after_the_desks_is_no_fault_unless_the_scores_differ(table):
    table.report(FIRST, CLOSE)
    table.decide(CLOSE)
    assert table.answer(SECOND, seen=1).result.number == 2
    table.decide(CLEAR)
    assert table.refusal(table.answer, SECOND, seen=1) == ["already-final"]


def test_both_phones_of_one_team_may_say_yes_and_count_once(table):
    table.report(SHEET, CLOSE)
    table.answer(FIRST, seen=1)
    table.answer(FIRST, seen=1)
    assert (table.result.status, table.result.number) == (Status.REPORTED, 2)
    assert table.answer(SECOND, seen=1).is_final


def test_both_cards_together_overrule_the_sheet(table):
    table.report(SHEET, CLOSE)
    assert table.report(FIRST, CLEAR).is_disputed
    assert table.report(SECOND, CLEAR).is_final
    assert table.result.games == tuple(CLEAR)
    assert ResultEvent.objects.latest("number").verb == "confirm"


def test_two_objections_do_not_agree_on_anything(table):
    table.report(SHEET, CLOSE)
    event = table.result.answer(table.evening.state.rules, FIRST, agrees=False)
    assert table.result.after(event).after(event._replace(source=SECOND)).status is Status.DISPUTED


def test_a_report_sent_before_the_desk_took_the_result_out_is_refused(table):
    table.decide(CLEAR)
    table.decide([])
    assert table.refusal(table.report, FIRST, CLOSE, seen=0) == ["stale-result"]


def test_the_table_adds_to_the_desks_first_game_and_can_never_change_it(table):
    table.decide(CLOSE[:1])
    assert table.refusal(table.report, FIRST, CLEAR) == ["already-final"]
    assert table.report(FIRST, CLOSE).is_reported
    for source in (FIRST, SECOND):
        assert table.refusal(table.report, source, CLEAR) == ["already-final"]
    assert table.answer(SECOND).is_final


def test_only_the_desk_gives_a_walkover(table):
    with pytest.raises(Refused, match="walkover-from-table"):
        table.report(FIRST, [walkover(1), *CLOSE[1:]])
    table.decide([walkover(1)])
    assert table.report(FIRST, [walkover(1), *CLOSE[1:]]).is_reported


def test_a_part_of_a_match_is_no_report(table):
    assert table.refusal(table.report, FIRST, CLOSE[:2]) == ["games-missing"]
