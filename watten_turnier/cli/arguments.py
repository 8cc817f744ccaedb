"""What several commands take: a tournament, a shape and a seed."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from django.utils.translation import gettext as _

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.models import Tournament
from watten_turnier.tournaments.state import State, find

BY = ":command"


def whole_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 19):
        raise ArgumentTypeError(_("“%(text)s” is not a whole number from 0 up.") % {"text": text})
    return int(text)


def add_slug(parser: ArgumentParser) -> None:
    parser.add_argument("slug", metavar="SLUG", help=_("the tournament's short name"))


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=whole_number, metavar="N", help=_("the same seed gives the same draw"))


def add_shape(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", default=rulesets.DEFAULT, metavar="NAME|FILE", help=", ".join(rulesets.shipped())
    )
    parser.add_argument("--format", choices=list(FORMATS))
    parser.add_argument("--rounds", type=whole_number, metavar="N", help=_("Rounds"))
    parser.add_argument("--games", type=whole_number, metavar="N", help=_("Games in a match"))
    parser.add_argument(
        "--finals",
        type=whole_number,
        metavar="N",
        help=_("a knockout of the best N, or N in the placement matches; 0 for none"),
    )


def ruleset(args: Namespace) -> Ruleset:
    rules = rulesets.load(args.rules)
    return rulesets.shaped(
        rules, format=args.format, rounds=args.rounds, games=args.games, finals=args.finals
    )


def state(args: Namespace) -> State:
    return state_of(args.slug)


def state_of(slug: str) -> State:
    try:
        return find(slug)
    except Tournament.DoesNotExist:
        raise Refused(_("There is no tournament called %(slug)s.") % {"slug": slug}) from None
