"""Documents read back as people and programs read them."""

import csv
import io

import openpyxl
import pypdf
import pytest
import zxingcpp
from PIL import Image, ImageOps

from watten_turnier.documents import pdf, registry
from watten_turnier.documents.selection import Selection

LONG_NAME = (
    "Maximiliane Größl-Kovačič von Unterstichbach und Şahin " + "Obertrumpfinger " * 2 + "Haubenwiesers"
)


def csv_rows(state, name, **selection):
    text = render(state, name, "csv", **selection).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";"))


def workbook(state, name, **selection):
    return openpyxl.load_workbook(io.BytesIO(render(state, name, "xlsx", **selection)))


def need_pango():
    try:
        pdf.convert("")
    except pdf.Unavailable:
        pytest.skip("Pango is missing")


def pdf_pages(state, name, **selection):
    need_pango()
    return pages_of(render(state, name, "pdf", **selection))


def pages_of(content):
    return pypdf.PdfReader(io.BytesIO(content)).pages


def text_of(page):
    return " ".join(page.extract_text().split())


def qr_codes(page):
    pictures = (picture.image.convert("L") for picture in page.images if picture.image.width < 100)
    framed = (ImageOps.expand(picture, 4, "white") for picture in pictures)
    large = (picture.resize((4 * picture.width,) * 2, Image.Resampling.NEAREST) for picture in framed)
    return [code.text for picture in large for code in zxingcpp.read_barcodes(picture)]


def picture_file(size=(60, 40), kind="PNG", mode="RGB"):
    Image.new(mode, size).save(file := io.BytesIO(), kind)
    file.name = f"wappen.{kind.lower()}"
    file.seek(0)
    return file


def render(state, name, kind, *, round=None, tables=(), teams=()):
    return registry.write(
        state, registry.find(name, kind), Selection(kind, round, tuple(tables), tuple(teams))
    )
