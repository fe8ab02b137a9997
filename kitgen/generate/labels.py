"""Finding clear space for each place's name, and for the scale bar."""

import textwrap
import unicodedata
from collections.abc import Sequence
from itertools import combinations

import numpy as np
import shapely

from kitgen.generate.plans.geometry import Array, polylines
from kitgen.rules.route_map import (
    LABEL_LEADING,
    LABEL_PADDING,
    LABEL_POINTS,
    PLACE_RADIUS,
    SCALE_PLATE,
    SITE_RADIUS,
    WHOLE_FRAME,
    WIDTH,
    Box,
    Label,
    Place,
    Point,
    Stretch,
)

ROUTE_CLEARANCE = 2.7
"""From a route's centre line: enough for the widest road and its arrows."""
OWN_GROUND = 7.5
AMPLE_GROUND = 11.0
"""How far a label must keep from every other place so as not to be taken for its name, and how far it tries to."""
MOST_OPTIONS = 24
TWO_LINES = 28
"""A longer name than this takes more lines, and never a wider plate."""
SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
TAGS = {"start": ("START",), "exit": ("EXIT",), "junction": ()}


def legible(places: Sequence[Place], stretches: Sequence[Stretch]) -> bool:
    """Whether the stretches keep apart from each other, and from the markers of places that they do not serve."""
    lines: Array = polylines([stretch.path for stretch in stretches])
    spots = shapely.points([place.at for place in places])
    serves = np.array([[place.id in (stretch.origin, stretch.to) for place in places] for stretch in stretches])
    if (shapely.dwithin(lines[:, None], spots, PLACE_RADIUS + 4) & ~serves).any():
        return False
    ends = shapely.union_all(shapely.buffer(spots, 6.5, quad_segs=3))
    first, second = np.array(list(combinations(shapely.difference(lines, ends), 2))).T
    return not shapely.dwithin(first, second, 4.4).any()


def place_labels(
    places: Sequence[Place], stretches: Sequence[Stretch], widest: float, window: Box = WHOLE_FRAME
) -> tuple[tuple[Place, ...], Point] | None:
    """The places with their labels and a spot for the scale bar, or None if one has no room.

    Every stretch keeps room for an obstacle's marker, so that labels say nothing about where the obstacles are.
    """
    routes = shapely.MultiLineString([stretch.path for stretch in stretches])
    sites = np.array([stretch.site_at for stretch in stretches])
    shapely.prepare(routes)

    def clear(boxes: Array) -> Array:
        free = _gaps(boxes, sites) > SITE_RADIUS + 0.8
        free[free] = ~shapely.dwithin(routes, shapely.box(*boxes[free].T), ROUTE_CLEARANCE)
        return free

    _, low, _, top = window
    spots = np.array([place.at for place in places])
    options = []
    for index, place in enumerate(places):
        wraps, boxes = _candidates(place, widest)
        fits = (boxes[:, :2] >= (0.8, low + 0.8)).all(axis=1) & (boxes[:, 2:] <= (WIDTH - 0.8, top - 0.8)).all(axis=1)
        ground = _gaps(boxes, np.delete(spots, index, axis=0))
        fits &= ground > OWN_GROUND
        fits[fits] = clear(boxes[fits])
        ranked = np.argsort(np.arange(len(boxes)) + len(boxes) / 3 * (ground < AMPLE_GROUND), kind="stable")
        options.append([(wraps[at], tuple(boxes[at].tolist())) for at in ranked[fits[ranked]][:MOST_OPTIONS]])
    chosen: dict[int, Label] = {}
    while waiting := [index for index in range(len(places)) if index not in chosen]:
        index = min(waiting, key=lambda index: len(options[index]))
        if not options[index]:
            return None
        lines, box = options[index][0]
        chosen[index] = Label(lines=lines, box=box)
        options = [[option for option in left if not _touch(option[1], box)] for left in options]
    width, height = SCALE_PLATE
    lefts = sorted(np.linspace(1.5, WIDTH - width - 1.5, 14).round(1).tolist(), key=lambda x: min(x, WIDTH - width - x))
    plates = [(x, y, x + width, y + height) for x in lefts for y in (low + 1.5, top - height - 1.5)]
    plates += [(x, y, x + width, y + height) for y in range(int(low) + 10, int(top) - 12, 6) for x in lefts[:2]]
    for plate, ok in zip(plates, clear(np.array(plates)) & (_gaps(np.array(plates), spots) > OWN_GROUND), strict=True):
        if ok and not any(_touch(plate, label.box) for label in chosen.values()):
            labelled = (place.model_copy(update={"label": chosen[index]}) for index, place in enumerate(places))
            return tuple(labelled), plate[:2]
    return None


def _candidates(place: Place, widest: float) -> tuple[list[tuple[str, ...]], Array]:
    """Best first: square beside the marker, then off a corner, then a little farther out."""
    x, y = place.at
    longest_word = min(14, max(map(len, place.name.split())))
    columns = (17, max(longest_word, len(place.name) // 2 + 2))
    if len(place.name) > TWO_LINES:
        columns = (17, longest_word)
    wraps = dict.fromkeys(TAGS[place.role] + tuple(textwrap.wrap(place.name, width)) for width in columns)
    sizes = [(lines, min(widest, max(map(_width, lines))) / 2 + LABEL_PADDING) for lines in wraps]
    texts = []
    boxes = []
    for sides, gap in ((SIDES[:4], 0.7), (SIDES[4:], 0.5), (SIDES, 2.2), (SIDES[:4], 3.8)):
        for lines, half_width in sizes:
            half_height = (len(lines) * LABEL_LEADING + LABEL_PADDING) / 2
            for across, up in sides:
                # Off a corner, a label tucks in beside the marker or above it.
                for tuck_x, tuck_y in ((0, 1), (1, 0), (0, 0)) if across and up else ((0, 0),):
                    mid_x = x + across * (PLACE_RADIUS + gap + half_width - tuck_x * (1 + gap) + 0.1)
                    mid_y = y + up * (PLACE_RADIUS + gap + half_height - tuck_y * (0.5 + gap) + 0.1)
                    texts.append(lines)
                    boxes.append((mid_x - half_width, mid_y - half_height, mid_x + half_width, mid_y + half_height))
    return texts, np.round(boxes, 1)


def _width(line: str) -> float:
    """An estimate for bold condensed type, in millimetres. The artwork narrows a line that runs over it."""
    ems = 0.0
    for letter in line:
        if unicodedata.east_asian_width(letter) in "WF":
            ems += 1
        else:
            ems += 0.3 if letter in " iljI.,'’" else 0.37 if letter in "tfr-" else 0.8 if letter in "mwMW" else 0.54
    return (ems + 0.2) * LABEL_POINTS * 25.4 / 72


def _gaps(boxes: Array, points: Array) -> Array:
    """From each box to the nearest of some points."""
    outside = np.maximum(0, np.maximum(boxes[:, None, :2] - points, points - boxes[:, None, 2:]))
    return np.asarray(np.linalg.norm(outside, axis=2).min(axis=1))


def _touch(a: Box, b: Box) -> bool:
    return a[0] < b[2] + 0.8 and b[0] < a[2] + 0.8 and a[1] < b[3] + 0.8 and b[1] < a[3] + 0.8
