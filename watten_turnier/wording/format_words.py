"""All that is said about each format."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Words(NamedTuple):
    name: "StrOrPromise"  # where it is chosen
    hint: "StrOrPromise"  # one sentence beside that
    phrase: "StrOrPromise"  # within a sentence of the rule sheet
    stage: "StrOrPromise" = ""  # as one stage among others, if `name` does not fit
    # What goes before the ruleset's criteria: under the standings, and on the rule sheet.
    ranking: "StrOrPromise" = ""
    ranking_rule: "StrOrPromise" = ""
    # Headings: of one round's number, of the count of rounds, and of the count of entrants.
    round: "StrOrPromise" = _("Round")
    rounds: "StrOrPromise" = _("Rounds")
    entrants: "StrOrPromise" = _("Teams")


FURTHER_IS_HIGHER = _("In a knockout, whoever gets further is placed higher.")

WORDS = {
    "lot": Words(
        name=_("By lot"),
        hint=_("A fixed number of rounds, with new opponents drawn for each."),
        phrase=_("opponents by lot"),
    ),
    "rotation": Words(
        name=_("Rotation"),
        hint=_("Half of the teams keep their seats; the others move on one table each round."),
        phrase=_("teams move on from table to table"),
    ),
    "swiss": Words(
        name=_("Swiss system"),
        hint=_("After a first round by lot, teams that are doing equally well meet."),
        phrase=_("opponents by standing"),
    ),
    "round-robin": Words(
        name=_("All play all"),
        hint=_("Every team meets every other once, which suits a small field."),
        phrase=_("all play all"),
    ),
    "groups": Words(
        name=_("Groups and knockout"),
        hint=_("All play all within groups, and the best of each go on."),
        phrase=_("all play all within groups"),
        stage=_("Groups"),
        ranking=_("The place in the group comes first; groups are compared per game played."),
    ),
    "knockout": Words(
        name=_("Knockout"),
        hint=_("Whoever loses is out, until one team is left."),
        phrase=_("knockout rounds"),
        ranking=_("The knockout's places come first."),
        ranking_rule=FURTHER_IS_HIGHER,
    ),
    "tickets": Words(
        name=_("Tickets"),
        hint=_("Teams buy several starts; a win takes a ticket up a level and a loss ends it."),
        phrase=_("knockout with bought tickets"),
        ranking=_("Places belong to tickets, and the level reached comes first."),
        ranking_rule=FURTHER_IS_HIGHER,
        round=_("Level"),
        rounds=_("Levels"),
        entrants=_("Tickets"),
    ),
}

# By the code of a `Title`. `round` counts on through the stages, and `number` is the title's own.
TITLES = {
    "round": _("Round %(round)s"),
    "level": _("Level %(round)s"),
    "last-sixteen": _("Last sixteen"),
    "quarter-finals": _("Quarter-finals"),
    "semi-finals": _("Semi-finals"),
    "third-place": _("For third place"),
    "final": _("The final"),
}
