"""The sky and the skyline, painted flat in the frame, and what falls or drifts in front of them."""

import math
from functools import lru_cache
from random import Random

from kitgen.art.palette import Palette, mix
from kitgen.art.scenes.stage import BLEED, Stage
from kitgen.art.shapes import circle, polygon, polyline, rectangle
from kitgen.pieces.drawing import Colour, Contour, Group, Point, Shape


def band(stage: Stage, top: float, bottom: float) -> Contour:
    """Right across the frame."""
    return rectangle(-BLEED, top, stage.width + 2 * BLEED, bottom - top)


def paint_sky(stage: Stage) -> None:
    light = stage.light
    radius = stage.random.uniform(24, 34) * stage.headroom**0.6
    sun = (stage.sun, stage.horizon - radius * stage.random.uniform(0.4, 1) * stage.headroom**0.7)
    stage.fill(light.sky[0], [band(stage, -BLEED, stage.height + BLEED)], "omit")
    if light.style == "rings":
        _rings(stage, sun, radius)
    elif light.style == "rays":
        _rays(stage, sun, radius)
    else:
        _bands(stage)
    if stage.weather == "dark":
        _stars(stage)
    elif light.style == "beams":
        _searchlights(stage)
    elif light.style == "sunset":
        _barred_sun(stage, sun, radius * 1.3)
    else:
        stage.fill(light.sun, [circle(*sun, radius * {"disc": 1.2, "rings": 0.7}.get(light.style, 1))])
    if stage.weather not in ("heat", "dark"):
        _clouds(stage)


def _rings(stage: Stage, sun: Point, radius: float) -> None:
    rings = 6
    for ring in range(1, rings + 1):
        reach = radius * 1.34 ** (rings - ring)
        stage.fill(stage.light.sky_at(ring / rings), [circle(*sun, reach)], "outline" if ring == rings else "omit")


def _bands(stage: Stage) -> None:
    bands = 7
    for index in range(1, bands + 1):
        top = stage.horizon * (index / bands) ** 0.85 * 0.78 - 6
        stage.fill(stage.light.sky_at(index / bands), [band(stage, top, stage.horizon + 2)], "omit")


def wedge(origin: Point, angle: float, spread: float, reach: float = 420) -> Contour:
    """A ray of light. The angle is in degrees, anticlockwise from the right."""
    edges = (math.radians(angle - spread / 2), math.radians(angle + spread / 2))
    return polygon(
        origin, *((origin[0] + reach * math.cos(edge), origin[1] - reach * math.sin(edge)) for edge in edges)
    )


def _rays(stage: Stage, sun: Point, radius: float) -> None:
    step = stage.random.choice((15, 18, 22))
    stage.fill(stage.light.sky[-1], [wedge(sun, angle, step / 2) for angle in range(-20, 205, step)], "omit")
    stage.fill(mix(stage.light.sun, stage.light.sky[-1], 0.55), [circle(*sun, radius * 1.25)])


def _barred_sun(stage: Stage, sun: Point, radius: float) -> None:
    """Cut by bars of haze, which widen towards the horizon."""
    stage.fill(stage.light.sun, [circle(*sun, radius)])
    tops = [sun[1] + radius * (0.2 * bar - 0.45) for bar in range(6)]
    bars = [band(stage, top, top + radius * (0.03 + 0.018 * bar)) for bar, top in enumerate(tops)]
    stage.fill(stage.light.sky[-1], bars, "omit")


def _searchlights(stage: Stage) -> None:
    beams = [
        wedge((stage.sun + offset, stage.horizon), 90 + tilt * stage.random.uniform(14, 42), 7)
        for offset, tilt in ((-26, -1), (6, 1), (34, -1))
    ]
    stage.fill(stage.palette.paper, beams)


def _stars(stage: Stage) -> None:
    random = stage.random
    stars = [(random.uniform(0, stage.width), random.uniform(0, stage.horizon * 0.7)) for _ in range(28)]
    stage.fill(stage.palette.paper, [rectangle(x, y, 0.9, 0.9) for x, y in stars], "omit")


def cloud(x: float, y: float, length: float, height: float) -> Contour:
    """A flat-bottomed cloud of three billows, with its bottom left at the point."""
    billows = ((0, 0, 0.26, 0.45, 0.75), (0.26, 0.45, 0.64, 0.5, 1.35), (0.64, 0.5, 1, 0, 0.8))
    steps = tuple(
        (
            x + length * (start + 0.05),
            y - height * max(top, rise),
            x + length * (end - 0.07),
            y - height * top,
            x + length * end,
            y - height * fall,
        )
        for start, rise, end, fall, top in billows
    )
    return Contour((x, y), steps)


