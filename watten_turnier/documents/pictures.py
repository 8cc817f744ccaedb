"""Pictures go into a page as data: URLs, so that it needs no other file."""

from base64 import b64encode
from typing import NamedTuple

from watten_turnier.tournaments import codes
from watten_turnier.tournaments.models import Logo
from watten_turnier.tournaments.state import State


class QrCode(NamedTuple):
    text: str
    code: str = ""  # the same way in, for typing

    def printed(self) -> str:
        return codes.as_printed(self.code)

    def url(self) -> str:
        """One pixel a module, which the page enlarges. Any mask reads well, and choosing one is slow."""
        import segno

        code = segno.make_qr(self.text, error="m", mask=2, encoding="utf-8")
        return str(code.png_data_uri(border=0, compresslevel=1))


def png_url(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def logo_url(state: State) -> str:
    """Empty if the club has none."""
    png = Logo.objects.filter(tournament=state.tournament).values_list("png", flat=True).first()
    return png_url(bytes(png)) if png else ""
