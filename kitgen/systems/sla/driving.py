"""How a simulated driver picks an approach or a way through, and a passenger a job."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Literal

from msgspec import Struct

from kitgen.engine.decisions import Orders
from kitgen.rules.cast import Leg
from kitgen.rules.effects import NO_EFFECT
from kitgen.rules.obstacle import DealtObstacle, Obstacle
from kitgen.rules.person import StyleName
from kitgen.rules.seats import Job
from kitgen.rules.values import SideName
from kitgen.systems.sla.rules.setting import Setting, way_skill
from kitgen.systems.sla.rules.state import Car, Order
from kitgen.systems.sla.rules.terms import BEST_BAND, CLOSE, FAR, PRESSING, WAYS, WORST_BAND, Move, Way
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats


class Nerve(Struct, frozen=True):
    """The most that a driver will risk: an average crash, as a share of the Hull that is left."""

    to_floor_it: Fraction = Fraction(1, 4)
    when_it_counts: Fraction = Fraction(1, 2)
    """To floor it in a round that could end the chase."""
    to_go_bold: Fraction = Fraction(2, 3)
    rams: bool = False
    """They ram whenever it hurts the other vehicle more."""
    hides: bool = False
    """They take the careful way wherever a twist rewards it."""


STYLES: Mapping[StyleName, Nerve] = {
    "steady": Nerve(),
    "reckless": Nerve(to_floor_it=Fraction(1, 3), when_it_counts=Fraction(2, 3), to_go_bold=Fraction(1)),
    "cautious": Nerve(to_floor_it=Fraction(1, 5), when_it_counts=Fraction(1, 3), to_go_bold=Fraction(1, 2)),
    "brutal": Nerve(rams=True),
    "sly": Nerve(hides=True),
}
MUCH_EASIER = 30
"""A careful target that is this much higher than the bold one is always taken."""
Cue = Literal["behind", "cornered", "damaged", "usual"]
"""When a job is wanted: a band from losing; that on a clear stretch; with Hull to mend; or whenever it is open."""
WORTH_ROLLING = 50
"""With less skill than this, a passenger only works when there is little to lose."""


class Seen(Struct, frozen=True):
    """All that a driver looks at, apart from the road."""

    stats: VehicleStats
    side: SideName
    hull: int
    gap: int


def nerve_of(stats: VehicleStats) -> Nerve:
    return STYLES[stats.driver.style if stats.driver else "steady"]


def cue(job: Job) -> Cue:
    reward = job.passed or NO_EFFECT
    if reward.stakes > 0:
        return "behind"
    if reward.rival_stakes < 0:
        return "cornered"
    return "damaged" if reward.mends else "usual"


def scrapes(job: Job) -> bool:
    return any(effect and (effect.scrapes or effect.hits) for effect in (job.always, job.failed))


def by_preference(jobs: Mapping[str, Job]) -> list[str]:
    """A job that waits for its moment comes before one that is always open."""
    return sorted(jobs, key=lambda name: (cue(jobs[name]) == "usual", jobs[name].when != "obstacle"))


class Driving:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self.knock = cache(self._knock)

    def _knock(self, stats: VehicleStats, speed: int, head_on: bool = False) -> float:
        """What an average collision costs it."""
        armour = stats.vehicle.armour
        dice = self._setting.crash_dice(stats, speed, head_on, brink=head_on)
        return max(0, dice.mean - (armour.front if head_on else armour.side))

    def order(self, seen: Seen, leg: Leg, speed: int) -> Order:
        if leg.obstacle:
            return Order(way=self._way(seen, leg.obstacle, speed))
        return Order(approach=self._approach(seen, leg, speed))

    def _approach(self, seen: Seen, leg: Leg, speed: int) -> Move:
        sheltered = self._setting.sheltered(leg)
        last = leg.left == 1
        if sheltered and seen.gap == BEST_BAND[seen.side]:
            return "neutral"
        if last and seen.side == "quarry" and seen.gap == FAR:
            return "neutral"
        nerve = nerve_of(seen.stats)
        could_end = last or (seen.gap != CLOSE and not sheltered)
        will_risk = seen.hull * float(nerve.when_it_counts if could_end else nerve.to_floor_it)
        if self._setting.rules.floor_it_bonus and self.knock(seen.stats, speed) <= will_risk:
            return "floor-it"
        return PRESSING[seen.side]

    def _way(self, seen: Seen, card: DealtObstacle, speed: int) -> Way:
        if not self._setting.rules.two_ways:
            return "careful"
        nerve = nerve_of(seen.stats)
        worst = self.knock(seen.stats, speed)
        if found := self._setting.twist(card.twist):
            twist = found[1]
            effect = twist.on_choosing(seen.side, "bold")
            if effect and (effect.brink or effect.hits):
                worst *= 2
            reward = twist.on_rolling(seen.side, "careful", passed=True)
            if reward and (reward.steps > 0 or (nerve.hides and reward.next_notches > 0)):
                return "careful"
        bold, careful = (self.target(seen, card, way) for way in WAYS)
        too_risky = worst > seen.hull * float(nerve.to_go_bold)
        return "careful" if too_risky or careful - bold >= MUCH_EASIER else "bold"

    def target(self, seen: Seen, card: DealtObstacle, way: Way) -> int:
        """What the card's figure for a way comes to."""
        setting = self._setting
        target = setting.base(seen.stats, way_skill(card, way), seen.stats.condition[seen.hull], None).total
        target += setting.rules.careful_bonus * (way == "careful") - setting.rules.modifiers[card.severity]
        found = setting.twist(card.twist)
        effect = found[1].on_choosing(seen.side, way) if found else None
        return target + (effect.notches * setting.notch if effect else 0)

    def would_ram(self, seen: Seen, rival: VehicleStats, rivals_hull: int, speed: int) -> bool:
        setting = self._setting
        stats = seen.stats
        per_size = setting.rules.ram_per_size.mean
        steps_larger = stats.size - rival.size
        dealt = setting.crash_dice(rival, speed).mean + max(0, steps_larger) * per_size - rival.vehicle.armour.side
        taken = setting.crash_dice(stats, speed).mean + max(0, -steps_larger) * per_size - stats.vehicle.armour.front
        if taken >= seen.hull:
            return False
        return dealt >= rivals_hull or (nerve_of(stats).rams and dealt >= rivals_hull / 2 and dealt > taken)

    def crew_orders(self, car: Car, gap: int, card: Obstacle | None) -> Orders:
        setting = self._setting
        occupants = setting.occupants[car.id]
        scrape = setting.rules.units.scrape
        is_frail = car.hull <= scrape.number * scrape.sides + scrape.bonus  # One scrape could wreck it.
        is_behind = gap == WORST_BAND[setting.actors[car.id].side]
        wanted = {
            "behind": is_behind,
            "cornered": is_behind and not card,
            "damaged": setting.stats[car.id].vehicle.hull - car.hull >= round(setting.rules.units.mend.mean),
            "usual": True,
        }
        orders = {passenger.actor.id: Order() for passenger in occupants.passengers}
        taken = set()
        for passenger in occupants.at_work(car.health, car.wheel):
            allowed = occupants.open_jobs(passenger, gap, card)
            for name in by_preference(passenger.jobs):
                job = passenger.jobs[name]
                too_risky = (is_frail and scrapes(job)) or (cue(job) == "usual" and passenger.skill < WORTH_ROLLING)
                if name in allowed and name not in taken and wanted[cue(job)] and not too_risky:
                    orders[passenger.actor.id] = Order(job=name)
                    taken.add(name)
                    break
        return orders
