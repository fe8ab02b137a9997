"""The booklet and the reference sheet: from the cache, or set by workers while the rest of the kit is made."""

from collections.abc import Collection
from concurrent.futures import Executor, Future
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.jobs.background import background
from kitgen.jobs.pdf_worker import BOOKLET, FOLDED, REFERENCE, NoPangoError, set_document
from kitgen.library import cache
from kitgen.rules.kit import Rulebook
from kitgen.typeset.setup import PrintSetup

DOCUMENTS = {BOOKLET: "booklet", FOLDED: "booklet", REFERENCE: "reference"}
"""Each with the piece that it belongs to. The slowest is first, so that it starts first."""


class SetDocuments(NamedTuple):
    pdfs: dict[str, bytes]
    failure: NoPangoError | None = None
    """Why some are missing."""


class Documents:
    """The documents named. `start` hands those that are not in the cache to workers, and `collect` waits for them."""

    def __init__(self, book: Rulebook[Any, Any], setup: PrintSetup, names: Collection[str]) -> None:
        self._book = book
        self._setup = setup.for_system(book.system)
        self._key = _key(book, self._setup) if names else ""
        self._ready = {name: pdf for name in names if (pdf := cache.fetch(f"{self._key}-{name}"))}
        self._started: dict[str, Future[dict[str, bytes]]] = {}
        self._names = names
        self.missing = list(dict.fromkeys(DOCUMENTS[name] for name in names if name not in self._ready))
        """The pieces that a worker must set."""

    def start(self, workers: Executor) -> None:
        for name in self.missing:
            self._started[name] = workers.submit(set_document, self._book, name, self._setup)

    def collect(self) -> SetDocuments:
        for setting in self._started.values():
            try:
                pdfs = setting.result()
            except NoPangoError as error:
                return SetDocuments(self._ready, failure=error)
            for name, pdf in pdfs.items():
                cache.store(f"{self._key}-{name}", pdf)
                if name in self._names:
                    self._ready[name] = pdf
        return SetDocuments(self._ready)


def set_documents(book: Rulebook[Any, Any], setup: PrintSetup, names: Collection[str]) -> SetDocuments:
    """For a caller with nothing else to do meanwhile."""
    documents = Documents(book, setup, names)
    if not documents.missing:
        return documents.collect()
    with background(len(documents.missing)) as workers:
        documents.start(workers)
        return documents.collect()


def _key(book: Rulebook[Any, Any], setup: PrintSetup) -> str:
    rules = [getattr(book, field) for field in Rulebook.model_fields]
    inputs = (rules, setup.theme, setup.paper, setup.ink)
    digest = sha256(cache.program_digest() + repr(inputs).encode())
    fonts = setup.theme.fonts
    for path in filter(None, (fonts.regular, fonts.bold, fonts.heavy, fonts.italic, fonts.label, *fonts.fallback)):
        digest.update(Path(path).read_bytes())
    return digest.hexdigest()
