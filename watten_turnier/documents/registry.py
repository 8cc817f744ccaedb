"""Every document, and the one way to get any of them."""

from operator import attrgetter

from django.utils import translation
from django.utils.translation import gettext_lazy as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.queries import clubs
from watten_turnier.tournaments.queries.prizes import money_in_all
from watten_turnier.tournaments.state import State

from . import (
    beforehand,
    bracket,
    certificates,
    cross_tables,
    lists,
    pages,
    pdf,
    reprint,
    rule_sheet,
    sheets,
    signs,
    spreadsheets,
)
from .document import Document, Lists, Page
from .selection import PAPER, Selection

_has_teams = attrgetter("active_teams")
_has_open_tables = attrgetter("unsettled")
_uses_phones = attrgetter("tournament.uses_phones")
_has_results = attrgetter("has_results")
_has_prizes = attrgetter("layout.prizes")


def _is_ahead(state: State) -> bool:
    return not state.published_rounds


_ALL = (
    Lists(
        "standings",
        _("Standings"),
        _("The result list. The workbook also holds all results and teams."),
        occasion="end",
        listings=lists.standings,
    ),
    Lists(
        "pairings",
        _("Pairings"),
        _("Who plays whom, by table."),
        occasion="round",
        listings=lists.pairings,
        for_helpers=True,
        takes_round=True,
    ),
    Lists(
        "seats",
        _("Where do I sit?"),
        _("Each team's table, by start number."),
        occasion="round",
        listings=lists.seats,
        for_helpers=True,
        takes_round=True,
    ),
    Page(
        "sheets",
        _("Score sheets"),
        _("One for each table, to write on and to sign."),
        occasion="round",
        context=sheets.sheets,
        for_helpers=True,
        takes_round=True,
        has_codes=True,
    ),
    Lists(
        "results",
        _("Results"),
        _("Every game with its score."),
        occasion="end",
        listings=lists.results,
        takes_round=True,
    ),
    Lists(
        "teams",
        _("Team list"),
        _("Start numbers and names, to hang up."),
        occasion="start",
        listings=lists.teams,
        is_offered=_has_teams,
    ),
    Lists(
        "teams-template",
        _("Blank team list"),
        _("A workbook to fill in and then import."),
        occasion="start",
        listings=lists.blank,
        for_helpers=True,
        kinds=("xlsx",),
    ),
    Lists(
        "door",
        _("Door list"),
        _("Who has come and who has paid, with contact details. Not for the wall."),
        occasion="start",
        listings=lists.door,
        is_offered=_has_teams,
    ),
    Page(
        "cards",
        _("Team cards"),
        _("With its card a team finds its table and reports from a phone."),
        occasion="start",
        context=signs.cards,
        for_helpers=True,
        has_codes=True,
        is_offered=lambda state: _has_teams(state) and (_uses_phones(state) or state.changes_partners),
    ),
    Page(
        "table-numbers",
        _("Table numbers"),
        _("One for each table, to fold and stand up."),
        occasion="start",
        context=signs.table_numbers,
        is_offered=_has_teams,
    ),
    Page(
        "blank-sheets",
        _("Blank score sheets"),
        _("To keep in reserve, and to fill in by hand."),
        occasion="start",
        context=sheets.blank,
        for_helpers=True,
        is_offered=_has_teams,
    ),
    Page(
        "rules",
        _("Rule sheet"),
        _("The tournament's rules on one page, for every table."),
        occasion="start",
        context=rule_sheet.context,
    ),
    Page(
        "poster",
        _("QR sign"),
        _("Leads the guests' phones to pairings and standings."),
        occasion="start",
        context=signs.poster,
        is_offered=_uses_phones,
        has_codes=True,
    ),
    Page(
        "invitation",
        _("Invitation"),
        _("To hang up in the pub."),
        occasion="start",
        context=beforehand.invitation,
        is_offered=_is_ahead,
    ),
    Page(
        "sign-up-sheet",
        _("Sign-up sheet"),
        _("For the counter, to write names on."),
        occasion="start",
        context=beforehand.sign_up_sheet,
        is_offered=_is_ahead,
    ),
    Page(
        "notice",
        _("Notice to the Gemeinde"),
        _("Filled in as far as known. Ask there whether they have a form of their own."),
        occasion="start",
        context=beforehand.notice,
        is_offered=_is_ahead,
    ),
    Page(
        "pack",
        _("Emergency pack"),
        _("All that the open rounds need on paper, should the laptop fail."),
        occasion="round",
        context=sheets.pack,
        has_codes=True,
        is_offered=_has_open_tables,
    ),
    Page(
        "reprint",
        _("To print again"),
        _("All that a change has put out of date."),
        occasion="round",
        context=reprint.context,
        has_codes=True,
        for_helpers=True,
        is_offered=lambda state: False,  # the message after that change leads to it
    ),
    Page(
        "bracket",
        _("Bracket"),
        _("Who meets whom on the way to the final."),
        occasion="round",
        context=bracket.pages,
        is_offered=bracket.exists,
    ),
    Lists(
        "cross-tables",
        _("Cross tables"),
        _("A sheet for each group, with all its scores or room for them."),
        occasion="round",
        listings=cross_tables.listings,
        template="cross-tables",
        kinds=("pdf", "xlsx", "html"),
        is_offered=cross_tables.exist,
    ),
    Lists(
        "clubs",
        _("Club ranking"),
        _("Clubs or villages, by the sums of their best teams."),
        occasion="end",
        listings=lists.clubs,
        is_offered=clubs.are_several,
    ),
    Lists(
        "prizes",
        _("Prize list"),
        _("Who gets which prize."),
        occasion="end",
        listings=lists.prizes,
        is_offered=_has_prizes,
    ),
    Lists(
        "cash",
        _("Accounts"),
        _("For the treasurer: income, outgoings and proceeds, and lines for the cash winners to sign."),
        occasion="end",
        listings=lists.cash,
        is_offered=lambda state: state.layout.cash or state.tournament.fee or money_in_all(state),
    ),
    Lists(
        "reading-list",
        _("List to read out"),
        _("From last place to first, in large type, with villages and prizes."),
        occasion="end",
        listings=lists.reading_list,
        kinds=PAPER,
        is_offered=_has_results,
    ),
    Page(
        "certificates",
        _("Certificates"),
        _("For each player of the first three and of the prize winners."),
        occasion="end",
        context=certificates.context,
        is_offered=_has_results,
    ),
    Page(
        "website",
        _("Standings for the website"),
        _("A single file for the club's own site."),
        occasion="end",
        context=lists.website,
        kinds=("html",),
    ),
)
DOCUMENTS: dict[str, Document] = {document.name: document for document in _ALL}


