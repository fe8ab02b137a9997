"""A district, a seed and any pins to a route map."""

from collections.abc import Callable
from random import Random
from string import ascii_lowercase
from typing import Literal

from kitgen.generate import names
from kitgen.generate.chain import Chain, QuickChain
from kitgen.generate.drafts import Draft, Search, map_stream, roads_for
from kitgen.generate.labels import legible, place_labels
from kitgen.generate.pins import NO_PINS, RoutePins
from kitgen.generate.plans.surroundings import BUILT_TO_ORDER, REACH, Order, middle
from kitgen.generate.seeds import draws_until
from kitgen.generate.stretches import choose_chain_sites, choose_roads, choose_sites
from kitgen.rules.district import District
from kitgen.rules.names import fold
from kitgen.rules.quick import LevelName
from kitgen.rules.route_map import Place, RouteMap, ScaleBar, Scenery, Stretch, Survey


def generate_route(
    district: District, seed: str, on_foot: bool, pins: RoutePins = NO_PINS, level: LevelName = "full"
) -> tuple[RouteMap, Callable[[], Scenery]]:
    """Returns all that a chase needs of a map, and what draws the rest. A pin that fails raises `PinError`."""
    random = map_stream(seed, district, on_foot)
    search = Search(district, on_foot, pins, random)
    quick = level == "quick"
    drafts = search.chain_drafts(quick) if quick or pins.shape_the_route else search.free_drafts()
    spent = None
    for draft in drafts:
        if draft.plan is not spent and (bare := _signpost(draft, pins, random)):
            spent = draft.plan  # A plan can be laid out only once.
            if surveyed := _with_surroundings(bare, draft):
                if pins.streets:
                    origin = {"survey": pins.streets.survey, "title": pins.streets.title}
                else:
                    draws = draws_until(draft.plan.first_state, map_stream(seed, district, on_foot))
                    origin = {"survey": Survey(seed=seed, draws=draws)}
                return surveyed.model_copy(update=origin), draft.plan.scenery
    raise search.failure()


def _signpost(draft: Draft, pins: RoutePins, random: Random) -> RouteMap | None:
    """A map with no scenery, or None if this route leaves a hole or cannot be made fair and legible."""
    route = draft.route
    district = draft.plan.district
    on_foot = draft.plan.on_foot
    if not route.fills_frame():
        return None
    forks = route.forks()
    order = sorted(range(len(route.trails)), key=forks.progress.__getitem__)
    quick = isinstance(route, QuickChain)
    sites: list[int] | None
    if quick:
        sites = order
    elif isinstance(route, Chain):
        sites = choose_chain_sites(forks, draft.set_pieces, random)
    else:
        sites = choose_sites(forks, random)
    if sites is None:
        return None
    allowed = {index: roads_for(card, district, on_foot) for index, card in draft.set_pieces.items()}
    arriving = {trail[-1]: index for index, trail in enumerate(route.trails)}
    wished = {arriving.get(corner, 0): landmark.road for corner, landmark in draft.named.items() if landmark.road}
    roads = choose_roads(route, draft.plan, random, allowed, wished, contrast=quick)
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
    places = _places(draft, ids, stretches, pins, random)
    window = route.network.window
    if not legible(places, stretches) or not (placed := place_labels(places, stretches, draft.widest_label, window)):
        return None
    labelled, scale_at = placed
    return RouteMap(
        title=names.locality(district, random),
        places=labelled,
        stretches=tuple(stretches),
        roads=district.local_roads(on_foot),
        on_foot=on_foot,
        scale_bar=ScaleBar(at=scale_at, metres=draft.plan.metres),
        window=window,
    )


def _places(
    draft: Draft, ids: dict[int, str], stretches: list[Stretch], pins: RoutePins, random: Random
) -> list[Place]:
    route = draft.route
    district = draft.plan.district
    on_foot = draft.plan.on_foot
    elsewhere = pins.streets.places if pins.streets else ()
    used = {fold(landmark.name) for landmark in draft.named.values()} | {fold(place.name) for place in elsewhere}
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
            landmark = names.take_suited(landmarks, route.network.waterside[corner], roads)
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
