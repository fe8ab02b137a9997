"""An SLA chase between rounds, and what each driver brings to one."""

from enum import StrEnum
from typing import NamedTuple

from kitgen.rules.cast import ActorId
from kitgen.rules.chase import Ending
from kitgen.rules.effects import RouteChangeName
from kitgen.systems.sla.rules.terms import ENGAGED, LOST, Aim, Approach, Way


class Car(NamedTuple):
    """One vehicle or runner."""

    id: ActorId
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
    route: RouteChangeName | None = None

    @property
    def cars(self) -> tuple[Car, ...]:
        return self.pursuers + self.hunted

    @property
    def quarry(self) -> Car:
        return self.hunted[0]

    @property
    def nearest(self) -> Car:
        return min(self.pursuers, key=lambda car: car.band if car.running else LOST + 1)

    def rival(self, car: Car) -> Car:
        return self.quarry if car in self.pursuers else self.nearest

    def gap(self, car: Car) -> int:
        """The band between a vehicle and its rival."""
        return car.band if car in self.pursuers else self.nearest.band


class Order(NamedTuple):
    """One driver's choices for a round, and what the GM adds."""

    approach: Approach = "neutral"
    way: Way = "careful"
    ram: bool = False
    """Ram instead of shifting, after a win at Engaged."""
    passenger: bool = False
    """Somebody aboard does the obstacle's job."""
    block: ActorId | None = None
    """The pursuer that an escort gets in the way of."""
    aim: Aim | None = None
    climb: int = 0
    edge: int = 0
    modifier: int = 0


class Choice(StrEnum):
    """The kinds of decision. Each is a field of `Order`."""

    APPROACH = "approach"
    WAY = "way"
    RAM = "ram"
    PASSENGER = "passenger"
    BLOCK = "block"
    AIM = "aim"
    CLIMB = "climb"
    EDGE = "edge"


class Roll(StrEnum):
    """The kinds of test."""

    DRIVE = "drive"
    """A chase test, or an obstacle's in its place."""
    CONTROL = "control"
    SHOT = "shot"
