"""What can stand on a block in any plan: its lots and lanes, what fills them, and the scenery that collects it all."""

import math
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike

from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.geometry import FRAME, Array, Shape, clipped, extent, grain, pieces, turned
from kitgen.rules.route_map import HEIGHT, WIDTH, Layer, SceneryName

PAINTING_ORDER: tuple[SceneryName, ...] = (
    "ground", "rock", "hatch", "tunnel", "field", "park", "crack", "sand", "contour", "index_contour", "paving",
    "water", "ripple", "cliff", "crater", "rail", "shadow", "track", "street", "carriageway", "lane_marks", "bridge",
    "building_light", "building", "building_dark", "floor", "glass", "container", "machinery", "partition",
    "detail", "rubble", "tree", "wall",
)  # fmt: skip


class Sketch:
    """A map's scenery so far, and the random streams that it is drawn from."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.chance = np.random.default_rng(random.getrandbits(64))
        self._shapes: dict[tuple[int, int, float], list[Array]] = {}

    def add(self, kind: SceneryName, shapes: Shape, width: float = 0, storey: int = 0) -> None:
        """A higher storey is painted over everything on a lower one."""
        layer = self._shapes.setdefault((storey, PAINTING_ORDER.index(kind), width), [])
        layer.append(np.asarray(shapes, dtype=object).ravel())

    def dots(self, kind: SceneryName, points: Array, width: float, storey: int = 0) -> None:
        self.add(kind, shapely.points(points), width, storey)

    def outline(self, kind: SceneryName, areas: Shape, width: float = 0, storey: int = 0) -> None:
        self.add(kind, shapely.boundary(pieces(areas)), width, storey)

    def ticks(self, kind: SceneryName, starts: Array, ends: Array, width: float = 0, storey: int = 0) -> None:
        self.add(kind, shapely.linestrings(np.stack([starts, ends], axis=1)), width, storey)

    def stamp(self, kind: SceneryName, line: ArrayLike, centres: Array, angles: ArrayLike, storey: int = 0) -> None:
        self.add(kind, shapely.linestrings(shapes.stamped(line, centres, angles)), storey=storey)

    def drawn(self, kind: SceneryName) -> Array:
        """Every separate shape of one kind so far."""
        order = PAINTING_ORDER.index(kind)
        found = [each for (_, drawn, _), shapes in self._shapes.items() if drawn == order for each in shapes]
        return np.asarray(shapely.get_parts(np.concatenate([np.empty(0, dtype=object), *found])))

    def layers(self) -> tuple[Layer, ...]:
        return tuple(
            Layer(kind=PAINTING_ORDER[kind], width=width, shapes=packed)
            for (_, kind, width), shapes in sorted(self._shapes.items())
            if (packed := _packed(np.concatenate(shapes)))
        )


def _packed(shapes: Shape) -> str:
    shapely.prepare(FRAME)
    parts = shapely.get_parts(shapes)
    parts = parts[shapely.intersects(FRAME, parts)]
    is_area = shapely.get_dimensions(parts) == 2
    areas = parts[is_area]
    lines = np.concatenate([shapely.get_rings(shapely.orient_polygons(areas)), parts[~is_area]])
    points, owners = shapely.get_coordinates(lines, return_index=True)
    tenths = np.rint(points * 10).astype(int)
    firsts = np.diff(owners, prepend=-1) != 0
    keep = firsts | np.diff(tenths, axis=0, prepend=[[0, 0]]).any(axis=1)
    if len(areas):
        keep &= firsts | ~np.roll(firsts, -1)  # An area is closed when it is painted.
    template = "".join(np.where(firsts[keep], ";%d %d", ",%d %d").tolist())
    return (template % tuple(tenths[keep].ravel().tolist()))[1:]


class Division(NamedTuple):
    lot: float
    """The longest that a lot's side may be, on average."""
    lane_every: float = math.inf
    lane: float = 1.0
    gap: float = 0.0
    """Between neighbouring lots."""
    skew: float = 0.0
    """How far from square a cut may be."""


