"""`new`: an empty tournament."""

from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.accounts import logins
from watten_turnier.tournaments.actions import tournaments

from . import arguments

HELP = gettext_lazy("Creates a tournament.")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_slug(parser)
    arguments.add_shape(parser)


def run(args: Namespace) -> None:
    rules = arguments.ruleset(args)
    tournaments.create(logins.first_organiser(), arguments.BY, rules, name=args.slug, slug=args.slug)
    print(_("The tournament %(slug)s is created.") % {"slug": args.slug})
