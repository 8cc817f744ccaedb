"""A series as a list. It belongs to no one tournament, and so stands outside the registry."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from watten_turnier.core.series import Line
from watten_turnier.tournaments.models import Series
from watten_turnier.tournaments.queries.series import Table
from watten_turnier.wording import listing as in_words
from watten_turnier.wording.rules import CRITERION_NAMES

from . import pdf, spreadsheets, wall
from .listing import Cell, Column, Listing

NAME = "series"
KINDS = ("pdf", "xlsx", "csv", "html")
MOST_DATED_COLUMNS = 6  # more evenings go by number, which takes less room
MOST_EVENINGS_ON_PAPER = 12


def series_listing(table: Table, lines: Sequence[Line] | None = None) -> Listing:
    """Of all its lines, or of some."""
    columns = [
        Column("place", _("Place"), numeric=True),
        Column("team", _("Name")),
        Column("points", _("Points"), numeric=True),
        Column("evenings", _("Evenings"), numeric=True),
        *_evening_columns(table),
        Column("club", _("Club/village")),
    ]
    rows: list[tuple[Cell, ...]] = [
        (
            line.place,
            table.people[line.person].name,
            line.points,
            len(line.evenings),
            *(_points(line, at) for at in range(len(table.evenings))),
            table.people[line.person].club,
        )
        for line in (table.lines if lines is None else lines)
    ]
    return Listing(
        _("Series standings"),
        columns,
        rows,
        note=_rule(table),
        provisional=not table.is_final,
        status=_("final") if table.is_final else _("provisional"),
        reading_order=("place", "team", "club", *(column.key for column in columns[2:-1])),
    ).without_empty("club")


def prepare(table: Table) -> Callable[[], str]:
    """What it returns does the slow part, on any thread."""
    return translation.override(translation.get_language())(partial(_page, table))


def write(table: Table, kind: str) -> bytes:
    if kind == "xlsx":
        return spreadsheets.write_xlsx([series_listing(table)], table.series.name)
    if kind == "csv":
        with translation.override("de"):
            return spreadsheets.write_csv(series_listing(table))
    return pdf.convert(_page(table)) if kind == "pdf" else _page(table).encode()


def _page(table: Table) -> str:
    listing = series_listing(table)
    if len(table.evenings) > MOST_EVENINGS_ON_PAPER:
        listing = replace(listing, reading_order=("place", "team", "club", "points", "evenings"))
    dates = dict.fromkeys(date_format(evening.date) for evening in table.evenings[:1] + table.evenings[-1:])
    context = {
        "tournament": {"name": table.series.name, "place": " – ".join(dates)},
        "title": listing.title,
        "lay_out": partial(wall.leaves, listing),
        "now": timezone.localtime(),
    }
    return render_to_string("documents/lists.html", context)


def _evening_columns(table: Table) -> list[Column]:
    days = Counter(evening.date for evening in table.evenings)
    is_dated = len(table.evenings) == len(days) <= MOST_DATED_COLUMNS
    columns = []
    for number, evening in enumerate(table.evenings, 1):
        day = date_format(evening.date, "SHORT_DATE_FORMAT")
        heading = day if days[evening.date] == 1 else f"{day} ({number})"
        short = f"{evening.date:%d.%m.}" if is_dated else f"{number}."
        columns.append(Column(f"evening{number}", heading, numeric=True, short=short))
    return columns


def _points(line: Line, at: int) -> Cell:
    if at not in line.evenings:
        return None
    # Not round brackets, which a spreadsheet reads as a minus.
    return f"[{line.evenings[at].points}]" if at in line.dropped else line.evenings[at].points


def _rule(table: Table) -> str:
    if table.series.counting == Series.Counting.POINTS:
        sentences = [_("Everybody gets their team's points.")]
    else:
        sentences = [_("Everybody gets one point for each team placed level with theirs or below it.")]
    if best := table.series.best:
        counted = ngettext(
            "The best evening counts; dropped ones are in [brackets].",
            "The best %(count)s evenings count; dropped ones are in [brackets].",
            best,
        )
        sentences.append(counted % {"count": best})
    if ties := [CRITERION_NAMES[code] for code in table.tie_breaks]:
        sentences.append(_("Ties go by: %(criteria)s.") % {"criteria": in_words(ties)})
    return " ".join(sentences)