def _cut_up(low: Array, high: Array, division: Division, random: Random) -> tuple[Array, Array]:
    """Cuts up the box between two corners, and gives the corners of each lot and the ends of each lane."""
    # Complex numbers are the cheapest points that Python has.
    waiting = [(complex(*low), complex(high[0], low[1]), complex(*high), complex(low[0], high[1]))]
    lots = []
    lanes = []
    while waiting:
        a, b, c, d = waiting.pop()
        ab, bc, cd, da = abs(b - a), abs(c - b), abs(c - d), abs(d - a)
        if ab + cd < da + bc:
            a, b, c, d = b, c, d, a
            ab, bc, cd, da = bc, cd, da, ab
        length = (ab + cd) / 2
        breadth = (da + bc) / 2
        if length < division.lot * (0.7 + 0.65 * random.random()) or min(ab, cd) < 1.5:
            lots.append((a, b, c, d))
            continue
        is_lane = length > division.lane_every and breadth > division.lane_every / 3
        share = 0.36 + 0.28 * random.random()
        lean = division.skew * (2 * random.random() - 1) * breadth / length
        near = a + (b - a) * (share + lean)
        far = d + (c - d) * (share - lean)
        half = (division.lane + 0.5 if is_lane else division.gap) / 2
        near_gap = (b - a) / ab * half
        far_gap = (c - d) / cd * half
        waiting += [(a, near - near_gap, far - far_gap, d), (near + near_gap, b, c, far + far_gap)]
        if is_lane:
            overshoot = (far - near) / abs(far - near) * 0.8
            lanes.append((near - overshoot, far + overshoot))
    return np.array(lots).view(float).reshape(-1, 4, 2), np.array(lanes, dtype=complex).view(float).reshape(-1, 2, 2)


SUN = np.array([0.8, -0.6])
"""The way that shadows fall."""
SQUARE = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])
CRANE = np.array([(-1.3, -3), (1.3, -3), (1.3, -0.4), (0.4, -0.4), (0.3, 4.6), (-0.3, 4.6), (-0.4, -0.4), (-1.3, -0.4)])
TOWER_SHAPES = (
    SQUARE * 0.71,
    SQUARE * (0.88, 0.48),
    shapes.stamped([(0.72, 0.5), (0.5, 0.72)], np.zeros((4, 2)), np.arange(4) * math.pi / 2).reshape(-1, 2),
    shapes.heading(np.arange(6) * math.tau / 6),
    shapes.heading(np.arange(24) * math.tau / 24) * 0.88,
)


