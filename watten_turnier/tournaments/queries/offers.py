"""What the desk can choose when a team comes late or leaves, beyond changing that team's own table."""

from enum import StrEnum

from watten_turnier.core.games import walkover

from ..state import MatchInfo, RoundInfo, State, TeamInfo


class Start(StrEnum):
    """How a late team gets its seats."""

    NOW = "now"
    NEXT_ROUND = "next-round"
    SWAPPING_IN = "swapping-in"  # into rounds published ahead, where others then have the bye
    FOR_STAND_IN = "for-stand-in"
    FOR_STAND_IN_NEXT_ROUND = "for-stand-in-next-round"

    @property
    def waits(self) -> bool:
        return self in (Start.NEXT_ROUND, Start.FOR_STAND_IN_NEXT_ROUND)

    @property
    def relieves_stand_in(self) -> bool:
        return self in (Start.FOR_STAND_IN, Start.FOR_STAND_IN_NEXT_ROUND)


def starts(state: State) -> list[Start]:
    """Those that make sense for one team more. Empty where there is nothing to choose."""
    stage = state.stage
    if not state.rounds or stage.position:
        return []
    field, rounds = state.field(stage), open_rounds(state)
    ahead = [round_ for round_ in rounds if not is_under_way(state, round_)]
    has_room_later = stage.format.has_room_later(field)
    can_wait = len(ahead) < len(rounds) and (has_room_later or bool(ahead))
    has_stand_in = (has_room_later or bool(rounds)) and any(_wanted_without_each_stand_in(state).values())
    is_full = not stage.format.stand_ins_wanted(field)
    offered = {
        Start.FOR_STAND_IN: has_stand_in,
        Start.FOR_STAND_IN_NEXT_ROUND: has_stand_in and can_wait,
        Start.NOW: True,
        Start.NEXT_ROUND: can_wait,
        Start.SWAPPING_IN: stage.format.can_pair_anew and is_full and any(one.published for one in ahead),
    }
    found = [start for start, makes_sense in offered.items() if makes_sense]
    return found if len(found) > 1 else []


def spare_stand_in(state: State) -> TeamInfo | None:
    """One without which the field would need fewer stand-ins than it does now."""
    wanted = state.stage.format.stand_ins_wanted(state.field(state.stage))
    without = _wanted_without_each_stand_in(state)
    return next((team for team in reversed(without) if without[team] < wanted), None)


def _wanted_without_each_stand_in(state: State) -> dict[TeamInfo, int]:
    field = state.field(state.stage)
    return {
        team: state.stage.format.stand_ins_wanted(
            field._replace(entrants=tuple(each for each in field.entrants if each.team != team.number))
        )
        for team in state.active_teams
        if team.stand_in
    }


def open_rounds(state: State) -> list[RoundInfo]:
    """One slow table does not keep a round open once the next has results."""
    rounds = state.rounds_in(state.stage)
    latest = max((at for at, round_ in enumerate(rounds) if state.has_results_in(round_)), default=0)
    return [round_ for round_ in rounds[latest:] if not state.is_in(round_)]


def is_under_way(state: State, round_: RoundInfo) -> bool:
    """Cards may be on its tables at this moment: it is not a draft, and not merely drawn ahead."""
    return round_ is state.current_round or state.has_results_in(round_)


def can_pair_anew(state: State, match: MatchInfo) -> bool:
    """Whether the opponent of a team that leaves this match could play the team with the bye."""
    is_free = match.round.stage.format.can_pair_anew and match.is_out and not match.has_result
    return is_free and any(other.is_bye for other in state.matches_in(match.round))


def unclaimed_walkover(state: State, team: TeamInfo) -> MatchInfo | None:
    """Its latest result, if that is a win for which it may never have come to the table."""
    match = next((match for match in reversed(state.matches_of(team)) if match.has_result), None)
    return match if match and set(match.games) == {walkover(1 - match.side_of(team))} else None
