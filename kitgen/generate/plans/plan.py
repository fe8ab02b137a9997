"""What every street plan does: lay out streets and water, then build round the route."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import ClassVar, NamedTuple

import numpy as np
import shapely
from numpy.random import Generator

from kitgen.generate.network import Network, Street, passable
from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import SUN, Builder, Division
from kitgen.generate.plans.geometry import CENTRE, FRAME, NOTHING, Array, Shape
from kitgen.generate.plans.streets import Built, classed, joined, leads
from kitgen.generate.plans.surroundings import Order, build_to_order, drawn_beside, flanked, middle
from kitgen.generate.plans.waters import Shore, channel, dig, draw_water, moor_boats
from kitgen.rules.district import District
from kitgen.rules.obstacle import NeedName, RoadName
from kitgen.rules.route_map import WHOLE_FRAME, WIDTH, Box, Layer, SceneryName, Stretch


class CityWall:
    """A rampart down one side of the map, with the living city behind it."""

    def __init__(self, chance: Generator) -> None:
        y = np.linspace(-25, 190, 6)
        x = 14 + chance.uniform(-3, 3, 6) + np.linspace(-1, 1, 6) * chance.choice([-9, 9])
        line = np.column_stack([x, y])
        behind = np.vstack([line, [(-40, 190), (-40, -25)]])
        if chance.random() < 0.35:
            line, behind = (points * (-1, 1) + (WIDTH, 0) for points in (line, behind))
        self.line = shapely.LineString(line)
        self.ground: Shape = shapes.inset(shapely.Polygon(behind), -4)

    def draw(self, sketch: Builder, water: Shape) -> None:
        city = shapely.intersection(shapes.inset(self.ground, 7), FRAME)
        for block in shapes.pieces(shapely.difference(city, shapes.grown(water, 1)), 4):
            sketch.buildings(block, Division(3.6, 12))
        points, angles = shapes.stations(self.line, 24)
        bastions = shapes.discs(points, 4, 8)
        rampart = shapes.merged([shapes.inset(self.line, -2.1), *bastions])
        sketch.add("shadow", shapes.shifted(rampart, SUN * 1.6), storey=1)
        sketch.add("wall", rampart, storey=1)
        sketch.add("building_dark", shapes.discs(points, 2.3, 8), storey=2)
        points, angles = shapes.stations(self.line, 2.4)
        walk = shapes.rectangles(points, 1.3, 1.3, angles)
        sketch.add("building", walk[~shapely.intersects(walk, shapes.merged(bastions))], storey=2)


def railway(sketch: Builder, route: Shape, places: Array, water: Shape, barred: Shape) -> Shape:
    """Lays a double track where it least disturbs the route, and gives the ground that it takes."""
    chance = sketch.chance
    courses = []
    for _ in range(16):
        bends = np.column_stack([np.linspace(-160, 160, 5), chance.uniform(-45, 45) + chance.uniform(-9, 9, 5)])
        turned = shapes.turned(bends, chance.uniform(-0.1, 0.1) * math.pi)
        courses.append(shapely.LineString(shapes.smoothed(CENTRE + turned, 3)))
    avoided = shapes.merged([shapes.grown(route, 4), *shapes.discs(places, 8, 8), water])
    line = courses[int(np.argmin(shapely.length(shapely.intersection(courses, avoided))))]
    tracks = shapely.difference(shapely.intersection(shapely.offset_curve(line, [-0.9, 0.9]), FRAME), barred)
    sketch.add("rail", shapely.difference(tracks, water))
    sketch.add("bridge", shapely.intersection(line, shapely.intersection(shapes.grown(water, 0.8), FRAME)), 3.6)
    sketch.add("rail", shapely.intersection(tracks, shapes.grown(water, 0.9)), storey=1)
    return shapes.grown(line, 2.1)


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
    on_foot: ClassVar[bool] = False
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
        self.district = district
        self.random = random
        self.first_state = random.getstate()
        self.sketch = Builder(random)
        self.chance = self.sketch.chance
        self.coarseness = COARSENESS[district.density]
        self.shore = Shore(self.chance)
        self.streets = self.lay_streets()
        self.water = self.lay_water()
        self.wall = CityWall(self.chance) if "wall" in district.features else None
        self.barred = self.wall.ground if self.wall else NOTHING
        self.built_up: list[Shape] = []
        self.filled: list[Order] = []
        self.unfinished: list[Callable[[], None]] = []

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

    def network(self, window: Box = WHOLE_FRAME) -> Network:
        return Network(self.streets, self.water, self.barred, window)

    def natural(self, need: NeedName) -> Shape:
        """Where a need is met whatever the route, so that a route can make for it."""
        if need == "cliff" and self.district.plan != "hills":
            return NOTHING
        return self.water if need in ("water", "bridge", "cliff") else NOTHING

    def lay_out(self, stretches: Sequence[Stretch], orders: Sequence[Order] = ()) -> None:
        """Builds enough round a route to tell what is beside it, and leaves the slow work for `scenery`."""
        self.stretches = stretches
        self.orders = orders
        self.route: Shape = shapely.MultiLineString([stretch.path for stretch in stretches])
        self.places = np.array(list(dict.fromkeys(stretch.path[end] for stretch in stretches for end in (0, -1))))
        if self.ground:
            self.sketch.add(self.ground, FRAME)
        with np.errstate(all="ignore"):  # GEOS can divide by zero on the way to a sound shape, and NumPy would warn.
            self.build()

    def beside(self) -> list[tuple[NeedName, ...]]:
        """What lies along each stretch, once the plan is laid out."""
        lines = [middle(stretch) for stretch in self.stretches]
        found = [self.surroundings(line, stretch) for line, stretch in zip(lines, self.stretches, strict=True)]
        for need, near in drawn_beside(self.sketch, lines).items():
            for index in near:
                found[index].add(need)
        for order in self.filled:
            found[order.stretch].add(order.need)
        return [tuple(sorted(needs)) for needs in found]

    def surroundings(self, line: Shape, stretch: Stretch) -> set[NeedName]:
        """What a stretch is among, where that is not drawn yet."""
        return {"buildings" if flanked(line, self.built_up) else "open"}

    def scenery(self) -> tuple[Layer, ...]:
        with np.errstate(all="ignore"):
            while self.unfinished:
                self.unfinished.pop(0)()
        return self.sketch.layers()

    def fill_orders(self, land: Shape) -> Shape:
        """Builds what the set pieces need beside them, and gives the land that is left."""
        for order in self.orders:
            if plot := build_to_order(self.sketch, order.need, middle(self.stretches[order.stretch]), land):
                self.filled.append(order)
                land = shapely.difference(land, shapes.grown(plot, 0.6))
        return land

    def build(self) -> None:
        self.built = self.built_streets()
        self.paved = self.build_streets(self.built)
        taken = [self.paved, shapes.grown(self.water, 0.8), self.barred, *self.reserved()]
        if not self.water.is_empty:
            draw_water(self.sketch, self.water)
            self.launch_boats(shapely.difference(shapely.intersection(self.water, FRAME), self.paved))
        if self.embanked and self.district.water in ("canal", "river"):
            self.sketch.add("street", shapely.difference(shapes.grown(self.water, 1.9).boundary, self.barred), 1.8)
            taken.append(shapes.grown(self.water, 3.1))
        if self.wall:
            self.wall.draw(self.sketch, self.water)
        if self.district.rail:
            taken.append(railway(self.sketch, self.route, self.places, self.water, self.barred))
        land = self.fill_orders(shapely.difference(FRAME, shapes.merged(taken)))
        self.build_blocks(dig(self.sketch, self.district, land, self.route))

    def reserved(self) -> list[Shape]:
        """Builds the plan's set pieces, and gives the ground that they take."""
        return []

    def launch_boats(self, open_water: Shape) -> None:
        if self.district.water == "basins":
            open_water = moor_boats(self.sketch, open_water, 32, 0.5)
            moor_boats(self.sketch, open_water, 15, 0.3)
        else:
            moor_boats(self.sketch, open_water, 6, 0.05 if self.district.water == "canal" else 0.025)

    def built_streets(self) -> Built:
        ways_off = leads(self.streets, self.stretches)
        found = classed(self.streets, self.stretches)
        return joined([(street, road) for street, road in found if road or street in ways_off or self.keeps(street)])

    def keeps(self, street: Street) -> bool:
        return street.grand or self.random.random() < self.side_streets

    def build_streets(self, built: Built) -> Shape:
        """Draws the streets and their bridges, and gives the ground that they cover."""
        lines = shapes.polylines([street.path for street, _ in built])
        widths = np.array([self.width(street, road) for street, road in built])
        on_route = np.array([road is not None for _, road in built])
        grand = np.array([street.grand for street, _ in built])
        carried = on_route | (passable(lines, self.water) & (grand | (self.chance.random(len(lines)) < 0.35)))
        lines[~carried] = _short_of(lines[~carried], shapes.grown(self.water, 2.2))
        lines[~on_route] = _short_of(lines[~on_route], self.barred)
        bank = shapes.grown(self.water, 0.9)
        spanning = carried & shapely.intersects(lines, self.water)
        for width in sorted(set(widths.tolist())):
            these = widths == width
            self.draw_streets(lines[these & (on_route | grand)], lines[these & ~(on_route | grand)], width)
            self.sketch.add("bridge", shapely.intersection(lines[these & spanning], bank), width)
        if self.raised_skyways:
            decks = self.lines_of("skyway")
            shade = shapely.buffer(decks, 2.3, cap_style="flat", quad_segs=3)
            self.sketch.add("shadow", shapes.shifted(shade, SUN * 1.6), storey=1)
            self.sketch.add("bridge", decks, 3, storey=3)
        return shapes.merged(shapely.buffer(shapely.simplify(lines, 0.1), widths / 2 + 0.35, quad_segs=2))

    def lines_of(self, road: RoadName) -> Shape:
        return shapes.polylines([stretch.path for stretch in self.stretches if stretch.road == road])

    def width(self, street: Street, road: RoadName | None) -> float:
        look = street.grade if street.grand else None
        return float(max(getattr(self.widths, road or "side"), getattr(self.widths, look or "side")))

    def draw_streets(self, main: Array, side: Array, width: float) -> None:
        self.sketch.add("street", main, width)
        self.sketch.add(self.side_street, side, width)

    def build_blocks(self, land: Shape) -> None:
        blocks = list(shapes.pieces(land, 4))
        self.random.shuffle(blocks)
        roomy = [index for index, block in enumerate(blocks) if block.area > max(70, 2.3 * block.length)]
        ordinary = dict(enumerate(blocks))
        parks = Special(self.green, self.district.parks / 100, 1100)
        for build, share, largest in (parks, *self.features()):
            suited = [index for index in roomy if index in ordinary and blocks[index].area < largest]
            for index in suited[: math.ceil(share * len(roomy))]:
                block = ordinary.pop(index)
                if build == self.green:
                    build(block)
                else:
                    self._build_later(build, block)
        for block in ordinary.values():
            self._build_later(self.fill, block)

    def _build_later(self, build: Callable[[Shape], None], block: Shape) -> None:
        self.unfinished.append(partial(build, block))
        self.built_up.append(self.built_part(block))

    def built_part(self, block: Shape) -> Shape:
        """The part of a block that buildings will stand on."""
        return block

    def features(self) -> list[Special]:
        offered = {
            "markets": Special(self.sketch.market, 0.06, 260),
            "malls": Special(self.sketch.mall, 0.08, 900),
            "tanks": Special(self.sketch.tanks, 0.11, 700),
            "towers": Special(self.sketch.towers, 0.72, math.inf),
        }
        return [special for feature, special in offered.items() if feature in self.district.features]

    def green(self, block: Shape) -> None:
        self.sketch.park(block)


def _short_of(lines: Array, area: Shape) -> Array:
    shapely.prepare(area)
    reaching = shapely.intersects(area, lines)
    lines[reaching] = shapely.difference(lines[reaching], area)
    return lines
