"""The ways in which a stage can be played. `Format` lists the questions that each of them answers."""

from . import clubs, groups, knockout, lives, lot, partners, placement, rotation, round_robin, swiss, tickets
from .format import Format

FORMATS: dict[str, Format] = {
    "lot": lot.Lot(),
    "rotation": rotation.Rotation(),
    "swiss": swiss.Swiss(),
    "round-robin": round_robin.RoundRobin(),
    "groups": groups.Groups(),
    "knockout": knockout.Knockout(),
    "tickets": tickets.Tickets(),
    "lives": lives.Lives(),
    "partners": partners.Partners(),
    "clubs": clubs.ClubAgainstClub(),
    "placement": placement.Placement(),
}
FINALS = "knockout"  # how finals are played where the organiser just asks for some

__all__ = ["FINALS", "FORMATS", "Format"]
