"""HTML to PDF with WeasyPrint."""

from contextlib import closing
from functools import cache
from io import BytesIO
from typing import Any

BUILT_IN_FONTS = "fontpkg_fira_sans_condensed"


def _ask_for_full_size(document: Any, pdf: Any) -> None:
    preferences = pdf.catalog.setdefault("ViewerPreferences", type(pdf.catalog)())
    preferences["PrintScaling"] = "/None"


@cache
def _without_layout(font: bytes) -> bytes:
    """Reading these tables takes WeasyPrint longer than setting the text, and kerning tucks a † over a full stop."""
    from fontTools.ttLib import TTFont

    opened, output = TTFont(BytesIO(font), lazy=True, recalcTimestamp=False), BytesIO()
    for table in ("GPOS", "GSUB", "GDEF"):
        if table in opened:
            del opened[table]
    opened.save(output)
    return output.getvalue()


def set_page(html: str, fonts: list[str], tagged: bool) -> bytes:
    from weasyprint import HTML
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class FontsOnly(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in fonts:
                raise ValueError(f"{url} is not one of the theme's fonts")
            response = super().fetch(url, headers)
            if BUILT_IN_FONTS not in url:  # Other scripts may need those tables.
                return response
            with closing(response):
                return URLFetcherResponse(url, _without_layout(response.read()))

    # Version 1.4 has no object streams, so binding can take a page without unpacking every tag.
    source = HTML(string=html, url_fetcher=FontsOnly())
    pdf: bytes = source.write_pdf(pdf_tags=tagged, pdf_version="1.4", finisher=_ask_for_full_size)
    return pdf.replace(b"%PDF-1.4", b"%PDF-1.7", 1)  # PrintScaling came after 1.4.
