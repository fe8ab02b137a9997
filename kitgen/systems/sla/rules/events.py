"""What can happen in an SLA round. `wording.py` puts each into words."""

from typing import Literal, NamedTuple

from kitgen.rules.cast import Actor
from kitgen.rules.dice import Throw
from kitgen.rules.effects import Effect
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.values import SideName
from kitgen.systems.sla.rules.state import Roll
from kitgen.systems.sla.rules.tiers import Tier

Part = tuple[int, str]
"""One figure in a target's sum, and what it is for."""
Verdict = Literal["pursuer", "quarry", "hold"]


class Tested(NamedTuple):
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


class Shifted(NamedTuple):
    """How one pursuer's round against the quarry came out. Its band may have held."""

    pursuer: Actor
    verdict: Verdict
    winner: Actor | None
    before: int
    after: int
    at_obstacle: bool
    alone: bool
    """There is no other pursuer."""


class Rammed(NamedTuple):
    rammer: Actor
    target: Actor


class Harm(NamedTuple):
    """What a blow did to a vehicle."""

    armour: int
    damage: int
    hull: int
    """What is left."""
    new_condition: str | None
    to_each_occupant: int


class Collided(NamedTuple):
    actor: Actor
    head_on: bool
    fumbled: bool
    dice: Throw
    rolled: int
    for_size: int
    harm: Harm
    braced: bool = False


class GapMoved(NamedTuple):
    twist: str
    pursuer: Actor
    after: int


class TookEffect(NamedTuple):
    actor: Actor
    source: str
    """The twist or the job."""
    effect: Effect


class Scraped(NamedTuple):
    actor: Actor
    dice: Throw
    rolled: int
    harm: Harm


class Mended(NamedTuple):
    actor: Actor
    dice: Throw
    rolled: int
    hull: int


class WentDown(NamedTuple):
    name: str


class TookWheel(NamedTuple):
    passenger: Actor
    vehicle: Actor


class Driverless(NamedTuple):
    vehicle: Actor


class BailedOut(NamedTuple):
    runner: str
    chasers: tuple[str, ...]


class BoxedIn(NamedTuple):
    quarry: Actor


class Blocked(NamedTuple):
    escort: Actor
    pursuer: Actor


class Barged(NamedTuple):
    pursuer: Actor
    escort: Actor


class FellBehind(NamedTuple):
    escort: Actor


class ChangedHeight(NamedTuple):
    actor: Actor
    climbed: bool
    stratum: str


class Cleared(NamedTuple):
    actor: Actor
    obstacle: DealtObstacle
    met_instead: DealtObstacle | None


class Fell(NamedTuple):
    actor: Actor
    stratum: str
    dice: Throw
    rolled: int
    harm: Harm


class OutOfReach(NamedTuple):
    shooter: Actor
    band: int


class Hit(NamedTuple):
    target: Actor
    dice: Throw
    rolled: int
    harm: Harm


class Hobbled(NamedTuple):
    target: Actor
    dice: Throw
    rolled: int
    armour: int
    harm: Harm


class OccupantHit(NamedTuple):
    target: Actor
    dice: Throw
    rolled: int
    armour: int


class HeatRose(NamedTuple):
    heat: int
    causes: tuple[str, ...]


class LawResponded(NamedTuple):
    response: str


class Blamed(NamedTuple):
    side: SideName


class CutOff(NamedTuple):
    """The law answers by getting in the pursuers' way."""

    response: str
