"""The tables for crews, gunfire and the simulated drivers."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kitgen.rules.effects import Effect
from kitgen.rules.names import fold
from kitgen.rules.person import Style
from kitgen.rules.values import Model, Name, Side, Spanned, keyword, splitter, whole_number


def _health_levels(value: Any) -> Any:
    """Every track ends in Incapacitated, whether or not it says so."""
    levels = splitter(",;/\n")(value)
    if isinstance(levels, list) and levels and fold(str(levels[-1])) in ("incapacitated", "incap", "out"):
        return levels[:-1]
    return levels


Few = Annotated[int, Field(ge=0, le=10), BeforeValidator(whole_number)]
Many = Annotated[int, Field(ge=0, le=40), BeforeValidator(whole_number)]
Positive = Annotated[int, Field(ge=1, le=20), BeforeValidator(whole_number)]
Face = Annotated[int, Field(ge=2, le=10), BeforeValidator(whole_number)]
Shift = Annotated[int, Field(ge=-10, le=10), BeforeValidator(whole_number)]
Penalty = Annotated[int, Field(ge=-10, le=0), BeforeValidator(whole_number)]
TrackEnd = Annotated[int, Field(ge=5, le=40), BeforeValidator(whole_number)]
HealthLevels = Annotated[tuple[Penalty, ...], Field(min_length=1, max_length=23), BeforeValidator(_health_levels)]


TargetName = Literal["car", "tyre", "driver"]


class UnitRules(Model):
    """What the neutral units of twists, jobs and Charms are in this game."""

    notch: Positive
    """Dice."""
    step: Positive
    """Lengths."""
    scrape: Few
    hit: Few
    brink: Many
    """Unsoakable dice, as are a scrape and a hit."""
    mend: Few
    """Health levels."""
    braced: Few
    """Danger."""
    near: Many
    """The rival is near at this Lead or less."""


class ExtrasRules(Model):
    most_dice: Few
    """A group adds a die to its job for each extra past the first, up to this."""


class CrewRules(Model):
    pool: Positive
    """A typical passenger's dice."""
    difficulty: Positive
    willpower: Few
    """The points of a driver whose own are not given."""
    motes_a_die: Positive
    health: HealthLevels
    wheel: Few
    """Dice off the first check of a passenger who takes the wheel."""
    seats: Positive
    """In a vehicle whose size gives none. The driver's is one of them."""
    extras: ExtrasRules
    stunt: Few = 0
    """The dice that the playtest gives a player's stunts, unless their own `stunt` says."""
    most_from_jobs: Positive | None = None
    """The most dice that one turn's jobs can put on a Drive check, or take off it."""


class Gun(Model):
    accuracy: Shift = 0
    damage: Many
    """Lethal dice."""
    reach: Many
    """The highest Lead at which it can hit."""


class Target(Model):
    difficulty: Positive
    """The rival's dodge is part of it. Cover adds to the driver's."""
    rattles: Few = 0
    """Dice off the rival's check this turn."""


class GunfireRules(Model):
    usual: Name
    """The gun of somebody who names none."""
    targets: dict[Annotated[TargetName, keyword(TargetName, vehicle="car", tire="tyre")], Target]
    steadying_jobs: dict[Name, Few] = Field(default={})
    """The dice that passing a job adds to next turn's shots, as a manoeuvre's `steadies` does."""


class ConvoyRules(Model):
    stagger: Many
    """Each Predator starts this many Lengths behind the one before."""
    blocked: Effect
    missed: Effect
    """What comes of an escort's block, if it passes and if it fails."""


CueName = Literal["always", "ahead", "hurt", "late", "exposed", "never"]
"""When to do a job: with more dice than the rival, at a wound penalty, near an exit, or with the rival exposed."""


class TacticsRow(Model):
    """The faces of a d10 that pick each manoeuvre. A card that is barred or unknown is rolled again."""

    lead: Spanned
    last: bool = False
    """It is for the last stretch before an exit."""
    picks: dict[Name, Spanned]


class Leaning(Model):
    favours: Name | None = None
    """Roll two d10, and take a card of this style if the first gives none and the second does."""
    care: Shift = 0
    """Added to `shaky`."""


class Tactics(Model):
    shaky: Positive
    """A check is shaky with fewer dice than this for each point of Danger."""
    willpower_below: Many
    """At any Danger, Willpower is spent on a check with fewer dice than this."""
    motes: Many
    """The dice bought in an ordinary turn."""
    late: Positive
    """The chase is late with this many stretches left, or fewer."""
    hurt: Few
    """A vehicle is hurt at this wound penalty."""
    exposed: Few
    """A driver is exposed with this cover or less."""
    least_pool: Many
    """A passenger with fewer dice sits tight."""
    jobs: dict[Name, Annotated[CueName, keyword(CueName)]]
    """A passenger does the first that is open and whose cue holds. Jobs that are not here come last."""
    styles: dict[Style, Leaning]
    tables: dict[Side, Annotated[dict[Name, TacticsRow], Field(max_length=10)]]
