"""Out of town: suburbia, the freeway, the docks, the ruins, the cliff road and the salt flats."""

from kitgen.art.palette import mix
from kitgen.art.scenes.buildings import Block, Lot, is_sunny, paint_block, paint_cornice, wall_colour
from kitgen.art.scenes.roads import flyover
from kitgen.art.scenes.sky import band, landmark, ridge, skyline
from kitgen.art.scenes.stage import BLEED, FOCUS, Stage
from kitgen.art.shapes import rectangle


def suburb_horizon(stage: Stage) -> None:
    ridge(stage, stage.light.tone(1), 13, 40)
    landmark(stage, "mall", 26, 0.3, 0.8)
    landmark(stage, "water-tower", -26, 0.72, 0.6)


def house(stage: Stage, lot: Lot) -> float:
    """Every one is the same, with its gable to the camera."""
    palette = stage.palette
    block = Block(lot.set_back(0.4 if stage.way == "alley" else 1.8), length=4, height=3.3, breadth=4.8)
    home = block.lot
    z = home.z
    stage.depth = block.far
    boards = stage.sunlit(z, palette.pale if stage.light.night else mix(palette.paper, palette.white, 0.6))
    ink = stage.tone(z)
    peak = home.out(2.4)
    eave = home.out(-0.4)
    stage.fill(ink, [stage.face(home.out(3.3), home.out(3.9), 4, 6.1, z + 1)])
    stage.fill(stage.tone(z, 0.45), [stage.wall(home.x, 0, 3.3, z, block.far)])
    if z < 20:
        stage.fill(palette.accent, [stage.wall(home.x, 1.4, 2.5, z + along, z + along + 0.9) for along in (0.7, 2.4)])
    slopes = (home.out(5.2), eave) if stage.eye > 6 else (eave,)
    for x in slopes:
        stage.fill(ink, [stage.outline((x, 3, z), (peak, 5.6, z), (peak, 5.6, block.far), (x, 3, block.far))])
    outer = home.out(4.8)
    stage.fill(
        boards, [stage.outline((home.x, 0, z), (home.x, 3.3, z), (peak, 5.5, z), (outer, 3.3, z), (outer, 0, z))]
    )
    stage.stroke(ink, 0.32 * FOCUS / z, [stage.rod((eave, 3, z), (peak, 5.6, z), (home.out(5.2), 3, z))], "omit")
    if z < 48:
        panes = [
            stage.face(home.out(0.6), home.out(2.4), 1.1, 2.5, z),
            stage.face(peak - 0.45, peak + 0.45, 3.3, 4.2, z),
        ]
        stage.fill(palette.accent, panes)
        stage.stroke(
            ink, 0.11 * FOCUS / z, [*panes, stage.rod((home.out(1.5), 1.1, z), (home.out(1.5), 2.5, z))], "omit"
        )
        stage.fill(ink, [stage.face(home.out(3.1), home.out(4.1), 0, 2.3, z)])
    length = 8.5 + z * 0.08
    if z < 22 and stage.eye < 6:
        _picket_fence(stage, lot, length)
    return length


def _picket_fence(stage: Stage, lot: Lot, length: float) -> None:
    stage.depth = lot.z - 0.1
    tall = 1.5 if stage.way == "alley" else 0.95
    starts = [lot.z - 4 + 0.6 * index for index in range(int(length / 0.6))]
    x = lot.x
    pickets = [
        stage.outline((x, 0, z), (x, tall, z), (x, tall + 0.2, z + 0.18), (x, tall, z + 0.36), (x, 0, z + 0.36))
        for z in starts
        if z > 2 and stage.sees(x, tall, z)
    ]
    stage.fill(stage.palette.paper if stage.light.night else stage.palette.white, pickets)


def freeway_horizon(stage: Stage) -> None:
    ridge(stage, stage.light.tone(1), 11, 34)
    for offset, height in ((-56, 0.55), (-24, 0.36), (84, 0.62)):
        landmark(stage, "pylon", offset, height, 0.7)
    if stage.eye > 6:
        flyover(stage, z=62, height=stage.eye + 9)


def retail_shed(stage: Stage, lot: Lot) -> float:
    block = Block(lot.set_back(0.3 if stage.way == "alley" else 3), length=7, height=3.3, breadth=10)
    shed = block.lot
    stage.depth = block.far
    paint_block(stage, block)
    paint_cornice(stage, block, 2.6, stage.sunlit(lot.z, stage.palette.accent), 0.8)
    panes = [stage.face(shed.out(at), shed.out(at + 1.7), 0.6, 2.1, lot.z) for at in (0.6, 2.7, 4.8, 6.9)]
    panes += [stage.wall(shed.x, 0.6, 2.1, lot.z + along, lot.z + along + 1.7) for along in (0.5, 2.6, 4.7)]
    stage.fill(stage.tone(lot.z, 0.45) if is_sunny(stage, lot) else stage.sunlit(lot.z, stage.palette.paper), panes)
    stage.depth = lot.z - 1
    name, height = stage.random.choice((("motel-sign", 9), ("billboard", 7.5), ("fuel-sign", 9)))
    stage.stand_prop(name, shed.out(1.5), lot.z + 1, height * min(1.3, 0.55 + lot.z / 40))
    return 15 + lot.z * 0.7


