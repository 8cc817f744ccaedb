"""`backup`: all tournaments and the clubs' rulesets, in one file."""

import argparse
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier import disk
from watten_turnier.backups import export
from watten_turnier.core.problems import Refused

HELP = gettext_lazy("Save all tournaments in one file.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("the file to write"))


def run(args: argparse.Namespace) -> None:
    path = args.file.resolve()
    if path.parent == settings.DATA_DIR.resolve() and path.name.startswith(("watten.sqlite3", "secret-key")):
        raise Refused(_("%(path)s belongs to the program. Choose another name.") % {"path": args.file})
    if path.exists() and not path.is_file():
        raise Refused(_("%(path)s is a folder, not a file.") % {"path": args.file})
    disk.save(path, export.everything())
    print(_("The backup is in %(path)s") % {"path": args.file})
