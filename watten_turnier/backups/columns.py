"""Whether a backup's values fit their columns. The limits are the database's own, so all comes back."""

import base64
from datetime import date, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Literal
from uuid import UUID

from django.db import connection, models
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator, create_model

from watten_turnier.tournaments import codes

from .contents import Record, Section
from .file import Moment

_Code = Annotated[str, Field(pattern=f"^[0-9A-Z]{{{codes.LENGTH}}}$")]
# Where the kind of column says too little.
_BY_COLUMN: dict[str, Any] = {
    "decider.order": list[int],
    "logentry.params": dict[str, Any],
    "match.code": _Code,
    "round.notices": list[dict[str, Any]],
    "team.code": _Code,
    "team.tags": list[str],
}
_BY_KIND: dict[str, Any] = {
    "BinaryField": Annotated[bytes, PlainValidator(lambda text: base64.b64decode(text, validate=True))],
    "BooleanField": bool,
    "DateField": date,
    "DateTimeField": Moment,
    "DurationField": timedelta,
    "FloatField": float,
    "JSONField": Any,
    "SlugField": Annotated[str, Field(pattern="^[-_a-zA-Z0-9]{1,60}$")],
    "TimeField": time,
    "UUIDField": UUID,
}


def checked(section: Section, record: Record) -> Record:
    """As Python values. A column that is left out gets its default."""
    return vars(_record_type(section).model_validate(record))


@cache
def _record_type(section: Section) -> type[BaseModel]:
    columns: dict[str, Any] = {}
    for name, field in section.fields.items():
        kind = _BY_COLUMN.get(f"{section.name}.{name}") or _type(field)
        is_optional = not field.primary_key and (field.has_default() or field.blank or field.null)
        default = Field(default_factory=field.get_default) if is_optional else ...
        columns[name] = (kind | None if field.null else kind, default)
    return create_model(section.name, __config__=ConfigDict(extra="forbid"), **columns)


def _type(field: "models.Field[Any, Any]") -> Any:
    kind = field.get_internal_type()
    if kind in _BY_KIND:
        return _BY_KIND[kind]
    if field.choices:
        values = [value for value, _label in field.flatchoices]
        return Literal[tuple([*values, ""] if field.blank else values)]
    if isinstance(field, models.DecimalField):
        return Annotated[Decimal, Field(max_digits=field.max_digits, decimal_places=field.decimal_places)]
    if isinstance(field, models.CharField | models.TextField):
        # SQLite keeps text that PostgreSQL would not take. That is no reason to lose the evening.
        return Annotated[str, AfterValidator(lambda text: text.replace("\0", "")[: field.max_length])]
    least, most = connection.ops.integer_field_range("BigAutoField" if field.is_relation else kind)
    return Annotated[int, Field(ge=least, le=most)]
