"""Teams buy tickets; a win moves one up a level, a loss ends it. Matches start whenever they can."""

from collections.abc import Callable, Sequence
from random import Random

from .. import limits
from ..problems import Problem, Refused
from ..ranking import Criterion, Tally
from .base import Draw, Field, Pairing, Title
from .calls import LEVELS_KEPT_FOR_LATE_TICKETS, Call
from .calls_by_number import CallByNumber
from .elimination import (
    Elimination,
    as_it_stands,
    by_reach,
    check_unplayed,
    later_matches,
    level_unless_decided,
)
from .levels import Ladder


class Tickets(Elimination):
    settings = ("tables", "seeding")
    seedings = ("seeded", "number")
    most_entries = limits.TEAMS
    why_nothing_precedes = why_nothing_follows = "tickets-stand-alone"
    plays_in_step = False
    can_replay = False

    def sittings(self, matches: int, tables: int) -> float:
        """A table that comes free takes a match of the next level."""
        return max(1, matches / tables)

    def shortage(self, needed: int, tables: int) -> list[Problem]:
        return []

    def draw(self, field: Field, rng: Random) -> Draw:
        """Whatever can start now."""
        call = (CallByNumber if field.stage.seeding == "number" else Call)(field, rng)
        if call.ladder.contenders() > 1:
            if not field.sale_open:
                call.give_byes()
            call.start_matches()
        return Draw(tuple(call.pairings), tuple(call.notices))

    def follow_up(self, look: Callable[[], Field], rng: Random) -> Draw:
        return self.draw(look(), rng)

    def rounds(self, field: Field) -> int:
        return field.rounds_drawn if self.is_all_drawn(field) else Ladder(field).top

    def is_all_drawn(self, field: Field) -> bool:
        return bool(field.history) and not field.sale_open and Ladder(field).contenders() < 2

    def taken_back_with(self, round: int, rounds_drawn: int) -> range:
        return range(1, rounds_drawn + 1)

    def round_title(self, round: int, opening_matches: int) -> Title:
        return Title("level")

    def criteria(
        self, field: Field, tallies: Sequence[Tally], given: Sequence[Criterion]
    ) -> Sequence[Criterion]:
        """By level, and on each level those still in before those who are out."""
        ladder = Ladder(field)
        steps = {ticket: 2 * level for ticket, level in ladder.reached.items()}
        for ticket in _still_in(field, ladder):
            steps[ticket] += 1
        if ladder.contenders() == 1:
            for winner in ladder.survivors():  # all others have lost or left
                steps[winner] = 2 * (ladder.top + 1)
        missed = [
            set(final.seated) for final in field.round(ladder.top) if final.done and final.winner is None
        ]
        return level_unless_decided(field, missed, by_reach(field, steps, given))

    def ended_unbeaten(self, field: Field) -> set[int]:
        ladder = Ladder(field)
        full = (level for level in ladder.levels if not ladder.places(level))
        return {ticket for level in full for tickets in level.waiting.values() for ticket in tickets}

    def levels_reached(self, field: Field) -> dict[int, int]:
        """What it is ranked by: a win takes a ticket up at once, whether or not it has been called there."""
        ladder = Ladder(field)
        return {ticket: min(level, ladder.top) for ticket, level in ladder.reached.items()}

    def knocked_out(self, field: Field) -> set[int]:
        return {entrant.number for entrant in field.entrants} - _still_in(field, Ladder(field))

    def after_correction(self, field: Field, before: Pairing) -> Field:
        """Swapping tickets could put a team at two tables, so the matches concerned are called afresh."""
        match = as_it_stands(field, before)
        called_off = later_matches(field, match) + _in_the_way(field, match)
        check_unplayed(field, called_off)
        after = field._replace(history=tuple(each for each in field.history if each not in called_off))
        # If nobody went on from this match, its place on the next level may have been given away.
        as_it_was = field._replace(history=tuple(before if each is match else each for each in field.history))
        if _is_too_late(as_it_was, after):
            raise Refused(Problem("levels-played-without"))
        return after

    def admit(self, field: Field, team: int, open_rounds: Sequence[int], *, is_new: bool) -> Field:
        """Its tickets wait to be called."""
        others = (each._replace(active=False) if each.team == team else each for each in field.entrants)
        if _is_too_late(field._replace(entrants=tuple(others)), field):
            raise Refused(Problem("too-late-to-join"))
        return field

    def had_byes(self, round: int, tables: Sequence[int], left_out: int) -> bool:
        return False


def _still_in(field: Field, ladder: Ladder) -> set[int]:
    at_tables = (ticket for pairing in field.history if not pairing.done for ticket in pairing.seated)
    return {*ladder.survivors(), *at_tables}


def _in_the_way(field: Field, match: Pairing) -> list[Pairing]:
    """A match that is open again needs its table and its teams back."""
    if match.done:
        return []
    teams = {entrant.team for entrant in field.entrants if entrant.number in match.seated}
    tickets = {entrant.number for entrant in field.entrants if entrant.team in teams}
    running = (other for other in field.history if not other.done and other is not match)
    return [other for other in running if other.table == match.table or tickets.intersection(other.seated)]


def _is_too_late(before: Field, after: Field) -> bool:
    """A ticket that comes back needs one level more, and would go up unplayed past those who fought."""
    top = Ladder(before).top
    last_levels = max(1, top - LEVELS_KEPT_FOR_LATE_TICKETS)
    have_begun = any(p.done and p.second is not None and p.round > last_levels for p in before.history)
    return have_begun and not after.sale_open and Ladder(after).top > top
