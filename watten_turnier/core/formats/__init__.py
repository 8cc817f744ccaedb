"""The ways in which a stage can be played. Each is a function of the field and a random generator."""

from ..ruleset import FormatName
from . import groups, knockout, lot, rotation, round_robin, swiss, tickets
from .base import Format

FORMATS: dict[FormatName, Format] = {
    "lot": lot.FORMAT,
    "rotation": rotation.FORMAT,
    "swiss": swiss.FORMAT,
    "round-robin": round_robin.FORMAT,
    "groups": groups.FORMAT,
    "knockout": knockout.FORMAT,
    "tickets": tickets.FORMAT,
}
