"""A district and a seed to a route map."""

from collections.abc import Callable
from functools import partial
from random import Random
from string import ascii_lowercase
from typing import Literal

from kitgen.generate import names
from kitgen.generate.labels import legible, place_labels
from kitgen.generate.network import Network
from kitgen.generate.plans.catalogue import survey
from kitgen.generate.plans.plan import Plan
from kitgen.generate.routes import Route
from kitgen.generate.stretches import choose_roads, choose_sites
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.errors import KitgenError
from kitgen.rules.names import fold
from kitgen.rules.route_map import Place, RouteMap, ScaleBar, Scenery, Stretch

MOST_SURVEYS, MOST_ROUTES, SHORTLIST = 80, 16, 4
PATIENCE = 12
"""After this many surveys, long names are narrowed to make room."""


def generate_map(district: District, seed: str, on_foot: bool = False) -> RouteMap:
    """The same district and seed always give the same map."""
    bare, scenery = generate_route(district, seed, on_foot)
    return bare.with_scenery(scenery())


def generate_route(district: District, seed: str, on_foot: bool) -> tuple[RouteMap, Callable[[], Scenery]]:
    """All that a chase needs of a map, and what draws the rest, which takes longer."""
    random = stream(seed, f"{'foot map' if on_foot else 'map'}:{district.key}")
    for attempt in range(MOST_SURVEYS):
        widest_label = 26 if attempt < PATIENCE else 14
        plan = survey(district, on_foot, random)
        for route in _shortlist(plan.network(), random):
            if bare := _signpost(route, plan, on_foot, widest_label, random):
                return bare, partial(plan.scenery, bare.stretches)
    raise KitgenError(f"no route fits a map of {district.name}; shorten its landmarks' names, or give it less water")


def _shortlist(network: Network, random: Random) -> list[Route]:
    routes = []
    for _ in range(MOST_ROUTES):
        route = Route(network, random)
        if route.grow():
            routes.append(route)
            if len(routes) == SHORTLIST:
                break
    return sorted(routes, key=Route.merit, reverse=True)


def _signpost(route: Route, plan: Plan, on_foot: bool, widest_label: float, random: Random) -> RouteMap | None:
    """A map with no scenery, or None if this route leaves a hole or cannot be made fair and legible."""
    forks, district = route.forks(), plan.district
    if not route.fills_frame() or (sites := choose_sites(forks, random)) is None:
        return None
    roads = choose_roads(route, plan, on_foot, random)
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
        )
        for index in order
    ]
    places = _places(route, ids, stretches, district, on_foot, random)
    if not legible(places, stretches) or not (placed := place_labels(places, stretches, widest_label)):
        return None
    labels, scale_at = placed
    return RouteMap(
        title=names.locality(district, random),
        places=tuple(place.model_copy(update={"label": label}) for place, label in zip(places, labels, strict=True)),
        stretches=tuple(stretches),
        roads=district.local_roads(on_foot),
        on_foot=on_foot,
        scale_bar=ScaleBar(at=scale_at, metres=plan.metres),
    )


def _places(
    route: Route, ids: dict[int, str], stretches: list[Stretch], district: District, on_foot: bool, random: Random
) -> list[Place]:
    exits = names.exits(district, on_foot, random)[: len(route.exits)]
    used = {fold(way_out.name) for way_out in exits}
    landmarks = [landmark for landmark in names.landmarks(district, on_foot, random) if fold(landmark.name) not in used]
    places = []
    for corner, place_id in ids.items():
        role: Literal["start", "junction", "exit"]
        role = "exit" if corner in route.exits else "start" if corner == route.places[0] else "junction"
        if role == "exit":
            landmark = exits.pop()
        else:
            roads = {stretch.road for stretch in stretches if place_id in (stretch.origin, stretch.to)}
            landmark = names.suited(landmarks, route.network.waterside[corner], roads)
            landmarks.remove(landmark)
        icon = "flag-checkered" if role == "start" else landmark.icon
        places.append(Place(id=place_id, name=landmark.name, role=role, icon=icon, at=route.network.corners[corner]))
    return places
