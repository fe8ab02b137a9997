"""A chase between turns, and what the drivers bring to one. Pairs are (Predator, Prey)."""

from typing import NamedTuple

from kitgen.rules.chase import Ending
from kitgen.systems.exalted.rules.tables import SIDES
from kitgen.systems.exalted.rules.vehicle_stats import Level, VehicleStats

PREDATOR, PREY = 0, 1
SIDE_NAMES, WHO = tuple(SIDES), tuple(SIDES.values())
FAVOUR = (-1, 1)
"""Which way the Lead moves when each side gains."""


class Car(NamedTuple):
    machine: VehicleStats
    wounds: int = 0
    rattled: int = 0
    """Dice off its next check."""
    skidded: bool = False
    pool: int = 0
    """Its driver's Wits + Drive, once that has been rolled."""

    @property
    def level(self) -> Level:
        return self.machine.levels[self.wounds]

    @property
    def wrecked(self) -> bool:
        return self.wounds >= self.machine.wrecked_at


class State(NamedTuple):
    """The first vehicle of each side is the one that makes its checks."""

    pursuers: tuple[Car, ...]
    quarry: tuple[Car, ...]
    lead: int
    speed: int
    router: int | None = None
    """The side that last won the choice of forks."""
    ending: Ending | None = None

    @property
    def cars(self) -> tuple[Car, Car]:
        return self.pursuers[0], self.quarry[0]


class Choice(NamedTuple):
    manoeuvre: str | None
    """With none, the driver does not roll."""
    pool: int
    """Wits + Drive, or whatever the obstacle tests instead."""
    careful: bool = False
    stunt: int = 0
    passenger: bool = False
    """A passenger does the obstacle's job."""
    modifier: int = 0


Choices = tuple[Choice, Choice]
