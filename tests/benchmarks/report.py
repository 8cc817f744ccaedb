"""The figures as Markdown tables."""

from .summary import FELT
from .targets import MILLISECONDS, SLOWEST_PAGE, TARGET_SIZE, duration, growth, judged

TITLES = {
    "play": "Standings, results and draws",
    "hall": "A full hall",
    "files": "Downloads and uploads",
    "commands": "Commands",
    "pages": "Every page, just after a new result",
}


def markdown(figures):
    verdicts = [(*row, "met" if is_met else "**missed**") for *row, is_met in judged(figures)]
    tables = [_table(f"Targets at {TARGET_SIZE} teams", ("", "Measured", "Target", "Verdict"), verdicts)]
    for part, title in TITLES.items():
        tables.append(_part(title, {name: sizes for (own, name), sizes in figures.items() if own == part}))
    return "\n".join(filter(None, tables))


def short(figures):
    sizes = sorted({size for by_size in figures.values() for size in by_size})
    rows = [
        _short_row(label, {size: own.ms for size, own in figures[key].items()}, sizes, MILLISECONDS.get(key))
        for key, label in FELT.items()
        if key in figures
    ]
    if pages := [by_size for (part, _), by_size in figures.items() if part == "pages"]:
        slowest = {size: max(page[size].ms for page in pages if size in page) for size in pages[0]}
        rows.append(_short_row("The slowest page", slowest, sizes, SLOWEST_PAGE))
    return _table("Figures", ("", *(f"{size:,} teams" for size in sizes), f"Target at {TARGET_SIZE}"), rows)


def _short_row(label, times, sizes, target):
    verdict = duration(target) if target else ""
    if target and times.get(TARGET_SIZE, 0) > target:
        verdict += ", **missed**"
    return label, *(duration(times[size]) if size in times else "" for size in sizes), verdict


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
