"""The players of existing tournaments join their organiser's register."""

from collections import defaultdict
from itertools import groupby
from typing import Any

from django.db import migrations

from watten_turnier.core.names import is_erased, name_key
from watten_turnier.core.people import Known, Register, partners_in


def fill(apps: Any, schema_editor: object) -> None:
    Club, Person, Player, Tournament = (
        apps.get_model("tournaments", name) for name in ("Club", "Person", "Player", "Tournament")
    )
    registers: defaultdict[int, Register] = defaultdict(Register)
    clubs: dict[tuple[int, str], Any] = {}

    def store(person: Known, owner: int) -> None:
        key = (owner, name_key(person.club))
        if person.club and key not in clubs:
            clubs[key] = Club.objects.create(owner_id=owner, name=person.club)
        person.id = Person.objects.create(owner_id=owner, name=person.name, club=clubs.get(key)).pk

    for tournament, owner in list(Tournament.objects.order_by("date", "id").values_list("id", "owner_id")):
        players = Player.objects.filter(team__tournament=tournament).select_related("team")
        taken: set[Known] = set()
        for team, rows in groupby(players.order_by("team__number", "position"), lambda one: one.team):
            members = list(rows)
            names = [player.name for player in members]
            for at, player in enumerate(members):
                if not is_erased(player.name):
                    person = registers[owner].enter(player.name, team.club, partners_in(names, at), taken)
                    if not person.id:
                        store(person, owner)
                    Player.objects.filter(pk=player.pk).update(person_id=person.id)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0010_people")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
