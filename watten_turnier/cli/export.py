"""`export`: a document, as a file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier import disk
from watten_turnier.core.problems import Refused
from watten_turnier.documents import addresses, registry, series
from watten_turnier.documents.selection import Selection
from watten_turnier.tournaments.queries.series import named, table

from . import arguments

HELP = gettext_lazy("Writes a list or another document to a file.")
STANDARD_OUTPUT = "-"


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_slug(parser)
    parser.add_argument("document", metavar="DOCUMENT", help=", ".join((*registry.DOCUMENTS, series.NAME)))
    kinds = _("ends in .pdf, .xlsx, .csv or .html; - writes CSV to standard output")
    parser.add_argument("file", metavar="FILE", help=kinds)
    parser.add_argument("--round", type=int, metavar="N", help=_("only this round"))


def run(args: Namespace) -> None:
    kind = "csv" if args.file == STANDARD_OUTPUT else Path(args.file).suffix.removeprefix(".").lower()
    if args.document == series.NAME:
        registry.check_kind(series.NAME, kind, series.KINDS)
        _check_round(args, takes_round=False)
        _write(args.file, series.write(table(named(args.slug)), kind))
        return
    document = registry.find(args.document, kind)
    _check_round(args, takes_round=document.takes_round)
    state = arguments.state(args)
    _write(args.file, registry.write(state, document, Selection(kind, args.round)))
    if document.has_codes:
        addresses.mark_printed(state, arguments.BY)


def _check_round(args: Namespace, *, takes_round: bool) -> None:
    if args.round is not None and not takes_round:
        raise Refused(_("“%(name)s” does not go by rounds. Leave out --round.") % {"name": args.document})


def _write(file: str, content: bytes) -> None:
    if file == STANDARD_OUTPUT:
        sys.stdout.buffer.write(content)
    else:
        disk.write_whole(Path(file), content)
