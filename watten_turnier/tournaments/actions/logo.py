"""The club's logo, kept as a small PNG whatever was uploaded."""

import io
from typing import IO

from watten_turnier.core.problems import Problem, Refused

from ..models import Logo
from .change import Change

MEGABYTES = 5
MEGAPIXELS = 25
KEPT_SIZE = (600, 400)  # sharp on a certificate, where it is largest
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def set_logo(change: Change, file: IO[bytes]) -> None:
    png = _as_small_png(file)
    Logo.objects.update_or_create(tournament=change.tournament, defaults={"png": png})
    change.log("logo-set")


def remove_logo(change: Change) -> None:
    if Logo.objects.filter(tournament=change.tournament).delete()[0]:
        change.log("logo-removed")


def _as_small_png(file: IO[bytes]) -> bytes:
    from PIL import Image, ImageOps

    most_bytes = MEGABYTES * 1024 * 1024
    if len(data := file.read(most_bytes + 1)) > most_bytes:
        raise Refused(Problem("picture-too-large", size=MEGABYTES))
    too_many_pixels = Refused(Problem("too-many-pixels", count=MEGAPIXELS))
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
        raise Refused(Problem("no-picture")) from error
    small.thumbnail(KEPT_SIZE)
    small.info.clear()
    small.save(png := io.BytesIO(), "PNG")
    return png.getvalue()
