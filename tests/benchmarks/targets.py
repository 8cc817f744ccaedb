"""The targets, each with what was measured and whether that meets it."""

from typing import NamedTuple

USUAL_SIZE, TARGET_SIZE, LARGE_SIZE = 80, 512, 800
CLUB_SIZES = [USUAL_SIZE, LARGE_SIZE]
FEW_ROUNDS, MANY_ROUNDS = 20, 80
STOCK = "baseline: a stock table of 512 × 9"
MOST_GROWTH = 5  # for four times as much

MILLISECONDS = {
    USUAL_SIZE: {
        ("files", "pairings after publishing"): 200,
        ("files", "sheets after publishing"): 200,
        ("files", "the first after a start, cards.pdf"): 1000,
        ("files", "the slowest PDF"): 1000,
    },
    TARGET_SIZE: {
        ("play", "public standings after a result"): 40,
        ("play", "public standings, unchanged"): 2,
        ("play", "public standings, 304"): 1,
        ("play", "desk standings after a result"): 80,
        ("play", "pairings after a result"): 30,
        ("play", "draw: lot"): 45,
        ("play", "draw: swiss"): 150,
        ("play", "saving a result"): 10,
        ("files", "results.pdf"): 3500,
        ("files", "pack.pdf"): 3500,
        ("commands", "start to first page"): 1000,
        ("hall", "polling, p95"): 10,
        ("hall", "polling while PDFs render, p95"): 25,
        ("hall", "polling while results come in, p95"): 20,
        ("hall", "all phones opening their page at once"): 2500,
        ("hall", "all tables reporting at once"): 2000,
        ("pages", "the slowest page"): 100,
    },
    LARGE_SIZE: {("club", "the slowest page"): 100, ("club", "the slowest action"): 100},
}
LINEAR = {
    ("rounds", f"{name}, {MANY_ROUNDS} rounds"): ("rounds", f"{name}, {FEW_ROUNDS} rounds")
    for name in ("demo", "import")
}
SPEED_UPS = {
    ("play", "public standings after a result"): (STOCK, 5),
    ("files", "standings.pdf"): ("baseline: standings.pdf", 2),
    ("files", "sheets.pdf"): ("baseline: sheets.pdf", 6),
}
MEGABYTES = {("commands", "export sheets"): 200}


class Target(NamedTuple):
    size: int
    ms: float


def target_of(key, figures):
    """`figures` is by (part, name), then by size."""
    if key in LINEAR and (few := figures.get(LINEAR[key], {}).get(TARGET_SIZE)):
        return Target(TARGET_SIZE, MOST_GROWTH * few.ms)
    return next((Target(size, own[key]) for size, own in MILLISECONDS.items() if key in own), None)


def judged(figures):
    """Rows of what, measured, target and whether it is met."""
    own = {key: sizes[TARGET_SIZE] for key, sizes in figures.items() if TARGET_SIZE in sizes}
    return [*_times(figures), *_fixed(own), *_growing(figures)]


def _times(figures):
    for key, sizes in figures.items():
        if (target := target_of(key, figures)) and (figure := sizes.get(target.size)):
            measured = ": ".join(filter(None, (duration(figure.ms), figure.remark)))
            yield f"{key[1]}, at {target.size}", measured, duration(target.ms), figure.ms <= target.ms


def _fixed(own):
    for (part, name), (baseline, least) in SPEED_UPS.items():
        if (part, name) in own:
            ratio = own[part, baseline].ms / own[part, name].ms
            yield f"{name}, against its baseline", f"{ratio:.1f} × as fast", f"{least} ×", ratio >= least
    for key in (key for key in MEGABYTES if key in own):
        used, most = own[key].megabytes, MEGABYTES[key]
        yield f"{key[1]}, memory", f"{used:.0f} MB", f"{most} MB", used < most


def _growing(figures):
    # A format's slowest page, which the remark names, need not be the same one at each size.
    counts = {
        f"{part}: {name}": [sizes[size].queries or 0 for size in sorted(sizes)]
        for (part, name), sizes in figures.items()
        if part in ("pages", "club")
        and len(sizes) > 1
        and not any(figure.remark for figure in sizes.values())
    }
    if counts:
        growing = [name for name, queries in counts.items() if max(queries) > queries[0]]
        yield (
            "pages and actions whose queries grow with the field",
            "; ".join(growing) or "none",
            "none",
            not growing,
        )
    for what, field in {"time": "ms", "memory": "megabytes"}.items():
        if grown := [(ratio, name) for (_, name), s in figures.items() if (ratio := growth(s, field))]:
            over = sum(ratio > MOST_GROWTH for ratio, _ in grown)
            worst = f"{over} of {len(grown)} are over; " + "at most {:.1f} ×: {}".format(*max(grown))
            yield f"{what} for four times the teams", worst, f"{MOST_GROWTH} ×", not over


def growth(sizes, field):
    if TARGET_SIZE in sizes and 4 * TARGET_SIZE in sizes:
        small, large = (getattr(sizes[size], field) for size in (TARGET_SIZE, 4 * TARGET_SIZE))
        return small and large / small
    return None


def duration(ms):
    if ms >= 1000:
        return f"{ms / 1000:.1f} s"
    return f"{ms:.0f} ms" if ms >= 10 else f"{ms:.2g} ms"
