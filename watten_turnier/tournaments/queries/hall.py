"""Where the hall is when rounds overlap: the next is often published while slow tables still play."""

from itertools import pairwise

from watten_turnier.core.games import Kind

from ..state import MatchInfo, RoundInfo, State


def hall_round(state: State) -> RoundInfo | None:
    """The newest round, unless it was only drawn ahead. None where matches run side by side."""
    if not (state.published_rounds and state.plays_in_step):
        return None
    return state.remember("hall round", lambda: _newest_reached(state))


def _newest_reached(state: State) -> RoundInfo:
    reached = state.published_rounds[0]
    for before, round_ in pairwise(state.published_rounds):
        if is_under_way(state, round_) or (before is reached and _is_half_over(state, before)):
            reached = round_
    return reached


def coming_round(state: State) -> RoundInfo | None:
    """The one drawn ahead, once the first tables are done and want to know where to go."""
    now = hall_round(state)
    following = state.round(now.number + 1) if now and has_begun(state, now) else None
    return following if following and following.published else None


def stragglers(state: State) -> dict[RoundInfo, list[MatchInfo]]:
    """The tables that are still out in the rounds before the hall's."""
    now = hall_round(state)
    earlier = state.rounds[: now.number - 1] if now else []
    return {
        round_: [match for match in state.matches_in(round_) if match.is_out]
        for round_ in earlier
        if not state.is_in(round_)
    }


def is_under_way(state: State, round_: RoundInfo) -> bool:
    return bool(round_.clock_started) or has_begun(state, round_)


def has_begun(state: State, round_: RoundInfo) -> bool:
    return state.remember(("has begun", round_), lambda: any(map(_was_played, state.matches_in(round_))))


def _is_half_over(state: State, round_: RoundInfo) -> bool:
    matches = state.matches_in(round_)
    out = [match for match in matches if match.is_out]
    done = [match for match in matches if not match.is_out and _was_played(match)]
    return len(done) >= len(out)


def _was_played(match: MatchInfo) -> bool:
    """A walkover may be entered long before the others sit down."""
    return match.is_disputed or any(game.kind is not Kind.WALKOVER for game in match.result.games)
