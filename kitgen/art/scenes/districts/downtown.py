"""Downtown: tenements, shops and signs."""

from kitgen.art.scenes.buildings import (
    CLOSE,
    Block,
    Lot,
    paint_back_wall,
    paint_block,
    paint_windows,
    tower_height,
)
from kitgen.art.scenes.look import Look
from kitgen.art.scenes.sky import landmark, skyline
from kitgen.art.scenes.spans import cables
from kitgen.art.scenes.stage import FOCUS, Stage

# Strokes of a script that nobody reads, in a square of side one.
GLYPHS = (
    (((0, 1), (1, 1), (0.2, 0)), ((0.5, 0.5), (1, 0))),
    (((0, 0), (0, 1), (1, 1), (1, 0), (0, 0)),),
    (((0, 0.7), (1, 0.7)), ((0.5, 1), (0.5, 0)), ((0, 0), (1, 0))),
    (((0, 1), (0, 0), (1, 0)), ((0.5, 0.55), (1, 0.9))),
    (((0, 1), (1, 1)), ((0, 0.5), (1, 0.5), (0.7, 0))),
)


def _downtown_horizon(stage: Stage) -> None:
    skyline(stage, 1, 40, 9)
    landmark(stage, "stack block", -30, stage.random.uniform(0.8, 1))
    landmark(stage, "stack block", 34, stage.random.uniform(0.65, 0.9), 0.8, facing=-1)


def tenement(stage: Stage, lot: Lot) -> float:
    random = stage.random
    block = Block(lot, length=random.uniform(3.6, 5) + lot.z * 0.1, height=tower_height(stage, lot, 9, 16), breadth=7)
    stage.depth = block.far
    if lot.z > 9 and random.random() < 0.6:
        stage.stand_prop(random.choice(("roof tank", "aerial")), lot.out(1.6), lot.z + 1, 3, block.height - 0.2)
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


DOWNTOWN = Look(
    shows="tenements hung with signs and cables",
    horizon=_downtown_horizon,
    lot=tenement,
    kerbside=(("hook lamp", 5),),
    furniture="television",
    rooftop=("roof tank", "aerial", "chimneys"),
    overhead=cables,
    drop=6,
    rainy=True,
)
