"""Pools and craters."""

import numpy as np
import shapely

from kitgen.generate.plans import geometry as shapes
from kitgen.generate.plans.fills import Builder
from kitgen.generate.plans.geometry import Shape
from kitgen.generate.plans.waters import draw_water
from kitgen.rules.district import District


def dig(sketch: Builder, district: District, land: Shape, route: Shape) -> Shape:
    """Digs pools and craters in the widest open ground, and gives the land that is left."""
    holes = ["pool"] * 3 * (district.water == "pools") + ["crater"] * 6 * ("craters" in district.features)
    if not holes:
        return land
    sketch.random.shuffle(holes)
    spots = shapes.scattered(land, 6, sketch.chance)
    room = shapely.distance(shapely.points(spots), route) - 4 if "crater" in holes else np.full(len(spots), 99.0)
    dry = shapely.distance(shapely.points(spots), land.boundary) - 1
    for hole in holes if len(spots) else ():
        space = np.minimum(room, dry + 5 * (hole == "crater"))
        best = int(np.argmax(space * sketch.chance.uniform(0.7, 1, len(spots))))
        centre = spots[best]
        radius = min(float(space[best]), sketch.random.uniform(6, 13))
        if radius > 2.5:
            if hole == "pool":
                draw_water(sketch, dug := shapes.blob(centre, radius, sketch.chance), sketch.chance)
            else:
                sketch.crater(centre, radius)
                dug = shapes.discs(centre, radius)[0]
            land = shapely.difference(land, shapes.grown(dug, 1))
            room = np.minimum(room, np.hypot(*(spots - centre).T) - radius - 8)
    return land
