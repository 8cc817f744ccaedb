"""Rulesets from files and forms, back to files, and in another shape."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from watten_turnier import paths
from watten_turnier.core import limits
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.problems import Problem, Refused, refuse_if_any
from watten_turnier.core.ruleset import Ruleset, StageRules

DEFAULT = "preiswatten"
MOST_BYTES = 32 * 1024
MOST_DOTS = 2500  # tomllib's work grows with the square of a dotted key's length
MOST_FAULTS = 30
USUAL_FINALISTS = 8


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
        raise Refused(Problem("no-such-ruleset", name=name_or_path, names=", ".join(shipped()))) from None
    return parse(data)


def parse(data: bytes) -> Ruleset:
    if len(data) > MOST_BYTES or data.count(b".") > MOST_DOTS:
        raise Refused(Problem("ruleset-too-large"))
    try:
        values = _with_tuples(tomllib.loads(data.decode("utf-8-sig")))
    except UnicodeDecodeError:
        raise Refused(Problem("ruleset-not-utf8")) from None
    except (ValueError, RecursionError) as error:
        found = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        if not found:
            raise Refused(Problem("ruleset-not-toml")) from None
        raise Refused(Problem("ruleset-line-not-toml", number=found[1])) from None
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
        return Ruleset.model_validate(values, strict=strict).with_one_target()
    except ValidationError as error:
        # A list whose entries were all refused is also reported as empty, which it is not.
        faults = [fault for fault in error.errors() if not (fault["type"] == "too_short" and fault["input"])]
        raise Refused(*map(_as_problem, faults[:MOST_FAULTS])) from None


def _as_problem(fault: ErrorDetails) -> Problem:
    return Problem("bad-setting", field=fault["loc"], fault=fault["type"], bounds=fault.get("ctx", {}))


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
    if format and FORMATS[format].needs_stage_before:
        before = shaped(rules, rounds=rounds, games=games).stages[0]
        last = before.usual_finals().model_copy(update={"format": format, "best": finals or USUAL_FINALISTS})
        return with_stages(rules, [before, last])
    changes = {"format": format, "rounds": rounds, "games": games}
    first = rules.stages[0].model_copy(update={key: value for key, value in changes.items() if value})
    stages = [first] if format else [first, *rules.stages[1:]]
    if finals is not None:
        stages = _with_finals(stages, finals)
    return with_stages(rules, stages)


def with_stages(rules: Ruleset, stages: Sequence[StageRules]) -> Ruleset:
    return validated({**rules.model_dump(), "stages": [stage.model_dump() for stage in stages]})


def _shape_objections(
    format: str | None, rounds: int | None, games: int | None, finals: int | None
) -> list[Problem]:
    reasons = []
    if format is not None and format not in FORMATS:
        reasons.append(Problem("no-such-format", name=format, names=", ".join(FORMATS)))
    if rounds is not None and not 1 <= rounds <= limits.ROUNDS:
        reasons.append(Problem("rounds-out-of-range", most=limits.ROUNDS))
    if games is not None and not 1 <= games <= limits.GAMES:
        reasons.append(Problem("games-out-of-range", most=limits.GAMES))
    if finals and not 2 <= finals <= limits.TEAMS:
        reasons.append(Problem("finals-out-of-range", most=limits.TEAMS))
    return reasons


def _with_finals(stages: list[StageRules], teams: int) -> list[StageRules]:
    if len(stages) > 1 and FORMATS[stages[-1].format].why_nothing_follows:
        *stages, final = stages
    else:
        final = stages[-1].usual_finals()
    if not teams:
        return stages
    if FORMATS[stages[-1].format].why_nothing_follows:
        raise Refused(Problem("no-finals-after"))
    return [*stages, final.model_copy(update={"best": teams, "best_per_group": 0})]
