"""Writes a document to a file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core.problems import Refused
from watten_turnier.documents import registry
from watten_turnier.documents.selection import Selection
from watten_turnier.tournaments import addresses, codes
from watten_turnier.tournaments.models import Tournament
from watten_turnier.tournaments.state import find

HELP = gettext_lazy("Writes a list or another document to a file.")
STANDARD_OUTPUT = "-"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("slug", metavar="SLUG", help=_("the tournament's short name"))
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
    try:
        state = find(args.slug)
    except Tournament.DoesNotExist:
        raise Refused(_("There is no tournament “%(slug)s”.") % {"slug": args.slug}) from None
    content = registry.write(state, document, Selection(kind, args.round))
    if args.file == STANDARD_OUTPUT:
        sys.stdout.buffer.write(content)
    else:
        _write_whole(path, content)
    if document.has_codes:
        addresses.mark_printed(state, ":command")


def _write_whole(path: Path, content: bytes) -> None:
    """A failure leaves no half file, and an older one as it was."""
    partial = path.with_name(f".{codes.new_token()}.part")
    try:
        try:
            partial.write_bytes(content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
