"""A short report for the local paper."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.queries.clubs import club_standings
from watten_turnier.tournaments.queries.prizes import PODIUM, awards
from watten_turnier.tournaments.queries.standings import Placing, standings
from watten_turnier.tournaments.state import State, TeamInfo

from . import clubs, listing


def report(state: State) -> str:
    tournament = state.tournament
    rows = [row for row in standings(state) if row.place]
    count = len({row.team for row in rows})
    facts = {
        "count": count,
        "date": date_format(tournament.date),
        "name": f"{tournament.name}, {tournament.place}" if tournament.place else tournament.name,
    }
    opening = ngettext(
        "%(name)s: %(count)s team took part on %(date)s.",
        "%(name)s: %(count)s teams took part on %(date)s.",
        count,
    )
    if state.team_size == 1:
        opening = ngettext(
            "%(name)s: %(count)s player took part on %(date)s.",
            "%(name)s: %(count)s players took part on %(date)s.",
            count,
        )
    podium = (_placed(row) for row in rows if (row.place or 0) <= PODIUM)
    of_clubs = clubs.for_the_press(club_standings(state)) if state.rules.ranks_clubs else ""
    extras = (_extra(prize, won[0].team) for prize, won in awards(state) if len(won) == 1)
    return " ".join([opening % facts, *podium, *dict.fromkeys(filter(None, (of_clubs, *extras)))])


def _placed(row: Placing) -> str:
    facts = {"team": _named(row.team), "place": row.place, "count": row.tally.points}
    if row.place == 1 and not row.stage.format.ranks_by_points:
        return _("The final was won by %(team)s.") % facts
    if row.place == 1:
        sentence = ngettext(
            "Victory went to %(team)s with %(count)s point.",
            "Victory went to %(team)s with %(count)s points.",
            row.tally.points,
        )
        return sentence % facts
    return _("Place %(place)s went to %(team)s.") % facts


def _extra(prize: Prize, team: TeamInfo) -> str:
    facts = {"team": _named(team), "tag": prize.tag}
    if prize.kind in (Prize.Kind.TAG, Prize.Kind.CLUB):
        return _("The special prize “%(tag)s” went to %(team)s.") % facts
    return _("The consolation prize went to %(team)s.") % facts if prize.kind == Prize.Kind.LAST else ""


def _named(team: TeamInfo) -> str:
    players = listing(team.players)
    details = ", ".join(filter(None, (team.name and players, team.club)))
    return f"{team.name or players} ({details})" if details else team.name or players
