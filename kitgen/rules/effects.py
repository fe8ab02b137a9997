"""What a twist, a job or a Charm does, in units that belong to no system.

A notch is 10% or one die. A step is one band or a few Lengths. A scrape is a little damage that armour does not stop,
and a hit is a collision. Each system's `units` table gives its own figures.
"""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from kitgen.rules.values import Model, Side, keyword, whole_number

Notches = Annotated[int, Field(ge=-5, le=5), BeforeValidator(whole_number)]
Steps = Annotated[int, Field(ge=-2, le=2), BeforeValidator(whole_number)]
Times = Annotated[int, Field(ge=0, le=3), BeforeValidator(whole_number)]
RouteChangeName = Literal["bypass", "detour", "diversion"]


class Effect(Model):
    """It is written from where the driver sits: "you" are the vehicle that it happens to."""

    also_called: ClassVar[Mapping[str, str]] = {"notch": "notches", "step": "steps", "scrape": "scrapes", "hit": "hits"}

    notches: Notches = 0
    """On your test this round."""
    rival_notches: Notches = 0
    """On your rival's test this round."""
    next_notches: Notches = 0
    """On your test next round."""
    steps: Steps = 0
    """Ground that you gain, beyond what the round gives. It never ends a chase."""
    stakes: Steps = 0
    """Your side's win this round moves this many steps more."""
    rival_stakes: Steps = 0
    """Your rival's win this round does."""
    scrapes: Times = 0
    hits: Times = 0
    mends: Times = 0
    """Repairs to your vehicle."""
    helps: bool = False
    """The system's bonus for a passenger's help, on your test this round."""
    braced: bool = False
    """This round's obstacle is less dangerous to you: half collision damage, or a lower Danger."""
    brink: bool = False
    """Failing at this round's obstacle is a heavy crash."""
    route: Annotated[RouteChangeName, keyword(RouteChangeName)] | None = None
    """A bypass skips the next stretch if it is clear and not the last, and a detour adds a clear one.

    A diversion shuts the shortest way on from the next fork.
    """
    next_fork: Side | None = None
    """Who picks at the next fork."""


NO_EFFECT = Effect.model_construct()
