"""The hall check: where phones find the laptop, and whether one has."""

from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from watten_turnier.documents import adapters, addresses
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.state import State

from ..forms import Form, posted
from ..table import seen
from .access import DeskRequest, to, tournament_page
from .changes import desk_change
from .pages import page

LONGEST = 90  # two of them fit the record of printed addresses


class AddressForm(Form):
    address = forms.URLField(
        label=gettext_lazy("Another address"),
        help_text=gettext_lazy("One that leads to this laptop, such as https://watten.example.org."),
        max_length=LONGEST,
        assume_scheme="http",
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none"}),
    )

    def clean_address(self) -> str:
        url = urlsplit(self.cleaned_data["address"])
        if url.scheme not in ("http", "https") or url.path.strip("/") or url.query or url.username:
            raise forms.ValidationError(_("Give only the beginning of the address, with no page after it."))
        if url.hostname in ("localhost", "::1") or url.netloc.startswith("127."):
            raise forms.ValidationError(_("This address works only on the laptop itself, not on phones."))
        return f"{url.scheme}://{url.netloc.lower()}"


@tournament_page()
def hall_check(request: DeskRequest, state: State) -> HttpResponse:
    form = AddressForm(posted(request))
    if form.is_valid() and not settings.HOSTED:
        with desk_change(request, even_if_locked=True) as change:
            tournaments.update(change, address=form.cleaned_data["address"])
        messages.success(request, _("New codes will lead to %(address)s.") % form.cleaned_data)
        return to(state, "hall-check")
    address = addresses.of(state)
    return page(
        request,
        "hall_check/page.html",
        form=form,
        address=address,
        is_gone=addresses.is_gone(address),
        adapters=adapters.connected(),
        hosted=settings.HOSTED,
        out_of_date=addresses.out_of_date(state),
        visit=seen.latest(),
    )


@tournament_page()
@require_POST
def settle_printed(request: DeskRequest, state: State) -> HttpResponse:
    """Only the organiser knows when the last old card is off the tables, or that nobody uses one."""
    address = addresses.of(state) if "reprinted" in request.POST else ""
    with desk_change(request, even_if_locked=True) as change:
        tournaments.update(change, printed_address=address)
    return to(state, "hall-check")


urlpatterns = [
    path("hall/", hall_check, name="hall-check"),
    path("hall/printed/", settle_printed, name="hall-check-printed"),
]
