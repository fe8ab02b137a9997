"""Finding routes on a district's streets: free ones, or chains that keep a GM's pins or an earlier map's streets."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
import shapely

from kitgen.generate import names
from kitgen.generate.chain import Chain, Demands, Links, QuickChain, Wish
from kitgen.generate.network import Network
from kitgen.generate.pins import FORKS, QUICK_FORKS, PinError, RoutePins, Stop, itinerary, plan_sections, quick_sections
from kitgen.generate.plans.country import Flats, Hills, Interchange
from kitgen.generate.plans.geometry import Array, polylines
from kitgen.generate.plans.plan import Plan
from kitgen.generate.plans.surroundings import REACH
from kitgen.generate.plans.towns import Boulevards, Grid, Radial, Ruins, Suburb, Warren, Yards
from kitgen.generate.plans.tunnels import Tunnels
from kitgen.generate.plans.walking import Walking
from kitgen.generate.routes import Route
from kitgen.rules.arc import Streets
from kitgen.rules.dice import stream
from kitgen.rules.district import District, Landmark, PlanName
from kitgen.rules.errors import KitgenError
from kitgen.rules.names import fold
from kitgen.rules.obstacle import NeedName, Obstacle, RoadName
from kitgen.rules.route_map import HEIGHT, WHOLE_FRAME, WIDTH, Box

PLANS: Mapping[PlanName, type[Plan]] = {
    "warren": Warren,
    "grid": Grid,
    "radial": Radial,
    "boulevards": Boulevards,
    "cul-de-sacs": Suburb,
    "tunnels": Tunnels,
    "ruins": Ruins,
    "yards": Yards,
    "interchange": Interchange,
    "hills": Hills,
    "flats": Flats,
}

FREE_SURVEYS = 80
ROUTES_A_SURVEY = 16
ROUTE_SHORTLIST = 4
PATIENCE = 12
"""After this many tries, long names are narrowed to make room."""
WIDE_LABEL = 26
NARROW_LABEL = 14

CHAIN_SURVEYS = 50
CHAINS_A_SURVEY = 8
CHAIN_SHORTLIST = 2
CHAINS_ON_KNOWN_STREETS = 80
KNOWN_SHORTLIST = 24
REPEAT_COST = 0.9
SLACK_A_SURVEY = 2.0
WATERSIDE_SURVEYS = 8
"""After this many, a landmark that belongs by the water may stand away from it."""
FULL_SURVEYS = 12
"""After this many, a chain makes do with one fork less."""
WINDOW_SURVEYS = 20
TWO_FORK_SURVEYS = 36
"""After so many, a quick chase spreads over the whole frame, and then makes do with one fork."""
BOARD_WINDOW: Box = (0, 22, WIDTH, HEIGHT - 22)
"""What the board has room to show at full size."""
SAME_SPOT = 0.2

AnyRoute = TypeVar("AnyRoute", bound=Route)


class Draft(NamedTuple):
    """A route on its plan, with what is pinned to it."""

    plan: Plan
    route: Route
    named: Mapping[int, Landmark]
    """By corner."""
    set_pieces: Mapping[int, Obstacle]
    """By trail."""
    widest_label: float


def map_stream(seed: str, district: District, on_foot: bool) -> Random:
    return stream(seed, f"{'foot map' if on_foot else 'map'}:{district.key}")


class Search:
    """Each way of drafting surveys new streets and tries routes on them, until it is spent."""

    def __init__(self, district: District, on_foot: bool, pins: RoutePins, random: Random) -> None:
        self.district = district
        self.on_foot = on_foot
        self.pins = pins
        self.random = random
        self.stops = itinerary(pins, on_foot)

    def free_drafts(self) -> Iterator[Draft]:
        landmark = self._landmark(self.pins.start) if self.pins.start else None
        for attempt in range(FREE_SURVEYS):
            patient = attempt < PATIENCE
            plan = self._survey()
            network = plan.network()
            seeks_water = patient and landmark and landmark.waterside and network.waterside.any()
            routes = _grown((Route(network, self.random) for _ in range(ROUTES_A_SURVEY)), ROUTE_SHORTLIST)
            for route in sorted(routes, key=Route.merit, reverse=True):
                if not seeks_water or network.waterside[route.places[0]]:
                    named = {route.places[0]: landmark} if landmark else {}
                    yield Draft(plan, route, named, set_pieces={}, widest_label=WIDE_LABEL if patient else NARROW_LABEL)

    def chain_drafts(self, quick: bool) -> Iterator[Draft]:
        _check_needs(self.district, self.on_foot, self.pins)
        chains = (each for attempt in range(CHAIN_SURVEYS) for each in self._chains(attempt, quick))
        for tried, (plan, chain) in enumerate(chains):
            pinned = {corner: name for corner, name in zip(chain.joints, chain.names, strict=True) if name}
            moved = set(map(fold, pinned.values()))
            known = {corner: name for corner, name in chain.network.known.items() if fold(name) not in moved}
            named = {
                corner: self._landmark(name) for corner, name in (known | pinned).items() if corner in chain.places
            }
            yield Draft(plan, chain, named, chain.set_pieces(), WIDE_LABEL if tried < 4 * PATIENCE else NARROW_LABEL)

    def failure(self) -> KitgenError:
        """The error for a search that found nothing, laid on the pin that asks most."""
        pins = self.pins
        place = self.district.name
        if not pins.shape_the_route:
            return KitgenError(f"no route fits a map of {place}; shorten its landmarks' names, or give it less water")
        if pins.streets:
            return PinError(("so_far", "streets"), "these streets have no room for a new run; do without the same map")
        crowded = f"no map of {place} has room for all that this chase pins"
        if pins.set_pieces:
            index = max(range(len(pins.set_pieces)), key=lambda at: (len(pins.set_pieces[at].obstacle.needs), at))
            return PinError(("set_pieces", index), f"{crowded}; leave out '{pins.set_pieces[index].obstacle.name}'")
        stop = self.stops[-1] if len(self.stops) > 1 else Stop(pins.to, ("route", "to"))
        return PinError(stop.path, f"{crowded}; leave out '{stop.name}', or shorten the names")

    def _landmark(self, name: str) -> Landmark:
        return names.pinned(name, self.district, self.on_foot)

    def _survey(self) -> Plan:
        """A fresh layout of the district's streets and water, or an earlier map's once more."""
        random = self.random
        if streets := self.pins.streets:
            random = map_stream(streets.survey.seed, self.district, self.on_foot)
            random.getrandbits(32 * streets.survey.draws)
        return (Walking if self.on_foot else PLANS[self.district.plan])(self.district, random)

    def _chains(self, attempt: int, quick: bool) -> list[tuple[Plan, Chain]]:
        """Those that fit one survey, best first. Each attempt asks less than the last."""
        pins = self.pins
        plan = self._survey()
        network = plan.network(BOARD_WINDOW if quick and attempt < WINDOW_SURVEYS else WHOLE_FRAME)
        if pins.streets:
            network.known = _known_corners(network, pins.streets)
            network.last_start = pins.streets.places[0].name
            if not _known_corners(plan.network(), pins.streets):
                cause = f"the streets of {self.district.name} have changed since this map was drawn"
                raise PinError(("so_far", "streets"), f"{cause}; do without the same map")
        wet = set()
        if attempt < WATERSIDE_SURVEYS and (network.waterside & network.roomy).any():
            named = (pins.to, *(stop.name for stop in self.stops))
            wet = {name for name in named if name and self._landmark(name).waterside}
        wishes = {piece.obstacle: _wish(piece.obstacle, plan, network) for piece in pins.set_pieces}
        demands = Demands(pins.start, wishes, wet, slack=SLACK_A_SURVEY * attempt)

        def chain() -> Chain:
            if quick:
                sections = quick_sections(pins, self.stops, self.random, QUICK_FORKS - (attempt >= TWO_FORK_SURVEYS))
                return QuickChain(network, self.random, sections, demands)
            sections = plan_sections(pins, self.stops, self.random, FORKS - (attempt >= FULL_SURVEYS))
            return Chain(network, self.random, sections, demands)

        if pins.streets:
            found = _grown((chain() for _ in range(CHAINS_ON_KNOWN_STREETS)), KNOWN_SHORTLIST)
        else:
            found = _grown((chain() for _ in range(CHAINS_A_SURVEY)), CHAIN_SHORTLIST)
        return [(plan, each) for each in sorted(found, key=partial(_standing, pins.streets), reverse=True)]


def _grown(attempts: Iterable[AnyRoute], wanted: int) -> list[AnyRoute]:
    return list(islice((route for route in attempts if route.grow()), wanted))


def _known_corners(network: Network, streets: Streets) -> dict[int, str]:
    """Returns the name of each corner that has been a place."""
    return {
        int(corner): place.name
        for place in streets.places
        for corner in np.flatnonzero(np.abs(network.spots - complex(place.x, place.y)) < SAME_SPOT)
    }


def _standing(streets: Streets | None, chain: Chain) -> tuple[float, float]:
    """On known streets, the best run passes known places by ways that no earlier one took."""
    known = chain.network.known
    run = {frozenset((known.get(trail[0]), known.get(trail[-1]))) for trail in chain.trails}
    earlier = {frozenset((place.name, to)) for place in (streets.places if streets else ()) for to in place.led_to}
    return len(known.keys() & chain.places) - REPEAT_COST * len(run & earlier), chain.merit()


def roads_for(card: Obstacle, district: District, on_foot: bool) -> tuple[RoadName, ...]:
    """The roads that a set piece may be on. With nothing to cross, the only bridge is a raised skyway."""
    if "bridge" not in card.needs:
        return card.roads
    if on_foot:
        return ()
    if district.water in ("canal", "river") or district.plan == "interchange":
        return card.roads
    return ("skyway",) if "skyway" in card.roads and PLANS[district.plan].raised_skyways else ()


def _check_needs(district: District, on_foot: bool, pins: RoutePins) -> None:
    for index, piece in enumerate(pins.set_pieces):
        card = piece.obstacle
        lacking: dict[NeedName, bool] = {
            "bridge": not roads_for(card, district, on_foot),
            "tunnel": district.plan != "tunnels",
            "cliff": district.plan not in ("hills", "flats"),
        }
        for need in card.needs:
            if lacking.get(need):
                where = f"{district.name}{' on foot' if on_foot else ''}"
                raise PinError(
                    ("set_pieces", index, "obstacle"),
                    f"'{card.name}' needs a {need}, and {where} has none for it; "
                    f"pick another obstacle or district, or take '{need}' out of its needs",
                )


def _wish(card: Obstacle, plan: Plan, network: Network) -> Wish:
    """A bridge must be found. Other needs are better found than built, and a skyway should look like one."""
    links = [(origin, link) for origin, leaving in enumerate(network.links) for link in leaving.values()]
    lines: Array = polylines([link.street.path for _, link in links])

    def near(need: NeedName, reach: float) -> Links:
        close = shapely.dwithin(lines, plan.natural(need), reach)
        return frozenset((origin, link.to) for (origin, link), is_close in zip(links, close, strict=True) if is_close)

    along = Links().union(*(near(need, REACH - 2) for need in card.needs))
    if card.roads == ("skyway",) and not plan.on_foot:
        along |= {(origin, link.to) for origin, link in links if link.street.grade == "skyway"}
    if "bridge" in card.needs and roads_for(card, plan.district, plan.on_foot) != ("skyway",):
        return Wish(over=near("bridge", 0.5), along=along)
    return Wish(along=along)