class Builder(Sketch):
    """A sketch that knows how to build."""

    def roofs(
        self, lots: Array, kinds: tuple[SceneryName, ...] = ("building", "building", "building_light", "building_dark")
    ) -> None:
        picks = self.chance.integers(len(kinds), size=len(lots))
        for pick, kind in enumerate(kinds):
            self.add(kind, lots[picks == pick])

    def divide(self, block: Shape, division: Division, angle: float | None = None) -> Array:
        """Gives a block's lots, and draws any lanes between them."""
        angle = grain(block) if angle is None else angle
        lots, lanes = _cut_up(*extent(block, angle), division, self.random)
        if len(lanes):
            lines = shapely.linestrings(turned(lanes, angle))
            self.add("street", shapely.intersection(lines, shapes.inset(block, -0.7)), division.lane)
        quads: Shape = shapely.polygons(turned(lots, angle))
        return pieces(clipped(quads[shapely.is_valid(quads)], block), 1.2)

    def buildings(self, block: Shape, division: Division, built: float = 0.94, angle: float | None = None) -> Array:
        lots = self.divide(block, division, angle)
        lots = lots[self.chance.random(len(lots)) < built]
        self.roofs(lots)
        return np.asarray(lots)

    def trees(self, points: Array, size: float = 1.7) -> None:
        large = self.chance.random(len(points)) < 0.4
        self.dots("tree", points[large], size)
        self.dots("tree", points[~large], round(size * 0.68, 1))

    def park(self, block: Shape) -> None:
        self.add("park", block)
        centre, radius = shapes.heart(block)
        lawn = shapes.inset(block, 1.1)
        if radius > 4.5 and self.random.random() < 0.4:
            walk = shapes.blob(centre, radius * 0.8, self.chance, 0.12)
            self.add("street", walk.boundary, 0.5)
            self.add("water", shapes.blob(centre, radius * 0.5, self.chance))
            lawn = shapely.difference(lawn, shapes.grown(walk, 0.9))
        elif radius > 3:
            corners = shapely.get_coordinates(shapely.simplify(block, 3))[:-1][:5]
            walks = shapely.intersection(shapely.multilinestrings([(centre, corner) for corner in corners]), block)
            self.add("street", walks, 0.5)
            self.dots("street", centre, 2.4)
            lawn = shapely.difference(lawn, shapes.grown(walks, 1.1))
        self.trees(shapes.scattered(lawn, 2.3, self.chance, 0.75))

    def market(self, block: Shape, stall: float = 1.5) -> None:
        angle = grain(block)
        self.add("paving", block)
        stalls = shapes.rectangles(shapes.ranks(block, stall * 1.25, stall * 1.6, angle), stall, stall * 0.8, angle)
        self.roofs(shapes.within(stalls, block), ("container", "container", "machinery"))

    def mall(self, block: Shape) -> None:
        """A big shed in a car park."""
        angle = grain(block)
        (centre, radius) = shapes.heart(block)
        long = radius * self.random.uniform(1.3, 2)
        wide = radius * self.random.uniform(0.55, 0.85)
        annexe = centre + turned((self.random.uniform(-0.3, 0.3) * long, self.random.uniform(-0.4, 0.4) * wide), angle)
        wings = [
            *shapes.rectangles(centre, long, wide, angle),
            *shapes.rectangles(annexe, long * 0.38, wide * 1.5, angle),
        ]
        shed = shapely.intersection(shapes.merged(wings), block)
        skylight = shapely.intersection(shapes.rectangles(centre, long * 0.7, wide * 0.25, angle), shed)
        car_park = shapely.difference(shapes.inset(block, 1.3), shapes.inset(shed, -1.4))
        bays = shapes.inside(shapes.ranks(block, 0.9, 3.3, angle), car_park)
        self.add("paving", block)
        self.add("building_dark", pieces(shed))
        self.add("container", pieces(skylight))
        self.stamp("detail", [(0, -1), (0, 1), (0, 0), (-0.45, 0), (0.45, 0)], bays, angle)

    def tanks(self, block: Shape, radius: float = 2.5) -> None:
        self.add("paving", block)
        centres = shapes.rows(block, radius * 2.3, radius * 2.3, grain(block), radius)
        self.add("shadow", shapes.discs(centres + SUN * 0.7, radius))
        self.add("machinery", shapes.discs(centres, radius))
        self.add("detail", shapely.boundary(shapes.discs(centres, radius * 0.6, 14)))

    def containers(self, block: Shape, length: float = 3.4) -> None:
        angle = self.random.choice([0, math.pi / 2]) + grain(block)
        stacks = shapes.ranks(block, length * 1.12, length * 1.65, angle)
        rows = shapes.stamped([(0, side * length * 0.41) for side in (-1, 0, 1)], stacks, angle).reshape(-1, 2)
        boxes = shapes.within(shapes.rectangles(rows, length, length * 0.36, angle), block)
        self.roofs(
            boxes[self.chance.random(len(boxes)) < 0.9], ("container", "container", "building_dark", "machinery")
        )

    def tower(self, centre: Array, radius: float, angle: float) -> None:
        """A stepped tower and its long shadow."""
        outline = TOWER_SHAPES[self.random.randrange(len(TOWER_SHAPES))] * radius
        base, roof, crown = (shapes.stamped(outline * size, centre, angle)[0] for size in (1, 0.72, 0.36))
        reach = SUN * radius * self.random.uniform(1.2, 2.4)
        self.add("shadow", shapely.convex_hull(shapely.multipoints(np.vstack([base, base + reach]))), storey=1)
        self.add("glass", shapely.polygons(base), storey=1)
        self.ticks("detail", base, roof, storey=1)
        self.add("building_light", shapely.polygons(roof), storey=2)
        if radius > 5.5 and len(outline) > 4 and self.random.random() < 0.35:
            pad = np.array([(-1, -1), (-1, 1), (-1, 0), (1, 0), (1, 1), (1, -1)]) * (0.16, 0.22) * radius
            self.stamp("partition", pad, centre, angle, storey=2)
        else:
            self.add("glass", shapely.polygons(crown), storey=2)

    def towers(self, block: Shape) -> None:
        """Towers on a plaza, with gardens or low wings between them."""
        angle = grain(block)
        left = block
        for _ in range(1 + int(block.area / 330)):
            centre, radius = shapes.heart(left)
            if radius < 3:
                break
            radius = min(radius * 0.95, self.random.uniform(5, 7.5))
            self.tower(centre, radius, angle)
            left = shapely.difference(left, shapes.discs(centre, radius + 3, 12)[0])
            if left.is_empty:
                return
        if self.random.random() < 0.3:
            self.add("park", block)
            self.trees(shapes.border(block, 1, 2.3), 1.3)
        else:
            self.roofs(self.divide(block, Division(9, gap=0.8), angle), ("building", "building_light"))

    def crater(self, centre: Array, radius: float) -> None:
        rim = shapes.blob(centre, radius, self.chance, 0.05)
        self.add("crater", rim, storey=1)
        self.add("building_dark", shapes.blob(centre, radius * 0.5, self.chance, 0.08), storey=1)
        points, angles = shapes.stations(shapes.edges(rim), 0.9)
        lengths = self.chance.uniform(0.12, 0.4, (len(points), 1)) * radius
        inward = shapes.heading(angles + math.pi / 2) * lengths
        self.ticks("partition", points[::2], (points + inward * 0.8)[::2], storey=1)
        self.ticks("detail", points, points - inward, storey=1)

    def broken_walls(self, shells: Array, roofed: Array, size: float = 1) -> None:
        """Walls with gaps in them, and what is left of some roofs."""
        chance = self.chance
        if len(roofed):
            eaves = shapely.get_exterior_ring(roofed)
            hits = shapely.line_interpolate_point(eaves, chance.random(len(roofed)), normalized=True)
            reach = chance.uniform(1.3, 3.8, (len(roofed), 11, 1))
            jagged = shapes.heading(np.arange(11) * math.tau / 11) * reach * size
            holes = shapely.polygons(shapely.get_coordinates(hits)[:, None] + jagged)
            self.roofs(pieces(shapely.difference(roofed, holes)), ("building", "building_dark"))
        walls = shapely.segmentize(shapely.get_exterior_ring(shells), 2.6 * size)
        points, owners = shapely.get_coordinates(walls, return_index=True)
        upright = (owners[1:] == owners[:-1]) & (chance.random(len(owners[1:])) < 0.6)
        self.ticks("partition", points[:-1][upright], points[1:][upright])

    def sheds(self, lots: Array, rib: float = 1.4) -> None:
        self.roofs(lots, ("building", "building_dark"))
        for shed in lots:
            self.add("detail", shapes.stripes(shed, rib, grain(shed) + math.pi / 2))

    def cranes(self, points: Array, angles: Array | float, size: float = 1) -> None:
        """Each jib reaches to the left of its angle."""
        self.add("wall", shapely.polygons(shapes.stamped(CRANE * size, points, angles)), storey=2)

    def cars(self, points: Array, angles: Array | float) -> None:
        """At walking scale."""
        self.roofs(shapes.grown(shapes.rectangles(points, 5.4, 1.6, angles), 0.6), ("building_dark", "container"))
        self.add("machinery", shapes.rectangles(points - shapes.heading(angles) * 0.4, 2.8, 2, angles))

    def cliffs(self, sea: Shape, height: float) -> None:
        """A drop to the sea, with stacks standing off it."""
        self.hachures(shapely.difference(shapes.grown(FRAME, 8), shapes.grown(sea, height)), height)
        offshore = shapely.difference(shapes.inset(sea, height), shapes.inset(sea, 2.5 * height))
        for stack in shapes.scattered(offshore, 2 * height, self.chance, 0.22):
            self.add("crater", shapes.blob(stack, self.random.uniform(0.3, 0.8) * height, self.chance))

    def salt_crust(self, size: float) -> None:
        """Cracks all over the map: a honeycomb with its corners shaken."""
        column, row = np.meshgrid(np.arange(-4, 4 + 2 * WIDTH // size), np.arange(-2, 3 + HEIGHT // (0.87 * size)))
        peak = (column + row) % 2 == 0
        corners = np.stack([column / 2, row * 0.87 + peak * 0.29], axis=-1)
        corners = (corners + self.chance.uniform(-0.19, 0.19, corners.shape)) * size
        corners += 0.5 * size * np.stack([shapes.Drift(self.chance, 7 * size)(corners) for _ in "xy"], axis=-1)
        self.add("crack", shapely.linestrings(corners))
        self.ticks("crack", corners[:-1][peak[:-1]], corners[1:][peak[:-1]])

    def hachures(self, top: Shape, length: float) -> None:
        """Ticks down the slope outside an area."""
        points, angles = shapes.stations(shapes.edges(top), 0.75)
        down = shapes.heading(angles - math.pi / 2) * self.chance.uniform(0.4, 1, (len(points), 1)) * length
        self.ticks("cliff", points, points + down)
        self.outline("cliff", top)

    def houses(self, land: Shape, spacing: float) -> None:
        """Identical houses round the edge of some land."""
        points, angles = shapes.stations(shapes.edges(shapely.simplify(shapes.inset(land, 1.9), 0.15)), spacing)
        spots: Shape = shapely.points(points)
        first, second = shapely.STRtree(spots).query(spots, "dwithin", 2.9)
        keep = np.ones(len(points), dtype=bool)
        for a, b in zip(first[first < second].tolist(), second[first < second].tolist(), strict=True):
            keep[b] &= not keep[a]
        slopes = shapes.stamped([(-1.2, 0), (1.2, 0), (1.2, 1.05), (-1.2, 1.05)], points[keep], angles[keep])
        self.add("building_light", shapes.rectangles(points[keep], 2.4, 2.1, angles[keep]))
        self.add("container", shapely.polygons(slopes))
