"""The City Centre, Uptown, Mort Central and Downtown."""

from kitgen.art.palette import mix
from kitgen.art.scenes.buildings import (
    CLOSE,
    Block,
    Lot,
    is_sunny,
    paint_back_wall,
    paint_block,
    paint_cornice,
    paint_windows,
    storeys,
    tower_height,
    wall_colour,
    window_colour,
)
from kitgen.art.scenes.sky import landmark, skyline
from kitgen.art.scenes.stage import FOCUS, Stage
from kitgen.pieces.drawing import LowInk

STAR = ((0, 1), (0.24, 0.3), (0.95, 0.3), (0.38, -0.13), (0.59, -0.8), (0, -0.38))


def centre_horizon(stage: Stage) -> None:
    skyline(stage, 1, 34, 10)
    landmark(stage, "spire", stage.random.uniform(-14, -4), 1.0)
    landmark(stage, "clock-tower", 30, 0.72, 0.6)
    landmark(stage, "spire", -48, 0.75, 0.8)


def office_block(stage: Stage, lot: Lot) -> float:
    """It steps back as it rises, with its windows in upright strips."""
    length = stage.random.uniform(5, 7) + lot.z * 0.12
    height = tower_height(stage, lot, 13, 22)
    stage.depth = lot.z + length
    wall = wall_colour(stage, lot)
    tiers = [
        Block(lot.set_back(1.1 * step, 0.7 * step), length - 1.4 * step, height * top, 8 - 2.2 * step, height * base)
        for step, base, top in ((0, 0, 0.52), (1, 0.52, 0.8), (2, 0.8, 1))
    ]
    for tier in tiers if stage.eye > height * 0.52 else reversed(tiers):
        paint_block(stage, tier, wall)
        if lot.z < (50 if stage.eye > 6 else 32):
            _window_strips(stage, tier)
    if lot.z < CLOSE and stage.way == "alley":
        paint_back_wall(stage, tiers[0])
    elif lot.z < CLOSE:
        paint_cornice(stage, tiers[0], 2.5, stage.tone(lot.z, -0.1))
        starts = [lot.z + length * share for share in (0.1, 0.4, 0.7)]
        shops = [stage.wall(lot.x, 0.4, 2.1, z, z + length * 0.2) for z in starts]
        stage.fill(stage.tone(lot.z, 0.1) if is_sunny(stage, lot) else stage.palette.glow, shops)
    return length + 1.2


def _window_strips(stage: Stage, tier: Block) -> None:
    lot = tier.lot
    low = max(tier.base + 0.4, 3.2)
    high = tier.height - 0.6
    if high <= low:
        return
    low_ink: LowInk = "outline" if lot.z < 12 + stage.eye else "omit"
    count = 5 if lot.z < CLOSE else 3
    stride = tier.length / count
    starts = [lot.z + stride * (index + 0.3) for index in range(count)]
    strips = [stage.wall(lot.x, low, high, z, z + stride * 0.4) for z in starts]
    stage.fill(stage.tone(lot.z, 0.2) if is_sunny(stage, lot) else window_colour(stage, lot), strips, low_ink)
    offsets = [0.6 + 1.2 * index for index in range(min(3, int(tier.breadth / 1.3)))]
    fronts = [stage.face(lot.out(offset), lot.out(offset + 0.4), low, high, lot.z) for offset in offsets]
    stage.fill(stage.tone(lot.z, 0.4), fronts, low_ink)


def uptown_horizon(stage: Stage) -> None:
    skyline(stage, 1, 24, 7)
    landmark(stage, "blade-tower", -34, 0.85, 0.8)
    landmark(stage, "needle", stage.random.uniform(-8, 6), 1.0, 0.5)
    landmark(stage, "blade-tower", 76, 0.9, 0.7, facing=-1)
    stage.paste_prop("airship", stage.sun + 40, stage.horizon * 0.34, 13, 0.4)


