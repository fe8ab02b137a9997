"""What crosses a road: cables, arches, flyovers, signs and stripes."""

from msgspec.structs import replace

from kitgen.art.scenes.stage import FOCUS, SIDES, Stage
from kitgen.art.shapes import ellipse, polygon
from kitgen.pieces.drawing import Contour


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
