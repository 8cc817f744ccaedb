"""All that is said about each format."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Title
from watten_turnier.core.ruleset import StageRules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Words(NamedTuple):
    name: "StrOrPromise"  # where it is chosen
    hint: "StrOrPromise"  # one sentence beside that
    phrase: "StrOrPromise"  # within a sentence of the rule sheet
    is_usual: bool = False  # on offer at a glance; the others are folded away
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
        is_usual=True,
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
        is_usual=True,
    ),
    "round-robin": Words(
        name=_("All play all"),
        hint=_("Every team meets every other once, which suits a small field."),
        phrase=_("all play all"),
    ),
    "groups": Words(
        name=_("Groups"),
        hint=_("All play all within groups; the best of each can then go on."),
        phrase=_("all play all within groups"),
        is_usual=True,
        ranking=_("The place in the group comes first; groups are compared per game played."),
    ),
    "knockout": Words(
        name=_("Knockout"),
        hint=_("Whoever loses is out, until one team is left."),
        phrase=_("knockout rounds"),
        is_usual=True,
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
    "lives": Words(
        name=_("Lives"),
        hint=_("Every lost match costs a life, until one team is left."),
        phrase=_("by lot until one team is left"),
        ranking=_("Whoever stays in longer is placed higher."),
        ranking_rule=_(
            "A lost match or a missed round costs a life, and a bye costs none. Whoever stays in longer is "
            "placed higher."
        ),
    ),
    "partners": Words(
        name=_("Changing partners"),
        hint=_("People enter singly, and each round brings a new partner by lot."),
        phrase=_("partners and opponents by lot"),
        ranking_rule=_("Each player is credited with all that their side earns."),
        entrants=pgettext_lazy("several", "Players"),
    ),
    "clubs": Words(
        name=_("Club against club"),
        hint=_("By lot, but never against the own club. The clubs are ranked too."),
        phrase=_("opponents by lot from the other clubs"),
    ),
    "placement": Words(
        name=_("Placement matches"),
        hint=_("First plays second, third plays fourth, and the winner takes the better place."),
        phrase=_("placement matches, first against second, third against fourth and so on"),
        ranking=_("The placement matches come first."),
        ranking_rule=_("The winner of a placement match takes the better of its two places."),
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
    "placement": _("Placement matches"),
    "for-place": _("For place %(number)s"),
}

SEEDING_RULES = {
    "lot": _("The pairings are drawn by lot."),
    "number": _("No. 1 plays no. 2, no. 3 plays no. 4, and the winners meet in that order."),
}


def title_in_words(title: Title, round_number: int) -> str:
    return str(TITLES[title.code]) % {"round": round_number, "number": title.number}


def round_named_in(params: Mapping[str, Any]) -> str:
    """By a log entry or a refusal. It has a `title` only if the round is not simply numbered."""
    return title_in_words(Title(*params.get("title", ["round"])), params["round"])


def settings_in_words(stage: StageRules) -> Iterator[str]:
    """What the rule sheet says of those that only some formats have."""
    settings = FORMATS[stage.format].settings
    if "seeding" in settings and stage.seeding in SEEDING_RULES:
        yield str(SEEDING_RULES[stage.seeding])
    if "lives" in settings:
        sentence = ngettext("Every team has %(count)s life.", "Every team has %(count)s lives.", stage.lives)
        yield sentence % {"count": stage.lives}
