"""What the projector shows now. The browser breaks a long slide into pages."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from watten_turnier.core.games import Kind
from watten_turnier.documents import bracket
from watten_turnier.documents.patterns import Pattern, joined
from watten_turnier.tournaments.queries import prizes
from watten_turnier.tournaments.queries.standings import Placing, group_tables, standings
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State
from watten_turnier.wording.columns import write_group
from watten_turnier.wording.rounds import round_title

from .rows import just_called, match_rows

MOST_NAMED = 32  # tables; beyond that, a turn through all the names would take minutes
LEADERS = 10
BRACKET_DEPTH = 3
MOST_BRACKET_PARTS = 8


class Slide(NamedTuple):
    key: str
    title: str
    layout: str  # its template in hall/slides/
    content: object  # what that template needs
    legend: tuple[str, ...] = ()

    @property
    def template(self) -> str:
        return f"hall/slides/{self.layout}.html"


def slides(state: State) -> list[Slide]:
    round_ = state.current_round
    if round_ is None:
        return []
    if not state.plays_in_step:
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
    if not state.plays_in_step:
        return str(max(state.matches, default=0))
    return str(state.current_round.id if state.current_round else 0)


def _has_begun(match: MatchInfo) -> bool:
    """A walkover may be entered while the others still look for their seats."""
    return match.is_disputed or any(game.kind is not Kind.WALKOVER for game in match.result.games)


def _seats(round_: RoundInfo, matches: list[MatchInfo]) -> Slide:
    is_named = len(matches) <= MOST_NAMED
    seat = Pattern("hall/slides/seat.html", is_named=is_named)
    bye = Pattern("hall/slides/seat.html", is_named=is_named, is_bye=True)
    tables = {team: match.table for match in matches for team in match.teams}
    seats = joined(
        (seat if tables[team] else bye).fill(number=team.number, label=team.label, table=tables[team])
        for team in sorted(tables, key=lambda team: team.number)
    )
    title = _("%(round)s: who sits where") % {"round": round_title(round_)}
    if is_named:
        return Slide("seats", title, "rows", seats, (_("Team"), _("Table")))
    return Slide("seats", title, "tiles", seats, (_("Start number, then table"),))


def _playing(round_: RoundInfo, matches: list[MatchInfo]) -> list[Slide]:
    out = [match for match in matches if match.is_out]
    title = _("%(round)s: still playing") % {"round": round_title(round_)}
    if len(out) > MOST_NAMED // 2:
        tiles = Pattern("hall/slides/table.html").fill_rows([match.table] for match in out)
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
        tables = [(write_group(group), _places(rows)) for group, rows in groups.items()]
        return [Slide("groups", _("Groups"), "groups", tables, legend)]
    rows = [row for row in standings(state) if row.place][:most]
    title = _("Final standings") if prizes.are_settled(state) else _("Standings so far")
    if not state.stage.format.ranks_by_points:
        return [Slide("standings", title, "rows", _places(rows, with_points=False), legend[:1]), *pictures]
    return [Slide("standings", title, "rows", _places(rows), legend), *pictures]


def _places(rows: list[Placing], *, with_points: bool = True) -> SafeString:
    return Pattern("hall/slides/place.html").fill_rows(
        (row.place or "", row.team.number, row.team.label, row.tally.points if with_points else "")
        for row in rows
    )