def find(name: str, kind: str) -> Document:
    if name not in DOCUMENTS:
        sentence = _("There is no document “%(name)s”. Choose from: %(names)s.")
        raise Refused(sentence % {"name": name, "names": ", ".join(DOCUMENTS)})
    check_kind(name, kind, DOCUMENTS[name].kinds)
    return DOCUMENTS[name]


def check_kind(name: str, kind: str, kinds: tuple[str, ...]) -> None:
    if kind not in kinds:
        sentence = _("“%(name)s” only comes as: %(kinds)s.")
        raise Refused(sentence % {"name": name, "kinds": ", ".join(f".{own}" for own in kinds)})


def write(state: State, document: Document, selection: Selection) -> bytes:
    if selection.is_paper:
        html = pages.prepare(state, document, selection)()
        return pdf.convert(html) if selection.kind == "pdf" else html.encode()
    assert isinstance(document, Lists)
    if selection.kind == "xlsx":
        return spreadsheets.write_xlsx(document.listings(state, selection), state.tournament.name)
    try:
        # Other programs read a CSV file, so its words are always the same.
        with translation.override("de"):
            return spreadsheets.write_csv(document.listings(state, selection)[0])
    except Refused:
        # Raises it anew, in the reader's language.
        document.listings(state, selection)
        raise
