"""The ground on either side of the way, and what stands on it."""

from kitgen.art.palette import mix
from kitgen.art.scenes.buildings import Lot
from kitgen.art.scenes.districts.city import tenement
from kitgen.art.scenes.districts.outskirts import crag
from kitgen.art.scenes.look import Look, LotPainter
from kitgen.art.scenes.sky import band, streak
from kitgen.art.scenes.stage import BLEED, FOCUS, LEFT, RIGHT, SIDES, Stage
from kitgen.art.shapes import polygon

LAST_LOT = 46
"""Beyond this the skyline takes over, which leaves a clear distance for the subject to stand against."""
TRACK_BED = 4.2


def paint_ground(stage: Stage, look: Look) -> None:
    palette = stage.palette
    if look.ground == "salt" or stage.weather == "snow":
        white = mix(palette.paper, palette.pale, 0.25) if stage.light.night else mix(palette.white, palette.pale, 0.2)
        stage.fill(white, [band(stage, stage.horizon + 1, stage.height + BLEED)])
        if look.ground == "salt":
            _cracks(stage)
        return
    # It darkens in steps as it comes nearer.
    for step, share in enumerate((0, 0.12, 0.32, 0.62)):
        top = stage.horizon + 1 + (stage.height - stage.horizon) * share
        colour = stage.light.tone(1 - step * (0.2 if look.ground == "grass" else 0.14))
        stage.fill(colour, [band(stage, top, stage.height + BLEED)], "omit" if step else "outline")
    if stage.eye > 6:
        reach = stage.eye * 30
        depths = [stage.eye * step for step in (3, 4.6, 7.5, 13)]
        stage.fill(stage.light.sky[-1], [stage.slab(-reach, reach, z, z * 1.05) for z in depths], "omit")


def _cracks(stage: Stage) -> None:
    """A honeycomb, drawn as rows of zigzags with links between them."""
    random = stage.random
    cell = stage.eye * 0.62
    lines = []
    z = stage.near * 1.5
    columns = range(-11, 12)
    before: list[tuple[float, float, float]] = []
    for row in range(5):
        corners = [
            (stage.stand + (column + random.uniform(-0.3, 0.3)) * cell, 0.0, z * (1.04 if (column + row) % 2 else 0.96))
            for column in columns
        ]
        lines.append(stage.rod(*corners))
        lines += [stage.rod(*link) for link in list(zip(before, corners, strict=False))[(row + 1) % 2 :: 2]]
        before = corners
        z *= 1.3
    stage.stroke(mix(stage.palette.pale, stage.palette.mid, 0.3), 0.5, lines)


