"""From a request to printed kits.

The modules that draw are imported late, when a worker already has something to do.
"""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.background import background, starts_at_once
from kitgen.jobs.campaign import Campaign
from kitgen.jobs.documents import Documents, SetDocuments, set_documents
from kitgen.jobs.generate import draft_kit, generate_kit, quietly
from kitgen.jobs.order import Order
from kitgen.jobs.request import Request, find_system, make_rulebook
from kitgen.library.catalogue.library import Library
from kitgen.playtest.simulate import HALVES, play_half, summed_up
from kitgen.playtest.tuning import Progress
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.rules.route_map import Scenery
from kitgen.systems import get_system
from kitgen.typeset.setup import PrintSetup

if TYPE_CHECKING:
    from kitgen.jobs.bundle import Bundle
    from kitgen.jobs.output import Written

Result = TypeVar("Result")
Chore = Callable[[], object]
"""Something that would be done later anyway, and is remembered once done."""

SLOW_IMPORTS = ("kitgen.generate.route_map", "kitgen.typeset.card_pages", "kitgen.jobs.write")
"""In the order that a build needs them."""
BINDING = "kitgen.typeset.binding"
"""As slow to import, and most single pieces do without it."""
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


def load_for_building(campaign: Campaign, system_key: str, *, whole_kit: bool) -> Library:
    """While a worker loads the content, this process imports what the build will need."""
    if not starts_at_once():
        return campaign.library([system_key], for_print=True)
    with background() as workers:
        loading = workers.submit(campaign.library, [system_key], for_print=True)
        return _meanwhile(loading, _imports(whole_kit))


def _meanwhile(task: Future[Result], chores: Iterable[Chore]) -> Result:
    for chore in chores:
        if not task.done():
            chore()
    return task.result()


def _imports(whole_kit: bool) -> list[Chore]:
    modules = (*SLOW_IMPORTS, BINDING) if whole_kit else SLOW_IMPORTS
    return [partial(import_module, module) for module in modules]


def _load_fonts(setup: PrintSetup) -> None:
    from kitgen.typeset.fonts import FACES, faces_of

    for face in FACES:
        faces_of(setup.theme.fonts, setup.ink == "low")[face]


def build(job: Job, progress: Progress = quietly) -> tuple[AnyKit, "Written"]:
    """Workers set the documents and play the chase, while this process draws."""
    book = make_rulebook(job.library, job.request)
    documents = Documents(book, job.order.setup, job.order.documents)
    players = 1 if (job.request.cards or 0) >= LARGE_DECK else len(HALVES)
    with background(players + len(documents.missing)) as workers:
        draft, draw_scenery = _draft(job, documents, workers, progress)
        # Behind the documents it would come too late for the maps.
        scenery = None if documents.missing else workers.submit(draw_scenery)
        halves = [] if draft.playtest else [workers.submit(play_half, draft, half) for half in HALVES]

        from kitgen.jobs.bundle import bundle
        from kitgen.jobs.write import write_bundle

        @cache
        def with_scenery() -> AnyKit:
            return draft.changed(map=draft.map.with_scenery(scenery.result() if scenery else draw_scenery()))

        @cache
        def finished() -> AnyKit:
            kit = with_scenery()
            return kit.changed(playtest=draft.playtest or summed_up(draft, [half.result() for half in halves]))

        printed = bundle(draft, job.order, documents.collect, finished, with_scenery)
    return finished(), write_bundle(printed, job.out, job.parent)


def _draft(
    job: Job, documents: Documents, workers: Executor, progress: Progress
) -> tuple[AnyKit, Callable[[], Scenery]]:
    """Starts the workers. An idle one makes the draft, unless that needs tuning, whose progress is shown here."""
    system = find_system(job.request.system)
    if not starts_at_once():
        workers.submit(_import_rules, system.key)
    elif not documents.missing and job.request.target is None:
        drafting = workers.submit(draft_kit, job.library, job.request, quietly)
        fonts = partial(_load_fonts, job.order.setup.for_system(system.key))
        imports = _imports(whole_kit=not job.order.pieces)
        return _meanwhile(drafting, [*imports, system.kit_model.model_rebuild, fonts])
    documents.start(workers)
    return draft_kit(job.library, job.request, progress)


def _import_rules(system_key: str) -> None:
    """Gets a slow-starting worker ready for the playtest while the map is still being made."""
    get_system(system_key)


def build_many(job: Job, count: int, progress: Progress = quietly) -> list["Written"]:
    """So many kits, on every core, from the request's seed with -1, -2 and so on after it."""
    from kitgen.jobs.write import write_bundle

    book = make_rulebook(job.library, job.request)
    documents = set_documents(book, job.order.setup, job.order.documents)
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

    kit = generate_kit(job.library, replace(job.request, seed=seed))
    return bundle(kit, job.order, documents=lambda: documents, finished=lambda: kit)
