"""Games as the text that is stored: `15:9;7:15 penalties=a:misdeal;0:0 kind=walkover absent=b`."""

from collections.abc import Iterable
from functools import lru_cache

from .games import Game, Kind
from .slate import LETTERS, Entry


def write(games: Iterable[Game]) -> str:
    return ";".join(map(_write_game, games))


def read(text: str) -> tuple[Game, ...]:
    return tuple(map(_read_game, text.split(";"))) if text else ()


def _write_game(game: Game) -> str:
    details = {
        "kind": "" if game.kind is Kind.PLAYED else game.kind,
        "absent": "".join(LETTERS[side] for side in game.absent),
        "slate": ",".join(map(str, game.slate)),
        "penalties": ",".join(map(str, game.penalties)),
        "comeback": int(game.comeback),
        "written": game.written,
    }
    return " ".join(["{}:{}".format(*game.score), *(f"{k}={v}" for k, v in details.items() if v)])


@lru_cache(maxsize=4096)  # an evening has only a few dozen different scores
def _read_game(text: str) -> Game:
    score, *rest = text.split(" ")
    first, second = score.split(":")
    details = dict(part.split("=") for part in rest)
    return Game(
        score=(int(first), int(second)),
        kind=Kind(details.get("kind", Kind.PLAYED)),
        absent=tuple(map(LETTERS.index, details.get("absent", ""))),
        slate=_entries(details.get("slate", "")),
        penalties=_entries(details.get("penalties", "")),
        comeback="comeback" in details,
        written=int(details.get("written", 0)),
    )


def _entries(text: str) -> tuple[Entry, ...]:
    return tuple(map(Entry.parse, text.split(","))) if text else ()
