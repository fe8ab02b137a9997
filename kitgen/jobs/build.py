"""From a request to printed kits."""

from collections import deque
from dataclasses import dataclass, replace
from pathlib import Path

from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.background import background
from kitgen.jobs.bundle import Bundle, bundle, bundle_finished, draw_parts, write_bundle
from kitgen.jobs.documents import Documents, SetDocuments, set_documents
from kitgen.jobs.generate import kit_notes, playtested_kit, quietly
from kitgen.jobs.order import Order
from kitgen.jobs.output import Written
from kitgen.jobs.request import Request, make_rulebook
from kitgen.library.catalogue.library import Library
from kitgen.playtest.tuning import Progress
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug


@dataclass(frozen=True)
class Job:
    library: Library
    request: Request
    order: Order
    parent: Path
    """Where a kit gets a folder of its own, if there is no `out`."""
    out: Path | None = None


def build(job: Job, progress: Progress = quietly) -> tuple[AnyKit, Written]:
    """A worker sets any document that is not cached, while this process makes and draws the kit."""
    if job.request.chase.dealt:  # Its rules and vehicles may no longer be the library's.
        kit = playtested_kit(job.library, job.request, progress)
        return kit, write_bundle(bundle_finished(kit, job.order), job.out, job.parent)
    book = make_rulebook(job.library, job.request)
    documents = Documents(book, job.order.setup, job.order.documents(book.level))
    with documents.being_set():
        kit = playtested_kit(job.library, job.request, progress)
        drawn = draw_parts(kit, job.order)
        printed = bundle(kit, job.order, drawn, documents.collect())
    return kit, write_bundle(printed, job.out, job.parent)


def build_many(job: Job, count: int, progress: Progress = quietly) -> list[Written]:
    """So many kits, on every core, from the request's seed with -1, -2 and so on after it."""
    book = make_rulebook(job.library, job.request)
    documents = set_documents(book, job.order.setup, job.order.documents(book.level))
    first = job.request.seed or fresh_seed()
    seeds = [f"{first}-{number}" for number in range(1, count + 1)]
    written = []
    with background(count) as workers:
        # Only this process writes, so a worker that is stopped leaves no half-made folder.
        making = deque(workers.submit(_bundle_seed, job, seed, documents) for seed in seeds)
        for seed in seeds:
            printed = making.popleft().result()
            out = job.out / slug(seed) if job.out else None
            written.append(write_bundle(printed, out, job.parent))
            progress(len(written), count)
    return written


def _bundle_seed(job: Job, seed: str, documents: SetDocuments) -> Bundle:
    request = replace(job.request, seed=seed)
    kit = playtested_kit(job.library, request, quietly)
    printed = bundle(kit, job.order, draw_parts(kit, job.order), documents)
    return printed._replace(notes=[*printed.notes, *map(str, kit_notes(job.library, request, kit))])
