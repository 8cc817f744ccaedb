"""Sentences for the core's codes, in the active language."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Problem, Refused

from . import accounts, cards, evening, formats, rules

SENTENCES = {
    **accounts.SENTENCES,
    **rules.SENTENCES,
    **cards.SENTENCES,
    **formats.SENTENCES,
    **evening.SENTENCES,
}
MOST_LISTED = 12


def listing(items: Iterable[object]) -> str:
    """`7, 9 and 12`, cut short if it would be long."""
    words = [str(item) for item in items]
    if len(words) > MOST_LISTED + 1:
        words[MOST_LISTED:] = [_("%(count)s more") % {"count": len(words) - MOST_LISTED}]
    if len(words) < 2:
        return "".join(words)
    return _("%(some)s and %(last)s") % {"some": ", ".join(words[:-1]), "last": words[-1]}


def score_text(score: Iterable[int]) -> str:
    return ":".join(map(str, score))


def in_game(number: object, sentence: str) -> str:
    return _("Game %(number)s: %(sentence)s") % {"number": number, "sentence": sentence}


def in_row(line: int, sentence: str) -> str:
    return _("Row %(line)s: %(sentence)s") % {"line": line, "sentence": sentence} if line else sentence


def say(problem: Problem) -> str:
    words = {name: _in_words(name, value) for name, value in problem.params.items()}
    sentence = str(SENTENCES[problem.code]) % words
    return in_game(words["game"], sentence) if "game" in words else sentence


def explain(refused: Refused) -> list[str]:
    return [say(reason) if isinstance(reason, Problem) else str(reason) for reason in refused.reasons]


def _in_words(name: str, value: Any) -> object:
    if name == "score":
        return score_text(value)
    if name == "what":
        return rules.OFFENCE_NAMES.get(value, value)
    return listing(value) if isinstance(value, tuple | list) else value
