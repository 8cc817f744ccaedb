"""Sentences for the core's codes, in the active language."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem, Refused

from . import accounts, cards, evening, formats, people, refusals, rules, ruleset_faults
from .format_words import round_named_in
from .regional import spoken

SENTENCES = {
    **accounts.SENTENCES,
    **rules.SENTENCES,
    **cards.SENTENCES,
    **formats.SENTENCES,
    **evening.SENTENCES,
    **people.SENTENCES,
    **refusals.SENTENCES,
}
MOST_LISTED = 12


def listing(items: Iterable[object], most: int = MOST_LISTED) -> str:
    """`7, 9 and 12`, cut short if it would be long."""
    words = [str(item) for item in items]
    if len(words) > most + 1:
        words[most:] = [_("%(count)s more") % {"count": len(words) - most}]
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
    """Its sentence, after where it applies."""
    sentence, where = reason(problem), problem.params
    if problem.code == "bad-setting":
        sentence = f"{ruleset_faults.dotted(problem.field)}: {sentence}"
    if "game" in where:
        sentence = in_game(where["game"], sentence)
    return in_row(where.get("line", 0), sentence)


def reason(problem: Problem) -> str:
    """Its sentence alone, as it stands beside its field."""
    if problem.code == "bad-setting":
        return ruleset_faults.reason(**problem.params)
    words = {name: _in_words(name, value) for name, value in problem.params.items()}
    if "round" in words:
        words["round"] = round_named_in(problem.params)
    sentence = str(SENTENCES[problem.code] % words)
    # Only objections to a slate or a score name their ruleset's words, and these quote nobody.
    return spoken(sentence, problem.params["words"]) if "words" in problem.params else sentence


def explain(refused: Refused) -> list[str]:
    """No more reasons than anybody would read."""
    shown, rest = refused.reasons[: limits.SHOWN_FAULTS], refused.reasons[limits.SHOWN_FAULTS :]
    sentences = [say(one) if isinstance(one, Problem) else str(one) for one in shown]
    return [*sentences, _("There are more faults than these.")] if rest else sentences


def _in_words(name: str, value: Any) -> object:
    if isinstance(value, Problem):
        return say(value)
    if name == "score":
        return score_text(value)
    if name == "what":
        return rules.OFFENCE_NAMES.get(value, value)
    return listing(value) if isinstance(value, tuple | list) else value
