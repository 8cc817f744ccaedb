"""Results from the desk and from the tables. `seen` is the number of the last event that the form knew."""

from collections.abc import Mapping, Sequence

from watten_turnier.core import notation
from watten_turnier.core.agreement import Games, agree, fullest
from watten_turnier.core.games import Game
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.results import CARDS, Event, Source, Status, Verb

from ..codes import new_token
from ..models import Match, ResultEvent
from ..state import MatchInfo, State
from .change import Change
from .happenings import Happening

LOGGED_AS: dict[Verb, Happening] = {
    Verb.REPORT: "result-report",
    Verb.CONFIRM: "result-confirm",
    Verb.DISPUTE: "result-dispute",
    Verb.DECIDE: "result-decide",
    Verb.VOID: "result-void",
}


def decide(change: Change, match_id: int, games: Sequence[Game], *, seen: int) -> MatchInfo:
    """The desk's word, for all games or the first few. No games takes the result out."""
    match = _playable(change.state, match_id)
    result, games = match.result, match.rules.checked(games)
    if result.games == games and result.status in (Status.FINAL, Status.OPEN):
        return match
    if seen != result.number:
        if not (games and agree(match.ruleset, result.games, games)):
            raise Refused(Problem("stale-result"))
        games = fullest([result.games, games])  # a phone was quicker with the same scores
    event = Event(Verb.DECIDE if games else Verb.VOID, Source.DESK, games)
    record(change, {match: event})
    return change.state.matches[match_id]


def accept(change: Change, seen: Mapping[int, int]) -> int:
    """Makes the undisputed reports of these matches final, unless they changed unseen. Returns how many."""
    state = change.state
    events = {
        match: Event(Verb.DECIDE, Source.DESK, match.result.games)
        for match in state.unsettled
        if match.is_reported and seen.get(match.id) == match.result.number
    }
    record(change, events)
    return len(events)


def report(
    change: Change,
    match_id: int,
    source: Source,
    games: Sequence[Game],
    *,
    seen: int,
    token: str,
    phone: str = "",
) -> MatchInfo:
    """All games of a match, from a card or the sheet. A retry carries the same `token`."""
    match = _playable(change.state, match_id)
    unseen = _events_since(match, seen)
    if any(event.token == token for event in unseen):
        return match
    games = match.rules.checked(games)
    if not match.rules.is_complete(games):
        raise Refused(Problem("games-missing"))
    result, rules = match.result, match.ruleset
    speaker = result.voice(source, phone)
    if (match.is_final or not speaker) and agree(rules, result.games, games):
        return match
    if not speaker:
        raise Refused(Problem("already-final" if match.is_final else "sheet-is-taken"))
    if result.claims.get(speaker) == games:
        return match
    if not match.is_final and any(event.source in (speaker, Source.DESK) for event in unseen):
        raise Refused(Problem("stale-result"))
    event = result.report(rules, speaker, games)
    if any(game.absent for game in games[len(result.ruled) :]):
        raise Refused(Problem("walkover-from-table"))
    record(change, {match: event._replace(phone=phone)}, token)
    return change.state.matches[match_id]


def answer(
    change: Change,
    match_id: int,
    source: Source,
    *,
    agrees: bool,
    shown: Games,
    seen: int,
    token: str,
    slates: Sequence[Game | None] = (),
) -> MatchInfo:
    """A card's yes or no to the report that it was `shown`. After a restore, `seen` alone cannot tell."""
    match = _playable(change.state, match_id)
    result, rules = match.result, match.ruleset
    unseen = _events_since(match, seen)
    if any(event.token == token for event in unseen):
        return match
    settled = result.games if match.is_final else result.claims.get(source)
    if agrees and unseen and settled and agree(rules, shown, settled):
        return match  # the desk, or the team's other phone, was quicker
    has_changed = any(event.verb != Verb.CONFIRM for event in unseen) or not agree(rules, shown, result.games)
    if has_changed and not match.is_final:
        raise Refused(Problem("stale-result"))
    record(change, {match: result.answer(rules, source, agrees=agrees, slates=slates)}, token)
    return change.state.matches[match_id]


def call_referee(change: Change, match_id: int, *, called: bool = True) -> None:
    match = _playable(change.state, match_id)
    if match.referee_called != called:
        Match.objects.filter(pk=match_id).update(referee_called=called)
        what: Happening = "referee-called" if called else "referee-came"
        change.log(what, round=match.round.number, table=match.table)


def record(change: Change, events: Mapping[MatchInfo, Event], token: str = "") -> None:
    """Appends events that have been checked."""
    rows = []
    for match, (verb, source, games, phone) in events.items():
        by = change.by if source is Source.DESK else voice(match, source)
        text, teams = notation.write(games), [side.number for side in match.sides]
        change.log(
            LOGGED_AS[verb], by=by, round=match.round.number, table=match.table, teams=teams, games=text
        )
        rows.append(
            ResultEvent(
                tournament=change.tournament,
                match_id=match.id,
                number=match.result.number + 1,
                verb=verb,
                source=source,
                games=text,
                by=by,
                phone=phone,
                token=token or new_token(),
            )
        )
    ResultEvent.objects.bulk_create(rows)


def _playable(state: State, match_id: int) -> MatchInfo:
    if not (match := state.playable(match_id)):
        raise Refused(Problem("match-is-gone"))
    return match


def _events_since(match: MatchInfo, seen: int) -> list[ResultEvent]:
    if seen == match.result.number:
        return []
    if seen > match.result.number:  # the page knows more than we do: a backup was restored
        seen = 0
    return list(ResultEvent.objects.filter(match_id=match.id, number__gt=seen))


def voice(match: MatchInfo, source: Source) -> str:
    """Who the history names. The colon cannot be part of a login's name."""
    return f":team:{match.sides[CARDS.index(source)].number}" if source in CARDS else f":{source}"
