"""All of a kit that needs no simulated chase: the map, the deck, the night, and whoever the GM has named."""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from typing import NamedTuple

from kitgen.generate.deck import deal, deal_overhead, tonight
from kitgen.generate.pile import drawable
from kitgen.generate.pins import PinError, RoutePins
from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.chase.lineup import Lineup
from kitgen.jobs.chase.pins import pinned_conditions, route_pins
from kitgen.jobs.request import USUAL_CARDS, Request, clean_seed, find_district, make_rulebook
from kitgen.levels import start_named, starts_of
from kitgen.library.catalogue.kinds import vehicles_of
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
from kitgen.rules.vehicle import PaintName, Vehicle
from kitgen.systems import system_of

RouteDrawer = Callable[[District, str, bool, RoutePins, LevelName], tuple[RouteMap, Callable[[], Scenery]]]
Deal = tuple[list[Obstacle], tuple[DealtObstacle, ...]]
"""What a deck may draw, and the deck."""
FORGOTTEN_AT_ONCE = 5
OWN_PAINTS: tuple[PaintName, ...] = ("green", "yellow", "orange", "purple", "white")
"""Neither side's, and easily seen against a street."""
COLOURS: tuple[PaintName, ...] = (*OWN_PAINTS, "red", "blue", "black")


class Staged(NamedTuple):
    kit: AnyKit
    """A vehicle with an empty name is still to be picked."""
    library: Library
    request: Request
    district: District
    pool: list[Obstacle]
    """What its deck may draw."""
    styled: Container[ActorId]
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
    lineup = Lineup(library, request, book)
    with chase.blaming("start"):
        start = start_named(book, request.start or starts_of(book)[0])
    conditions = pinned_conditions(chase, library, district) or tonight(district, seed)
    pins = route_pins(chase, library, district, book.rules, book.on_foot)
    try:
        draw_route = draw_route or generate_route
        map_seed = _rerolled(seed, chase.file.rerolls.map)
        route_map, scenery = draw_route(district, map_seed, book.on_foot, pins, book.level)
    except PinError as error:
        raise refusal(chase.at(*error.path), error.message) from None

    def dealt(met: Sequence[str]) -> Deal:
        seen = {fold(name) for path in request.avoid for name in kit_card_names(path)} | set(map(fold, met))
        with chase.blaming("cards"):
            pool = _pool(library, district, system.key, request, route_map, seen)
        size = request.cards or min(USUAL_CARDS, len(pool))
        if book.level == "quick":
            pool += _unseen(library.finales_for(district, "foot" if request.on_foot else "vehicle", system.key), seen)
        random = stream(_rerolled(seed, chase.file.rerolls.deck), "deck")
        return pool, deal(route_map, pool, random, cards=size, pins=pins, world=system.world, twists=book.twists)

    pool, deck = _forgetting_the_oldest(dealt, chase.file.so_far.cards)
    second_decks = [option.deals for option in system.options if option.deals and option.name in book.options]
    overhead = [card for travel in second_decks for card in library.obstacles_for(district, travel, system.key)]
    air_deck: tuple[DealtObstacle, ...] = ()
    if overhead:
        air_deck = deal_overhead(route_map, overhead, stream(seed, "air"), 0, system.key, book.rules.twists)
    vehicles = {
        vehicle.name: _painted(vehicle, library, system.key, request) for vehicle in (*book.vehicles, *lineup.runners)
    }
    book = book.model_copy(update={"vehicles": tuple(vehicles.values())})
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
        people=tuple(lineup.people),
        damage=lineup.damage,
        parked=lineup.parked,
        start=start,
        conditions=conditions,
        map=route_map.measured_in(system.distance_unit),
        deck=deck,
        air_deck=air_deck,
        so_far=chase.file.so_far if "so_far" in chase.file.model_fields_set else None,
    )
    _check_numbers(kit, request)
    return Staged(kit, library, request, district, pool, lineup.styled, scenery)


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


def _painted(vehicle: Vehicle, library: Library, system: str, request: Request) -> Vehicle:
    """A GM's own vehicle, or one from earlier in the arc, is the same colour on either side."""
    paint = request.chase.file.so_far.paints.get(vehicle.name)
    # The last of its sources is None if it only changes a built-in one.
    if library.sources.get((vehicles_of(system), vehicle.name), [None])[-1]:
        in_its_name = [colour for colour in COLOURS if colour in vehicle.name.lower().split()]
        paint = paint or stream(vehicle.name, "paint").choice(in_its_name or OWN_PAINTS)
    return vehicle.model_copy(update={"paint": paint}) if paint and not vehicle.paint else vehicle


def _forgetting_the_oldest(dealt: Callable[[Sequence[str]], Deal], met: Sequence[str]) -> Deal:
    """A long arc may use up a district's cards, and must still go on."""
    while met:
        with suppress(KitgenError):
            return dealt(met)
        met = met[FORGOTTEN_AT_ONCE:]
    return dealt(met)


def _unseen(cards: Sequence[Obstacle], seen: Container[str]) -> list[Obstacle]:
    return [card for card in cards if fold(card.name) not in seen]


def _pool(
    library: Library, district: District, system: str, request: Request, route_map: RouteMap, seen: Container[str]
) -> list[Obstacle]:
    """What the deck may draw, which must be enough for the cards asked for."""
    every = drawable(route_map, library.obstacles_for(district, "foot" if route_map.on_foot else "vehicle", system))
    sites = len(route_map.sites)
    fresh = _unseen(every, seen)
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
