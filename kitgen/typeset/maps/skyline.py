"""A map's scenery with height, in a look's mood, painted from the back to the front and compressed once."""

import math
import zlib
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import Struct, convert

from kitgen.library.settings.theme import Colours
from kitgen.looks import look_section
from kitgen.rules.route_map import HEIGHT, WIDTH, Point, RouteMap, Scenery, SceneryName
from kitgen.typeset.canvas.ornaments import rays
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.maps.heights import BUILDS, MARKINGS, Array, Heights, Outlines, following, heights_of, outlines_of
from kitgen.typeset.maps.paints import PAPER, Coat, Recording, Surface, Tone, colour, paint, paint_scenery, path_through


class Finish(NamedTuple):
    """The colours of one building."""

    roof: Tone
    front: Tone
    side: Tone


Lots = dict[SceneryName, tuple[str, ...]]
"""For each kind, the names of the finishes that its buildings take by lot, with the quietest first."""


class Light(Struct, frozen=True, forbid_unknown_fields=True):
    """What buildings take instead, within so many millimetres of the route."""

    reach: float
    buildings: Lots


class Mood(Struct, frozen=True, forbid_unknown_fields=True):
    finishes: dict[str, Finish]
    buildings: Lots
    edge: Tone
    ground: dict[SceneryName, tuple[Coat, ...]] = {}
    backdrop: Tone | None = None
    """Under a map that has no ground of its own."""
    lights: tuple[Light, ...] = ()
    """The nearest first."""
    windows: Tone | None = None
    rays: Tone | None = None
    """A sunrise across the ground."""
    glow: tuple[Coat, ...] = ()
    """The route's light on the bare ground."""


LINES = Mood({"white": Finish(PAPER, PAPER, PAPER)}, dict.fromkeys((*BUILDS, "partition"), ("white",)), ("line", 0.95))
"""Every look's, in low ink."""


@cache
def load_mood(look: str) -> Mood:
    return convert(look_section(look, "map"), Mood)


LEAN = -0.32
"""How far to the right a thing is drawn for each unit of its height, which is drawn upward."""
STOREY = 9
LEAST_WINDOWED = 22
"""In tenths of a millimetre: a row of windows, and the lowest wall with any."""
MOST_CORNERS = 24
"""An outline with more is a crag, which has no windows."""
BROADEST_BRIGHT = 95
"""A broader roof takes one of the first two finishes, since a bright one would outshine the route."""

Paths = tuple[tuple[Point, ...], ...]


def paint_buildings(pen: Surface, layers: Scenery, route: Paths, mood: Mood) -> None:
    tones = {mood.windows or mood.edge, mood.edge, *(tone for finish in mood.finishes.values() for tone in finish)}
    ink = {tone: colour(pen, tone) for tone in tones}
    outlines = outlines_of(layers)
    heights = heights_of(outlines)
    roofs = _roofs(outlines, heights)
    fronts, sides = _walls(outlines, heights)
    windows = _windows(outlines, heights) if mood.windows else {}
    finishes = _finishes(outlines, route, mood)
    wall_end = "B" if mood is LINES else "f"
    operators = [f"q 0.1 0 0 0.1 0 0 cm {ink[mood.edge]} RG {0.8 if mood is LINES else 1.1} w 1 j [] 0 d"]
    depths = outlines.centres @ (LEAN, 1)
    is_line = outlines.is_line.tolist()
    hidden = outlines.is_hole | ((outlines.kinds == "lane_marks") & (heights.roots == np.arange(len(depths))))
    order = np.argsort(-depths[heights.roots], kind="stable")
    for index in order[~hidden[order]].tolist():
        finish = finishes[index]
        if finish and fronts[index]:
            operators.append(f"{ink[finish.front]} rg {fronts[index]}{wall_end}")
        if finish and sides[index]:
            operators.append(f"{ink[finish.side]} rg {sides[index]}{wall_end}")
        if mood.windows and index in windows:
            operators.append(f"q {ink[mood.windows]} RG 3.5 w [4 5 4 5 4 14] 0 d {windows[index]}S Q")
        if is_line[index] or not finish:
            operators.append(f"{roofs[index]}S")
        else:
            operators.append(f"{ink[finish.roof]} rg {roofs[index]}B")
    pen.write("\n".join([*operators, "Q"]))


def _lifted(points: Array, heights: Array) -> Array:
    return np.asarray(points + np.column_stack([np.rint(heights * LEAN).astype(int), heights]))


def _owners(outlines: Outlines) -> Array:
    """For each point, its outline. A hole's points count as those of the ring round it."""
    indices = np.arange(len(outlines.counts))
    return np.repeat(np.maximum.accumulate(np.where(outlines.is_hole, 0, indices)), outlines.counts)


def _by_outline(templates: Array, numbers: Array, owners: Array, count: int) -> list[str]:
    """Fills in the templates in one go, which is many times faster than singly, and joins each outline's."""
    last = np.diff(owners, append=-1) != 0
    parts = (
        "".join((templates + np.where(last, "|", "").astype(object)).tolist()) % tuple(numbers.ravel().tolist())
    ).split("|")
    paths = [""] * count
    for owner, path in zip(owners[last].tolist(), parts, strict=False):
        paths[owner] = path
    return paths


def _roofs(outlines: Outlines, heights: Heights) -> list[str]:
    templates = np.full(len(outlines.points), "%d %d l ", dtype=object)
    templates[(outlines.firsts + outlines.counts - 1)[~outlines.is_line]] = "%d %d l h "
    templates[outlines.firsts] = "%d %d m "
    points = _lifted(outlines.points, np.repeat(heights.tops, outlines.counts))
    return _by_outline(templates, points, _owners(outlines), len(outlines.counts))


