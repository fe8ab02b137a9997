"""Giving a route's stretches their road classes and obstacle sites."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import compress, pairwise
from random import Random

from kitgen.generate.forks import Forks
from kitgen.generate.network import Network
from kitgen.generate.plans.plan import Plan
from kitgen.generate.routes import Route, Trail
from kitgen.rules.obstacle import ROADS, RoadName

MOST_SITES = 12
UNPLAYABLE = 100
"""The weight of a flaw that rules a layout of sites out. Lesser flaws only make it duller."""
JARRING: Mapping[bool, set[RoadName]] = {False: {"alley", "skyway"}, True: {"arterial", "skyway"}}
"""Roads that seldom meet: an alley and a skyway, or on foot a pavement and a roof."""
USUAL_TERRAIN: Mapping[RoadName, str] = {"alley": "tight", "street": "closed", "arterial": "closed", "skyway": "open"}


def choose_roads(
    route: Route,
    plan: Plan,
    random: Random,
    allowed: Mapping[int, Sequence[RoadName]],
    wished: Mapping[int, RoadName],
    contrast: bool,
) -> list[RoadName]:
    """Classes that match the drawn streets and the district's mix. The branches of a fork always differ.

    A stretch in `allowed` gets one of those roads, and one in `wished` gets that road if it can. With
    `contrast`, branches differ in their terrain too, where the district has more than one.
    """
    on_foot = plan.on_foot
    forks = route.forks()
    count = len(route.trails)
    looks = [_looks(route.network, trail, on_foot) for trail in route.trails]
    shares = {road: 3 if on_foot else plan.district.road(road).share for road in ROADS}
    branches = {index: fork for fork in forks.branches for index in fork}
    meeting = {step for way in forks.ways for step in pairwise(way)}
    neighbours = [sorted(a + b - index for a, b in meeting if index in (a, b)) for index in range(count)]
    quota = {road: max(1.5, count * shares[road] / sum(shares.values())) for road in ROADS}
    local = plan.district.local_roads(on_foot)
    terrain = {road: local[road].terrain or USUAL_TERRAIN[road] for road in ROADS}
    roads: dict[int, RoadName] = {}

    def fit(index: int, road: RoadName, rivals: Sequence[RoadName]) -> float:
        dealt = list(roads.values()).count(road)
        beside = [roads[other] for other in neighbours[index] if other in roads]
        jars = sum({road, other} == JARRING[on_foot] for other in beside)
        jars += on_foot and road == "street" and road in beside  # Stairs lead somewhere, and not to more stairs.
        look = (12 if road == "skyway" else 3) * looks[index].get(road, 0)
        look -= 5 * (road == "skyway" and not plan.stray_skyways)
        look += 20 * (wished.get(index) == road)
        look -= 8 * (contrast and any(terrain[rival] == terrain[road] for rival in rivals))
        return look + 3 * (not dealt) - 3 * dealt / quota[road] - (1 + on_foot) * jars + random.random()

    order = sorted(range(count), key=lambda index: (-looks[index].get("skyway", 0), random.random()))
    for index in order * 2:
        roads.pop(index, None)
        rivals = [roads[other] for other in branches.get(index, ()) if other in roads]
        open_to = [road for road in allowed.get(index, ROADS) if road not in rivals]
        roads[index] = max(open_to, key=lambda road: fit(index, road, rivals))
    return [roads[index] for index in range(count)]


def _looks(network: Network, trail: Trail, on_foot: bool) -> dict[RoadName | None, float]:
    """How much a stretch looks like each class: stairs are short, skyways straight and alleys crooked."""
    if on_foot:
        return {"street": 0.5 if len(trail) == 2 else -0.6}
    grades = Counter(link.street.grade for link in network.steps(trail))
    looks = defaultdict(float, {grade: steps / (len(trail) - 1) for grade, steps in grades.items()})
    crooked = 1 - math.dist(network.corners[trail[0]], network.corners[trail[-1]]) / network.length(trail)
    looks["skyway"] -= 0.6 * crooked
    looks["alley"] += crooked
    return looks


def choose_sites(forks: Forks, random: Random) -> list[int] | None:
    """About half the stretches, in chase order, with more of them on the short side of each fork."""
    every = range(len(forks.progress))
    marks = [index < _site_count(forks) for index in every]
    random.shuffle(marks)
    sites = set(compress(every, marks))
    flaws = _flaws(forks, sites)
    for _ in range(120):
        if not flaws:
            break
        moved = sites ^ {random.choice(sorted(sites)), random.choice(sorted(set(every) - sites))}
        if (after := _flaws(forks, moved)) <= flaws:
            sites = moved
            flaws = after
    return _chase_order(forks, sites) if flaws < UNPLAYABLE else None


def choose_chain_sites(forks: Forks, set_pieces: Collection[int], random: Random) -> list[int]:
    """The set pieces, the first stretch of each fork's short branch, and more up to half of the stretches."""
    sites = {*set_pieces, *forks.short_branches}
    while len(sites) < _site_count(forks):
        free = [index for index in range(len(forks.progress)) if index not in sites]
        flaws, _, best = min((_flaws(forks, sites | {index}), random.random(), index) for index in free)
        if flaws >= _flaws(forks, sites) + UNPLAYABLE / 2:
            break
        sites.add(best)
    return _chase_order(forks, sites)


def _site_count(forks: Forks) -> int:
    return min(MOST_SITES, (len(forks.progress) + 1) // 2)


def _flaws(forks: Forks, sites: Collection[int]) -> int:
    marks = [int(index in sites) for index in range(len(forks.progress))]
    flaws = sum(UNPLAYABLE * bargain.saving + 3 for bargain in forks.bargains(marks))
    for way in forks.ways:
        run = "".join([str(marks[index]) for index in way])
        met = run.count("1")
        flaws += UNPLAYABLE * (max(0, 2 - met) + max(0, 2 - (len(way) - met)))
        flaws += ("111" in run) + ("0000" in run) + ("1" not in run[-2:]) + ("1" not in run[:3])
    return flaws


def _chase_order(forks: Forks, sites: Collection[int]) -> list[int]:
    """Sorted by the latest round in which each is met, so that the numbers rise along every way."""
    latest = {site: max(way.index(site) for way in forks.ways if site in way) for site in sites}
    return sorted(sites, key=lambda site: (latest[site], forks.progress[site], site))
