"""The booklet and the reference sheet: from the cache, or set by workers while the rest of the kit is made."""

from collections.abc import Collection, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.jobs.background import background, core_count
from kitgen.jobs.pdf_worker import BOOKLET, FOLDED, REFERENCE, NoPangoError, get_ready, set_booklets, set_reference
from kitgen.library import cache
from kitgen.rules.kit import Rulebook
from kitgen.systems import system_of
from kitgen.typeset.setup import PrintSetup

DOCUMENTS = {BOOKLET: "booklet", FOLDED: "booklet", REFERENCE: "reference"}
"""Each with the piece that it belongs to. The slowest is first, so that it starts first."""
TYPE_SCALES = (1, 0.94, 0.87)
"""For the reference sheet, which takes the largest that fits."""


class SetDocuments(NamedTuple):
    pdfs: dict[str, bytes]
    failure: NoPangoError | None = None
    """Why some are missing."""


class Documents:
    """The documents named. Workers set those that are not in the cache, and `collect` waits for them."""

    def __init__(self, book: Rulebook[Any, Any], setup: PrintSetup, names: Collection[str]) -> None:
        self._book = book
        self._setup = setup.for_system(book.world)
        self._key = _key(book, self._setup) if names else ""
        self._ready = {name: pdf for name in names if (pdf := cache.fetch(f"{self._key}-{name}"))}
        self._started: list[Future[dict[str, bytes]]] = []
        self._names = names
        self.missing = list(dict.fromkeys(DOCUMENTS[name] for name in names if name not in self._ready))
        """The pieces that a worker must set."""

    @contextmanager
    def being_set(self) -> Iterator[None]:
        """Leaves a core to the caller. On two cores one worker sets both, and so imports WeasyPrint only once."""
        with background(min(len(self.missing), core_count() - 1)) as workers:
            for _ in self.missing:
                workers.submit(get_ready)
            self._started = [self._start(name, workers) for name in self.missing]
            yield

    def _start(self, name: str, workers: Executor) -> Future[dict[str, bytes]]:
        """The HTML is written here, while the worker is still starting."""
        from kitgen.compose.levels import booklet_of, reference_of
        from kitgen.typeset.documents.markup import to_html

        system = system_of(self._book)
        if name == BOOKLET:
            page = to_html(booklet_of(self._book), self._setup, half=True)
            return workers.submit(set_booklets, page, system.title, self._setup)
        reference = reference_of(self._book)
        pages = [to_html(reference, self._setup, type_scale=scale) for scale in TYPE_SCALES]
        return workers.submit(set_reference, pages, self._setup)

    def collect(self) -> SetDocuments:
        for setting in self._started:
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
    with documents.being_set():
        return documents.collect()


def _key(book: Rulebook[Any, Any], setup: PrintSetup) -> str:
    rules = [getattr(book, field) for field in Rulebook.model_fields]
    inputs = (rules, setup.theme, setup.paper, setup.ink)
    digest = sha256(cache.program_digest() + repr(inputs).encode())
    fonts = setup.theme.fonts
    for path in filter(None, (fonts.regular, fonts.bold, fonts.heavy, fonts.italic, fonts.label, *fonts.fallback)):
        digest.update(Path(path).read_bytes())
    return f"{book.system}-{digest.hexdigest()}"
