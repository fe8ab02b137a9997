"""An Exalted chase between turns, and what each driver brings to one."""

from enum import StrEnum
from typing import Literal, NamedTuple

from kitgen.rules.cast import ActorId
from kitgen.rules.chase import Ending
from kitgen.rules.effects import RouteChangeName
from kitgen.rules.values import SideName

Way = Literal["bold", "careful"]


class Car(NamedTuple):
    id: ActorId
    pool: int
    """Its driver's Wits + Drive."""
    lead: int = 0
    """A Predator's distance from the Prey."""
    wounds: int = 0
    rattled: int = 0
    """Dice off its next check."""
    skidded: bool = False


class State(NamedTuple):
    pursuers: tuple[Car, ...]
    hunted: tuple[Car, ...]
    """The Prey comes first."""
    speed: int
    router: SideName | None = None
    """The side that last won the choice of forks."""
    ending: Ending | None = None
    route: RouteChangeName | None = None
    botched: bool = False
    """A botch is what ended it."""

    @property
    def cars(self) -> tuple[Car, ...]:
        return self.pursuers + self.hunted

    @property
    def prey(self) -> Car:
        return self.hunted[0]

    @property
    def nearest(self) -> Car:
        return min(self.pursuers, key=lambda car: car.lead) if len(self.pursuers) > 1 else self.pursuers[0]

    @property
    def lead(self) -> int:
        return self.nearest.lead


class Order(NamedTuple):
    """One driver's choices for a turn, and what the GM adds."""

    manoeuvre: str | None
    """With none, the driver does not roll."""
    pool: int
    """Wits + Drive, or whatever the obstacle tests instead."""
    way: Way = "bold"
    stunt: int = 0
    passenger: bool = False
    """A passenger does the obstacle's job."""
    modifier: int = 0


class Choice(StrEnum):
    """The kinds of decision. Each is a field of `Order`."""

    MANOEUVRE = "manoeuvre"
    POOL = "pool"
    WAY = "way"
    STUNT = "stunt"
    PASSENGER = "passenger"


class Roll(StrEnum):
    """The kinds of test."""

    DRIVE = "drive"
