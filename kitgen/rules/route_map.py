"""A route map: places, the stretches between them, and the scenery around them."""

import math
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field

from kitgen.rules.obstacle import NeedName, Road, RoadName
from kitgen.rules.values import Icon, Model, Name, keyword

WIDTH = 196.0
HEIGHT = 164.0
"""A map's frame in millimetres, the same on every paper. The origin is at the bottom left."""

PLACE_RADIUS = 3.4
SITE_RADIUS = 2.8
"""Half the width of a place's marker and of an obstacle's, in millimetres."""
LABEL_POINTS = 7.5
LABEL_LEADING = 2.9
LABEL_PADDING = 0.7
"""A label's type size, then its line spacing and the margin round it in millimetres."""
SCALE_PLATE = (37.0, 6.0)
SCALE_LENGTH = 20.0

Millimetres = Annotated[float, Field(ge=-1000, le=1000)]
Point = tuple[Millimetres, Millimetres]
Box = tuple[Millimetres, Millimetres, Millimetres, Millimetres]
"""Left, bottom, right and top."""
WHOLE_FRAME: Box = (0, 0, WIDTH, HEIGHT)
TerrainName = Literal["open", "closed", "tight"]
Terrain = Annotated[TerrainName, keyword(TerrainName)]


SceneryName = Literal[
    "bridge", "building", "building_dark", "building_light", "carriageway", "cliff", "container", "contour", "crack",
    "crater", "detail", "field", "floor", "glass", "ground", "hatch", "index_contour", "lane_marks", "machinery",
    "park", "partition", "paving", "rail", "ripple", "rock", "rubble", "sand", "shadow", "street", "track", "tree",
    "tunnel", "wall", "water",
]  # fmt: skip


class Layer(Model):
    """Scenery of one kind. Layers are painted in order."""

    kind: SceneryName
    width: Annotated[float, Field(ge=0, le=50)] = 0
    """In millimetres, for a kind that is drawn along a line."""
    shapes: Annotated[str, Field(pattern=r"^-?[0-9]{1,5} -?[0-9]{1,5}([,;]-?[0-9]{1,5} -?[0-9]{1,5})*$", repr=False)]
    """Lines or rings in tenths of a millimetre, as ``x y,x y;x y,x y``. A hole runs clockwise."""


Scenery = tuple[Layer, ...]


class Label(Model):
    """A place's name as the map prints it, and the space that is kept clear for it."""

    lines: tuple[str, ...]
    box: Box


METRES_A_YARD = 0.9144


class ScaleBar(Model):
    at: Point
    metres: int
    """What `SCALE_LENGTH` on the map stands for."""
    unit: Literal["metres", "yards"] = "metres"
    """What it is labelled in."""

    @property
    def label(self) -> str:
        if self.unit == "yards":
            return f"{round(self.metres / METRES_A_YARD, -1):.0f} yd"
        return f"{self.metres / 1000:g} km" if self.metres >= 1000 else f"{self.metres} m"


class Place(Model):
    id: str
    name: Name
    role: Literal["start", "junction", "exit"]
    icon: Icon = ""
    at: Point = (0, 0)
    label: Label | None = None


class Stretch(Model):
    origin: str = Field(alias="from")
    to: str
    road: Road
    obstacle: int | None = None
    path: tuple[Point, ...] = ()
    beside: tuple[NeedName, ...] = ()
    """What the map shows along it. A card is dealt here only if this has all that the card needs."""
    set_piece: str = ""
    """The name of the obstacle that the GM pinned here, which every deal keeps."""
    finale: bool = False
    """It is the last of a quick chase."""

    @property
    def length(self) -> float:
        return sum(math.dist(*step) for step in pairwise(self.path))

    @property
    def site_at(self) -> Point:
        """Where an obstacle's marker would go: halfway, leaving room for the arrow at the far end."""
        return self.along((self.length - 3.5) / 2)

    def along(self, distance: float) -> Point:
        for (x, y), (next_x, next_y) in pairwise(self.path):
            step = math.hypot(next_x - x, next_y - y)
            if step and distance <= step:
                return x + (next_x - x) * distance / step, y + (next_y - y) * distance / step
            distance -= step
        return self.path[-1] if self.path else (0, 0)


class LocalRoad(Model):
    """A road class as one district knows it. Without a terrain, the system's table decides."""

    name: Name
    terrain: Terrain | None = None


class Survey(Model):
    """Where in a map's random stream its streets were laid, so that they can be laid again."""

    seed: Name
    draws: Annotated[int, Field(ge=0, le=10**7)]


class RouteMap(Model):
    title: str
    places: tuple[Place, ...]
    stretches: tuple[Stretch, ...]
    roads: dict[RoadName, LocalRoad]
    on_foot: bool = False
    scale_bar: ScaleBar | None = None
    window: Box = WHOLE_FRAME
    """The part of the frame that holds the route and its labels."""
    survey: Survey | None = None
    scenery: Scenery = ()

    def measured_in(self, unit: Literal["metres", "yards"]) -> Self:
        bar = self.scale_bar and self.scale_bar.model_copy(update={"unit": unit})
        return self.model_copy(update={"scale_bar": bar})

    def with_scenery(self, scenery: Scenery) -> Self:
        return self.model_copy(update={"scenery": scenery})

    @property
    def start(self) -> Place:
        return next(place for place in self.places if place.role == "start")

    @property
    def sites(self) -> list[Stretch]:
        """The stretches that have an obstacle, in the order of their numbers."""
        return sorted((stretch for stretch in self.stretches if stretch.obstacle), key=lambda site: site.obstacle or 0)

    @property
    def finale(self) -> Stretch | None:
        return next((stretch for stretch in self.stretches if stretch.finale), None)

    def place(self, place_id: str) -> Place:
        return next(place for place in self.places if place.id == place_id)

    def leaving(self, place_id: str) -> list[Stretch]:
        return [stretch for stretch in self.stretches if stretch.origin == place_id]

    def ways_from(self, place_id: str) -> list[tuple[Stretch, ...]]:
        """Every way from a place to an exit."""
        return [(first, *rest) for first in self.leaving(place_id) for rest in self.ways_from(first.to)] or [()]

    @cached_property
    def ways(self) -> list[tuple[Stretch, ...]]:
        return self.ways_from(self.start.id)
