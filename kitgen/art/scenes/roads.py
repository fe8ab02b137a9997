"""The four classes of road, each with its own width, markings and edges, and what crosses over them."""

from msgspec.structs import replace

from kitgen.art.palette import mix
from kitgen.art.scenes.look import Look
from kitgen.art.scenes.sky import streak
from kitgen.art.scenes.stage import FAR, FOCUS, LEFT, RIGHT, SIDES, Stage
from kitgen.art.shapes import ellipse, polygon
from kitgen.pieces.drawing import Colour, Contour


def arch(stage: Stage, half: float, height: float, z: float) -> Contour:
    """A round-headed opening over the road."""
    spring = height * 0.42
    handle = spring + (height - spring) * 0.56

    def at(x: float, y: float) -> tuple[float, float]:
        return stage.point(x, y, z)

    rising = (*at(-half, handle), *at(-half * 0.56, height), *at(0, height))
    falling = (*at(half * 0.56, height), *at(half, handle), *at(half, spring))
    return Contour(at(-half, 0), (at(-half, spring), rising, falling, at(half, 0)))


def archway(stage: Stage, half: float, height: float, z: float, thickness: float, crown: float) -> Contour:
    """A wall with an arch through it."""
    opening = arch(stage, half, height, z)
    outer = half + thickness
    corners = ((outer, 0), (outer, height + crown), (-outer, height + crown), (-outer, 0))
    return Contour(opening.start, (*opening.steps, *(stage.point(x, y, z) for x, y in corners)))


def cables(stage: Stage) -> None:
    """Slung between the houses, with washing over an alley and lanterns over a street."""
    random = stage.random
    reach = stage.half + 2
    for z in stage.depths(10 if stage.way == "alley" else 13, 7, 25):
        stage.depth = z
        height = stage.eye + z * 0.36 * stage.headroom
        left = stage.point(-reach, height + random.uniform(-0.6, 1.2), z)
        right = stage.point(reach, height + random.uniform(-0.6, 1.2), z)
        size = FOCUS / z
        sag = random.uniform(0.6, 1.1) * size

        shares = [index / 10 for index in range(11)]
        points = [
            (
                left[0] + (right[0] - left[0]) * share,
                left[1] + (right[1] - left[1]) * share + sag * 4 * share * (1 - share),
            )
            for share in shares
        ]
        stage.stroke(stage.tone(z, -0.2), max(0.45, size * 0.07), [Contour(points[0], tuple(points[1:]), closed=False)])
        if stage.way == "alley":
            hung = [_washing(x, y, size * random.uniform(0.5, 0.8)) for x, y in points[2:9] if random.random() < 0.7]
        else:
            hung = [ellipse(x, y + size * 0.32, size * 0.24, size * 0.3) for x, y in points[2:9:2]]
        stage.fill(stage.palette.paper, hung)
        stage.stroke(stage.tone(z), size * 0.06, hung, "omit")


def _washing(x: float, y: float, size: float) -> Contour:
    half = ((0.3, 0), (0.62, 0.3), (0.46, 0.46), (0.3, 0.34), (0.3, 1.1))
    outline = [*half, *((-across, down) for across, down in reversed(half))]
    return polygon(*((x + across * size, y + down * size) for across, down in outline))


def zebra(stage: Stage) -> None:
    if stage.way not in ("street", "arterial"):
        return
    stage.depth = float("inf")
    near = stage.near * stage.random.uniform(1.9, 2.4)
    starts = [-stage.half + 0.3 + 1.25 * index for index in range(int(stage.half * 2 / 1.25))]
    stage.fill(stage.tone(near, 0.55), [stage.slab(x, x + 0.65, near, near * 1.28) for x in starts])


def arcade(stage: Stage) -> None:
    if stage.way != "alley":
        return
    for z in stage.depths(9, 7, 32):
        stage.depth = z
        stage.fill(stage.tone(z, 0.12), [archway(stage, stage.half + 0.2, 5.8, z, thickness=1.2, crown=0.7)])
        stage.stroke(
            stage.palette.accent, 0.12 * FOCUS / z, [replace(arch(stage, stage.half + 0.2, 5.8, z), closed=False)]
        )


