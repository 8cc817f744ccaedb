"""One game, hand by hand: what may be written next, and what the score then is."""

from collections.abc import Sequence
from typing import NamedTuple

from . import limits
from .problems import Problem, Refused
from .ruleset import OFFENCES, Ruleset

Score = tuple[int, int]
SIDES = (0, 1)
LETTERS = "ab"
PLAIN_HAND = 2
MASCHINE = "maschine"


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
            if rest.startswith(":") and rest[1:] in (*OFFENCES, MASCHINE):
                return cls(LETTERS.index(letter), rest[1:])
        raise Refused(Problem("unreadable-entry", text=text[:40]))


def is_gespannt(rules: Ruleset, points: int) -> bool:
    return 0 < rules.game.gespannt_from <= points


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
            raiser, value = 1 - raiser, value + 1
        return value

    tops = [highest(side, PLAIN_HAND) for side in SIDES]
    for side in SIDES:
        if 0 < game.open_at_four_behind <= score[1 - side] - score[side] and not gespannt[side]:
            tops.append(highest(1 - side, 4))
    return tuple(range(PLAIN_HAND, max(tops) + 1))


def legal_entries(rules: Ruleset, score: Score) -> list[Entry]:
    if is_over(rules, score):
        return []
    always: list[int | str] = [*hand_values(rules, score), *([MASCHINE] if rules.game.maschine else [])]
    offences = rules.penalties.listed()
    return [
        Entry(side, what)
        for side in SIDES
        for what in (*always, *offences)
        if what != "gespannt-bid" or is_gespannt(rules, score[side])
    ]


def after(rules: Ruleset, score: Score, entry: Entry) -> Score:
    """The score once a legal entry is written."""
    side, what = entry
    if isinstance(what, int):
        amount = what
    elif what == MASCHINE:
        amount = rules.game.maschine
    else:
        amount = getattr(rules.penalties, what.replace("-", "_"))
        side = 1 - side if amount > 0 else side
    changed = max(0, score[side] + amount)
    return (score[0], changed) if side else (changed, score[1])


def objection(rules: Ruleset, score: Score, entry: Entry) -> Problem | None:
    """The rule that an entry breaks. `penalty` names the offence to charge instead, if there is one."""
    if entry in legal_entries(rules, score):
        return None
    at = {"score": score, "what": entry.what}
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
    return int(start_numbers[1] > start_numbers[0])


def dealer(first: int, entries_written: int) -> int:
    return (first + entries_written) % 2
