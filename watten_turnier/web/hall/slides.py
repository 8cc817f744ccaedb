"""What the projector shows now. The browser breaks a long slide into pages."""

from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from watten_turnier.documents import bracket, ranked_by
from watten_turnier.documents.listing import as_text
from watten_turnier.documents.patterns import Pattern, joined
from watten_turnier.documents.ranked_by import Figure
from watten_turnier.tournaments.queries import hall, prizes
from watten_turnier.tournaments.queries.clubs import club_standings
from watten_turnier.tournaments.queries.standings import Placing, group_tables, standings
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State, TeamInfo
from watten_turnier.wording.columns import write_group
from watten_turnier.wording.entrants import team_word
from watten_turnier.wording.rounds import round_title

from .rows import just_called, match_rows

MOST_NAMED = 32  # tables; beyond that, a turn through all the names would take minutes
LEADERS = 10
FIGURES = 2  # beside a place: those that decide first
LEFT_OUT = (
    "ticket",
    "group",
    "stage_points",
    "direct",
)  # they decide nothing, repeat a sum or have no figure
BRACKET_DEPTH = 3
MOST_BRACKET_PARTS = 8


class Slide(NamedTuple):
    key: str
    title: str
    layout: str  # its template in hall/slides/
    content: object  # what that template needs
    legend: tuple[str, ...] = ()
    round: RoundInfo | None = None  # whose clock it shows, if not that of the hall's round

    @property
    def template(self) -> str:
        return f"hall/slides/{self.layout}.html"


def slides(state: State) -> list[Slide]:
    if not state.published_rounds:
        return []
    if not (round_ := hall.hall_round(state)):
        called = match_rows(just_called(state), with_results=False)
        return [Slide("called", _("To the tables, please"), "rows", called)] if called else _ranking(state)
    matches, beside = state.matches_in(round_), _other_rounds(state)
    if state.is_in(round_):
        return [*beside, *_ranking(state), *([] if state.is_final else _results(state, round_, matches))]
    if not hall.has_begun(state, round_):
        return [_seats(state, "seats", round_, matches), *beside, *_ranking(state, most=LEADERS)]
    playing = _playing("playing", round_, [match for match in matches if match.is_out])
    return [playing, *beside, *_results(state, round_, matches), *_ranking(state)]


def news(state: State) -> str:
    """When this changes, the hall must look at once, and the projector returns to its first page."""
    round_ = hall.hall_round(state)
    return str(round_.id if round_ else max(state.matches, default=0))


def _other_rounds(state: State) -> list[Slide]:
    slides = [
        _playing(f"playing-{round_.number}", round_, out) for round_, out in hall.stragglers(state).items()
    ]
    if coming := hall.coming_round(state):
        slides.append(_seats(state, "coming", coming, state.matches_in(coming)))
    return slides


def _seats(state: State, key: str, round_: RoundInfo, matches: list[MatchInfo]) -> Slide:
    is_named = len(matches) <= MOST_NAMED
    seat = Pattern("hall/slides/seat.html", is_named=is_named)
    bye = Pattern("hall/slides/seat.html", is_named=is_named, is_bye=True)
    tables = {
        team: _where(match, team) if is_named else match.table for match in matches for team in match.teams
    }
    seats = joined(
        (seat if tables[team] else bye).fill(number=team.number, label=team.label, table=tables[team])
        for team in sorted(tables, key=lambda team: team.number)
    )
    title = _("%(round)s: who sits where") % {"round": round_title(round_)}
    if is_named:
        where = _("Table, partner") if state.changes_partners else _("Table")
        return Slide(key, title, "rows", seats, (team_word(state), where), round_)
    return Slide(key, title, "tiles", seats, (_("Start number, then table"),), round_)


def _where(match: MatchInfo, team: TeamInfo) -> int | str:
    if partner := match.partner_of(team):
        return _("%(table)s with %(partner)s") % {"table": match.table, "partner": partner.number}
    return match.table