def paint_water(stage: Stage, side: int, edge: float) -> None:
    """From the edge of the way out to the horizon, with the light of the sky on it."""
    random = stage.random
    shore = stage.ribbon((side * edge, 0), (side * edge, 0))
    bank = [shore.start, *shore.steps[: len(shore.steps) // 2]]
    outside = stage.width + BLEED if side == RIGHT else -BLEED
    corners = [(bank[-1][0], stage.horizon + 1), (outside, stage.horizon + 1), (outside, bank[0][1])]
    sea = stage.light.tone(0.2) if stage.light.night else mix(stage.palette.dark, stage.palette.mid, 0.45)
    stage.fill(sea, [polygon(*((point[0], point[1]) for point in bank), *corners)])
    glints = []
    for _ in range(16):
        z = stage.near * 1.6 * 1.5 ** random.uniform(0, 5.5)
        x, y = stage.point(side * edge, 0, z)
        length = (y - stage.horizon) * random.uniform(0.3, 0.7) + 3
        start = x + side * (length / 2 + 3 + random.uniform(0, 1) ** 1.5 * abs(outside - x))
        glints.append(streak(start, y, length, 0.4 + (y - stage.horizon) * 0.03))
    stage.fill(stage.palette.accent, glints[::2])
    stage.fill(stage.palette.paper, glints[1::2], "omit")
    stage.depth = stage.eye * 11
    name, height = ("barge", 2.2) if stage.light.night else ("sailing-boat", 6)
    stage.stand_prop(name, side * (edge + stage.depth * 0.42), stage.depth, height * (stage.eye / 2.5) ** 0.7)
    stage.depth = float("inf")


def paint_railway(stage: Stage, edge: float) -> None:
    """On the left, with a train on it."""
    middle = -edge - TRACK_BED / 2
    stage.fill(stage.light.tone(0.75), [stage.ribbon((-edge, 0), (-edge - TRACK_BED, 0))])
    sleepers = [
        stage.slab(middle - 1.4, middle + 1.4, z, z + 0.45) for z in stage.depths(stage.near, 1.2, stage.near + 26)
    ]
    stage.fill(stage.palette.ink, sleepers)
    stage.fill(
        stage.palette.paper, [stage.ribbon((x - 0.1, 0.1), (x + 0.1, 0.1)) for x in (middle - 0.8, middle + 0.8)]
    )
    z = stage.near * 1.6 + 4
    stage.depth = z
    flank = middle + 1.6
    stage.fill(stage.palette.accent, [stage.wall(flank, 0.4, 3.6, z, z + 26)])
    stage.fill(stage.palette.ink, [stage.wall(flank, 2.2, 3.1, z + at, z + at + 1.6) for at in range(1, 24, 3)])
    stage.stand_prop("carriage", middle, z, 4.2)
    stage.depth = float("inf")


def _grove(stage: Stage, lot: Lot) -> float:
    stage.depth = lot.z
    stage.stand_prop("tree", lot.out(stage.random.uniform(5, 9)), lot.z + 2, stage.random.uniform(5, 7.5))
    stage.stand_prop("tree", lot.out(stage.random.uniform(0.8, 2)), lot.z, stage.random.uniform(4.5, 6.5))
    return 4 + lot.z * 0.3


def flanks(look: Look, beside: tuple[str, ...]) -> dict[int, LotPainter | None]:
    """What lines each side. The left keeps the district's own buildings wherever it can."""
    lining: dict[int, LotPainter | None] = {LEFT: look.lot, RIGHT: look.lot}
    if "buildings" in beside and (look.coastal or look.ground == "salt"):
        lining[LEFT] = tenement
    if "open" in beside:
        lining[RIGHT] = None
    is_wet = look.coastal or "water" in beside or "bridge" in beside
    if is_wet:
        lining[RIGHT] = None
    spare = LEFT if is_wet else RIGHT
    if "park" in beside:
        lining[spare] = _grove
    if "cliff" in beside:
        lining[spare] = crag
    return lining


def paint_land(stage: Stage, look: Look, beside: tuple[str, ...], edge: float) -> None:
    """Everything that stands farther than `edge` from the middle of the way."""
    wet_sides = SIDES if "bridge" in beside else (RIGHT,) if look.coastal or "water" in beside else ()
    for side in wet_sides:
        paint_water(stage, side, edge)
    is_raised = stage.eye > 6
    if "rail" in beside and stage.way != "skyway":
        paint_railway(stage, edge)
    for side, lot_painter in flanks(look, beside).items():
        if lot_painter is None:
            continue
        x = side * (edge + (TRACK_BED if side == LEFT and "rail" in beside else 0))
        first = _first_depth(stage, side, x)
        if lot_painter is not crag and (is_raised or look.ground != "paved"):
            # What stands apart is better seen whole.
            first *= 1.6
        if "bridge" in beside:
            first += 24
        _row(stage, lot_painter, Lot(side, x, first))
        if is_raised and lot_painter is not crag and not look.underground:
            _row(stage, lot_painter, Lot(side, x + side * 13, first + 13), sparseness=1.6)


def _first_depth(stage: Stage, side: int, x: float) -> float:
    """Where a row at this x comes into the frame."""
    room = stage.vanish if side == LEFT else stage.width - stage.vanish
    return max(abs(x - stage.stand) * FOCUS / (room + BLEED), 1.6) * stage.random.uniform(0.85, 1.05)


def _row(stage: Stage, lot_painter: LotPainter, lot: Lot, sparseness: float = 1) -> None:
    while lot.z < LAST_LOT + max(0, stage.eye - 4) * 2.5:
        length = lot_painter(stage, lot)
        lot = lot.set_back(0, max(length, lot.z * 0.3) * sparseness)
    stage.depth = float("inf")
