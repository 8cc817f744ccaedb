"""Tells names from other words by their shape, and never alters one."""

import re
from collections.abc import Sequence


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The plainest sign wins, so that a dash or an "und" beside a slash stays in its name.
_SEPARATORS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r"[/\\|;\n]", r"[&+➕]| (?:und|and|u\.?) ", " (?:mit|with) ", " - |[–—]")
]
PARTICLES = vocabulary("von vom van v. der den de di da del zu zur jun. sen. jun sen jr. sr.")
LONGEST = 3  # in words, particles aside
_WORD = re.compile(r"[(\"„]?[^\W\d_][\w.'’´`-]*[)\"“]?,?")
_INVERTED = re.compile(r"[^\d,]+, [^,]+")
_NOBODY = vocabulary(
    "suche sucht suchen gesucht noch offen folgt fehlt kein keine keiner keinen ohne unbekannt "
    "nachgereicht zugelost nn tba tbd none partner partnerin mitspieler frau gattin begleitung"
)
_ROUND_NOBODY = vocabulary("ich hab habe weiss nicht wird kommt einen frei")


def split(text: str) -> list[str]:
    for separator in _SEPARATORS:
        if len(parts := separator.split(text)) > 1:
            return [name for part in parts if (name := part.strip(" ,"))]
    parts = [part.strip() for part in text.split(",")]
    return parts if all(" " in part for part in parts) else [text] if text else []


def words(name: str) -> list[str]:
    return [word for word in name.split() if word.strip("()") not in PARTICLES]


def are_names(texts: Sequence[str]) -> bool:
    """A few words each, which all have a capital unless the writer uses none."""
    found = [words(text) for text in texts]
    lower_case = all(text.islower() for text in texts)
    return bool(found) and all(
        0 < len(name) <= (2 if lower_case else LONGEST)
        and all(_WORD.fullmatch(word) and (lower_case or not word.islower()) for word in name)
        for name in found
    )


def is_sentence(text: str) -> bool:
    said = words(text)
    is_about_somebody = len(said) > 1 and said[0].casefold() in ("ich", "mein", "meine", "my")
    return is_about_somebody or (len(said) > 2 and sum(word.islower() for word in said) > 1)


def is_inverted(name: str) -> bool:
    """As in "Huber, Josef"."""
    return bool(_INVERTED.fullmatch(name))


def is_nobody(text: str) -> bool:
    """A place that is kept free: "?", "N.N.", "suche noch". "Frei" with a capital is a name."""
    said = set(re.findall(r"\w+", text.casefold().replace(". ", "").replace(".", "")))
    is_gap = not text.strip("?-–—_.… ") or text == "frei"
    return is_gap or (bool(said & _NOBODY) and said <= _NOBODY | _ROUND_NOBODY)


def with_shared_surname(players: Sequence[str]) -> list[tuple[str, ...]]:
    """What "Josef und Anna Huber" may mean. Only the person can tell which word is the surname."""
    alone = [name for name in players if " " not in name]
    if len(players) != 2 or len(alone) != 1:
        return []
    [given], [full] = alone, [name for name in players if " " in name]
    first, *between, last = full.split()
    completed = [f"{first} {given}"]
    if "," not in full:
        completed.insert(0, " ".join([given, *(word for word in between if word in PARTICLES), last]))
    return [tuple(name if player == given else player for player in players) for name in completed]
