"""Obstacles and tonight's conditions. They belong to no system."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, get_args

from pydantic import Field

from kitgen.own_files import built_in
from kitgen.rules.names import spellings
from kitgen.rules.values import Edge, Icon, Listed, Model, Name, Phrase, Prose, keyword

RoadName = Literal["alley", "street", "arterial", "skyway"]
SeverityName = Literal["minor", "strong", "severe"]
KindName = Literal["traffic", "environment", "opposition"]
TestName = Literal["drive", "agility", "stealth", "endurance", "nerve"]
TravelName = Literal["vehicle", "foot", "air"]
HeightName = Literal["low", "tall"]
WORLDS = tuple(sorted(each.name for each in built_in("content").iterdir() if (each / "stories.yaml").is_file()))
if TYPE_CHECKING:
    WorldName = str
else:
    WorldName = Literal[WORLDS]
NeedName = Literal["water", "bridge", "rail", "buildings", "open", "park", "tunnel", "cliff"]
WeatherName = Literal["clear", "rain", "storm", "fog", "smog", "snow", "dust", "heat", "wind", "dark"]
SubjectName = Literal[
    "", "crowd", "procession", "gang", "police", "killer", "giant", "creatures", "beast", "vermin", "birds",
    "livestock", "bodies", "wreck", "truck", "traffic", "bus", "bikes", "train", "digger", "crane", "drones",
    "aircraft", "flood", "wave", "slick", "fire", "explosion", "smoke", "lightning", "cables", "barricade",
    "checkpoint", "gate", "fence", "rubble", "scaffold", "rockfall", "hole", "gap", "tunnel", "cargo", "stalls",
    "roadworks", "screens", "cameras", "searchlight", "pipes", "laundry", "tree", "door", "ladder", "glass", "shrine",
    "spirit", "serpent", "ghosts", "sorcery", "whirlwind",
]  # fmt: skip

ROADS: tuple[RoadName, ...] = get_args(RoadName)
SEVERITIES: tuple[SeverityName, ...] = get_args(SeverityName)
FOOT_ROADS: Mapping[RoadName, str] = {"alley": "Interior", "street": "Stairs", "arterial": "Pavement", "skyway": "Roof"}

Road = Annotated[RoadName, keyword(RoadName, **{name: road for road, name in FOOT_ROADS.items()})]
Severity = Annotated[SeverityName, keyword(SeverityName, **spellings("severities"))]
Kind = Annotated[KindName, keyword(KindName, environmental="environment")]
World = Annotated[WorldName, keyword(WorldName)]
Need = Annotated[NeedName, keyword(NeedName)]
Test = Annotated[TestName, keyword(TestName, **spellings("tests"))]


class Obstacle(Model):
    """Something in the way, with a bold and a careful way through."""

    also_called: ClassVar[Mapping[str, str]] = spellings("obstacle")

    name: Name
    text: Annotated[Prose, Field(min_length=1)]
    severity: Severity = "minor"
    kind: Kind = "environment"
    test: Test = "drive"
    districts: Listed[Name] = ()
    roads: Listed[Road] = ROADS
    bold: Phrase = "Go straight at it"
    careful: Phrase = "Pick a way round"
    helps: Listed[Name] = ()
    hinders: Listed[Name] = ()
    passenger: Prose = "Watch ahead and call the gap."
    travel: Annotated[TravelName, keyword(TravelName, on_foot="foot", aerial="air")] = "vehicle"
    height: Annotated[HeightName, keyword(HeightName)] = "tall"
    crowd: bool = False
    icon: Icon = ""
    picture: str = ""
    subject: Annotated[SubjectName, keyword(SubjectName)] = ""
    """What its scene shows in the road. Without one, the icon stands there."""
    twist: Annotated[str, Field(max_length=80)] = ""
    """A row of the twists table."""
    twist_text: Phrase = ""
    """A few words of this card's own colour for its twist."""
    careful_test: Test | None = None
    """The careful way's skill, where it differs from `test`."""
    needs: Listed[Need] = ()
    """What must be beside its stretch on the map."""
    sign: Phrase = ""
    """What can be seen, heard or smelt of it from the fork before."""
    setting: World | None = None
    """Set for a card that belongs to one game's world."""
    finale: bool = False
    """It is written to end a chase, and is dealt nowhere else."""

    @property
    def rank(self) -> int:
        """Severity as 1, 2 or 3."""
        return SEVERITIES.index(self.severity) + 1


class DealtObstacle(Obstacle):
    """An obstacle in a deck. The lowest numbers are the map's sites, and the rest are spares."""

    number: int


class Condition(Model):
    """What tonight is like, for the whole chase."""

    name: Name
    text: Phrase = ""
    kind: Kind = "environment"
    severity: Annotated[Literal["none", "minor"], keyword(Literal["none", "minor"])] = "none"
    pursuer: Edge = "normal"
    quarry: Edge = "normal"
    weather: Annotated[WeatherName, keyword(WeatherName)] | None = None
    """What the sky does in tonight's pictures and story. Without it, the name and the text decide."""
