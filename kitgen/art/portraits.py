"""A head and shoulders for anybody, from their name, on the look's backdrop."""

import math
import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from kitgen.art.palette import Palette, art_style, mix, palette_of
from kitgen.art.shapes import circle, path, placed, polygon, polyline, rectangle
from kitgen.pieces.drawing import Drawing, Group, Part, Shape
from kitgen.rules.values import SideName

HEIGHT = 100
EDGE = 1.3
SKINS = ("#f0d2b0", "#dfb088", "#c08a5c", "#8f5f3c", "#66422c")

# The face is centred on x = 0, between y = 16 and y = 70.
HEADS = (
    "M-18 36Q-18 16 0 16T18 36L17 52Q13 69 0 70Q-13 69-17 52Z",
    "M-19 35Q-19 16 0 16T19 35L19 57L10 69H-10L-19 57Z",
    "M-17 35Q-17 16 0 16T17 35L16 52L5 71H-5L-16 52Z",
)
EARS = "M-17 40Q-24 38-22 47T-16 53ZM17 40Q24 38 22 47T16 53Z"
NECK = "M-9 60H9L11 86H-11Z"
SHOULDERS = "M-54 102Q-52 84-34 80L-11 73L0 86L11 73L34 80Q52 84 54 102Z"
COLLARS = (
    "M-12 68L-25 76L-17 85L-21 90L-3 102L0 87ZM12 68L25 76L17 85L21 90L3 102L0 87Z",
    "M-15 66Q0 76 15 66L19 80Q0 93-19 80Z",
    "M-22 60L-31 80L-4 100L-1 86L-13 73ZM22 60L31 80L4 100L1 86L13 73Z",
)
SHADOW = "M5 10L7 38L3 42L6 53L1 56L5 72H30V10Z"
NOSE = "M1 43L4 53L-2 55"
MOUTHS = ("M-7 61H6", "M-7 62Q0 58 7 62", "M-7 61Q1 63 8 58")
BROWS = ("M-14 36L-4 39M14 36L4 39", "M-14 38L-4 37M14 35L4 37", "M-14 38L-4 36M14 38L4 36")
EYES = "M-13 43Q-8 39-4 43Q-8 45-13 43ZM13 43Q8 39 4 43Q8 45 13 43Z"
SHADES = "M-19 38H19L16 47Q9 51 3 46L2 42H-2L-3 46Q-9 51-16 47Z"
SCAR = "M-12 30L-8 53M-13 49L-5 47"
MASK = "M-18 49Q0 44 18 49L15 64L6 73H-6L-15 64Z"
MASK_VENTS = "M-6 56V66M0 55V68M6 56V66"
VISOR = "M-19 35H19L17 50Q0 55-17 50Z"


class Headgear(NamedTuple):
    front: str
    behind: str = ""
    trim: str = ""


HAIR = (
    Headgear("M-20 42Q-25 11 0 11Q24 10 20 42L15 29Q0 31-9 24L-16 31Z"),
    Headgear("M-19 38L-25 17L-14 19L-13 6L-4 13L3 2L9 13L20 8L19 20L25 22L19 38L14 27H-14Z"),
    Headgear("M-22 58Q-28 10 0 11Q28 10 22 58L16 44L14 30Q-2 34-14 29L-16 44Z", "M-22 30H22L25 66H-25Z"),
    Headgear("M-19 36Q-20 13 0 13T19 36L14 26Q0 22-14 26Z", "M-26 34Q-32 2 0 2T26 34L19 48H-19Z"),
    Headgear("M-5 27L-7 10L-2 13L0 1L3 13L8 8L5 27Z"),
    Headgear("M-20 44Q-23 12 0 12T20 44Q10 33 2 22Q-8 34-20 44Z", "M-21 30H21L28 82H-28Z"),
)
CAP = Headgear("M-20 31L-25 17Q0 3 25 17L20 31Q10 38 0 38T-20 31Z", trim="M-21 25H21L20 30H-20Z")
HAT = Headgear("M-34 33Q-26 27-19 26L-16 8Q0 13 16 8L19 26Q26 27 34 33Q0 40-34 33Z", trim="M-18 21H18L19 27H-19Z")
HOOD = Headgear("M-29 72Q-34 10 0 6Q34 10 29 72L17 66Q24 28 0 25Q-24 28-17 66Z", "M-24 30H24V78H-24Z")
HELMET = Headgear("M-23 62V34Q-23 9 0 9T23 34V62L15 68L18 35H-18L-15 68Z", trim="M-3 9H3V33H-3Z")
CALLED_FOR = (
    (HELMET, r"shiver|trooper|outrider|rider|pilot|guard|thresher|soldier|biker"),
    (HOOD, r"killer|cult|monk|brother|sister|ghost|priest|cannibal|abyssal|death"),
    (CAP, r"officer|sergeant|captain|cop\b|police|chauffeur|cabbie|patrol|mechanic"),
    (HAT, r"agent|detective|inspector|sidereal|fixer|dealer"),
)
"""Headgear that a word of the name settles."""


