"""What the hall sees: the announcement, the clock, and whether the standings are held back."""

from django import forms
from django.contrib import messages
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext_lazy as _

from watten_turnier.tournaments.actions import ceremony, draws, tournaments
from watten_turnier.tournaments.queries import hall
from watten_turnier.tournaments.state import RoundInfo, State
from watten_turnier.web.forms import Form

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..pages import page

USUAL_MINUTES = 60


class AnnouncementForm(Form):
    announcement = forms.CharField(
        label=_("Shown on the projector and on the guests' pages"), max_length=300, required=False
    )


class ClockForm(Form):
    round = forms.IntegerField(widget=forms.HiddenInput)
    minutes = forms.IntegerField(label=_("Minutes"), min_value=1, max_value=600)


@tournament_page()
def screen(request: DeskRequest, state: State) -> HttpResponseBase:
    tournament, do = state.tournament, request.POST.get("do")
    announcement = AnnouncementForm(
        request.POST if do == "announce" else None, initial={"announcement": tournament.announcement}
    )
    clock = ClockForm(request.POST if do in ("start", "stop") else None)
    if announcement.is_valid() or do == "silence":
        text = "" if do == "silence" else announcement.cleaned_data["announcement"]
        with desk_change(request, even_if_locked=True) as change:
            tournaments.update(change, announcement=text)
    elif clock.is_valid():
        minutes = clock.cleaned_data["minutes"] if do == "start" else 0
        with desk_change(request) as change:
            draws.start_clock(change, clock.cleaned_data["round"], minutes)
    elif do == "hold":
        with desk_change(request, even_if_locked=True) as change:
            tournaments.update(change, standings_held=True)
    elif do == "release":
        with desk_change(request, even_if_locked=True) as change:
            ceremony.end(change, release=True)
    else:
        clocks = [
            (round_, _clock_form(state, round_, clock), state.clock_ends(round_)) for round_ in _timed(state)
        ]
        return page(request, "ceremony/screen.html", announcement=announcement, clock=clock, clocks=clocks)
    messages.success(request, _("The hall sees the change within a few seconds."))
    return to(state, "screen")


def _timed(state: State) -> list[RoundInfo]:
    """The hall's round, then the next one, whose clock moves the hall on, then those of the stragglers."""
    if not (now := hall.hall_round(state)):
        return []
    rounds = [*state.published_rounds[now.number - 1 : now.number + 1], *hall.stragglers(state)]
    return [round_ for round_ in rounds if not state.is_in(round_)]


def _clock_form(state: State, round_: RoundInfo, refused: ClockForm) -> ClockForm:
    return ClockForm(
        refused.data if refused.data.get("round") == str(round_.number) else None,
        initial={"round": round_.number, "minutes": state.tournament.round_minutes or USUAL_MINUTES},
        auto_id=f"round{round_.number}_%s",
    )


urlpatterns = [path("screen/", screen, name="screen")]
