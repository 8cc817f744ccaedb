"""`import`: teams or results from a file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core import limits
from watten_turnier.imports import results, teams
from watten_turnier.imports.cells import about
from watten_turnier.imports.doubts import Entry
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.actions.result_files import import_results
from watten_turnier.tournaments.actions.team_lists import import_teams
from watten_turnier.tournaments.state import State
from watten_turnier.wording import in_row, say

from . import arguments

HELP = gettext_lazy("Reads teams or results from a file, all or nothing.")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_slug(parser)
    parser.add_argument("what", choices=["teams", "results"])
    parser.add_argument("file", type=Path, metavar="FILE")


def run(args: Namespace) -> None:
    state = arguments.state(args)
    with args.file.open("rb") as file:
        data = file.read(limits.LIST_BYTES + 1)  # one more, so that the reader sees that it is too large
    report = _teams if args.what == "teams" else _results
    print(*report(state, data), sep="\n")


def _teams(state: State, data: bytes) -> list[str]:
    """There is no preview here, so it names all that it has left out or changed."""
    with changing(state.tournament, arguments.BY) as change:
        found = teams.from_file(data, change.state)
        added = len(import_teams(change, found.teams))
    rows = [entry for entry in found.entries if entry.row.line not in found.heading_lines]
    unused = _("The column “%(value)s” was not used.")
    counts = {"added": added, "known": len(found.teams) - added}
    return [
        *(in_row(entry.row.line, remark) for entry in rows for remark in _remarks(entry)),
        *(about(unused, column.name) for column in found.columns if column.is_unused),
        _("Teams added: %(added)s. Already there: %(known)s.") % counts,
    ]


def _remarks(entry: Entry) -> list[str]:
    remarks = [f"{doubt.sentence} → {doubt.choices[doubt.answer]}" for doubt in entry.doubts] + entry.notes
    if entry.left_out and not remarks:
        hidden, other = (
            _("“%(value)s” is hidden, and was left out."),
            _("“%(value)s” was not read as a team."),
        )
        return [about(hidden if entry.row.is_hidden else other, " ".join(entry.row.filled))]
    return remarks + [f"{entry.known}: {change}" for change in entry.changes]


def _results(state: State, data: bytes) -> list[str]:
    rows = results.from_file(data, state)
    with changing(state.tournament, arguments.BY) as change:
        notices = import_results(change, rows)
    return [*map(say, notices), results.summary(rows)]
