"""Shows what a late change would do to drawn rounds before it is made, and afterwards what to reprint."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from django.db import transaction
from django.http import HttpResponseBase, HttpResponseRedirect
from django.urls import path

from watten_turnier.tournaments.actions import by_hand
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.queries.consequences import Consequences
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State
from watten_turnier.transactions import writing
from watten_turnier.web.lookups import number_in
from watten_turnier.wording import say
from watten_turnier.wording.matches import games_text

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..pages import page

MOST_REPRINTS = 200  # they travel in an address


class Reprint(NamedTuple):
    round: RoundInfo
    matches: list[MatchInfo]

    @property
    def tables(self) -> str:
        return ",".join(str(match.table) for match in self.matches if match.table)


def with_preview(
    request: DeskRequest, title: str, action: Callable[[Change], object], *, then: HttpResponseRedirect
) -> HttpResponseBase:
    """The preview posts the same form again. A change that touches no table needs none."""
    with writing():
        with desk_change(request) as change:
            action(change)
        # What was confirmed must be what happens: a result may have come in since the preview.
        plan = _fingerprint(trial := change.consequences)
        is_unconfirmed = plan not in ("", request.POST.get("confirmed")) and not request.state.sells_tickets
        if is_unconfirmed:
            transaction.set_rollback(True)
    if is_unconfirmed:
        return _preview(request, title, trial, plan)
    printed = [str(match.id) for match in trial.seated if match.round.published][:MOST_REPRINTS]
    if not printed or request.state.sells_tickets:
        return then
    return HttpResponseRedirect(f"{to(request.state, 'reprint').url}?matches={','.join(printed)}")


@tournament_page(helpers=True)
def reprint(request: DeskRequest, state: State) -> HttpResponseBase:
    ids = set(map(number_in, request.GET.get("matches", "").split(",")))
    matches = [match for match in state.published_matches if match.id in ids]
    return page(request, "draws/reprint.html", reprints=_by_round(matches))


def _preview(request: DeskRequest, title: str, trial: Consequences, plan: str) -> HttpResponseBase:
    return page(
        request,
        "draws/repair_preview.html",
        title=title,
        reprints=_by_round(trial.seated),
        walkovers=[(match, games_text(match, match.games)) for _before, match in trial.results],
        warnings=[say(problem) for problem in by_hand.repeats(trial.after, trial.seated)],
        plan=plan,
    )


def _by_round(matches: Sequence[MatchInfo]) -> list[Reprint]:
    return [Reprint(round_, list(same)) for round_, same in groupby(matches, key=lambda match: match.round)]


def _fingerprint(trial: Consequences) -> str:
    touched = (*trial.seated, *(after for _before, after in trial.results))
    return " ".join(f"{m.round.number}/{m.table}/{'-'.join(str(t.number) for t in m.teams)}" for m in touched)


urlpatterns = [path("draw/reprint/", reprint, name="reprint")]
