"""Finds the players in what somebody typed, and tells names from remarks."""

import re

_MARKER = re.compile(
    r"(?:(?:team|nr\.?|no\.?) ?|[#(])?(\d{1,9})(?: ?[.):\ufe0f\u20e3]+ ?| [-–] | )(?=[^\d\s]|$)"
    r"|[-–—*•·◦▪●>→✓✔✅👉]+\ufe0f? ?",
    re.IGNORECASE,
)
_AND = re.compile(r"[&+]| (?:und|and|u\.?) ", re.IGNORECASE)
# The plainest sign wins, so that a dash or an "und" beside a slash stays in its name.
_SEPARATORS = (re.compile(r"[/\\|;\n]"), _AND, re.compile(" (?:mit|with) "), re.compile(" - |[–—]"))
_INVERTED = re.compile(r"[^\d,]+, [^,]+")
_PARTICLES = frozenset(("von", "vom", "van", "der", "den", "de", "di", "da", "zu", "zur", "jun.", "sen."))
_TOTAL = re.compile(
    r"(?:summe|zwischensumme|gesamt\w*|insgesamt|total|anzahl|hinweis|anmerkung|erstellt|gedruckt"
    r"|exportiert|exported|generated|created|printed)\b"
    r"|(?:stand|seite|page|datum|date|quelle|source|notes?|sum|count)(?: ?:| \d| vom|$)"
    r"|# |\d+ (?:teams|mannschaften)\b",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"(?:watten|turnier|liste|meisterschaft|anmeldung|anmeldungen|tournament)\b|:$"
    r"|\b(?:servus|hallo|hello|danke|thanks|bitte|please|gruß|grüße|griaß|pfiat|lg|vg|mfg"
    r"|wir|euch|hier|für|sind|bis|here|are|for|teams)\b",
    re.IGNORECASE,
)
_NOT_PLAYING = re.compile(
    r"(?:warteliste|abgesagt|absagen|ersatz|reserve|waiting list|cancell?ed)\W*$", re.IGNORECASE
)
_DATED = re.compile(r"\b20\d\d\b|\d\.\d\d?\.|\d:\d\d")
LONGEST_NAME = 3  # in words, particles aside


def unmarked(text: str) -> tuple[int | None, str]:
    """Takes the number or the bullet off a typed line."""
    if not (found := _MARKER.match(text)):
        return None, text
    return int(found[1]) if found[1] else None, text[found.end() :]


def split(text: str) -> list[str]:
    """The names in a cell. In "Josef und Anna Huber" both are Hubers."""
    for separator in _SEPARATORS:
        if len(parts := separator.split(text)) > 1:
            names = [name for part in parts if (name := part.strip(" ,"))]
            return _with_shared_name(*names) if separator is _AND and len(names) == 2 else names
    parts = [part.strip() for part in text.split(",")]
    return parts if all(" " in part for part in parts) else [text] if text else []


def _with_shared_name(first: str, second: str) -> list[str]:
    if " " not in first and " " in second and "," not in second:
        _given, *rest, last = second.split()
        return [" ".join([first, *(word for word in rest if word in _PARTICLES), last]), second]
    if " " not in second and ", " in first:
        return [first, f"{first.partition(', ')[0]}, {second}"]
    return [first, second]


def commas_belong_to_names(line: str) -> bool:
    """True for "Huber, Josef", "Huber, Josef / Maier, Anna" and "Huber, Josef und Anna"."""
    return all(map(is_inverted, split(unmarked(line)[1])))


def is_inverted(name: str) -> bool:
    return bool(_INVERTED.fullmatch(name))


def is_long(name: str) -> bool:
    return len([word for word in name.split() if word not in _PARTICLES]) > LONGEST_NAME


def is_pair(text: str) -> bool:
    names = split(text)
    return len(names) == 2 and not any(map(is_long, names))


def has_remark(name: str) -> bool:
    """True for "Resi Bauer, zahlt bis Freitag"."""
    return name.count(" ") > 1 and bool(_REMARK.search(name))


def heads_others(text: str) -> bool:
    """A line under which people list those who do not play."""
    return bool(_NOT_PLAYING.match(text))


def begins_with_pair(text: str) -> bool:
    first, *others = split(text) or [""]
    words = [name.split()[:2] for name in (first, *others[:1])]
    are_names = [len(name) == 2 and all(word[0].isupper() for word in name) for name in words]
    return are_names == [True, True] and not (is_long(first) or _REMARK.search(first))


def is_total(text: str) -> bool:
    return bool(_TOTAL.match(text))


def is_remark(text: str) -> bool:
    """A title, a greeting or a footnote, judged from a line that holds nothing else."""
    if is_total(text) or (_REMARK.search(text) and not begins_with_pair(text)):
        return True
    return not is_pair(text) and (bool(_DATED.search(text)) or text.endswith(("!", "?")))
