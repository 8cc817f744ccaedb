"""The knockout as pictures: one for a small bracket, and several parts for a large one."""

from dataclasses import dataclass
from html import escape
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from watten_turnier.core.formats import knockout
from watten_turnier.core.formats.knockout import Node
from watten_turnier.core.games import shown_score
from watten_turnier.core.matches import wins
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.state import MatchInfo, StageInfo, State, TeamInfo
from watten_turnier.wording.rounds import title_in

from .selection import Selection

ON_A_SCREEN, ON_PAPER = 6, 4  # rounds in one picture: 64 and 16 teams
# In the picture's own units. A seat holds a start number, two lines of names and a score.
WIDTH, SEAT, GAP, CAPTION, HEADING, TYPE = 236, 34, 20, 18, 22, 14
NUMBER, SCORE = 40, 26
PITCH = 2 * SEAT + CAPTION
INK, MUTED, FELT, WON = "#22201b", "#5b5546", "#1f4d3a", "#d5e8da"


@dataclass(frozen=True)
class Part:
    """Some successive rounds of the bracket, which lead to one match."""

    state: State
    stage: StageInfo
    columns: list[list[Node]]
    rounds: int  # of the whole bracket

    @property
    def title(self) -> str:
        if self.is_last:
            return _("Bracket")
        first, last = self.columns[0][0], self.columns[-1][0]
        parts = 2 ** (self.rounds - last.round)
        words = {"round": self._heading(first), "part": last.position + 1, "parts": parts}
        return _("%(round)s onwards, part %(part)s of %(parts)s") % words

    @property
    def is_last(self) -> bool:
        return self.columns[-1][0].round == self.rounds

    @property
    def is_empty(self) -> bool:
        return not any(node.entrants for nodes in self.columns for node in nodes)

    def svg(self) -> SafeString:
        shapes, bottom = [], 0.0
        for column, nodes in enumerate(self.columns):
            x, spread = column * (WIDTH + GAP), PITCH * 2**column
            shapes.append(_text(x, TYPE, self._heading(nodes[0]), f'font-weight="bold" fill="{FELT}"'))
            for row, node in enumerate(nodes):
                middle = HEADING + CAPTION / 2 + spread * (row + 0.5)
                if node.third_place:
                    middle += PITCH + CAPTION - spread
                elif column:
                    fork = f"M{x - GAP} {middle - spread / 4}h{GAP / 2}v{spread / 2}h{-GAP / 2}"
                    shapes.append(
                        f'<path d="{fork}M{x - GAP / 2} {middle}H{x}" fill="none" stroke="{MUTED}"/>'
                    )
                shapes += self._match(node, x, middle - SEAT)
                bottom = max(bottom, middle + SEAT)
        width, height = len(self.columns) * (WIDTH + GAP) - GAP + 2, round(bottom) + 2
        return SafeString(
            f'<svg xmlns="http://www.w3.org/2000/svg" class="bracket" width="{width}" height="{height}" '
            f'viewBox="-1 -1 {width} {height}" font-size="{TYPE}" fill="{INK}">{"".join(shapes)}</svg>'
        )

    def _heading(self, node: Node) -> str:
        return title_in(self.stage, self.stage.rounds[0].number + node.round - 1)

    def _match(self, node: Node, x: int, top: float) -> list[str]:
        match = _drawn(self.state, self.stage).get((node.round, node.pairing.slot)) if node.pairing else None
        captions = [_("For third place")] * node.third_place
        if match and match.is_out:
            captions.append(_("Table %(table)s") % {"table": match.table})
        shapes = [f'<rect x="{x}" y="{top}" width="{WIDTH}" height="{2 * SEAT}" fill="#fff"/>']
        if captions:
            shapes.append(_text(x, top - 4, " · ".join(captions), f'font-size="12" fill="{MUTED}"'))
        for side, (number, score) in enumerate(zip((node.first, node.second), _scores(match), strict=True)):
            y = top + side * SEAT
            if number is not None:
                shapes += _seat(x, y, self.stage.entrants[number].team, score, won=number == node.winner)
            elif match:
                shapes.append(_text(x + NUMBER, y + 22, _("Bye"), f'fill="{MUTED}"'))
        frame = f"M{x} {top}h{WIDTH}v{2 * SEAT}h{-WIDTH}zm0 {SEAT}h{WIDTH}"
        return [*shapes, f'<path d="{frame}" fill="none" stroke="{MUTED}"/>']


