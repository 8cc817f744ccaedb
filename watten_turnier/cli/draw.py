"""`draw`: the next round, published at once."""

from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments.actions import draws, tickets
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.queries import progress
from watten_turnier.transactions import writing
from watten_turnier.wording import say
from watten_turnier.wording.matches import team_text
from watten_turnier.wording.rounds import round_title

from . import arguments

HELP = gettext_lazy("Draws and publishes the next round.")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_slug(parser)
    arguments.add_seed(parser)


def run(args: Namespace) -> None:
    tournament = arguments.state(args).tournament
    with writing():
        with changing(tournament, arguments.BY) as change:
            tickets.close_sale(change)
            draws.draw(change, seed=args.seed, publish=True)
        if not (drawn := change.consequences.seated):
            raise Refused(Problem("nothing-to-draw"))
    round_ = drawn[-1].round
    for warning in progress.notices_before_start(change.before):
        print(say(warning))
    print(_("%(round)s, seed %(seed)s") % {"round": round_title(round_), "seed": round_.seed})
    for match in drawn:
        where = _("Table %(table)s") % {"table": match.table} if match.table else _("Bye")
        print(f"{where}: {' – '.join(map(team_text, match.sides))}")
    for notice in round_.notices:
        print(say(Problem(**notice)))