def streak(x: float, y: float, length: float, height: float) -> Contour:
    """A bar with round ends, centred on the point."""
    left = x - length / 2
    right = x + length / 2
    top = y - height / 2
    bottom = y + height / 2
    bulge = height * 0.67
    right_end = (right + bulge, top, right + bulge, bottom, right, bottom)
    left_end = (left - bulge, bottom, left - bulge, top, left, top)
    return Contour((left, top), ((right, top), right_end, (left, bottom), left_end))


def _clouds(stage: Stage) -> None:
    random = stage.random
    clouds = []
    for side in (-1, 1):
        x = stage.sun + side * random.uniform(24, 60)
        y = stage.horizon * random.uniform(0.16, 0.55)
        if stage.light.night:
            clouds += [streak(x, y, random.uniform(40, 70), 2.8), streak(x + side * 16, y + 4.6, 44, 1.8)]
        else:
            clouds.append(cloud(x - 22, y, random.uniform(38, 54), random.uniform(8, 11)))
    stage.fill(
        stage.light.sky_at(0.12) if stage.light.night else stage.palette.white,
        clouds,
        "omit" if stage.light.night else "outline",
    )


def ridge(stage: Stage, colour: Colour, height: float, stride: float, left: float = -BLEED, right: float = 0) -> None:
    """A range of hills along the horizon, by default right across the frame."""
    right = right or stage.width + BLEED
    count = max(2, round((right - left) / stride))
    points = [(left, stage.horizon + 1.5)]
    for index in range(1, count):
        rise = stage.random.uniform(0.65, 1) if index % 2 else stage.random.uniform(0.2, 0.5)
        x = left + (right - left) * (index + stage.random.uniform(-0.3, 0.3)) / count
        points.append((x, stage.horizon - height * rise))
    stage.fill(colour, [polygon(*points, (right, stage.horizon + 1.5))])


def skyline(stage: Stage, haze: float, height: float, stride: float = 11, broken: bool = False) -> None:
    """Towers along the horizon, lowest in front of the sun."""
    random = stage.random
    x: float = -BLEED
    points = [(x, stage.horizon + 2)]
    windows = []
    while x < stage.width + BLEED:
        width = stride * random.uniform(0.9, 1.7)
        dip = min(1, 0.35 + abs(x - stage.sun) / 90)
        top = stage.horizon - height * stage.headroom * dip * random.uniform(0.4, 1)
        if broken:
            points += [(x, top), (x + width * 0.4, top + random.uniform(1, 7)), (x + width * 0.6, top + 1)]
            points.append((x + width, top + random.uniform(2, 9)))
        else:
            points += [(x, top), (x + width, top)]
            windows.append(rectangle(x + width * random.uniform(0.2, 0.6), top + random.uniform(2, 7), 1.2, 2.2))
        x += width
    stage.fill(stage.light.tone(haze), [polygon(*points, (x, stage.horizon + 2))])
    stage.fill(stage.light.sky[-1], windows, "omit")


def landmark(stage: Stage, name: str, offset: float, height: float, haze: float = 0.7, facing: int = 1) -> None:
    """Stands a prop on the horizon, `offset` from the sun. Its height is a share of the sky's."""
    if abs(offset) > stage.width * 0.42 and stage.height > stage.width:
        # An upright frame has room for the chief landmarks alone.
        return
    size = min(stage.horizon, 62 * stage.headroom**0.85) * height
    spread = min(1.0, stage.width / 200)
    stage.paste_prop(name, stage.sun + offset * spread, stage.horizon + 1.5, size, haze, facing)


CARD_AREA = 230 * 100
BOLT = ((0, -6), (-7, 16), (-1, 15), (-9, 33), (-4, 32), (-11, 52), (5, 27), (-1, 28), (8, 10), (2, 11), (9, -6))


def paint_storm_sky(stage: Stage) -> None:
    """Goes behind the buildings."""
    x = stage.sun + stage.random.uniform(-16, 22)
    bolt = polygon(*((x + across, down * stage.headroom) for across, down in BOLT))
    stage.stroke(stage.palette.ink, 1.6, [bolt], "omit")
    stage.fill(stage.palette.white, [bolt])
    for start in range(-BLEED, int(stage.width) + BLEED, 40):
        stage.fill(stage.light.tone(0.25), [cloud(start - 15, 0, 70, -stage.random.uniform(7, 13))])
    stage.fill(stage.light.tone(0.25), [band(stage, -BLEED, 0.5)], "omit")


