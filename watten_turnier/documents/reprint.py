"""All that a change has put out of date, in one document."""

from typing import Any

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.state import State

from . import certificates, prizes, rule_sheet, sheets, signs, wall, wall_lists
from .selection import Selection


def context(state: State, selection: Selection) -> dict[str, Any]:
    """Unless asked for more or less: the pairings and sheets of the rounds being played."""
    parts = selection.parts or ("pairings", "sheets")
    numbers = selection.of_rounds or [one.number for one in state.published_rounds if not state.is_in(one)]
    rounds = [round_ for round_ in state.published_rounds if round_.number in numbers]
    listings = [wall_lists.teams(state)] if "teams" in parts else []
    if "pairings" in parts:
        listings += [
            make(state, round_) for round_ in rounds for make in (wall_lists.pairings, wall_lists.seats)
        ]
    if "standings" in parts:
        listings.append(wall_lists.standings(state)[0])
    if "reading-list" in parts:
        listings.append(prizes.reading_listing(state))
    if "prizes" in parts:
        listings.append(prizes.prizes_listing(state))
    found: dict[str, Any] = {"lists": [wall.leaves(listing) for listing in listings]}
    wanted = set(selection.teams or state.teams)
    playing = [match for round_ in rounds for match in state.matches_in(round_) if match.is_out]
    if "sheets" in parts:
        found |= sheets.for_matches(state, [m for m in playing if any(t.number in wanted for t in m.teams)])
    if "cards" in parts:
        found |= signs.cards(state, selection)
    if "rules" in parts:
        found["rule_sheet"] = rule_sheet.context(state, selection)
    if "certificates" in parts:
        found |= certificates.context(state, Selection(selection.kind))
    if not any(found.values()):
        raise Refused(_("Nothing needs printing again."))
    return found
