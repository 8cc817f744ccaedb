"""The questions that every format answers.

The answers given here are those of a plain schedule: everybody plays every round, the rounds are in step,
and no result changes who meets whom. A format overrides those in which it differs.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import ceil
from random import Random
from typing import TYPE_CHECKING

from ..problems import Problem, Refused
from ..ranking import Criterion, Standing, Tally
from . import repair
from .base import Draw, Field, Node, Pair, Pairing, Seeding, Title
from .tables import seat

if TYPE_CHECKING:
    from ..ruleset import StageRules


class Format(ABC):
    """Holds no state. Rounds count from 1 in each stage, and a refusal is raised as `Refused`."""

    # Setting it up

    settings: tuple[str, ...] = ()  # the fields of `StageRules` that only some formats read, and `tables`
    seedings: tuple[Seeding, ...] = ()  # those that it tells apart, if `seeding` is among its settings
    most_entries = 1  # that a team may hold
    side_size = 1  # entrants who play together
    has_groups = False
    pits_clubs = False  # against each other, so its entrants always come with their clubs
    finals_seeding: Seeding = "seeded"  # the usual one for finals after it
    why_nothing_precedes = ""  # as the code of a ruleset's fault; empty if a stage may
    why_nothing_follows = ""
    needs_stage_before = False

    @property
    def fewest_entrants(self) -> int:
        return 2 * self.side_size

    def notices(self, field: Field) -> list[Problem]:
        """What the organiser should know before round 1."""
        return []

    def stand_ins_wanted(self, field: Field) -> int:
        """How many house teams are offered before round 1, to even the field."""
        return 0

    # Its outline, before anything is drawn

    def group_sizes(self, teams: int, stage: "StageRules") -> list[int]:
        return []

    def matches_by_round(self, field: Field) -> list[int]:
        """An estimate, where the results decide how long it takes."""
        return [len(field.entrants) // (2 * self.side_size)] * self.rounds(field)

    def sittings(self, matches: int, tables: int) -> float:
        """How many matches long a round is."""
        return ceil(matches / tables)

    def shortage(self, needed: int, tables: int) -> list[Problem]:
        """What to say of a hall with fewer tables than a round can use."""
        return [Problem("too-few-tables", needed=needed, tables=tables)]

    # Drawing

    plays_in_step = True  # round by round; otherwise its matches are called, and run side by side
    can_draw_ahead = True  # no draw looks at a result
    can_draw_from_hat = False
    can_replay = True

    @property
    def waits_for_results(self) -> bool:
        """The next draw needs all results before it."""
        return self.plays_in_step and not self.can_draw_ahead

    @abstractmethod
    def draw(self, field: Field, rng: Random) -> Draw:
        """The next round."""

    @abstractmethod
    def rounds(self, field: Field) -> int:
        """How many the stage is sure to have with this field, those already drawn included."""

    def is_all_drawn(self, field: Field) -> bool:
        return bool(field.history) and field.rounds_drawn >= self.rounds(field)

    def as_drawn_from(self, field: Field, standings: Callable[[], Sequence[Standing]]) -> Field:
        """The field with whatever the draw needs to know of the standings."""
        return field

    def from_hat(self, field: Field, order: Sequence[int]) -> Draw:
        """Two a table in the order drawn, and an odd one out has the bye."""
        pairs: list[Pair] = list(zip(order[::2], [*order[1::2], None], strict=False))
        return seat(field, field.rounds_drawn + 1, pairs)

    def follow_up(self, look: Callable[[], Field], rng: Random) -> Draw:
        """What starts by itself. This is asked after every change, so the field is made only on demand."""
        return Draw(())

    def can_swap(self, rounds_drawn: int) -> bool:
        """Whether two teams may change seats by hand."""
        return False

    def taken_back_with(self, round: int, rounds_drawn: int) -> range:
        """The rounds that can only go together."""
        return range(round, round + 1)

    # Names. A bracket counts back from its final, so it needs the number of matches in round 1.

    def round_title(self, round: int, opening_matches: int) -> Title:
        return Title("round")

    def match_title(self, round: int, slot: int, opening_matches: int) -> Title:
        return self.round_title(round, opening_matches)

    # Results and standings

    ends_once_decided = False  # a match stops when one side cannot be caught, and is never level
    ranks_by_points = True
    bye_earns_a_place = False  # for a team that withdraws without ever sitting down
    minds_repeats = True  # a rematch or a second bye is worth a warning

    def criteria(
        self, field: Field, tallies: Sequence[Tally], given: Sequence[Criterion]
    ) -> Sequence[Criterion]:
        """What the stage is ranked by, given the ruleset's criteria followed by the decider."""
        return given

    def knocked_out(self, field: Field) -> set[int]:
        """The entrants whom the results have left with no further match. All others are still in."""
        return set()

    def ended_unbeaten(self, field: Field) -> set[int]:
        """Those of them who did not lose: only their own team was left to play."""
        return set()

    def levels_reached(self, field: Field) -> dict[int, int]:
        """For each entrant, where the rounds are not in step."""
        return {}

    def losses_left(self, field: Field) -> dict[int, int]:
        """Where it takes several to put an entrant out: how many more, for each."""
        return {}

    def after_correction(self, field: Field, before: Pairing) -> Field:
        """The stage as it must be, now that a final result has another winner or is open again."""
        return field

    def groups(self, field: Field) -> dict[int, int]:
        """Entrant to group."""
        return {}

    def group_tables(
        self, field: Field, tallies: Sequence[Tally], criteria: Sequence[Criterion]
    ) -> dict[int, list[Standing]]:
        return {}

    def bracket(self, field: Field) -> list[list[Node]]:
        """Every round's matches, drawn or not."""
        return []

    # Teams that come late or leave

    can_leave_a_draft = True
    can_pair_anew = False  # `join` and `leave` move other teams too, in a round that is not published
    can_remove_seated_team = False  # before it has played, as if it had never been drawn

    def admit(self, field: Field, team: int, open_rounds: Sequence[int], *, is_new: bool) -> Field:
        """The stage with that team seated in the rounds still to be played. `is_new`: not coming back."""
        entrant = next((each.number for each in field.entrants if each.team == team), None)
        for round in open_rounds:
            has_seat = any(entrant in pairing.seated for pairing in field.round(round))
            if entrant is not None and not has_seat and self.can_join(field, round):
                field = field.with_round(round, self.join(field, round, entrant))
                field = repair.in_group_of_table(field, round, entrant)
        is_seated = any(entrant in pairing.seated for pairing in field.history)
        if is_new and not (is_seated or self.has_room_later(field)):
            raise Refused(Problem("too-late-to-join"))
        return field

    def can_join(self, field: Field, round: int) -> bool:
        """If not, a late team sits that round out."""
        return True

    def join(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        """That round with a seat for a late entrant, or as it is if the entrant sits it out."""
        if resting := repair.empty_seat(field, round, entrant):
            return repair.seated_at(field, resting, entrant)
        raise Refused(Problem("no-seat-for-late-team"))

    def has_room_later(self, field: Field) -> bool:
        """Whether a team with no seat so far will get one from a later draw."""
        return False

    def forfeits(self, *, under_way: bool) -> bool:
        """Whether a leaving team's open match ends in walkovers. If not, `leave` takes it off the table."""
        return under_way

    def leave(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        """That round without the entrant."""
        return repair.without(field, round, entrant)

    # Rounds from a results file or a hat

    def may_play(self, field: Field, round: int) -> set[int]:
        return {entrant.number for entrant in field.entrants}

    def cannot_meet(self, field: Field, round: int, matches: Sequence[Sequence[int]]) -> dict[int, Problem]:
        """What is wrong with these matches of start numbers, by their index."""
        return {}

    def had_byes(self, round: int, tables: Sequence[int], left_out: int) -> bool:
        """Whether those whom the file leaves out had byes. Table 0 is a bye that it does list."""
        return left_out == 1 and all(tables)
