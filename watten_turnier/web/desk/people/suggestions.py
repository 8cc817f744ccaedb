"""Names from the register, offered while typing. Helpers get them too, and so they hold no contacts."""

from django import forms
from django.http import HttpResponseBase, JsonResponse
from django.urls import path, reverse_lazy

from watten_turnier.core.names import spellings
from watten_turnier.tournaments.queries.people import clubs_of, last_partners, people_found
from watten_turnier.tournaments.queries.search import alphabetical, finder
from watten_turnier.wording.people import with_partner

from ..access import DeskRequest, club_page

MOST = 8


def suggesting(kind: str) -> forms.TextInput:
    """For static/js/suggest.js. A picked person's id goes into the form's field NAME_person."""
    return forms.TextInput({"autocomplete": "off", "data-suggest": reverse_lazy(f"suggest-{kind}")})


def _begins_words(query: str, name: str) -> bool:
    """Whoever types "Maier" hardly means Obermaier."""
    words = " ".join(spellings(name)).split()
    typed = (spellings(word)[0] for word in query.replace(",", " ").split())
    return all(any(word.startswith(start) for word in words) for start in typed)


@club_page(helpers=True)
def people(request: DeskRequest) -> HttpResponseBase:
    query = request.GET.get("q", "").strip()
    found = people_found(request.organiser_id, query, with_clubs=False) if query else []
    found = sorted(found, key=lambda person: not _begins_words(query, person.name))[:MOST]
    partners = {pk: with_partner(name) for pk, name in last_partners([one.id for one in found]).items()}
    offered = [
        {"id": pk, "name": name, "hint": " · ".join(filter(None, (club, partners.get(pk))))}
        for pk, name, club in found
    ]
    return JsonResponse({"found": offered})


@club_page(helpers=True)
def clubs(request: DeskRequest) -> HttpResponseBase:
    names = filter(
        finder(request.GET.get("q", "")), clubs_of(request.organiser_id).values_list("name", flat=True)
    )
    return JsonResponse({"found": [{"name": name} for name in sorted(names, key=alphabetical)[:MOST]]})


club_urlpatterns = [
    path("people/suggestions/", people, name="suggest-people"),
    path("clubs/suggestions/", clubs, name="suggest-clubs"),
]
