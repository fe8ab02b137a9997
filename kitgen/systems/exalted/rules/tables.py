"""The shape of Exalted's rules tables. The numbers are in `content/exalted`."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from kitgen.rules.effects import Effect
from kitgen.rules.kit import Tables
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Road, Severity, Test
from kitgen.rules.person import Style as DriversStyle
from kitgen.rules.route_map import Terrain
from kitgen.rules.values import (
    ANY,
    Icon,
    Listed,
    Model,
    Name,
    Phrase,
    Side,
    SideName,
    Spanned,
    keyword,
    splitter,
    whole_number,
)

SIDES: Mapping[SideName, str] = {"pursuer": "Predator", "quarry": "Prey"}
NO_ROLL = "No roll"
"""What a driver who makes no Drive check picks instead of a manoeuvre."""
AgainstName = Literal["opponent", "speed"]
TargetName = Literal["car", "tyre", "driver"]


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


class DiceRules(Model):
    success: Face
    """The lowest face that is a success."""
    double: Face
    """The lowest face that is two, except on damage dice."""
    most_stunt: Few
    edge: Few
    """What an edge, or a trait that an obstacle names, is worth."""
    passenger: Few
    above_danger: Positive
    """No pool is smaller than the Danger plus this."""
    least_damage: Few
    """Soak leaves at least this many dice."""


class Size(Model):
    bashing: Many
    lethal: Many
    health: HealthLevels
    """The wound penalty of each level before Incapacitated."""
    seats: Positive | None = None
    """The driver's included."""


class TerrainRules(Model):
    difficulty: Penalty
    danger: Few
    speed_dice: Few = 0
    """The most dice that the higher Max Speed gets, at one for each point of difference."""
    control_times: Annotated[Positive, Field(le=3)] = 1
    """How many times a positive Control counts."""
    text: Phrase = ""


class LeadRules(Model):
    start: Many
    other_starts: Listed[Many]
    most: TrackEnd
    run_down: Many
    """At an exit, a Lead of this or less is a catch."""
    yards: Positive
    concede: Many
    """The Lengths lost by not rolling."""


class SpeedRules(Model):
    most: TrackEnd
    mph: Positive
    start_divisor: Positive
    difficulty_divisor: Positive
    overspeed_dice: Annotated[Few, Field(le=3)]
    least_when_wounded: Positive


class CoverRules(Model):
    usual: Few
    most: Few
    by_trait: dict[Name, Few]


class CarefulWay(Model):
    dice: Few
    danger: Few
    lengths: Many


class ObstacleRules(Model):
    severity: dict[Severity, Penalty]
    careful: CarefulWay
    tests: dict[Test, Name]


class SkidRules(Model):
    lengths: Many
    speed: Many


class EaseOffRules(Model):
    """The Lengths that it costs to roll at Danger 0."""

    lengths: Many
    at_obstacle: Many
    """In place of the careful way's."""


class MarginRules(Model):
    less: Few
    """Off each card's gain."""
    most: Few
    """The most that the winning margin adds."""


class RammingRules(Model):
    per_size: Few
    """Dice on the blow for each size that the rammer is larger, and off it for each that it is smaller."""
    above_speed: Many
    """Both take a die more for each point of Chase Speed over this."""


class Style(Model):
    beats: Name
    dice: Few
    icon: Icon = ""
    text: Phrase = ""


class Manoeuvre(Model):
    """A card that one side picks in secret. From `gain` on, its fields apply only when it takes effect."""

    also_called: ClassVar[Mapping[str, str]] = {"needs": "lead", "lengths": "gain", "description": "text"}

    side: Side
    style: Name
    text: Phrase = ""
    icon: Icon = ""
    lead: Spanned = ANY
    dice: Shift = 0
    speed: Shift = 0
    danger: Few = 0
    against: Annotated[AgainstName, keyword(AgainstName, opposed="opponent", difficulty="speed")] = "opponent"
    strain: Few = 0
    """Unsoakable dice to its own vehicle, win or lose. Only such a card can pass its own Max Speed."""
    gain: Many = 0
    """Lengths in its side's favour."""
    hits: Many = 0
    recoil: Many = 0
    """Lethal dice, before soak, to the other vehicle and to its own."""
    rams: bool = False
    """Size and Speed change those dice."""
    readies: Few = 0
    """Dice on its own next check."""
    rattles: Few = 0
    """Dice off the other driver's next check."""
    steadies: Few = 0
    """Dice for its passengers' attacks next turn."""
    steers: bool = False
    crashes: bool = False
    """Both vehicles take crash damage."""
    finishes: bool = False


class DriverRules(Model):
    pool: Positive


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
    styles: dict[DriversStyle, Leaning]
    tables: dict[Side, Annotated[dict[Name, TacticsRow], Field(max_length=10)]]


class ExaltedTables(Tables):
    dice: DiceRules
    sizes: Annotated[dict[Name, Size], Field(max_length=12)]
    terrain: dict[Terrain, TerrainRules]
    roads: dict[Road, Terrain]
    lead: LeadRules
    speed: SpeedRules
    cover: CoverRules
    obstacles: ObstacleRules
    skid: SkidRules
    styles: Annotated[dict[Name, Style], Field(max_length=8)]
    manoeuvres: Annotated[dict[Name, Manoeuvre], Field(max_length=36)]
    drivers: DriverRules
    ease_off: EaseOffRules | None = None
    margin: MarginRules
    ramming: RammingRules
    units: UnitRules
    crew: CrewRules
    guns: Annotated[dict[Name, Gun], Field(max_length=12)]
    gunfire: GunfireRules
    convoy: ConvoyRules
    tactics: Tactics
    halves_terrain: bool = False
    """A vehicle that halves a kind of penalty halves the terrain's too: traffic in town, and environment outside."""

    def hand(self, side: SideName) -> dict[str, Manoeuvre]:
        return {name: card for name, card in self.manoeuvres.items() if card.side == side}
