"""A report for the local paper, which an editor can print as it is."""

import re
from collections.abc import Iterator

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.queries.clubs import club_standings
from watten_turnier.tournaments.queries.prizes import PODIUM, awards, handed_out
from watten_turnier.tournaments.queries.standings import Placing, standings
from watten_turnier.tournaments.state import State, TeamInfo

from . import clubs, listing
from .prizes import money

# "25. Preiswatten", but neither "1. FC" nor "3. März".
EDITION = re.compile(r"\b(\d{1,3})\.\s*[\w-]*(?:watt|turnier|schnaps|meisterschaft|pokal)", re.IGNORECASE)


def report(state: State) -> str:
    tournament = state.tournament
    rows = [row for row in standings(state) if row.place]
    paragraphs = (
        [", ".join(filter(None, (tournament.name, tournament.place)))],
        [*_opening(state, rows), *_podium(state, rows)],
        dict.fromkeys([*_extras(state), *_last_place(state, rows)]),
        _thanks(state),
    )
    return "\n\n".join(filter(None, map(" ".join, paragraphs)))


def _opening(state: State, rows: list[Placing]) -> Iterator[str]:
    count = len({row.team for row in rows})
    tables = len({match.table for match in state.published_matches if match.table})
    facts = {
        "count": count,
        "date": date_format(state.tournament.date),
        "tables": ngettext("at %(count)s table", "at %(count)s tables", tables) % {"count": tables},
    }
    sentence = ngettext(
        "On %(date)s, %(count)s team played %(tables)s.",
        "On %(date)s, %(count)s teams played %(tables)s.",
        count,
    )
    if state.team_size == 1:
        sentence = ngettext(
            "On %(date)s, %(count)s player played %(tables)s.",
            "On %(date)s, %(count)s players played %(tables)s.",
            count,
        )
    yield sentence % facts
    if edition := EDITION.search(state.tournament.name):
        yield _("It was edition no. %(number)s of the tournament.") % {"number": edition[1]}


def _podium(state: State, rows: list[Placing]) -> Iterator[str]:
    won = [(prize, row) for prize, own in handed_out(state) for row in own if prize.kind == Prize.Kind.PLACE]
    for row in rows:
        if (row.place or 0) <= PODIUM:
            yield _placed(row)
            yield from _reward([prize for prize, winner in won if winner is row])


def _placed(row: Placing) -> str:
    tally = row.tally
    games = ngettext("%(wins)s of %(count)s game", "%(wins)s of %(count)s games", tally.games)
    facts = {
        "team": _named(row.team),
        "place": row.place,
        "count": tally.points,
        "games": games % {"wins": tally.wins, "count": tally.games},
    }
    if row.place != 1:
        return _("Place %(place)s went to %(team)s, with wins in %(games)s.") % facts
    if not row.stage.format.ranks_by_points:
        return _("The final was won by %(team)s, after wins in %(games)s in all.") % facts
    sentence = ngettext(
        "Victory went to %(team)s, with %(count)s point and wins in %(games)s.",
        "Victory went to %(team)s, with %(count)s points and wins in %(games)s.",
        tally.points,
    )
    return sentence % facts


def _extras(state: State) -> Iterator[str]:
    """Each prize with its reward, in one piece."""
    if state.rules.ranks_clubs and (of_clubs := clubs.for_the_press(club_standings(state))):
        yield of_clubs
    for prize, rows in handed_out(state):
        facts = {"team": listing(_named(row.team) for row in rows), "tag": prize.tag}
        if rows and prize.kind in (Prize.Kind.TAG, Prize.Kind.CLUB):
            yield " ".join([_("The special prize “%(tag)s” went to %(team)s.") % facts, *_reward([prize])])
        elif rows and prize.kind == Prize.Kind.LAST:
            yield " ".join([_("The consolation prize went to %(team)s.") % facts, *_reward([prize])])


def _last_place(state: State, rows: list[Placing]) -> Iterator[str]:
    """Unless a consolation prize has named it. Nobody is named for going home early, or in a tie."""
    if len(rows) <= PODIUM or any(prize.kind == Prize.Kind.LAST for prize in state.layout.prizes):
        return
    *_others, before, last = rows
    if last.team.is_active and last.place != before.place:
        yield _("Last place went to %(team)s.") % {"team": _named(last.team)}


def _reward(prizes: list[Prize]) -> list[str]:
    cash = sum(prize.money for prize in prizes)
    things = [*([money(cash)] if cash else []), *(prize.goods for prize in prizes if prize.goods)]
    return [_("The prize: %(things)s.") % {"things": listing(things)}] if things else []


def _thanks(state: State) -> list[str]:
    donors = list(dict.fromkeys(prize.donor for prize, _rows in awards(state) if prize.donor))
    sentence = _("For donating prizes, the organisers thank: %(donors)s.")
    return [sentence % {"donors": listing(donors)}] if donors else []


def _named(team: TeamInfo) -> str:
    players = listing(team.players)
    details = ", ".join(filter(None, (team.name and players, team.club)))
    return f"{team.name or players} ({details})" if details else team.name or players
