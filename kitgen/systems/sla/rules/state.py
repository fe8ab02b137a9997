"""An SLA chase between rounds, the orders for one, and those of its events that code reads."""

from typing import Literal

from msgspec import Struct

from kitgen.chase.full_rules import BaseState
from kitgen.dice.percentile import Tier
from kitgen.rules.cast import Actor, ActorId
from kitgen.rules.dice import Throw
from kitgen.rules.values import SideName
from kitgen.systems.sla.rules.terms import ENGAGED, LOST, Aim, Move, Way

DRIVE = "drive"
CONTROL = "control"
SHOT = "shot"
JOB = "job"
"""The kinds of test. `DRIVE` is a chase test, or an obstacle's in its place."""

Health = tuple[int | None, ...]
"""The hit points left to a vehicle's driver and then each passenger. None is somebody whose wounds nobody counts."""


class Car(Struct, frozen=True):
    """One vehicle or runner."""

    id: ActorId
    hull: int
    band: int = ENGAGED
    """A pursuer's distance from the quarry. An escort that is not at Engaged is trailing."""
    stratum: int = 0
    shaken: bool = False
    """Hit last round, so it owes a control test."""
    hobbled: bool = False
    carried: int = 0
    """The percentage that last round left on this round's test."""
    health: Health = ()
    wheel: int = 0
    """Who is driving, as an index of `health`."""

    @property
    def running(self) -> bool:
        return self.hull > 0 and self.band != LOST


class State(BaseState[Car], frozen=True):
    heat: int = 0
    gainer: ActorId | None = None
    """The nearest pursuer that gained ground last round."""
    blamed: SideName = "quarry"
    """The side that the law is after."""
    bailed_out: bool = False
    """The chase has left its vehicles, and each `Car` is now a runner."""

    @property
    def quarry(self) -> Car:
        return self.hunted[0]

    @property
    def nearest(self) -> Car:
        if len(self.pursuers) == 1:
            return self.pursuers[0]
        return min(self.pursuers, key=lambda car: car.band if car.running else LOST + 1)

    def rival(self, car: Car) -> Car:
        return self.quarry if car in self.pursuers else self.nearest

    def gap(self, car: Car) -> int:
        """The band between a vehicle and its rival."""
        return car.band if car in self.pursuers else self.nearest.band


class Order(Struct, frozen=True):
    """One driver's or passenger's choices for a round, and what the GM adds. A decision's kind is a field's name."""

    approach: Move = "neutral"
    way: Way = "careful"
    ram: bool = False
    """Ram instead of shifting, after a win at Engaged."""
    passenger: bool = False
    """Somebody aboard, who is not named in the kit, has done the obstacle's job."""
    block: ActorId | None = None
    """The pursuer that an escort gets in the way of."""
    aim: Aim | None = None
    climb: int = 0
    edge: int = 0
    modifier: int = 0
    help: ActorId | None = None
    """The friend whom a runner helps, instead of trying to gain ground."""
    job: str | None = None
    """A passenger's. With none, they sit tight."""


Part = tuple[int, str]
"""One figure in a target's sum, and what it is for."""
Verdict = Literal["pursuer", "quarry", "hold"]


class Tested(Struct, frozen=True):
    """A d100 test, with its sums."""

    actor: Actor
    kind: str
    purpose: str
    parts: list[Part]
    target: int
    edge: int
    roll: int
    set_aside: int | None
    tier: Tier
    score: int


class Shifted(Struct, frozen=True):
    """How one pursuer's round against the quarry came out. Its band may have held."""

    pursuer: Actor
    verdict: Verdict
    winner: Actor | None
    before: int
    after: int
    at_obstacle: bool
    alone: bool
    """There is no other pursuer."""


class Rammed(Struct, frozen=True):
    rammer: Actor
    target: Actor


class Harm(Struct, frozen=True):
    """What a blow did to a vehicle."""

    armour: int
    damage: int
    hull: int
    """What is left."""
    new_condition: str | None
    to_each_occupant: int


class Collided(Struct, frozen=True):
    actor: Actor
    head_on: bool
    fumbled: bool
    dice: Throw
    rolled: int
    for_size: int
    harm: Harm
    braced: bool = False
