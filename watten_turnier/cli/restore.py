"""`restore`: brings back the tournaments of a backup or a snapshot."""

import argparse
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.backups import file
from watten_turnier.backups.restore import restore, taken_back
from watten_turnier.core.problems import Refused
from watten_turnier.wording import listing

from . import arguments

HELP = gettext_lazy("Restore the tournaments of a backup. Others stay as they are.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("a backup, or one of the automatic ones"))
    parser.add_argument("--only", metavar="SLUG", help=_("restore just this tournament of the file"))


def run(args: argparse.Namespace) -> None:
    backup = file.load(args.file)
    if args.only:
        backup = _with_only(backup, args.only)
    restored = restore(backup, arguments.BY)
    for compared, after in restored:
        is_new = compared.present is None
        sentence = _("Restored: %(name)s (%(slug)s)") if is_new else _("Replaced: %(name)s (%(slug)s)")
        print(sentence % vars(after.tournament))
        if compared.losses:
            print(taken_back(len(compared.losses)))
    if not restored:
        print(_("This backup holds no tournament."))


def _with_only(backup: file.Backup, slug: str) -> file.Backup:
    by_slug = {
        str(own.get("slug")): content for content in backup.tournaments for own in content["tournament"]
    }
    if slug not in by_slug:
        sentence = _("This backup does not hold %(slug)s, but: %(others)s.")
        raise Refused(sentence % {"slug": slug, "others": listing(by_slug) or "–"})
    return backup.with_only([by_slug[slug]])
