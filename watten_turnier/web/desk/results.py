"""The board of tables, and entering, accepting and correcting a result."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpResponseBase, HttpResponseRedirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from watten_turnier.core.games import Game
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments import codes
from watten_turnier.tournaments.actions import door, results
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State, current
from watten_turnier.wording import history
from watten_turnier.wording.consequences import where
from watten_turnier.wording.matches import games_text, notes, verdict

from ..forms import posted, refusals_on
from ..games_form import GamesForm
from ..live import unless_unchanged
from ..lookups import number_in, or_404
from .access import DeskRequest, back, to, tournament_page
from .changes import desk_change
from .pages import page


@tournament_page(helpers=True)
@unless_unchanged
def board(request: DeskRequest, state: State) -> HttpResponseBase:
    chosen = state.round(number_in(request.GET.get("round")) or 0)
    round_ = chosen if chosen and chosen.published else state.round_in_focus
    shown = [m for m in (state.matches_in(round_) if round_ else state.unsettled) if not m.is_bye]
    if request.GET.get("table") or request.GET.get("team"):
        return to(state, "match", _looked_up(request, shown).id)
    return page(
        request,
        "results/board.html",
        round=round_,
        out=[match for match in shown if match.is_out],
        done=[match for match in shown if match.is_complete],
        disputes=[(match, history.versions(match)) for match in state.unsettled if match.is_disputed],
        reports=[(match, games_text(match, match.games)) for match in state.unsettled if match.is_reported],
    )


def _looked_up(request: DeskRequest, shown: list[MatchInfo]) -> MatchInfo:
    typed = request.GET.get("table") or request.GET["team"]
    number = number_in(typed)
    if request.GET.get("table"):
        found = [match for match in shown if match.table == number]
        missing = _("There is no table %(typed)s in this round.")
    else:
        found = [match for match in shown if number in [team.number for team in match.teams]]
        missing = _("Start number %(typed)s has no match in this round.")
    if not found:
        raise Refused(missing % {"typed": typed[:20]})
    return min(found, key=lambda match: match.is_final)


@tournament_page(helpers=True)
def match_page(request: DeskRequest, state: State, match_id: int) -> HttpResponseBase:
    match = or_404(state.playable(match_id))
    form = GamesForm(match, posted(request), games=match.games, desk=True)
    if form.is_valid():
        with refusals_on(form):
            if not (games := form.games()):
                raise Refused(_("Please enter the scores."))
            after = _decide(request, match, games, seen=form.cleaned_data["seen"])
            return _to_board(after, match.round)
        # The page now shows what is stored, so sending it again is a decision and not an accident.
        match = or_404(current(state.tournament).playable(match_id))
        form.data = {**request.POST.dict(), "seen": match.result.number}
    form.focus()
    return page(
        request,
        "results/match.html",
        match=match,
        form=form,
        versions=history.versions(match) if match.is_disputed else [],
        history=history.of(match),
        code=codes.as_printed(match.code),
    )


def _decide(request: DeskRequest, match: MatchInfo, games: Sequence[Game], *, seen: int) -> State:
    def saved(change: Change) -> str:
        return _saved(change.state.matches[match.id])

    with desk_change(
        request, _("Change the result"), done=saved, entering=[match.id], undoable=True
    ) as change:
        stored = results.decide(change, match.id, games, seen=seen)
    if not stored.is_complete:
        messages.warning(request, verdict(stored, stored.games))
    return change.state


def _saved(match: MatchInfo) -> str:
    sentences = [
        _("%(where)s saved: %(scores)s.") % {"where": where(match), "scores": games_text(match, match.games)}
    ]
    if match.is_complete:
        sentences.append(verdict(match, match.games))
    return " ".join([*sentences, *(f"{note}." for note in notes(match, match.games))])


def _to_board(state: State, round_: RoundInfo) -> HttpResponseRedirect:
    """Stays with the round while it has tables out: the next sheet on the pile is likely one of them."""
    url = to(state, "results").url
    matches = state.matches_in(state.rounds[round_.number - 1])
    stay = state.plays_in_step and any(match.is_out for match in matches)
    return HttpResponseRedirect(f"{url}?round={round_.number}" if stay else url)


@tournament_page(helpers=True)
@require_POST
def accept(request: DeskRequest, state: State) -> HttpResponseBase:
    """Each value is a match and the number of the last event that the board showed for it."""
    pairs = (value.partition(":") for value in request.POST.getlist("one") or request.POST.getlist("all"))
    seen = {number_in(match) or 0: number_in(number) or 0 for match, _colon, number in pairs}
    with desk_change(request, done=_accepted, undoable=True) as change:
        results.accept(change, seen)
    return back(request)


def _accepted(change: Change) -> str:
    count = len(change.consequences.results)
    return ngettext("%(count)s report is now final.", "%(count)s reports are now final.", count) % {
        "count": count
    }


@tournament_page(helpers=True)
@require_POST
def take_version(request: DeskRequest, state: State, match_id: int) -> HttpResponseBase:
    match = or_404(state.playable(match_id))
    games = {source.value: games for source, games in match.result.claims.items()}.get(
        request.POST.get("source", "")
    )
    if not games or number_in(request.POST.get("seen")) != match.result.number:
        raise Refused(Problem("stale-result"))
    _decide(request, match, games, seen=match.result.number)
    return to(state, "results")


@tournament_page()
@require_POST
def void(request: DeskRequest, state: State, match_id: int) -> HttpResponseBase:
    done = _("The result is taken out. The table counts as still playing.")
    with desk_change(request, _("Take the result out"), done=done, undoable=True) as change:
        results.decide(change, match_id, (), seen=number_in(request.POST.get("seen")) or 0)
    return to(state, "match", match_id)


@tournament_page(helpers=True)
@require_POST
def referee_came(request: DeskRequest, state: State, match_id: int) -> HttpResponseBase:
    with desk_change(request) as change:
        results.call_referee(change, match_id, called=False)
    return back(request)


@tournament_page(helpers=True)
@require_POST
def replace_sheet(request: DeskRequest, state: State, match_id: int) -> HttpResponseBase:
    with desk_change(
        request, done=_("The old code no longer works. Print the sheet again."), asks=False
    ) as change:
        door.replace_sheet_code(change, match_id)
    return to(state, "match", match_id)


urlpatterns = [
    path("results/", board, name="results"),
    path("results/<int:match_id>/", match_page, name="match"),
    path("results/accept/", accept, name="accept"),
    path("results/<int:match_id>/take-version/", take_version, name="take-version"),
    path("results/<int:match_id>/void/", void, name="void"),
    path("results/<int:match_id>/referee-came/", referee_came, name="referee-came"),
    path("results/<int:match_id>/replace-sheet/", replace_sheet, name="replace-sheet"),
]
