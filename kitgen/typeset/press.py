"""HTML to PDF with WeasyPrint."""

from collections.abc import Mapping
from contextlib import closing
from functools import cache
from io import BytesIO
from typing import Any

from kitgen.pieces.insets import Inset
from kitgen.typeset.fonts import faces_of
from kitgen.typeset.markup import Page
from kitgen.typeset.setup import PrintSetup
from kitgen.typeset.table_widths import with_column_widths

BUILT_IN_FONTS = "/fontpkg_"
POINTS_PER_PIXEL = 0.75


def _ask_for_full_size(pdf: Any) -> None:
    preferences = pdf.catalog.setdefault("ViewerPreferences", type(pdf.catalog)())
    preferences["PrintScaling"] = "/None"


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
    from kitgen.typeset.insets import Placed, insets_pdf
    from kitgen.typeset.insets.frame import Frame

    width = pages[0].width * POINTS_PER_PIXEL
    height = pages[0].height * POINTS_PER_PIXEL

    def frame(corners: tuple[float, ...]) -> Frame:
        left, top, right, bottom = (pixels * POINTS_PER_PIXEL for pixels in corners)
        return Frame(left, height - bottom, right - left, bottom - top)

    placed = [
        [Placed(insets[name], frame(corners)) for name, corners in page.anchors.items() if name in insets]
        for page in pages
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
        _ask_for_full_size(pdf)
        if page.insets:
            from kitgen.typeset.underlay import underlay

            underlay(pdf, _draw_insets(document.pages, page.insets, setup))

    html = with_column_widths(page.html, faces_of(setup.theme.fonts, setup.ink == "low")["bold"].width)
    # Version 1.4 has no object streams, so binding can take a page without unpacking every tag.
    source = HTML(string=html, url_fetcher=FontsOnly())
    fonts = FontConfiguration()
    try:
        pdf: bytes = source.write_pdf(font_config=fonts, pdf_tags=True, pdf_version="1.4", finisher=finish)
    finally:
        fonts.__del__()  # It deletes its copies of the fonts. A worker may exit before the collector would call it.
    return pdf.replace(b"%PDF-1.4", b"%PDF-1.7", 1)  # PrintScaling came after 1.4.
