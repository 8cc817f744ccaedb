"""The log's entries in words."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core import notation
from watten_turnier.core.games import Game, Kind
from watten_turnier.tournaments.models import CashEntry, LogEntry

from . import listing, score_text
from .format_words import round_named_in
from .prizes import money

SENTENCES = {
    "created": gettext_lazy("The tournament was created."),
    "settings-changed": gettext_lazy("Changed: %(fields)s."),
    "rules-changed": gettext_lazy("The ruleset was changed."),
    "prizes-changed": gettext_lazy("The prizes were changed."),
    "logo-set": gettext_lazy("A logo was uploaded."),
    "logo-removed": gettext_lazy("The logo was removed."),
    "locked": gettext_lazy("The tournament was finished and locked."),
    "reopened": gettext_lazy("The tournament was reopened."),
    "restored": gettext_lazy("The backup of %(created)s was restored."),
    "contacts-erased": gettext_lazy("The contact details were erased."),
    "names-erased": gettext_lazy("All names were made anonymous."),
    "sign-up-received": gettext_lazy("A sign-up came in by phone."),
    "sign-up-matched": gettext_lazy("A sign-up by phone was taken to mean no. %(teams)s."),
    "sign-up-declined": gettext_lazy("A sign-up by phone was declined."),
    "sign-ups-discarded": gettext_lazy("Sign-ups by phone discarded: %(count)s."),
    "teams-added": gettext_lazy("Signed up: no. %(teams)s."),
    "invitation-accepted": gettext_lazy("Accepted the invitation: no. %(teams)s."),
    "people-merged": gettext_lazy("A player of no. %(teams)s was merged with another entry in the register."),
    "person-split": gettext_lazy("A player of no. %(teams)s got an entry of their own in the register."),
    "person-erased": gettext_lazy("A person's data was erased."),
    "series-joined": gettext_lazy("The tournament joined the series “%(series)s”."),
    "series-left": gettext_lazy("The tournament left the series “%(series)s”."),
    "team-edited": gettext_lazy("No. %(teams)s was edited."),
    "team-removed": gettext_lazy("No. %(teams)s was deleted."),
    "team-withdrawn": gettext_lazy("No. %(teams)s withdrew."),
    "team-admitted": gettext_lazy("No. %(teams)s now plays."),
    "teams-left-out": gettext_lazy("Not present, and left out of the draw: no. %(teams)s."),
    "checked-in": gettext_lazy("No. %(teams)s is present."),
    "checked-out": gettext_lazy("No. %(teams)s is not present after all."),
    "fee-paid": gettext_lazy("No. %(teams)s paid the entry fee."),
    "fee-owed": gettext_lazy("No. %(teams)s still owes the entry fee."),
    "cash-fee": gettext_lazy("No. %(teams)s paid an entry fee of %(amount)s."),
    "cash-refunded": gettext_lazy("%(amount)s was given back."),
    "cash-refunded-to": gettext_lazy("No. %(teams)s was given %(amount)s back."),
    "cash-donated": gettext_lazy("%(amount)s was donated."),
    "cash-spent": gettext_lazy("Costs of %(amount)s were paid."),
    "cash-won": gettext_lazy("Prize money of %(amount)s was paid out."),
    "cash-struck": gettext_lazy("Struck from the cash book: %(cash_kind)s, %(amount)s."),
    "singles-paired": gettext_lazy("The single players no. %(teams)s became a team."),
    "numbers-drawn": gettext_lazy("The start numbers were drawn by lot."),
    "card-replaced": gettext_lazy("No. %(teams)s got a new team card."),
    "sheet-replaced": gettext_lazy("%(where)s: the score sheet got a new code."),
    "tickets-set": gettext_lazy("Tickets of no. %(teams)s: now %(counts)s."),
    "sale-closed": gettext_lazy("The ticket sale was closed."),
    "round-drawn": gettext_lazy("%(round)s was drawn with seed %(seed)s."),
    "round-from-hat": gettext_lazy("%(round)s was drawn from a hat."),
    "round-from-file": gettext_lazy("The pairings of %(round)s were read from a file."),
    "round-published": gettext_lazy("%(round)s was published."),
    "round-taken-back": gettext_lazy("%(round)s was taken back."),
    "teams-swapped": gettext_lazy("No. %(teams)s changed seats in %(round)s."),
    "clock-started": gettext_lazy("The clock of %(round)s was started."),
    "clock-stopped": gettext_lazy("The clock of %(round)s was stopped."),
    "result-report": gettext_lazy("%(match)s: %(games)s was reported."),
    "result-confirm": gettext_lazy("%(match)s: the result was confirmed."),
    "result-dispute": gettext_lazy("%(match)s: the result was disputed."),
    "result-decide": gettext_lazy("%(match)s: %(games)s was entered."),
    "result-void": gettext_lazy("%(match)s: the result was taken out."),
    "referee-called": gettext_lazy("%(where)s: the referee was called."),
    "referee-came": gettext_lazy("%(where)s: the call for the referee is settled."),
    "points-deducted": gettext_lazy("Deduction for no. %(teams)s: %(points)s."),
    "deduction-lifted": gettext_lazy("Deduction for no. %(teams)s lifted: %(points)s."),
    "disqualified": gettext_lazy("No. %(teams)s was disqualified."),
    "disqualification-lifted": gettext_lazy("The disqualification of no. %(teams)s was lifted."),
    "tie-settled": gettext_lazy("A tie was settled, in this order: no. %(teams)s."),
    "undone": gettext_lazy("Undone: %(undone)s"),
    "team-restored": gettext_lazy("Back again: no. %(teams)s."),
    "tie-reopened": gettext_lazy("A settled tie was opened again."),
}

SETTINGS = {
    "name": gettext_lazy("the tournament's name"),
    "date": gettext_lazy("the date"),
    "place": gettext_lazy("the venue"),
    "starts_at": gettext_lazy("the start time"),
    "doors_at": gettext_lazy("when the doors open"),
    "host": gettext_lazy("the host"),
    "contact": gettext_lazy("whom to sign up with"),
    "greeting": gettext_lazy("the word for the invitation"),
    "responsible": gettext_lazy("the person responsible"),
    "takes_sign_ups": gettext_lazy("signing up by phone"),
    "team_size": gettext_lazy("the players in a team"),
    "check_in": gettext_lazy("the check-in"),
    "fee": gettext_lazy("the entry fee"),
    "fee_per_player": gettext_lazy("what the entry fee is for"),
    "is_free": gettext_lazy("whether there is an entry fee"),
    "cap": gettext_lazy("the most teams"),
    "uses_phones": gettext_lazy("phones"),
    "keep_clubs_apart": gettext_lazy("keeping clubs apart"),
    "tables": gettext_lazy("the number of tables"),
    "address": gettext_lazy("the address for phones"),
    "printed_address": gettext_lazy("the address on printed codes"),
    "announcement": gettext_lazy("the announcement"),
    "round_minutes": gettext_lazy("the time for a round"),
    "standings_held": gettext_lazy("holding back the standings"),
    "revealed": gettext_lazy("the ceremony"),
}

TEAM_FIELDS = {
    "players": gettext_lazy("the players"),
    "number": gettext_lazy("the start number"),
    "name": gettext_lazy("the team's name"),
    "club": gettext_lazy("the club or village"),
    "contact": gettext_lazy("the contact"),
    "note": gettext_lazy("the note"),
    "tags": gettext_lazy("the tags"),
    "stand_in": gettext_lazy("whether it is a stand-in"),
    "pinned_table": gettext_lazy("the fixed table"),
}


def sentence(entry: LogEntry) -> str:
    """An entry that cannot be put into words, from a doctored backup say, shows its code."""
    try:
        if entry.what == entry.params.get("undone") == "undone":
            return _("Done again: %(change)s") % {"change": _what_was_undone(entry.params["of"])}
        said = str(SENTENCES[entry.what]) % _in_words(entry.params)
    except Exception:
        return entry.what
    if entry.params.get("discarded"):
        said = _("%(sentence)s – taken back by a restore") % {"sentence": said.removesuffix(".")}
    if fields := entry.params.get("team_fields"):
        said += " " + _("Changed: %(fields)s.") % {
            "fields": listing(TEAM_FIELDS.get(name, name) for name in fields)
        }
    if text := entry.params.get("text"):
        before = _("Before: %(text)s") % {"text": text}
        return f"{said} {before}" if entry.what == "team-edited" else f"{said} ({text})"
    return said


def moment(at: datetime) -> str:
    return formats.date_format(timezone.localtime(at), "SHORT_DATETIME_FORMAT")


def _in_words(params: dict[str, Any]) -> dict[str, Any]:
    words = {name: listing(value) if isinstance(value, list) else value for name, value in params.items()}
    if "fields" in params:
        words["fields"] = listing(SETTINGS.get(name, name) for name in params["fields"])
    if "amount" in params:
        words["amount"] = money(Decimal(params["amount"]))
    if "cash_kind" in params:
        words["cash_kind"] = CashEntry.Kind(params["cash_kind"]).label
    if "undone" in params:
        words["undone"] = _what_was_undone(params)
    if "created" in params:
        words["created"] = moment(datetime.fromisoformat(params["created"]))
    if "round" in params:
        words["round"] = round_named_in(params)
    if "table" in params:
        words["where"] = _("%(round)s, table %(table)s") % words
    if "games" in params:
        games = notation.read(params["games"])
        games = games[:1] if len(set(games)) == 1 and games[0].absent else games
        words["games"] = ", ".join(_game(game, params["teams"]) for game in games)
        seats = {"where": words["where"], "first": params["teams"][0], "second": params["teams"][-1]}
        words["match"] = _("%(where)s, no. %(first)s against no. %(second)s") % seats
    return words


def _what_was_undone(params: dict[str, Any]) -> str:
    return sentence(LogEntry(what=params["undone"], params=params["of"]))


def _game(game: Game, teams: list[int]) -> str:
    if game.kind is Kind.NOT_BEGUN:
        return _("not begun")
    if game.kind is not Kind.WALKOVER:
        return score_text(game.score)
    if came := [team for side, team in enumerate((teams[0], teams[-1])) if side not in game.absent]:
        return _("walkover for no. %(team)s") % {"team": came[0]}
    return _("walkover for nobody")
