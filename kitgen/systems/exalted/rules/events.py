"""What can happen in an Exalted turn. `wording.py` puts each into words."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.rules.cast import Actor
from kitgen.rules.chase import Ending
from kitgen.rules.obstacle import TestName
from kitgen.rules.route_map import TerrainName
from kitgen.systems.exalted.rules.state import Order


class Pool(NamedTuple):
    """Where a Drive check's dice come from."""

    skill: int
    control: int
    wounds: int
    terrain: int
    higher_speed: int
    manoeuvre: int
    style: int
    rattled: int
    obstacle: int
    traits: int
    passenger: int
    conditions: int
    edge: int
    stunt: int
    modifier: int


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
    terrain: TerrainName
    pool: Pool
    danger: int
    difficulty: int
    """0 if the check is opposed."""
    faces: Sequence[int]
    successes: int
    botched: bool


class Skidded(NamedTuple):
    actor: Actor


class Crashed(NamedTuple):
    actor: Actor
    speed: int


class Deadlocked(NamedTuple):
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


class LeadMoved(NamedTuple):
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