def flyover(stage: Stage, z: float, height: float) -> None:
    """A road on piers that climbs across the view."""
    stage.depth = z
    slope = stage.random.choice(SIDES) * stage.random.uniform(0.05, 0.1)
    reach = z * 2.2
    stations = [reach * index / 6 for index in range(-6, 7)]

    def level(x: float) -> float:
        return height + slope * x - (x / reach) ** 2 * height * 0.55

    def strip(low: float, high: float) -> Contour:
        upper = [(x, level(x) + high, z) for x in stations]
        return stage.outline(*upper, *((x, level(x) + low, z) for x in reversed(stations)))

    feet = [side * (stage.half + 2.5 + 13 * index) for side in SIDES for index in range(3)]
    shape = ((-0.6, -99), (-0.6, -1.6), (-2, 0.2), (2, 0.2), (0.6, -1.6), (0.6, -99))
    piers = [stage.outline(*((x + across, max(0, level(x) + rise), z) for across, rise in shape)) for x in feet]
    stage.fill(stage.tone(z, 0.1), piers)
    stage.fill(stage.tone(z, -0.1), [strip(0, 1.7)])
    stage.fill(stage.sunlit(z, stage.palette.paper), [strip(1.1, 1.4)], "omit")


PAVEMENTS = {"alley": 0.5, "street": 1.9, "arterial": 1.5, "pavement": 0.3}
"""How far the buildings stand back from each way."""


def paint_surface(stage: Stage, look: Look, far: float = FAR) -> None:
    half = stage.half
    road = stage.light.road
    if look.ground == "salt":
        road = mix(stage.palette.glow, road, 0.35)
    if stage.way in PAVEMENTS and look.ground != "salt":
        edge = half + PAVEMENTS[stage.way]
        stage.fill(mix(road, stage.light.tone(0.6), 0.55), [stage.ribbon((-edge, 0), (edge, 0), far)])
    stage.fill(stage.light.tone(0.15), [stage.ribbon((-half - 0.22, 0), (half + 0.22, 0), far)], "omit")
    stage.fill(road, [stage.ribbon((-half, 0), (half, 0), far)])
    _sheen(stage, road)
    if look.ground == "waste":
        _potholes(stage)
    marking = stage.light.tone(0.25)
    is_dirt = look.ground in ("salt", "waste") or (look.coastal and stage.way == "alley")
    if stage.way == "alley":
        _ruts(stage, road) if is_dirt else _cobbles(stage, road)
    elif stage.way == "street":
        _ruts(stage, road) if look.ground == "salt" else _dashes(stage, (0,), marking)
    elif stage.way == "arterial":
        stage.fill(stage.palette.accent, [stage.ribbon((x, 0), (x + 0.26, 0), far) for x in (-0.38, 0.12)])
        _dashes(stage, (-half * 0.67, -half * 0.34, half * 0.34, half * 0.67), marking)
    elif stage.way == "skyway":
        _dashes(stage, (-half / 3, half / 3), marking)


def _dashes(stage: Stage, lanes: tuple[float, ...], colour: Colour) -> None:
    depths = stage.depths(stage.near * 1.3, 4.2, 34)
    stage.fill(colour, [stage.slab(x - 0.1, x + 0.1, z, z + 2) for x in lanes for z in depths])


def _ruts(stage: Stage, road: Colour) -> None:
    ruts = [stage.ribbon((x - 0.17, 0), (x + 0.17, 0)) for x in (-stage.half * 0.42, stage.half * 0.42)]
    stage.fill(mix(road, stage.palette.mid, 0.45), ruts)


