"""The club's logo, kept as a small PNG whatever was uploaded."""

import io
from typing import IO

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused

from ..models import Logo, Tournament
from .change import changed, editing

MEGABYTES = 5
MEGAPIXELS = 25
KEPT_SIZE = (600, 400)  # sharp on a certificate, where it is largest
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def set_logo(tournament: Tournament, by: str, file: IO[bytes]) -> None:
    png = _as_small_png(file)
    with editing(tournament) as state:
        Logo.objects.update_or_create(tournament=tournament, defaults={"png": png})
        changed(state, by, "logo-set")


def remove_logo(tournament: Tournament, by: str) -> None:
    with editing(tournament) as state:
        if Logo.objects.filter(tournament=tournament).delete()[0]:
            changed(state, by, "logo-removed")


def _as_small_png(file: IO[bytes]) -> bytes:
    from PIL import Image, ImageOps

    most_bytes = MEGABYTES * 1024 * 1024
    if len(data := file.read(most_bytes + 1)) > most_bytes:
        raise Refused(_("The picture is larger than %(size)s MB.") % {"size": MEGABYTES})
    too_many_pixels = Refused(
        _("The picture has more than %(count)s million pixels.") % {"count": MEGAPIXELS}
    )
    try:
        # Opening reads only the header, so nothing huge is ever unpacked.
        with Image.open(io.BytesIO(data), formats=FORMATS) as picture:
            if picture.width * picture.height > MEGAPIXELS * 10**6:
                raise too_many_pixels
            ImageOps.exif_transpose(picture, in_place=True)
            small = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, ValueError, SyntaxError) as error:
        raise Refused(_("This file is no picture that can be read. Use a PNG or JPEG file.")) from error
    small.thumbnail(KEPT_SIZE)
    small.info.clear()
    small.save(png := io.BytesIO(), "PNG")
    return png.getvalue()
