"""Changing a tournament's ruleset, and keeping one as the club's own."""

from dataclasses import replace

from django.contrib.auth.models import User
from django.db.models import Min
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused, refuse_if_any
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.transactions import writing
from watten_turnier.wording import explain

from ..models import ClubRuleset, Entrant, Tournament
from ..state import State, current
from ..state.layout import match_rules
from . import tickets
from .change import changed, editing, renew

MOST_NAMED = 5


def change_rules(tournament: Tournament, by: str, rules: Ruleset) -> None:
    """Refused if what is already drawn or stored could not have happened under the new rules."""
    with editing(tournament) as state:
        if rules == state.rules:
            return
        refuse_if_any(_against_stages(state, rules) or _against_results(state, rules))
        renew(tournament, rules=rules.model_dump(mode="json"))
        changed(state, by, "rules-changed")
        if state.sells_tickets and not current(tournament).sells_tickets:
            entrants = Entrant.objects.filter(stage__tournament=tournament)
            entrants.exclude(
                pk__in=entrants.values("team").annotate(first=Min("pk")).values("first")
            ).delete()
            renew(tournament)
        tickets.call_matches(tournament)  # with fewer games a match may be over now


def keep_for_club(owner: User, rules: Ruleset) -> None:
    with writing():
        defaults = {"rules": rules.model_dump(mode="json")}
        ClubRuleset.objects.update_or_create(owner=owner, title=rules.title, defaults=defaults)


def forget_for_club(owner: User, pk: int) -> None:
    with writing():
        ClubRuleset.objects.filter(owner=owner, pk=pk).delete()


def _against_stages(state: State, rules: Ruleset) -> list[str]:
    for stage in (stage for stage in state.stages if stage.rounds):
        old, new = stage.settings, rules.stages[stage.position : stage.position + 1]
        free = {"games", "target"} | ({"rounds"} if stage is state.stage else set())
        if not new or new[0].model_dump(exclude=free) != old.model_dump(exclude=free):
            return [_("The format of a stage cannot change once it has been drawn.")]
        if stage.format.chosen_rounds and new[0].rounds < len(stage.rounds):
            return [_("%(count)s rounds have already been drawn.") % {"count": len(stage.rounds)}]
    return []


def _against_results(state: State, rules: Ruleset) -> list[str]:
    stages = [match_rules(rules, stage.position) for stage in state.stages]
    reasons: list[str] = []
    for match in state.matches.values():
        new = stages[match.round.stage.position]
        try:
            for games in filter(None, {match.result.games, *match.result.claims.values()}):
                # A score that is stored is a score, even if it equals the new points for a win.
                if [replace(game, written=0) for game in games] != [
                    replace(game, written=0) for game in new.checked(games)
                ]:
                    raise Refused(_("Its games would read differently."))
            if match.is_complete and not new.is_complete(match.result.games):
                raise Refused(_("It would lack a game."))
        except Refused as refused:
            where = {"round": match.round.number, "table": match.table, "reason": explain(refused)[0]}
            reasons.append(_("Round %(round)s, table %(table)s would become impossible. %(reason)s") % where)
            if len(reasons) == MOST_NAMED:
                break
    return reasons
