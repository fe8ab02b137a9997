"""Boxes beside the road, and the windows in them."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.art.palette import mix
from kitgen.art.scenes.stage import FOCUS, LEFT, Stage
from kitgen.pieces.drawing import Colour, Contour

CLOSE = 21
"""Within this many metres, a building has all of its detail."""
SMALLEST_WINDOW = 2.6
"""In the frame's units. Smaller ones would print as dirt."""


class Lot(NamedTuple):
    """Where a building may stand: the corner of it that is nearest to the road and to the camera."""

    side: int
    x: float
    z: float

    def out(self, distance: float) -> float:
        """The x this far from the lot's edge, away from the road."""
        return self.x + self.side * distance

    def set_back(self, distance: float, along: float = 0) -> "Lot":
        return Lot(self.side, self.out(distance), self.z + along)


class Block(NamedTuple):
    lot: Lot
    length: float
    height: float
    breadth: float = 9
    base: float = 0

    @property
    def far(self) -> float:
        return self.lot.z + self.length


def tower_height(stage: Stage, lot: Lot, low: float, high: float) -> float:
    """The nearest are kept low, so that the skyline shows above them."""
    height = stage.random.uniform(low, high) * min(1.0, 0.45 + lot.z / 50) * stage.headroom
    return height + (stage.eye * 0.45 if stage.way == "skyway" and lot.side == LEFT else 0)


def is_sunny(stage: Stage, lot: Lot) -> bool:
    return not stage.light.night and lot.side != LEFT


def wall_colour(stage: Stage, lot: Lot) -> Colour:
    """Of a wall that faces the road. Neighbours differ, so that each stands apart."""
    palette = stage.palette
    if is_sunny(stage, lot):
        stone = stage.random.choice((palette.glow, palette.accent, mix(palette.glow, palette.paper, 0.55)))
        return stage.sunlit(lot.z, stone)
    return stage.tone(lot.z, stage.random.choice((0.22, 0.34, 0.48)) + (0 if stage.light.night else 0.1))


def paint_block(stage: Stage, block: Block, wall: Colour | None = None, front: Colour | None = None) -> None:
    lot = block.lot
    back = lot.out(block.breadth)
    stage.fill(wall or wall_colour(stage, lot), [stage.wall(lot.x, block.base, block.height, lot.z, block.far)])
    if block.height < stage.eye:
        stage.fill(stage.tone(lot.z, 0.5), [stage.slab(lot.x, back, lot.z, block.far, block.height)])
    stage.fill(front or stage.tone(lot.z), [stage.face(lot.x, back, block.base, block.height, lot.z)])


def storeys(stage: Stage, block: Block, first: float, pitch: float) -> Iterator[float]:
    """The height of each floor that is in the frame."""
    ceiling = stage.eye + (stage.horizon + 12) * block.far / FOCUS * (1 + stage.lean)
    floor = stage.eye - (stage.height + 12 - stage.horizon) * block.far / FOCUS
    y = block.base + first
    while y + pitch * 0.8 < min(block.height, ceiling + pitch):
        if y + pitch > floor:
            yield y
        y += pitch


def paint_windows(stage: Stage, block: Block, first: float = 3, pitch: float = 2.1, bay: float = 1.9) -> None:
    """A grid of them, on the wall beside the road and on the front."""
    lot = block.lot
    tall = pitch * 0.58
    if tall * FOCUS / lot.z < SMALLEST_WINDOW:
        return
    lit: list[Contour] = []
    unlit: list[Contour] = []
    random = stage.random.random
    lit_share = stage.light.lit_share
    bays = max(1, int(block.length / bay))
    stride = block.length / bays
    is_close = lot.z < CLOSE
    # A neighbour hides most of the front, unless it is seen from above.
    columns = min(4 if stage.eye > 6 else 2, int(block.breadth / bay))
    for y in storeys(stage, block, first, pitch):
        for index in range(bays if is_close else 0):
            z = lot.z + stride * (index + 0.27)
            is_lit = random() < lit_share
            if stage.sees(lot.x, y, z + stride):
                (lit if is_lit else unlit).append(stage.wall(lot.x, y, y + tall, z, z + stride * 0.46))
        for index in range(columns):
            x = lot.out(bay * (index + 0.3))
            if random() < lit_share * 0.8 and stage.sees(x, y, lot.z):
                lit.append(stage.face(x, x + lot.side * bay * 0.42, y, y + tall, lot.z))
    stage.fill(stage.tone(lot.z, 0.15 if is_sunny(stage, lot) else -0.1), unlit)
    stage.fill(window_colour(stage, lot), lit, "outline" if is_close else "omit")


def window_colour(stage: Stage, lot: Lot) -> Colour:
    if is_sunny(stage, lot):
        return stage.tone(lot.z, 0.5)
    return stage.palette.accent if stage.light.night and lot.z < 30 else stage.palette.glow


def paint_cornice(stage: Stage, block: Block, y: float, colour: Colour, thickness: float = 0.35) -> None:
    """A band round the building that stands proud of its walls."""
    lot = block.lot
    edge = lot.out(-0.2)
    along = stage.wall(edge, y, y + thickness, lot.z, block.far)
    across = stage.face(edge, lot.out(block.breadth), y, y + thickness, lot.z)
    stage.fill(colour, [along, across], "outline" if lot.z < CLOSE else "omit")


def paint_back_wall(stage: Stage, block: Block) -> None:
    """What an alley sees of a building: bare brick, a door, a drainpipe and a fire escape."""
    lot = block.lot
    random = stage.random
    ink = stage.tone(lot.z, -0.3)
    courses = [(random.randrange(1, 9) * 0.3, lot.z + random.uniform(0.1, block.length - 0.6)) for _ in range(12)]
    bricks = [stage.wall(lot.x, y, y + 0.16, z, z + 0.4) for y, z in courses if stage.sees(lot.x, y, z)]
    stage.fill(stage.tone(lot.z, 0.62), bricks)
    door = lot.z + block.length * 0.5
    stage.fill(
        ink,
        [stage.wall(lot.x, 0, 2.1, door, door + 0.9), stage.wall(lot.x, 0, block.height, block.far - 0.2, block.far)],
    )
    stage.fill(stage.palette.accent, [stage.wall(lot.x, 2.2, 2.5, door, door + 0.9)])
    edge = lot.out(-0.7)
    start = lot.z + block.length * 0.35
    end = block.far - 0.4
    stage.fill(ink, [stage.slab(lot.x, edge, start, end, 3.2)])
    posts = [start + (end - start) * index / 4 for index in range(5)]
    rails = [stage.rod((edge, 3.2, z), (edge, 3.9, z)) for z in posts]
    rails.append(stage.rod((lot.x, 3.9, start), (edge, 3.9, start), (edge, 3.9, end), (edge, 6, start)))
    stage.stroke(ink, 0.06 * FOCUS / start, rails)
