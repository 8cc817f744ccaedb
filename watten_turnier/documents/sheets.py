"""Score sheets: for the tables, blank, and in the emergency pack."""

from collections.abc import Iterator
from math import ceil
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments.state import MatchInfo, State
from watten_turnier.wording.regional import spoken
from watten_turnier.wording.rounds import match_title

from . import addresses, wall, wall_lists
from .pictures import QrCode
from .selection import Selection, matches_of
from .sheet_grid import Grid

GAMES_ACROSS = 5
BAND_HEIGHTS = {1: 78, 2: 100, 3: 68}  # in millimetres, by how many a sheet has
GAP = "____"  # to write in


class Band(NamedTuple):
    """Games side by side."""

    grid: Grid
    headings: str
    boxes: str  # to tick below each game, for a bonus that its score does not show


class Sheet(NamedTuple):
    title: str
    sides: list[str]
    signatures: list[str]
    hint: str
    bands: list[Band]
    qr: QrCode | None = None


def sheets(state: State, selection: Selection) -> dict[str, Any]:
    matches = selection.narrow(matches_of(state, selection.one_round(state)))
    if selection.tables and not state.plays_in_step:
        # A table sees many matches of one level, and a reprint is for the one now playing.
        matches = [match for match in matches if match.is_out] or matches
    if all(match.is_bye for match in matches):
        raise Refused(_("No table is playing, so there is no score sheet to print."))
    return for_matches(state, matches)


def for_matches(state: State, matches: list[MatchInfo]) -> dict[str, Any]:
    found = _sheets(state, matches)
    return {"sheets": found, "grids": _grids(found)}


def blank(state: State, selection: Selection) -> dict[str, Any]:
    """One page of them, for the stage being played."""
    ruleset, games = state.stage.match_rules.ruleset, state.stage.match_rules.most_games
    title = _title(GAP, " ".join([_("Round"), GAP]))
    side = " ".join([_numbered(GAP), "·", GAP * 9, _to_tick(_("deals first"))])
    bands = list(_bands(ruleset, games, [GAP] * 2))
    sheet = Sheet(title, [side] * 2, _signatures([GAP] * 2), _hint(ruleset), bands)
    found = [sheet] * (2 if games <= GAMES_ACROSS else 1)
    return {"sheets": found, "grids": _grids(found)}


def pack(state: State, selection: Selection) -> dict[str, Any]:
    """All that the evening needs to go on without the laptop."""
    still_open = [round_ for round_ in selection.rounds(state) if not state.is_in(round_)]
    if not still_open:
        raise Refused(_("No published round is still open, so there is nothing to print ahead."))
    parts = [
        (
            [wall.leaves(listing(state, round_)) for listing in (wall_lists.pairings, wall_lists.seats)],
            _sheets(state, matches_of(state, round_)),
        )
        for round_ in (still_open if state.plays_in_step else [None])
    ]
    grids = _grids([sheet for _lists, own in parts for sheet in own])
    return {"teams": wall.leaves(wall_lists.teams(state)), "parts": parts, "grids": grids}


def _sheets(state: State, matches: list[MatchInfo]) -> list[Sheet]:
    qr_code = addresses.qr_codes(state)
    return [_sheet(match, qr_code(match.code)) for match in matches if not match.is_bye]


def _sheet(match: MatchInfo, qr: QrCode | None) -> Sheet:
    numbers = [str(side.number) for side in match.sides]
    sides = [f"{_numbered(number)} · {side.label}" for number, side in zip(numbers, match.sides, strict=True)]
    if match.first_dealer is not None:
        sides[match.first_dealer] += " ({})".format(_("deals first"))
    title = _title(match.table, match_title(match))
    bands = list(_bands(match.ruleset, match.rules.most_games, numbers))
    return Sheet(title, sides, _signatures(numbers), _hint(match.ruleset), bands, qr)


def _bands(ruleset: Ruleset, count: int, numbers: list[str]) -> Iterator[Band]:
    bands = ceil(count / GAMES_ACROSS)
    across = ceil(count / bands)
    for first in range(1, count + 1, across):
        games = range(first, min(first + across, count + 1))
        grid, sides = Grid(len(games), BAND_HEIGHTS[bands]), list(map(_numbered, numbers))
        above = grid.line([_("Game %(number)s") % {"number": game} for game in games])
        below = grid.line((sides if all(map(grid.holds, sides)) else numbers) * len(games))
        boxes = grid.line([_to_tick(_("Zruckschneider"))] * len(games))
        yield Band(grid, f"{above}\n{below}", boxes if ruleset.points.zruckschneider else "")


def _hint(ruleset: Ruleset) -> str:
    game = ruleset.game
    sentences = [_("Play to %(target)s.") % {"target": game.target}]
    if game.gespannt_from:
        gespannt = _("Gespannt from %(score)s: line in the narrow lane.") % {"score": game.gespannt_from}
        sentences.append(spoken(gespannt, ruleset.words))
    sentences.append(_("Mark the winner at the foot.") if game.winner_only else _("Final score at the foot."))
    return " ".join(sentences)


def _title(table: int | str, round_: str) -> str:
    return " · ".join([_("Table %(table)s") % {"table": table}, round_])


def _to_tick(text: str) -> str:
    return f"☐ {text}"


def _numbered(number: str) -> str:
    return _("No. %(number)s") % {"number": number}


def _signatures(numbers: list[str]) -> list[str]:
    return [_("Signature of no. %(number)s") % {"number": number} for number in numbers]


def _grids(found: list[Sheet]) -> list[Grid]:
    return sorted({band.grid for sheet in found for band in sheet.bands})
