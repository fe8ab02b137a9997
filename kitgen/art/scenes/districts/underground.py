"""Lower Downtown: tunnels, and the caverns that its raised ways cross."""

from kitgen.art.palette import mix, ramp
from kitgen.art.scenes.buildings import Block, Lot, paint_block, paint_cornice
from kitgen.art.scenes.roads import arch
from kitgen.art.scenes.sky import band, landmark
from kitgen.art.scenes.stage import BLEED, FOCUS, SIDES, Stage
from kitgen.art.shapes import circle, polygon, rectangle

TUNNEL_END = 62
TUNNEL_HEIGHTS = {"alley": 3.7, "street": 6.8, "arterial": 9.5, "pavement": 5.5}


def _glow(stage: Stage, share: float) -> str:
    """From the dark close by to the light at the far end."""
    palette = stage.palette
    warm = mix(palette.mid, palette.accent, 0.55) if stage.light.night else palette.pale
    return ramp((palette.ink, palette.dark, palette.mid, warm, palette.accent, palette.glow), share)


def paint_tunnel(stage: Stage, half: float) -> None:
    """Ribs that brighten towards a fan, with pipes along the walls."""
    height = TUNNEL_HEIGHTS[stage.way] * stage.headroom
    stage.fill(_glow(stage, 0.08), [band(stage, -BLEED, stage.height + BLEED)], "omit")
    first = half * 0.8 + stage.random.uniform(0, 1)
    ribs = 9
    depths = [first * (TUNNEL_END / first) ** (index / (ribs - 1)) for index in range(ribs)]
    dimness = 0.62 if stage.weather == "dark" else 1
    for index, z in enumerate(depths):
        share = (index + (3.2 if stage.way == "alley" else 2.4)) / (ribs + 1) * dimness
        stage.fill(_glow(stage, share - 0.26), [arch(stage, half, height, z)])
        stage.fill(_glow(stage, share), [arch(stage, half, height, z * 1.06)])
    end = stage.point(0, height * 0.1, TUNNEL_END)
    stage.paste_prop("fan", *end, min(height, half * 2) * 0.8 * FOCUS / TUNNEL_END, 0.5)
    for side in SIDES:
        _pipes(stage, side * (half - 0.1), height, depths)
    for z in depths[1:7]:
        stage.depth = z
        stage.stand_prop("bulb", 0, z, height * 0.2, height * 0.8)
    stage.depth = float("inf")


def _pipes(stage: Stage, x: float, height: float, depths: list[float]) -> None:
    palette = stage.palette
    bore = height * 0.07
    for level, colour in (
        (stage.random.uniform(0.1, 0.16), palette.pale),
        (stage.random.uniform(0.3, 0.42), palette.accent),
    ):
        y = height * level
        stage.fill(colour, [stage.ribbon((x, y), (x, y + bore), TUNNEL_END)])
        stage.fill(mix(colour, palette.ink, 0.45), [stage.ribbon((x, y), (x, y + bore * 0.35), TUNNEL_END)], "omit")
        stage.fill(palette.ink, [stage.wall(x, y - 0.07, y + bore + 0.07, z * 1.1, z * 1.125) for z in depths[:6]])


def cavern(stage: Stage) -> None:
    random = stage.random
    stage.fill(_glow(stage, 0.2), [band(stage, -BLEED, stage.height + BLEED)], "omit")
    middle = stage.horizon * 0.55
    for ring in range(5):
        stage.fill(_glow(stage, 0.36 + ring * 0.16), [circle(stage.sun, middle, 110 * 0.74**ring)], "omit")
    landmark(stage, "fan", 0, 0.9, 0.4)
    piers = [rectangle(stage.sun + offset, -BLEED, 7, stage.horizon + BLEED + 2) for offset in (-88, -52, 46, 80)]
    stage.fill(stage.light.tone(0.6), piers)
    points = [(-BLEED * 1.0, -BLEED * 1.0)]
    for x in range(-BLEED, int(stage.width) + BLEED, 13):
        points += [(x, random.uniform(2, 7)), (x + 4, random.uniform(8, 22)), (x + 7, random.uniform(3, 7))]
    stage.fill(stage.palette.ink, [polygon(*points, (stage.width + BLEED, -BLEED))])


def pier(stage: Stage, lot: Lot) -> float:
    """One of the columns that hold up the city, with a pipe to the next."""
    block = Block(lot.set_back(1), length=2.2, height=stage.eye + lot.z * stage.headroom, breadth=2.4)
    gap = 12 + lot.z * 0.6
    stage.depth = block.far
    y = stage.eye + 2.5
    stage.fill(stage.tone(lot.z, 0.2), [stage.wall(block.lot.out(1), y, y + 0.9, lot.z, lot.z + gap)])
    paint_block(stage, block)
    for level in (stage.eye - 2, y, y + 4):
        paint_cornice(stage, block, level, stage.sunlit(lot.z, stage.palette.accent), 0.45)
    return gap