def paint_weather(stage: Stage, drizzle: bool, sheltered: bool) -> None:
    weather = stage.weather
    palette = stage.palette
    if weather in ("rain", "storm") or (drizzle and weather in ("clear", "dark")):
        count = {"rain": 90, "storm": 120}.get(weather, 30)
        slant = 0 if sheltered else 0.55 if weather == "storm" else 0.24
        if sheltered:
            count //= 3
        stage.add(_rain(palette, stage.light.night, stage.width, stage.height, count, slant))
    elif weather == "snow" and not sheltered:
        for size, count in ((1.1, 70), (2, 34)):
            flakes = [
                polyline((x, y), (x + 0.1, y + 0.1))
                for x, y in _scattered(stage.random, stage.width, stage.height, count)
            ]
            stage.stroke(palette.white, size, flakes)
    elif weather in ("fog", "smog"):
        _banks(stage, mix(stage.light.sky[-1], palette.white, 0.45 if weather == "fog" else 0))
    elif weather == "dust":
        _gusts(stage, mix(palette.glow, palette.accent, 0.5), 1.3)
        stage.stroke(
            palette.accent,
            0.9,
            [polyline((x, y), (x + 1.4, y)) for x, y in _scattered(stage.random, stage.width, stage.height, 110)],
            "omit",
        )
    elif weather == "wind":
        _gusts(stage, palette.white, 0.9)
        leaves = [
            polygon((x, y), (x + 2, y - 1.8), (x + 4.5, y - 1), (x + 2.4, y + 0.6))
            for x, y in _scattered(stage.random, stage.width, stage.height, 16)
        ]
        stage.fill(palette.accent, leaves)
    elif weather == "heat":
        _shimmer(stage)


def _scattered(random: Random, width: float, height: float, count: int) -> list[Point]:
    """The count is for a card's frame, and a larger frame gets more."""
    count = round(count * width * height / CARD_AREA)
    return [(random.uniform(-8, width + 8), random.uniform(-8, height)) for _ in range(count)]


@lru_cache(maxsize=32)
def _rain(palette: Palette, night: bool, width: float, height: float, count: int, slant: float) -> Group:
    """One shower serves every backdrop of its size."""
    random = Random(count)
    streaks = []
    for x, y in _scattered(random, width, height, count):
        length = random.uniform(5, 12)
        streaks.append(polyline((x, y), (x - length * slant, y + length)))
    third = len(streaks) // 3
    # Two inks, so that it shows on dark walls and on the pale sky alike.
    bright = Shape(tuple(streaks[third:]), stroke=mix(palette.pale, palette.paper, 0.5), width=0.45, low_ink="omit")
    dull = Shape(tuple(streaks[:third]), stroke=palette.pale if night else palette.dark, width=0.45)
    return Group((bright, dull), key=f"rain {palette.ink} {night} {width} {height} {count} {slant}")


def _banks(stage: Stage, colour: str) -> None:
    """Wisps that drift in from each side and thin to nothing."""
    random = stage.random
    wisps = []
    for index, offset in enumerate((-20, -2, 9, 20)):
        side = 1 if index % 2 else -1
        start = stage.width / 2 + side * (stage.width / 2 + BLEED)
        reach = -side * (stage.width * random.uniform(0.3, 0.45) + BLEED)
        y = stage.horizon + offset + random.uniform(-2, 2)
        depth = random.uniform(4, 7)
        upper = (start + reach * 0.45, y - depth * 1.3, start + reach * 0.5, y + depth * 0.5, start + reach, y - 1)
        lower = (start + reach * 0.6, y + depth * 1.1, start + reach * 0.4, y, start, y + depth)
        wisps.append(Contour((start, y), (upper, lower)))
    stage.fill(colour, wisps)


def _gusts(stage: Stage, colour: str, width: float) -> None:
    gusts = []
    for index in range(6):
        x = stage.width * (stage.random.uniform(0.15, 0.3) + index % 2 * 0.66)
        y = stage.height * (0.16 + index * 0.12)
        sweep = (x - 30, y - 5, x - 16, y + 4, x, y)
        curl = (x + 10, y - 3, x + 7, y - 11, x + 1, y - 8)
        gusts += [Contour((x - 52, y + 1), (sweep, curl), closed=False), polyline((x - 36, y + 4), (x - 8, y + 5))]
    stage.stroke(colour, width, gusts)


def _shimmer(stage: Stage) -> None:
    waves = []
    for x, _ in _scattered(stage.random, stage.width, stage.height, 13):
        y = stage.horizon + stage.random.uniform(-14, 8)
        waves.append(polyline(*((x + step * 2.4, y + math.sin(step * math.pi / 2) * 0.8) for step in range(11))))
    stage.stroke(stage.palette.paper, 0.8, waves)
