"""From a request to printed kits."""

from collections import deque
from dataclasses import replace
from pathlib import Path

from kitgen.jobs.background import background
from kitgen.jobs.bundle import Bundle, Order, bundle, bundle_finished, write_bundle
from kitgen.jobs.documents import SetDocuments, being_set, set_documents
from kitgen.jobs.generate import kit_notes, playtested_kit, quietly
from kitgen.jobs.output import Written
from kitgen.jobs.request import Request, make_rulebook
from kitgen.library.catalogue.library import Library
from kitgen.playtest.tuning import Progress
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug


def build(
    library: Library, request: Request, order: Order, out: Path | None, progress: Progress
) -> tuple[AnyKit, Written]:
    """A worker sets any document that is not cached, while this process makes and draws the kit."""
    if request.chase.dealt:  # Its rules and vehicles may no longer be the library's.
        kit = playtested_kit(library, request, progress)
        return kit, write_bundle(bundle_finished(kit, order), out)
    book = make_rulebook(library, request)
    with being_set(book, order.setup, order.documents(book.level)) as collect:
        kit = playtested_kit(library, request, progress)
        printed = bundle(kit, order, collect)
    return kit, write_bundle(printed, out)


def build_many(
    library: Library, request: Request, order: Order, out: Path | None, count: int, progress: Progress
) -> list[Written]:
    """So many kits, on every core, from the request's seed with -1, -2 and so on after it."""
    book = make_rulebook(library, request)
    documents = set_documents(book, order.setup, order.documents(book.level))
    seeds = [f"{request.seed}-{number}" for number in range(1, count + 1)]
    written = []
    with background(count) as workers:
        # Only this process writes, so a worker that is stopped leaves no half-made folder.
        making = deque(workers.submit(_bundle_seed, library, request, order, seed, documents) for seed in seeds)
        for seed in seeds:
            written.append(write_bundle(making.popleft().result(), out / slug(seed) if out else None))
            progress(len(written), count)
    return written


def _bundle_seed(library: Library, request: Request, order: Order, seed: str, documents: SetDocuments) -> Bundle:
    request = replace(request, seed=seed)
    kit = playtested_kit(library, request, quietly)
    printed = bundle(kit, order, lambda: documents)
    return printed._replace(notes=[*printed.notes, *map(str, kit_notes(library, request, kit))])
