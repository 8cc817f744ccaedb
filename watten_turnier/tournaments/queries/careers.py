"""A person's evenings and places."""

from collections import defaultdict
from typing import NamedTuple

from ..models import Person, Player
from .outcomes import outcomes


class Appearance(NamedTuple):
    player: Player  # with its team and tournament
    partners: list[Player]
    place: int | None
    out_of: int
    points: int | None
    is_final: bool

    @property
    def as_entered(self) -> list[str]:
        """What that evening's form said, beyond what the register does."""
        player, team = self.player, self.player.team
        name = "" if player.person and player.name == player.person.name else player.name
        return list(filter(None, (name, team.club, team.contact)))


def appearances(person: Person) -> list[Appearance]:
    """The latest first."""
    own = Player.objects.filter(person=person)
    players = list(
        own.select_related("person", "team__tournament").order_by("-team__tournament__date", "-id")
    )
    partners = defaultdict(list)
    for other in Player.objects.filter(team__in=own.values("team")).exclude(person=person):
        partners[other.team_id].append(other)
    found = outcomes([player.team.tournament for player in players])

    def appearance(player: Player) -> Appearance:
        outcome, team = found[player.team.tournament_id], player.team_id
        points = outcome.earned[team].points if team in outcome.places else None
        place, out_of = outcome.places.get(team), len(outcome.places)
        return Appearance(player, partners[team], place, out_of, points, outcome.is_final)

    return list(map(appearance, players))
