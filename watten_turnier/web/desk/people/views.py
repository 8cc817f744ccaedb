"""The register, a person's page, and mending both."""

import django_tables2 as tables
from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from watten_turnier.backups.privacy import erase_person, somebody
from watten_turnier.core.names import name_key
from watten_turnier.tournaments.actions import register
from watten_turnier.tournaments.models import Person
from watten_turnier.tournaments.queries.careers import appearances
from watten_turnier.tournaments.queries.people import clubs_of, people_found, people_of, with_a_namesake
from watten_turnier.tournaments.queries.search import alphabetical
from watten_turnier.web.forms import posted, refusals_on

from ..access import DeskRequest, club_page
from ..backups.privacy import tell
from ..pages import page
from ..tables import DeskTable, looks
from .forms import ClubForm, ErasePersonForm, PersonForm

MOST_TO_CHOOSE_FROM = 20


class PeopleTable(DeskTable):
    title = gettext_lazy("People")
    name = tables.Column(gettext_lazy("Name"), linkify=("person", [tables.A("id")]), orderable=False)
    club = tables.Column(gettext_lazy("Club/village"), orderable=False)


class ClubsTable(DeskTable):
    title = gettext_lazy("Clubs and villages")
    name = tables.Column(gettext_lazy("Name"), linkify=("club", [tables.A("id")]), orderable=False)
    people = tables.Column(gettext_lazy("People"), attrs=looks("num"), orderable=False)


def _person(request: DeskRequest, pk: int) -> Person:
    return get_object_or_404(people_of(request.organiser_id).select_related("club"), pk=pk)


@club_page()
def people(request: DeskRequest) -> HttpResponseBase:
    query = request.GET.get("q", "")
    found = people_found(request.organiser_id, query)
    namesakes = sorted(with_a_namesake(found), key=lambda one: name_key(one.name))
    only_namesakes = "namesakes" in request.GET
    table = PeopleTable(
        request, namesakes if only_namesakes else found, empty_text=_("Nobody matches the search.")
    )
    shown = {"count": len(found), "namesakes": len(namesakes), "only_namesakes": only_namesakes}
    return page(request, "people/list.html", query=query, table=table, **shown)


@club_page()
def person_page(request: DeskRequest, pk: int) -> HttpResponseBase:
    person = _person(request, pk)
    initial = {
        "name": person.name,
        "club": person.club.name if person.club else "",
        "contact": person.contact,
    }
    form = PersonForm(posted(request), initial=initial)
    if form.is_valid():
        register.edit(person, **form.cleaned_data)
        messages.success(request, _("The person is saved."))
        return redirect("person", pk)
    return page(request, "people/person.html", person=person, evenings=appearances(person), form=form)


@club_page()
def merge(request: DeskRequest, pk: int) -> HttpResponseBase:
    person, query = _person(request, pk), request.GET.get("q", "")
    found = people_found(request.organiser_id, query or person.name)
    others = [one for one in found if one.id != pk][:MOST_TO_CHOOSE_FROM]
    return page(request, "people/merge.html", person=person, query=query, others=others)


@club_page()
def merge_with(request: DeskRequest, pk: int, other: int) -> HttpResponseBase:
    both = [_person(request, pk), _person(request, other)]
    if request.method == "POST":
        register.merge(both[0], both[1], request.by)
        messages.success(request, _("They are one person now."))
        return redirect("person", pk)
    compared = [(one, appearances(one)) for one in both]
    return page(request, "people/merge_with.html", person=both[0], compared=compared)


@club_page()
@require_POST
def split(request: DeskRequest, pk: int) -> HttpResponseBase:
    person, ticked = _person(request, pk), request.POST.getlist("player")
    players = [player.pk for player in person.player_set.all() if str(player.pk) in ticked]
    other = register.split(person, players, request.by)
    messages.success(request, _("These evenings now belong to a person of their own."))
    return redirect("person", other.pk)


@club_page()
def erase(request: DeskRequest, pk: int) -> HttpResponseBase:
    person, form = _person(request, pk), ErasePersonForm(posted(request))
    form.fields["name"].help_text = person.name
    if form.is_valid():
        with refusals_on(form):
            left = erase_person(person, request.by, form.cleaned_data["name"])
            tell(request, left)
            return redirect("backups" if left else "people")
    return page(request, "people/erase.html", person=person, form=form, namesakes=somebody(person).namesakes)


@club_page()
def clubs(request: DeskRequest) -> HttpResponseBase:
    counts = people_of(request.organiser_id).exclude(club=None).values_list("club", "club__name")
    rows = sorted(counts.annotate(Count("id")), key=lambda row: alphabetical(row[1]))
    records = [{"id": pk, "name": name, "people": count} for pk, name, count in rows]
    return page(request, "people/clubs.html", table=ClubsTable(request, records))


@club_page()
def club_of_people(request: DeskRequest, pk: int) -> HttpResponseBase:
    club = get_object_or_404(clubs_of(request.organiser_id), pk=pk)
    form = ClubForm(posted(request), initial={"name": club.name})
    if form.is_valid():
        return redirect("club", register.rename_club(club, form.cleaned_data["name"]).pk)
    members = [one for one in people_found(request.organiser_id) if one.club == club.name]
    table = PeopleTable(request, members, exclude=["club"])
    return page(request, "people/club.html", club=club, form=form, table=table)


club_urlpatterns = [
    path("people/", people, name="people"),
    path("people/<int:pk>/", person_page, name="person"),
    path("people/<int:pk>/merge/", merge, name="merge-person"),
    path("people/<int:pk>/merge/<int:other>/", merge_with, name="merge-people"),
    path("people/<int:pk>/split/", split, name="split-person"),
    path("people/<int:pk>/erase/", erase, name="erase-person"),
    path("clubs/", clubs, name="clubs"),
    path("clubs/<int:pk>/", club_of_people, name="club"),
]
