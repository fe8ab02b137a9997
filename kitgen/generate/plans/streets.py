"""A plan's streets: laid on a lattice that each plan bends, and chosen to be drawn beside the route."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from kitgen.generate.network import Street, edge_distance
from kitgen.generate.plans.geometry import CENTRE, Array
from kitgen.rules.obstacle import RoadName
from kitgen.rules.route_map import Point, Stretch

Cell = tuple[int, int]
Grader = Callable[[Cell, Cell], RoadName | None]
"""Gives the look of the street that takes a step from a cell."""
SQUARE: tuple[Cell, ...] = ((1, 0), (0, 1))
TRIANGULAR: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 1))
REACH = 8
CELLS = np.indices((2 * REACH + 1, 2 * REACH + 1)).transpose(1, 2, 0) - REACH
"""Every cell's column and row. Cell (0, 0) is near the middle of the map."""


def neighbours(corners: Array, steps: tuple[Cell, ...] = SQUARE) -> Iterator[tuple[Cell, Cell, Array, Array]]:
    """Each cell, step and pair of corners that is in sight, given a corner for each of `CELLS`."""
    seen = (np.abs(corners - CENTRE) < CENTRE + 12).all(axis=2).tolist()
    for column in range(1, 2 * REACH):
        for row in range(1, 2 * REACH):
            for across, up in steps:
                if seen[column][row] or seen[column + across][row + up]:
                    cell = (column - REACH, row - REACH)
                    yield cell, (across, up), corners[column, row], corners[column + across, row + up]


def street(points: Array | list[Array], grade: RoadName | None = None) -> Street:
    return Street(tuple((x, y) for x, y in np.asarray(points).round(1).tolist()), grade)


def straight(corners: Array, grade: Grader = lambda *_: None, steps: tuple[Cell, ...] = SQUARE) -> list[Street]:
    """Streets that go straight from corner to corner."""
    return [street([a, b], grade(cell, step)) for cell, step, a, b in neighbours(corners, steps)]


def curved(place: Callable[[Array], Array], grade: Grader) -> list[Street]:
    """Streets that follow the lattice's lines wherever `place` puts them."""
    links = list(neighbours(place(CELLS)))
    shares = np.linspace(0, 1, 9)[:, None]
    paths = place(np.array([np.add(cell, shares * step) for cell, step, _, _ in links]))
    return [
        street([a, *path[1:-1], b], grade(cell, step)) for (cell, step, a, b), path in zip(links, paths, strict=True)
    ]


def line_number(cell: Cell, step: Cell) -> int:
    """Which of the parallel lines a street lies on."""
    return cell[1] * step[0] - cell[0] * step[1]


Built = list[tuple[Street, RoadName | None]]
"""Streets, each with its road class if the route uses it."""


def classed(streets: Sequence[Street], stretches: Sequence[Stretch]) -> Built:
    roads = {frozenset(step): stretch.road for stretch in stretches for step in pairwise(stretch.path)}
    return [(street, roads.get(frozenset(street.path[:2]))) for street in streets]


def leads(streets: Sequence[Street], stretches: Sequence[Stretch]) -> set[Street]:
    """The streets that carry on from the start and the exits to the edge of the map."""
    origins, ends = ({stretch.path[end] for stretch in stretches} for end in (0, -1))
    onward: dict[Point, list[tuple[Point, Street]]] = {}
    for street in streets:
        onward.setdefault(street.path[0], []).append((street.path[-1], street))
        onward.setdefault(street.path[-1], []).append((street.path[0], street))
    found = set()
    for corner in origins ^ ends:
        for _ in range(3):
            if edge_distance(corner) > 0:
                corner, street = min(onward[corner], key=lambda step: edge_distance(step[0]))
                found.add(street)
    return found


def joined(built: Built) -> Built:
    """Without the streets that cannot be reached from the route or from off the map."""
    ends = [{street.path[0], street.path[-1]} for street, _ in built]
    reached = {
        end for pair, (_, road) in zip(ends, built, strict=True) for end in pair if road or edge_distance(end) < 0
    }
    while more := {end for pair in ends if pair & reached for end in pair} - reached:
        reached |= more
    return [entry for entry, pair in zip(built, ends, strict=True) if pair & reached]
