"""What a route on foot runs through and over: steps, kerbs, rooms and roofs."""

import math

import numpy as np
import shapely

from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import SUN, Builder
from kitgen.generate.plans.geometry import Array, Shape
from kitgen.generate.plans.lots import Division, divide

DOOR = 2.0


class CloseUp:
    def __init__(self, sketch: Builder) -> None:
        self.sketch = sketch
        self.random = sketch.random
        self.chance = sketch.chance

    def steps(self, line: Shape) -> Shape:
        """Flights of steps with landings between. Gives the ground that they take."""
        stairway = shapely.buffer(line, 4.2, cap_style="flat", join_style="mitre")
        self.sketch.add("machinery", stairway)
        points, angles = shapes.stations(line, 1.05)
        turns = shapely.multipoints(shapely.get_coordinates(line))
        treads = (np.arange(len(points)) % 13 < 10) & ~shapely.dwithin(shapely.points(points), turns, 4.2)
        self.sketch.add(
            "detail", shapely.linestrings(shapes.stamped([(0, -4.2), (0, 4.2)], points[treads], angles[treads]))
        )
        return shapes.inset(stairway, -0.5)

    def kerbside(self, line: Shape) -> None:
        """Parked cars."""
        points, angles = shapes.stations(line, 8)
        parked = (self.chance.random(len(points)) < 0.6) & ~shapely.dwithin(
            shapely.points(points), shapely.multipoints(shapely.get_coordinates(line)), 8
        )
        points = points[parked]
        angles = angles[parked]
        points = points + shapes.heading(angles + math.pi / 2) * self.chance.choice([-3.7, 3.7], (len(points), 1))
        self.sketch.cars(points, angles)

    def rooms(self, building: Shape, corridor: Shape) -> None:
        """A floor plan: rooms off a corridor, each with a door and something in it."""
        sketch = self.sketch
        angle = shapes.lie(building)
        sketch.add("floor", building)
        wings = shapes.pieces(shapely.difference(building, corridor), 8)
        rooms = [room for wing in wings for room in divide(wing, Division(11.5), self.random, angle)[0]]
        doors = []
        hall = shapely.intersection(corridor, building)
        for room in rooms:
            centre = shapely.get_coordinates(room.point_on_surface())[0]
            if not hall.is_empty:
                doors.append(shapely.get_coordinates(shapely.shortest_line(hall, shapely.Point(centre)))[0])
            self._furnish(room, centre, angle)
        walls = shapes.merged(shapely.boundary(np.array(rooms, dtype=object)))
        sketch.add("partition", shapely.difference(walls, shapes.merged(shapes.rectangles(doors, DOOR, DOOR, angle))))

    def _furnish(self, room: Shape, centre: Array, angle: float) -> None:
        use = self.random.random()
        floor = shapes.inset(room, 0.7)
        if use < 0.35:
            furniture = np.concatenate(
                [
                    shapes.discs(centre, 1.2, 12),
                    shapes.discs(centre + 1.9 * shapes.heading(np.arange(4) * math.pi / 2 + 0.8), 0.45, 8),
                ]
            )
        elif use < 0.65:
            furniture = shapes.rectangles(shapes.ranks(floor, 3.4, 2.4, angle), 2.4, 1.1, angle)
        else:
            points, angles = shapes.stations(shapes.edges(shapes.inset(room, 1.5)), 5.5)
            furniture = shapes.rectangles(points[::2], 3, 1.4, angles[::2])
        self.sketch.add("machinery", shapes.within(furniture, floor))

    def rooftops(self, building: Shape, line: Shape) -> None:
        """A run of flat roofs with gaps to jump, parapets, vents and tanks."""
        sketch = self.sketch
        angle = shapes.lie(building)
        points, angles = shapes.stations(line, 17)
        gaps = shapes.merged(shapes.rectangles(points, 1.3, 26, angles))
        roofs = shapes.pieces(shapes.inset(shapes.inset(shapely.difference(building, gaps), 1.5), -1.5), 8)
        sketch.add("shadow", shapes.shifted(roofs, SUN * 1.6))
        sketch.add("building_dark", roofs)
        decks = shapes.pieces(shapes.inset(roofs, 0.8))
        sketch.add("building", decks, storey=1)
        clear = shapely.difference(shapes.merged(shapes.inset(decks, 1.9)), shapes.grown(line, 3.6))
        spots = self.chance.permutation(shapes.inside(shapes.ranks(clear, 4.3, 4.3, angle), clear))
        spots = spots[: len(spots) * 2 // 3]
        tanks = spots[::3]
        vents = np.concatenate([spots[1::3], spots[2::3]])
        sketch.add(
            "machinery",
            np.concatenate([shapes.discs(tanks, 1.7, 14), shapes.rectangles(vents, 2.8, 1.9, angle)]),
            storey=1,
        )
        sketch.add(
            "detail",
            shapely.linestrings(shapes.stamped([(-1.4, -0.95), (1.4, 0.95), (1.4, -0.95), (-1.4, 0.95)], vents, angle)),
            storey=1,
        )