def portrait(name: str, world: str, side: SideName, aspect: float) -> Drawing:
    palette = palette_of(world)
    width = HEIGHT * aspect
    random = Random(name)
    backdrop = BACKDROPS[art_style(world).portrait_backdrop](width, palette)
    sitter = placed(_sitter(name, world, side, random), width / 2, 0, mirrored=random.random() < 0.5)
    return Drawing(width, HEIGHT, (*backdrop, sitter), f"A portrait of {name}")


def _height_chart(width: float, palette: Palette) -> Iterator[Part]:
    yield Shape((rectangle(0, 0, width, HEIGHT),), palette.dark, low_ink="omit")
    middle = width / 2
    lamp = polygon((middle - 26, 0), (middle + 26, 0), (middle + 72, HEIGHT), (middle - 72, HEIGHT))
    yield Shape((lamp,), palette.accent, low_ink="omit")
    marks = tuple(polyline((0, y), (width, y)) for y in range(12, HEIGHT, 16))
    yield Shape(marks, stroke=palette.mid, width=0.9)


def _sunburst(width: float, palette: Palette) -> Iterator[Part]:
    yield Shape((rectangle(0, 0, width, HEIGHT),), palette.paper, low_ink="omit")

    def rim(degrees: float) -> tuple[float, float]:
        return width / 2 + width * math.cos(math.radians(degrees)), 50 + width * math.sin(math.radians(degrees))

    rays = tuple(polygon((width / 2, 50), rim(start), rim(start + 10)) for start in range(0, 360, 20))
    yield Shape(rays, palette.glow, low_ink="omit")


def _sunset(width: float, palette: Palette) -> Iterator[Part]:
    yield Shape((rectangle(0, 0, width, HEIGHT),), palette.glow, low_ink="omit")
    yield Shape((circle(width / 2, 52, 48),), palette.accent, low_ink="omit")
    bars = tuple(rectangle(0, 44 + 12 * bar, width, 1.5 + 1.3 * bar) for bar in range(5))
    yield Shape(bars, palette.paper, low_ink="omit")


BACKDROPS = {"sunset": _sunset, "height_chart": _height_chart, "sunburst": _sunburst}


def _sitter(name: str, world: str, side: SideName, random: Random) -> Iterator[Part]:
    palette = palette_of(world)
    ink = palette.ink
    skin = random.choice(SKINS)
    coat = palette.pursuer if side == "pursuer" else palette.quarry
    head = random.choice(HEADS)
    by_chance = random.choice((*HAIR, *HAIR, CAP, HAT, HOOD))
    headgear = next((gear for gear, words in CALLED_FOR if re.search(words, name.lower())), by_chance)
    hair = random.choice((ink, ink, palette.dark, "#6b3a1e", "#d8d4c8")) if headgear in HAIR else palette.dark

    def filled(data: str, colour: str) -> Shape:
        return Shape(path(data), colour, ink, EDGE)

    def drawn(data: str, width: float = EDGE) -> Shape:
        return Shape(path(data), stroke=ink, width=width)

    if headgear.behind:
        yield filled(headgear.behind, hair)
    yield filled(NECK, mix(skin, ink, 0.3))
    yield filled(SHOULDERS, coat)
    yield filled(random.choice(COLLARS), mix(coat, ink, 0.55))
    yield filled(EARS, skin)
    yield filled(head, skin)
    yield Group((Shape(path(SHADOW), mix(skin, ink, 0.22), low_ink="omit"),), clip=path(head))
    yield drawn(head + NOSE + random.choice(MOUTHS))
    yield drawn(random.choice(BROWS), 2.2)
    yield Shape(path(EYES), ink, low_ink="solid")
    mark = random.choice(art_style(world).portrait_marks)
    if headgear is HELMET:
        yield filled(VISOR, ink)
    elif mark == "shades":
        yield filled(SHADES, ink)
    elif mark == "scar":
        yield drawn(SCAR, 0.9)
    if mark == "mask":
        yield filled(MASK, palette.mid)
        yield drawn(MASK_VENTS)
    yield filled(headgear.front, hair)
    if headgear.trim:
        yield filled(headgear.trim, palette.accent)
