"""The print page, the documents behind it, and the club's logo."""

from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from watten_turnier.documents import DOCUMENTS, addresses
from watten_turnier.documents.document import Document, Occasion
from watten_turnier.documents.pictures import logo_url
from watten_turnier.tournaments.actions import door, draws, logo
from watten_turnier.tournaments.queries import progress
from watten_turnier.tournaments.state import RoundInfo, State
from watten_turnier.wording.rounds import round_title

from ..downloads import document_response, parts_asked
from ..forms import Form, posted, refusals_on
from .access import DeskRequest, forbid_unless, to, tournament_page
from .changes import desk_change
from .pages import page
from .rights import may_reprint

HEADINGS: dict[Occasion, object] = {
    "start": _("Before the start"),
    "round": _("For the round"),
    "end": _("Standings and ceremony"),
}
KIND_NAMES = {"pdf": "PDF", "xlsx": "Excel", "csv": "CSV", "html": "HTML"}


class Offer(NamedTuple):
    document: Document
    links: list[tuple[str, str]]


class LogoForm(Form):
    file = forms.FileField(
        label=_("Picture"),
        help_text=_("PNG or JPEG. A plain drawing prints better than a photo."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/gif,image/webp,image/bmp"}),
    )


@tournament_page(helpers=True)
def printing(request: DeskRequest, state: State) -> HttpResponse:
    by_number = {str(round_.number): round_ for round_ in state.published_rounds}
    round_ = state.round_in_focus and by_number.get(request.GET.get("round", ""), state.round_in_focus)
    first = "round" if round_ and "round" in request.GET else _occasion(state)
    occasions = {document.occasion for document in DOCUMENTS.values() if _may_have(request, document)}
    sections = [
        (occasion, HEADINGS[occasion], _offers(request, state, occasion, round_))
        for occasion in sorted(HEADINGS, key=lambda occasion: (occasion != first, occasion == "start"))
        if occasion in occasions
    ]
    can_draw_ahead = state.can_draw_ahead and not state.tournament.locked
    return page(
        request,
        "printing/page.html",
        sections=sections,
        round=round_,
        round_title=round_title(round_) if round_ else _("Tables playing now"),
        can_draw_ahead=request.is_organiser and can_draw_ahead and len(state.active_teams) > 1,
        wants_stand_in=progress.wants_stand_in(state),
    )


def _occasion(state: State) -> Occasion:
    if not state.published_rounds:
        return "start"
    return "round" if any(match.is_out for match in state.unsettled) else "end"


def _offers(request: DeskRequest, state: State, occasion: Occasion, round_: RoundInfo | None) -> list[Offer]:
    if occasion != "start" and not state.published_rounds:
        return []
    return [
        Offer(document, _links(state, document, round_ if occasion == "round" else None))
        for document in DOCUMENTS.values()
        if document.occasion == occasion and _may_have(request, document) and document.is_offered(state)
    ]


def _links(state: State, document: Document, round_: RoundInfo | None) -> list[tuple[str, str]]:
    query = {"round": round_.number} if round_ and document.takes_round else None
    # A PDF's address leads to the page by itself where no PDF can be made.
    kinds = [kind for kind in document.kinds if kind != "html" or "pdf" not in document.kinds]
    return [
        (
            KIND_NAMES[kind],
            reverse("document", args=[state.tournament.slug, document.name, kind], query=query),
        )
        for kind in kinds
    ]


def _may_have(request: DeskRequest, document: Document) -> bool:
    return request.is_organiser or document.for_helpers


@tournament_page(helpers=True)
def download(request: DeskRequest, state: State, document: str, kind: str) -> HttpResponse:
    forbid_unless(document not in DOCUMENTS or _may_have(request, DOCUMENTS[document]))
    forbid_unless(all(may_reprint(request, part) for part in parts_asked(request)))
    response = document_response(request, state, document, kind)
    if response.status_code == 200 and DOCUMENTS[document].has_codes:
        addresses.mark_printed(state, request.by)
    return response


@tournament_page()
@require_POST
def draw_pack(request: DeskRequest, state: State) -> HttpResponseBase:
    with desk_change(request) as change:
        if "stand_in" in request.POST and progress.wants_stand_in(change.state):
            door.add_stand_in(change, str(_("Stand-in")))
        draws.draw_all_ahead(change)
    return to(state, "document", "pack", "pdf")


@tournament_page()
def logo_page(request: DeskRequest, state: State) -> HttpResponseBase:
    form = LogoForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request) as change:
                logo.set_logo(change, form.cleaned_data["file"])
            messages.success(request, _("The logo is now on all documents."))
            return to(state, "logo")
    return page(request, "printing/logo.html", form=form, logo=logo_url(state))


@tournament_page()
@require_POST
def remove_logo(request: DeskRequest, state: State) -> HttpResponseBase:
    with desk_change(request) as change:
        logo.remove_logo(change)
    messages.success(request, _("The logo has been removed."))
    return to(state, "logo")


urlpatterns = [
    path("print/", printing, name="printing"),
    path("print/<slug:document>.<slug:kind>", download, name="document"),
    path("print/draw-ahead/", draw_pack, name="draw-pack"),
    path("logo/", logo_page, name="logo"),
    path("logo/remove/", remove_logo, name="remove-logo"),
]
