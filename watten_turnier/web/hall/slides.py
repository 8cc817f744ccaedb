"""What the projector shows now. The browser breaks a long slide into pages."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from watten_turnier.core.games import Kind
from watten_turnier.documents import bracket
from watten_turnier.tournaments.queries import prizes
from watten_turnier.tournaments.queries.standings import Placing, group_tables, standings
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State
from watten_turnier.wording.columns import write_group
from watten_turnier.wording.rounds import round_title

from .rows import just_called, match_rows, team_cell

MOST_NAMED = 32  # tables; beyond that, a turn through all the names would take minutes
LEADERS = 10
BRACKET_DEPTH = 3
MOST_BRACKET_PARTS = 8


class Slide(NamedTuple):
    key: str
    title: str
    layout: str  # "rows", "tiles" or "picture"
    body: str
    legend: tuple[str, ...] = ()


def slides(state: State) -> list[Slide]:
    round_ = state.current_round
    if round_ is None:
        return []
    if state.sells_tickets:
        called = match_rows(just_called(state), with_results=False)
        return [Slide("called", _("To the tables, please"), "rows", called)] if called else _ranking(state)
    matches = state.matches_in(round_)
    if state.is_in(round_):
        return [*_ranking(state), *([] if state.is_final else _results(state, round_, matches))]
    if not any(map(_has_begun, matches)):
        return [_seats(round_, matches), *_ranking(state, most=LEADERS)]
    return [*_playing(round_, matches), *_results(state, round_, matches), *_ranking(state)]


def news(state: State) -> str:
    """When this changes, the hall must look at once, and the projector returns to its first page."""
    if state.sells_tickets:
        return str(max(state.matches, default=0))
    return str(state.current_round.id if state.current_round else 0)


def _has_begun(match: MatchInfo) -> bool:
    """A walkover may be entered while the others still look for their seats."""
    return match.is_disputed or any(game.kind is not Kind.WALKOVER for game in match.result.games)


def _seats(round_: RoundInfo, matches: list[MatchInfo]) -> Slide:
    bye = format_html('<span class="bye">{}</span>', _("Bye"))
    seats = sorted(((team, m.table or bye) for m in matches for team in m.teams), key=lambda s: s[0].number)
    title = _("%(round)s: who sits where") % {"round": round_title(round_)}
    if len(matches) > MOST_NAMED:
        tiles = (
            f'<li><span class="start-number">{team.number}</span> <b>{table}</b></li>'
            for team, table in seats
        )
        return Slide("seats", title, "tiles", _joined(tiles), (_("Start number, then table"),))
    lines = (f"<li>{team_cell(team)} <b>{table}</b></li>" for team, table in seats)
    return Slide("seats", title, "rows", _joined(lines), (_("Team"), _("Table")))


def _playing(round_: RoundInfo, matches: list[MatchInfo]) -> list[Slide]:
    out = [match for match in matches if match.is_out]
    title = _("%(round)s: still playing") % {"round": round_title(round_)}
    if len(out) > MOST_NAMED // 2:
        tiles = _joined(f"<li><b>{match.table}</b></li>" for match in out)
        return [Slide("playing", title, "tiles", tiles, (_("Tables"),))]
    return [Slide("playing", title, "rows", match_rows(out, with_results=False))]


def _results(state: State, round_: RoundInfo, matches: list[MatchInfo]) -> list[Slide]:
    done = [match for match in matches if match.is_complete]
    if state.tournament.standings_held or not done or len(matches) > MOST_NAMED:
        return []
    title = _("%(round)s: results") % {"round": round_title(round_)}
    return [Slide("results", title, "rows", match_rows(done, with_results=True))]


def _ranking(state: State, most: int | None = None) -> list[Slide]:
    """The bracket or the groups while they are played, and otherwise the standings."""
    if state.tournament.standings_held:
        return []
    parts = bracket.parts(state, BRACKET_DEPTH, remaining=True)
    parts = parts if len(parts) <= MOST_BRACKET_PARTS else []
    pictures = [Slide(f"bracket-{at}", part.title, "picture", part.svg()) for at, part in enumerate(parts)]
    if not state.has_results or (pictures and not state.is_final):
        return pictures
    legend = (_("Place"), _("Points"))
    if not state.is_final and (groups := group_tables(state, state.stage)):
        return [Slide("groups", _("Groups"), "rows", _joined(map(_group, groups.items())), legend)]
    rows = [row for row in standings(state) if row.place][:most]
    title = _("Final standings") if prizes.are_settled(state) else _("Standings so far")
    if state.stage.format.eliminates:  # its places do not follow from the points
        return [Slide("standings", title, "rows", _places(rows, with_points=False), legend[:1]), *pictures]
    return [Slide("standings", title, "rows", _places(rows), legend), *pictures]


def _group(table: tuple[int, list[Placing]]) -> str:
    group, rows = table
    title = _("Group %(group)s") % {"group": write_group(group)}
    return format_html('<li class="group"><h2>{}</h2><ul>{}</ul></li>', title, _places(rows))


def _places(rows: list[Placing], *, with_points: bool = True) -> SafeString:
    return _joined(
        f'<li><b class="place">{row.place}.</b> {team_cell(row.team)} '
        f"<b>{row.tally.points if with_points else ''}</b></li>"
        for row in rows
    )


def _joined(lines: Iterable[str]) -> SafeString:
    return SafeString("".join(lines))
