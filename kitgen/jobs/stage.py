"""All of a kit that needs no simulated chase: the map, the deck, the night, and whoever the GM has named."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kitgen.generate.conditions import tonight
from kitgen.generate.deck import deal, deal_overhead
from kitgen.generate.pile import drawable
from kitgen.generate.pins import PinError, RoutePins
from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.chase.lineup import line_up
from kitgen.jobs.chase.pins import pinned_conditions, route_pins
from kitgen.jobs.request import USUAL_CARDS, Request, clean_seed, find_district, make_rulebook
from kitgen.levels import start_named, starts_of
from kitgen.library.catalogue.library import Library
from kitgen.library.kit_file.storage import kit_card_names
from kitgen.library.problems import refusal
from kitgen.rules.cast import ActorId
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.errors import KitgenError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold
from kitgen.rules.obstacle import DealtObstacle, Obstacle
from kitgen.rules.quick import LevelName
from kitgen.rules.route_map import RouteMap, Scenery
from kitgen.systems import system_of

RouteDrawer = Callable[[District, str, bool, RoutePins, LevelName], tuple[RouteMap, Callable[[], Scenery]]]


class Staged(NamedTuple):
    kit: AnyKit
    """A vehicle with an empty name is still to be picked."""
    district: District
    pool: list[Obstacle]
    """What its deck may draw."""
    styled: frozenset[ActorId]
    """The vehicles whose drivers came with a style of their own."""
    scenery: Callable[[], Scenery]


def stage(library: Library, request: Request, draw_route: RouteDrawer | None = None) -> Staged:
    """Every pin is met here, or refused with its file and line."""
    from kitgen.generate.route_map import generate_route  # Late, since it needs NumPy.

    chase = request.chase
    book = make_rulebook(library, request)
    system = system_of(book)
    seed = clean_seed(request.seed or fresh_seed())
    with chase.blaming("district"):
        district = find_district(library, system, request.district)
    lineup = line_up(library, request, book)
    with chase.blaming("start"):
        start = start_named(book, request.start or starts_of(book)[0])
    conditions = pinned_conditions(chase, library, district) or tonight(district, seed)
    pins = route_pins(chase, library, book.rules, book.on_foot)
    try:
        draw_route = draw_route or generate_route
        map_seed = _rerolled(seed, chase.file.rerolls.map)
        route_map, scenery = draw_route(district, map_seed, book.on_foot, pins, book.level)
    except PinError as error:
        raise refusal(chase.at(*error.path), error.message) from None
    with chase.blaming("cards"):
        pool = _pool(library, district, system.key, request, route_map)
    size = request.cards or min(USUAL_CARDS, len(pool))
    if book.level == "quick":
        pool += _finales(library, district, system.key, request)
    deck = deal(
        route_map,
        pool,
        stream(_rerolled(seed, chase.file.rerolls.deck), "deck"),
        cards=size,
        pins=pins,
        world=system.world,
        twists=book.twists,
    )
    second_decks = [option.deals for option in system.options if option.deals and option.name in book.options]
    overhead = [card for travel in second_decks for card in library.obstacles_for(district, travel, system.key)]
    air_deck: tuple[DealtObstacle, ...] = ()
    if overhead:
        air_deck = deal_overhead(route_map, overhead, stream(seed, "air"), 0, system.key, book.rules.twists)
    if lineup.runners:
        runners = {runner.name: runner for runner in (*book.vehicles, *lineup.runners)}
        book = book.model_copy(update={"vehicles": tuple(runners.values())})
    kit = system.kit_model.model_construct(
        **dict(book),
        district=district.key,
        district_name=district.name,
        law=district.law,
        plan=district.plan,
        seed=seed,
        pursuers=lineup.pursuers,
        quarry=lineup.quarry,
        escorts=lineup.escorts,
        players=chase.file.players,
        people=lineup.people,
        damage=lineup.damage,
        start=start,
        conditions=conditions,
        map=route_map.measured_in(system.distance_unit),
        deck=deck,
        air_deck=air_deck,
    )
    _check_numbers(kit, request)
    return Staged(kit, district, pool, lineup.styled, scenery)


def _check_numbers(kit: AnyKit, request: Request) -> None:
    """Only the rules know how many a side may have, so they are set up with any vehicle in the open parts."""
    if len(kit.pursuers) <= 1 and not kit.escorts:
        return
    anything = kit.vehicles[0].name
    filled = kit.changed(
        pursuers=tuple(name or anything for name in kit.pursuers or ("",)),
        quarry=kit.quarry or anything,
        escorts=tuple(name or anything for name in kit.escorts),
    )
    with request.chase.blaming("pursuers" if len(kit.pursuers) > len(kit.escorts) else "escorts"):
        system_of(kit).chase(filled, None)


def _rerolled(seed: str, times: int) -> str:
    return f"{seed} {times}" if times else seed


def _unseen(cards: Sequence[Obstacle], request: Request) -> list[Obstacle]:
    seen = {fold(name) for path in request.avoid for name in kit_card_names(path)}
    return [card for card in cards if fold(card.name) not in seen]


def _finales(library: Library, district: District, system: str, request: Request) -> list[Obstacle]:
    return _unseen(library.finales_for(district, "foot" if request.on_foot else "vehicle", system), request)


def _pool(library: Library, district: District, system: str, request: Request, route_map: RouteMap) -> list[Obstacle]:
    """What the deck may draw, which must be enough for the cards asked for."""
    every = drawable(route_map, library.obstacles_for(district, "foot" if route_map.on_foot else "vehicle", system))
    sites = len(route_map.sites)
    fresh = _unseen(every, request)
    # A quick chase can do without its spares.
    wanted = max(sites, request.cards or (0 if route_map.finale else USUAL_CARDS))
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
