"""What the formats object to, and what they give notice of."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "more-rounds-than-opponents": _(
        "%(rounds)s rounds are planned, but this field allows only %(most)s without a rematch."
    ),
    "more-rounds-than-partners": _(
        "%(rounds)s rounds are planned, but this field allows only %(most)s with a new partner each time."
    ),
    "too-few-players": _("It takes four players to fill a table."),
    "pairs-entered": _("Here everybody needs a start number of their own, but some entries have two names."),
    "partner-again": _("Players %(teams)s have a partner whom they have already had."),
    "rotation-repeats": _(
        "%(rounds)s rounds are planned, but after round %(most)s the moving teams are back at their "
        "first table and meet the same opponents again."
    ),
    "round-robin-too-long": _(
        "Everyone against everyone would take %(rounds)s rounds, and the limit is %(most)s. Play in groups."
    ),
    "too-few-tables": _(
        "A round needs %(needed)s tables and the hall has %(tables)s, so some teams must wait."
    ),
    "rematch": _("Teams %(teams)s meet an opponent whom they have already played."),
    "second-bye": _("Another bye could not be avoided for No. %(teams)s."),
    "one-club-too-large": _(
        "One club has more than half of the teams. Tables in each round where it meets itself: %(tables)s."
    ),
    "clubs-not-apart": _("Teams %(teams)s meet a team of their own club: it could not be avoided."),
    "table-pin-clash": _(
        "Team %(team)s cannot have its fixed table %(table)s: another team's fixed table clashes."
    ),
    "tie-at-the-line": _("Teams %(teams)s are tied, and that decides who goes on. Record a decider first."),
    "no-stand-in-to-relieve": _("There is no stand-in whose seat the team could take."),
    "no-seat-for-late-team": _("This round has no bye whose empty seat the team could take."),
}
