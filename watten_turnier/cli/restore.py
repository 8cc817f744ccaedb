"""`restore`: brings back the tournaments of a backup or a snapshot."""

import argparse
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.backups import file
from watten_turnier.backups.restore import restore

from . import arguments

HELP = gettext_lazy("Restore the tournaments of a backup. Others stay as they are.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("a backup, or one of the automatic ones"))


def run(args: argparse.Namespace) -> None:
    restored = restore(file.load(args.file), arguments.BY)
    for before, after in restored:
        sentence = _("Replaced: %(name)s (%(slug)s)") if before else _("Restored: %(name)s (%(slug)s)")
        print(sentence % vars(after.tournament))
    if not restored:
        print(_("This backup holds no tournament."))
