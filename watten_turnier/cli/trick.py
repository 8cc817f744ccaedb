"""`trick`: says who takes a trick, and why."""

from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.cli.score import add_rules_option
from watten_turnier.core import cards, tricks
from watten_turnier.tournaments import rulesets
from watten_turnier.wording.cards import ROLE_NAMES, TAKING_REASONS, card_name

HELP = gettext_lazy("Says which card takes a trick, and why.")
NEEDS_DATABASE = False


def add_arguments(parser: ArgumentParser) -> None:
    add_rules_option(parser)
    parser.add_argument("--schlag", required=True, help=_("the named rank, as 10 or koenig"))
    parser.add_argument("--trumpf", required=True, help=_("the named suit: eichel, gras, herz or schellen"))
    parser.add_argument(
        "cards", nargs="+", metavar="CARD", help=_("in playing order, as herz-koenig gras-10 weli")
    )


def run(args: Namespace) -> None:
    order = tricks.order(rulesets.load(args.rules).cards, args.schlag, args.trumpf)
    trick = cards.parse_cards(args.cards)
    taken = order.taker(trick)
    for number, card in enumerate(trick, 1):
        print(f"{number}. {card_name(card):<16} {ROLE_NAMES[order.role(card)]}")
    print(_("%(card)s takes the trick.") % {"card": card_name(taken.card)}, TAKING_REASONS[taken.reason])
    print(taken.card)
