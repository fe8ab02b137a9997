"""A district: where a chase happens. It belongs to no system."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from kitgen.rules.errors import Fault
from kitgen.rules.names import fold, slug
from kitgen.rules.obstacle import FOOT_ROADS, ROADS, Condition, Road, RoadName, World
from kitgen.rules.route_map import LocalRoad, Terrain
from kitgen.rules.values import Icon, Listed, Model, Name, Prose, keyword, short_for, split_names, whole_number

LawName = Literal["none", "slow", "steady", "swift"]
PlanName = Literal[
    "warren",
    "grid",
    "radial",
    "boulevards",
    "cul-de-sacs",
    "tunnels",
    "ruins",
    "yards",
    "interchange",
    "hills",
    "flats",
]
DensityName = Literal["sparse", "medium", "dense"]
WaterName = Literal["none", "canal", "river", "basins", "sea", "pools"]
FeatureName = Literal["markets", "towers", "malls", "tanks", "craters", "wall"]
EMPTY_PLANS = ("ruins", "flats", "hills")
"""The plans of districts that are not a town."""

PlaceName = Annotated[Name, Field(max_length=60)]


class Landmark(Model):
    name: PlaceName
    icon: Icon = "map-marker"
    waterside: bool = False
    """It is used only for a place beside the canal, river, basins or sea."""
    road: Road | None = None
    """It is used only for a place that such a road reaches."""


class DistrictRoad(Model):
    name: Name | None = None
    terrain: Terrain | None = None
    share: Annotated[int, Field(ge=1, le=10), BeforeValidator(whole_number)] = 3
    """How common it is, beside the district's other roads."""


Landmarks = Annotated[
    tuple[Annotated[Landmark, short_for("name")], ...], Field(max_length=200), BeforeValidator(split_names)
]


class District(Model):
    also_called: ClassVar[Mapping[str, str]] = {"description": "text", "places": "landmarks"}

    name: Name
    text: Prose = ""
    setting: World | None = None
    """The game whose world it is in. Cards of the other world are never dealt here."""
    also_in: Listed[World] = ()
    """Other worlds that have it too. There it deals only their cards, and those that belong to none."""
    law: Annotated[LawName, keyword(LawName)] = "steady"
    """How quickly heat builds here."""
    borrows: Listed[Name] = ()
    """Districts whose obstacles turn up here too."""
    suits: Listed[Name] = ()
    """The seed favours vehicles with these traits, and never picks one with an `unsuited` trait."""
    unsuited: Listed[Name] = ()
    conditions: Annotated[tuple[Annotated[Condition, short_for("name")], ...], Field(min_length=1, max_length=200)] = (
        Condition.model_construct(name="A quiet night"),
    )

    plan: Annotated[PlanName, keyword(PlanName, suburb="cul-de-sacs", docks="yards", open_country="flats")] = "warren"
    density: Annotated[DensityName, keyword(DensityName)] = "medium"
    water: Annotated[WaterName, keyword(WaterName)] = "none"
    rail: bool = False
    parks: Annotated[int, Field(ge=0, le=60), BeforeValidator(whole_number)] = 8
    """The percentage of blocks that are green."""
    features: Listed[Annotated[FeatureName, keyword(FeatureName)]] = ()
    terrain: Terrain | None = None
    """The terrain of every road that does not set its own."""
    roads: dict[Road, Annotated[DistrictRoad, short_for("name")]] = Field(default={})
    localities: Listed[PlaceName] = ()
    """The seed picks one as the map's title."""
    landmarks: Landmarks = ()
    foot_landmarks: Landmarks = ()
    exits: Listed[PlaceName] = ()
    foot_exits: Listed[PlaceName] = ()

    @property
    def key(self) -> str:
        return slug(self.name)

    def world_for(self, own: str | None) -> str | None:
        """Returns whose cards it deals to a game from some world."""
        return own if own in self.also_in else self.setting or own

    def road(self, road: RoadName) -> DistrictRoad:
        return self.roads.get(road) or DistrictRoad()

    def local_roads(self, on_foot: bool = False) -> dict[RoadName, LocalRoad]:
        if on_foot:
            return {road: LocalRoad(name=name) for road, name in FOOT_ROADS.items()}
        return {
            road: LocalRoad(name=self.road(road).name or road.title(), terrain=self.road(road).terrain or self.terrain)
            for road in ROADS
        }

    def faults(self) -> Iterable[Fault]:
        if not self.key:
            yield Fault(("name",), f"'{self.name}' cannot name a kit's folder; put a letter or a digit in it")
        unsuited = {fold(trait) for trait in self.unsuited}
        for index, trait in enumerate(self.suits):
            if fold(trait) in unsuited:
                yield Fault(("suits", index), f"'{trait}' is also under unsuited; take it out of one list")
        road_names = [road.name for road in self.local_roads().values()]
        for index in _repeats(road_names):
            message = f"two road classes are called '{road_names[index]}'; give each its own name for the map's key"
            yield Fault(("roads",), message)
        for field, names in (
            ("landmarks", [landmark.name for landmark in self.landmarks]),
            ("foot_landmarks", [landmark.name for landmark in self.foot_landmarks]),
            ("exits", self.exits),
            ("foot_exits", self.foot_exits),
            ("conditions", [condition.name for condition in self.conditions]),
        ):
            for index in _repeats(names):
                yield Fault((field, index), f"'{names[index]}' is listed twice; rename or remove one", warning=True)


def _repeats(names: Sequence[str]) -> list[int]:
    folded = [fold(name) for name in names]
    return [index for index, name in enumerate(folded) if name in folded[:index]]