def interchange(stage: Stage) -> None:
    flyover(stage, z=stage.random.uniform(30, 36), height=11)
    flyover(stage, z=58, height=10)


def docks_horizon(stage: Stage) -> None:
    landmark(stage, "gas-tanks", -70, 0.55, 0.9)
    landmark(stage, "ship", 14, 0.32, 0.8)
    landmark(stage, "crane", -34, stage.random.uniform(0.85, 0.98), 0.3)
    landmark(stage, "crane", 82, 0.85, 0.5, facing=-1)
    landmark(stage, "crane", -150, 0.7, 0.7)
    landmark(stage, "gas-tanks", 160, 0.6, 0.8)


def containers(stage: Stage, lot: Lot) -> float:
    random = stage.random
    palette = stage.palette
    z = lot.z
    stage.depth = z + 5
    tall = 2.0
    tiers = random.randint(2, 3) + (stage.way == "alley") - (z < 14)
    paints = (palette.accent, stage.tone(z, 0.3), palette.paper, palette.accent, palette.pale)
    first = random.randrange(len(paints))
    for column in (1, 0) if z < 26 else (0,):
        for tier in range(max(1, tiers + column * random.randint(-1, 1))):
            box = Block(
                lot.set_back(column * 2.5 + random.uniform(0, 0.25)), 5, tall * (tier + 1) - 0.08, 2.3, tall * tier
            )
            paint = stage.sunlit(z, paints[(first + tier + column * 2) % len(paints)])
            shade = mix(paint, palette.ink if stage.light.night else palette.dark, 0.35)
            paint_block(stage, box, paint, shade)
            if z < 22 + stage.eye and column == 0:
                _ribs(stage, box, mix(paint, palette.ink, 0.55))
    return 6.4 + z * 0.12


def _ribs(stage: Stage, box: Block, colour: str) -> None:
    lot = box.lot
    feet = [(lot.out(across), lot.z) for across in (0.45, 1.15, 1.85)]
    if lot.z < 22:
        feet += [(lot.x, lot.z + 0.62 * index) for index in range(1, 8)]
    ribs = [
        stage.rod((x, box.base + 0.22, z), (x, box.height - 0.22, z)) for x, z in feet if stage.sees(x, box.base, z)
    ]
    stage.stroke(colour, 0.09 * FOCUS / (lot.z + 2), ribs)


def ruins_horizon(stage: Stage) -> None:
    """The city's wall, with the dead towers in front of it."""
    top = stage.horizon - 21 * stage.headroom
    colour = stage.light.tone(1)
    stage.fill(colour, [band(stage, top, stage.horizon + 2)])
    towers = range(-BLEED, int(stage.width) + BLEED, 37)
    stage.fill(colour, [rectangle(x, top - 6, 8, 28 * stage.headroom) for x in towers])
    stage.fill(stage.palette.paper, [rectangle(x + 2, top - 4, 4, 1.5) for x in towers], "omit")
    skyline(stage, 0.72, 20, 12, broken=True)
    landmark(stage, "fallen-tower", -24, 0.85, 0.5)
    landmark(stage, "ferris-wheel", 40, 0.66, 0.5)
    stage.paste_prop("birds", stage.sun + 12, stage.horizon * 0.34, 15, 0)