def _potholes(stage: Stage) -> None:
    """The edges of a dead road break away."""
    bites = []
    for row in range(7):
        z = stage.near * 1.5 * 1.25**row
        edge = SIDES[row % 2] * stage.half
        inner = edge * stage.random.uniform(0.4, 0.7)
        corners = ((edge, 1), (inner, 1.04), ((edge + inner) / 2, 1.08), (inner * 1.1, 1.17), (edge, 1.24))
        bites.append(stage.outline(*((x, 0, z * along) for x, along in corners)))
    stage.fill(stage.light.tone(0.3), bites)


def _cobbles(stage: Stage, road: Colour) -> None:
    random = stage.random
    stones = []
    for _ in range(20):
        z = stage.near * 1.4 * 1.3 ** random.uniform(0, 4.5)
        x = random.choice(SIDES) * random.uniform(0.4, stage.half - 0.4)
        stones.append(stage.slab(x - 0.2, x + 0.2, z, z * 1.035))
    colour = mix(road, stage.palette.mid, 0.5)
    stage.fill(colour, [stage.ribbon((-0.1, 0), (0.1, 0), 60)])
    stage.fill(colour, stones, "omit")


def _sheen(stage: Stage, road: Colour) -> None:
    """The sky's light on a wet road, or the long shadows of morning on a dry one."""
    random = stage.random
    half = stage.half
    if stage.light.night or stage.weather in ("rain", "storm"):
        middle = stage.stand * 0.5
        pool = stage.ribbon((middle - half * 0.36, 0), (middle + half * 0.36, 0), far=60)
        stage.fill(mix(road, stage.palette.glow, 0.45), [pool], "omit")
        glints = []
        for row in range(8):
            z = stage.near * 1.6 * 1.22**row
            x, y = stage.point(stage.stand * 0.6 + random.uniform(-0.3, 0.3) * half, 0, z)
            glints.append(streak(x, y, half * random.uniform(0.2, 0.6) * FOCUS / z, 5.5 * stage.eye / z))
        stage.fill(stage.palette.accent, glints, "omit")
        return
    shadows = []
    for row in range(4):
        z = stage.near * 1.7 * 1.65**row
        tip = -half + half * random.uniform(0.6, 1.3)
        shadows.append(
            stage.outline((-half, 0, z), (-half, 0, z * 1.3), (tip, 0, z * 1.02), (tip - half * 0.1, 0, z * 0.9))
        )
    stage.fill(mix(road, stage.palette.pale, 0.6), shadows, "omit")


def paint_kerbside(stage: Stage, look: Look, last: float = 40) -> None:
    if stage.way == "alley":
        if look.coastal:
            for z in stage.depths(5, 3.2, 22):
                stage.depth = z
                stage.stand_prop("rocks", stage.half + 0.5, z, stage.random.uniform(0.45, 0.8))
        elif look.ground in ("paved", "grass"):
            stage.depth = stage.random.uniform(5, 6)
            stage.stand_prop("bins", stage.random.choice(SIDES) * (stage.half + 0.1), stage.depth + 1.5, 1.2)
        return
    for side in SIDES:
        if side == RIGHT and (look.coastal or look.ground == "salt"):
            continue
        first = max(stage.near * 1.9, abs(side * stage.half - stage.stand) * 1.2)
        for index, z in enumerate(stage.depths(first, 10, last)):
            name, height = look.kerbside[(index + (side == RIGHT)) % len(look.kerbside)]
            stage.depth = z
            stage.stand_prop(name, side * (stage.half + 0.7), z, height * stage.headroom**0.5, facing=-side)
    if stage.way == "arterial" and look.ground != "salt" and not look.underground:
        _direction_sign(stage, look)


def _direction_sign(stage: Stage, look: Look) -> None:
    """At the edge of the frame on the roomier side, where no subject hides it."""
    side = LEFT if look.coastal or stage.vanish > stage.width / 2 else RIGHT
    x = side * (stage.half + 0.8)
    room = max(abs(stage.width * (0.5 + side * 0.38) - stage.vanish), 40)
    z = abs(x - stage.stand) * FOCUS / room
    stage.depth = min(z, 8)
    stage.stand_prop("direction-sign", x, z, stage.eye + z * 0.3)


