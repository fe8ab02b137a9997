"""The SLA rules tables."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema

from kitgen.dice.percentile import Positive, Tiers
from kitgen.rules.dice import DiceExpression
from kitgen.rules.district import LawName
from kitgen.rules.kit import Kit, Rulebook, Tables
from kitgen.rules.obstacle import HeightName, Road, Severity, Test
from kitgen.rules.person import Skill, SkillName
from kitgen.rules.values import Count, Icon, Listed, Model, Modifier, Name, Prose, keyword
from kitgen.systems.sla.rules.terms import Aim, Band
from kitgen.systems.sla.rules.vehicle import Percent, Points, SlaVehicle

VULGAR = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}


def _share(value: Any) -> Fraction:
    text = VULGAR.get(str(value).strip(), str(value).replace(" ", ""))
    if re.fullmatch(r"[0-9]{1,2}/[1-9][0-9]?|[01](\.[0-9]{1,3})?", text) and Fraction(text) <= 1:
        return Fraction(text)
    raise ValueError(f"'{value}' is not a share; write a fraction of at most 1, such as 1/2")


def share_text(share: Fraction) -> str:
    return next((glyph for glyph, text in VULGAR.items() if Fraction(text) == share), str(share))


Share = Annotated[
    Fraction, PlainValidator(_share), PlainSerializer(str, return_type=str), WithJsonSchema({"type": "string"})
]
MountName = Literal["hand-held", "front", "rear", "turret"]


class Speed(Model):
    glancing: DiceExpression
    head_on: DiceExpression
    test_on_entering: bool = False


class SpeedingUp(Model):
    bands: Positive
    penalty: Count


class Wear(Model):
    penalty: Count
    unsafe_at: Name | None = None
    """The speed from which it has Disadvantage."""


class Runner(Model):
    """A rating that is left out is the typical one."""

    also_called: ClassVar[Mapping[str, str]] = {
        "hp": "hit_points",
        "Mobility": "agility",
        "Athletics": "agility",
        "Survival": "endurance",
        "COOL": "nerve",
    }

    hit_points: Points | None = None
    agility: Percent | None = None
    stealth: Percent | None = None
    endurance: Percent | None = None
    nerve: Percent | None = None
    traits: Listed[Name] = ()
    notes: Prose = ""
    icon: Icon = "run"
    chases: bool = False
    """The seed picks its pursuer from these."""


class Foot(Model):
    fall: DiceExpression
    roads: dict[Road, Test]
    runners: Annotated[dict[Name, Runner], Field(min_length=1, max_length=100)]
    help_bonus: Count = 0
    """What a runner who helps, and passes, gives a friend."""
    head_start: Band
    """The nearest that a pursuer can be when the quarry bails out."""


class UnitTables(Model):
    """The figures behind the neutral words of twists and jobs."""

    notch: Positive
    scrape: DiceExpression
    mend: DiceExpression
    near: Band


class PeopleTables(Model):
    hit_points: Points
    passenger_skill: Percent
    """For a passenger with no rating of their own."""
    skills: dict[Skill, Name]
    """What the passengers' skills are called."""
    takeover_penalty: Count
    room: dict[Name, Count]
    """Passengers by size, for a vehicle whose crew line gives no number."""


class ConvoyTables(Model):
    most_a_side: Annotated[Positive, Field(le=6)]
    block_reach: Band
    box_in: Positive


class FireBand(Model):
    mounted: Modifier
    hand_held: Modifier


class FireTables(Model):
    bands: dict[Band, FireBand]
    aims: dict[Annotated[Aim, keyword(Aim)], Modifier]
    open_occupants_bonus: Count
    drive_damage: Share
    hobbled_penalty: Count
    sidearm: Name


class Weapon(Model):
    mount: Annotated[MountName, keyword(MountName, hand="hand-held", forward="front")]
    damage: DiceExpression
    reach: Band = "Close"
    accuracy: Modifier = 0
    text: Prose = ""
    icon: Icon = "crosshairs"


class Stratum(Model):
    clears: Listed[Annotated[HeightName, keyword(HeightName)]] = ()
    fall: DiceExpression | None = None
    empty: bool = False
    """Nothing to hit, and nowhere to hide."""


class AltitudeTables(Model):
    strata: Annotated[dict[Name, Stratum], Field(min_length=2, max_length=6)]
    ceilings: dict[Name, Name]
    climb_penalty: Count
    dive_bonus: Count
    height_bonus: Count
    reach: Count
    falls_at: Name


class Response(Model):
    at: Annotated[Positive, Field(le=30)]
    text: Prose = ""
    icon: Icon = "alarm-light"
    penalty: Count = 0
    """On the quarry's tests."""
    exit_band: Band = "Engaged"
    """A pursuer this near runs the quarry down at an exit."""
    joins: SlaVehicle | None = None
    band: Band = "Far"


class HeatTables(Model):
    pace: dict[Annotated[LawName, keyword(LawName)], Count]
    responses: Annotated[dict[Name, Response], Field(min_length=1, max_length=12)]
    blame: bool = False
    """The law hunts the side that was last alone in raising heat. Otherwise it always hunts the quarry."""


class SlaTables(Tables):
    tiers: Tiers
    modifiers: dict[Severity, Count]
    neutral_bonus: Count
    careful_bonus: Count
    passenger_bonus: Count
    start_band: Band
    skills: dict[Test, Name]
    typical_skill: Percent
    driver_skill_offset: Count
    speeds: Annotated[dict[Name, Speed], Field(min_length=1, max_length=6)]
    roads: dict[Road, Name]
    speeding_up: SpeedingUp
    conditions: Annotated[dict[Name, Wear], Field(min_length=1, max_length=7)]
    start_condition: Name
    condition_drops: Annotated[dict[Name, Share], Field(max_length=4)]
    occupants: Annotated[dict[Name, Share], Field(min_length=1, max_length=8)]
    sizes: dict[Name, Annotated[Count, Field(le=10)]]
    ram_per_size: DiceExpression
    foot: Foot
    convoy: ConvoyTables
    fire: FireTables
    weapons: Annotated[dict[Name, Weapon], Field(max_length=100)]
    altitude: AltitudeTables
    heat: HeatTables
    floor_it_bonus: Count = 0
    rams: bool = True
    gainer_picks_fork: bool = False
    """A pursuer that gained ground last round picks the way."""
    units: UnitTables
    people: PeopleTables

    def skill_name(self, skill: SkillName) -> str:
        names: dict[str, str] = {**self.skills, **self.people.skills}  # type: ignore[dict-item]
        return names.get(skill, skill.title())


SlaRulebook = Rulebook[SlaVehicle, SlaTables]
SlaKit = Kit[SlaVehicle, SlaTables]
