"""Finding a route that keeps a GM's pins, on new streets or on an earlier map's."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from random import Random

import numpy as np
import shapely

from kitgen.generate import names
from kitgen.generate.chain import Chain, Wish
from kitgen.generate.network import Network
from kitgen.generate.pins import PinError, RoutePins, Stop
from kitgen.generate.plans.catalogue import PLANS, survey
from kitgen.generate.plans.plan import Plan
from kitgen.generate.plans.surroundings import REACH
from kitgen.generate.quick_chain import QuickChain
from kitgen.generate.sections import FORKS, Section, plan_sections, quick_sections
from kitgen.rules.arc import Streets
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.obstacle import NeedName, Obstacle, RoadName
from kitgen.rules.route_map import HEIGHT, WHOLE_FRAME, WIDTH, Box

SAME_SPOT = 0.2


def map_stream(seed: str, district: District, on_foot: bool) -> Random:
    return stream(seed, f"{'foot map' if on_foot else 'map'}:{district.key}")


def survey_again(district: District, streets: Streets) -> Plan:
    random = map_stream(streets.survey.seed, district, streets.on_foot)
    random.getrandbits(32 * streets.survey.draws)
    return survey(district, streets.on_foot, random)


def known_corners(network: Network, streets: Streets) -> dict[int, str]:
    """Returns the name of each corner that has been a place."""
    return {
        int(corner): place.name
        for place in streets.places
        for corner in np.flatnonzero(np.abs(network.spots - complex(place.x, place.y)) < SAME_SPOT)
    }


MOST_SURVEYS = 50
CHAINS_A_SURVEY = 8
SHORTLIST = 2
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

Links = frozenset[tuple[int, int]]


def chains(
    district: District, on_foot: bool, pins: RoutePins, stops: Sequence[Stop], random: Random, quick: bool
) -> Iterator[tuple[Plan, Chain]]:
    """Routes that keep the pins, each with the plan that it runs on, until the search is spent."""
    _check_needs(district, on_foot, pins)
    for attempt in range(MOST_SURVEYS):
        plan = survey_again(district, pins.streets) if pins.streets else survey(district, on_foot, random)
        window = BOARD_WINDOW if quick and attempt < WINDOW_SURVEYS else WHOLE_FRAME
        network = plan.network(window)
        if pins.streets:
            network.known = known_corners(network, pins.streets)
            network.last_start = pins.streets.places[0].name
            if not known_corners(plan.network(), pins.streets):
                cause = f"the streets of {district.name} have changed since this map was drawn"
                raise PinError(("so_far", "streets"), f"{cause}; do without the same map")
        seeks_water = attempt < WATERSIDE_SURVEYS and bool((network.waterside & network.roomy).any())

        def by_water(name: str | None, seeks_water: bool = seeks_water) -> bool:
            return seeks_water and name is not None and names.pinned(name, district, on_foot).waterside

        wishes = {piece.obstacle: _wish(piece.obstacle, plan, network, on_foot) for piece in pins.set_pieces}
        wet = {name for name in (pins.to, *(stop.name for stop in stops)) if by_water(name)}
        found = []
        for _ in range(CHAINS_ON_KNOWN_STREETS if pins.streets else CHAINS_A_SURVEY):
            if quick:
                sections = quick_sections(pins, stops, random, forks=2 if attempt < TWO_FORK_SURVEYS else 1)
            else:
                sections = plan_sections(pins, stops, random, forks=FORKS - (attempt >= FULL_SURVEYS))
            asked = [_section_wish(section, wishes, wet) for section in sections]
            grower = QuickChain if quick else Chain
            chain = grower(
                network, random, sections, asked, wet_start=pins.start in wet, slack=SLACK_A_SURVEY * attempt
            )
            if chain.grow():
                found.append(chain)
                if len(found) == (KNOWN_SHORTLIST if pins.streets else SHORTLIST):
                    break
        for chain in sorted(found, key=partial(_standing, pins.streets), reverse=True):
            yield plan, chain


def _standing(streets: Streets | None, chain: Chain) -> tuple[float, float]:
    """On known streets, the best run passes known places by ways that no earlier one took."""
    known = chain.network.known
    run = {frozenset((known.get(trail[0]), known.get(trail[-1]))) for trail in chain.trails}
    earlier = {frozenset((place.name, to)) for place in (streets.places if streets else ()) for to in place.led_to}
    return len(known.keys() & chain.places) - REPEAT_COST * len(run & earlier), chain.merit()


def no_room(district: District, pins: RoutePins, stops: Sequence[Stop]) -> PinError:
    """The error for a search that found nothing, laid on the pin that asks most."""
    crowded = f"no map of {district.name} has room for all that this chase pins"
    if pins.streets:
        return PinError(("so_far", "streets"), "these streets have no room for a new run; do without the same map")
    if pins.set_pieces:
        index = max(range(len(pins.set_pieces)), key=lambda at: (len(pins.set_pieces[at].obstacle.needs), at))
        return PinError(("set_pieces", index), f"{crowded}; leave out '{pins.set_pieces[index].obstacle.name}'")
    stop = stops[-1] if len(stops) > 1 else Stop(pins.to, ("route", "to"))
    return PinError(stop.path, f"{crowded}; leave out '{stop.name}', or shorten the names")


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


def _section_wish(section: Section, wishes: dict[Obstacle, Wish], wet: set[str | None]) -> Wish:
    wish = wishes[section.obstacle] if section.obstacle else Wish()
    return wish._replace(ends_by_water=section.name in wet)


def _wish(card: Obstacle, plan: Plan, network: Network, on_foot: bool) -> Wish:
    """A bridge must be found. Other needs are better found than built, and a skyway should look like one."""
    links = [(origin, link) for origin, leaving in zip(count(), network.links) for link in leaving.values()]
    lines = [shapely.LineString(link.street.path) for _, link in links]

    def near(need: NeedName, reach: float) -> Links:
        close = shapely.dwithin(lines, plan.natural(need), reach)
        return frozenset((origin, link.to) for (origin, link), is_close in zip(links, close, strict=True) if is_close)

    along = frozenset[tuple[int, int]]().union(*(near(need, REACH - 2) for need in card.needs))
    if card.roads == ("skyway",) and not on_foot:
        along |= {(origin, link.to) for origin, link in links if link.street.grade == "skyway"}
    if "bridge" in card.needs and roads_for(card, plan.district, on_foot) != ("skyway",):
        return Wish(over=near("bridge", 0.5), along=along)
    return Wish(along=along)
