"""A chase to its kit and its real pages, quickly: what a change has not touched is not made again."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial

from kitgen.compose.levels import pieces_of
from kitgen.compose.map_notes import map_notes
from kitgen.compose.pieces import footer
from kitgen.generate.pins import RoutePins
from kitgen.generate.route_map import generate_route
from kitgen.jobs.dealt.editing import in_play, needs_tuning
from kitgen.jobs.documents import DOCUMENTS
from kitgen.jobs.generate import draft_kit, quietly
from kitgen.jobs.render import Part
from kitgen.jobs.request import Request, request_for
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.reading import DEALT_FROM, Chase, Dealt, dealt_files, load_dealt
from kitgen.library.problems import ContentError
from kitgen.playtest.simulate import playtest
from kitgen.playtest.tuning import Progress
from kitgen.rules.district import District
from kitgen.rules.kit import AnyKit, Playtest, Rulebook
from kitgen.rules.quick import LevelName
from kitgen.rules.route_map import RouteMap, Scenery
from kitgen.studio.folder import PRIVATE, Folder, keep_newest
from kitgen.studio.gallery import map_digest
from kitgen.studio.memo import Memo, Once, digest
from kitgen.studio.tasks import Worker

MOST_STORED = 100

Route = tuple[RouteMap, Callable[[], Scenery]]


@dataclass(frozen=True)
class Draft:
    library: Library
    request: Request
    kit: AnyKit
    """It has no playtest until it is finished."""
    is_final: bool
    """If not, tuning has yet to change its cards, its night and its start."""

    @cached_property
    def key(self) -> str:
        return digest(self.kit.model_dump_json(exclude={"playtest"}))

    @property
    def dealt(self) -> Dealt:
        """What the next edit starts from. Tuning that is still to be done then counts as part of that edit."""
        file = self.request.chase.file
        return Dealt(self.kit, file if self.is_final else file.model_copy(update={"target": None}))


def as_draft(dealt: Dealt, library: Library) -> Draft:
    return Draft(library, request_for(Chase(dealt.file, dealt=dealt)), dealt.kit, is_final=True)


class DraftStore:
    """Drafts by name. Each is also kept on disk, so that a tab carries on after a restart."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._drafts = Memo[Draft](40)

    def keep(self, draft: Draft) -> str:
        dealt = draft.dealt
        name = digest(draft.key, dealt.file.model_dump_json(), draft.kit.playtest, draft.is_final)
        self._drafts.put(name, draft)
        # Work goes on in a folder that cannot be written to. Save says so.
        with self._folder.writing, suppress(OSError):
            home = self._folder.private(f"drafts/{name}")
            if not (home / DEALT_FROM).exists():
                self._folder.write_all(home, dealt_files(dealt))
            home.touch()
            keep_newest(home.parent, MOST_STORED)
        return name

    def find(self, name: str) -> Draft | None:
        if draft := self._drafts.get(name):
            return draft
        if not re.fullmatch("[0-9a-f]{24}", name):
            return None
        try:
            dealt = load_dealt(self._folder.path(f"{PRIVATE}/drafts/{name}"))
        except ContentError:
            return None
        return self._drafts.keep(name, as_draft(dealt, self._folder.load().library))


class Drafter:
    """Gives the kit that `generate_kit` would."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._routes = Memo[Route](12)
        self._odds = Memo[Playtest](200)

    def draft(self, library: Library, request: Request) -> Draft:
        """Runs no playtest and no tuning, but has the odds of any kit that was played before."""
        if needs_tuning(request):
            untuned = self._kit(library, replace(request, target=None))
            return Draft(library, request, untuned.changed(playtest=None), is_final=False)
        kit = self._kit(library, request)
        odds = kit.playtest or self._odds.get(digest(in_play(kit)))
        return Draft(library, request, kit.changed(playtest=odds), is_final=True)

    def finish(self, draft: Draft, progress: Progress) -> Draft:
        kit = draft.kit if draft.is_final else self._kit(draft.library, draft.request, progress)
        return replace(draft, kit=kit.changed(playtest=kit.playtest or self._playtest(kit, progress)), is_final=True)

    def _kit(self, library: Library, request: Request, progress: Progress = quietly) -> AnyKit:
        kit, scenery = draft_kit(library, request, progress, self._route)
        return kit.changed(map=kit.map.with_scenery(scenery()))

    def _route(self, district: District, seed: str, on_foot: bool, pins: RoutePins, level: LevelName) -> Route:
        key = digest(district, seed, on_foot, pins, level)
        if known := self._routes.get(key):
            return known
        route_map, scenery = generate_route(district, seed, on_foot, pins, level)
        return self._routes.keep(key, (route_map, Once(scenery)))

    def _playtest(self, kit: AnyKit, progress: Progress) -> Playtest:
        key = digest(in_play(kit))
        if known := self._odds.get(key):
            return known
        return self._odds.keep(key, self._worker.run(partial(playtest, kit), meanwhile=lambda: progress(0, 1)))


def drawn_from(draft: Draft, part: Part) -> object:
    """Returns all of a draft that one part shows."""
    kit = draft.kit
    if part.name in DOCUMENTS:
        return [getattr(kit, field) for field in Rulebook.model_fields]
    if part.piece == "map":
        pieces = pieces_of(kit)
        notes = [map_notes(kit, pieces, for_gm=for_gm) for for_gm in (True, False)]
        return map_digest(kit), kit.system, notes, footer(kit)
    return draft.key, kit.playtest if part.needs_playtest else None
