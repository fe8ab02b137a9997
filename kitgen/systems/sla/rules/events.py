"""What can happen in an SLA round. The phrasebook has a phrase for each."""

from typing import Literal

from msgspec import Struct

from kitgen.dice.tiers import Tier
from kitgen.rules.cast import Actor
from kitgen.rules.dice import Throw
from kitgen.rules.effects import Effect
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.values import SideName
from kitgen.systems.sla.rules.state import Roll

Part = tuple[int, str]
"""One figure in a target's sum, and what it is for."""
Verdict = Literal["pursuer", "quarry", "hold"]


class Tested(Struct, frozen=True):
    """A d100 test, with its sums."""

    actor: Actor
    kind: Roll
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


class GapMoved(Struct, frozen=True):
    twist: str
    pursuer: Actor
    after: int


class TookEffect(Struct, frozen=True):
    actor: Actor
    source: str
    """The twist or the job."""
    effect: Effect


class Scraped(Struct, frozen=True):
    actor: Actor
    dice: Throw
    rolled: int
    harm: Harm


class Mended(Struct, frozen=True):
    actor: Actor
    dice: Throw
    rolled: int
    hull: int


class WentDown(Struct, frozen=True):
    name: str


class TookWheel(Struct, frozen=True):
    passenger: Actor
    vehicle: Actor


class Driverless(Struct, frozen=True):
    vehicle: Actor


class BailedOut(Struct, frozen=True):
    runner: str
    chasers: tuple[str, ...]


class BoxedIn(Struct, frozen=True):
    quarry: Actor


class Blocked(Struct, frozen=True):
    escort: Actor
    pursuer: Actor


class Barged(Struct, frozen=True):
    pursuer: Actor
    escort: Actor


class FellBehind(Struct, frozen=True):
    escort: Actor


class ChangedHeight(Struct, frozen=True):
    actor: Actor
    climbed: bool
    stratum: str


class Cleared(Struct, frozen=True):
    actor: Actor
    obstacle: DealtObstacle
    met_instead: DealtObstacle | None


class Fell(Struct, frozen=True):
    actor: Actor
    stratum: str
    dice: Throw
    rolled: int
    harm: Harm


class OutOfReach(Struct, frozen=True):
    shooter: Actor
    band: int


class Hit(Struct, frozen=True):
    target: Actor
    dice: Throw
    rolled: int
    harm: Harm


class Hobbled(Struct, frozen=True):
    target: Actor
    dice: Throw
    rolled: int
    armour: int
    harm: Harm


class OccupantHit(Struct, frozen=True):
    target: Actor
    dice: Throw
    rolled: int
    armour: int


class HeatRose(Struct, frozen=True):
    heat: int
    causes: tuple[str, ...]


class LawResponded(Struct, frozen=True):
    response: str


class Blamed(Struct, frozen=True):
    side: SideName


class CutOff(Struct, frozen=True):
    """The law answers by getting in the pursuers' way."""

    response: str
