"""A plate beside each branch of a fork, in whatever clear space the map has. Boxes are in points."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kitgen.pieces.page_blocks import ForkSign
from kitgen.pieces.words import heavy
from kitgen.rules.route_map import RouteMap
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Paragraph
from kitgen.typeset.maps.artwork import label_boxes

WIDTHS = (128, 96)
PADDING = 3.5
SIZE = 8.5
STEP = 5
BOXES_AT_ONCE = 100
ROAD_REACH = 8
MARKER_REACH = 15
OVER_A_ROAD = 25
ASTRAY = 70
OVER_A_LABEL = 3000
"""What each costs, beside a point of distance from the plate's own card number."""

Array = NDArray[np.float64]


class _Plate:
    def __init__(self, pen: Pen, sign: ForkSign, most_width: float) -> None:
        heading = (heavy(f"{sign.number}  {pen.capitals(sign.title)}"),)
        self.paragraphs = [
            Paragraph.of(pen, heading, most_width, Type(SIZE + 1)),
            Paragraph.balanced(pen, sign.sign, most_width, Type(SIZE, "italic")),
            Paragraph.balanced(pen, sign.facts, most_width, Type(SIZE, "bold")),
        ]
        self.width = max(line.width for each in self.paragraphs for line in each.lines) + 2 * PADDING
        self.height = sum(each.height for each in self.paragraphs) + PADDING


class _Placed(NamedTuple):
    cost: float
    box: Array
    plate: _Plate
    number: int


def _gaps(boxes: Array, points: Array) -> Array:
    """From each box to each point."""
    left, low, right, top = boxes.T[..., None]
    x, y = points.T
    return np.asarray(np.sqrt((x - x.clip(left, right)) ** 2 + (y - y.clip(low, top)) ** 2))


def _best_box(
    plate: _Plate, site: Array, window: Array, roads: Array, own: NDArray[np.bool_], markers: Array, taken: Array
) -> tuple[float, Array]:
    """Returns where a plate does least harm, after the cost of that."""
    size = np.array([plate.width, plate.height])
    least = np.maximum(window[:2] + 4, site - size - 110)
    most = np.maximum(least + 1, np.minimum(window[2:] - 3 - size, site + 110))
    corners = np.stack(np.meshgrid(*map(np.arange, least, most, (STEP, STEP))), axis=-1).reshape(-1, 2)
    boxes = np.hstack([corners, corners + size])
    left, low, right, top = boxes.T[..., None]
    overlaps = (left < taken[:, 2] + 2) & (low < taken[:, 3] + 2) & (right > taken[:, 0] - 2) & (top > taken[:, 1] - 2)
    costs = _gaps(boxes, site[None])[:, 0] + 0.1 * np.hypot(*(corners + size / 2 - site).T)
    costs += OVER_A_LABEL * (overlaps.sum(axis=1) + (_gaps(boxes, markers) < MARKER_REACH).sum(axis=1))
    # Roads are slow to measure and only add to a cost, so a box that already costs more than the best is passed over.
    totals = np.full(len(boxes), np.inf)
    cheapest_first = costs.argsort()
    for first in range(0, len(boxes), BOXES_AT_ONCE):
        some = cheapest_first[first : first + BOXES_AT_ONCE]
        if costs[some[0]] > totals.min():
            break
        totals[some] = costs[some] + _road_costs(boxes[some], roads, own)
    best = int(totals.argmin())
    return float(totals[best]), boxes[best]


def _road_costs(boxes: Array, roads: Array, own: NDArray[np.bool_]) -> Array:
    gaps = _gaps(boxes, roads)
    # Beside the wrong branch, a plate would be read as that one's.
    is_astray = gaps[:, own].min(axis=1) > gaps.min(axis=1) + ROAD_REACH
    return np.asarray(OVER_A_ROAD * (gaps < ROAD_REACH).sum(axis=1) + ASTRAY * is_astray)


def draw_fork_signs(pen: Pen, route_map: RouteMap, signs: Sequence[ForkSign], unit: float) -> None:
    """From the map's own origin. `unit` is the points in one of its millimetres."""
    stretches = route_map.stretches
    dots = [(each.obstacle, each.along(at)) for each in stretches for at in range(0, int(each.length) + 1, 4)]
    roads = unit * np.array([point for _, point in dots])
    window = unit * np.array(route_map.window)
    markers = unit * np.array([*(place.at for place in route_map.places), *(each.site_at for each in stretches)])
    labels = unit * np.array(label_boxes(route_map)).reshape(-1, 4)
    sites = {each.obstacle: unit * np.array(each.site_at) for each in stretches}
    plates = {sign.number: [_Plate(pen, sign, width) for width in WIDTHS] for sign in signs}

    def place_in_turn(numbers: Sequence[int]) -> list[_Placed]:
        placed: list[_Placed] = []
        for number in numbers:
            own = np.array([obstacle == number for obstacle, _ in dots])
            taken = np.vstack([labels, *(each.box for each in placed)])
            spots = [
                _Placed(*_best_box(plate, sites[number], window, roads, own, markers, taken), plate, number)
                for plate in plates[number]
            ]
            placed.append(min(spots, key=lambda spot: spot.cost))
        return placed

    placed = place_in_turn(list(plates))
    if any(each.cost > ASTRAY for each in placed):
        # An earlier plate has taken the only good place for a later one, so the worst placed goes first.
        worst_first = [each.number for each in sorted(placed, key=lambda each: -each.cost)]
        placed = min(placed, place_in_turn(worst_first), key=lambda layout: sum(each.cost for each in layout))
    for _, box, _, number in placed:
        (x, y), (to_x, to_y) = sites[number].tolist(), np.clip(sites[number], box[:2], box[2:]).tolist()
        for colour, weight in (("paper", 3), ("ink", 1.1)):
            pen.line(x, y, to_x, to_y, colour, weight)
    for _, box, plate, _ in placed:
        left, low, _, top = box.tolist()
        pen.rect(left, low, plate.width, plate.height, "paper", "ink", 0.9, pen.corner(4))
        top -= PADDING / 2
        for paragraph in plate.paragraphs:
            paragraph.draw(left + PADDING, top)
            top -= paragraph.height
