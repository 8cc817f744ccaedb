"""What is said of the clubs' ranking."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from watten_turnier.tournaments.queries.clubs import ClubPlacing

from . import listing


def what_counts(teams: int) -> str:
    """0 if the number is not known yet."""
    if not teams:
        return _("Each club counts with its best teams, as many as the smallest club has.")
    sentence = ngettext(
        "Each club counts with its best team.", "Each club counts with its best %(count)s teams.", teams
    )
    return sentence % {"count": teams}


def for_the_press(rows: list[ClubPlacing]) -> str:
    first = [row for row in rows if row.place == 1]
    if len(first) > 1:
        return _("First place among the clubs was shared by %(clubs)s.") % {
            "clubs": listing(row.name for row in first)
        }
    if len(rows) < 2:
        return ""
    second = listing(row.name for row in rows if row.place == 2)
    return _("Among the clubs, %(club)s won ahead of %(second)s.") % {"club": first[0].name, "second": second}
