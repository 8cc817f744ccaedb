"""`import`: teams or results from a file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core import limits
from watten_turnier.imports import layout, results, teams
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.actions.result_files import import_results
from watten_turnier.tournaments.actions.teams import import_teams
from watten_turnier.tournaments.models import Tournament
from watten_turnier.wording import in_row, say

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
    report = _teams if args.what == "teams" else _results
    print(*report(tournament, data), sep="\n")


def _teams(tournament: Tournament, data: bytes) -> list[str]:
    """There is no preview here, so it names each row that it had to guess about."""
    found = teams.from_file(data)
    with changing(tournament, arguments.BY) as change:
        added = len(import_teams(change, found.teams))
    skipped, alone = _("“%(value)s” was not read as a team."), _("“%(value)s” has no partner.")
    counts = {"added": added, "known": len(found.teams) - added}
    return [
        *(in_row(row.line, skipped % {"value": " ".join(layout.filled(row))}) for row in found.skipped),
        *(in_row(team.line, alone % {"value": team.players[0]}) for team in found.alone),
        _("Teams added: %(added)s. Already there: %(known)s.") % counts,
    ]


def _results(tournament: Tournament, data: bytes) -> list[str]:
    rows = results.from_file(data)
    with changing(tournament, arguments.BY) as change:
        notices = import_results(change, rows)
    return [*map(say, notices), results.summary(rows)]
