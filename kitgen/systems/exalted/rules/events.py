"""What can happen in an Exalted turn. `wording.py` puts each into words."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.rules.cast import Actor
from kitgen.rules.chase import Ending
from kitgen.rules.effects import Effect
from kitgen.rules.obstacle import TestName
from kitgen.rules.person import SkillName
from kitgen.systems.exalted.rules.road import Part
from kitgen.systems.exalted.rules.state import Order

OTHER_DICE = ("own wounds", "rattled", "last turn", "passenger", "stunt", "motes", "modifier")
"""Where each of a check's `others` comes from."""


class GapMoved(NamedTuple):
    """A twist moves every Lead before anybody chooses."""

    twist: str
    leads: Sequence[int]


class Revealed(NamedTuple):
    """The cards are turned over, and the Speed changes."""

    plays: Sequence[tuple[Actor, str | None]]
    speed_before: int
    speed: int


class Checked(NamedTuple):
    """A Drive check."""

    actor: Actor
    order: Order
    rivals_card: str | None
    test: TestName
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


class Passed(NamedTuple):
    """How a check stands by the basic Drive rule, which is what a twist asks."""

    actor: Actor
    passed: bool
    difficulty: int


class JobRolled(NamedTuple):
    actor: Actor
    job: str
    skill: SkillName
    rating: int
    parts: Sequence[Part]
    faces: Sequence[int]
    willed: bool
    successes: int
    difficulty: int


class Affected(NamedTuple):
    """A twist, a job, a block or a Charm takes effect on a vehicle."""

    actor: Actor
    rival: Actor
    cause: str
    effect: Effect


class Mended(NamedTuple):
    actor: Actor
    levels: int


class Steadied(NamedTuple):
    actor: Actor
    dice: int


class Hurt(NamedTuple):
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


class TookWheel(NamedTuple):
    actor: Actor
    rider: int


class Driverless(NamedTuple):
    actor: Actor


class DroppedOut(NamedTuple):
    """A vehicle leaves a chase that goes on."""

    actor: Actor
    left_behind: bool


class Skidded(NamedTuple):
    actor: Actor


class Crashed(NamedTuple):
    actor: Actor
    speed: int


class Deadlocked(NamedTuple):
    predator: Actor
    both_succeeded: bool


class TookEffect(NamedTuple):
    actor: Actor
    rival: Actor
    manoeuvre: str
    on_the_map: bool


class Struck(NamedTuple):
    actor: Actor
    cause: str
    dice: int
    soak: int | None
    faces: Sequence[int]
    levels: int
    wounds: int
    """The health levels lost so far, these included."""


class Shift(NamedTuple):
    """One change to a Lead."""

    actor: Actor
    cause: str
    lengths: int
    harmless: bool = False
    """It cannot end the chase."""


class LeadMoved(NamedTuple):
    predator: Actor
    before: int
    shifts: Sequence[Shift]
    held_at: int | None
    """Where the end of the track stopped it."""


class Ended(NamedTuple):
    """The end of the turn."""

    ending: Ending | None
    lead: int
    speed: int
    after_a_crash: bool
