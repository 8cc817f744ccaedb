"""Which lists each list document holds. A CSV file takes the first."""

from dataclasses import replace
from typing import Any

from watten_turnier.tournaments.state import State
from watten_turnier.wording.rounds import round_title

from . import wall_lists
from .cash import entries_listing, open_listing, receipts_listing, sums_listing
from .clubs import beside_the_standings, clubs_listing
from .listing import Listing
from .pairings import all_pairings, pairings_listing, seats_listing
from .prizes import prizes_listing, reading_listing
from .results import results_listing
from .selection import Selection
from .standings import group_listings, standings_listing
from .teams import blank_listing, door_listing, teams_listing


def standings(state: State, selection: Selection) -> list[Listing]:
    if selection.is_paper:
        return wall_lists.standings(state)
    listings = [standings_listing(state)]
    if selection.kind == "xlsx":
        listings += [results_listing(state, state.published_rounds), teams_listing(state)]
    return listings + group_listings(state) + beside_the_standings(state)


def clubs(state: State, selection: Selection) -> list[Listing]:
    return [clubs_listing(state)]


def pairings(state: State, selection: Selection) -> list[Listing]:
    if selection.is_paper:
        return [wall_lists.pairings(state, selection.one_round(state))]
    if selection.round is not None:
        return [pairings_listing(state, selection.one_round(state))]
    return [all_pairings(state, state.published_rounds)]


def seats(state: State, selection: Selection) -> list[Listing]:
    make = wall_lists.seats if selection.is_paper else seats_listing
    return [make(state, selection.one_round(state))]


def results(state: State, selection: Selection) -> list[Listing]:
    make = wall_lists.results if selection.is_paper else results_listing
    listing = make(state, rounds := selection.rounds(state))
    if selection.round is not None:
        listing = replace(listing, title=f"{listing.title} · {round_title(rounds[0])}")
    return [listing]


def teams(state: State, selection: Selection) -> list[Listing]:
    return [wall_lists.teams(state) if selection.is_paper else teams_listing(state)]


def blank(state: State, selection: Selection) -> list[Listing]:
    return [blank_listing(state)]


def door(state: State, selection: Selection) -> list[Listing]:
    return [door_listing(state)]


def cash(state: State, selection: Selection) -> list[Listing]:
    further = (receipts_listing(state), open_listing(state), entries_listing(state))
    return [sums_listing(state), *(listing for listing in further if listing.rows)]


def prizes(state: State, selection: Selection) -> list[Listing]:
    return [prizes_listing(state)]


def reading_list(state: State, selection: Selection) -> list[Listing]:
    return [reading_listing(state)]


def website(state: State, selection: Selection) -> dict[str, Any]:
    return {"listings": [standings_listing(state), *group_listings(state)]}
