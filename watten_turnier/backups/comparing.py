"""How far a state of a tournament has come, and what one state has that another lacks. The log tells."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from pydantic import TypeAdapter

from watten_turnier.core.results import Verb
from watten_turnier.tournaments.models import LogEntry

from .contents import Content, Record
from .file import Moment

RESTORED = "restored"
# In a log entry's parameters: it stays in the log, but a restore has taken its change back.
DISCARDED = "discarded"
# All that is looked at here.
COLUMNS = {
    "tournament": ("name", "date"),
    "team": ("id",),
    "round": ("id",),
    "resultevent": ("match_id", "verb"),
    "logentry": ("at", "by", "what", "params"),
}

_MOMENT: TypeAdapter[datetime] = TypeAdapter(Moment)


@dataclass(frozen=True)
class Extent:
    name: str
    date: date
    teams: int
    rounds: int
    results: int
    last_change: datetime | None

    @property
    def progress(self) -> tuple[int, ...]:
        """No clock has a say: a spare laptop's is often wrong."""
        return self.rounds, self.results, self.teams


def extent(content: Content) -> Extent:
    (tournament,) = content["tournament"]
    last_word = {event["match_id"]: event["verb"] for event in content["resultevent"]}
    return Extent(
        name=str(tournament["name"]),
        date=date.fromisoformat(str(tournament["date"])),
        teams=len(content["team"]),
        rounds=len(content["round"]),
        results=sum(verb != Verb.VOID for verb in last_word.values()),
        last_change=_key(content["logentry"][-1])[0] if content["logentry"] else None,
    )


def log_ends(content: Content) -> tuple[int, datetime] | None:
    """How long the log is, and when it ends. Two states of a tournament that agree in both are the same."""
    log = content["logentry"]
    return (len(log), _key(log[-1])[0]) if log else None


def history(content: Content) -> frozenset[datetime]:
    """When all its changes were made. A state whose history lies within another's is a forerunner of it."""
    return frozenset(_key(entry)[0] for entry in content["logentry"])


def changes_only_in(content: Content, other: Content) -> list[LogEntry]:
    """What would be lost if the other took its place."""
    shared = set(map(_key, _in_force(other)))
    return [
        LogEntry(at=_key(entry)[0], by=entry["by"], what=entry["what"], params=entry["params"])
        for entry in _in_force(content)
        if _key(entry) not in shared
    ]


def log_only_in(content: Content, other: Content) -> list[dict[str, Any]]:
    """Its entries as they are to stand in the other's log."""
    shared = set(map(_key, other["logentry"]))
    return [
        {
            "at": entry["at"],
            "by": entry["by"],
            "what": entry["what"],
            "params": entry["params"] | ({} if entry["what"] == RESTORED else {DISCARDED: True}),
        }
        for entry in content["logentry"]
        if _key(entry) not in shared
    ]


def _in_force(content: Content) -> list[Record]:
    return [
        entry
        for entry in content["logentry"]
        if entry["what"] != RESTORED and DISCARDED not in entry["params"]
    ]


def _key(entry: Record) -> tuple[datetime, str]:
    return _MOMENT.validate_python(entry["at"]), entry["what"]
