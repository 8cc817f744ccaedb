"""The page behind a code: each match that needs the table's eye, then the others in brief."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _

from watten_turnier.core import notation
from watten_turnier.core.agreement import Games
from watten_turnier.core.games import shown_score
from watten_turnier.core.results import CARDS, Source
from watten_turnier.core.slate import Score
from watten_turnier.tournaments.actions.results import voice
from watten_turnier.tournaments.state import MatchInfo, Side, TeamInfo
from watten_turnier.wording import listing
from watten_turnier.wording import matches as words
from watten_turnier.wording.rounds import match_title

from ..games_form import GamesForm
from ..lookups import number_in
from . import empty_games, news, outlook
from .holder import Holder


class Version(NamedTuple):
    title: str
    games: list[tuple[Score, str]]  # with how it came about, unless it was simply played
    verdict: str
    notes: list[str]


class Block:
    """A match as its holder sees it."""

    def __init__(self, holder: Holder, match: MatchInfo, typed: QueryDict | None = None) -> None:
        self.holder, self.match, self.typed = holder, match, typed
        self.key, self.source = match.key, holder.source(match)
        self.is_asked = holder.is_asked(match)
        self.needs_a_word = self.is_asked or match.is_disputed
        self.has_spoken = holder.claim(match) is not None
        self.is_open = not (match.is_final or holder.state.tournament.locked)

    @property
    def title(self) -> str:
        return match_title(self.match)

    @property
    def opponent(self) -> Side | None:
        return self.match.side_against(self.holder.team) if self.holder.team else None

    @property
    def partner(self) -> TeamInfo | None:
        return self.match.partner_of(self.holder.team) if self.holder.team else None

    @property
    def following(self) -> "Block | None":
        """The next round may be called while this match's paper result still waits at the desk."""
        later = self.holder.played[self.holder.played.index(self.match) + 1 :]
        return next((Block(self.holder, match) for match in later if match.is_out), None)

    @property
    def shown(self) -> str:
        """What a yes or no is about."""
        return notation.write(self.match.games)

    @property
    def awaited(self) -> str:
        """Whose cards have yet to confirm."""
        claims = self.match.result.claims
        return listing(side.number for at, side in enumerate(self.match.sides) if CARDS[at] not in claims)

    @property
    def own_scores(self) -> str:
        return words.games_text(self.match, self.match.games, int(self.source is Source.SECOND))

    @property
    def verdict(self) -> str:
        return words.verdict(self.match, self.match.games)

    def versions(self) -> Iterator[Version]:
        """What counts; in a dispute, what each voice says."""
        match = self.match
        if not match.is_disputed:
            yield from [self._version("", match.games)] if match.games else []
            return
        voices = {CARDS[at]: words.team_text(side) for at, side in enumerate(match.sides)}
        for source, games in match.result.claims.items():
            yield self._version(voices.get(source) or words.actor(voice(match, source)), games)

    @cached_property
    def form(self) -> GamesForm:
        result = self.match.result
        return games_form(
            self.match, self.typed, self.holder.claim(self.match) or result.games or result.ruled
        )

    @property
    def rows_if_empty(self) -> str:
        return "" if self.form.is_bound or self.form.shown else empty_games.html(self.form)

    def _version(self, title: str, games: Games) -> Version:
        match = self.match
        verdict = words.verdict(match, games) if games else _("Objects, without scores of its own.")
        rows = [(shown_score(match.ruleset, g), words.game_text(match, g).partition(" ")[2]) for g in games]
        return Version(title, rows, verdict, words.notes(match, games))


def games_form(match: MatchInfo, typed: QueryDict | None, games: Games = ()) -> GamesForm:
    # A walkover that the desk has entered must be in the form too, or the rest could not be reported.
    form = GamesForm(match, typed, games=games, desk=any(game.absent for game in match.result.ruled))
    form.auto_id = f"m{match.key}_%s"  # a page may hold several
    return form


def receipt(match: MatchInfo) -> str:
    """Repeats what is stored, not what was sent."""
    games = match.games
    if not games:
        return _("Received. The reports differ, so the desk will settle it.")
    return _("Received. %(round)s, %(teams)s: %(scores)s. %(verdict)s") % {
        "round": match_title(match),
        "teams": _("no. %(first)s against no. %(second)s")
        % {"first": match.sides[0].number, "second": match.sides[1].number},
        "scores": words.games_text(match, games),
        "verdict": words.verdict(match, games),
    }


def about(holder: Holder, key: str) -> str:
    """Names a match for a refusal, which may arrive when the page shows another."""
    if match := holder.match(key):
        return ", ".join([match_title(match), _("Table %(number)s") % {"number": match.table}])
    number = number_in(key.partition("-")[0])
    return _("Round %(round)s") % {"round": number} if number else ""


def stays_with(request: HttpRequest, holder: Holder) -> MatchInfo | None:
    """An open page names the match that it shows or has a draft for, and keeps it while that is out."""
    keys = request.headers.get("X-Stays-With", "").split()
    return next((match for match in holder.played[::-1] if match.is_out and match.key in keys), None)


def show(
    request: HttpRequest, holder: Holder, *, typed: QueryDict | None = None, errors: Sequence[str] = ()
) -> HttpResponse:
    """`typed` is a refused form, which comes back as it was filled in."""
    refused = holder.match(typed.get("match", "")) if typed else None
    received = holder.match(request.GET.get("received", ""))
    chosen = refused or holder.match(request.GET.get("match", ""))
    playing = stays_with(request, holder) or (chosen if chosen and chosen.is_out else holder.current)
    shown = _in_full(holder, chosen, playing)
    blocks = [Block(holder, match, typed if match is refused else None) for match in shown]
    others = [Block(holder, match) for match in holder.matches if match not in shown]
    context = {
        "holder": holder,
        "tournament": holder.state.tournament,
        "news": news.of(holder),
        "situation": outlook.situation(holder),
        "blocks": blocks,
        "to_play": [block for block in others if block.match.is_out],
        "results": [Block(holder, m) for m in holder.matches if m.is_bye or m.games] if holder.team else [],
        "receipt": receipt(received) if received and received.has_result else "",
        # A form names its own fields' faults.
        "errors": [] if any(block.typed and block.form.errors for block in blocks) else errors,
    }
    return render(request, "table/page.html", context, status=422 if errors else 200)


def _in_full(holder: Holder, chosen: MatchInfo | None, playing: MatchInfo | None) -> list[MatchInfo]:
    """What waits for this card's word comes first, so that the next round cannot bury it."""
    played = holder.played
    wanted = [
        None if chosen and (chosen.is_final or chosen.is_out) else chosen,
        *(match for match in played if holder.is_asked(match) or match.is_disputed),
        playing or (holder.matches[-1] if holder.matches else None),
        *(match for match in played if match.is_reported),
    ]
    return [match for match in dict.fromkeys(wanted) if match and not match.is_bye]
