"""Choosing which of a plan's streets to draw beside the route."""

from collections.abc import Sequence
from itertools import pairwise

from kitgen.generate.network import Street, edge_distance
from kitgen.rules.obstacle import RoadName
from kitgen.rules.route_map import Point, Stretch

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
