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
    for key in (key for key in MILLISECONDS if key in own):
        ms, most = own[key].ms, MILLISECONDS[key]
        bare = f", {ms / own['play', BARE].ms:.1f} × a bare view" if key[0] == "play" else ""
        yield key[1], duration(ms) + bare, duration(most), ms <= most
    for (part, name), (baseline, least) in SPEED_UPS.items():
        if (part, name) in own:
            ratio = own[part, baseline].ms / own[part, name].ms
            yield f"{name}, against its baseline", f"{ratio:.1f} × as fast", f"{least} ×", ratio >= least
    for key in (key for key in MEGABYTES if key in own):
        used, most = own[key].megabytes, MEGABYTES[key]
        yield f"{key[1]}, memory", f"{used:.0f} MB", f"{most} MB", used < most
    for what, are_restores in {"the slowest page": False, "the slowest preview of a restore": True}.items():
        if pages := [
            (f.ms, n) for (p, n), f in own.items() if p == "pages" and ("restore" in n) == are_restores
        ]:
            ms, name = max(pages)
            yield what, f"{duration(ms)}: {name}", duration(SLOWEST_PAGE), ms <= SLOWEST_PAGE
    for what, field in {"time": "ms", "memory": "megabytes"}.items():
        if grown := [(ratio, name) for (_, name), s in figures.items() if (ratio := growth(s, field))]:
            over = sum(ratio > MOST_GROWTH for ratio, _ in grown)
            worst = "{:.1f} ×: {}".format(*max(grown)) + f"; {over} of {len(grown)} are over"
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
