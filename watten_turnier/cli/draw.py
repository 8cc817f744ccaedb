"""`draw`: the next round, published at once."""

from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments.actions import draws, tickets
from watten_turnier.tournaments.actions.change import editing
from watten_turnier.tournaments.actions.rehearsal import Rehearsal
from watten_turnier.tournaments.queries import progress
from watten_turnier.tournaments.state import current
from watten_turnier.wording import say
from watten_turnier.wording.matches import team_text

from . import arguments

HELP = gettext_lazy("Draws and publishes the next round.")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_slug(parser)
    arguments.add_seed(parser)


def run(args: Namespace) -> None:
    tournament = arguments.state(args).tournament
    with editing(tournament) as before:
        tickets.close_sale(tournament, arguments.BY)
        draws.draw(tournament, arguments.BY, seed=args.seed, publish=True)
        drawn = Rehearsal(before, current(tournament)).reseated
        if not drawn:
            raise Refused(_("No match can be drawn at the moment."))
    round_ = drawn[-1].round
    for warning in progress.notices_before_start(before):
        print(say(warning))
    print(_("Round %(round)s, seed %(seed)s") % {"round": round_.number, "seed": round_.seed})
    for match in drawn:
        where = _("Table %(table)s") % {"table": match.table} if match.table else _("Bye")
        print(f"{where}: {' – '.join(map(team_text, match.teams))}")
    for notice in round_.notices:
        print(say(Problem(**notice)))
