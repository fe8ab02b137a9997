"""Main streets laid on a lattice, which each plan bends in its own way."""

from collections.abc import Callable, Iterator

import numpy as np

from kitgen.generate.network import Street
from kitgen.generate.plans.geometry import CENTRE, Array
from kitgen.rules.obstacle import RoadName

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
