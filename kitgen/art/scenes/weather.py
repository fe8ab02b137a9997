"""What falls or drifts in front of a scene."""

import math
from functools import lru_cache
from random import Random

from kitgen.art.palette import Palette, mix
from kitgen.art.scenes.sky import band, cloud
from kitgen.art.scenes.stage import BLEED, Stage
from kitgen.art.shapes import polygon, polyline
from kitgen.pieces.drawing import Contour, Group, Point, Shape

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
