"""Buildings and yards as a runner sees them."""

import math

import numpy as np
import shapely

from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import SUN, Builder
from kitgen.generate.plans.flats import salt_crust
from kitgen.generate.plans.geometry import Array, Shape
from kitgen.generate.plans.lots import Division, divide
from kitgen.generate.plans.ruins import broken_walls
from kitgen.generate.plans.waters import draw_water, moor_boats
from kitgen.rules.district import District

DOOR = 2.0


class CloseUp:
    def __init__(self, sketch: Builder, district: District, angle: float) -> None:
        self.sketch, self.district, self.angle = sketch, district, angle
        self.random, self.chance = sketch.random, sketch.chance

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
        points, angles = points[parked], angles[parked]
        points = points + shapes.heading(angles + math.pi / 2) * self.chance.choice([-3.7, 3.7], (len(points), 1))
        self.sketch.add("building_dark", shapes.grown(shapes.rectangles(points, 5.4, 1.6, angles), 0.6))
        self.sketch.add("machinery", shapes.rectangles(points - shapes.heading(angles) * 0.4, 2.8, 2, angles))

    def rooms(self, building: Shape, corridor: Shape) -> None:
        """A floor plan: rooms off a corridor, each with a door and something in it."""
        sketch = self.sketch
        sketch.add("floor", building)
        wings = shapes.pieces(shapely.difference(building, corridor), 8)
        rooms = [room for wing in wings for room in divide(wing, Division(11.5), self.random, self.angle)[0]]
        doors = []
        hall = shapely.intersection(corridor, building)
        for room in rooms:
            centre = shapely.get_coordinates(room.point_on_surface())[0]
            if not hall.is_empty:
                doors.append(shapely.get_coordinates(shapely.shortest_line(hall, shapely.Point(centre)))[0])
            self._furnish(room, centre)
        walls = shapes.merged(shapely.boundary(np.array(rooms, dtype=object)))
        sketch.add(
            "partition", shapely.difference(walls, shapes.merged(shapes.rectangles(doors, DOOR, DOOR, self.angle)))
        )

    def _furnish(self, room: Shape, centre: Array) -> None:
        use, floor = self.random.random(), shapes.inset(room, 0.7)
        if use < 0.35:
            furniture = np.concatenate(
                [
                    shapes.discs(centre, 1.2, 12),
                    shapes.discs(centre + 1.9 * shapes.heading(np.arange(4) * math.pi / 2 + 0.8), 0.45, 8),
                ]
            )
        elif use < 0.65:
            furniture = shapes.rectangles(shapes.ranks(floor, 3.4, 2.4, self.angle), 2.4, 1.1, self.angle)
        else:
            points, angles = shapes.stations(shapes.edges(shapes.inset(room, 1.5)), 5.5)
            furniture = shapes.rectangles(points[::2], 3, 1.4, angles[::2])
        self.sketch.add("machinery", shapes.within(furniture, floor))

    def rooftops(self, building: Shape, line: Shape) -> None:
        """A run of flat roofs with gaps to jump, parapets, vents and tanks."""
        sketch = self.sketch
        points, angles = shapes.stations(line, 17)
        gaps = shapes.merged(shapes.rectangles(points, 1.3, 26, angles))
        roofs = shapes.pieces(shapes.inset(shapes.inset(shapely.difference(building, gaps), 1.5), -1.5), 8)
        sketch.add("shadow", shapely.transform(roofs, lambda at: at + SUN * 1.6))
        sketch.add("building_dark", roofs)
        decks = shapes.pieces(shapes.inset(roofs, 0.8))
        sketch.add("building", decks, storey=1)
        clear = shapely.difference(shapes.merged(shapes.inset(decks, 1.9)), shapes.grown(line, 3.6))
        spots = self.chance.permutation(shapes.inside(shapes.ranks(clear, 4.3, 4.3, self.angle), clear))
        spots = spots[: len(spots) * 2 // 3]
        tanks, vents = spots[::3], np.concatenate([spots[1::3], spots[2::3]])
        sketch.add(
            "machinery",
            np.concatenate([shapes.discs(tanks, 1.7, 14), shapes.rectangles(vents, 2.8, 1.9, self.angle)]),
            storey=1,
        )
        sketch.add(
            "detail",
            shapely.linestrings(
                shapes.stamped([(-1.4, -0.95), (1.4, 0.95), (1.4, -0.95), (-1.4, 0.95)], vents, self.angle)
            ),
            storey=1,
        )

    def neighbour(self, plot: Shape) -> None:
        """A building that the route does not enter."""
        sketch, plan = self.sketch, self.district.plan
        if plan == "tunnels":
            sketch.add("rock", plot)
            sketch.add("hatch", shapes.stripes(plot, 1.5, math.pi / 4))
            return
        houses = shapes.pieces(divide(plot, Division(19, gap=0.7), self.random, self.angle)[0], 12)
        if plan == "ruins":
            broken_walls(sketch, houses, houses[::2], 2.2)
            sketch.dots("rubble", shapes.scattered(plot, 2.2, self.chance, 0.4), 0.7)
            return
        sketch.roofs(houses, ("building", "building_light"))
        for house in houses:
            if plan == "yards":
                sketch.add("detail", shapes.stripes(house, 1.6, shapes.grain(house) + math.pi / 2))
            elif plan in ("grid", "boulevards", "radial") or house.area < 0.93 * shapely.oriented_envelope(house).area:
                sketch.add("detail", shapely.boundary(shapes.pieces(shapes.inset(house, 1.1))))
            else:
                sketch.add("detail", _hipped_roof(house))

    def yard(self, plot: Shape) -> None:
        """Open ground, used as the district would use it."""
        sketch, plan, features = self.sketch, self.district.plan, self.district.features
        if "craters" in features and (heart := shapes.heart(plot))[1] > 4:
            sketch.crater(heart[0], heart[1] * 0.85)
        elif "markets" in features:
            sketch.market(plot, 3.4)
        elif plan == "tunnels" or ("tanks" in features and self.random.random() < 0.3):
            sketch.tanks(plot, 3.4)
        elif plan == "yards":
            sketch.containers(plot, 9)
        elif plan == "ruins":
            sketch.dots("rubble", shapes.scattered(plot, 1.8, self.chance, 0.5), 1.1)
        elif plan == "flats":
            salt_crust(sketch, plot, 4)
        elif plan == "interchange":
            sketch.add("paving", plot)
            bays = shapes.inside(shapes.ranks(plot, 3.6, 9, self.angle), shapes.inset(plot, 2.6))
            sketch.add(
                "detail",
                shapely.linestrings(shapes.stamped([(-1.8, 3), (-1.8, -3), (1.8, -3), (1.8, 3)], bays, self.angle)),
            )
            sketch.roofs(shapes.rectangles(bays[::2], 2.5, 5, self.angle), ("building_dark", "container"))
        else:
            sketch.add("park", plot)
            sketch.trees(shapes.scattered(shapes.inset(plot, 2.2), 5.2, self.chance, 0.7), 4.6)

    def dock(self, plot: Shape) -> None:
        if self.district.water == "pools":
            self.sketch.add("field" if self.district.parks else "paving", plot)
            draw_water(self.sketch, shapes.blob(*shapes.heart(plot), self.chance, 0.1), self.chance)
        else:
            draw_water(self.sketch, plot, self.chance)
            moor_boats(self.sketch, plot, 11.5, self.chance, 0.25)


def _hipped_roof(house: Shape) -> Shape:
    angle = shapes.grain(house)
    (left, bottom), (right, top) = shapes.extent(house, angle)
    half = (top - bottom) / 2
    west, east = (left + half, bottom + half), (right - half, bottom + half)
    lines = [[(left, bottom), west, east, (right, top)], [(left, top), west, east, (right, bottom)]]
    return shapely.linestrings(shapes.turned(lines, angle))
