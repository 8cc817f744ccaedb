"""The knockout as pictures: one for a small bracket, and several parts for a large one."""

from dataclasses import dataclass
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from watten_turnier.core.formats.base import Node
from watten_turnier.core.games import shown_score
from watten_turnier.core.matches import wins
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.state import MatchInfo, StageInfo, State, TeamInfo
from watten_turnier.wording.rounds import title_in

from . import bracket_picture
from .bracket_picture import Box, Seat, Stack, fitted
from .selection import Selection

ON_A_SCREEN, ON_PAPER = 6, 4  # rounds in one picture: 64 and 16 teams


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
        stacks = [Stack(self._heading(nodes[0]), list(map(self._box, nodes))) for nodes in self.columns]
        return bracket_picture.svg(stacks)

    def _heading(self, node: Node) -> str:
        return title_in(self.stage, self.stage.earlier_rounds + node.round)

    def _box(self, node: Node) -> Box:
        match = _drawn(self.state, self.stage).get((node.round, node.pairing.slot)) if node.pairing else None
        captions = []
        if node.third_place:
            captions.append(_("For third place"))
        if match and match.is_out:
            captions.append(_("Table %(table)s") % {"table": match.table})
        seats = []
        for side, (entrant, score) in enumerate(zip((node.first, node.second), _scores(match), strict=True)):
            if entrant is not None:
                team = self.stage.entrants[entrant].team
                line, second_line = _lines(team)
                seats.append(
                    Seat(side, team.number, line, second_line, score, has_won=entrant == node.winner)
                )
            elif match:
                seats.append(Seat(side, line=_("Bye")))
        return Box(" · ".join(captions), seats, node.third_place)


def exists(state: State) -> bool:
    return bool(state.bracket)


def parts(state: State, depth: int, *, remaining: bool = False) -> list[Part]:
    """Of at most `depth` rounds each. A draft is no part of them.

    `remaining` keeps only the parts that begin with the round being played, or that end with the final.
    """
    if not exists(state):
        return []
    stage, tree = state.stage, state.bracket
    published = state.field(stage).published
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
        return {match.seating.key: match for match in state.matches.values() if match.round.stage is stage}

    return state.remember(("by slot", stage), by_slot)


def _scores(match: MatchInfo | None) -> list[str]:
    """The score of a single game, and otherwise the games won."""
    if not match or match.is_bye or not match.games:
        return ["", ""]
    single = len(match.games) == 1 and match.is_complete
    return [str(n) for n in (shown_score(match.ruleset, match.games[0]) if single else wins(match.games))]


def _lines(team: TeamInfo) -> tuple[str, str]:
    names = (team.name, " / ".join(team.players)) if team.name else team.players
    first, second, *_rest = *filter(None, names), "", ""
    return fitted(first), fitted(second)
