"""Rulesets from files and forms, back to files, and in another shape."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, get_args

import tomli_w
from django.utils.translation import gettext as _
from pydantic import ValidationError

from watten_turnier import paths
from watten_turnier.core import limits
from watten_turnier.core.problems import Refused, refuse_if_any
from watten_turnier.core.ruleset import FormatName, Ruleset, StageRules
from watten_turnier.wording import ruleset_faults

DEFAULT = "preiswatten"
MOST_BYTES = 32 * 1024
MOST_DOTS = 2500  # tomllib's work grows with the square of a dotted key's length
MOST_FAULTS = 30


@cache
def shipped() -> dict[str, Ruleset]:
    """By name, the default and its variants first."""
    files = sorted(paths.RULESETS.glob("*.toml"), key=lambda f: (not f.stem.startswith(DEFAULT), f.stem))
    return {file.stem: parse(file.read_bytes()) for file in files}


def load(name_or_path: str) -> Ruleset:
    if name_or_path in shipped():
        return shipped()[name_or_path]
    try:
        with Path(name_or_path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError):
        raise Refused(
            _("“%(name)s” is neither a readable file nor one of the rulesets %(names)s.")
            % {"name": name_or_path, "names": ", ".join(shipped())}
        ) from None
    return parse(data)


def parse(data: bytes) -> Ruleset:
    if len(data) > MOST_BYTES or data.count(b".") > MOST_DOTS:
        raise Refused(_("This file is too large to be a ruleset."))
    try:
        values = _with_tuples(tomllib.loads(data.decode("utf-8-sig")))
    except UnicodeDecodeError:
        raise Refused(_("A ruleset must be a text file saved as UTF-8.")) from None
    except (ValueError, RecursionError) as error:
        found = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        if not found:
            raise Refused(_("The ruleset is not valid TOML. Check its quotes and brackets.")) from None
        raise Refused(_("Line %(line)s of the ruleset is not valid TOML.") % {"line": found[1]}) from None
    # A file has types of its own, so `misdeal = true` is a mistake and not a 1.
    return _validated(values, strict=True)


def _with_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_tuples(inner) for key, inner in value.items()}
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value


def validated(values: dict[str, Any]) -> Ruleset:
    """From a form: numbers may come as text."""
    return _validated(values, strict=False)


def _validated(values: dict[str, Any], *, strict: bool) -> Ruleset:
    try:
        return Ruleset.model_validate(values, strict=strict)
    except ValidationError as error:
        # A list whose entries were all refused is also reported as empty, which it is not.
        faults = [fault for fault in error.errors() if not (fault["type"] == "too_short" and fault["input"])]
        raise Refused(*map(ruleset_faults.sentence, faults[:MOST_FAULTS])) from None


def to_toml(rules: Ruleset) -> str:
    return tomli_w.dumps(rules.model_dump(mode="json"))


def shaped(
    rules: Ruleset,
    *,
    format: str | None = None,
    rounds: int | None = None,
    games: int | None = None,
    finals: int | None = None,
) -> Ruleset:
    """The same way of playing in another shape of tournament. None leaves a thing as it is."""
    refuse_if_any(_shape_objections(format, rounds, games, finals))
    changes = {"format": format, "rounds": rounds, "games": games}
    first = rules.stages[0].model_copy(update={key: value for key, value in changes.items() if value})
    stages = [first] if format else [first, *rules.stages[1:]]
    if finals is not None:
        stages = _with_finals(stages, finals)
    return validated({**rules.model_dump(), "stages": [stage.model_dump() for stage in stages]})


def _shape_objections(
    format: str | None, rounds: int | None, games: int | None, finals: int | None
) -> list[str]:
    reasons = []
    if format is not None and format not in get_args(FormatName):
        names = {"name": format, "names": ", ".join(get_args(FormatName))}
        reasons.append(_("There is no format “%(name)s”. The choices are: %(names)s.") % names)
    if rounds is not None and not 1 <= rounds <= limits.ROUNDS:
        reasons.append(_("A tournament has 1 to %(most)s rounds.") % {"most": limits.ROUNDS})
    if games is not None and not 1 <= games <= limits.GAMES:
        reasons.append(_("A match has 1 to %(most)s games.") % {"most": limits.GAMES})
    if finals and not 2 <= finals <= limits.TEAMS:
        reasons.append(_("Finals take 2 to %(most)s teams; 0 means none.") % {"most": limits.TEAMS})
    return reasons


def _with_finals(stages: list[StageRules], teams: int) -> list[StageRules]:
    if len(stages) > 1 and stages[-1].format == "knockout":
        *stages, final = stages
    else:
        after_groups = stages[-1].format == "groups"
        final = StageRules(format="knockout", games=1, seeding="groups" if after_groups else "seeded")
    if not teams:
        return stages
    if stages[-1].format in ("knockout", "tickets"):
        raise Refused(_("A knockout or a tournament with tickets ends in its own final and takes no other."))
    return [*stages, final.model_copy(update={"best": teams, "best_per_group": 0})]
