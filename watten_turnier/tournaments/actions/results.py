"""Results from the desk and from the tables. `seen` is the number of the last event that the form knew."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from watten_turnier.core import notation
from watten_turnier.core.games import Game
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.results import Event, Source, Status, Verb, is_same

from .. import signals
from ..codes import new_token
from ..models import LogEntry, Match, ResultEvent, Tournament
from ..state import MatchInfo, State, current
from . import brackets, tickets
from .change import changed, editing, renew


def decide(tournament: Tournament, by: str, match_id: int, games: Sequence[Game], *, seen: int) -> MatchInfo:
    """The desk's word, for all games or the first few. No games takes the result out."""
    with editing(tournament) as state:
        match = _playable(state, match_id)
        result, games = match.result, match.rules.checked(games)
        if result.games == games and result.status in (Status.FINAL, Status.OPEN):
            return match
        if seen != result.number:
            if not (games and is_same(result.games, games)):
                raise Refused(Problem("stale-result"))
            games = result.games  # a phone was quicker with the same scores, and may have told more
        event = Event(Verb.DECIDE if games else Verb.VOID, Source.DESK, games)
        return record(state, by, {match: event}).matches[match_id]


def accept(tournament: Tournament, by: str, seen: Mapping[int, int]) -> int:
    """Makes the undisputed reports of these matches final, unless they changed unseen. Returns how many."""
    with editing(tournament) as state:
        events = {
            match: Event(Verb.DECIDE, Source.DESK, match.result.games)
            for match in state.unsettled
            if match.is_reported and seen.get(match.id) == match.result.number
        }
        if events:
            record(state, by, events)
        return len(events)


def report(
    tournament: Tournament, match_id: int, source: Source, games: Sequence[Game], *, seen: int, token: str
) -> MatchInfo:
    """All games of a match, from a card or the sheet. A retry carries the same `token`."""
    with editing(tournament) as state:
        match = _playable(state, match_id)
        unseen = _events_since(match, seen)
        if any(event.token == token for event in unseen):
            return match
        games = match.rules.checked(games)
        if not match.rules.is_complete(games):
            raise Refused(Problem("games-missing"))
        result = match.result
        if result.claims.get(source) == games or (match.is_final and is_same(result.games, games)):
            return match
        if not match.is_final and any(event.source in (source, Source.DESK) for event in unseen):
            raise Refused(Problem("stale-result"))
        event = result.report(source, games)
        if any(game.absent for game in games[len(result.ruled) :]):
            raise Refused(_("Only the desk can enter a walkover."))
        return record(state, voice(match, source), {match: event}, token).matches[match_id]


def answer(
    tournament: Tournament, match_id: int, source: Source, *, agrees: bool, seen: int, token: str
) -> MatchInfo:
    """A card's yes or no to the report that it was shown."""
    with editing(tournament) as state:
        match = _playable(state, match_id)
        unseen = _events_since(match, seen)
        if any(event.token == token for event in unseen):
            return match
        if agrees and unseen and _is_confirmed(match, source, seen):
            return match
        if any(event.verb != Verb.CONFIRM for event in unseen) and not match.is_final:
            raise Refused(Problem("stale-result"))
        event = match.result.answer(source, agrees=agrees)
        return record(state, voice(match, source), {match: event}, token).matches[match_id]


def call_referee(tournament: Tournament, by: str, match_id: int, *, called: bool = True) -> None:
    with editing(tournament) as state:
        match = _playable(state, match_id)
        if match.referee_called != called:
            Match.objects.filter(pk=match_id).update(referee_called=called)
            what = "referee-called" if called else "referee-came"
            changed(state, by, what, round=match.round.number, table=match.table)


def record(state: State, by: str, events: Mapping[MatchInfo, Event], token: str = "") -> State:
    """Appends checked events, and does what follows from them."""
    tournament = state.tournament
    append(state, by, events, token)
    for match, event in events.items():
        if match.round.stage.format.eliminates:
            brackets.follow(current(tournament), match, match.after(event))
    if state.sells_tickets:
        tickets.call_matches(tournament)
    after = current(tournament)
    rounds = {after.rounds[match.round.number - 1] for match in events if not match.is_final}
    settled = any(all(match.is_final for match in after.matches_in(round_)) for round_ in rounds)
    signals.results_stored.send(
        Tournament, tournament=tournament, round_is_over=settled and not state.sells_tickets
    )
    return after


def append(state: State, by: str, events: Mapping[MatchInfo, Event], token: str = "") -> None:
    rows, log = [], []
    for match, (verb, source, games) in events.items():
        own = {"tournament": state.tournament, "by": by}
        number, text = match.result.number + 1, notation.write(games)
        rows.append(
            ResultEvent(
                **own,
                match_id=match.id,
                number=number,
                verb=verb,
                source=source,
                games=text,
                token=token or new_token(),
            )
        )
        where = {"round": match.round.number, "table": match.table, "teams": [t.number for t in match.teams]}
        log.append(LogEntry(**own, what=f"result-{verb}", params={**where, "games": text}))
    ResultEvent.objects.bulk_create(rows)
    LogEntry.objects.bulk_create(log)
    renew(state.tournament, results_only=True)


def _playable(state: State, match_id: int) -> MatchInfo:
    if not (match := state.playable(match_id)):
        raise Refused(_("This match is no longer on the pairings."))
    return match


def _events_since(match: MatchInfo, seen: int) -> list[ResultEvent]:
    if seen == match.result.number:
        return []
    if seen > match.result.number:  # the page knows more than we do: a backup was restored
        seen = 0
    return list(ResultEvent.objects.filter(match_id=match.id, number__gt=seen))


def _is_confirmed(match: MatchInfo, source: Source, seen: int) -> bool:
    """The desk, or the team's other phone, was quicker with the very scores that this phone was shown."""
    shown = ResultEvent.objects.filter(match_id=match.id, number=seen).exclude(source=source).first()
    stands = match.result.games if match.is_final else match.result.claims.get(source, ())
    return bool(shown and stands and is_same(notation.read(shown.games), stands))


def voice(match: MatchInfo, source: Source) -> str:
    """Who the history names. The colon cannot be part of a login's name."""
    return ":sheet" if source is Source.SHEET else f":team:{match.teams[source is Source.SECOND].number}"
