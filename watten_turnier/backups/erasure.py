"""What is erased after the event. The database and the snapshots go through the same functions."""

import json
from string import ascii_lowercase

from watten_turnier.core.formats.base import Entrant

from .contents import Content

ERASED = "–"


def erase_contacts(content: Content) -> None:
    for team in content["team"]:
        team["contact"] = ""


def erase_names(content: Content) -> None:
    """Start numbers take their place. Results, places and the replay of each draw stay as they are."""
    erase_contacts(content)
    content["tournament"][0]["announcement"] = ""
    _erase_from_prizes(content)
    numbers = {team["id"]: team["number"] for team in content["team"]}
    for team in content["team"]:
        team["name"] = team["name"] and f"Team {team['number']}"
        team["club"] = ""
        team["disqualified"] = team["disqualified"] and ERASED
    for player in content["player"]:
        letter = ascii_lowercase[(player["position"] - 1) % len(ascii_lowercase)]
        player["name"] = f"{numbers[player['team_id']]}{letter}"
    for deduction in content["deduction"]:
        deduction["reason"] = ERASED
    for entry in content["cashentry"]:
        entry["note"] = entry["note"] and ERASED
    for round_ in content["round"]:
        round_["basis"] = round_["basis"] and without_clubs(round_["basis"])
    for entry in content["logentry"]:
        entry["params"].pop("text", None)
    for entry in (*content["logentry"], *content["resultevent"], *content["cashentry"]):
        if entry["by"] and not entry["by"].startswith(":"):  # a login, which is often somebody's name
            entry["by"] = ERASED


def _erase_from_prizes(content: Content) -> None:
    """A club's prize becomes one for a tag that its teams get, so it keeps its winner."""
    for number, prize in enumerate(content["prize"], 1):
        prize["donor"] = ""
        if prize["kind"] == "club":
            club, tag = prize["tag"].casefold(), f"#{number}"
            prize.update(kind="tag", tag=tag)
            for team in content["team"]:
                if team["club"].casefold() == club:
                    team["tags"] = [*team["tags"], tag]


def without_clubs(basis: str) -> str:
    """Clubs become numbers in the same order, so the draw comes out the same."""
    stage, stored, *rest = json.loads(basis)
    entrants = [Entrant(*values) for values in stored]
    clubs = sorted({entrant.club for entrant in entrants} - {""})
    numbers = {club: f"{number:04}" for number, club in enumerate(clubs)}
    entrants = [entrant._replace(club=numbers.get(entrant.club, "")) for entrant in entrants]
    return json.dumps([stage, entrants, *rest], separators=(",", ":"))


ERASERS = {"contacts": erase_contacts, "names": erase_names}
