"""A district from the side, from its gutters up to the open sky: what an altitude ladder stands on."""

from collections.abc import Iterator, Mapping
from random import Random

from msgspec import Struct

from kitgen.art.palette import mix, palette_of, ramp
from kitgen.art.plates.flat import PropInks
from kitgen.art.request import View
from kitgen.art.scenes.districts import LOOKS
from kitgen.art.shapes import circle, ellipse, polygon, polyline, rectangle
from kitgen.art.skyline.elevation import WIDTH, Elevation, Layer, distant, kerbside, landmarks
from kitgen.art.skyline.street import (
    colonnade,
    containers,
    far_towers,
    houses,
    mountains,
    offices,
    pipework,
    road,
    rubble,
    shells,
    shops,
    tenements,
)
from kitgen.pieces.drawing import Drawing, Group, Part, Shape

STEPS = 9


def _glare(view: Elevation) -> Iterator[Shape]:
    """Night at the top, and the district's own light below."""
    palette = view.palette
    stops = (palette.dark, mix(palette.dark, palette.accent, 0.45), palette.accent, palette.glow)
    step = (view.roofs + view.height) / 2 / STEPS
    for index in range(STEPS):
        band = rectangle(0, index * step, WIDTH, view.height - index * step)
        yield Shape((band,), ramp(stops, index / (STEPS - 1)), low_ink="omit")


def night(view: Elevation) -> Iterator[Shape]:
    """With a moon and smog."""
    palette = view.palette
    random = view.random
    yield from _glare(view)
    radius = min(17, view.roofs * 0.24)
    moon = (WIDTH * random.uniform(0.74, 0.88), view.roofs * 0.34)
    yield Shape((circle(*moon, radius * 1.35),), palette.glow, opacity=0.25, low_ink="omit")
    yield Shape((circle(*moon, radius),), palette.paper)
    for index in range(7):
        x = WIDTH * (index + random.random()) / 7
        y = view.roofs * random.uniform(0.15, 0.6)
        reach = random.uniform(14, 26)
        puffs = (ellipse(x, y, reach, 1.7), ellipse(x + reach * 0.2, y - 1.8, reach * 0.5, 1.9))
        yield Shape(puffs, mix(palette.mid, palette.accent, 0.2), low_ink="omit")


def searchlights(view: Elevation) -> Iterator[Shape]:
    for foot, lean in ((WIDTH * 0.48, 34), (WIDTH * 0.66, -26)):
        beam = polygon((foot, view.height), (foot + lean - 9, 0), (foot + lean + 9, 0))
        yield Shape((beam,), view.palette.paper, opacity=0.25, low_ink="omit")


def cavern(view: Elevation) -> Iterator[Part]:
    """A vault of rock on piers, with a shaft of daylight and the fans that air it."""
    palette = view.palette
    random = view.random
    yield from _glare(view)
    shaft = WIDTH * 0.62
    beam = polygon((shaft - 7, 0), (shaft + 7, 0), (shaft + 34, view.height), (shaft - 10, view.height))
    yield Shape((beam,), palette.paper, opacity=0.3, low_ink="omit")
    for x in range(22, WIDTH, 72):
        capital = view.roofs * 0.3
        left = ((x - 20, 0), (x - 6, capital), (x - 6, view.height))
        right = ((x + 6, view.height), (x + 6, capital), (x + 20, 0))
        yield Shape((polygon(*left, *right),), view.haze)
    fan = min(34, view.roofs * 0.36)
    inks = PropInks(palette.dark, palette.accent, palette.accent, palette.paper)
    yield view.stand("fan", 238, fan, inks, foot=view.roofs * 0.82)
    for start, end in ((0, shaft - 7), (shaft + 7, WIDTH)):
        teeth = int((end - start) / 5)
        depths = [view.roofs * (random.uniform(0.1, 0.26) if tooth % 2 else 0.06) for tooth in range(teeth + 1)]
        edge = [(start + (end - start) * tooth / teeth, depth) for tooth, depth in enumerate(depths)]
        yield Shape((polygon((start, 0), *edge, (end, 0)),), palette.ink)


def rain(view: Elevation) -> Shape:
    random = view.random
    starts = [(random.uniform(0, WIDTH), random.uniform(0, view.height)) for _ in range(int(view.height * 1.2))]
    drops = tuple(polyline((x, y), (x - 1.1, y + 4)) for x, y in starts)
    return Shape(drops, stroke=view.palette.pale, width=0.18, low_ink="omit")