def _edges(outlines: Outlines) -> tuple[Array, Array, Array]:
    """Each edge's two ends, from left to right, and whether its wall faces the reader."""
    starts = outlines.points
    ends = starts[following(outlines.firsts, outlines.counts)]
    facing = (ends - starts) @ (1, -LEAN)
    of_line = np.repeat(outlines.is_line, outlines.counts)
    seen = np.where(of_line, np.abs(facing), facing) > 1.5
    seen[(outlines.firsts + outlines.counts - 1)[outlines.is_line]] = False
    backward = (facing < 0)[:, None]
    return np.where(backward, ends, starts), np.where(backward, starts, ends), seen


def _walls(outlines: Outlines, heights: Heights) -> tuple[list[str], list[str]]:
    """Returns the fronts of each outline that can be seen, and then its shaded sides, as PDF paths."""
    lefts, rights, seen = _edges(outlines)
    bases = np.repeat(heights.bases, outlines.counts)
    tops = np.repeat(heights.tops, outlines.counts)
    seen &= tops > bases
    quads = np.hstack([_lifted(lefts, bases), _lifted(rights, bases), _lifted(rights, tops), _lifted(lefts, tops)])
    across, up = (rights - lefts).T
    shaded = up > 0.55 * across
    owners = _owners(outlines)

    def paths(these: Array) -> list[str]:
        templates = np.full(these.sum(), "%d %d m %d %d l %d %d l %d %d l ", dtype=object)
        return _by_outline(templates, quads[these], owners[these], len(outlines.counts))

    return paths(seen & ~shaded), paths(seen & shaded)


def _windows(outlines: Outlines, heights: Heights) -> dict[int, str]:
    """Lines along each storey of the tall buildings, to be dashed."""
    lefts, rights, seen = _edges(outlines)
    tall = (heights.tops - heights.bases >= LEAST_WINDOWED) & (outlines.kinds != "wall") & ~outlines.is_hole
    tall &= outlines.counts <= MOST_CORNERS
    seen &= np.repeat(tall, outlines.counts) & (np.abs(rights - lefts).sum(axis=1) < 300)
    edges = np.flatnonzero(seen)
    owners = _owners(outlines)[edges]
    levels = heights.bases[owners, None] + np.arange(STOREY, 100, STOREY)
    rows, storeys = np.nonzero(levels < heights.tops[owners, None] - 3)
    lines = np.hstack([_lifted(ends[edges[rows]], levels[rows, storeys]) for ends in (lefts, rights)])
    paths = _by_outline(np.full(len(rows), "%d %d m %d %d l ", dtype=object), lines, owners[rows], len(tall))
    return {index: path for index, path in enumerate(paths) if path}


def _finishes(outlines: Outlines, route: Paths, mood: Mood) -> list[Finish | None]:
    lines = shapely.MultiLineString(route)
    shapely.prepare(lines)
    centres = shapely.points(outlines.centres / 10)
    ranges = [*(mood.buildings | light.buildings for light in mood.lights), mood.buildings]
    # Each light that falls short moves a building on to the next range.
    shades = np.zeros(len(outlines.counts), dtype=int)
    for light in mood.lights:
        shades += ~shapely.dwithin(lines, centres, light.reach)
    finishes: list[Finish | None] = []
    # Luck has set the height already, so its later digits pick the colour.
    tickets = np.rint(outlines.luck * 997).astype(int)
    tickets[outlines.breadths > BROADEST_BRIGHT] %= 2
    for kind, shade, ticket in zip(outlines.kinds.tolist(), shades.tolist(), tickets.tolist(), strict=True):
        lots = ranges[shade].get(kind)
        finishes.append(mood.finishes[lots[ticket % len(lots)]] if lots else None)
    return finishes


BARE = ("ground", "rock", "hatch")
"""What lies under the route's glow and the sunrise."""
SUNRISE = (WIDTH * 0.5, -22)
RAYS = 13
QUICK_COMPRESSION = 2
"""At zlib's usual level, compressing takes longer than all the painting."""


def paint_skyline(pen: Pen, route_map: RouteMap) -> None:
    route = tuple(stretch.path for stretch in route_map.stretches if len(stretch.path) > 1)
    painted = _painted(route_map.scenery, route, pen.look_key, pen.low_ink, pen.setup.theme.colours)
    pen.compressed_form(painted, WIDTH, HEIGHT)


@lru_cache(maxsize=2)
def _painted(scenery: Scenery, route: Paths, look: str, low_ink: bool, colours: Colours) -> bytes:
    surface = Recording(colours, low_ink)
    mood = LINES if low_ink else load_mood(look)
    # Lane marks are on the road or on a runway, so they are in both lists.
    flat = [layer for layer in scenery if layer.kind not in (*BUILDS, "detail", "partition")]
    raised = tuple(layer for layer in scenery if layer.kind in (*BUILDS, *MARKINGS))
    if mood.backdrop:
        paint(surface, f"0 0 {WIDTH} {HEIGHT} re", Coat(fill=mood.backdrop))
    paint_scenery(surface, [layer for layer in flat if layer.kind in BARE], mood.ground)
    for coat in mood.glow:
        paint(surface, " ".join(map(path_through, route)), coat)
    if mood.rays:
        paint(surface, rays(*SUNRISE, 300, math.pi, RAYS), Coat(fill=mood.rays))
    paint_scenery(surface, [layer for layer in flat if layer.kind not in BARE], mood.ground)
    if raised:
        paint_buildings(surface, raised, route, mood)
    return zlib.compress("\n".join(surface.operators).encode(), QUICK_COMPRESSION)
