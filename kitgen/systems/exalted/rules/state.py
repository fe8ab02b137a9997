"""An Exalted chase between turns, the orders for one, and those of its events that code reads."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from kitgen.chase.full_rules import BaseState
from kitgen.rules.cast import Actor, ActorId
from kitgen.rules.person import SkillName
from kitgen.rules.values import SideName

DRIVE = "drive"
JOB = "job"
"""The kinds of test."""

Part = tuple[str, int]
"""Some dice, after the words for where they come from."""
Way = Literal["bold", "careful", "ease off"]
"""On a clear stretch, `bold` is pushing on as usual. At an obstacle, easing off is a slower careful way."""


class Body(Struct, frozen=True):
    """What one person has lost, and has left to spend."""

    hurt: int = 0
    """Health levels, or extras."""
    willpower: int = 0
    motes: int = 0


class Car(Struct, frozen=True):
    id: ActorId
    pool: int
    """Its driver's Wits + Drive."""
    lead: int = 0
    """A Predator's distance from the Prey."""
    wounds: int = 0
    rattled: int = 0
    """Dice off its next check."""
    skidded: bool = False
    carried: int = 0
    """Other dice on its next check, or off it."""
    steadied: int = 0
    """Dice on its passengers' shots next turn."""
    people: tuple[Body, ...] = (Body(),)
    """The driver that it began with, and then each passenger."""
    wheel: int = 0
    """Which of them is driving."""


class State(BaseState[Car], frozen=True):
    """A vehicle that drops out of a chase that goes on is left out."""

    router: SideName | None = None
    """The side that last won the choice of forks."""
    botched: bool = False
    """A botch is what ended it."""

    @property
    def prey(self) -> Car:
        return self.hunted[0]

    @property
    def nearest(self) -> Car:
        return min(self.pursuers, key=lambda car: car.lead) if len(self.pursuers) > 1 else self.pursuers[0]

    @property
    def lead(self) -> int:
        return self.nearest.lead

    @property
    def steering(self) -> SideName:
        return self.next_fork or self.router or "quarry"

    def pairings(self) -> list[tuple[Car, Car, int]]:
        """Each vehicle, its rival, and the Lead between them.

        The Prey's rival is the nearest Predator. Escorts take a Predator each, from the nearest back.
        """
        prey = self.hunted[0]
        if len(self.pursuers) == len(self.hunted) == 1:
            predator = self.pursuers[0]
            return [(predator, prey, predator.lead), (prey, predator, predator.lead)]
        queue = sorted(self.pursuers, key=lambda car: car.lead)
        rivals = [queue[0], *(queue[index % len(queue)] for index in range(len(self.hunted) - 1))]
        chasing = [(car, prey, car.lead) for car in self.pursuers]
        return chasing + [(car, rival, rival.lead) for car, rival in zip(self.hunted, rivals, strict=True)]


class Order(Struct, frozen=True):
    """One driver's or passenger's choices for a turn, and what the GM adds. A decision's kind is a field's name."""

    manoeuvre: str | None = None
    """With none, a Predator or the Prey does not roll."""
    pool: int = 0
    """A driver's Wits + Drive."""
    way: Way = "bold"
    stunt: int = 0
    passenger: bool = False
    """A passenger who is not in the cast lends a hand at the obstacle."""
    modifier: int = 0
    willpower: bool = False
    motes: int = 0
    """The dice that are bought with motes."""
    charm: str | None = None
    job: str | None = None
    """A passenger's. With none, they sit tight."""
    block: bool = False
    """An escort gets in its Predator's way."""


OTHER_DICE = ("own wounds", "rattled", "last turn", "passenger", "stunt", "motes", "modifier")
"""Where each of a check's `others` comes from."""


class Checked(Struct, frozen=True):
    """A Drive check."""

    actor: Actor
    order: Order
    rivals_card: str | None
    skill: int
    footing: Sequence[Part]
    style: int
    others: Sequence[int]
    effects: Sequence[Part]
    total: int
    """Before it is raised to the smallest pool."""
    danger: int
    difficulty: int
    """0 if the check is opposed."""
    faces: Sequence[int]
    willed: bool
    successes: int
    botched: bool


class JobRolled(Struct, frozen=True):
    actor: Actor
    job: str
    skill: SkillName
    rating: int
    parts: Sequence[Part]
    faces: Sequence[int]
    willed: bool
    successes: int
    difficulty: int


class Hurt(Struct, frozen=True):
    """Damage to one of a vehicle's people."""

    actor: Actor
    rider: int
    cause: str
    dice: int
    soak: int
    faces: Sequence[int]
    levels: int
    lost: int
    """So far, these included."""


class TookEffect(Struct, frozen=True):
    actor: Actor
    rival: Actor
    manoeuvre: str
    on_the_map: bool


class Struck(Struct, frozen=True):
    actor: Actor
    cause: str
    dice: int
    soak: int | None
    faces: Sequence[int]
    levels: int
    wounds: int
    """The health levels lost so far, these included."""


class Shift(Struct, frozen=True):
    """One change to a Lead."""

    actor: Actor
    cause: str
    lengths: int
    harmless: bool = False
    """It cannot end the chase."""
