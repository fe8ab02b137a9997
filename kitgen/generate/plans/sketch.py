"""Collecting scenery, and packing it into a map's layers."""

import numpy as np
import shapely

from kitgen.generate.plans.geometry import FRAME, Array, Shape
from kitgen.rules.route_map import Layer, SceneryName

PAINTING_ORDER: tuple[SceneryName, ...] = (
    "ground", "rock", "hatch", "tunnel", "field", "park", "crack", "sand", "contour", "index_contour", "paving",
    "water", "ripple", "cliff", "crater", "rail", "shadow", "track", "street", "carriageway", "lane_marks", "bridge",
    "building_light", "building", "building_dark", "floor", "glass", "container", "machinery", "partition",
    "detail", "rubble", "tree", "wall",
)  # fmt: skip


class Sketch:
    def __init__(self) -> None:
        self._shapes: dict[tuple[int, int, float], list[Array]] = {}

    def add(self, kind: SceneryName, shapes: Shape, width: float = 0, storey: int = 0) -> None:
        """A higher storey is painted over everything on a lower one."""
        self._shapes.setdefault((storey, PAINTING_ORDER.index(kind), width), []).append(np.ravel(shapes))

    def dots(self, kind: SceneryName, points: Array, width: float, storey: int = 0) -> None:
        self.add(kind, shapely.points(points), width, storey)

    def drawn(self, kind: SceneryName) -> Array:
        """Every separate shape of one kind so far."""
        order = PAINTING_ORDER.index(kind)
        found = [each for (_, drawn, _), shapes in self._shapes.items() if drawn == order for each in shapes]
        return np.asarray(shapely.get_parts(np.concatenate([np.empty(0, dtype=object), *found])))

    def layers(self) -> tuple[Layer, ...]:
        return tuple(
            Layer(kind=PAINTING_ORDER[kind], width=width, shapes=packed)
            for (_, kind, width), shapes in sorted(self._shapes.items())
            if (packed := _packed(np.concatenate(shapes)))
        )


def _packed(shapes: Shape) -> str:
    shapely.prepare(FRAME)
    parts = shapely.get_parts(shapes)
    parts = parts[shapely.intersects(FRAME, parts)]
    is_area = shapely.get_dimensions(parts) == 2
    areas = parts[is_area]
    lines = np.concatenate([shapely.get_rings(shapely.orient_polygons(areas)), parts[~is_area]])
    points, owners = shapely.get_coordinates(lines, return_index=True)
    tenths = np.rint(points * 10).astype(int)
    firsts = np.diff(owners, prepend=-1) != 0
    keep = firsts | np.diff(tenths, axis=0, prepend=[[0, 0]]).any(axis=1)
    if len(areas):
        keep &= firsts | ~np.roll(firsts, -1)  # An area is closed when it is painted.
    template = "".join(np.where(firsts[keep], ";%d %d", ",%d %d").tolist())
    return (template % tuple(tenths[keep].ravel().tolist()))[1:]
