"""The events of an SLA round that code reads. Any other is a `Note`, and the phrasebook has a phrase for each."""

from typing import Literal

from msgspec import Struct

from kitgen.dice.tiers import Tier
from kitgen.rules.cast import Actor
from kitgen.rules.dice import Throw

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
