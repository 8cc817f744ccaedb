"""The targets at 512 teams, each with what was measured and whether that meets it."""

TARGET_SIZE = 512
BARE, STOCK = "baseline: a bare Django view", "baseline: a stock table of 512 × 9"
MOST_GROWTH, SLOWEST_PAGE = 5, 100

MILLISECONDS = {
    ("play", "public standings after a result"): 40,
    ("play", "public standings, unchanged"): 2,
    ("play", "public standings, 304"): 1,
    ("play", "desk standings after a result"): 80,
    ("play", "pairings after a result"): 30,
    ("play", "draw: lot"): 45,
    ("play", "draw: swiss"): 150,
    ("play", "saving a result"): 10,
    ("commands", "start to first page"): 1200,
    ("hall", "polling, p95"): 10,
    ("hall", "polling while PDFs render, p95"): 25,
    ("hall", "polling while results come in, p95"): 20,
    ("hall", "all phones opening their page at once"): 2500,
    ("hall", "all tables reporting at once"): 2000,
}
SPEED_UPS = {
    ("play", "public standings after a result"): (STOCK, 5),
    ("files", "standings.pdf"): ("baseline: standings.pdf", 2),
    ("files", "sheets.pdf"): ("baseline: sheets.pdf", 6),
}
MEGABYTES = {("commands", "export sheets"): 200}


def judged(figures):
    """Rows of what, measured, target and whether it is met. `figures` is by (part, name), then by size."""
    own = {key: sizes[TARGET_SIZE] for key, sizes in figures.items() if TARGET_SIZE in sizes}
    return [*_fixed(own), *_pages(own), *_growing(figures)]


def _fixed(own):
    for key in (key for key in MILLISECONDS if key in own):
        ms, most = own[key].ms, MILLISECONDS[key]
        bare = f", {round(ms / own['play', BARE].ms, 1):.3g} × a bare view" if key[0] == "play" else ""
        yield key[1], duration(ms) + bare, duration(most), ms <= most
    for (part, name), (baseline, least) in SPEED_UPS.items():
        if (part, name) in own:
            ratio = own[part, baseline].ms / own[part, name].ms
            yield f"{name}, against its baseline", f"{ratio:.1f} × as fast", f"{least} ×", ratio >= least
    for key in (key for key in MEGABYTES if key in own):
        used, most = own[key].megabytes, MEGABYTES[key]
        yield f"{key[1]}, memory", f"{used:.0f} MB", f"{most} MB", used < most


def _pages(own):
    pages = [(figure.ms, name) for (part, name), figure in own.items() if part == "pages"]
    for ms, name in sorted(pages)[-1:]:
        yield "the slowest page", f"{duration(ms)}: {name}", duration(SLOWEST_PAGE), ms <= SLOWEST_PAGE


def _growing(figures):
    # A format's slowest page, which the remark names, need not be the same one at each size.
    counts = {
        name: {figure.queries for figure in sizes.values()}
        for (part, name), sizes in figures.items()
        if part == "pages" and len(sizes) > 1 and not any(figure.remark for figure in sizes.values())
    }
    if counts:
        growing = [name for name, queries in counts.items() if len(queries) > 1]
        yield "pages whose queries grow with the field", "; ".join(growing) or "none", "none", not growing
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
