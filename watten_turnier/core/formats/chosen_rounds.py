"""What the formats share in which the organiser says how many rounds are played."""

from .base import Field
from .format import Format


class ChosenRounds(Format):
    settings = ("rounds",)

    def rounds(self, field: Field) -> int:
        """As many as were chosen, unless too few are left to play them."""
        drawn = field.rounds_drawn
        if drawn and len(field.active) < 2 * self.side_size:
            return drawn
        return max(drawn, field.stage.rounds)

    def stand_ins_wanted(self, field: Field) -> int:
        """Three free wins matter in a nine-game evening, so an odd field is offered a house team first."""
        return -len(field.active) % (2 * self.side_size)

    def can_swap(self, rounds_drawn: int) -> bool:
        return True

    def has_room_later(self, field: Field) -> bool:
        return not self.is_all_drawn(field)

    def can_join(self, field: Field, round: int) -> bool:
        """Coming late earns no bye in a round that is well under way."""
        pairings = field.round(round)
        return any(pairing.is_bye for pairing in pairings) or not any(map(field.has_begun, pairings))
