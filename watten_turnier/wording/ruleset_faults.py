"""Says what is wrong with a ruleset: the key, and the reason."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from watten_turnier.core.ranking import CRITERIA
from watten_turnier.core.ruleset import LOWEST_TARGET, Key

LONGEST_KEY = 60
UNSUITABLE = _("This value does not belong here.")
WHOLE_NUMBER = _("This must be a whole number.")
YES_OR_NO = _("This must be true or false.")

# By pydantic's error type, or by the code of a contradiction.
REASONS = {
    "missing": _("This key is missing."),
    "extra_forbidden": _("There is no such key."),
    "int_type": WHOLE_NUMBER,
    "int_parsing": WHOLE_NUMBER,
    "int_from_float": WHOLE_NUMBER,
    "bool_type": YES_OR_NO,
    "bool_parsing": YES_OR_NO,
    "string_type": _("This must be a text in quotation marks."),
    "tuple_type": _("This must be a list."),
    "model_type": _("This must be a section with keys of its own."),
    "greater_than_equal": _("The number must be at least %(ge)s."),
    "less_than_equal": _("The number must be at most %(le)s."),
    "string_too_short": _("The text must not be empty."),
    "string_too_long": _("The text may have %(max_length)s characters at most."),
    "string_pattern_mismatch": _("The text must not hold control characters."),
    "too_short": _("The list must not be empty."),
    "too_long": _("The list may have %(max_length)s entries at most."),
    "literal_error": _("The choices are: %(expected)s."),
    "unknown-criterion": _("There is no such criterion. The choices are: %(criteria)s."),
    "repeated-criterion": _("This criterion is already in the list."),
    "gespannt-from-too-high": _("Gespannt must begin below the target."),
    "stage-target-too-low": _("A stage's target is at least %(lowest)s, or 0 for the usual one."),
    "newer-version": _("This ruleset comes from a newer release. Please update the program."),
    "needs-a-name": _("The club's own penalty needs a name."),
    "needs-scores": _("This needs scores, but only the winners are entered."),
    "needs-gespannt": _("This needs a game with gespannt."),
    "needs-guter": _("There is no Superguter without a Guter."),
    "needs-kritische": _("This needs a game with Kritische."),
    "needs-weli": _("Only the Tyrolean cards have a Weli."),
    "weli-is-kritisch": _("The Weli cannot be both a Kritischer and the lowest Trumpf."),
    "first-stage-takes-all": _("All teams play in the first stage."),
    "tickets-stand-alone": _("A tournament with tickets has no other stage."),
    "nothing-after-knockout": _("No stage can follow a knockout."),
    "partners-stand-alone": _("A tournament with changing partners has no other stage."),
    "only-as-last-stage": _("The stage before this one can only be the last."),
    "needs-stage-before": _("This format needs the ranking of a stage before it."),
    "needs-groups": _("This needs groups in the stage before."),
    "needs-a-field": _("At least two teams must go on to a later stage."),
}


def reason(fault: str, bounds: dict[str, Any]) -> str:
    values = {**bounds, "criteria": ", ".join(CRITERIA), "lowest": LOWEST_TARGET}
    # pydantic joins the choices with an English word.
    values["expected"] = values.get("expected", "").replace(" or ", ", ").replace("'", "")
    return str(REASONS.get(fault, UNSUITABLE)) % values


def dotted(key: Key) -> str:
    """As `stages[2].best`, counting from 1."""
    path = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key)
    return "".join(filter(str.isprintable, path.removeprefix(".")[:LONGEST_KEY]))
