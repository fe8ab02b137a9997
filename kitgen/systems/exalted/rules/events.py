"""What can happen in an Exalted turn. The phrasebook has a phrase for each."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.rules.cast import Actor
from kitgen.rules.chase import Ending
from kitgen.rules.effects import Effect
from kitgen.rules.person import SkillName
from kitgen.systems.exalted.rules.dice_sums import Part
from kitgen.systems.exalted.rules.state import Order

OTHER_DICE = ("own wounds", "rattled", "last turn", "passenger", "stunt", "motes", "modifier")
"""Where each of a check's `others` comes from."""


class GapMoved(Struct, frozen=True):
    """A twist moves every Lead before anybody chooses."""

    twist: str
    leads: Sequence[int]


class Revealed(Struct, frozen=True):
    """The cards are turned over, and the Speed changes."""

    plays: Sequence[tuple[Actor, str | None]]
    speed_before: int
    speed: int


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


class Passed(Struct, frozen=True):
    """How a check stands by the basic Drive rule, which is what a twist asks."""

    actor: Actor
    passed: bool
    difficulty: int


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


class Affected(Struct, frozen=True):
    """A twist, a job, a block or a Charm takes effect on a vehicle."""

    actor: Actor
    rival: Actor
    cause: str
    effect: Effect


class Mended(Struct, frozen=True):
    actor: Actor
    levels: int


class Steadied(Struct, frozen=True):
    actor: Actor
    dice: int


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


class TookWheel(Struct, frozen=True):
    actor: Actor
    rider: int


class Driverless(Struct, frozen=True):
    actor: Actor


class DroppedOut(Struct, frozen=True):
    """A vehicle leaves a chase that goes on."""

    actor: Actor
    left_behind: bool


class Skidded(Struct, frozen=True):
    actor: Actor


class Crashed(Struct, frozen=True):
    actor: Actor
    speed: int


class Deadlocked(Struct, frozen=True):
    predator: Actor
    both_succeeded: bool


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


class LeadMoved(Struct, frozen=True):
    predator: Actor
    before: int
    shifts: Sequence[Shift]
    held_at: int | None
    """Where the end of the track stopped it."""


class Ended(Struct, frozen=True):
    """The end of the turn."""

    ending: Ending | None
    lead: int
    speed: int
    after_a_crash: bool
