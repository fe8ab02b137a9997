"""Which branch a driver who knows the map would take, from each band.

It works back from the exits with a rough model of a round: the two lead vehicles as they start, and no crews.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from kitgen.dice.percentile import Tiers, thresholds
from kitgen.engine.course import MapCourse
from kitgen.rules.cast import Leg
from kitgen.rules.effects import NO_EFFECT
from kitgen.rules.values import SideName
from kitgen.systems.sla.driving import STYLES, Driving, Seen
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.terms import CAUGHT, ENGAGED, LOST, within_sight

WEAR = 0.3
"""What losing all of its Hull in small knocks is taken to cost a side's chances."""
NOTICEABLE = 0.04
"""The least that a road must add to a side's chance of passing, to be said to favour it."""
FUMBLES = 0.035
"""About how often an obstacle's test is fumbled."""


class Attempt(Struct, frozen=True):
    """One driver's test on a stretch."""

    chance: float
    on_a_pass: int
    """Bands gained."""
    wear: float
    """The share of its Hull that it can expect to lose."""


def pass_chance(target: int, edge: int, tiers: Tiers) -> float:
    """An edge is taken as two separate rolls, which is near enough."""
    plain = thresholds(target, tiers).success / 100
    if edge > 0:
        return plain * (2 - plain)
    return plain * plain if edge else plain


class Forks:
    def __init__(self, setting: Setting, driving: Driving, course: MapCourse, opening: State) -> None:
        self._setting = setting
        self._driving = driving
        self._course = course
        self._pursuer = opening.pursuers[0]
        self._quarry = opening.quarry
        self._values: dict[tuple[object, ...], float] = {}
        self._from_place = cache(self._value_from)
        self._rounds_to = {leg.to: leg.number for legs in reversed(course.rounds()) for leg in legs}
        """The fewest rounds in which each place can be reached."""

    def pick(self, ways: Sequence[Leg], side: SideName, band: int) -> int:
        values = [self.value(way, band) for way in ways]
        return values.index(max(values) if side == "pursuer" else min(values))

    def value(self, leg: Leg, band: int) -> float:
        """Roughly, the chance of a catch for a chase that takes this leg at this band."""
        key = (leg.road, leg.obstacle and leg.obstacle.number, leg.to, band)
        if key not in self._values:
            last = not self._course.legs(leg.to, 1)
            usual = replace(leg, number=self._rounds_to[leg.to], left=1 if last else 2)
            self._values[key] = self._value_of(usual, band)
        return self._values[key]

    def _value_from(self, place: str, band: int, gained: bool) -> float:
        if band in (CAUGHT, LOST):
            return float(band == CAUGHT)
        values = [self.value(leg, band) for leg in self._course.legs(place, 1)]
        if not values:
            return float(band == ENGAGED)
        return max(values) if gained and self._setting.rules.gainer_picks_fork else min(values)

    def _value_of(self, leg: Leg, before: int) -> float:
        found = self._setting.twist(leg.obstacle.twist) if leg.obstacle else None
        band = within_sight(before + found[1].gap) if found else before
        chasing = self._attempt(self._pursuer, "pursuer", leg, band)
        running = self._attempt(self._quarry, "quarry", leg, band)
        value = WEAR * (running.wear - chasing.wear)
        can_end = not leg.obstacle and not self._setting.sheltered(leg)
        for chance, push in _obstacle(chasing, running) if leg.obstacle else _contest(chasing, running):
            after = band + push if can_end else within_sight(band + push)
            value += chance * self._from_place(leg.to, after, after < before)
        return value

    def _attempt(self, car: Car, side: SideName, leg: Leg, band: int) -> Attempt:
        setting = self._setting
        stats = setting.stats[car.id]
        speed = setting.speed_on(leg, 0)
        seen = Seen(stats, side, car.hull, band)
        order = self._driving.order(seen, leg, speed)
        base = setting.base(stats, setting.road_skill(leg), stats.condition[car.hull], speed)
        edges = {setting.tonight_edges[side], -base.too_fast}
        knock = self._driving.knock(stats, speed) / car.hull
        if not leg.obstacle:
            bonus = {"neutral": setting.rules.neutral_bonus, "floor-it": setting.rules.floor_it_bonus}
            chance = pass_chance(base.total + (bonus.get(order.approach) or 0), sum(edges), setting.rules.tiers)
            return Attempt(chance, int(order.approach != "neutral"), knock * (order.approach == "floor-it"))
        helped, hindered = stats.named_by(leg.obstacle)
        target = self._driving.target(seen, leg.obstacle, order.way)
        chance = pass_chance(target, sum(edges | {int(helped), -hindered}), setting.rules.tiers)
        found = setting.twist(leg.obstacle.twist)
        chosen = (found and found[1].on_choosing(side, order.way)) or NO_EFFECT
        passed = (found and found[1].on_rolling(side, order.way, passed=True)) or NO_EFFECT
        bold = order.way == "bold"
        head_on = self._driving.knock(stats, speed, True) / car.hull
        wear = (1 - chance) * (head_on if chosen.brink else knock * bold) + chosen.hits * knock + FUMBLES * head_on
        return Attempt(chance, bold + passed.steps, wear)


def _contest(chasing: Attempt, running: Attempt) -> Iterator[tuple[float, int]]:
    """Each chance, and how far it pushes the band. When both pass, the higher target tends to roll higher."""
    both = chasing.chance * running.chance
    underdogs_share = min(chasing.chance, running.chance) / max(chasing.chance, running.chance) / 2
    pursuers_share = underdogs_share if chasing.chance < running.chance else 1 - underdogs_share
    yield chasing.chance - both + both * pursuers_share, -chasing.on_a_pass
    yield running.chance - both * pursuers_share, running.on_a_pass
    yield (1 - chasing.chance) * (1 - running.chance), 0


def _obstacle(chasing: Attempt, running: Attempt) -> Iterator[tuple[float, int]]:
    results = [((each.chance, each.on_a_pass), (1 - each.chance, -1)) for each in (chasing, running)]
    for (pursuers_chance, closed), (quarrys_chance, opened) in product(*results):
        yield pursuers_chance * quarrys_chance, max(-1, min(1, opened - closed))


def favours(setting: Setting, state: State, leg: Leg) -> str:
    """The side that a road suits better than most roads do, if either: by speed, skill and the cost of flooring it."""
    if leg.road is None:
        return ""

    def pursuers_lead(road: Leg) -> float:
        speed = setting.speed_on(road, 0)
        chances = []
        for car in (state.nearest, state.quarry):
            stats = setting.stats_of(car)
            base = setting.base(stats, setting.road_skill(road), stats.condition[max(1, car.hull)], speed)
            knock = setting.crash_dice(stats, speed).mean - stats.vehicle.armour.side
            affordable = knock <= car.hull * STYLES["steady"].to_floor_it
            floored = setting.rules.floor_it_bonus * affordable
            chances.append(pass_chance(base.total + floored, -base.too_fast, setting.rules.tiers))
        return chances[0] - chances[1]

    leads = [pursuers_lead(Leg(road)) for road in setting.road_speeds]
    better = pursuers_lead(leg) - median(leads)
    return "pursuer" if better > NOTICEABLE else "quarry" if better < -NOTICEABLE else ""
