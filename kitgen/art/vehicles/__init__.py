"""A side view of any vehicle or runner."""

from functools import lru_cache

from kitgen.art.plates.inks import Inks
from kitgen.art.plates.painter import Painter
from kitgen.art.request import Ride
from kitgen.art.vehicles.design import design_for
from kitgen.pieces.drawing import Drawing

WIDTH = 200
HEIGHT = 80


@lru_cache(maxsize=256)
def side_view(ride: Ride) -> Drawing:
    """On a clear ground, facing right and standing on the bottom edge."""
    design = design_for(ride)
    painter = Painter(Inks(ride.world, ride.paint or ride.side or "plain"), design.slots)
    return Drawing(WIDTH, HEIGHT, painter.paint(design.body), f"{ride.name}, seen from the side")
