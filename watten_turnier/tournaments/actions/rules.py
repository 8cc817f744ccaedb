"""Changing a tournament's ruleset, and keeping one as the club's own."""

from collections import Counter
from dataclasses import replace

from django.contrib.auth.models import User
from django.db.models import Min

from watten_turnier.core.problems import Problem, Refused, refuse_if_any
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.transactions import writing

from ..models import ClubRuleset, Entrant
from ..state import State
from ..state.layout import match_rules
from .change import Change
from .people import refuse_pairs

MOST_NAMED = 5


def change_rules(change: Change, rules: Ruleset) -> None:
    """Refused if what is already drawn or stored could not have happened under the new rules."""
    state = change.state
    if rules == state.rules:
        return
    refuse_if_any(_against_stages(state, rules) or _against_results(state, rules))
    change.update(rules=rules.model_dump(mode="json"))
    change.log("rules-changed")
    if change.state.team_size < state.team_size:
        refuse_pairs(state.teams.values())
    if state.sells_tickets and not change.state.sells_tickets:
        entrants = Entrant.objects.filter(stage__tournament=change.tournament)
        entrants.exclude(pk__in=entrants.values("team").annotate(first=Min("pk")).values("first")).delete()


def keep_for_club(owner: User, rules: Ruleset) -> None:
    with writing():
        defaults = {"rules": rules.model_dump(mode="json")}
        ClubRuleset.objects.update_or_create(owner=owner, title=rules.title, defaults=defaults)


def forget_for_club(owner: User, pk: int) -> None:
    with writing():
        ClubRuleset.objects.filter(owner=owner, pk=pk).delete()


def changeable_settings(state: State, position: int) -> frozenset[str] | None:
    """Those of a stage that is drawn. None if it is not, and so can change in any way."""
    if position >= len(state.stages) or not state.rounds_in(state.stages[position]):
        return None
    return frozenset(
        {"games", "target", "rounds"} if position == state.stage.position else {"games", "target"}
    )


def _against_stages(state: State, rules: Ruleset) -> list[Problem]:
    for stage, drawn in Counter(round_.stage for round_ in state.rounds).items():
        old, new = stage.settings, rules.stages[stage.position : stage.position + 1]
        free = set(changeable_settings(state, stage.position) or ())
        if not new or new[0].model_dump(exclude=free) != old.model_dump(exclude=free):
            return [Problem("stage-is-drawn")]
        if "rounds" in stage.format.settings and new[0].rounds < drawn:
            return [Problem("more-rounds-drawn", count=drawn)]
    return []


def _against_results(state: State, rules: Ruleset) -> list[Problem]:
    stages = [match_rules(rules, stage.position) for stage in state.stages]
    reasons: list[Problem] = []
    for match in state.matches.values():
        new = stages[match.round.stage.position]
        try:
            for games in filter(None, {match.result.games, *match.result.claims.values()}):
                # A score that is stored is a score, even if it equals the new points for a win.
                if [replace(game, written=0) for game in games] != [
                    replace(game, written=0) for game in new.checked(games)
                ]:
                    raise Refused(Problem("games-read-differently"))
            if match.is_complete and not new.is_complete(match.result.games):
                raise Refused(Problem("game-lacking"))
        except Refused as refused:
            where = {"round": match.round.number, "table": match.table, "because": refused.problems[0]}
            reasons.append(Problem("result-impossible", **where))
            if len(reasons) == MOST_NAMED:
                break
    return reasons
