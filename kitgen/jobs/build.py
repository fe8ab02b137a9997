"""From a request to printed kits.

The modules that draw are imported late, when a worker already has something to do.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.background import background, starts_at_once
from kitgen.jobs.campaign import Campaign
from kitgen.jobs.chores import before_drafting, before_drawing, before_setting_documents, meanwhile
from kitgen.jobs.documents import Documents, SetDocuments, any_cached, set_documents
from kitgen.jobs.generate import draft_kit, kit_notes, playtested_kit, quietly
from kitgen.jobs.order import Order
from kitgen.jobs.request import Request, find_system, make_rulebook
from kitgen.library.catalogue.library import Library
from kitgen.playtest.simulate import HALVES, play_half, summed_up
from kitgen.playtest.tuning import Progress
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.rules.route_map import Scenery
from kitgen.systems import get_system

if TYPE_CHECKING:
    from kitgen.jobs.bundle import Bundle
    from kitgen.jobs.output import Written

LARGE_DECK = 150
"""So many cards take longer to draw than the playtest takes to play, so drawing them keeps a core to itself."""


@dataclass(frozen=True)
class Job:
    library: Library
    request: Request
    order: Order
    parent: Path
    """Where a kit gets a folder of its own, if there is no `out`."""
    out: Path | None = None

    @property
    def has_large_deck(self) -> bool:
        return (self.request.cards or 0) >= LARGE_DECK


def load_for_building(campaign: Campaign, system_key: str, *, whole_kit: bool) -> Library:
    """While a worker loads the content, this process imports what the next workers will need."""
    if not starts_at_once():
        return campaign.library([system_key], for_print=True)
    is_first_kit = whole_kit and not any_cached(system_key)
    with background() as workers:
        loading = workers.submit(campaign.library, [system_key], for_print=True)
        return meanwhile(loading, before_setting_documents() if is_first_kit else before_drafting())


def build(job: Job, progress: Progress = quietly) -> tuple[AnyKit, "Written"]:
    if job.request.chase.dealt:  # Its rules and vehicles may no longer be the library's.
        from kitgen.jobs.bundle import bundle_finished
        from kitgen.jobs.write import write_bundle

        kit = playtested_kit(job.library, job.request, progress)
        return kit, write_bundle(bundle_finished(kit, job.order), job.out, job.parent)
    book = make_rulebook(job.library, job.request)
    documents = Documents(book, job.order.setup, job.order.documents(book.level))
    make = _make_while_workers_set if documents.missing else _draw_while_workers_play
    kit, printed = make(job, documents, progress)

    from kitgen.jobs.write import write_bundle

    return kit, write_bundle(printed, job.out, job.parent)


def _make_while_workers_set(job: Job, documents: Documents, progress: Progress) -> tuple[AnyKit, "Bundle"]:
    """The documents take longer than all the rest, so nothing else is given to the workers."""
    with documents.being_set():
        from kitgen.jobs.bundle import bundle

        kit = playtested_kit(job.library, job.request, progress)
        return kit, bundle(kit, job.order, documents.collect, finished=lambda: kit)


def _draw_while_workers_play(job: Job, documents: Documents, progress: Progress) -> tuple[AnyKit, "Bundle"]:
    players = 1 if job.has_large_deck else len(HALVES)
    with background(players) as workers:
        draft, draw_scenery = _draft(job, workers, progress)
        scenery = workers.submit(draw_scenery)
        halves = [] if draft.playtest else [workers.submit(play_half, draft, half) for half in HALVES]

        from kitgen.jobs.bundle import bundle

        @cache
        def with_scenery() -> AnyKit:
            return draft.changed(map=draft.map.with_scenery(scenery.result()))

        @cache
        def finished() -> AnyKit:
            kit = with_scenery()
            return kit.changed(playtest=draft.playtest or summed_up(draft, [half.result() for half in halves]))

        printed = bundle(draft, job.order, documents.collect, finished, with_scenery)
        return finished(), printed


def _draft(job: Job, workers: Executor, progress: Progress) -> tuple[AnyKit, Callable[[], Scenery]]:
    """Starts the workers. An idle one makes the draft, unless that needs tuning, whose progress is shown here."""
    system = find_system(job.request.system)
    if not starts_at_once():
        workers.submit(_import_rules, system.key)
    elif job.request.target is None:
        drafting = workers.submit(draft_kit, job.library, job.request, quietly)
        return meanwhile(drafting, before_drawing(system, job.order, job.has_large_deck))
    return draft_kit(job.library, job.request, progress)


def _import_rules(system_key: str) -> None:
    """Gets a slow-starting worker ready for the playtest while the map is still being made."""
    get_system(system_key)


def build_many(job: Job, count: int, progress: Progress = quietly) -> list["Written"]:
    """So many kits, on every core, from the request's seed with -1, -2 and so on after it."""
    from kitgen.jobs.write import write_bundle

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


def _bundle_seed(job: Job, seed: str, documents: SetDocuments) -> "Bundle":
    from kitgen.jobs.bundle import bundle

    request = replace(job.request, seed=seed)
    kit = playtested_kit(job.library, request, quietly)
    printed = bundle(kit, job.order, documents=lambda: documents, finished=lambda: kit)
    return printed._replace(notes=[*printed.notes, *map(str, kit_notes(job.library, request, kit))])
