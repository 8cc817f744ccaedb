"""`export`: a document, as a file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier import disk
from watten_turnier.core.problems import Refused
from watten_turnier.documents import addresses, registry
from watten_turnier.documents.selection import Selection

from . import arguments

HELP = gettext_lazy("Writes a list or another document to a file.")
STANDARD_OUTPUT = "-"


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_slug(parser)
    parser.add_argument("document", metavar="DOCUMENT", help=", ".join(registry.DOCUMENTS))
    kinds = _("ends in .pdf, .xlsx, .csv or .html; - writes CSV to standard output")
    parser.add_argument("file", metavar="FILE", help=kinds)
    parser.add_argument("--round", type=int, metavar="N", help=_("only this round"))


def run(args: Namespace) -> None:
    path = Path(args.file)
    kind = "csv" if args.file == STANDARD_OUTPUT else path.suffix.removeprefix(".").lower()
    document = registry.find(args.document, kind)
    if args.round is not None and not document.takes_round:
        raise Refused(_("“%(name)s” does not go by rounds. Leave out --round.") % {"name": document.name})
    state = arguments.state(args)
    content = registry.write(state, document, Selection(kind, args.round))
    if args.file == STANDARD_OUTPUT:
        sys.stdout.buffer.write(content)
    else:
        disk.write_whole(path, content)
    if document.has_codes:
        addresses.mark_printed(state, arguments.BY)