def glass_tower(stage: Stage, lot: Lot) -> float:
    """A slim tower with ribbons of glass, and a star on its screen."""
    block = Block(lot.set_back(2.5), length=4 + lot.z * 0.06, height=tower_height(stage, lot, 13, 24), breadth=5)
    lot = block.lot
    stage.depth = block.far
    paint_block(stage, block)
    floors = list(storeys(stage, block, 1.2, 1.4 if lot.z < CLOSE else 2.4))
    ribbons = [stage.wall(lot.x, y, y + 0.42, lot.z, block.far) for y in floors]
    stage.fill(stage.tone(lot.z, 0.3) if is_sunny(stage, lot) else stage.sunlit(lot.z + 9, stage.palette.pale), ribbons)
    fronts = [stage.face(lot.x, lot.out(5), y, y + 0.42, lot.z) for y in floors]
    stage.fill(stage.tone(lot.z, 0.4), fronts, "omit")
    if lot.z < 50:
        middle = lot.out(2.1)
        y = block.height * stage.random.uniform(0.5, 0.68)
        stage.fill(stage.palette.accent, [stage.face(middle - 1.8, middle + 1.8, y - 2, y + 2, lot.z)])
        points = [*STAR, *((-x, rise) for x, rise in reversed(STAR[1:-1]))]
        star = stage.outline(*((middle + x * 1.5, y + rise * 1.5 - 0.1, lot.z) for x, rise in points))
        stage.fill(stage.tone(lot.z), [star])
    return block.length + 5 + lot.z * 0.25


def central_horizon(stage: Stage) -> None:
    landmark(stage, "obelisk", -62, 0.7, 0.9)
    landmark(stage, "obelisk", 62, 0.7, 0.9)
    landmark(stage, "head-office", 0, 0.98, 0.4)


def ministry(stage: Stage, lot: Lot) -> float:
    """A colonnade on a plinth, under a heavy roof."""
    block = Block(
        lot.set_back(0.8), length=9 + lot.z * 0.15, height=max(6, stage.eye * 0.95) * stage.headroom, breadth=8
    )
    lot = block.lot
    stage.depth = block.far
    stone = stage.sunlit(lot.z, stage.palette.pale if stage.light.night else stage.palette.glow)
    attic = Block(lot.set_back(1.6, 1), block.length - 2, block.height + 2.2, 5, block.height)
    if stage.eye < block.height:
        paint_block(stage, attic)
    paint_block(stage, block, stage.tone(lot.z))
    if stage.eye >= block.height:
        paint_block(stage, attic)
    count = 7 if lot.z < CLOSE else 4
    starts = [lot.z + block.length * index / count for index in range(count)]
    shafts = [stage.wall(lot.x, 1, block.height - 1, z, z + block.length / count * 0.42) for z in starts]
    stage.fill(stone, shafts)
    if lot.z < CLOSE:
        girth = block.length / count * 0.42
        shading = [stage.wall(lot.x, 1, block.height - 1, z, z + girth * 0.35) for z in starts]
        stage.fill(mix(stone, stage.palette.mid, 0.5), shading, "omit")
        ends = [
            stage.wall(lot.x, y, y + 0.35, z - 0.15, z + girth + 0.15) for z in starts for y in (1, block.height - 1.45)
        ]
        stage.fill(stage.palette.accent, ends)
    fronts = [stage.face(lot.out(at), lot.out(at + 0.7), 1, block.height - 1, lot.z) for at in (0, 2, 4, 6)]
    stage.fill(stage.tone(lot.z, 0.45), fronts)
    paint_cornice(stage, block, 0, stage.tone(lot.z, 0.35), 1)
    paint_cornice(stage, block, block.height - 1.1, stage.tone(lot.z, 0.35), 1.1)
    paint_cornice(stage, block, block.height - 0.65, stage.palette.accent, 0.2)
    return block.length + 3


