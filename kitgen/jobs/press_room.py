"""The process that sets documents while the rest of a kit is made.

It reads a JSON list of pages on standard input, and writes a JSON list of PDFs in base 64.
"""

import base64
import gc
import json
import sys
from contextlib import redirect_stdout
from functools import partial
from typing import Any

from kitgen.jobs.aside import Aside
from kitgen.typeset.press import set_page

NO_PANGO = 3


def _set(pages: list[Any]) -> list[str]:
    return [base64.b64encode(set_page(*page)).decode() for page in pages]


def main() -> int:
    gc.disable()  # The process is short, and collecting would take a quarter of it.
    try:
        with redirect_stdout(sys.stderr):
            import weasyprint  # noqa: F401
    except (OSError, ImportError):
        return NO_PANGO
    pages = json.load(sys.stdin)
    with Aside(partial(_set, pages[1:])) as others:
        json.dump(_set(pages[:1]) + others.result, sys.stdout)
    gc.freeze()
    return 0


if __name__ == "__main__":
    sys.exit(main())
