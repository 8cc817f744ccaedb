"""A long document in two halves, so that two processor cores can lay it out at once."""

import re
from io import BytesIO

# In templates/documents, between pages and directly within <main>. Users' text is escaped, so it has none.
CUT = "<!-- may be cut here -->"
SHORTEST_HALF = 15_000  # characters; for less, joining takes as long as it saves


def cut(html: str) -> tuple[str, str] | None:
    start, end = html.find("<main>") + len("<main>"), html.rfind("</main>")
    cuts = (found.start() for found in re.finditer(CUT, html))
    at = min(cuts, key=lambda at: abs(start + end - 2 * at), default=start)
    if min(at - start, end - at) < SHORTEST_HALF:
        return None
    return html[:at] + html[end:], html[:start] + html[at:]


def join(first: bytes, second: bytes) -> bytes:
    from pypdf import PdfWriter

    writer = PdfWriter(clone_from=BytesIO(first))
    writer.append(BytesIO(second))
    writer.write(joined := BytesIO())
    return joined.getvalue()
