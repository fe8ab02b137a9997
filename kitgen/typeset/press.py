"""HTML to tagged PDF with WeasyPrint, run as a process of its own while the rest of the kit is made.

It reads a JSON list of pages on standard input, and writes a JSON list of PDFs in base 64.
"""

import base64
import gc
import json
import sys
from contextlib import redirect_stdout
from typing import Any

NO_PANGO = 3


def _ask_for_full_size(document: Any, pdf: Any) -> None:
    preferences = pdf.catalog.setdefault("ViewerPreferences", type(pdf.catalog)())
    preferences["PrintScaling"] = "/None"


def set_page(html: str, fonts: list[str]) -> bytes:
    from weasyprint import HTML
    from weasyprint.urls import URLFetcher

    class FontsOnly(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in fonts:
                raise ValueError(f"{url} is not one of the theme's fonts")
            return super().fetch(url, headers)

    pdf: bytes = HTML(string=html, url_fetcher=FontsOnly()).write_pdf(pdf_tags=True, finisher=_ask_for_full_size)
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
