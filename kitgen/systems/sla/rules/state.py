"""What a round takes and gives: the state of the chase, the drivers' orders, and what happened."""

from typing import NamedTuple

from kitgen.pieces.words import signed
from kitgen.rules.chase import Ending
from kitgen.systems.sla.rules.terms import ENGAGED, LOST, Aim, Approach, Way, band_name
from kitgen.systems.sla.rules.tiers import Tier
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

EDGE_WORDS = {1: " with Advantage", 0: "", -1: " with Disadvantage"}


class Car(NamedTuple):
    """One vehicle, between rounds."""

    name: str
    machine: VehicleStats
    hull: int
    band: int = ENGAGED
    """A pursuer's distance from the quarry. An escort that is not at Engaged is trailing."""
    stratum: int = 0
    shaken: bool = False
    """Hit last round, so it owes a control test."""
    hobbled: bool = False

    @property
    def running(self) -> bool:
        return self.hull > 0 and self.band != LOST


class State(NamedTuple):
    pursuers: tuple[Car, ...]
    hunted: tuple[Car, ...]
    """The quarry, then its escorts."""
    speed: int
    heat: int = 0
    ending: Ending | None = None

    @property
    def quarry(self) -> Car:
        return self.hunted[0]

    @property
    def nearest(self) -> Car:
        return min(self.pursuers, key=lambda car: car.band if car.running else LOST + 1)


class Order(NamedTuple):
    """One driver's choices for a round, and what the GM adds."""

    approach: Approach = "neutral"
    way: Way = "careful"
    ram: bool = False
    """Ram instead of shifting, after a win at Engaged."""
    passenger: bool = False
    edge: int = 0
    modifier: int = 0
    target: int | None = None
    """The pursuer that an escort blocks."""
    aim: Aim | None = None
    climb: int = 0


class Orders(NamedTuple):
    pursuers: tuple[Order, ...]
    hunted: tuple[Order, ...]


class Test(NamedTuple):
    """A d100 test, with its sums."""

    who: str
    purpose: str
    parts: list[tuple[int, str]]
    target: int
    edge: int
    roll: int
    set_aside: int | None
    tier: Tier
    score: int

    def __str__(self) -> str:
        (base, skill), *modifiers = self.parts
        sums = "".join(f" {signed(amount)} {reason}" for amount, reason in modifiers if amount)
        total = f" = {self.target}%" if sums or base != self.target else ""
        other = "" if self.set_aside in (None, self.roll) else f" (not {self.set_aside:02})"
        return (
            f"{self.who}, {self.purpose}: {skill} {base}%{sums}{total}{EDGE_WORDS[self.edge]}. "
            f"Rolls {self.roll:02}{other}: {self.tier.name.title()}."
        )


class Shift(NamedTuple):
    why: str
    whose: str
    before: int
    after: int

    def __str__(self) -> str:
        change = "holds at" if self.after == self.before else f"moves from {band_name(self.before)} to"
        return f"{self.why}: {self.whose} {change} {band_name(self.after)}."
