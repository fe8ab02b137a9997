"""A district, a seed and any pins to a route map."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from string import ascii_lowercase
from typing import Literal, NamedTuple

from kitgen.generate import names
from kitgen.generate.chain import Chain
from kitgen.generate.labels import legible, place_labels
from kitgen.generate.network import Network
from kitgen.generate.pinned_route import chains, map_stream, no_room, roads_for
from kitgen.generate.pins import NO_PINS, RoutePins, itinerary
from kitgen.generate.plans.catalogue import survey
from kitgen.generate.plans.plan import Plan
from kitgen.generate.plans.surroundings import BUILT_TO_ORDER, REACH, Order, middle
from kitgen.generate.quick_chain import QuickChain
from kitgen.generate.routes import Route
from kitgen.generate.seeds import draws_until
from kitgen.generate.stretches import choose_chain_sites, choose_roads, choose_sites
from kitgen.rules.district import District, Landmark
from kitgen.rules.errors import KitgenError
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.quick import LevelName
from kitgen.rules.route_map import Place, RouteMap, ScaleBar, Scenery, Stretch, Survey

MOST_SURVEYS = 80
MOST_ROUTES = 16
SHORTLIST = 4
PATIENCE = 12
"""After this many tries, long names are narrowed to make room."""
WIDE_LABEL = 26
NARROW_LABEL = 14


class Draft(NamedTuple):
    """A route on its plan, with what is pinned to it."""

    plan: Plan
    route: Route
    named: Mapping[int, Landmark]
    """By corner."""
    set_pieces: Mapping[int, Obstacle]
    """By trail."""
    widest_label: float
    spoken_for: Sequence[str] = ()
    """The names of places that are elsewhere on these streets."""


def generate_map(
    district: District, seed: str, on_foot: bool = False, pins: RoutePins = NO_PINS, level: LevelName = "full"
) -> RouteMap:
    """The same district, seed and pins always give the same map."""
    bare, scenery = generate_route(district, seed, on_foot, pins, level)
    return bare.with_scenery(scenery())


def generate_route(
    district: District, seed: str, on_foot: bool, pins: RoutePins = NO_PINS, level: LevelName = "full"
) -> tuple[RouteMap, Callable[[], Scenery]]:
    """Returns all that a chase needs of a map, and what draws the rest. A pin that fails raises `PinError`."""
    random = map_stream(seed, district, on_foot)
    stops = itinerary(pins, on_foot)
    if pins.shape_the_route or level == "quick":
        drafts = _pinned_drafts(chains(district, on_foot, pins, stops, random, level == "quick"), pins, on_foot)
    else:
        drafts = _free_drafts(district, on_foot, pins.start, random)
    spent = None
    for draft in drafts:
        if draft.plan is not spent and (bare := _signpost(draft, on_foot, random)):
            spent = draft.plan  # A plan can be laid out only once.
            if surveyed := _with_surroundings(bare, draft):
                if pins.streets:
                    origin = {"survey": pins.streets.survey, "title": pins.streets.title}
                else:
                    draws = draws_until(draft.plan.first_state, map_stream(seed, district, on_foot))
                    origin = {"survey": Survey(seed=seed, draws=draws)}
                return surveyed.model_copy(update=origin), draft.plan.scenery
    if pins.shape_the_route:
        raise no_room(district, pins, stops)
    raise KitgenError(f"no route fits a map of {district.name}; shorten its landmarks' names, or give it less water")


def _free_drafts(district: District, on_foot: bool, start: str | None, random: Random) -> Iterator[Draft]:
    landmark = names.pinned(start, district, on_foot) if start else None
    for attempt in range(MOST_SURVEYS):
        patient = attempt < PATIENCE
        plan = survey(district, on_foot, random)
        for route in _shortlist(plan.network(), random):
            waterside = route.network.waterside
            if landmark and landmark.waterside and patient and waterside.any() and not waterside[route.places[0]]:
                continue
            named = {route.places[0]: landmark} if landmark else {}
            yield Draft(plan, route, named, set_pieces={}, widest_label=WIDE_LABEL if patient else NARROW_LABEL)


def _pinned_drafts(found: Iterator[tuple[Plan, Chain]], pins: RoutePins, on_foot: bool) -> Iterator[Draft]:
    for attempt, (plan, chain) in enumerate(found):
        given = zip(chain.joints, [pins.start, *(section.name for section in chain.sections)], strict=True)
        pinned = {corner: name for corner, name in given if name}
        moved = set(map(fold, pinned.values()))
        known = {corner: name for corner, name in chain.network.known.items() if fold(name) not in moved}
        named = {corner: known[corner] for corner in chain.places if corner in known} | pinned
        yield Draft(
            plan,
            chain,
            named={corner: names.pinned(name, plan.district, on_foot) for corner, name in named.items()},
            set_pieces=chain.set_pieces(),
            widest_label=WIDE_LABEL if attempt < 4 * PATIENCE else NARROW_LABEL,
            spoken_for=[place.name for place in pins.streets.places] if pins.streets else (),
        )


def _shortlist(network: Network, random: Random) -> list[Route]:
    routes = []
    for _ in range(MOST_ROUTES):
        route = Route(network, random)
        if route.grow():
            routes.append(route)
            if len(routes) == SHORTLIST:
                break
    return sorted(routes, key=Route.merit, reverse=True)


def _signpost(draft: Draft, on_foot: bool, random: Random) -> RouteMap | None:
    """A map with no scenery, or None if this route leaves a hole or cannot be made fair and legible."""
    route = draft.route
    district = draft.plan.district
    forks = route.forks()
    if not route.fills_frame():
        return None
    quick = isinstance(route, QuickChain)
    sites: list[int] | None
    if quick:
        sites = sorted(range(len(route.trails)), key=forks.progress.__getitem__)
    elif isinstance(route, Chain):
        sites = choose_chain_sites(forks, draft.set_pieces, random)
    else:
        sites = choose_sites(forks, random)
    if sites is None:
        return None
    allowed = {index: roads_for(card, district, on_foot) for index, card in draft.set_pieces.items()}
    arriving = {trail[-1]: index for index, trail in enumerate(route.trails)}
    wished = {arriving.get(corner, 0): landmark.road for corner, landmark in draft.named.items() if landmark.road}
    roads = choose_roads(route, draft.plan, on_foot, random, allowed, wished, contrast=quick)
    order = sorted(range(len(route.trails)), key=forks.progress.__getitem__)
    corners = dict.fromkeys([route.trails[index][0] for index in order] + route.exits)
    ids = dict(zip(corners, ascii_lowercase, strict=False))
    stretches = [
        Stretch(
            origin=ids[route.trails[index][0]],
            to=ids[route.trails[index][-1]],
            road=roads[index],
            obstacle=sites.index(index) + 1 if index in sites else None,
            path=route.network.path(route.trails[index]),
            set_piece=draft.set_pieces[index].name if index in draft.set_pieces else "",
            finale=quick and index == order[-1],
        )
        for index in order
    ]
    places = _places(draft, ids, stretches, on_foot, random)
    window = route.network.window
    if not legible(places, stretches) or not (placed := place_labels(places, stretches, draft.widest_label, window)):
        return None
    labels, scale_at = placed
    return RouteMap(
        title=names.locality(district, random),
        places=tuple(place.model_copy(update={"label": label}) for place, label in zip(places, labels, strict=True)),
        stretches=tuple(stretches),
        roads=district.local_roads(on_foot),
        on_foot=on_foot,
        scale_bar=ScaleBar(at=scale_at, metres=draft.plan.metres),
        window=window,
    )


def _places(draft: Draft, ids: dict[int, str], stretches: list[Stretch], on_foot: bool, random: Random) -> list[Place]:
    route = draft.route
    district = draft.plan.district
    used = {fold(landmark.name) for landmark in draft.named.values()} | set(map(fold, draft.spoken_for))
    exits = [each for each in names.exits(district, on_foot, random) if fold(each.name) not in used][: len(route.exits)]
    used |= {fold(way_out.name) for way_out in exits}
    landmarks = [landmark for landmark in names.landmarks(district, on_foot, random) if fold(landmark.name) not in used]
    places = []
    for corner, place_id in ids.items():
        role: Literal["start", "junction", "exit"]
        role = "exit" if corner in route.exits else "start" if corner == route.places[0] else "junction"
        if corner in draft.named:
            landmark = draft.named[corner]
        elif role == "exit":
            landmark = exits.pop() if exits else landmarks.pop()
        else:
            roads = {stretch.road for stretch in stretches if place_id in (stretch.origin, stretch.to)}
            landmark = names.suited(landmarks, route.network.waterside[corner], roads)
            landmarks.remove(landmark)
        icon = {"start": "flag-checkered", "exit": "exit-run", "junction": landmark.icon}[role]
        places.append(Place(id=place_id, name=landmark.name, role=role, icon=icon, at=route.network.corners[corner]))
    return places


def _with_surroundings(bare: RouteMap, draft: Draft) -> RouteMap | None:
    """Lays the plan out round a route, and notes what is beside each stretch. None if a set piece lacks its needs."""
    plan = draft.plan
    needs = {card.name: card.needs for card in draft.set_pieces.values()}
    orders = [
        Order(need, index)
        for index, stretch in enumerate(bare.stretches)
        for need in dict.fromkeys(needs.get(stretch.set_piece, ()))
        if need in BUILT_TO_ORDER and not middle(stretch).dwithin(plan.natural(need), REACH - 2)
    ]
    plan.lay_out(bare.stretches, orders)
    stretches = tuple(
        stretch.model_copy(update={"beside": beside})
        for stretch, beside in zip(bare.stretches, plan.beside(), strict=True)
    )
    if any(not set(needs.get(stretch.set_piece, ())) <= set(stretch.beside) for stretch in stretches):
        return None
    return bare.model_copy(update={"stretches": stretches})
