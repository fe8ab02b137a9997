"""A library and a request to a playtested kit."""

from collections.abc import Callable, Sequence
from functools import partial

from kitgen.generate.conditions import tonight
from kitgen.generate.deck import deal, deal_overhead
from kitgen.generate.pile import drawable
from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.request import USUAL_CARDS, Request, clean_seed, find_district, make_rulebook
from kitgen.library.catalogue.library import Library
from kitgen.library.kit_file.storage import kit_card_names
from kitgen.playtest.casting import cast
from kitgen.playtest.simulate import playtest
from kitgen.playtest.tuning import Progress, tune_any
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.errors import KitgenError, UsageError
from kitgen.rules.kit import AnyKit, Kit
from kitgen.rules.names import find, fold, suggest
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.route_map import RouteMap, Scenery
from kitgen.systems import get_system

MOST_CASTS = 3
"""How many pairs of its own picking the seed tunes before a target counts as out of reach."""


def quietly(done: int, total: int) -> None:
    """Shows no progress."""


def _pool(library: Library, district: District, system: str, request: Request, route_map: RouteMap) -> list[Obstacle]:
    """What the deck may draw, which must be enough for the cards asked for."""
    every = drawable(route_map, library.obstacles_for(district, "foot" if route_map.on_foot else "vehicle", system))
    sites = len(route_map.sites)
    seen = {fold(name) for path in request.avoid for name in kit_card_names(path)}
    fresh = [obstacle for obstacle in every if fold(obstacle.name) not in seen]
    wanted = max(sites, request.cards or USUAL_CARDS)
    if len(fresh) < len(every) and len(fresh) < wanted:
        fewer = f"ask for --cards {len(fresh)}, or " if len(fresh) >= sites else ""
        raise KitgenError(
            f"--avoid leaves only {len(fresh)} of the {len(every)} obstacles in {district.name}, "
            f"too few for a deck of {wanted}; {fewer}avoid fewer kits"
        )
    if request.cards and len(fresh) < request.cards:
        raise KitgenError(
            f"{district.name} has {len(fresh)} obstacles to draw, too few for {request.cards} cards; "
            f"ask for --cards {len(fresh)} or fewer, or add some with --content"
        )
    return fresh


def _start(typed: str | None, starts: Sequence[str]) -> str:
    for start in starts:
        if typed is None or fold(start) == fold(typed):
            return start
    raise UsageError(f"a chase cannot start at '{typed}'; {suggest(typed or '', starts)}")


def generate_kit(library: Library, request: Request | None = None, progress: Progress = quietly) -> AnyKit:
    """Draws the map, deals the deck, casts the vehicles and plays the chase. `progress` follows any tuning."""
    kit, scenery = draft_kit(library, request or Request(), progress)
    return kit.changed(map=kit.map.with_scenery(scenery()), playtest=kit.playtest or playtest(kit))


def draft_kit(library: Library, request: Request, progress: Progress) -> tuple[AnyKit, Callable[[], Scenery]]:
    """A kit with no playtest, unless it was tuned, and no scenery. With it comes what draws the scenery."""
    from kitgen.generate.route_map import generate_route  # Late, so that a build can import NumPy while it waits.

    book = make_rulebook(library, request)
    system, seed = get_system(book.system), clean_seed(request.seed or fresh_seed())
    district, names = find_district(library, system, request.district), [each.name for each in book.vehicles]
    what = "runner" if book.on_foot else "vehicle"
    pursuers, escorts = ([find(name, names, what) for name in side] for side in (request.pursuers, request.escorts))
    quarry = None if request.quarry is None else find(request.quarry, names, what)
    start = _start(request.start, system.starts(book.rules))
    chosen = [option for option in system.options if option.name in book.options]

    route_map, scenery = generate_route(district, seed, book.on_foot)
    pool = _pool(library, district, system.key, request, route_map)
    overhead = [
        each for option in chosen if option.deals for each in library.obstacles_for(district, option.deals, system.key)
    ]
    kit: AnyKit = Kit[system.vehicle_model, system.tables_model].model_construct(  # type: ignore[name-defined]
        **dict(book),
        district=district.key,
        district_name=district.name,
        law=district.law,
        plan=district.plan,
        seed=seed,
        escorts=tuple(escorts),
        pursuers=(),
        quarry="",
        start=start,
        conditions=tonight(district, seed),
        map=route_map,
        deck=deal(
            route_map, pool, stream(seed, "deck"), request.cards or min(USUAL_CARDS, len(pool)), world=system.key
        ),
        air_deck=deal_overhead(route_map, overhead, stream(seed, "air"), 0, world=system.key) if overhead else (),
    )

    casting = partial(cast, kit, district, pursuers, quarry, convoy=any(option.convoy for option in chosen))
    if request.target is None:
        kit = casting()
    else:
        target, attempts = request.target / 100, range(1 if pursuers and quarry else MOST_CASTS)
        casts = (casting(target=target, attempt=attempt) for attempt in attempts)
        kit = tune_any(casts, pool, district.conditions, target, progress, keep_start=bool(request.start))
    shown = {entry.picture for entry in (*kit.vehicles, *kit.deck, *kit.air_deck)}
    return kit.changed(pictures={name: data for name, data in library.pictures.items() if name in shown}), scenery
