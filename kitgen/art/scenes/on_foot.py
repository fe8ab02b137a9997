"""Where a chase on foot goes, and the sky above it all. The district is always in sight."""

import math

from kitgen.art.palette import mix
from kitgen.art.scenes.look import Look, WindowName
from kitgen.art.scenes.roads import arch
from kitgen.art.scenes.sky import band, cloud
from kitgen.art.scenes.stage import BLEED, LEFT, RIGHT, SIDES, Stage
from kitgen.art.shapes import rectangle
from kitgen.pieces.drawing import Contour, Group, Part

ROOM_END = 8.5
ROOF_END = 11
SPARE_FURNITURE = (("cabinets", 1.8), ("bench", 0.9), ("potted-palm", 2.2), ("crates", 1.3), ("drums", 1.1))


def paint_room(stage: Stage, look: Look, outside: tuple[Part, ...], variant: int) -> None:
    """A hall with a great window at the end. Its paint, floor and furniture change from one variant to the next."""
    palette = stage.palette
    half = stage.half
    height = 5.3 * stage.headroom**0.5
    tone = stage.light.tone
    end, shaded, lit = (
        (tone(0.2), tone(0.6), palette.glow),
        (palette.pale, tone(0.15), tone(0.4)),
        (tone(0.55), palette.accent, palette.glow),
        (palette.glow, tone(0.75), palette.paper),
    )[variant % 4]
    stage.fill(tone(0.45), [band(stage, -BLEED, stage.height + BLEED)], "omit")
    stage.fill(end, [stage.face(-half, half, 0, height, ROOM_END)])
    window = _window(stage, look.window, half * stage.random.uniform(0.7, 0.92), height - 0.5)
    stage.add(Group(outside, clip=(window,)))
    stage.stroke(palette.ink, 1.8, [window])
    if look.window == "square":
        bars = [stage.rod((x, 0.6, ROOM_END), (x, height - 0.5, ROOM_END)) for x in (-half / 3, half / 3)]
        stage.stroke(palette.ink, 1, bars)
    _tiles(stage, ROOM_END, chequered=variant % 3 != 0)
    for side, colour in ((LEFT, shaded), (RIGHT, lit)):
        x = side * half
        stage.fill(colour, [stage.wall(x, 0, height, 1.5, ROOM_END)])
        stage.fill(tone(0.22), [stage.wall(x, 0, 1, 1.5, ROOM_END)])
        doors = (stage.random.uniform(3.4, 4.6), 6.4)
        stage.fill(tone(0), [stage.wall(x, 0, 2.9, z, z + 1.15) for z in doors])
        stage.fill(palette.accent, [stage.wall(x, 1.5, 2.6, z + 0.2, z + 0.9) for z in doors])
        stage.stand_prop(look.ceiling, x * 0.62, 6, 1.5, height - 1.5)
    own_side = SIDES[variant % 2]
    spare = SPARE_FURNITURE[variant % len(SPARE_FURNITURE)]
    for side, (name, size) in ((own_side, (look.furniture, 2.2)), (-own_side, spare)):
        stage.stand_prop(name, side * (half - 0.9), stage.random.uniform(4.8, 5.6), size, facing=-side)


def _window(stage: Stage, style: WindowName, half: float, height: float) -> Contour:
    if style == "arched":
        return arch(stage, half, height, ROOM_END)
    if style == "square":
        return stage.face(-half, half, 0.6, height, ROOM_END)
    corners = []
    for index in range(28):
        angle = math.tau * index / 28
        reach = stage.random.uniform(0.78, 1.04) if style == "broken" else 1
        across = math.copysign(abs(math.cos(angle)) ** 0.7, math.cos(angle)) * reach
        up = math.copysign(abs(math.sin(angle)) ** 0.7, math.sin(angle)) * reach
        corners.append((across * half, (height + 0.4 + up * (height - 0.4)) / 2, ROOM_END))
    return stage.outline(*corners)


def _tiles(stage: Stage, far: float, chequered: bool) -> None:
    half = stage.half
    road = stage.light.road
    joint = mix(road, stage.palette.mid, 0.5)
    columns = 8 if chequered else 5
    size = half * 2 / columns
    depths = [far - size * row for row in range(int((far - stage.near) / size) + 2)]
    stage.fill(road, [stage.slab(-half, half, depths[-1], far)])
    if chequered:
        tiles = [
            stage.slab(size * column - half, size * (column + 1) - half, z, z + size)
            for row, z in enumerate(depths[1:])
            for column in range(row % 2, columns, 2)
        ]
        stage.fill(joint, tiles)
        return
    across = [stage.rod((-half, 0, z), (half, 0, z)) for z in depths if z < 20]
    along = [
        stage.rod((size * column - half, 0, depths[-1]), (size * column - half, 0, far)) for column in range(1, columns)
    ]
    stage.stroke(joint, 0.55, across + along)


