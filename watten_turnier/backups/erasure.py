"""What is erased after the event. The database and the snapshots go through the same functions."""

import json
from collections.abc import Container, Iterable
from hashlib import blake2b
from string import ascii_lowercase
from typing import NamedTuple, Self
from uuid import UUID

from watten_turnier.core.formats.base import Entrant
from watten_turnier.core.names import name_key

from .contents import Content, Record

ERASED = "–"
FOR_A_TEAM = ("fee", "refund")  # cash entries, which keep the name of a deleted team


def erase_contacts(content: Content) -> None:
    for team in content["team"]:
        team["contact"] = team["note"] = ""
    for person in content["person"]:
        person["contact"] = ""
    for sign_up in content["signup"]:
        sign_up.update(contact="", phone="", network="")
    content["tournament"][0].update(contact="", responsible="")


def erase_names(content: Content) -> None:
    """Start numbers take their place. Results, places and the replay of each draw stay as they are."""
    erase_contacts(content)
    content["tournament"][0].update(announcement="", host="", greeting="")
    _erase_sign_ups(content["signup"])
    _erase_from_prizes(content)
    _erase_players(content, content["player"], content["team"])
    for team in content["team"]:
        team["club"] = ""
    for entry in content["cashentry"]:
        entry["note"] = entry["note"] and ERASED
    for round_ in content["round"]:
        round_["basis"] = round_["basis"] and without_clubs(round_["basis"])
    for entry in content["logentry"]:
        entry["params"].pop("text", None)
    for entry in (*content["logentry"], *content["resultevent"], *content["cashentry"]):
        if entry["by"] and not entry["by"].startswith(":"):  # a login, which is often somebody's name
            entry["by"] = ERASED


class Somebody(NamedTuple):
    """The one person to be erased. It is stored, and so holds only digests of their names."""

    uid: UUID
    digests: frozenset[str]
    namesakes: frozenset[UUID]  # other people of the register, who stay

    @classmethod
    def called(cls, uid: UUID, names: Iterable[str], namesakes: Iterable[UUID]) -> Self:
        return cls(uid, frozenset(map(_digest, names)), frozenset(namesakes))

    @classmethod
    def from_what(cls, what: str) -> Self:
        _kind, uids, *digests = what.split(":")
        uid, *namesakes = map(UUID, uids.split("-"))
        return cls(uid, frozenset(digests), frozenset(namesakes))

    @property
    def what(self) -> str:
        uids = "-".join(uid.hex for uid in (self.uid, *sorted(self.namesakes)))
        return ":".join(("person", uids, *sorted(self.digests)))

    def is_surely_in(self, content: Content) -> bool:
        """The name alone is enough unless somebody else bears it."""
        if _ids_of(content, {self.uid}):
            return True
        return not self.namesakes and bool(self.players(content) or self.sign_ups(content))

    def players(self, content: Content) -> list[Record]:
        """A file from before the register, or from before a merge, knows them only by their names."""
        if ids := _ids_of(content, {self.uid}):
            return [player for player in content["player"] if player["person_id"] in ids]
        others = _ids_of(content, self.namesakes)
        return [
            player
            for player in content["player"]
            if player["person_id"] not in others and _digest(player["name"]) in self.digests
        ]

    def sign_ups(self, content: Content) -> list[Record]:
        return [
            sign_up
            for sign_up in content["signup"]
            if any(_digest(sign_up[key]) in self.digests for key in ("first", "second"))
        ]


def _ids_of(content: Content, uids: Container[UUID]) -> set[int]:
    return {person["id"] for person in content["person"] if UUID(str(person["uid"])) in uids}


def erase_person(content: Content, who: Somebody) -> None:
    players = who.players(content)
    their_teams = {player["team_id"] for player in players}
    _erase_players(content, players, [team for team in content["team"] if team["id"] in their_teams])
    uids = {team["uid"] for team in content["team"] if team["id"] in their_teams}
    accepted = [sign_up for sign_up in content["signup"] if sign_up["team_uid"] in uids]
    _erase_sign_ups([*accepted, *who.sign_ups(content)])
    for entry in content["cashentry"]:
        if entry["team_id"] in their_teams or (entry["team_id"] is None and entry["kind"] in FOR_A_TEAM):
            entry["note"] = entry["note"] and ERASED
    for entry in content["logentry"]:
        entry["params"].pop("text", None)


def _digest(name: str) -> str:
    return blake2b(name_key(name).encode(), digest_size=4).hexdigest()


def _erase_players(content: Content, players: list[Record], teams: list[Record]) -> None:
    """With all that was typed about their teams, and their entries in the register."""
    numbers = {team["id"]: team["number"] for team in teams}
    for team in teams:
        team["name"] = team["name"] and f"Team {team['number']}"
        team["contact"] = team["note"] = ""
        team["disqualified"] = team["disqualified"] and ERASED
    for player in players:
        letter = ascii_lowercase[(player["position"] - 1) % len(ascii_lowercase)]
        player.update(name=f"{numbers[player['team_id']]}{letter}", person_id=None)
    for deduction in content["deduction"]:
        if deduction["team_id"] in numbers:
            deduction["reason"] = ERASED
    named = {player["person_id"] for player in content["player"]}
    content["person"] = [person for person in content["person"] if person["id"] in named]
    clubs = {person["club_id"] for person in content["person"]}
    content["club"] = [club for club in content["club"] if club["id"] in clubs]


def _erase_sign_ups(sign_ups: Iterable[Record]) -> None:
    """Without its names, a request can no longer be accepted."""
    for sign_up in sign_ups:
        sign_up.update(first=ERASED, second="", club="", contact="", phone="", network="")
        if sign_up["status"] == "open":
            sign_up["status"] = "declined"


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


def carry_out(what: str, content: Content) -> None:
    """`what` is "contacts", "names", or `Somebody.what`."""
    if what.startswith("person:"):
        erase_person(content, Somebody.from_what(what))
    else:
        {"contacts": erase_contacts, "names": erase_names}[what](content)
