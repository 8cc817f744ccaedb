"""Results in words: the same for the desk, the phones and the log."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core import matches
from watten_turnier.core.games import Game, Kind, shown_score, worth
from watten_turnier.tournaments.state import MatchInfo, Side, TeamInfo

from . import in_game, score_text
from .rules import offence_name

WITHOUT_A_LOGIN = {
    ":sheet": gettext_lazy("Score sheet"),
    ":sheet2": gettext_lazy("Score sheet, second phone"),
    ":guest": gettext_lazy("A guest's phone"),
    ":command": gettext_lazy("Command line"),
    ":demo": gettext_lazy("Demo"),
}
HOW = {
    Kind.WALKOVER: gettext_lazy("walkover"),
    Kind.CLOCK: gettext_lazy("on time"),
    Kind.NOT_BEGUN: gettext_lazy("not begun"),
}


def team_text(team: TeamInfo | Side) -> str:
    return _("No. %(number)s %(team)s") % {"number": team.number, "team": team}


def game_text(match: MatchInfo, game: Game, side: int | None = None) -> str:
    """`15:9` as that side sees it, and how it came about unless it was simply played."""
    score = shown_score(match.ruleset, game)
    text = score_text(reversed(score) if side else score)
    # Who was absent is credited with less than the winner concedes.
    if side is not None and side in game.absent and not match.ruleset.game.winner_only:
        own = worth(match.ruleset, game)[side]
        text = score_text((own.scored, own.conceded))
    return f"{text} {HOW[game.kind]}" if game.kind in HOW else text


def games_text(match: MatchInfo, games: Sequence[Game], side: int | None = None) -> str:
    return ", ".join(game_text(match, game, side) for game in games)


def verdict(match: MatchInfo, games: Sequence[Game]) -> str:
    """Names the winner."""
    if not match.rules.is_complete(games):
        counts = {"count": len(games), "games": match.rules.most_games}
        return _("%(count)s of %(games)s games are in.") % counts
    if all(len(game.absent) == len(match.sides) for game in games):
        return _("Neither side came. Nobody wins.")
    wins, side = score_text(sorted(matches.wins(games), reverse=True)), matches.winner(games)
    if side is None:
        return _("Level at %(wins)s games.") % {"wins": wins}
    if len(games) == 1:
        return _("%(team)s wins.") % {"team": team_text(match.sides[side])}
    return _("%(team)s wins by %(wins)s games.") % {"team": team_text(match.sides[side]), "wins": wins}


def notes(match: MatchInfo, games: Sequence[Game]) -> list[str]:
    """Penalties, and whatever else the bare scores do not tell."""
    return [in_game(number, note) for number, game in enumerate(games, 1) for note in _notes(match, game)]


def _notes(match: MatchInfo, game: Game) -> list[str]:
    found = [
        _("%(offence)s by no. %(team)s")
        % {"offence": offence_name(match.ruleset, str(entry.what)), "team": match.sides[entry.side].number}
        for entry in game.penalties
    ]
    if game.written:
        numbers = {"written": game.written, "score": max(game.score)}
        found.append(_("%(written)s was written and is read as %(score)s") % numbers)
    if game.comeback and match.ruleset.points.zruckschneider:
        found.append(_("Zruckschneider"))
    return found


def actor(by: str) -> str:
    """Who did something. Anybody without a login is stored with a leading colon."""
    if by.startswith(":team:"):
        return _("Team card no. %(team)s") % {"team": by.removeprefix(":team:")}
    return str(WITHOUT_A_LOGIN.get(by, by))
