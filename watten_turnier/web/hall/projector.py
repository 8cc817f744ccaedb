"""The screen at the front of the hall."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import condition

from watten_turnier.documents import addresses
from watten_turnier.documents.pictures import QrCode
from watten_turnier.tournaments.queries import ceremony, hall
from watten_turnier.tournaments.state import State

from .. import live
from . import slides
from .pages import page, public, revalidated

EARLIER_PLACES = 2  # stay in sight below the one just revealed


@public
@revalidated
def projector(request: HttpRequest, state: State) -> HttpResponse:
    response = _screen(request, state, addresses.of(state))
    # The device's own clock may be wrong.
    response["Server-Time"] = _for_scripts(timezone.now())
    return response


@condition(etag_func=lambda request, state, address: live.etag(state, address))
def _screen(request: HttpRequest, state: State, address: str) -> HttpResponse:
    def context() -> dict[str, Any]:
        shown = _ceremony(state) if ceremony.is_running(state) else _play(state)
        return {"address": address, "qr": QrCode(f"{address}/").url(), **shown}

    return page(request, state, "projector", context, key=address)


def _ceremony(state: State) -> dict[str, Any]:
    revealed = ceremony.revealed(state)[::-1]
    latest, earlier = next(iter(revealed), None), revealed[1 : 1 + EARLIER_PLACES]
    return {"in_ceremony": True, "seen": len(revealed), "latest": latest, "earlier": earlier}


def _play(state: State) -> dict[str, Any]:
    def clock_ends(slide: slides.Slide) -> str | None:
        ends = state.clock_ends(slide.round or hall.hall_round(state))
        return _for_scripts(ends) if ends else None

    return {
        "slides": [(slide, clock_ends(slide)) for slide in slides.slides(state)],
        "news": slides.news(state),
    }


def _for_scripts(moment: datetime) -> str:
    return str(round(moment.timestamp() * 1000))
