"""Erasing contact details or names after the event."""

from django import forms
from django.contrib import messages
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.backups.privacy import erase
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import Form, posted, refusals_on

from ..access import DeskRequest, to, tournament_page
from ..pages import page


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
            missed = erase(state.tournament, request.by, form.cleaned_data["what"], form.cleaned_data["name"])
            if missed:
                sentence = _(
                    "Erased on this computer, but not yet in %(path)s. "
                    "Plug the stick in while the program runs, and it will be erased there too."
                )
                messages.warning(request, sentence % {"path": missed})
            else:
                messages.success(request, _("Erased, in the automatic backups too."))
            return to(state, "privacy")
    contacts = sum(bool(team.contact) for team in state.teams.values())
    return page(request, "backups/privacy.html", form=form, contacts=contacts)


urlpatterns = [path("privacy/", privacy, name="privacy")]