def paint_rail(stage: Stage, side: int, edge: float, colour: Colour) -> None:
    """A railing between the way and a drop."""
    x = side * edge
    stage.fill(colour, [stage.wall(x, 0, 0.9, z, z + 0.22) for z in stage.depths(stage.near, 1.9, 30)])
    stage.fill(colour, [stage.ribbon((x, 0.72), (x, 0.98))])


def paint_deck(stage: Stage, look: Look) -> None:
    """A raised road, between striped barriers."""
    half = stage.half
    palette = stage.palette
    stage.fill(palette.ink, [stage.ribbon((-half - 0.6, 0), (half + 0.6, 0))])
    paint_surface(stage, look)
    for side in SIDES:
        x = side * (half + 0.2)
        stage.fill(palette.ink if stage.light.night else palette.dark, [stage.ribbon((x, 0), (x, 1))])
        stripes = [
            stage.outline((x, 0.14, z), (x, 0.84, z + 0.7), (x, 0.84, z + 1.9), (x, 0.14, z + 1.2))
            for z in stage.depths(stage.near, 2.4, 34)
        ]
        if stage.light.night:
            stage.fill(palette.accent, stripes)
        else:
            stage.fill(
                palette.paper, [stage.wall(x, 0.15, 0.75, z, z + 0.55) for z in stage.depths(stage.near, 1.3, 26)]
            )
            stage.fill(palette.accent, [stage.ribbon((x, 0.9), (x, 1.15))])
        for z in stage.depths(13, 15, 50):
            stage.depth = z
            stage.stand_prop("mast-lamp", x, z, 6.5, y=1, facing=-side)
        stage.depth = float("inf")


def paint_course(stage: Stage) -> None:
    """The open salt pan: no road at all, but a painted line and flags."""
    stage.fill(stage.palette.ink, [stage.ribbon((x - 0.12, 0), (x + 0.12, 0)) for x in (-stage.half, stage.half)])
    for side in SIDES:
        for z in stage.depths(11, 8, 70):
            stage.depth = z
            stage.stand_prop("flag", side * (stage.half + 0.8), z, 4)


def paint_bridge(stage: Stage, edge: float) -> None:
    """The tower and cables of a suspension bridge."""
    z = 30
    top = 15 * stage.headroom
    stage.depth = z
    stage.fill(stage.tone(z, -0.1), [archway(stage, edge - 0.3, top * 0.8, z, thickness=1.3, crown=top * 0.2)])
    stage.depth = 1
    for side in SIDES:
        x = side * edge
        hangers = [(x, 1.2 + (top - 1.2) * (step / 12) ** 2, 4 + (z - 4) * step / 12) for step in range(13)]
        stage.stroke(stage.palette.ink, 0.6, [stage.rod(head, (x, 0, head[2])) for head in hangers])
        stage.stroke(stage.palette.ink, 2.4, [stage.rod(*hangers)])
        stage.stroke(stage.palette.accent, 1.1, [stage.rod(*hangers)], "omit")


def paint_portal(stage: Stage) -> None:
    """The mouth of a tunnel, some way ahead."""
    half = stage.half + 0.4
    height = 3.4 + half * 0.6
    mouth = 9 + half * 1.6
    for step in (3, 2, 1):
        z = mouth * 1.4**step
        stage.depth = z
        stage.fill(stage.light.tone(0.2 * step - 0.2), [archway(stage, half, height, z, thickness=half * 0.9, crown=4)])
    stage.depth = mouth
    stage.fill(stage.tone(mouth, 0.35), [archway(stage, half, height, mouth, thickness=14, crown=2.2)])
    rim = [replace(arch(stage, half + 0.5, height + 0.5, mouth), closed=False)]
    stage.stroke(stage.palette.paper, 0.7 * FOCUS / mouth, rim)
    stage.fill(stage.palette.accent, [stage.face(-half - 14, half + 14, height + 1.7, height + 2.3, mouth)])
