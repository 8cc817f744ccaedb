"""What the documents' templates know of the typeface and of drawings, after `{% load paper %}`."""

from base64 import b64encode
from typing import Any

from django import template
from django.template.loader import render_to_string

from . import typeface

register = template.Library()
register.simple_tag(typeface.data_url, name="font_url")


@register.simple_tag
def svg_url(name: str) -> str:
    """The drawing documents/NAME.svg, for a style sheet or an image."""
    drawing = render_to_string(f"documents/{name}.svg").strip()
    return f"data:image/svg+xml;base64,{b64encode(drawing.encode()).decode()}"


@register.inclusion_tag("documents/fitted.html")
def fitted(*parts: object, mm: str, pt: float, looks: str = "", bold: bool = False) -> dict[str, Any]:
    """A paragraph in type of `pt`, or as much smaller as a box of `mm="WIDTHxHEIGHT"` demands.

    Several parts are joined by dots, and empty ones left out.
    """
    width, height = (float(side) * typeface.MM for side in mm.split("x"))
    text = " · ".join(str(part) for part in parts if part)
    lines, size = typeface.fitted(text, width, height, pt, bold=bold)
    return {"text": "\n".join(lines), "size": f"{size}pt", "looks": looks, "bold": bold}
