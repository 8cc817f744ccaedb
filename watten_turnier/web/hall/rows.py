"""Matches as the hall reads them. Plain loops, because a template's would take ten times as long."""

import unicodedata
from collections.abc import Iterable
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from watten_turnier.core.games import Kind, shown_score
from watten_turnier.tournaments.state import MatchInfo, State, TeamInfo


def just_called(state: State) -> list[MatchInfo]:
    """With tickets: the matches being played, the newest first."""
    return sorted((match for match in state.unsettled if match.is_out), key=lambda match: -match.id)


def found(matches: Iterable[MatchInfo], query: str) -> list[MatchInfo]:
    """By start number, or by parts of one team's names."""
    words = _folded(query).split()

    def is_meant(team: TeamInfo) -> bool:
        if query.isdigit():
            return query.lstrip("0") == str(team.number)
        label = _folded(team.label)
        return all(word in label for word in words)

    return [match for match in matches if any(map(is_meant, match.teams))]


def _folded(text: str) -> str:
    """So that `kovacic` finds Kovačič, and `grossl` Größl."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def match_rows(matches: Iterable[MatchInfo], *, with_results: bool) -> SafeString:
    table, bye, wins = _("Table"), _("Bye"), _("has won")
    walkover, provisional, disputed = _("walkover"), _("provisional"), _("being cleared up")
    tick = f'<span role="img" aria-label="{wins}">✓</span> '
    won, rows = ' class="won"', []
    for match in matches:
        shown = with_results and not match.is_bye
        games = match.games if shown else ()
        winner = match.winner if shown else None
        scores = [shown_score(match.ruleset, game) for game in games]
        lines = [
            f'<p{won * (entrant is winner)}>{team_cell(entrant.team)}<span class="scores">'
            f"{tick * (entrant is winner)}{''.join(f'<i>{score[side]}</i> ' for score in scores)}</span></p>"
            for side, entrant in enumerate(match.entrants)
        ]
        remarks = {
            bye: match.is_bye,
            walkover: any(game.kind is Kind.WALKOVER for game in games),
            provisional: shown and match.is_reported,
            disputed: shown and match.is_disputed,
        }
        if remark := ", ".join(text for text, holds in remarks.items() if holds):
            lines.append(f'<p class="hint">{remark}</p>')
        where = f"<small>{table}</small> {match.table}" if match.table else "–"
        rows.append(f'<li><b class="table">{where}</b><div>{"".join(lines)}</div></li>')
    return SafeString("\n".join(rows))


def team_cell(team: TeamInfo) -> str:
    return f'<span class="start-number">{team.number}</span> <span class="team">{escape(team.label)}</span>'
