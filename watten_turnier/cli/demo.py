"""`demo`: a tournament with invented teams, already played."""

import secrets
from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.tournaments import demo
from watten_turnier.tournaments.actions.draws import SEEDS
from watten_turnier.tournaments.state import current
from watten_turnier.wording import say

from . import arguments

HELP = gettext_lazy("Creates a tournament with invented teams and plays it.")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_slug(parser)
    arguments.add_shape(parser)
    arguments.add_seed(parser)
    parser.add_argument(
        "--teams",
        type=arguments.whole_number,
        default=24,
        metavar="N",
        help=_("Teams; with changing partners, players"),
    )
    parser.add_argument(
        "--until", type=arguments.whole_number, metavar="ROUND", help=_("stop after this round")
    )


def run(args: Namespace) -> None:
    seed = secrets.randbelow(SEEDS) if args.seed is None else args.seed
    rules = arguments.ruleset(args)
    state = current(demo.create(args.slug, rules, team_count=args.teams, seed=seed, until=args.until))
    first = state.stages[0]
    for warning in first.format.notices(state.field(first)._replace(history=())):
        print(say(warning))
    played = sum(map(state.is_in, state.rounds[: args.until]))
    figures = {"slug": args.slug, "teams": len(state.teams), "rounds": played, "seed": seed}
    print(_("%(slug)s: %(teams)s teams, %(rounds)s rounds played, seed %(seed)s.") % figures)
