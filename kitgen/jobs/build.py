"""From a request to printed kits."""

import os
import signal
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.aside import Aside
from kitgen.jobs.campaign import Campaign
from kitgen.jobs.documents import Documents
from kitgen.jobs.generate import draft_kit, quietly
from kitgen.jobs.piece_names import find_pieces, wanted_documents
from kitgen.jobs.request import Request, make_rulebook
from kitgen.library.catalogue.library import Library
from kitgen.playtest.simulate import playtest
from kitgen.playtest.tuning import Progress
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.typeset.setup import PrintSetup

if TYPE_CHECKING:
    from kitgen.jobs.write import Written


@dataclass(frozen=True)
class Job:
    library: Library
    request: Request
    setup: PrintSetup
    pieces: Sequence[str] = ()
    poster: bool = False
    out: Path | None = None

    def documents(self) -> Documents:
        book = make_rulebook(self.library, self.request)
        return Documents(book, self.setup, wanted_documents(find_pieces(self.pieces, book.system)))


def load_for_building(campaign: Campaign, system_key: str) -> Library:
    """While another process loads the content, this one takes steps that the build would otherwise take later."""
    with Aside(lambda: campaign.library([system_key], for_print=True)) as loading:
        for module in ("kitgen.generate.route_map", "kitgen.jobs.write"):
            if loading.busy:
                import_module(module)
        if loading.busy:
            campaign.load_fonts()
        return loading.result


def _make(job: Job, documents: Documents, progress: Progress = quietly) -> tuple[AnyKit, "Written"]:
    """Another process plays the chase while this one typesets. The scenery goes to whichever has less to do."""
    draft, scenery = draft_kit(job.library, job.request, progress)
    pieces = find_pieces(job.pieces, draft.system)
    mapped = job.poster or "map" in pieces or not pieces
    with Aside(lambda: (draft.playtest or playtest(draft), () if mapped else scenery())) as playing:
        from kitgen.jobs.write import print_kit

        kit = draft.changed(map=draft.map.with_scenery(scenery())) if mapped else draft

        def finished() -> AnyKit:
            result, drawn = playing.result
            return kit.changed(playtest=result, map=kit.map if mapped else kit.map.with_scenery(drawn))

        written = print_kit(kit, job.out, job.setup, pieces, job.poster, documents, finished)
        return finished(), written


def build(job: Job, progress: Progress = quietly) -> tuple[AnyKit, "Written"]:
    with job.documents() as documents:
        return _make(job, documents, progress)


_shared: tuple[Job, Documents]
"""In a worker process, what all its kits have in common."""


def _start_worker(job: Job, documents: Documents) -> None:
    global _shared
    _shared = job, documents
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops the batch, and the kit in hand is finished.


def _build_seed(seed: str) -> "Written":
    job, documents = _shared
    out = job.out and job.out / slug(seed)
    return _make(replace(job, request=replace(job.request, seed=seed), out=out), documents)[1]


def build_many(job: Job, count: int, progress: Progress = quietly) -> list["Written"]:
    """So many kits, on every core, from the request's seed with -1, -2 and so on after it."""
    from concurrent.futures import ProcessPoolExecutor

    first = job.request.seed or fresh_seed()
    seeds, written = [f"{first}-{number}" for number in range(1, count + 1)], list["Written"]()
    with job.documents() as documents:
        documents.collect()
    with ProcessPoolExecutor(
        min(count, os.cpu_count() or 1), initializer=_start_worker, initargs=(job, documents)
    ) as pool:
        results = pool.map(_build_seed, seeds)
        try:
            for result in results:
                written.append(result)
                progress(len(written), count)
        finally:
            pool.shutdown(cancel_futures=True)
    return written
