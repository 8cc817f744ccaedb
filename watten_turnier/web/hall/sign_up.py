"""A guest signs up by phone and gets a receipt. Neither page knows of anybody else."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods

from watten_turnier.imports import names
from watten_turnier.tournaments.actions import sign_ups as actions
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.models import SignUp
from watten_turnier.tournaments.queries import sign_ups
from watten_turnier.tournaments.state import State
from watten_turnier.wording import invitation

from ..forms import ModelForm, posted, refusals_on
from ..live import unless_unchanged
from ..lookups import state_or_404
from ..table.guesses import network_of
from .pages import public

BY = ":guest"
COOKIE, COOKIE_AGE = "sign_up", 120 * 24 * 60 * 60


class SignUpForm(ModelForm):
    class Meta:
        model = SignUp
        fields = ["first", "second", "club", "contact"]
        labels = {
            "first": _("Your name"),
            "second": _("Your partner's name"),
            "club": _("Club/village"),
            "contact": _("Phone or e-mail, if you like"),
        }
        help_texts = {
            "second": _("No partner yet? Then leave the second name empty."),
            "contact": _("Only the organiser sees it."),
        }
        widgets = {"first": forms.TextInput({"autocomplete": "name"})}

    def __init__(self, data: QueryDict | None, state: State) -> None:
        super().__init__(data)
        if state.team_size == 1:
            del self.fields["second"]

    def clean(self) -> dict[str, Any]:
        typed = {name: " ".join(text.split()) for name, text in self.cleaned_data.items()}
        if "second" in typed and names.is_nobody(typed["second"]):
            typed["second"] = ""
        if typed.get("second") == "" and len(names.split(typed.get("first", ""))) > 1:
            self.add_error("second", _("Are there two of you? Then write one name in each field."))
        return typed


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def sign_up(request: HttpRequest, slug: str) -> HttpResponse:
    state, cookie = state_or_404(slug), request.COOKIES.get(COOKIE) or new_token()
    if not sign_ups.are_taken(state):
        return render(request, "hall/sign_up_closed.html", {"sent": _sent(state, cookie), "slug": slug})
    form = SignUpForm(posted(request), state)
    response = _receive(request, state, form, cookie) if form.is_valid() else None
    if response is None:
        context = {
            **_facts(state),
            "form": form,
            "sent": _sent(state, cookie),
            "room": invitation.room(state),
            "ahead": sign_ups.unanswered(state).count() if sign_ups.free_places(state) else 0,
            "fee": invitation.fee(state),
        }
        response = render(request, "hall/sign_up.html", context)
    if COOKIE not in request.COOKIES:
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(COOKIE, cookie, COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")
    return response


def _receive(request: HttpRequest, state: State, form: SignUpForm, cookie: str) -> HttpResponse | None:
    asked = SignUp(
        **form.cleaned_data, phone=_digest(state, cookie), network=_digest(state, network_of(request))
    )
    with refusals_on(form):
        with changing(state.tournament, BY) as change:
            stored = actions.receive(change, asked)
        return redirect("sign-up-receipt", state.tournament.slug, stored.receipt)
    return None


@public
@cache_control(private=True, no_cache=True)
@unless_unchanged
def receipt(request: HttpRequest, state: State, secret: str) -> HttpResponse:
    own = SignUp.objects.filter(tournament=state.tournament, receipt=secret).first()
    if own is None:
        return render(request, "hall/receipt_gone.html", {"slug": state.tournament.slug}, status=404)
    context = {**_facts(state), "sign_up": own, "team": sign_ups.team_of(state, own)}
    return render(request, "hall/receipt.html", context)


def _facts(state: State) -> dict[str, Any]:
    tournament = state.tournament
    return {
        "state": state,
        "tournament": tournament,
        "slug": tournament.slug,
        "when": filter(None, (invitation.day(tournament), invitation.times(tournament), tournament.place)),
    }


def _sent(state: State, cookie: str) -> list[SignUp]:
    return list(
        SignUp.objects.filter(tournament=state.tournament, phone=_digest(state, cookie)).order_by("pk")
    )


def _digest(state: State, secret: str) -> str:
    """Tells senders apart within one tournament, and says nothing about them in a backup."""
    return salted_hmac(state.tournament.uid.hex, secret, algorithm="sha256").hexdigest()[:16]
