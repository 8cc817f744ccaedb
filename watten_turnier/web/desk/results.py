"""The board of tables, and entering, accepting and correcting a result."""

from django.contrib import messages
from django.http import HttpResponseBase, HttpResponseRedirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments import codes
from watten_turnier.tournaments.actions import door, results
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State, current
from watten_turnier.wording import history
from watten_turnier.wording.matches import games_text, notes, team_text, verdict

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
            with desk_change(request) as change:
                saved = results.decide(change, match_id, games, seen=form.cleaned_data["seen"])
            _echo(request, saved)
            return _to_board(current(state.tournament), match.round)
        # The page now shows what is stored, so sending it again is a decision and not an accident.
        match = or_404(current(state.tournament).playable(match_id))
        form.data = {**request.POST.dict(), "seen": match.result.number}
    form.fields["g1_0"].widget.attrs["autofocus"] = True
    return page(
        request,
        "results/match.html",
        match=match,
        form=form,
        versions=history.versions(match) if match.is_disputed else [],
        history=history.of(match),
        code=codes.as_printed(match.code),
    )


def _echo(request: DeskRequest, match: MatchInfo) -> None:
    saved = {"table": match.table, "scores": games_text(match, match.games)}
    sentences = [_("Table %(table)s saved: %(scores)s.") % saved, verdict(match, match.games)]
    level = messages.SUCCESS if match.is_complete else messages.WARNING
    messages.add_message(
        request, level, " ".join([*sentences, *(f"{n}." for n in notes(match, match.games))])
    )
    if not request.state.plays_in_step:
        _announce_calls(request)


def _announce_calls(request: DeskRequest) -> None:
    """A result frees a table and two teams. Without a projector, the desk must call out who is next."""
    for match in current(request.state.tournament).unsettled:
        if match.id not in request.state.matches:
            first, second = map(team_text, match.sides)
            call = _("Now at table %(table)s: %(first)s against %(second)s.")
            messages.warning(request, call % {"table": match.table, "first": first, "second": second})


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
    with desk_change(request) as change:
        count = results.accept(change, seen)
    accepted = ngettext("%(count)s report is now final.", "%(count)s reports are now final.", count)
    messages.success(request, accepted % {"count": count})
    return back(request)


@tournament_page(helpers=True)
@require_POST
def take_version(request: DeskRequest, state: State, match_id: int) -> HttpResponseBase:
    match = or_404(state.playable(match_id))
    games = {source.value: games for source, games in match.result.claims.items()}.get(
        request.POST.get("source", "")
    )
    if not games or number_in(request.POST.get("seen")) != match.result.number:
        raise Refused(Problem("stale-result"))
    with desk_change(request) as change:
        saved = results.decide(change, match_id, games, seen=match.result.number)
    _echo(request, saved)
    return to(state, "results")


@tournament_page()
@require_POST
def void(request: DeskRequest, state: State, match_id: int) -> HttpResponseBase:
    with desk_change(request) as change:
        results.decide(change, match_id, (), seen=number_in(request.POST.get("seen")) or 0)
    messages.success(request, _("The result is taken out. The table counts as still playing."))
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
    with desk_change(request) as change:
        door.replace_sheet_code(change, match_id)
    messages.success(request, _("The old code no longer works. Print the sheet again."))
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
