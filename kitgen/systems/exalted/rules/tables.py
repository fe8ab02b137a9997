"""The shape of Exalted's rules tables. The numbers are in `content/exalted`."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from kitgen.rules.kit import Tables
from kitgen.rules.obstacle import Road, Severity, Test
from kitgen.rules.route_map import Terrain
from kitgen.rules.values import ANY, Icon, Listed, Model, Name, Phrase, Side, SideName, Spanned, keyword
from kitgen.systems.exalted.rules.crew_tables import (
    ConvoyRules,
    CrewRules,
    Face,
    Few,
    Gun,
    GunfireRules,
    HealthLevels,
    Many,
    Penalty,
    Positive,
    Shift,
    Tactics,
    TrackEnd,
    UnitRules,
)

SIDES: Mapping[SideName, str] = {"pursuer": "Predator", "quarry": "Prey"}
NO_ROLL = "No roll"
"""What a driver who makes no Drive check picks instead of a manoeuvre."""
AgainstName = Literal["opponent", "speed"]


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
