from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core import limits
from watten_turnier.imports import results, teams
from watten_turnier.tournaments.actions.result_files import import_results
from watten_turnier.tournaments.actions.teams import import_teams
from watten_turnier.tournaments.sentences import say

from . import arguments

HELP = gettext_lazy("Reads teams or results from a file, all or nothing.")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_slug(parser)
    parser.add_argument("what", choices=["teams", "results"])
    parser.add_argument("file", type=Path, metavar="FILE")


def run(args: Namespace) -> None:
    tournament = arguments.state(args).tournament
    with args.file.open("rb") as file:
        data = file.read(limits.LIST_BYTES + 1)  # one more, so that the reader sees that it is too large
    if args.what == "teams":
        rows = teams.from_file(data)
        added = len(import_teams(tournament, arguments.BY, rows))
        print(
            _("Teams added: %(added)s. Already there: %(known)s.")
            % {"added": added, "known": len(rows) - added}
        )
    else:
        notices = import_results(tournament, arguments.BY, results.from_file(data))
        print(*map(say, notices), _("The results are stored."), sep="\n")
