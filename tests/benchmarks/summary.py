"""The figures that a user feels: the short table of docs/performance.md."""

from .targets import FEW_ROUNDS, MANY_ROUNDS

FELT = {
    ("commands", "start to first page"): "Starting, until the first page",
    ("play", "saving a result"): "Saving a result",
    ("play", "public standings after a result"): "The guests' standings, after a result",
    ("play", "desk standings after a result"): "The desk's standings, after a result",
    ("play", "draw: lot"): "A draw by lot",
    ("play", "draw: swiss"): "A Swiss draw",
    ("pages", "the slowest page"): "The slowest page, in any format",
    ("club", "the slowest page"): "The slowest page, with 30 tournaments and 3,000 people",
    ("club", "the slowest action"): "The slowest action, with the same",
    ("files", "importing teams: storing"): "Importing the teams",
    ("files", "pairings after publishing"): "Pairings as PDF, a moment after publishing",
    ("files", "sheets after publishing"): "Score sheets as PDF, the same",
    ("files", "the first after a start, cards.pdf"): "The first PDF after a start (team cards)",
    ("files", "sheets.pdf"): "Score sheets as PDF, made on the click",
    ("files", "standings.pdf"): "Standings as PDF",
    ("files", "results.pdf"): "All results as PDF",
    ("files", "pack.pdf"): "The emergency pack for one round",
    ("files", "three rounds ahead, pack.pdf"): "Drawing three rounds ahead, with their pack",
    ("files", "the slowest PDF"): "The slowest PDF",
    ("files", "standings.xlsx"): "The whole workbook",
    ("files", "backup of three tournaments"): "A backup of three tournaments",
    ("files", "restoring it: storing"): "Restoring it",
    **{
        ("rounds", f"{name}, {rounds} rounds"): f"`{name}`, {rounds} rounds"
        for name in ("demo", "import")
        for rounds in (FEW_ROUNDS, MANY_ROUNDS)
    },
    ("hall", "polling, p95"): "500 phones polling, p95",
    ("hall", "polling while PDFs render, p95"): "The same while PDFs are made",
    ("hall", "polling while results come in, p95"): "The same while results come in",
    ("hall", "all phones opening their page at once"): "500 phones opening their page at once",
    ("hall", "all tables reporting at once"): "256 tables reporting at once",
    ("hall", "a report beside stalled phones"): "A report beside 400 stalled phones",
    ("hall", "a score sheet beside guests' PDFs"): "One score sheet while guests ask for PDFs",
}
# Each stands for the figures of its part whose names pass.
SLOWEST = {
    ("pages", "the slowest page"): lambda name: True,
    ("club", "the slowest page"): lambda name: not name.startswith("action"),
    ("club", "the slowest action"): lambda name: name.startswith("action"),
    ("files", "the slowest PDF"): lambda name: name.endswith(".pdf") and not name.startswith("baseline"),
}


def with_slowest(figures):
    slowest = {}
    for key, belongs in SLOWEST.items():
        for (part, name), by_size in figures.items():
            for size, figure in by_size.items() if part == key[0] and belongs(name) else ():
                known = slowest.setdefault(key, {}).get(size)
                if not known or figure.ms > known.ms:
                    slowest[key][size] = figure._replace(remark=name)
    return figures | slowest
