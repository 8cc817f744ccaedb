"""`series`: evenings that belong together."""

from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments.actions import series
from watten_turnier.tournaments.models import Series

from . import arguments

HELP = gettext_lazy("Makes a series of several tournaments, or sets its evenings anew.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=_("Name of the series"))
    parser.add_argument("slugs", metavar="SLUG", nargs="+", help=_("the tournament's short name"))
    parser.add_argument(
        "--best",
        type=arguments.whole_number,
        default=0,
        metavar="N",
        help=_("only the best N evenings count"),
    )
    parser.add_argument("--by-place", action="store_true", help=str(Series.Counting.PLACES.label))


def run(args: Namespace) -> None:
    evenings = {arguments.state_of(slug).tournament for slug in args.slugs}
    if not 0 < len(name := args.name.strip()) <= limits.NAME_LENGTH:
        raise Refused(Problem("series-name-length", most=limits.NAME_LENGTH))
    if args.best > series.MOST_EVENINGS:
        raise Refused(Problem("too-many-evenings", most=series.MOST_EVENINGS))
    own = {"owner_id": next(iter(evenings)).owner_id, "name": name}
    one = Series.objects.filter(**own).first() or Series(**own)
    one.best = args.best
    one.counting = Series.Counting.PLACES if args.by_place else Series.Counting.POINTS
    series.save(one, evenings, arguments.BY)
    print(_("The series %(name)s is saved.") % {"name": name})
