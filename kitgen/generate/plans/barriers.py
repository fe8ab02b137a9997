"""A railway and a city wall, which can cut across any plan."""

import math

import numpy as np
import shapely
from numpy.random import Generator

from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import SUN, Builder
from kitgen.generate.plans.geometry import CENTRE, FRAME, Array, Shape
from kitgen.generate.plans.lots import Division
from kitgen.rules.route_map import WIDTH


class CityWall:
    """A rampart down one side of the map, with the living city behind it."""

    def __init__(self, water: Shape, chance: Generator) -> None:
        y = np.linspace(-25, 190, 6)
        x = 14 + chance.uniform(-3, 3, 6) + np.linspace(-1, 1, 6) * chance.choice([-9, 9])
        line = np.column_stack([x, y])
        behind = np.vstack([line, [(-40, 190), (-40, -25)]])
        if chance.random() < 0.35:
            line, behind = (points * (-1, 1) + (WIDTH, 0) for points in (line, behind))
        self.line = shapely.LineString(line)
        self.water = water
        self.ground: Shape = shapes.inset(shapely.Polygon(behind), -4)

    def draw(self, sketch: Builder) -> None:
        city = shapely.difference(
            shapely.intersection(shapes.inset(self.ground, 7), FRAME), shapes.grown(self.water, 1)
        )
        for block in shapes.pieces(city, 4):
            sketch.buildings(block, Division(3.6, 12))
        points, angles = shapes.stations(self.line, 24)
        bastions = shapes.discs(points, 4, 8)
        rampart = shapes.merged([shapes.inset(self.line, -2.1), *bastions])
        sketch.add("shadow", shapes.shifted(rampart, SUN * 1.6), storey=1)
        sketch.add("wall", rampart, storey=1)
        sketch.add("building_dark", shapes.discs(points, 2.3, 8), storey=2)
        points, angles = shapes.stations(self.line, 2.4)
        walk = shapes.rectangles(points, 1.3, 1.3, angles)
        sketch.add("building", walk[~shapely.intersects(walk, shapes.merged(bastions))], storey=2)


def railway(sketch: Builder, route: Shape, places: Array, water: Shape, barred: Shape) -> Shape:
    """Lays a double track where it least disturbs the route, and gives the ground that it takes."""
    chance = sketch.chance
    courses = []
    for _ in range(16):
        bends = np.column_stack([np.linspace(-160, 160, 5), chance.uniform(-45, 45) + chance.uniform(-9, 9, 5)])
        courses.append(
            shapely.LineString(shapes.smoothed(CENTRE + shapes.turned(bends, chance.uniform(-0.1, 0.1) * math.pi), 3))
        )
    avoided = shapes.merged([shapes.grown(route, 4), *shapes.discs(places, 8, 8), water])
    line = courses[int(np.argmin(shapely.length(shapely.intersection(courses, avoided))))]
    tracks = shapely.difference(shapely.intersection(shapely.offset_curve(line, [-0.9, 0.9]), FRAME), barred)
    sketch.add("rail", shapely.difference(tracks, water))
    sketch.add("bridge", shapely.intersection(line, shapely.intersection(shapes.grown(water, 0.8), FRAME)), 3.6)
    sketch.add("rail", shapely.intersection(tracks, shapes.grown(water, 0.9)), storey=1)
    return shapes.grown(line, 2.1)
