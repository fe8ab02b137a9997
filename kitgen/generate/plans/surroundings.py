"""What lies beside a stretch, and building what a set piece needs there."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.ops import substring

from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import Builder, Division
from kitgen.generate.plans.geometry import Shape
from kitgen.generate.plans.waters import draw_water
from kitgen.rules.obstacle import NeedName
from kitgen.rules.route_map import PLACE_RADIUS, Stretch

REACH = 9.0
"""Anything nearer than this to a stretch, in millimetres, is beside it."""
LEAST_AREA = 30
"""Less water than this is a fountain, and less green is a traffic island."""
BUILT_TO_ORDER: tuple[NeedName, ...] = ("water", "rail", "buildings", "open", "park", "cliff")


class Order(NamedTuple):
    """Something that a set piece needs beside its stretch."""

    need: NeedName
    stretch: int


def middle(stretch: Stretch) -> Shape:
    """A stretch without its ends, which belong to the places there."""
    margin = min(PLACE_RADIUS * 2, stretch.length / 4)
    return substring(shapely.LineString(stretch.path), margin, stretch.length - margin)


def drawn_beside(sketch: Builder, lines: Sequence[Shape]) -> Mapping[NeedName, list[int]]:
    """For each need that is a kind of scenery, which of the lines the sketch has it beside."""
    tree = shapely.STRtree(lines)
    kinds: tuple[NeedName, ...] = ("water", "park", "rail", "cliff", "bridge")
    found = {}
    for kind in kinds:
        drawn = sketch.drawn(kind)  # type: ignore[arg-type]
        if kind in ("water", "park"):
            drawn = drawn[shapely.area(drawn) >= LEAST_AREA]
        found[kind] = tree.query(drawn, "dwithin", 0.5 if kind == "bridge" else REACH)[1].tolist()
    return found


def flanked(line: Shape, blocks: Sequence[Shape]) -> bool:
    """Whether the blocks line much of a stretch, counting both of its sides."""
    points, angles = shapes.stations(line, 3)
    sides = shapely.points(shapes.stamped([(0, 5.5), (0, -5.5)], points, angles).reshape(-1, 2))
    among = shapely.STRtree(blocks).query(sides, "intersects")[0]
    return len(among) > 0.3 * 2 * len(points)


def build_to_order(sketch: Builder, need: NeedName, line: Shape, land: Shape) -> Shape | None:
    """Builds on the best plot beside a stretch, and returns that plot. Returns None if there is no room."""
    for reach in (15, 24):
        plots = shapes.pieces(shapes.tidied(shapely.intersection(land, shapes.grown(line.centroid, reach)), 2.2), 55)
        if len(plots):
            plot = min(plots, key=lambda plot: 30 * line.distance(plot) - plot.area)
            _build(sketch, need, plot)
            return plot
    return None


def _build(sketch: Builder, need: NeedName, plot: Shape) -> None:
    rounded = shapes.grown(shapes.grown(plot, -2.1), 2)
    if need == "water":
        draw_water(sketch, rounded)
    elif need == "park":
        sketch.park(plot)
    elif need == "buildings":
        sketch.buildings(plot, Division(6, gap=0.6))
    elif need == "cliff":
        top = shapes.grown(rounded, -1.8)
        sketch.hachures(top, 1.8)
        sketch.add("building", shapes.pieces(top))
    else:
        sketch.add("paving", plot)
    if need == "rail":
        angle = shapes.grain(plot) % math.pi
        sketch.add("rail", shapes.stripes(plot, 2.3, angle))
        wagons = shapes.within(shapes.rectangles(shapes.ranks(plot, 4, 2.3, angle), 3.6, 1.4, angle), plot)
        sketch.roofs(np.asarray(wagons[::3]), ("building_dark", "machinery"))