def paint_pavement(stage: Stage, far: float) -> None:
    """Flagstones, with bollards along the kerb."""
    _tiles(stage, far, chequered=False)
    for side in SIDES:
        x = side * stage.half
        stage.fill(stage.light.tone(0.2), [stage.ribbon((x, 0), (x + side * 0.25, 0), far)])
    for z in stage.depths(4.6, 2.2, 22):
        stage.depth = z
        stage.stand_prop("bollard", stage.half - 0.2, z, 0.95)
    stage.depth = 6.5
    stage.stand_prop("bench", LEFT * (stage.half - 0.7), 6.5, 0.9)


def paint_stairs(stage: Stage) -> None:
    """A flight that climbs to just above eye level, between handrails."""
    palette = stage.palette
    half = stage.half
    steps = 9
    going = 0.55
    rise = (stage.eye + 0.5) / steps
    foot = stage.near * 1.35
    riser = mix(stage.light.road, palette.mid, 0.62)
    stage.fill(stage.light.road, [stage.slab(-half, half, stage.near, foot)])
    for step in reversed(range(steps)):
        z = foot + going * step
        top = rise * (step + 1)
        if top < stage.eye:
            stage.fill(stage.light.road, [stage.slab(-half, half, z, z + going, top)], "omit")
        stage.fill(riser, [stage.face(-half, half, top - rise, top, z)])
        stage.fill(stage.light.road, [stage.face(-half, half, top - rise * 0.3, top, z)], "omit")
    head = foot + going * steps
    summit = rise * steps
    for side in SIDES:
        x = side * half
        string = stage.outline(
            (x, 0, foot - 0.5),
            (x, 0.4, foot - 0.5),
            (x, summit + 0.3, head),
            (x + side * 0.6, summit + 0.3, head),
            (x + side * 0.6, 0, head),
            (x + side * 0.6, 0, foot - 0.5),
        )
        stage.fill(stage.light.tone(0.1), [string])
        feet = [(x, summit * share + 0.2, foot - 0.3 + (head - foot) * share) for share in (0, 0.14, 0.3, 0.5, 0.73, 1)]
        heads = [(x, y + 1.05, z) for _, y, z in feet]
        stage.stroke(palette.ink, 1.3, [stage.rod(*post) for post in zip(feet, heads, strict=True)])
        stage.stroke(palette.ink, 3.2, [stage.rod(heads[0], heads[-1])])
        stage.stroke(palette.accent, 1.6, [stage.rod(heads[0], heads[-1])], "omit")


def paint_roof(stage: Stage, look: Look) -> None:
    """A flat roof that ends at a parapet."""
    half = stage.half
    tone = stage.light.tone
    _tiles(stage, ROOF_END, chequered=False)
    stage.fill(tone(0.1), [stage.face(-half, half, 0, 0.55, ROOF_END)])
    stage.fill(stage.palette.accent, [stage.face(-half, half, 0.5, 0.68, ROOF_END)])
    for side in SIDES:
        x = side * half
        stage.fill(tone(0.3), [stage.wall(x, 0, 0.55, 2, ROOF_END)])
        stage.fill(stage.palette.accent, [stage.slab(x, x + side * 0.3, 2, ROOF_END, 0.6)])
    heights = {"vent": 1.2, "drums": 1.1, "urn": 1.4, "brazier": 1.9, "roof-hut": 2.7, "chimneys": 2.4, "dish": 2.4}
    places = [(half - 0.6, ROOF_END - 0.8), (1.1 - half, 8), (half - 1, 6.8)]
    names = stage.random.sample(look.rooftop, len(places))
    for name, (x, z) in zip(names, places, strict=True):
        stage.stand_prop(name, x, z, heights.get(name, 3.9), facing=LEFT if x > 0 else RIGHT)


def paint_flight(stage: Stage, look: Look) -> None:
    """Clouds or steam beneath the flier, and birds beside it."""
    random = stage.random
    palette = stage.palette
    for colour, rise in ((palette.pale, 5), (stage.light.road if stage.light.night else palette.white, 0)):
        starts = range(-BLEED - random.randint(0, 30), int(stage.width) + BLEED, 44)
        banks = [
            cloud(x, stage.height + 6, 76, random.uniform(8, 14) + rise + abs(x + 38 - stage.width / 2) * 0.08)
            for x in starts
        ]
        for bank in banks:
            stage.fill(colour, [bank])
        stage.fill(colour, [rectangle(-BLEED, stage.height + 5, stage.width + BLEED * 2, BLEED)], "omit")
    if not look.underground:
        stage.paste_prop("birds", stage.width * 0.84, stage.horizon * 0.7, 17, 0)