def ruin(stage: Stage, lot: Lot) -> float:
    """Two walls of a building, broken off, with the sky in their windows."""
    random = stage.random
    z = lot.z
    length = random.uniform(3.5, 5.5)
    height = random.uniform(7, 11) * min(1.1, 0.5 + z / 45) * stage.headroom
    stage.depth = z + length
    steps = 5
    falls = [height * (1 - index / steps * random.uniform(0.45, 0.95)) for index in range(steps)]
    along = [
        (lot.x, fall - tooth, z + length * (index + tooth) / steps)
        for index, fall in enumerate(falls)
        for tooth in (0, 0.8)
    ]
    stage.fill(wall_colour(stage, lot), [stage.outline((lot.x, 0, z), *along, (lot.x, 0, z + length))])
    across = [(lot.out(index * 1.2 + tooth), fall - tooth, z) for index, fall in enumerate(falls) for tooth in (0, 0.9)]
    stage.fill(stage.tone(z), [stage.outline((lot.x, 0, z), *across, (lot.out(6.4), 0, z))])
    if z < 42:
        gaps = [(index, 1.2 + 2 * floor) for index in (0, 2, 3) for floor in range(int((falls[index] - 1.4) / 2))]
        sky = [stage.face(lot.out(at * 1.2 + 0.35), lot.out(at * 1.2 + 1), y, y + 1.15, z) for at, y in gaps]
        stage.fill(stage.light.sky_at(0.45 if stage.light.night else 1), [gap for gap in sky if random.random() < 0.7])
        stride = length / steps
        holes = [stage.wall(lot.x, y, y + 1.15, z + stride * (at + 0.3), z + stride * (at + 0.9)) for at, y in gaps]
        stage.fill(stage.tone(z, -0.1), holes)
        stage.stand_prop("rocks", lot.out(0.3), z - 0.5, random.uniform(0.7, 1.3), facing=lot.side)
    return length + random.uniform(2, 5) + z * 0.15


def coast_horizon(stage: Stage) -> None:
    ridge(stage, stage.light.tone(1), 28 * stage.headroom**0.5, 17, left=-60, right=stage.vanish + 26)
    if stage.way == "skyway":
        stage.paste_prop("viaduct", stage.width * 0.72, stage.horizon + 4, 20, 0.6)
    x = stage.width * stage.random.uniform(0.8, 0.92)
    stage.paste_prop("lighthouse", x, stage.horizon + 3, stage.random.uniform(30, 46), 0.3)
    stage.paste_prop("birds", stage.width * 0.66, stage.horizon * 0.36, 13, 0.3)


def crag(stage: Stage, lot: Lot, height: float = 0) -> float:
    """A buttress of rock, with a lit facet towards the road."""
    random = stage.random
    z = lot.z + 3
    stage.depth = z
    height = height or (random.uniform(6, 8.5) + z * 0.2) * stage.headroom + max(0, stage.eye - 4) * 0.8
    levels = (0, 0.22, 0.4, 0.62, 0.8, 1)
    edge = [(lot.out(level * height * 0.3 + random.uniform(0, 0.9)), height * level, z) for level in levels]
    top = edge[-1][0]
    shoulder = [(top + lot.side * 3, height * 1.1, z), (lot.out(70), height * 1.25, z), (lot.out(70), 0, z)]
    stage.fill(stage.tone(z, random.uniform(0.02, 0.16)), [stage.outline(*edge, *shoulder)])
    inner = [(x + lot.side * random.uniform(0.4, 2.6), y * 0.94, z) for x, y, _ in reversed(edge[:-1])]
    lit = stage.sunlit(z, random.choice((stage.palette.accent, stage.palette.glow)))
    stage.fill(stage.tone(z, 0.65) if stage.light.night else lit, [stage.outline(*edge, *inner)])
    ledges = [
        stage.outline((x + lot.side * 2.8, y, z), (x + lot.side * 6.5, y + 1.3, z), (x + lot.side * 3.6, y - 0.9, z))
        for x, y, _ in edge[1:-1]
    ]
    for across in (8, 13):
        x, y, _ = random.choice(edge[2:])
        x += lot.side * across
        ledges.append(stage.outline((x, y, z), (x + lot.side * 3, y * 0.6, z), (x - lot.side, y * 0.2, z)))
    stage.fill(stage.tone(z, 0.34), ledges if z < 45 else ())
    if z > 14 and height > 4 and random.random() < 0.6:
        stage.stand_prop("pine", top + lot.side, z, 3.4, height * 0.98, facing=-lot.side)
    return 3.5 + z * 0.28


def flats_horizon(stage: Stage) -> None:
    ridge(stage, mix(stage.light.tone(1), stage.light.sky[-1], 0.3), 11, 17)
    stage.paste_prop("mesa", stage.width * 0.1, stage.horizon + 1.5, stage.random.uniform(20, 28), 0.5)
    stage.paste_prop("mesa", stage.width * 0.84, stage.horizon + 1.5, stage.random.uniform(13, 22), 0.6, facing=-1)


def scrub(stage: Stage, lot: Lot) -> float:
    random = stage.random
    if stage.way == "alley":
        # A dry wash runs between low banks.
        return crag(stage, lot, height=random.uniform(1.7, 2.6))
    stage.depth = lot.z
    things = (("cactus", 4.6), ("cactus", 3.2), ("rocks", 0.9), ("cattle-skull", 0.8), ("wind-pump", 8))
    name, height = random.choice(things if lot.z > 16 else things[:-1])
    stage.stand_prop(name, lot.out(random.uniform(1, 3 + lot.z * 0.35)), lot.z, height, facing=lot.side)
    return 5 + lot.z * 0.55
