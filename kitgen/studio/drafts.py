"""A chase to its kit, quickly: what a change has not touched is not made again, and the odds follow later."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import tee

from kitgen.generate.pins import RoutePins
from kitgen.generate.route_map import generate_route
from kitgen.jobs.generate import draft_kit, quietly
from kitgen.jobs.request import Request
from kitgen.library.catalogue.library import Library
from kitgen.playtest.simulate import playtest
from kitgen.playtest.tuning import Leeway, Progress, tune_any
from kitgen.rules.district import District
from kitgen.rules.kit import AnyKit, Playtest
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.quick import LevelName
from kitgen.rules.route_map import RouteMap, Scenery
from kitgen.studio.memo import Memo, Once, digest
from kitgen.studio.worker import Worker

WORDS = {"title", "hook", "stamp", "wants", "drives", "aftermath"}
"""The fields of a kit that no chase depends on."""

Route = tuple[RouteMap, Callable[[], Scenery]]


def play_key(kit: AnyKit) -> str:
    return digest(kit.model_dump_json(exclude={**dict.fromkeys((*WORDS, "playtest"), True), "map": {"scenery"}}))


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


class _NotTunedYetError(Exception):
    pass


class Drafter:
    """Gives the kit that `generate_kit` would."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._routes = Memo[Route](12)
        self._odds = Memo[Playtest](200)
        self._tuned = Memo[AnyKit](30)

    def draft(self, library: Library, request: Request) -> Draft:
        """Runs no playtest and no tuning, but has the results of any that were run before."""
        try:
            kit = self._kit(library, request, self._tuned_before, quietly)
        except _NotTunedYetError:
            untuned = self._kit(library, replace(request, target=None), self._tuned_before, quietly)
            return Draft(library, request, untuned, is_final=False)
        odds = kit.playtest or self._odds.get(play_key(kit))
        return Draft(library, request, kit.changed(playtest=odds), is_final=True)

    def finish(self, draft: Draft, progress: Progress) -> Draft:
        kit = draft.kit if draft.is_final else self._kit(draft.library, draft.request, self._tune, progress)
        return replace(draft, kit=kit.changed(playtest=kit.playtest or self._playtest(kit, progress)), is_final=True)

    def _kit(self, library: Library, request: Request, tune: Callable[..., AnyKit], progress: Progress) -> AnyKit:
        kit, scenery = draft_kit(library, request, progress, draw_route=self._route, tune=tune)
        return kit.changed(map=kit.map.with_scenery(scenery()))

    def _route(self, district: District, seed: str, on_foot: bool, pins: RoutePins, level: LevelName) -> Route:
        key = digest(district, seed, on_foot, pins, level)
        if known := self._routes.get(key):
            return known
        route_map, scenery = generate_route(district, seed, on_foot, pins, level)
        return self._routes.keep(key, (route_map, Once(scenery)))

    def _playtest(self, kit: AnyKit, progress: Progress) -> Playtest:
        key = play_key(kit)
        if known := self._odds.get(key):
            return known
        return self._odds.keep(key, self._worker.run(partial(playtest, kit), meanwhile=lambda: progress(0, 1)))

    def _tune(
        self, casts: Iterable[AnyKit], pool: Sequence[Obstacle], leeway: Leeway, target: float, progress: Progress
    ) -> AnyKit:
        casts, seen = tee(casts)
        tuned = tune_any(casts, pool, leeway, target, progress)
        cast = next(each for each in seen if each.cast() == tuned.cast())
        self._tuned.keep(digest(play_key(cast), pool, leeway, target), tuned)
        return tuned

    def _tuned_before(
        self, casts: Iterable[AnyKit], pool: Sequence[Obstacle], leeway: Leeway, target: float, progress: Progress
    ) -> AnyKit:
        """The earlier result under this kit's own words, so that a new title needs no new search."""
        cast = next(iter(casts))
        tuned = self._tuned.get(digest(play_key(cast), pool, leeway, target))
        if tuned is None:
            raise _NotTunedYetError
        return tuned.changed(**{field: getattr(cast, field) for field in WORDS})
