"""The events of an Exalted turn that code reads. Any other is a `Note`, and the phrasebook has a phrase for each."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.rules.cast import Actor
from kitgen.rules.person import SkillName
from kitgen.systems.exalted.rules.dice_sums import Part
from kitgen.systems.exalted.rules.state import Order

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