class Profile(Struct, frozen=True):
    """Each is painted in order. The ladder's words hide the left of the frame, so the best things stand right."""

    behind: tuple[Layer, ...]
    in_front: tuple[Layer, ...]


PROFILES: Mapping[str, Profile] = {
    "warren": Profile((night, searchlights, far_towers), (tenements, shops)),
    "grid": Profile(
        (night, far_towers, distant(("spire", 0.55, 1.6), ("clock-tower", 0.86, 1.4))),
        (offices, shops, kerbside(43, {"signals": 22, "tree": 20})),
    ),
    "radial": Profile(
        (night, searchlights, distant(("spire", 0.1, 1.2), ("spire", 0.3, 1.35), ("spire", 0.95, 1.3))),
        (
            landmarks(("clock-tower", 0.16, 0.9), ("head-office", 0.66, 1.1), ("obelisk", 0.38, 0.7)),
            colonnade,
            kerbside(33, {"banner": 40, "statue": 22}),
        ),
    ),
    "boulevards": Profile(
        (
            night,
            searchlights,
            distant(("blade-tower", 0.2, 1.3), ("needle", 0.52, 1.45), ("blade-tower", 0.74, 1.25)),
        ),
        (
            landmarks(("needle", 0.07, 0.9), ("spire", 0.36, 1), ("blade-tower", 0.62, 1.02), ("needle", 0.88, 1.08)),
            shops,
            kerbside(22, {"palm": 36, "globe-lamp": 21}),
        ),
    ),
    "cul-de-sacs": Profile(
        (night, distant(("pylon", 0.14, 1.05), ("pylon", 0.5, 1.05), ("mall", 0.62, 0.42), ("pylon", 0.96, 1.05))),
        (landmarks(("water-tower", 0.76, 1)), houses, kerbside(33, {"clipped-tree": 13, "globe-lamp": 17})),
    ),
    "tunnels": Profile((cavern,), (pipework, kerbside(44, {"hook-lamp": 22, "drums": 7}))),
    "ruins": Profile(
        (night, distant(("fallen-tower", 0.12, 1.1), ("fallen-tower", 0.48, 1.3), ("ferris-wheel", 0.82, 1.12))),
        (shells, rubble, kerbside(29, {"dead-tree": 30, "brazier": 10, "totem": 21})),
    ),
    "yards": Profile(
        (night, distant(("gas-tanks", 0.3, 0.7), ("gas-tanks", 0.98, 0.5))),
        (landmarks(("crane", 0.04, 0.8), ("crane", 0.58, 1.05)), containers, kerbside(86, {"floodlight": 52})),
    ),
    "interchange": Profile(
        (night, distant(("pylon", 0.2, 1.25), ("pylon", 0.62, 1.25), ("viaduct", 0.5, 0.62))),
        (
            landmarks(("billboard", 0.2, 0.42), ("fuel-sign", 0.52, 0.85), ("motel-sign", 0.83, 1)),
            kerbside(37, {"mast-lamp": 36, "direction-sign": 26}),
        ),
    ),
    "hills": Profile(
        (night, mountains),
        (
            landmarks(("viaduct", 0.2, 0.32), ("lighthouse", 0.82, 0.95)),
            kerbside(29, {"pine": 30, "chevron": 10, "cypress": 34}),
        ),
    ),
    "flats": Profile(
        (night, distant(("mesa", 0.3, 0.62), ("mesa", 1.1, 0.4))),
        (landmarks(("wind-pump", 0.74, 1)), kerbside(37, {"cactus": 26, "rocks": 7, "telegraph-pole": 40})),
    ),
}


class Skyline(Struct, frozen=True):
    view: View
    roofs: float
    """How far up the frame the nearest tall things reach, as a share of it."""
    fills = True

    def drawn(self, look: str, aspect: float) -> Drawing:
        height = WIDTH / aspect
        elevation = Elevation(palette_of(look), Random(f"{self.view.seed} skyline"), height, height * (1 - self.roofs))
        profile = PROFILES[self.view.plan]
        district = LOOKS[self.view.plan]
        behind = Group(tuple(part for layer in profile.behind for part in layer(elevation)), faint=True)
        parts = [behind, *(part for layer in (*profile.in_front, road) for part in layer(elevation))]
        if (district.rainy or self.view.weather in ("rain", "storm")) and not district.underground:
            parts.append(rain(elevation))
        return Drawing(WIDTH, height, tuple(parts), f"From the side, from the road upwards: {district.shows}")
