"""Working out how tall a map's scenery stands, from its flat outlines alone. Lengths are in tenths of a millimetre."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from kitgen.rules.route_map import Layer, SceneryName

Array = NDArray[Any]


class Build(NamedTuple):
    """How tall one kind of thing is: so much for its breadth, between two limits."""

    slenderness: float
    lowest: float
    tallest: float


HOUSE = Build(0.46, 11, 28)
BUILDS: Mapping[SceneryName, Build] = {
    "building": HOUSE,
    "building_light": HOUSE,
    "building_dark": HOUSE,
    "glass": Build(0.85, 10, 76),
    "container": Build(0.25, 4, 20),
    "machinery": Build(0.25, 3, 12),
    "wall": Build(0.3, 5, 30),
    "crater": Build(0, 0, 0),
}
MARKINGS: tuple[SceneryName, ...] = ("detail", "partition", "lane_marks")
"""Lines, which lie on whatever is under them."""
PARTITION_HEIGHT = 11
UPPER_STOREY = 0.4
"""How tall a thing on a roof is, beside the same thing on the ground."""
BROAD = 150
"""Glass that is broader than this is a block and no tower."""


@dataclass(frozen=True)
class Outlines:
    """The rings and lines of some layers, in painting order. Every array but `points` has an item for each."""

    points: Array
    firsts: Array
    counts: Array
    kinds: Array
    is_line: Array
    is_hole: Array
    centres: Array
    breadths: Array
    luck: Array
    """From 0 to 1, and always the same for the same outline."""


class Heights(NamedTuple):
    bases: Array
    tops: Array
    roots: Array
    """The outline on the ground that each stands on, which may be itself."""


def outlines_of(layers: Sequence[Layer]) -> Outlines:
    packed = ";".join(layer.shapes for layer in layers)
    points = np.array(packed.replace(";", " ").replace(",", " ").split(), dtype=int).reshape(-1, 2)
    counts = np.array([shape.count(",") + 1 for shape in packed.split(";")])
    firsts = counts.cumsum() - counts
    kinds = np.repeat([layer.kind for layer in layers], [layer.shapes.count(";") + 1 for layer in layers])
    after = points[following(firsts, counts)]
    areas = np.add.reduceat(points[:, 0] * after[:, 1] - points[:, 1] * after[:, 0], firsts) / 2
    is_line = np.isin(kinds, MARKINGS) | (counts < 3)
    return Outlines(
        points=points,
        firsts=firsts,
        counts=counts,
        kinds=kinds,
        is_line=is_line,
        is_hole=~is_line & (areas < 0),
        centres=np.add.reduceat(points, firsts) / counts[:, None],
        breadths=np.sqrt(np.abs(areas)),
        luck=(points[firsts] @ (7919, 104729)) % 997 / 997,
    )


def following(firsts: Array, counts: Array) -> Array:
    """For each point, the index of the next one round its ring."""
    after = np.arange(counts.sum()) + 1
    after[firsts + counts - 1] = firsts
    return after


def heights_of(outlines: Outlines) -> Heights:
    """Stands each outline on the last one painted under it."""
    hosts = _hosts(outlines)
    rises = np.zeros(len(hosts))
    for kind, build in BUILDS.items():
        these = (outlines.kinds == kind) & ~outlines.is_line
        usual = np.clip(outlines.breadths[these] * build.slenderness, build.lowest, build.tallest)
        rises[these] = usual * (0.55 + 1.3 * outlines.luck[these] ** 2)
    rises[(outlines.kinds == "glass") & (outlines.breadths > BROAD)] /= 2
    rises[(outlines.kinds == "machinery") & (outlines.breadths > BROAD * 0.8)] = 4  # Steps and ships' hulls.
    rises[(outlines.kinds == "partition") & (hosts < 0)] = PARTITION_HEIGHT
    rises[hosts >= 0] *= UPPER_STOREY
    rises[(hosts >= 0) & (outlines.kinds[hosts] == "crater")] = 0
    rises[hosts[(outlines.kinds == "lane_marks") & (hosts >= 0)]] = 0  # A runway.
    bases = [0] * len(hosts)
    tops = rises.round().astype(int).tolist()
    roots = list(range(len(hosts)))
    for index, (host, is_hole) in enumerate(zip(hosts.tolist(), outlines.is_hole.tolist(), strict=True)):
        if is_hole and index:
            bases[index] = bases[index - 1]
            tops[index] = tops[index - 1]
            roots[index] = roots[index - 1]
        elif host >= 0:
            bases[index] = tops[host]
            tops[index] += tops[host]
            roots[index] = roots[host]
    return Heights(np.array(bases), np.array(tops), np.array(roots))


def _hosts(outlines: Outlines) -> Array:
    """For each outline, the latest earlier and larger one that covers it, or −1."""
    hosts = np.full(len(outlines.counts), -1)
    is_ring = ~outlines.is_line & ~outlines.is_hole
    if not is_ring.any():
        return hosts
    rings = np.flatnonzero(is_ring)
    corners = outlines.points[np.repeat(is_ring, outlines.counts)]
    areas: Any = shapely.polygons(
        shapely.linearrings(corners, indices=np.repeat(np.arange(len(rings)), outlines.counts[rings]))
    )
    # The middle of its first side, drawn a little inward, is on a thing even if that is crooked.
    second = outlines.points[outlines.firsts + (outlines.counts > 1)]
    spots = 0.48 * (outlines.points[outlines.firsts] + second) + 0.04 * outlines.centres
    riders, under = shapely.STRtree(areas).query(shapely.points(spots))
    sizes = np.where(outlines.is_line, 0, outlines.breadths)
    likely = (rings[under] < riders) & (sizes[rings[under]] > sizes[riders])
    riders = riders[likely]
    under = under[likely]
    covered = shapely.intersects_xy(areas[under], spots[riders])
    np.maximum.at(hosts, riders[covered], rings[under[covered]])
    return hosts
