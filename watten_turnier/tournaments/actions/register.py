"""The organiser mends the register. Each tournament keeps its names as they were written."""

from collections.abc import Collection

from django.db.models import QuerySet

from watten_turnier.core.names import name_key
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.transactions import writing

from ..models import Club, Person, Player, Tournament
from .changing import changing
from .happenings import Happening
from .people import clubs_named


def edit(person: Person, *, name: str, club: str, contact: str) -> None:
    with writing():
        own = clubs_named(person.owner_id, [club]).get(club)
        Person.objects.filter(pk=person.pk).update(name=name, club=own, contact=contact)


def merge(kept: Person, other: Person, by: str) -> None:
    """They are one. What `kept` lacks is taken from the other."""
    if kept == other:
        return
    with writing():
        try:
            _hand_over(Player.objects.filter(person=other), kept, by, "people-merged")
        except Refused as refused:
            raise Refused(Problem("two-people"), *refused.reasons) from None
        Person.objects.filter(pk=kept.pk).update(
            club=kept.club_id or other.club_id, contact=kept.contact or other.contact
        )
        other.delete()


def split(person: Person, player_ids: Collection[int], by: str) -> Person:
    """Those evenings were somebody else's."""
    with writing():
        own = Player.objects.filter(person=person)
        players = own.filter(pk__in=player_ids)
        last = players.select_related("team").last()
        if not last or players.count() == own.count():
            raise Refused(Problem("split-needs-some"))
        club = clubs_named(person.owner_id, [last.team.club]).get(last.team.club)
        other = Person.objects.create(owner_id=person.owner_id, name=last.name, club=club)
        _hand_over(players, other, by, "person-split")
        return other


def rename_club(club: Club, name: str) -> Club:
    """Given another club's name, it joins that one."""
    with writing():
        for other in Club.objects.filter(owner=club.owner_id).exclude(pk=club.pk):
            if name_key(other.name) == name_key(name):
                Person.objects.filter(club=club).update(club=other)
                club.delete()
                return other
        Club.objects.filter(pk=club.pk).update(name=name)
        return club


def _hand_over(players: QuerySet[Player], person: Person, by: str, what: Happening) -> None:
    for tournament in Tournament.objects.filter(pk__in=players.values("team__tournament")):
        with changing(tournament, by, even_if_locked=True) as change:
            own = players.filter(team__tournament=tournament)
            change.log(what, teams=list(own.values_list("team__number", flat=True)))
            own.update(person=person)
