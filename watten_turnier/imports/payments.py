"""What people write about the fee."""

import re
from collections.abc import Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from watten_turnier.core.amounts import read_amount
from watten_turnier.tournaments.rows import IN_FULL, Payment

from . import cells
from .doubts import Entry
from .names import vocabulary

NOTHING = Payment(amount=Decimal(0))
HALF = Payment(players=1)
PAID = vocabulary("bezahlt bez gezahlt überwiesen überweisung bar paypal erhalten erledigt paid")
OWED = vocabulary("offen nicht unbezahlt fehlt ausstehend abendkasse unpaid not open owed due")
_FILLERS = vocabulary("x ✓ ✔ ✅ startgeld hat haben ist schon bereits noch am per ja fee yet")
_DATE = re.compile(r"\b(?:\d{1,4}[./-]\d\d?[./-](?:\d{1,4}|(?![-\d])))(?: \d\d?:[\d:]+)?")


def read(text: str) -> Payment | None:
    """None if it is not clear. `1` is a yes, as in a column of ones and zeros."""
    if (ticked := cells.tick(text)) is not None:
        return IN_FULL if ticked else NOTHING
    if amount := read_amount(text):
        return Payment(amount)
    words = [word.strip(".,!()") or word for word in _DATE.sub(" bezahlt ", text.casefold()).split()]
    rest = " ".join(word for word in words if word not in PAID | OWED | _FILLERS)
    if OWED.intersection(words):
        return None if rest else NOTHING  # "10 € offen" does not say what was paid
    if rest in ("halb", "hälfte", "1/2", "½", "half"):
        return HALF
    if not PAID.intersection(words):
        return None
    return IN_FULL if not rest else Payment(amount) if (amount := read_amount(rest)) else None


def is_mentioned(text: str) -> bool:
    return bool((PAID | OWED).intersection(re.findall(r"\w+", text.casefold())))


def of_team(entry: Entry, texts: Sequence[str]) -> Payment | None:
    """From one text about the team, or one about each player."""
    shares = [read(text) or ask(entry, text) for text in texts]
    if len(shares) < 2:
        return known(shares[0]) if shares else None
    return known(of_both(shares) or ask(entry, " / ".join(texts)))


def ask(entry: Entry, text: str) -> Payment:
    choices = {"all": _("In full"), "half": _("One of the two"), "none": _("Nothing yet")}
    sentence = cells.about(_("How much has been paid? The list says “%(value)s”."), text)
    return {"all": IN_FULL, "half": HALF}.get(entry.ask(sentence, choices, cell=text), NOTHING)


def known(payment: Payment) -> Payment | None:
    return None if payment == NOTHING else payment


def of_both(shares: Sequence[Payment]) -> Payment | None:
    """From a column for each player. None where a tick stands beside an amount."""
    paid = [share for share in shares if share != NOTHING]
    if all(share.amount for share in paid):
        return Payment(sum((share.amount or Decimal(0) for share in paid), Decimal(0)))
    if set(paid) != {IN_FULL}:
        return None
    return IN_FULL if len(paid) == len(shares) else HALF