def _playing(key: str, round_: RoundInfo, out: list[MatchInfo]) -> Slide:
    title = _("%(round)s: still playing") % {"round": round_title(round_)}
    if len(out) > MOST_NAMED // 2:
        tiles = Pattern("hall/slides/table.html").fill_rows([match.table] for match in out)
        return Slide(key, title, "tiles", tiles, (_("Tables"),), round_)
    return Slide(key, title, "rows", match_rows(out, with_results=False), round=round_)


def _results(state: State, round_: RoundInfo, matches: list[MatchInfo]) -> list[Slide]:
    done = [match for match in matches if match.is_complete]
    if state.tournament.standings_held or not done or len(matches) > MOST_NAMED:
        return []
    title = _("%(round)s: results") % {"round": round_title(round_)}
    return [Slide("results", title, "rows", match_rows(done, with_results=True))]


def _ranking(state: State, most: int | None = None) -> list[Slide]:
    return [] if state.tournament.standings_held else [*_teams(state, most), *_clubs(state, most)]


def _clubs(state: State, most: int | None) -> list[Slide]:
    if not (state.rules.ranks_clubs and state.has_results and (rows := club_standings(state)[:most])):
        return []
    codes = [code for code in state.rules.ranking if code not in LEFT_OUT][:FIGURES]
    figures = [ranked_by.criterion(code, [row.tally for row in rows]) for code in codes]
    places = Pattern("hall/slides/place.html", figures=figures, is_club=True).fill_rows(
        (row.place, row.name, *(as_text(figure.cells[at]) for figure in figures))
        for at, row in enumerate(rows)
    )
    return [Slide("clubs", _("Club ranking"), "rows", places, _legend(figures))]


def _teams(state: State, most: int | None) -> list[Slide]:
    """The bracket or the groups while they are played, and otherwise the standings."""
    parts = bracket.parts(state, BRACKET_DEPTH, remaining=True)
    parts = parts if len(parts) <= MOST_BRACKET_PARTS else []
    pictures = [Slide(f"bracket-{at}", part.title, "picture", part.svg()) for at, part in enumerate(parts)]
    if not state.has_results or (pictures and not state.is_final):
        return pictures
    if not state.is_final and (groups := group_tables(state, state.stage)):
        tables = [(write_group(group), _places(rows, _sums(state, rows))) for group, rows in groups.items()]
        return [Slide("groups", _("Groups"), "groups", tables, _legend(_sums(state, [])))]
    rows = [row for row in standings(state) if row.place][:most]
    title = _("Final standings") if prizes.are_settled(state) else _("Standings so far")
    # Each stage is ranked by figures of its own, so it gets a slide of its own.
    by_stage = [list(own) for _stage, own in groupby(rows, key=lambda row: row.stage)]
    keys = ["standings", *(f"standings-{at}" for at in range(1, len(by_stage)))]
    return [
        *(_standings(state, key, title, own) for key, own in zip(keys, by_stage, strict=False)),
        *pictures,
    ]


def _standings(state: State, key: str, title: str, rows: list[Placing]) -> Slide:
    left_out = LEFT_OUT if rows[0].stage.format.has_groups else (*LEFT_OUT, "group_place")
    first = [figure for figure in ranked_by.before_the_sums(state, rows) if figure.column.key not in left_out]
    figures = [*first, *_sums(state, rows)]
    return Slide(key, title, "rows", _places(rows, figures), _legend(figures))


def _sums(state: State, rows: list[Placing]) -> list[Figure]:
    tallies = ranked_by.stage_tallies(state, rows)
    return [ranked_by.criterion(code, tallies) for code in state.rules.ranking if code not in LEFT_OUT]


def _legend(figures: list[Figure]) -> tuple[str, str]:
    return _("Place"), " · ".join(figure.column.heading for figure in figures[:FIGURES])


def _places(rows: list[Placing], figures: list[Figure]) -> SafeString:
    shown = figures[:FIGURES]
    return Pattern("hall/slides/place.html", figures=shown).fill_rows(
        (row.place or "", row.team.number, row.team.label, *(as_text(figure.cells[at]) for figure in shown))
        for at, row in enumerate(rows)
    )
