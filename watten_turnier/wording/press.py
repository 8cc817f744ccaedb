"""A report for the local paper, which an editor can print as it is."""

from collections.abc import Iterator
from itertools import groupby

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from watten_turnier.core.games import Kind
from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.queries.clubs import club_standings
from watten_turnier.tournaments.queries.prizes import PODIUM, awards
from watten_turnier.tournaments.queries.standings import Placing, standings
from watten_turnier.tournaments.state import State, TeamInfo

from . import clubs, listing
from .prizes import money
from .tournaments import EDITION


def report(state: State) -> str:
    tournament = state.tournament
    rows = [row for row in standings(state) if row.place]
    paragraphs = (
        [", ".join(filter(None, (tournament.name, tournament.place)))],
        [*_opening(state), *_podium(state, rows)],
        dict.fromkeys([*_extras(state), *_last_place(state, rows)]),
        _thanks(state),
    )
    return "\n\n".join(filter(None, map(" ".join, paragraphs)))


def _opening(state: State) -> Iterator[str]:
    count = len({row.team for row in standings(state) if not row.team.stand_in})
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
    for_places = [award for award in awards(state) if award.prize.kind == Prize.Kind.PLACE]
    for place, run in groupby(rows, key=lambda row: row.place or 0):
        if place > PODIUM:
            return
        level = list(run)
        if len(_teams(level)) == 1:
            yield from _placed(state, level[0])
        else:
            sentence = _("Victory was shared by %(teams)s.")
            if place > 1:
                sentence = _("Place %(place)s was shared by %(teams)s.")
            yield sentence % {"place": place, "teams": _all_named(level)}
        yield from _reward([prize for prize, own in for_places if own and own[0] in level], level)


def _placed(state: State, row: Placing) -> Iterator[str]:
    """Only games at a table are told as won. What was credited without play gets a sentence of its own."""
    wins, played, byes, walkovers = _evening_of(state, row)
    games = ngettext("%(wins)s of %(count)s game", "%(wins)s of %(count)s games", played)
    facts = {
        "team": _named(row.team),
        "place": row.place,
        "count": row.tally.points,
        "games": games % {"wins": wins, "count": played},
    }
    if not wins:
        sentence = _("Place %(place)s went to %(team)s.")
    elif row.place != 1:
        sentence = _("Place %(place)s went to %(team)s, with wins in %(games)s.")
    elif not row.stage.format.ranks_by_points:
        sentence = _("The final was won by %(team)s, after wins in %(games)s in all.")
    else:
        sentence = ngettext(
            "Victory went to %(team)s, with %(count)s point and wins in %(games)s.",
            "Victory went to %(team)s, with %(count)s points and wins in %(games)s.",
            row.tally.points,
        )
    yield sentence % facts
    if byes:
        yield ngettext("There was also a bye.", "There were also %(count)s byes.", byes) % {"count": byes}
    if walkovers:
        sentence = ngettext(
            "One more game was won without play.", "%(count)s more games were won without play.", walkovers
        )
        yield sentence % {"count": walkovers}


def _evening_of(state: State, row: Placing) -> tuple[int, int, int, int]:
    """Games won at a table, games played there, byes, and games won because the opponent was absent."""
    matches = [
        match
        for match in state.matches_of(row.team)
        if state.counts(match)
        and (row.entrant in match.entrants or match.round.stage.position < row.stage.position)
    ]
    games = [(game.kind, game.winner == m.side_of(row.team)) for m in matches for game in m.games]
    at_a_table = [is_won for kind, is_won in games if kind in (Kind.PLAYED, Kind.CLOCK)]
    byes = sum(match.is_bye for match in matches)
    return sum(at_a_table), len(at_a_table), byes, games.count((Kind.WALKOVER, True))


def _extras(state: State) -> Iterator[str]:
    """Each prize with its reward, in one piece."""
    if state.rules.ranks_clubs and (of_clubs := clubs.for_the_press(club_standings(state))):
        yield of_clubs
    for prize, rows in awards(state):
        facts, reward = {"team": _all_named(rows), "tag": prize.tag}, _reward([prize], rows)
        if rows and prize.kind in (Prize.Kind.TAG, Prize.Kind.CLUB):
            yield " ".join([_("The special prize “%(tag)s” went to %(team)s.") % facts, *reward])
        elif rows and prize.kind == Prize.Kind.LAST:
            yield " ".join([_("The consolation prize went to %(team)s.") % facts, *reward])


def _last_place(state: State, rows: list[Placing]) -> Iterator[str]:
    """Unless a consolation prize has named it. Nobody is named for going home early, or in a tie."""
    if len(rows) <= PODIUM or any(prize.kind == Prize.Kind.LAST for prize in state.layout.prizes):
        return
    *_others, before, last = rows
    if last.team.is_active and last.place != before.place:
        yield _("Last place went to %(team)s.") % {"team": _named(last.team)}


def _reward(prizes: list[Prize], winners: list[Placing]) -> list[str]:
    cash = sum(prize.money for prize in prizes)
    things = [*([money(cash)] if cash else []), *(prize.goods for prize in prizes if prize.goods)]
    sentence = _("They shared: %(things)s.") if len(_teams(winners)) > 1 else _("The prize: %(things)s.")
    return [sentence % {"things": listing(things, len(things))}] if things else []


def _thanks(state: State) -> list[str]:
    donors = list(dict.fromkeys(prize.donor for prize, _rows in awards(state) if prize.donor))
    sentence = _("For donating prizes, the organisers thank: %(donors)s.")
    return [sentence % {"donors": listing(donors, len(donors))}] if donors else []


def _teams(rows: list[Placing]) -> list[TeamInfo]:
    return list(dict.fromkeys(row.team for row in rows))


def _all_named(rows: list[Placing]) -> str:
    """A plain "and" already stands between partners."""
    between = _("as well as")
    return f" {between} ".join(map(_named, _teams(rows)))


def _named(team: TeamInfo) -> str:
    players = listing(team.players)
    details = ", ".join(filter(None, (team.name and players, team.club)))
    return f"{team.name or players} ({details})" if details else team.name or players
