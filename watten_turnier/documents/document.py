"""What the program knows about a document."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from watten_turnier.tournaments.state import State

from .listing import Listing
from .selection import PAPER, Selection

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Occasion = Literal["start", "round", "end"]


@dataclass(frozen=True)
class Document:
    name: str
    title: "StrOrPromise"
    purpose: "StrOrPromise"
    occasion: Occasion  # its section on the desk's print page
    is_offered: Callable[[State], object] = lambda state: True  # on that page
    kinds: tuple[str, ...] = PAPER
    takes_round: bool = False
    for_helpers: bool = False  # who get what a round and the door need
    has_codes: bool = False  # and so goes out of date when the laptop's address changes


@dataclass(frozen=True, kw_only=True)
class Lists(Document):
    listings: Callable[[State, Selection], list[Listing]]
    kinds: tuple[str, ...] = ("pdf", "xlsx", "csv", "html")
    template: str = ""  # one of its own, which gets the `listings` as they are


@dataclass(frozen=True, kw_only=True)
class Page(Document):
    """Has a template of its own, documents/NAME.html."""

    context: Callable[[State, Selection], dict[str, Any]]
