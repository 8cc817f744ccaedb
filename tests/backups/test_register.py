"""What an organiser keeps across tournaments travels with them."""

import pytest

from tests.evening import Evening
from watten_turnier.accounts import logins
from watten_turnier.backups import export
from watten_turnier.backups.capture import capture
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.models import Club, Person, Player, Series

from .backup_aids import move_to_the_spare, restore_bytes

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def evening(organiser):
    evening = Evening(2)
    club = Club.objects.create(owner=organiser, name="Au")
    ada = Person.objects.create(owner=organiser, name="Ada", club=club)
    Player.objects.update(person=None)
    Player.objects.filter(team__number=1, position=1).update(person=ada)
    Series.objects.create(owner=organiser, name="Winterpokal")
    return evening


def test_a_snapshot_holds_only_what_its_tournament_points_to(evening):
    content = capture(evening.tournament.pk).content
    names = [[record["name"] for record in content[name]] for name in ("person", "club", "series")]
    assert names == [["Ada"], ["Au"], []]


def test_a_restore_adds_what_is_missing_once_and_overwrites_nothing(evening, settings):
    data, ada = export.everything(), Person.objects.get(name="Ada")
    move_to_the_spare(settings)
    namesake = Club.objects.create(owner=logins.first_organiser(), name="Au")
    restore_bytes(data)
    Person.objects.filter(uid=ada.uid).update(name="Ada Eichel")
    restore_bytes(data)
    person = Player.objects.get(team__number=1, position=1).person
    assert (person.uid, person.name, person.club) == (ada.uid, "Ada Eichel", namesake)
    assert (Club.objects.count(), Series.objects.get().name) == (1, "Winterpokal")


def test_a_file_handed_to_a_neighbour_gives_them_people_of_their_own(evening, organiser):
    data, neighbour = export.everything(organiser.pk), logins.add_organiser("nachbar")
    evening.do(tournaments.delete, "Probeabend")
    for _twice in range(2):
        restore_bytes(data, neighbour)
    assert Player.objects.get(team__number=1, position=1).person.owner == neighbour
    assert Person.objects.filter(owner=neighbour, name="Ada").count() == 1
