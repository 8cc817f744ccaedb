"""One game, hand by hand: what may be written next, and what the score then is."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from . import limits
from .problems import Problem, Refused
from .ruleset import OFFENCES, Ruleset

T = TypeVar("T")
Score = tuple[int, int]
SIDES = (0, 1)
LETTERS = "ab"
PLAIN_HAND = 2
OPENING_FROM_BEHIND = 4
MASCHINE = "maschine"
NAMED = (*OFFENCES, MASCHINE)


class Entry(NamedTuple):
    """A hand's value that a side writes, its Maschine, or its offence."""

    side: int
    what: int | str

    def __str__(self) -> str:
        return f"{LETTERS[self.side]}{'' if isinstance(self.what, int) else ':'}{self.what}"

    @classmethod
    def parse(cls, text: str) -> "Entry":
        """Reads `a2` or `b:misdeal`."""
        letter, rest = text[:1].lower(), text[1:].lower()
        if letter and letter in LETTERS:
            if rest.isdecimal() and len(rest) < 4:
                return cls(LETTERS.index(letter), int(rest))
            if rest.startswith(":") and rest[1:] in NAMED:
                return cls(LETTERS.index(letter), rest[1:])
        raise Refused(Problem("unreadable-entry", text=text[:40]))


def opponent(side: int) -> int:
    return 1 - side


def leader(score: Score) -> int:
    """The side that is ahead; the first, if they are level."""
    return 1 if score[1] > score[0] else 0


def by_side(side: int, its: T, opponents: T) -> tuple[T, T]:
    """What is one side's and what is its opponent's, in the order of the sides."""
    return (its, opponents) if side == 0 else (opponents, its)


def is_gespannt(rules: Ruleset, points: int) -> bool:
    return 0 < rules.game.gespannt_from <= points


def is_far_behind(rules: Ruleset, score: Score, side: int) -> bool:
    """With nothing, against a gespannt side. To win from there is a comeback."""
    return score[side] == 0 and is_gespannt(rules, score[opponent(side)])


def is_over(rules: Ruleset, score: Score) -> bool:
    return max(score) >= rules.game.target


def hand_values(rules: Ruleset, score: Score) -> tuple[int, ...]:
    """What the next hand can be worth. Every other check of a score follows from this."""
    game = rules.game
    if game.fixed_values:
        return tuple(sorted(set(game.fixed_values)))
    gespannt = [is_gespannt(rules, points) for points in score]
    if any(gespannt) and game.while_gespannt == "two-or-three":
        return (PLAIN_HAND, PLAIN_HAND + 1)

    def may_raise(side: int, value: int) -> bool:
        overbid = rules.penalties.overbid and score[side] + value >= game.target
        if overbid or value >= game.target:
            return False
        if value == PLAIN_HAND:
            return not gespannt[side]
        return not any(gespannt) or game.while_gespannt == "no-opening"

    def highest(raiser: int, value: int) -> int:
        while may_raise(raiser, value):
            raiser, value = opponent(raiser), value + 1
        return value

    tops = [highest(side, PLAIN_HAND) for side in SIDES]
    for side in SIDES:
        behind = score[opponent(side)] - score[side]
        if 0 < game.open_at_four_behind <= behind and not gespannt[side]:
            tops.append(highest(opponent(side), OPENING_FROM_BEHIND))
    return tuple(range(PLAIN_HAND, max(tops) + 1))


def legal_entries(rules: Ruleset, score: Score) -> list[Entry]:
    if is_over(rules, score):
        return []
    choices: list[int | str] = list(hand_values(rules, score))
    if rules.game.maschine:
        choices.append(MASCHINE)
    choices += rules.penalties.listed()
    return [
        Entry(side, what)
        for side in SIDES
        for what in choices
        if what != "gespannt-bid" or is_gespannt(rules, score[side])
    ]


def written(rules: Ruleset, entry: Entry) -> tuple[int, int]:
    """The side whose score a legal entry changes, and by how much."""
    side, what = entry
    if isinstance(what, int):
        amount = what
    elif what == MASCHINE:
        amount = rules.game.maschine
    else:
        amount = getattr(rules.penalties, what.replace("-", "_"))
        if amount > 0:
            side = opponent(side)
    return side, amount


def after(rules: Ruleset, score: Score, entry: Entry) -> Score:
    side, amount = written(rules, entry)
    return by_side(side, max(0, score[side] + amount), score[opponent(side)])


def objection(rules: Ruleset, score: Score, entry: Entry) -> Problem | None:
    """The rule that an entry breaks. `penalty` names the offence to charge instead, if there is one."""
    if entry in legal_entries(rules, score):
        return None
    at = {"score": score, "what": entry.what, "words": rules.words}
    if is_over(rules, score):
        return Problem("game-is-over", **at)
    if isinstance(entry.what, str):
        listed = entry.what in rules.penalties.listed()
        return Problem("not-gespannt" if listed else "not-in-ruleset", **at)
    values = hand_values(rules, score)
    if rules.game.fixed_values or entry.what < PLAIN_HAND:
        return Problem("no-such-hand", **at, values=values)
    if is_gespannt(rules, max(score)) and values[-1] < rules.game.target:
        penalty = "gespannt-bid" if rules.penalties.gespannt_bid else None
        return Problem("hand-while-gespannt", **at, most=values[-1], penalty=penalty)
    if rules.penalties.overbid:
        return Problem("hand-is-overbid", **at, most=values[-1], penalty="overbid")
    return Problem("hand-above-target", **at, most=values[-1])


def play(rules: Ruleset, entries: Sequence[Entry]) -> list[Score]:
    """The score before the first entry and after each one."""
    if len(entries) > limits.SLATE_ENTRIES:
        raise Refused(Problem("slate-too-long", most=limits.SLATE_ENTRIES))
    scores: list[Score] = [(0, 0)]
    for entry in entries:
        if problem := objection(rules, scores[-1], entry):
            raise Refused(problem)
        scores.append(after(rules, scores[-1], entry))
    return scores


def first_dealer(start_numbers: tuple[int, int]) -> int:
    return start_numbers.index(max(start_numbers))


def dealer(first: int, entries_written: int) -> int:
    return (first + entries_written) % 2
