"""What every street plan does: lay out streets and water, then build round the route."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import ClassVar, NamedTuple

import numpy as np
import shapely

from kitgen.generate.network import Network, Street, passable
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.barriers import CityWall, railway
from kitgen.generate.plans.fills import SUN, Builder
from kitgen.generate.plans.geometry import FRAME, NOTHING, Array, Shape
from kitgen.generate.plans.hollows import dig
from kitgen.generate.plans.side_streets import Built, classed, joined, leads
from kitgen.generate.plans.waters import Shore, channel, draw_water, moor_boats
from kitgen.rules.district import District
from kitgen.rules.obstacle import RoadName
from kitgen.rules.route_map import Layer, SceneryName, Stretch

COARSENESS = {"dense": 1.0, "medium": 1.3, "sparse": 1.75}


class Widths(NamedTuple):
    """Of a street off the route, and of each road class."""

    side: float = 2
    alley: float = 2
    street: float = 2.8
    arterial: float = 4
    skyway: float = 4


class Special(NamedTuple):
    """Something to build on a share of the roomy blocks, up to a largest area."""

    build: Callable[[Shape], None]
    share: float
    largest: float


class Plan:
    metres: ClassVar[int] = 200
    """What the scale bar stands for."""
    ground: ClassVar[SceneryName | None] = "ground"
    side_street: ClassVar[SceneryName] = "street"
    side_streets: ClassVar[float] = 1
    """The share of main streets off the route that are built."""
    widths: ClassVar[Widths] = Widths()
    raised_skyways: ClassVar[bool] = True
    stray_skyways: ClassVar[bool] = True
    """Whether any street will do for a skyway, and not only one that the plan draws as such."""
    embanked: ClassVar[bool] = True
    """Whether a street runs along each bank of a canal or river."""

    def __init__(self, district: District, random: Random) -> None:
        self.district, self.random = district, random
        self.sketch = Builder(random)
        self.chance = self.sketch.chance
        self.coarseness = COARSENESS[district.density]
        self.shore = Shore(self.chance)
        self.streets = self.lay_streets()
        self.water = self.lay_water()
        self.wall = CityWall(self.water, self.chance) if "wall" in district.features else None
        self.barred = self.wall.ground if self.wall else NOTHING

    def lay_streets(self) -> list[Street]:
        raise NotImplementedError

    def fill(self, block: Shape) -> None:
        """Builds an ordinary block."""
        raise NotImplementedError

    def lay_water(self) -> Shape:
        kind = self.district.water
        if kind in ("canal", "river"):
            return channel(self.streets, kind == "river", self.chance)
        return self.shore.sea() if kind == "sea" else self.shore.basins(self.chance) if kind == "basins" else NOTHING

    def network(self) -> Network:
        return Network(self.streets, self.water, self.barred)

    def scenery(self, stretches: Sequence[Stretch]) -> tuple[Layer, ...]:
        self.stretches = stretches
        self.route: Shape = shapely.MultiLineString([stretch.path for stretch in stretches])
        self.places = np.array(list(dict.fromkeys(stretch.path[end] for stretch in stretches for end in (0, -1))))
        if self.ground:
            self.sketch.add(self.ground, FRAME)
        with np.errstate(all="ignore"):  # GEOS can divide by zero on the way to a sound shape, and NumPy would warn.
            self.build()
        return self.sketch.layers()

    def build(self) -> None:
        roads = self.build_streets()
        taken = [roads, shapes.grown(self.water, 0.8), self.barred, *self.reserved()]
        if not self.water.is_empty:
            draw_water(self.sketch, self.water, self.chance)
            self.launch_boats(shapely.difference(shapely.intersection(self.water, FRAME), roads))
        if self.embanked and self.district.water in ("canal", "river"):
            self.sketch.add("street", shapely.difference(shapes.grown(self.water, 1.9).boundary, self.barred), 1.8)
            taken.append(shapes.grown(self.water, 3.1))
        if self.wall:
            self.wall.draw(self.sketch)
        if self.district.rail:
            taken.append(railway(self.sketch, self.route, self.places, self.water, self.barred))
        self.build_blocks(dig(self.sketch, self.district, shapely.difference(FRAME, shapes.merged(taken)), self.route))

    def reserved(self) -> list[Shape]:
        """Builds the plan's set pieces, and gives the ground that they take."""
        return []

    def launch_boats(self, open_water: Shape) -> None:
        if self.district.water == "basins":
            open_water = moor_boats(self.sketch, open_water, 32, self.chance, 0.5)
            moor_boats(self.sketch, open_water, 15, self.chance, 0.3)
        else:
            moor_boats(self.sketch, open_water, 6, self.chance, 0.05 if self.district.water == "canal" else 0.025)

    def built_streets(self) -> Built:
        ways_off, found = leads(self.streets, self.stretches), classed(self.streets, self.stretches)
        return joined([(street, road) for street, road in found if road or street in ways_off or self.keeps(street)])

    def keeps(self, street: Street) -> bool:
        return street.grand or self.random.random() < self.side_streets

    def build_streets(self) -> Shape:
        """Draws the streets and their bridges, and gives the ground that they cover."""
        built = self.built_streets()
        lines = np.array([shapely.LineString(street.path) for street, _ in built])
        widths = np.array([self.width(street, road) for street, road in built])
        on_route = np.array([road is not None for _, road in built])
        grand = np.array([street.grand for street, _ in built])
        carried = on_route | (passable(lines, self.water) & (grand | (self.chance.random(len(lines)) < 0.35)))
        lines[~carried] = _short_of(lines[~carried], shapes.grown(self.water, 2.2))
        lines[~on_route] = _short_of(lines[~on_route], self.barred)
        bank = shapes.grown(self.water, 0.9)
        for width in sorted(set(widths.tolist())):
            these = widths == width
            self.draw_streets(lines[these & (on_route | grand)], lines[these & ~(on_route | grand)], width)
            spanning = lines[these & carried]
            self.sketch.add(
                "bridge", shapely.intersection(spanning[shapely.intersects(spanning, self.water)], bank), width
            )
        if self.raised_skyways:
            decks = np.array([shapely.LineString(s.path) for s in self.stretches if s.road == "skyway"], dtype=object)
            shade = shapely.buffer(decks, 2.3, cap_style="flat", quad_segs=3)
            self.sketch.add("shadow", shapes.shifted(shade, SUN * 1.6), storey=1)
            self.sketch.add("bridge", decks, 3, storey=3)
        return shapes.merged(shapely.buffer(shapely.simplify(lines, 0.1), widths / 2 + 0.35, quad_segs=2))

    def width(self, street: Street, road: RoadName | None) -> float:
        widths = self.widths._asdict()
        return float(max(widths[road or "side"], widths[street.grade if street.grand and street.grade else "side"]))

    def draw_streets(self, main: Array, side: Array, width: float) -> None:
        self.sketch.add("street", main, width)
        self.sketch.add(self.side_street, side, width)

    def build_blocks(self, land: Shape) -> None:
        blocks = list(shapes.pieces(land, 4))
        self.random.shuffle(blocks)
        roomy = [index for index, block in enumerate(blocks) if block.area > max(70, 2.3 * block.length)]
        ordinary = dict(enumerate(blocks))
        for build, share, largest in self.special_blocks():
            suited = [index for index in roomy if index in ordinary and blocks[index].area < largest]
            for index in suited[: math.ceil(share * len(roomy))]:
                build(ordinary.pop(index))
        for block in ordinary.values():
            self.fill(block)

    def special_blocks(self) -> list[Special]:
        """Parks, then the district's features."""
        offered = {
            "markets": Special(self.sketch.market, 0.06, 260),
            "malls": Special(self.sketch.mall, 0.08, 900),
            "tanks": Special(self.sketch.tanks, 0.11, 700),
            "towers": Special(self.sketch.towers, 0.72, math.inf),
        }
        features = [special for feature, special in offered.items() if feature in self.district.features]
        return [Special(self.green, self.district.parks / 100, 1100), *features]

    def green(self, block: Shape) -> None:
        self.sketch.park(block)


def _short_of(lines: Array, area: Shape) -> Array:
    shapely.prepare(area)
    reaching = shapely.intersects(area, lines)
    lines[reaching] = shapely.difference(lines[reaching], area)
    return lines
