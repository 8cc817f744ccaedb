"""Every document, and the one way to get any of them."""

from collections.abc import Collection

from django.utils import translation
from django.utils.translation import gettext_lazy as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.state import State

from . import lists, pages, pdf, prizes, sheets, signs, spreadsheets
from .document import Document, Lists, Page
from .selection import Selection

# fmt: off
_ALL = (
    Lists("standings", _("Standings"), _("The result list. The workbook also holds all results and teams."),
          listings=lists.standings, shows_results=True, for_guests=True),
    Lists("pairings", _("Pairings"), _("Who plays whom, by table."),
          listings=lists.pairings, takes_round=True, for_guests=True),
    Lists("seats", _("Where do I sit?"), _("Each team's table and opponent, by start number."),
          listings=lists.seats, takes_round=True, for_guests=True),
    Page("sheets", _("Score sheets"), _("One for each table, to write on and to sign."),
         context=sheets.sheets, takes_round=True, has_codes=True),
    Lists("results", _("Results"), _("Every game with its score."),
          listings=lists.results, takes_round=True, shows_results=True),
    Lists("teams", _("Team list"), _("Start numbers and names, to hang up."),
          listings=lists.teams),
    Lists("teams-template", _("Blank team list"), _("A workbook to fill in and then import."),
          listings=lists.blank, kinds=("xlsx",)),
    Lists("door", _("Door list"), _("Who has come and who has paid, with contact details. Not for the wall."),
          listings=lists.door, for_helpers=False),
    Page("cards", _("Team cards"), _("With its card a team finds its table and reports from a phone."),
         context=signs.cards, has_codes=True),
    Page("table-numbers", _("Table numbers"), _("One for each table, to fold and stand up."),
         context=signs.table_numbers),
    Page("poster", _("Poster"), _("Leads the guests' phones to pairings and standings."),
         context=signs.poster, has_codes=True),
    Page("pack", _("Emergency pack"), _("All that the open rounds need on paper, should the laptop fail."),
         context=sheets.pack, has_codes=True),
    Lists("prizes", _("Prize list"), _("Who gets which prize, to read out."),
          listings=lists.prizes, shows_results=True),
    Page("certificates", _("Certificates"), _("For the prize winners, or else for the first three."),
         context=prizes.certificates, shows_results=True),
    Page("website", _("Standings for the website"), _("A single file for the club's own site."),
         context=lists.website, kinds=("html",), shows_results=True),
)
# fmt: on
DOCUMENTS: dict[str, Document] = {document.name: document for document in _ALL}


def render(
    state: State,
    name: str,
    kind: str,
    *,
    round: int | None = None,
    tables: Collection[int] = (),
    teams: Collection[int] = (),
) -> bytes:
    """Raises Refused, or for a PDF without Pango its subclass `pdf.Unavailable`."""
    return write(state, find(name, kind), Selection(kind, round, tables, teams))


def find(name: str, kind: str) -> Document:
    if name not in DOCUMENTS:
        sentence = _("There is no document “%(name)s”. Choose from: %(names)s.")
        raise Refused(sentence % {"name": name, "names": ", ".join(DOCUMENTS)})
    if kind not in (document := DOCUMENTS[name]).kinds:
        sentence = _("“%(name)s” only comes as: %(kinds)s.")
        raise Refused(sentence % {"name": name, "kinds": ", ".join(f".{own}" for own in document.kinds)})
    return document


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
