"""Adds what a round is called to the log entries and refusals that give its number."""

from collections.abc import Mapping
from typing import Any

from watten_turnier.core.problems import Problem

from ..state import State


def title_for(state: State, params: Mapping[str, Any]) -> dict[str, Any]:
    """The parameter to add. There is none for a round that is simply numbered."""
    if "title" in params or not (round_ := state.round(params.get("round", 0))):
        return {}
    match = state.match_at(round_, params["table"]) if "table" in params else None
    title = match.title if match else round_.stage.round_title(round_.number)
    return {} if title.code == "round" else {"title": list(title)}


def titled(state: State, problem: Problem) -> Problem:
    return problem.at(**title_for(state, problem.params))
