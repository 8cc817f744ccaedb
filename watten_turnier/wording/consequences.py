"""A change's consequences in words, which read the same before it is made and afterwards."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments.queries.consequences import (
    Consequences,
    GoingOn,
    Move,
    NewWinners,
    ResultChange,
)
from watten_turnier.tournaments.queries.qualification import Mismatch
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, TeamInfo

from . import listing, prizes
from .matches import games_text, team_text
from .rounds import match_title, round_title
from .rule_sheet import sections

PRINTOUTS = {
    "teams": gettext_lazy("the team list"),
    "pairings": gettext_lazy("the pairings"),
    "sheets": gettext_lazy("score sheets"),
    "cards": gettext_lazy("team cards"),
    "standings": gettext_lazy("the standings"),
    "reading-list": gettext_lazy("the list to read out"),
    "prizes": gettext_lazy("the prize list"),
    "certificates": gettext_lazy("certificates"),
    "rules": gettext_lazy("the rule sheet"),
}


class Topic(NamedTuple):
    key: str
    heading: str
    lines: list[str]


def topics(change: Consequences, entered: Container[int] = (), *, with_drafts: bool = True) -> list[Topic]:
    """Those with something to say. A first result in one of the `entered` matches goes without saying."""
    scores = [one for one in change.new_scores if one.replaces or one.after.id not in entered]
    reseated = [match for match in change.reseated if match.round.published or with_drafts]
    old_rules, new_rules = (_rule_lines(change, state.rules) for state in (change.before, change.after))
    called = [_call(match) for match in change.called if not match.is_bye]
    idle = [_sits_out(*one) for one in change.sitting_out] + [_seats(m) for m in change.called if m.is_bye]
    winners = [*map(_new_winners, change.new_winners), *map(_overruled, change.overruled), *_reopened(change)]
    found = (
        Topic("results", _("Results"), [*map(_result, scores)]),
        Topic("cancelled", _("No longer played"), [*map(_seats, change.cancelled)]),
        Topic("reseated", _("New pairings"), [*map(_seats, reseated)]),
        Topic("sitting-out", _("Without a match"), idle),
        Topic("called", _("To the tables, please"), called),
        Topic("going-on", _("Qualification"), [*map(_going_on, change.going_on)]),
        Topic("prizes", _("Prizes"), winners),
        Topic("places", _("Places"), [*map(_move, change.moves)]),
        Topic("tickets", _("Tickets"), [_tickets(*lost) for lost in change.tickets_lost]),
        Topic("unbeaten", _("Please tell the team"), [_unbeaten(one.team) for one in change.ended_unbeaten]),
        Topic("old-rules", _("Until now"), [line for line in old_rules if line not in new_rules]),
        Topic("new-rules", _("From now on"), [line for line in new_rules if line not in old_rules]),
        Topic("paper", _("Out of date on paper"), _printouts(change)),
    )
    return [topic for topic in found if topic.lines]


def mismatch_text(mismatch: Mismatch) -> str:
    drawn = _("The finals were drawn before that.")
    return f"{_going_on(GoingOn(mismatch.left_out, mismatch.let_in, mismatch.tied))} {drawn}"


def where(match: MatchInfo) -> str:
    if match.is_bye:
        return match_title(match)
    return _("%(round)s, table %(table)s") % {"round": match_title(match), "table": match.table}


def _sides(match: MatchInfo) -> str:
    first, *second = map(team_text, match.sides)
    if match.is_bye:
        return _("bye for %(team)s") % {"team": first}
    return _("%(first)s against %(second)s") % {"first": first, "second": second[0]}


def _seats(match: MatchInfo) -> str:
    return f"{where(match)}: {_sides(match)}"


def _call(match: MatchInfo) -> str:
    first, second = map(team_text, match.sides)
    names = {"table": match.table, "first": first, "second": second}
    return _("Now at table %(table)s: %(first)s against %(second)s.") % names


def _sits_out(team: TeamInfo, round_: RoundInfo) -> str:
    names = {"round": round_title(round_), "team": team_text(team)}
    return _("%(round)s: %(team)s sits out and earns nothing.") % names


def _unbeaten(team: TeamInfo) -> str:
    sentence = _(
        "A ticket of %(team)s ends unbeaten: only the team's own were left, and one of them goes up."
    )
    return sentence % {"team": team_text(team)}


def _result(change: ResultChange) -> str:
    old, new = (_scores(match) for match in change)
    return _("%(match)s. Until now: %(old)s. From now on: %(new)s.") % {
        "match": _seats(change.after),
        "old": old,
        "new": new,
    }


def _scores(match: MatchInfo) -> str:
    return _("disputed") if match.is_disputed else games_text(match, match.games) or _("no result")


def _names(teams: Iterable[TeamInfo]) -> str:
    return listing(map(team_text, teams)) or _("nobody")


def _going_on(change: GoingOn) -> str:
    names = {"now": _names(change.now_in), "before": _names(change.now_out), "tied": _names(change.tied)}
    if change.tied:
        return _("A tie now decides who goes on: %(tied)s.") % names
    if not change.now_out:
        return _("Now going on: %(now)s.") % names
    return _("Now going on: %(now)s, in place of %(before)s.") % names


def _new_winners(change: NewWinners) -> str:
    names = {
        "prize": prizes.title(change.prize),
        "now": _names(change.after),
        "before": _names(change.before),
    }
    return _("%(prize)s: %(now)s, in place of %(before)s.") % names


def _overruled(teams: list[TeamInfo]) -> str:
    sentence = _("The decider between no. %(teams)s no longer counts: they are no longer level.")
    return sentence % {"teams": listing(team.number for team in teams)}


def _reopened(change: Consequences) -> list[str]:
    return [_("The places and prizes are no longer final.")] if change.reopens else []


def _move(move: Move) -> str:
    places = {
        "team": team_text(move.placing.team),
        "old": move.former_place or "–",
        "new": move.placing.place or "–",
    }
    return _("%(team)s: place %(new)s instead of %(old)s") % places


def _tickets(team: TeamInfo, held: int, left: int) -> str:
    return _("%(team)s keeps %(left)s of %(held)s tickets.") % {
        "team": team_text(team),
        "held": held,
        "left": left,
    }


def _rule_lines(change: Consequences, rules: Ruleset) -> list[str]:
    if change.before.rules is change.after.rules or change.before.rules == change.after.rules:
        return []
    return [line for section in sections(rules) for line in section.lines]


def _printouts(change: Consequences) -> list[str]:
    return [f"{listing(PRINTOUTS[part] for part in parts)}."] if (parts := change.reprint.parts) else []
