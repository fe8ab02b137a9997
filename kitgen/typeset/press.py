"""HTML to PDF with WeasyPrint, run as a process of its own while the rest of the kit is made.

It reads a JSON list of pages on standard input, and writes a JSON list of PDFs in base 64.
"""

import base64
import gc
import json
import sys
from contextlib import closing, redirect_stdout
from functools import cache
from io import BytesIO
from typing import Any

NO_PANGO = 3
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
    return pdf


def main() -> int:
    gc.disable()  # The process is short, and collecting would take a quarter of it.
    try:
        with redirect_stdout(sys.stderr):
            import weasyprint  # noqa: F401
    except (OSError, ImportError):
        return NO_PANGO
    json.dump([base64.b64encode(set_page(*page)).decode() for page in json.load(sys.stdin)], sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(main())
