"""Twists, and what a twist, a job or a Charm does, in units that belong to no system.

A notch is 10% or one die. A step is one band or a few Lengths. A scrape is a little damage that armour does not stop,
and a hit is a collision. Each system's `units` table gives its own figures.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from kitgen.rules.names import fold
from kitgen.rules.values import Icon, Model, Side, SideName, keyword, whole_number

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


WayName = Literal["bold", "careful"]


class Twist(Model):
    """`bold` and `careful` happen to whoever picks that way. The other effects wait for that driver's roll."""

    icon: Icon = "flash"
    only: Side | None = None
    """The side whose way and roll set it off, if not both."""
    gap: Steps = 0
    """The gap opens by so many steps, or closes, before anybody chooses. It never ends a chase."""
    bold: Effect | None = None
    careful: Effect | None = None
    bold_pass: Effect | None = None
    bold_fail: Effect | None = None
    careful_pass: Effect | None = None
    careful_fail: Effect | None = None

    def on_choosing(self, side: SideName, way: WayName) -> Effect | None:
        if self.only not in (None, side):
            return None
        return self.bold if way == "bold" else self.careful

    def on_rolling(self, side: SideName, way: WayName, passed: bool) -> Effect | None:
        if self.only not in (None, side):
            return None
        if way == "bold":
            return self.bold_pass if passed else self.bold_fail
        return self.careful_pass if passed else self.careful_fail

    def effects(self) -> Iterator[tuple[str, Effect]]:
        """Each effect that it has, with the name of its field."""
        for moment in ("bold", "careful", "bold_pass", "bold_fail", "careful_pass", "careful_fail"):
            if effect := getattr(self, moment):
                yield moment, effect


def find_twist(typed: str, twists: Mapping[str, Twist] | None) -> tuple[str, Twist] | None:
    """A card's twist and the table's name for it. Rules with no such twist give None."""
    wanted = fold(typed)
    return next(((name, twist) for name, twist in (twists or {}).items() if fold(name) == wanted), None)


def effect_on_both(twist: Twist | None, way: WayName) -> Effect:
    """Returns what picking a way does to either side, which therefore belongs in the way's printed figure."""
    if twist is None or twist.only:
        return NO_EFFECT
    return twist.on_choosing("quarry", way) or NO_EFFECT
