"""The booklet and the reference sheet: from the cache, or set by other processes while the kit is made."""

import base64
import json
import os
import subprocess
import sys
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

from kitgen.jobs import cache as shelf
from kitgen.jobs.piece_names import BOOKLET, FOLDED, REFERENCE
from kitgen.rules.errors import KitgenError
from kitgen.rules.kit import Rulebook
from kitgen.systems import get_system
from kitgen.typeset import press
from kitgen.typeset.setup import PrintSetup

PANGO_ADVICE = (
    "Pango is missing, so the reference sheet and the booklet were left out; install it and build again "
    "(Debian or Ubuntu: apt install libpango-1.0-0 libpangoft2-1.0-0; macOS: brew install pango; "
    "Windows: pacman -S mingw-w64-x86_64-pango in MSYS2)"
)


@cache
def _program_digest() -> bytes:
    """Changes with kitgen's code, its templates and the WeasyPrint that is installed."""
    digest = sha256()
    for package in ("kitgen", "kitgen.layouts", "kitgen.content"):
        for path in sorted(Path(str(files(package))).rglob("*.py" if package == "kitgen" else "*.*[ls]")):
            digest.update(path.read_bytes())
    if (spec := find_spec("weasyprint")) and spec.origin:
        digest.update(Path(spec.origin).read_bytes())
    return digest.digest()


def _key(book: Rulebook[Any, Any], setup: PrintSetup) -> str:
    fonts = setup.theme.fonts
    inputs = [getattr(book, field) for field in Rulebook.model_fields], setup.theme, setup.paper, setup.ink
    digest = sha256(_program_digest() + repr(inputs).encode())
    for path in filter(None, (fonts.regular, fonts.bold, fonts.heavy, *fonts.fallback)):
        digest.update(Path(path).read_bytes())
    return digest.hexdigest()


class Documents:
    """Starts setting the `wanted` files at once. As a context, it stops any process that is still at work."""

    def __init__(self, book: Rulebook[Any, Any], setup: PrintSetup, wanted: Collection[str]) -> None:
        self.setup, self.key = setup, _key(book, setup) if wanted else ""
        self.ready = {name: pdf for name in wanted if (pdf := shelf.fetch(f"{self.key}-{name}"))}
        self.without_pango = False
        missing = [name for name in (FOLDED, BOOKLET, REFERENCE) if name in wanted and name not in self.ready]
        self._presses = [(names, self._start()) for names in (missing[::2], missing[1::2]) if names]
        self._runs: list[tuple[list[str], subprocess.Popen[bytes], Future[tuple[bytes, bytes]]]] = []
        if missing:
            self._feed(book)

    @staticmethod
    def _start() -> "subprocess.Popen[bytes]":
        # The font subsetter stamps the time into each font unless it is given one.
        environment = os.environ | {"SOURCE_DATE_EPOCH": "0", "PYTHONHASHSEED": "0"}
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [sys.executable, "-P", press.__file__], stdin=pipe, stdout=pipe, stderr=pipe, env=environment
        )

    def _feed(self, book: Rulebook[Any, Any]) -> None:
        from kitgen.typeset.markup import to_html

        system, threads = get_system(book.system), ThreadPoolExecutor()
        booklet = cache(lambda: system.booklet(book))
        for names, process in self._presses:
            sources = [system.reference(book) if name == REFERENCE else booklet() for name in names]
            pages = [
                to_html(source, self.setup, half=name == FOLDED) for source, name in zip(sources, names, strict=True)
            ]
            order = json.dumps(pages).encode()
            self._runs.append((names, process, threads.submit(process.communicate, order)))
        threads.shutdown(wait=False)

    def collect(self) -> dict[str, bytes]:
        """Every wanted file, less those that needed Pango if it is missing."""
        while self._runs:
            names, process, run = self._runs.pop()
            output, errors = run.result()
            if process.returncode == press.NO_PANGO:
                self.without_pango = True
            elif process.returncode:
                reason = (errors.decode(errors="replace").strip().splitlines() or ["it was stopped"])[-1]
                raise KitgenError(f"{names[0]} could not be set: {reason}")
            else:
                for name, pdf in zip(names, map(base64.b64decode, json.loads(output)), strict=True):
                    self.ready[name] = self._imposed(pdf) if name == FOLDED else pdf
                    shelf.store(f"{self.key}-{name}", self.ready[name])
        return self.ready

    def _imposed(self, half_pages: bytes) -> bytes:
        from kitgen.typeset.binding import impose

        return impose(half_pages, self.setup)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        while self._presses:
            self._presses.pop()[1].kill()
