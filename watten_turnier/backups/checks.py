"""Whether a backup's values fit the models, and whether the tournament that they make holds together."""

import base64
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Literal

from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations
from django.db.models import F
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator, create_model

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem
from watten_turnier.tournaments import codes
from watten_turnier.tournaments.models import Logo, ResultEvent, Round, Seat, Tournament
from watten_turnier.tournaments.queries import prizes, progress
from watten_turnier.tournaments.queries.standings import group_tables, standings
from watten_turnier.tournaments.state import State, current
from watten_turnier.wording import say

from .erasure import without_clubs
from .file import Moment
from .tables import LOCAL_COLUMNS, Row, Table

PNG = b"\x89PNG"
_BY_NAME: dict[str, Any] = {
    "code": Annotated[str, Field(pattern=f"^[0-9A-Z]{{{codes.LENGTH}}}$")],
    "slug": Annotated[str, Field(pattern="^[-_a-zA-Z0-9]{1,60}$")],
    "tags": list[str],
    "order": list[int],
    "notices": list[dict[str, Any]],
    "params": dict[str, Any],
}
_BY_KIND: dict[str, Any] = {
    "BinaryField": Annotated[bytes, PlainValidator(lambda text: base64.b64decode(text, validate=True))],
    "BooleanField": bool,
    "DateField": date,
    "DateTimeField": Moment,
    "JSONField": Any,
}


def checked_row(table: Table, row: Row) -> Row:
    """As Python values. A column that an older release lacked gets its default."""
    return vars(_row_type(table).model_validate(row))


@cache
def _row_type(table: Table) -> type[BaseModel]:
    columns: dict[str, Any] = {
        name: (
            _type(field) | None if field.null else _type(field),
            Field(default_factory=field.get_default) if _is_optional(field) else ...,
        )
        for name, field in table.fields.items()
        if not (table.model is Tournament and name in LOCAL_COLUMNS)
    }
    return create_model(table.name, __config__=ConfigDict(extra="forbid"), **columns)


def _is_optional(field: "models.Field[Any, Any]") -> bool:
    return not field.primary_key and (field.has_default() or field.blank or field.null)


def _type(field: "models.Field[Any, Any]") -> Any:
    kind = field.get_internal_type()
    if known := _BY_NAME.get(field.name) or _BY_KIND.get(kind):
        return known
    if field.choices:
        return Literal[tuple(value for value, _label in field.flatchoices)]
    if isinstance(field, models.DecimalField):
        return Annotated[Decimal, Field(max_digits=field.max_digits, decimal_places=field.decimal_places)]
    if isinstance(field, models.CharField | models.TextField):
        # SQLite keeps text that PostgreSQL would not take. That is no reason to lose the evening.
        return Annotated[str, AfterValidator(lambda text: text.replace("\0", "")[: field.max_length])]
    ranges = BaseDatabaseOperations.integer_field_ranges  # the same for every database
    least, most = ranges["BigAutoField" if field.is_relation else kind]
    return Annotated[int, Field(ge=least, le=most)]


def check_tournament(tournament: Tournament) -> None:
    """Does what the pages will do. Raises whatever they would."""
    state = current(tournament)
    require(len(state.teams) <= limits.TEAMS)
    require([stage.position for stage in state.stages] == list(range(len(state.stages))))
    for stage in state.stages:
        require([round_.position for round_ in stage.rounds] == list(range(1, len(stage.rounds) + 1)))
        group_tables(state, stage)
    _check_matches(state)
    for round_ in state.rounds:
        for notice in round_.notices:
            say(Problem(**notice))
    for basis in Round.objects.filter(stage__tournament=tournament).exclude(basis="").values_list("basis"):
        without_clubs(*basis)
    for logo in Logo.objects.filter(tournament=tournament):
        require(bytes(logo.png).startswith(PNG))
    standings(state)
    prizes.ties_to_settle(state)
    progress.next_step(state)
    progress.draw_objections(state)


def _check_matches(state: State) -> None:
    seats = Seat.objects.filter(round__stage__tournament=state.tournament)
    require(
        not seats.exclude(round=F("match__round"), entrant__stage=F("round__stage"), side__lte=1).exists()
    )
    numbers = ResultEvent.objects.filter(tournament=state.tournament).values_list("match", "number")
    require(all(0 < number <= state.matches[match].result.number for match, number in numbers))
    for match in state.matches.values():
        for games in filter(None, {match.result.games, *match.result.claims.values()}):
            match.rules.checked(games)


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("The tournament contradicts itself.")
