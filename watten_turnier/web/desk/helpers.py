"""Logins for helpers at a second laptop."""

from typing import NamedTuple

from django import forms
from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from watten_turnier.accounts import invitations, logins
from watten_turnier.documents import adapters
from watten_turnier.documents.pictures import QrCode
from watten_turnier.tournaments.queries.owned import tournaments_of
from watten_turnier.transactions import writing

from ..forms import Form, posted, refusals_on
from .access import DeskRequest, club_page
from .pages import page


class HelperForm(Form):
    username = forms.CharField(
        label=_("Login name"),
        help_text=_("One word, such as the helper's first name."),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )


class HelperCard(NamedTuple):
    user: User
    is_invited: bool
    links: list[QrCode]


@club_page()
def helpers(request: DeskRequest) -> HttpResponseBase:
    form = HelperForm(posted(request))
    if form.is_valid():
        with refusals_on(form), writing():
            invitations.invite(logins.add_helper(request.user, form.cleaned_data["username"]))
            return redirect("helpers")
    addresses, codes = _addresses(request.user), invitations.open_codes(request.user)
    cards = [
        HelperCard(user, user in codes, _links(addresses, codes[user]) if user in codes else [])
        for user in logins.helpers_of(request.user)
    ]
    return page(request, "helpers.html", form=form, helpers=cards, addresses=addresses)


def _addresses(organiser: User) -> list[str]:
    """Where another laptop finds this one, the likeliest first. The organiser's own, 127.0.0.1, is no use."""
    if settings.HOSTED:
        return [settings.PUBLIC_URL]
    chosen_for_phones = tournaments_of(organiser).values_list("address", flat=True).first()
    return sorted((adapter.url for adapter in adapters.connected()), key=lambda url: url != chosen_for_phones)


def _links(addresses: list[str], code: str) -> list[QrCode]:
    return [QrCode(address + reverse("join", args=[code])) for address in addresses]


@club_page()
@require_POST
def invite(request: DeskRequest, user_id: int) -> HttpResponseBase:
    invitations.invite(get_object_or_404(logins.helpers_of(request.user), pk=user_id))
    return redirect("helpers")


@club_page()
@require_POST
def remove(request: DeskRequest, user_id: int) -> HttpResponseBase:
    logins.remove_helper(request.user, user_id)
    return redirect("helpers")


club_urlpatterns = [
    path("helpers/", helpers, name="helpers"),
    path("helpers/<int:user_id>/invite/", invite, name="invite-helper"),
    path("helpers/<int:user_id>/remove/", remove, name="remove-helper"),
]
