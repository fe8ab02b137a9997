"""HTML to PDF with WeasyPrint, with the insets drawn underneath."""

from collections.abc import Mapping
from contextlib import closing
from functools import cache
from io import BytesIO
from typing import Any

import pydyf
from pypdf import PdfReader
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, StreamObject

from kitgen.pieces.insets import Inset
from kitgen.typeset.canvas.fonts import faces_of
from kitgen.typeset.canvas.strips import Frame
from kitgen.typeset.documents.insets import insets_pdf
from kitgen.typeset.documents.markup import Page, with_column_widths
from kitgen.typeset.internals import delete_font_copies, packed_data
from kitgen.typeset.setup import PrintSetup

BUILT_IN_FONTS = "/fontpkg_"
POINTS_PER_PIXEL = 0.75

PAINT_UNDERLAY = b"/Artifact BMC q /Underlay Do Q EMC"


@cache
def _without_layout(font: bytes) -> bytes:
    """Reading these tables takes WeasyPrint longer than setting the text, and kerning tucks a † over a full stop."""
    from fontTools.ttLib import TTFont

    opened = TTFont(BytesIO(font), lazy=True, recalcTimestamp=False)
    output = BytesIO()
    for table in ("GPOS", "GSUB", "GDEF"):
        if table in opened:
            del opened[table]
    opened.save(output, reorderTables=None)
    return output.getvalue()


def _draw_insets(pages: list[Any], insets: Mapping[str, Inset], setup: PrintSetup) -> bytes:
    """Each in the box that WeasyPrint has left for it."""
    width = pages[0].width * POINTS_PER_PIXEL
    height = pages[0].height * POINTS_PER_PIXEL

    def frame(corners: tuple[float, ...]) -> Frame:
        left, top, right, bottom = (pixels * POINTS_PER_PIXEL for pixels in corners)
        return Frame(left, height - bottom, right - left, bottom - top)

    placed = [
        [(insets[name], frame(corners)) for name, corners in page.anchors.items() if name in insets] for page in pages
    ]
    return insets_pdf(placed, (width, height), setup)


def set_page(page: Page, setup: PrintSetup) -> bytes:
    """A tagged PDF."""
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class FontsOnly(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in page.fonts:
                raise ValueError(f"{url} is not one of the theme's fonts")
            response = super().fetch(url, headers)
            if BUILT_IN_FONTS not in url:  # Other scripts may need those tables.
                return response
            with closing(response):
                return URLFetcherResponse(url, _without_layout(response.read()))

    def finish(document: Any, pdf: Any) -> None:
        pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())["PrintScaling"] = "/None"
        if page.insets:
            _underlay(pdf, _draw_insets(document.pages, page.insets, setup))

    html = with_column_widths(page.html, faces_of(setup.theme.fonts, setup.ink == "low")("bold").width)
    # Version 1.4 has no object streams, so binding can take a page without unpacking every tag.
    source = HTML(string=html, url_fetcher=FontsOnly())
    fonts = FontConfiguration()
    try:
        pdf: bytes = source.write_pdf(font_config=fonts, pdf_tags=True, pdf_version="1.4", finisher=finish)
    finally:
        delete_font_copies(fonts)
    return pdf.replace(b"%PDF-1.4", b"%PDF-1.7", 1)  # PrintScaling came after 1.4.


def _underlay(pdf: Any, art: bytes) -> None:
    """Slides the pages of `art` under those of an open pydyf document. Later, that would mean reading all its tags."""
    copied: dict[int, bytes] = {}

    def added(item: Any) -> bytes:
        pdf.add_object(item)
        reference: bytes = item.reference
        return reference

    def copy(item: Any) -> Any:
        if isinstance(item, IndirectObject):
            if item.idnum not in copied:
                copied[item.idnum] = added(copy(item.get_object()))
            return copied[item.idnum]
        if isinstance(item, DictionaryObject):
            entries = {key[1:]: copy(value) for key, value in item.items() if key != "/Length"}
            if isinstance(item, StreamObject):
                return pydyf.Stream([packed_data(item)], entries)
            return pydyf.Dictionary(entries)
        if isinstance(item, ArrayObject):
            return pydyf.Array([copy(each) for each in item])
        written = BytesIO()
        item.write_to_stream(written)
        return written.getvalue()

    painting = added(pydyf.Stream([PAINT_UNDERLAY]))
    for number, drawn in zip(pdf.pages["Kids"][::3], PdfReader(BytesIO(art)).pages, strict=True):
        page = pdf.objects[number]
        form = copy(drawn["/Contents"])
        form.extra |= {"Subtype": "/Form", "BBox": page["MediaBox"], "Resources": copy(drawn["/Resources"])}
        shared = pdf.objects[int(page["Resources"].split()[0])]
        forms = pydyf.Dictionary({**shared["XObject"], "Underlay": added(form)})
        page["Resources"] = pydyf.Dictionary({**shared, "XObject": forms})
        page["Contents"] = pydyf.Array([painting, page["Contents"]])
