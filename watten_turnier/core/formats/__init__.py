"""The ways in which a stage can be played. Each is a function of the field and a random generator."""

from ..ruleset import FormatName
from . import lot, swiss
from .base import Format

FORMATS: dict[FormatName, Format] = {
    "lot": lot.FORMAT,
    "swiss": swiss.FORMAT,
}
