"""The register after a restore from before it existed, and after erasing."""

import pytest

from tests.evening import BY, Evening, refusal
from watten_turnier.backups import file, privacy
from watten_turnier.tournaments.actions import register, teams, tournaments
from watten_turnier.tournaments.models import Club, Person, Player, Series
from watten_turnier.tournaments.rows import TeamRow

from .backup_aids import document, full_evening, move_to_the_spare, packed, restore_bytes, snapshots

pytestmark = pytest.mark.django_db(transaction=True)


def everywhere():
    """The text of a download and of every snapshot."""
    return str(document()) + "".join(file.as_json(file.load(one.path)).decode() for one in snapshots())


def test_a_file_without_people_joins_the_register_and_keeps_namesakes_apart(settings):
    Evening(0).add(TeamRow(("Josef Huber", "Resi Gras")), TeamRow(("Josef Huber", "Max Weli")))
    old = document() | {"registers": {}}
    (content,) = old["tournaments"]
    content.update(person=[], player=[player | {"person_id": None} for player in content["player"]])
    move_to_the_spare(settings)
    (known,) = Evening(0, slug="neu").add(TeamRow(("Gras Resi",)))
    for _twice in range(2):
        after = restore_bytes(packed(old))[0].after
    assert after.team(1).people[1] == known.people[0]
    assert len({*after.team(1).people, *after.team(2).people} - {None}) == 4


def test_a_tournament_comes_back_into_its_series_from_a_snapshot(settings):
    evening = full_evening()
    evening.do(tournaments.update, place="Wirt")
    data = packed(document() | {"registers": {}})
    move_to_the_spare(settings)
    restore_bytes(data)
    assert Series.objects.get(seriesevening__tournament__slug="abend").name == "Winterrunde"


def test_erasing_an_evening_spares_only_those_who_play_on_others():
    old, new = Evening(0), Evening(0, slug="neu")
    old.add(
        TeamRow(("Nur Einmal", "Stamm Gast"), club="Au", note="0171"), TeamRow(("Auch Weg",), club="Moos")
    )
    new.add(TeamRow(("Stamm Gast",)))
    Person.objects.update(contact="0160")
    privacy.erase(old.tournament, BY, "contacts", "Probeabend")
    assert [person.name for person in Person.objects.exclude(contact="")] == ["Stamm Gast"]
    assert old.state.team(1).note == ""
    privacy.erase(old.tournament, BY, "names", "Probeabend")
    assert (Person.objects.get().name, Club.objects.get().name) == ("Stamm Gast", "Au")
    restore_bytes(packed(document()))
    assert Person.objects.count() == 1


def test_one_person_is_erased_under_every_name_and_their_namesake_stays():
    first, second = Evening(3), Evening(3, slug="zwei")
    (gone,) = first.add(TeamRow(("Josef Huber", "Resi Gras"), contact="0171", name="Geheimbund"))
    (other_name,) = second.add(TeamRow(("Sepp Geheim", "Max Weli")))
    (namesake,) = first.add(TeamRow(("Huber Josef", "Ober Unter")))
    second.do(teams.edit_team, 4, TeamRow(other_name.players, note="Geheimnis"))
    before = [evening.play(until=1).figures() for evening in (first, second)]
    person = Person.objects.get(pk=gone.people[0])
    register.merge(person, Person.objects.get(pk=other_name.people[0]), BY)
    assert refusal(privacy.erase_person, person, BY, "Resi Gras").reasons[0].code == "wrong-person"

    assert privacy.erase_person(person, BY, "josef huber") == []
    text = everywhere()
    assert [word for word in ("Josef Huber", "Geheim", "'0171'", '"0171"') if word in text] == []
    assert [evening.state.team(4).label for evening in (first, second)] == [
        "Team 4 (4a / Resi Gras)",
        "4a / Max Weli",
    ]
    assert Player.objects.get(person=namesake.people[0]).name == "Huber Josef"
    assert [evening.figures() for evening in (first, second)] == before


def test_a_person_is_erased_from_a_deleted_tournament_and_from_one_that_they_left():
    deleted, left, today, untouched = (Evening(2, slug=slug) for slug in ("alt", "weg", "heute", "ohne"))
    deleted.add(TeamRow(("Josef Geheim", "Resi Gras")))
    deleted.do(tournaments.delete, "Probeabend")
    left.add(TeamRow(("Josef Geheim", "Max Weli")))
    today.add(TeamRow(("Josef Geheim", "Ober Unter")))
    left.draw().do(teams.edit_team, 3, TeamRow(("Ganz Anders", "Max Weli")))
    revision = untouched.state.revision

    assert (
        privacy.erase_person(
            Person.objects.get(player__team__tournament=today.tournament, player__name="Josef Geheim"),
            BY,
            "Josef Geheim",
        )
        == []
    )
    text = everywhere()
    assert ("Geheim" in text, "Resi Gras" in text) == (False, True)
    assert untouched.state.revision == revision


def test_a_namesake_stays_in_the_snapshots_from_before_the_erased_person_came(desk):
    evening = Evening(3)
    (namesake,) = evening.add(TeamRow(("Josef Huber", "Resi Gras")))
    (gone,) = evening.draw().add(TeamRow(("Josef Huber", "Max Weli")))
    assert "denselben Namen" in desk.get(f"/club/people/{gone.people[0]}/erase/").text
    before = everywhere().count("Josef Huber")
    privacy.erase_person(Person.objects.get(pk=gone.people[0]), BY, "Josef Huber")
    assert evening.state.team(4).people == namesake.people
    assert '"4a"' not in everywhere()
    assert 0 < everywhere().count("Josef Huber") < before
