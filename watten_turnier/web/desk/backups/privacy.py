"""Erasing contact details or names after the event, of a deleted tournament too."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponseBase
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.backups.comparing import extent
from watten_turnier.backups.models import Erasure
from watten_turnier.backups.privacy import erase, erase_deleted, last_content, unreached
from watten_turnier.tournaments.queries.owned import tournaments_of
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import Form, posted, refusals_on
from watten_turnier.wording.tournaments import dated

from ..access import DeskRequest, club_page, to, tournament_page
from ..pages import page
from .restoring import own_shelf


class EraseForm(Form):
    what = forms.ChoiceField(
        label=gettext_lazy("What is to be erased?"),
        choices=[
            ("contacts", gettext_lazy("Only the contact details")),
            ("names", gettext_lazy("Contact details, all names, clubs and typed reasons")),
        ],
        initial="contacts",
        widget=forms.RadioSelect,
    )
    name = forms.CharField(
        label=gettext_lazy("To be sure, type the tournament's name"),
        widget=forms.TextInput({"autocomplete": "off"}),
    )


@tournament_page()
def privacy(request: DeskRequest, state: State) -> HttpResponseBase:
    form = EraseForm(posted(request))
    form.fields["name"].help_text = state.tournament.name
    if form.is_valid():
        with refusals_on(form):
            tell(
                request,
                erase(state.tournament, request.by, form.cleaned_data["what"], form.cleaned_data["name"]),
            )
            return to(state, "privacy")
    return page(
        request,
        "backups/privacy.html",
        form=form,
        subject=dated(state.tournament.name, state.tournament.date),
        contacts=sum(bool(team.contact) for team in state.teams.values()),
        unreached=unreached(request.user, state.tournament.uid),
    )


@club_page()
def privacy_of_deleted(request: DeskRequest, uid: UUID) -> HttpResponseBase:
    for present in tournaments_of(request.user).filter(uid=uid):
        return redirect("privacy", present.slug)
    own_shelf(request, uid)
    form = EraseForm(posted(request), initial={"what": "names"})
    last = extent(last_content(request.user, uid))
    form.fields["name"].help_text = last.name
    if form.is_valid():
        with refusals_on(form):
            tell(
                request,
                erase_deleted(request.user, uid, form.cleaned_data["what"], form.cleaned_data["name"]),
            )
            return redirect("snapshots-erase", uid)
    subject = dated(last.name, last.date)
    return page(
        request, "backups/privacy.html", form=form, subject=subject, unreached=unreached(request.user, uid)
    )


def tell(request: DeskRequest, left: list[Erasure]) -> None:
    """The page that follows lists what is left."""
    if left:
        messages.warning(request, _("Erased, but not everywhere yet."))
    else:
        messages.success(request, _("Erased, in the automatic backups too."))


urlpatterns = [path("privacy/", privacy, name="privacy")]
