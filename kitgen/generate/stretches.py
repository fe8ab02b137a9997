"""Giving a route's stretches their road classes and obstacle sites."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import pairwise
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
    on_foot: bool,
    random: Random,
    allowed: Mapping[int, Sequence[RoadName]],
    wished: Mapping[int, RoadName],
    contrast: bool = False,
) -> list[RoadName]:
    """Classes that match the drawn streets and the district's mix. The branches of a fork always differ.

    A stretch in `allowed` gets one of those roads, and one in `wished` gets that road if it can. With
    `contrast`, branches differ in their terrain too, where the district has more than one.
    """
    forks = route.forks()
    count = len(route.trails)
    looks = [_looks(route.network, trail, on_foot) for trail in route.trails]
    shares = {road: 3 if on_foot else plan.district.road(road).share for road in ROADS}
    rivals = {index: [other for other in fork if other != index] for fork in forks.branches for index in fork}
    meeting = {step for way in forks.ways for step in pairwise(way)}
    neighbours = [sorted(a + b - index for a, b in meeting if index in (a, b)) for index in range(count)]
    quota = {road: max(1.5, count * shares[road] / sum(shares.values())) for road in ROADS}
    local = plan.district.local_roads(on_foot)
    terrain = {road: local[road].terrain or USUAL_TERRAIN[road] for road in ROADS}
    roads: dict[int, RoadName] = {}

    def fit(index: int, road: RoadName) -> float:
        dealt = list(roads.values()).count(road)
        beside = [roads[other] for other in neighbours[index] if other in roads]
        jars = sum({road, other} == JARRING[on_foot] for other in beside)
        jars += on_foot and road == "street" and road in beside  # Stairs lead somewhere, and not to more stairs.
        look = (12 if road == "skyway" else 3) * looks[index].get(road, 0)
        look -= 5 * (road == "skyway" and not plan.stray_skyways)
        look += 20 * (wished.get(index) == road)
        if contrast and any(
            terrain[roads[other]] == terrain[road] for other in rivals.get(index, ()) if other in roads
        ):
            look -= 8
        return look + 3 * (not dealt) - 3 * dealt / quota[road] - (1 + on_foot) * jars + random.random()

    order = sorted(range(count), key=lambda index: (-looks[index].get("skyway", 0), random.random()))
    for index in order * 2:
        roads.pop(index, None)
        open_to = [
            road
            for road in allowed.get(index, ROADS)
            if all(roads.get(other) != road for other in rivals.get(index, ()))
        ]
        roads[index] = max(open_to, key=lambda road: fit(index, road))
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
    count = len(forks.progress)
    sites = min(MOST_SITES, (count + 1) // 2)
    marks = [1] * sites + [0] * (count - sites)
    random.shuffle(marks)
    flaws = _flaws(forks, marks)
    for _ in range(120):
        if not flaws:
            break
        a = random.choice([index for index in range(count) if marks[index]])
        b = random.choice([index for index in range(count) if not marks[index]])
        marks[a] = 0
        marks[b] = 1
        if (after := _flaws(forks, marks)) <= flaws:
            flaws = after
        else:
            marks[a] = 1
            marks[b] = 0
    if flaws >= UNPLAYABLE:
        return None
    return _chase_order(forks, [index for index in range(count) if marks[index]])


def choose_chain_sites(forks: Forks, set_pieces: Collection[int], random: Random) -> list[int]:
    """The set pieces, the first stretch of each fork's short branch, and more up to half of the stretches."""
    count = len(forks.progress)
    sure = {*set_pieces, *forks.short_branches}
    marks = [int(index in sure) for index in range(count)]
    while sum(marks) < min(MOST_SITES, (count + 1) // 2):
        options = []
        for index in range(count):
            if not marks[index]:
                marks[index] = 1
                options.append((_flaws(forks, marks), random.random(), index))
                marks[index] = 0
        flaws, _, best = min(options)
        if flaws >= _flaws(forks, marks) + UNPLAYABLE / 2:
            break
        marks[best] = 1
    return _chase_order(forks, [index for index in range(count) if marks[index]])


def _flaws(forks: Forks, marks: Sequence[int]) -> int:
    flaws = sum(UNPLAYABLE * bargain.saving + 3 for bargain in forks.bargains(marks))
    for way in forks.ways:
        run = "".join([str(marks[index]) for index in way])
        met = run.count("1")
        flaws += UNPLAYABLE * (max(0, 2 - met) + max(0, 2 - (len(way) - met)))
        flaws += ("111" in run) + ("0000" in run) + ("1" not in run[-2:]) + ("1" not in run[:3])
    return flaws


def _chase_order(forks: Forks, sites: list[int]) -> list[int]:
    """Sorted so that the numbers rise along every way."""
    stretches = TopologicalSorter[int]()
    for way in forks.ways:
        stretches.add(way[0])
        for before, after in pairwise(way):
            stretches.add(after, before)
    stretches.prepare()
    ordered: list[int] = []
    while stretches.is_active():
        abreast = stretches.get_ready()
        ordered += sorted(abreast, key=lambda index: (forks.progress[index], index))
        stretches.done(*abreast)
    return [index for index in ordered if index in sites]