# Strokes of a script that nobody reads, in a square of side one.
GLYPHS = (
    (((0, 1), (1, 1), (0.2, 0)), ((0.5, 0.5), (1, 0))),
    (((0, 0), (0, 1), (1, 1), (1, 0), (0, 0)),),
    (((0, 0.7), (1, 0.7)), ((0.5, 1), (0.5, 0)), ((0, 0), (1, 0))),
    (((0, 1), (0, 0), (1, 0)), ((0.5, 0.55), (1, 0.9))),
    (((0, 1), (1, 1)), ((0, 0.5), (1, 0.5), (0.7, 0))),
)


def downtown_horizon(stage: Stage) -> None:
    skyline(stage, 1, 40, 9)
    landmark(stage, "stack-block", -30, stage.random.uniform(0.8, 1))
    landmark(stage, "stack-block", 34, stage.random.uniform(0.65, 0.9), 0.8, facing=-1)


def tenement(stage: Stage, lot: Lot) -> float:
    random = stage.random
    block = Block(lot, length=random.uniform(3.6, 5) + lot.z * 0.1, height=tower_height(stage, lot, 9, 16), breadth=7)
    stage.depth = block.far
    if lot.z > 9 and random.random() < 0.6:
        stage.stand_prop(random.choice(("roof-tank", "aerial")), lot.out(1.6), lot.z + 1, 3, block.height - 0.2)
    paint_block(stage, block)
    paint_windows(stage, block, first=3.2, pitch=1.8, bay=1.5)
    if lot.z < CLOSE and stage.way == "alley":
        paint_back_wall(stage, block)
    elif lot.z < CLOSE and stage.eye < 6:
        _shopfront(stage, block)
    if lot.z < (40 if stage.eye > 6 else 26) and random.random() < 0.8:
        _neon_sign(stage, block)
    return block.length


def _shopfront(stage: Stage, block: Block) -> None:
    lot = block.lot
    near = lot.z + 0.4
    far = block.far - 0.4
    stage.fill(stage.tone(lot.z, -0.1), [stage.wall(lot.x, 0, 2.3, near, far)])
    stride = (far - near) / 6
    panes = [stage.wall(lot.x, 0.6, 2, near + stride * at, near + stride * (at + 1.4)) for at in (0.4, 2.1)]
    stage.fill(stage.palette.glow, panes)
    if stage.random.random() < 0.45:
        return
    edge = lot.out(-0.9)
    for colour, first in ((stage.tone(lot.z), 0), (stage.palette.paper, 1)):
        starts = [near + stride * index for index in range(first, 6, 2)]
        stripes = [
            stage.outline(
                (lot.x, 2.9, z),
                (edge, 2.2, z),
                (edge, 1.95, z),
                (edge, 1.95, z + stride),
                (edge, 2.2, z + stride),
                (lot.x, 2.9, z + stride),
            )
            for z in starts
        ]
        stage.fill(colour, stripes)


def _neon_sign(stage: Stage, block: Block) -> None:
    random = stage.random
    lot = block.lot
    z = block.far - 0.5
    letters = random.randint(3, 4)
    low = max(3.2, min(random.uniform(3.3, 5.5) + lot.z * 0.05, block.height - letters))
    left = min(lot.out(-0.15), lot.out(-1.3))
    ink = stage.tone(z, -0.2)
    board, writing = random.choice(((stage.palette.accent, ink), (stage.palette.paper, ink), (ink, stage.palette.glow)))
    edge = [stage.face(left, left + 1.15, low, low + letters + 0.25, z)]
    stage.fill(board, edge)
    stage.stroke(writing, 0.09 * FOCUS / z, edge, "omit")
    strokes = [
        stage.rod(*((left + 0.3 + x * 0.55, low + 0.32 + letter + y * 0.6, z) for x, y in line))
        for letter in range(letters)
        for line in random.choice(GLYPHS)
    ]
    stage.stroke(writing, 0.15 * FOCUS / z, strokes)
