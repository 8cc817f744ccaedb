"""What differs between two states of a tournament. Each part is worked out when it is first asked for."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from watten_turnier.core.agreement import tell_the_same

from ..models import Prize
from ..state import EntrantInfo, MatchInfo, RoundInfo, State, TeamInfo
from .prizes import PODIUM, awards
from .qualification import qualification, teams_with
from .reprints import Reprint, outdated
from .standings import Placing, standings
from .ties import still_decides


class ResultChange(NamedTuple):
    before: MatchInfo
    after: MatchInfo

    @property
    def replaces(self) -> bool:
        """What was stored no longer holds. More games, or a report made final, replace nothing."""
        old, new = self.before.games, self.after.games
        return (self.before.has_result and not self.after.has_result) or not tell_the_same(
            old, new[: len(old)]
        )


class Move(NamedTuple):
    placing: Placing
    former_place: int | None


class GoingOn(NamedTuple):
    """A change in who reaches the next stage."""

    now_in: list[TeamInfo]
    now_out: list[TeamInfo]
    tied: list[TeamInfo]


class NewWinners(NamedTuple):
    prize: Prize
    before: list[TeamInfo]
    after: list[TeamInfo]


class SitsOut(NamedTuple):
    team: TeamInfo
    round: RoundInfo


class TicketsLost(NamedTuple):
    team: TeamInfo
    held: int
    left: int


@dataclass(frozen=True)
class Consequences:
    before: State
    after: State

    def reach_beyond(self, match_ids: Container[int] = ()) -> bool:
        """Whether anything changes but for a first result in these matches, and the matches called."""
        return bool(
            any(change.replaces or change.after.id not in match_ids for change in self.new_scores)
            or self.reseated
            or self.cancelled
            or self.sitting_out
            or self.going_on
            or self.reopens
            or self.new_winners
            or self.moves
            or self.tickets_lost
            or self.reprint.spoils_a_round
            or len(self.after.rules.stages) < len(self.before.rules.stages)
            or (self.after.has_results and self.before.rules != self.after.rules)
        )

    # Seats

    @cached_property
    def seated(self) -> list[MatchInfo]:
        """All matches that are new."""
        return [m for m in self.after.matches_beyond(self.before) if m.id not in self.before.matches]

    @cached_property
    def reseated(self) -> list[MatchInfo]:
        """Those in a round that had been drawn."""
        drawn = {round_.id for round_ in self.before.rounds if round_.stage.format.plays_in_step}
        return [match for match in self.seated if match.round.id in drawn]

    @cached_property
    def called(self) -> list[MatchInfo]:
        """Those that start by themselves, once play is under way."""
        return [] if self.after.plays_in_step or not self.before.rounds else self.seated

    @cached_property
    def sitting_out(self) -> list[SitsOut]:
        """The rounds still to be played in which a team that has just joined has no seat."""
        after, stage = self.after, self.after.stage
        if after.layout is self.before.layout or not after.plays_in_step:
            return []
        playing = {team.id for team in self.before.active_teams}
        joined = [e.team for e in stage.entrants.values() if e.team.is_active and e.team.id not in playing]
        return [
            SitsOut(team, round_)
            for round_ in (after.rounds_in(stage) if joined else ())
            if not after.is_in(round_)
            for team in joined
            if not any(team in match.teams for match in after.matches_in(round_))
        ]

    @cached_property
    def cancelled(self) -> list[MatchInfo]:
        """The published matches that are gone, as they were."""
        differing = self.before.matches_beyond(self.after)
        return [match for match in differing if match.round.published and match.id not in self.after.matches]

    # Results

    @cached_property
    def results(self) -> list[ResultChange]:
        """Every match of both states about which something new has been said."""
        known = self.before.matches
        return [
            ResultChange(known[match.id], match)
            for match in self.after.matches_beyond(self.before)
            if match.id in known and known[match.id].result.number != match.result.number
        ]

    @cached_property
    def new_scores(self) -> list[ResultChange]:
        return [one for one in self.results if one.replaces or len(one.after.games) > len(one.before.games)]

    @cached_property
    def ends_round(self) -> bool:
        rounds = {after.round for before, after in self.results if after.is_final and not before.is_final}
        is_settled = any(all(match.is_final for match in self.after.matches_in(one)) for one in rounds)
        return is_settled and self.after.plays_in_step

    # Places and prizes

    @cached_property
    def moves(self) -> list[Move]:
        """Whose place changes other than by the course of play, which moves places all the time."""
        is_play = self.results or self.seated or self._publishes
        if not self.before.has_results or (is_play and not any(one.replaces for one in self.results)):
            return []
        places = {(row.team.id, row.entrant.number): row.place for row in standings(self.before)}
        moves = (
            Move(row, places.get((row.team.id, row.entrant.number), row.place))
            for row in standings(self.after)
        )
        return [move for move in moves if move.placing.place != move.former_place]

    @property
    def _publishes(self) -> bool:
        return len(self.after.published_rounds) != len(self.before.published_rounds)

    @cached_property
    def going_on(self) -> list[GoingOn]:
        """One for each stage that is played, if others now go on from it."""
        found = []
        has_only_results = self.after.layout is self.before.layout
        for was, stage in zip(self.before.stages, self.after.stages, strict=False):
            if has_only_results and all(one.after.round.stage is not stage for one in self.results):
                continue
            old = qualification(self.before, was)
            if old and (new := qualification(self.after, stage)) and new != old:
                now_in = teams_with(self.after, new.going_on - old.going_on)
                now_out = teams_with(self.before, old.going_on - new.going_on) if not new.tied else []
                found.append(GoingOn(now_in, now_out, teams_with(self.after, new.tied)))
        return found

    @cached_property
    def reopens(self) -> bool:
        """The places were final, and now something is to be played again."""
        return not self.before.unsettled and self.before.is_final and not self.after.is_final

    @cached_property
    def new_winners(self) -> list[NewWinners]:
        if self.before.unsettled or not (self.before.is_final and self.after.is_final):
            return []
        old, new = _winners(self.before), _winners(self.after)
        return [
            NewWinners(prize, old[key][1], teams)
            for key, (prize, teams) in new.items()
            if key in old and [team.id for team in teams] != [team.id for team in old[key][1]]
        ]

    @cached_property
    def overruled(self) -> list[list[TeamInfo]]:
        """The teams of each decider that no longer counts, as they are no longer level."""
        if not any(change.replaces for change in self.results):
            return []
        return [
            stage.teams_in(decider)
            for was, stage in zip(self.before.stages, self.after.stages, strict=False)
            for decider in stage.deciders
            if decider in was.deciders
            and still_decides(self.before, was, decider)
            and not still_decides(self.after, stage, decider)
        ]

    # Tickets and paper

    @cached_property
    def tickets_lost(self) -> list[TicketsLost]:
        if self.after.layout is self.before.layout or not self.before.sells_tickets:
            return []
        held = {team.id: count for team, count in self.before.tickets.items()}
        counts = (TicketsLost(team, held.get(team.id, 0), left) for team, left in self.after.tickets.items())
        return [count for count in counts if count.left < count.held]

    @cached_property
    def ended_unbeaten(self) -> list[EntrantInfo]:
        known = {entrant.id for entrant in self.before.ended_unbeaten}
        return [entrant for entrant in self.after.ended_unbeaten if entrant.id not in known]

    @cached_property
    def reprint(self) -> Reprint:
        places_change, winners_change = bool(self.before.is_final and self.moves), bool(self.new_winners)
        return outdated(self.before, self.after, places_change=places_change, winners_change=winners_change)


def _winners(state: State) -> dict[tuple[object, ...], tuple[Prize, list[TeamInfo]]]:
    """By what a prize is for. The podium counts even where no prizes are listed."""
    placed = [row for row in standings(state) if row.place]
    podium = [
        (Prize(place=place), [row for row in placed if row.place == placed[place - 1].place])
        for place in range(1, min(PODIUM, len(placed)) + 1)
    ]
    return {
        (prize.kind, prize.place, prize.tag): (prize, sorted((row.team for row in rows), key=lambda t: t.id))
        for prize, rows in (*podium, *awards(state))
    }
