"""The board of tables, and entering, accepting and correcting a result."""

from collections.abc import Sequence

from django import forms
from django.contrib import messages
from django.http import HttpResponseBase, HttpResponseRedirect, QueryDict
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.http import require_POST

from watten_turnier.core.games import Game, walkover
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments import codes
from watten_turnier.tournaments.actions import door, results
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State, current
from watten_turnier.wording import history
from watten_turnier.wording.consequences import where
from watten_turnier.wording.matches import games_text, notes, verdict

from ..forms import Form, posted, refusals_on
from ..game_form import ABSENT, FigureInput
from ..games_form import GamesForm
from ..live import unless_unchanged
from ..lookups import number_in
from .access import DeskRequest, back, to, tournament_page
from .changes import desk_change
from .matches import match_with, of_a_match
from .pages import page


class LookupForm(Form):
    """Finds the match that is `shown` at a table or with a start number."""

    table = forms.CharField(label=gettext_lazy("Table"), required=False)
    team = forms.CharField(label=gettext_lazy("or start number"), required=False)

    def __init__(self, data: QueryDict, shown: list[MatchInfo]) -> None:
        super().__init__(data, auto_id="%s")
        self.shown = shown
        for field in self.fields.values():
            field.widget = FigureInput()
        self.fields[self.asked or "table"].widget.attrs["autofocus"] = True

    @property
    def asked(self) -> str | None:
        return next((name for name in self.fields if self.data.get(name)), None)

    def match(self) -> MatchInfo | None:
        """If one is asked for and there is none, its field says so."""
        if not (self.is_valid() and self.asked):
            return None
        typed = self.cleaned_data[self.asked]
        number = number_in(typed)
        if self.asked == "table":
            found = [match for match in self.shown if match.table == number]
            missing = _("There is no table %(typed)s in this round.")
        else:
            found = [match for match in self.shown if number in [team.number for team in match.teams]]
            missing = _("Start number %(typed)s has no match in this round.")
        if not found:
            self.add_error(self.asked, missing % {"typed": typed[:20]})
        return min(found, key=lambda match: match.is_final, default=None)


@tournament_page(helpers=True)
@unless_unchanged
def board(request: DeskRequest, state: State) -> HttpResponseBase:
    chosen = state.round(number_in(request.GET.get("round")) or 0)
    round_ = chosen if chosen and chosen.published else state.round_in_focus
    shown = [m for m in (state.matches_in(round_) if round_ else state.unsettled) if not m.is_bye]
    lookup = LookupForm(request.GET, shown)
    if found := lookup.match():
        return to(state, "match", found.key)
    return page(
        request,
        "results/board.html",
        lookup=lookup,
        round=round_,
        out=[match for match in shown if match.is_out],
        done=[match for match in shown if match.is_complete],
        disputes=[(match, history.versions(match)) for match in state.unsettled if match.is_disputed],
        reports=[(match, games_text(match, match.games)) for match in state.unsettled if match.is_reported],
    )


@tournament_page(helpers=True)
@of_a_match
def match_page(request: DeskRequest, state: State, match: MatchInfo) -> HttpResponseBase:
    form = GamesForm(match, posted(request), games=match.games, desk=True)
    if form.is_valid():
        with refusals_on(form):
            games = _entered(form, absent=ABSENT.get(request.POST.get("absent", "")))
            after = _decide(request, match, games, seen=form.cleaned_data["seen"])
            return HttpResponseRedirect(_board_url(after, match.round))
        # The page now shows what is stored, so sending it again is a decision and not an accident.
        match = match_with(current(state.tournament), match.key) or match
        form.data = {**request.POST.dict(), "seen": match.result.number}
    form.focus()
    return page(
        request,
        "results/match.html",
        match=match,
        form=form,
        board_url=_board_url(state, match.round),
        versions=history.versions(match) if match.is_disputed else [],
        history=history.of(match),
        code=codes.as_printed(match.code),
    )


def _entered(form: GamesForm, absent: tuple[int, ...] | None) -> Sequence[Game]:
    """If sides are `absent`, the games with a score stand and the others are walkovers."""
    games, rules = form.games(), form.match.rules
    if absent:
        played = [game for game in games if not game.absent]
        if rules.is_complete(played):
            raise Refused(_("All games have a score. Clear those that were not played."))
        return rules.filled(played, walkover(*absent))
    if not games:
        raise Refused(_("Please enter the scores."))
    return games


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


def _board_url(state: State, round_: RoundInfo) -> str:
    """Stays with the round while it has tables out: the next sheet on the pile is likely one of them."""
    url = to(state, "results").url
    matches = state.matches_in(state.rounds[round_.number - 1])
    stay = state.plays_in_step and any(match.is_out for match in matches)
    return f"{url}?round={round_.number}" if stay else url


@tournament_page(helpers=True)
@require_POST
def accept(request: DeskRequest, state: State) -> HttpResponseBase:
    """Each value is a match's key and the number of the last event that the board showed for it."""
    pairs = (value.partition(":") for value in request.POST.getlist("one") or request.POST.getlist("all"))
    ids = state.layout.match_ids_by_key
    seen = {ids.get(key, 0): number_in(number) or 0 for key, _colon, number in pairs}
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
@of_a_match
def take_version(request: DeskRequest, state: State, match: MatchInfo) -> HttpResponseBase:
    games = {source.value: games for source, games in match.result.claims.items()}.get(
        request.POST.get("source", "")
    )
    if not games or number_in(request.POST.get("seen")) != match.result.number:
        raise Refused(Problem("stale-result"))
    after = _decide(request, match, games, seen=match.result.number)
    return HttpResponseRedirect(_board_url(after, match.round))


@tournament_page()
@require_POST
@of_a_match
def void(request: DeskRequest, state: State, match: MatchInfo) -> HttpResponseBase:
    done = _("The result is taken out. The table counts as still playing.")
    with desk_change(request, _("Take the result out"), done=done, undoable=True) as change:
        results.decide(change, match.id, (), seen=number_in(request.POST.get("seen")) or 0)
    return to(state, "match", match.key)


@tournament_page(helpers=True)
@require_POST
@of_a_match
def referee_came(request: DeskRequest, state: State, match: MatchInfo) -> HttpResponseBase:
    with desk_change(request) as change:
        results.call_referee(change, match.id, called=False)
    return back(request)


@tournament_page()
@require_POST
@of_a_match
def replace_sheet(request: DeskRequest, state: State, match: MatchInfo) -> HttpResponseBase:
    with desk_change(
        request, done=_("The old code no longer works. Print the sheet again."), asks=False
    ) as change:
        door.replace_sheet_code(change, match.id)
    return to(state, "match", match.key)


urlpatterns = [
    path("results/", board, name="results"),
    path("results/<match:key>/", match_page, name="match"),
    path("results/accept/", accept, name="accept"),
    path("results/<match:key>/take-version/", take_version, name="take-version"),
    path("results/<match:key>/void/", void, name="void"),
    path("results/<match:key>/referee-came/", referee_came, name="referee-came"),
    path("results/<match:key>/replace-sheet/", replace_sheet, name="replace-sheet"),
]
