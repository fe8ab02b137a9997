"""A route map: places, the stretches between them, and the scenery around them."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from kitgen.rules.obstacle import Road, RoadName
from kitgen.rules.values import Icon, Model, Name, keyword

WIDTH, HEIGHT = 196.0, 164.0
"""A map's frame in millimetres, the same on every paper. The origin is at the bottom left."""

Point = tuple[float, float]
TerrainName = Literal["open", "closed", "tight"]
Terrain = Annotated[TerrainName, keyword(TerrainName)]


class Place(Model):
    id: str
    name: Name
    role: Literal["start", "junction", "exit"]
    icon: Icon = ""
    at: Point = (0, 0)


class Stretch(Model):
    origin: str = Field(alias="from")
    to: str
    road: Road
    obstacle: int | None = None
    path: tuple[Point, ...] = ()


class LocalRoad(Model):
    """A road class as one district knows it. Without a terrain, the system's table decides."""

    name: Name
    terrain: Terrain | None = None


class RouteMap(Model):
    title: str
    places: tuple[Place, ...]
    stretches: tuple[Stretch, ...]
    roads: dict[RoadName, LocalRoad]

    @property
    def start(self) -> Place:
        return next(place for place in self.places if place.role == "start")

    @property
    def sites(self) -> list[Stretch]:
        """The stretches that have an obstacle, in the order of their numbers."""
        return sorted((stretch for stretch in self.stretches if stretch.obstacle), key=lambda site: site.obstacle or 0)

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