def exists(state: State) -> bool:
    return state.stage.settings.format == "knockout" and any(each.published for each in state.stage.rounds)


def parts(state: State, depth: int, *, remaining: bool = False) -> list[Part]:
    """Of at most `depth` rounds each. A draft is no part of them.

    `remaining` keeps only the parts that begin with the round being played, or that end with the final.
    """
    if not exists(state):
        return []
    stage = state.stage
    published = {round_.position for round_ in stage.rounds if round_.published}
    field = state.field(stage)
    tree = knockout.bracket(field._replace(history=tuple(p for p in field.history if p.round in published)))
    last_start = max(0, len(tree) - depth)
    starts = (
        [min(max(published) - 1, last_start)] if remaining else [*range(0, last_start, depth), last_start]
    )
    found = []
    for start in starts:
        rounds = tree[start : start + depth]
        if start == last_start:
            found.append(Part(state, stage, rounds, len(tree)))
            continue
        for at in range(count := len(rounds[-1])):
            columns = [nodes[at * len(nodes) // count : (at + 1) * len(nodes) // count] for nodes in rounds]
            found.append(Part(state, stage, columns, len(tree)))
    return found


def pages(state: State, selection: Selection) -> dict[str, Any]:
    if not (found := parts(state, ON_PAPER)):
        raise Refused(_("The bracket appears once the knockout's first round is published."))
    return {"parts": found}


def _drawn(state: State, stage: StageInfo) -> dict[tuple[int, int], MatchInfo]:
    def by_slot() -> dict[tuple[int, int], MatchInfo]:
        return {(m.round.position, m.slot): m for round_ in stage.rounds for m in state.matches_in(round_)}

    return state.remember(("by slot", stage), by_slot)


def _scores(match: MatchInfo | None) -> list[str]:
    """The score of a single game, and otherwise the games won."""
    if not match or match.is_bye or not match.games:
        return ["", ""]
    single = len(match.games) == 1 and match.is_complete
    return [str(n) for n in (shown_score(match.ruleset, match.games[0]) if single else wins(match.games))]


def _seat(x: int, y: float, team: TeamInfo, score: str, *, won: bool) -> list[str]:
    lines = [line for line in ((team.name, " / ".join(team.players)) if team.name else team.players) if line]
    first = y + (14 if len(lines) > 1 else 22)
    figure = 'text-anchor="middle" font-weight="bold"'
    return [
        f'<rect x="{x}" y="{y}" width="{WIDTH}" height="{SEAT}" fill="{WON}"/>' * won,
        _text(x + NUMBER / 2, y + 22, str(team.number), figure),
        *(_text(x + NUMBER, first + 15 * at, _fitted(line)) for at, line in enumerate(lines[:2])),
        _text(x + WIDTH - SCORE / 2, y + 22, score, figure if won else 'text-anchor="middle"'),
    ]


def _text(x: float, y: float, text: str, looks: str = "") -> str:
    return f'<text x="{x}" y="{y}" {looks}>{escape(text)}</text>' if text else ""


def _fitted(name: str) -> str:
    """Text in a picture does not wrap. The widths are those of a broad typeface, in em."""
    room = (WIDTH - NUMBER - SCORE) / TYPE
    for at, letter in enumerate(name):
        room -= (
            0.35 if letter in " ./-fijlrtI" else 1 if letter in "mwMW" else 0.75 if letter.isupper() else 0.62
        )
        if room < 0:
            return name[: at - 1].rstrip() + "…"
    return name
