"""A lost match costs a life, and the last team left wins."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from ..problems import Problem, Refused
from ..ranking import Criterion, Tally
from . import repair
from .base import Draw, Field, Pairing
from .elimination import as_it_stands, by_reach, check_unplayed
from .lot import Lot
from .seeding import depth


class Lives(Lot):
    settings = ("lives",)
    why_nothing_follows = "only-as-last-stage"
    can_draw_ahead = False
    ends_once_decided = True
    ranks_by_points = False

    def notices(self, field: Field) -> list[Problem]:
        return []

    def stand_ins_wanted(self, field: Field) -> int:
        """The field is odd every other round, whatever it was at the start."""
        return 0

    def matches_by_round(self, field: Field) -> list[int]:
        """An estimate: every other team loses."""
        lives, matches = [field.stage.lives] * len(field.entrants), []
        while len(lives) > 1:
            matches.append(len(lives) // 2)
            lives = sorted(filter(None, (own - at % 2 for at, own in enumerate(lives))))
        return matches

    def draw(self, field: Field, rng: Random) -> Draw:
        """Nobody knows who will be left, so no round is planned beyond this one."""
        round = field.rounds_drawn + 1
        alive = self.may_play(field, round)
        entrants = tuple(entrant for entrant in field.entrants if entrant.number in alive)
        stage = field.stage.model_copy(update={"rounds": round})
        return super().draw(field._replace(stage=stage, entrants=entrants), rng)

    def rounds(self, field: Field) -> int:
        """Those that will be played however the matches end."""
        drawn, lives = field.rounds_drawn, sorted(self._of_the_active(field))
        if len(lives) < 2 or not all(pairing.done for pairing in field.round(drawn)):
            return drawn
        return drawn + max(lives[-2], depth(len(lives)))

    def is_all_drawn(self, field: Field) -> bool:
        return bool(field.history) and len(self._of_the_active(field)) < 2

    def may_play(self, field: Field, round: int) -> set[int]:
        return {number for number, lives in _lives_before(field, round).items() if lives}

    def losses_left(self, field: Field) -> dict[int, int]:
        return _lives_before(field, field.rounds_drawn + 1)

    def knocked_out(self, field: Field) -> set[int]:
        return {number for number, lives in self.losses_left(field).items() if not lives}

    def criteria(
        self, field: Field, tallies: Sequence[Tally], given: Sequence[Criterion]
    ) -> Sequence[Criterion]:
        """By the last round played, where a team that won it and then left is ahead of those who lost."""
        steps = {
            number: 2 * pairing.round + int(number == pairing.winner)
            for pairing in sorted(field.history)
            for number in pairing.seated
        }
        lives = self.losses_left(field)
        for number in (entrant.number for entrant in field.active if lives[entrant.number]):
            steps[number] = 2 * (field.rounds_drawn + 1) + lives[number]
        return by_reach(field, steps, given)

    def after_correction(self, field: Field, before: Pairing) -> Field:
        """Only the latest round can let in a team that is alive after all, or lose one that is not."""
        match, last = as_it_stands(field, before), field.rounds_drawn
        as_it_was = field._replace(history=tuple(before if each is match else each for each in field.history))
        concerned = {entrant.number for entrant in field.active}.intersection(match.seated)
        for round in range(match.round + 1, last + 1):
            were, are = (self.may_play(each, round) & concerned for each in (as_it_was, field))
            if were == are:
                continue
            if round < last or not match.done:
                raise Refused(Problem("take-back-first", round=field.earlier_rounds + round))
            return self._reseated(field, round, out=were - are, back=are - were)
        return field

    def admit(self, field: Field, team: int, open_rounds: Sequence[int], *, is_new: bool) -> Field:
        entrant = next((each.number for each in field.entrants if each.team == team), None)
        alive_in = [round for round in open_rounds if entrant in self.may_play(field, round)]
        field = super().admit(field, team, alive_in, is_new=is_new)
        if is_new and entrant in self.knocked_out(field):
            raise Refused(Problem("too-late-to-join"))
        return field

    def join(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        """It never sits the round out, which would cost it a life."""
        if resting := repair.empty_seat(field, round, entrant):
            return repair.seated_at(field, resting, entrant)
        return repair.with_bye(field, round, entrant)

    def _of_the_active(self, field: Field) -> list[int]:
        """The lives of those who are still in."""
        lives = self.losses_left(field)
        return [lives[entrant.number] for entrant in field.active if lives[entrant.number]]

    def _reseated(self, field: Field, round: int, *, out: set[int], back: set[int]) -> Field:
        pairings = field.round(round)
        check_unplayed(field, [pairing for pairing in pairings if out.intersection(pairing.seated)])
        seated = {number for pairing in pairings for number in pairing.seated}
        out, back = out & seated, back - seated
        if out and back:
            return field.exchanged(out.pop(), back.pop(), [round])
        for number in out:
            field = field.with_round(round, self.leave(field, round, number))
        for number in back:
            field = field.with_round(round, self.join(field, round, number))
        return field


def _lives_before(field: Field, round: int) -> dict[int, int]:
    """A round missed costs a life too, or coming late would be the safest way to play."""
    unharmed = Counter(
        number
        for pairing in field.history
        for number in pairing.seated
        if pairing.round < round and (number == pairing.winner or not pairing.done)
    )
    lost = {entrant.number: round - 1 - unharmed[entrant.number] for entrant in field.entrants}
    return {number: max(0, field.stage.lives - losses) for number, losses in lost.items()}
