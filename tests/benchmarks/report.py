"""The figures as Markdown tables."""

from .summary import FELT, with_slowest
from .targets import TARGET_SIZE, duration, growth, judged, target_of

TITLES = {
    "play": "Standings, results and draws",
    "hall": "A full hall",
    "files": "Downloads and uploads",
    "commands": "Commands",
    "pages": "Every page, just after a new result",
    "club": "Pages and actions with 30 tournaments and 3,000 people stored",
    "rounds": "Long tournaments",
}


def markdown(figures):
    verdicts = [(*row, "met" if is_met else "**missed**") for *row, is_met in judged(with_slowest(figures))]
    tables = [_table("Targets", ("", "Measured", "Target", "Verdict"), verdicts)]
    for part, title in TITLES.items():
        tables.append(_part(title, {name: sizes for (own, name), sizes in figures.items() if own == part}))
    return "\n".join(filter(None, tables))


def short(figures):
    figures = with_slowest(figures)
    sizes = sorted({size for by_size in figures.values() for size in by_size})
    rows = [_short_row(label, key, figures, sizes) for key, label in FELT.items() if key in figures]
    return _table("Figures", ("", *(f"{size:,} teams" for size in sizes), "Target"), rows)


def _short_row(label, key, figures, sizes):
    by_size, verdict = figures[key], ""
    if target := target_of(key, figures):
        verdict = f"{duration(target.ms)} at {target.size}"
        if target.size in by_size and by_size[target.size].ms > target.ms:
            verdict += ", **missed**"
    return label, *(duration(by_size[size].ms) if size in by_size else "" for size in sizes), verdict


def _part(title, figures):
    sizes = sorted({size for by_size in figures.values() for size in by_size})
    headings = ("", *(f"{size:,} teams" for size in sizes), "Growth", "Queries", "MB", "MB growth", "Remark")
    return _table(title, headings, [_row(name, by_size, sizes) for name, by_size in figures.items()])


def _row(name, by_size, sizes):
    main = by_size.get(TARGET_SIZE) or by_size[max(by_size)]
    queries = [str(figure.queries) for figure in by_size.values() if figure.queries is not None]
    return (
        name,
        *(duration(by_size[size].ms) if size in by_size else "" for size in sizes),
        _figure(growth(by_size, "ms")),
        " / ".join(queries if len(set(queries)) > 1 else queries[:1]),
        _figure(main.megabytes),
        _figure(growth(by_size, "megabytes")),
        main.remark,
    )


def _figure(value):
    return "" if value is None else f"{value:.{int(value < 10)}f}"


def _table(title, headings, rows):
    """Without its empty columns."""
    used = [at for at in range(len(headings)) if any(row[at] for row in rows)]
    lines = (
        f"| {' | '.join(row[at] for at in used)} |" for row in (headings, ["---"] * len(headings), *rows)
    )
    return "\n".join((f"### {title}\n", *lines, "")) if rows else ""
