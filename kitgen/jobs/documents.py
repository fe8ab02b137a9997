"""The booklet and the reference sheet: from the cache, or set by another process while the kit is made."""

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
from kitgen.jobs import press_room
from kitgen.jobs.piece_names import BOOKLET, FOLDED, REFERENCE
from kitgen.rules.errors import KitgenError
from kitgen.rules.kit import Rulebook
from kitgen.systems import get_system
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
    for path in filter(None, (fonts.regular, fonts.bold, fonts.heavy, fonts.italic, fonts.label, *fonts.fallback)):
        digest.update(Path(path).read_bytes())
    return digest.hexdigest()


class Documents:
    """Starts setting the `wanted` files at once. As a context, it stops any process that is still at work."""

    def __init__(self, book: Rulebook[Any, Any], setup: PrintSetup, wanted: Collection[str]) -> None:
        setup = setup.for_system(book.system)
        self.setup, self.key = setup, _key(book, setup) if wanted else ""
        self.ready = {name: pdf for name in wanted if (pdf := shelf.fetch(f"{self.key}-{name}"))}
        self.without_pango = False
        self._missing = [name for name in (BOOKLET, FOLDED, REFERENCE) if name in wanted and name not in self.ready]
        self._run: tuple[subprocess.Popen[bytes], Future[tuple[bytes, bytes]]] | None = None
        if self._missing:
            self._start(book)

    def _start(self, book: Rulebook[Any, Any]) -> None:
        # The font subsetter stamps the time into each font unless it is given one.
        environment, pipe = os.environ | {"SOURCE_DATE_EPOCH": "0", "PYTHONHASHSEED": "0"}, subprocess.PIPE
        command = [sys.executable, "-P", "-m", press_room.__name__]
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment)
        try:
            order = self._order(book)
        except BaseException:
            process.kill()
            raise
        thread = ThreadPoolExecutor(1)
        self._run = process, thread.submit(process.communicate, order)
        thread.shutdown(wait=False)

    def _order(self, book: Rulebook[Any, Any]) -> bytes:
        from kitgen.typeset.markup import to_html

        system = get_system(book.system)
        booklet = cache(lambda: system.booklet(book))
        sources = {name: system.reference(book) if name == REFERENCE else booklet() for name in self._missing}
        return json.dumps([to_html(each, self.setup, half=name == FOLDED) for name, each in sources.items()]).encode()

    def collect(self) -> dict[str, bytes]:
        """Every wanted file, less those that needed Pango if it is missing."""
        if self._run:
            process, run = self._run
            (output, errors), self._run = run.result(), None
            if process.returncode == press_room.NO_PANGO:
                self.without_pango = True
            elif process.returncode:
                reason = (errors.decode(errors="replace").strip().splitlines() or ["it was stopped"])[-1]
                raise KitgenError(f"{self._missing[0]} could not be set: {reason}")
            else:
                for name, pdf in zip(self._missing, map(base64.b64decode, json.loads(output)), strict=True):
                    self.ready[name] = self._imposed(pdf) if name == FOLDED else pdf
                    shelf.store(f"{self.key}-{name}", self.ready[name])
        return self.ready

    def _imposed(self, half_pages: bytes) -> bytes:
        from kitgen.typeset.binding import impose

        return impose(half_pages, self.setup)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._run:
            self._run[0].kill()
