"""What can be in the way of the evening's next step."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "draft-is-open": _("%(round)s is still a draft. Publish it or discard it first."),
    "too-few-teams": _("A draw needs at least two teams."),
    "all-drawn": _("All rounds have been drawn."),
    "results-missing": _("%(round)s still lacks final results: table %(tables)s."),
    "results-in-the-way": _("%(round)s already has results: table %(tables)s."),
    "not-checked-in": _("Not checked in yet: no. %(teams)s."),
    "not-seated": _("Without a match in %(round)s: no. %(teams)s."),
    "gone-on-by-file": _(
        "The file has no. %(teams)s go on to %(round)s, which its games alone do not show. "
        "A file holds no deciders, deductions, withdrawals or disqualifications: enter those yourself."
    ),
    "played-before": _("No. %(teams)s have played each other before."),
    "bye-again": _("No. %(teams)s has had a bye before."),
    "games-missing": _("Please enter all games of the match."),
    "sheet-is-taken": _("Two phones have reported with this sheet. Use one of them, or go to the desk."),
    "stale-result": _("This result has been changed in the meantime. Please look at what is stored now."),
}
