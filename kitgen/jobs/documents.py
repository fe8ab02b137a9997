"""The booklet and the reference sheet: from the cache, or set by workers while the rest of the kit is made."""

from collections.abc import Callable, Collection, Iterator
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


@contextmanager
def being_set(
    book: Rulebook[Any, Any], setup: PrintSetup, names: Collection[str]
) -> Iterator[Callable[[], SetDocuments]]:
    """Has workers set the documents named that are not in the cache. Yields what waits for them."""
    setup = setup.for_system(book.world)
    key = _key(book, setup) if names else ""
    ready = {name: pdf for name in names if (pdf := cache.fetch(f"{key}-{name}"))}
    missing = dict.fromkeys(DOCUMENTS[name] for name in names if name not in ready)
    if not missing:
        yield lambda: SetDocuments(ready)
        return

    def collect() -> SetDocuments:
        for setting in started:
            try:
                pdfs = setting.result()
            except NoPangoError as error:
                return SetDocuments(ready, failure=error)
            for name, pdf in pdfs.items():
                cache.store(f"{key}-{name}", pdf)
                if name in names:
                    ready[name] = pdf
        return SetDocuments(ready)

    # A core is left to the caller. On two cores one worker sets both, and so imports WeasyPrint only once.
    with background(min(len(missing), core_count() - 1)) as workers:
        for _ in missing:
            workers.submit(get_ready)
        started = [_start(piece, book, setup, workers) for piece in missing]
        yield collect


def _start(piece: str, book: Rulebook[Any, Any], setup: PrintSetup, workers: Executor) -> Future[dict[str, bytes]]:
    """The HTML is written here, while the worker is still starting."""
    from kitgen.compose.levels import booklet_of, reference_of
    from kitgen.typeset.documents.markup import to_html

    if piece == BOOKLET:
        return workers.submit(set_booklets, to_html(booklet_of(book), setup, half=True), system_of(book).title, setup)
    reference = reference_of(book)
    return workers.submit(set_reference, [to_html(reference, setup, type_scale=scale) for scale in TYPE_SCALES], setup)


def set_documents(book: Rulebook[Any, Any], setup: PrintSetup, names: Collection[str]) -> SetDocuments:
    """For a caller with nothing else to do meanwhile."""
    with being_set(book, setup, names) as collect:
        return collect()


def _key(book: Rulebook[Any, Any], setup: PrintSetup) -> str:
    rules = [getattr(book, field) for field in Rulebook.model_fields]
    inputs = (rules, setup.theme, setup.paper, setup.ink)
    digest = sha256(cache.program_digest() + repr(inputs).encode())
    fonts = setup.theme.fonts
    for path in filter(None, (fonts.regular, fonts.bold, fonts.heavy, fonts.italic, fonts.label, *fonts.fallback)):
        digest.update(Path(path).read_bytes())
    return f"{book.system}-{digest.hexdigest()}"
