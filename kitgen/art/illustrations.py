"""The pictures that cards and sheets ask for. Each is drawn, and its module imported, only when a page shows it."""

from functools import lru_cache

from msgspec import Struct

from kitgen.art.shapes import placed
from kitgen.art.views import Move, Ride, View
from kitgen.pieces.drawing import Drawing
from kitgen.rules.values import SideName

RUNNERS_SHARE = 0.65
"""Of a side view's width, the part that a runner needs."""
WIDE_FRAMES = (2.2, 3.0, 4.0, 5.4)
"""A wide frame takes the first of these that is as wide, with its sides cropped, so that cards share backdrops."""
WIDE = 1.9
WEAPON_FRAME = (200, 80)
WEAPONS_BY_MOUNT = {"hand-held": "ammunition", "front": "crosshairs", "rear": "nail", "turret": "target"}


class Scene(Struct, frozen=True):
    view: View
    fills = True

    def drawn(self, look: str, aspect: float) -> Drawing:
        shared = next((frame for frame in WIDE_FRAMES if WIDE < aspect <= frame * 1.06), round(aspect, 1))
        return _scene(self.view._replace(world=look), shared)


@lru_cache(maxsize=64)
def _scene(view: View, aspect: float) -> Drawing:
    from kitgen.art.scenes import scene

    return scene(view, aspect)


class SideView(Struct, frozen=True):
    ride: Ride
    fills = False

    def in_colours_of(self, side: SideName) -> "SideView":
        return SideView(self.ride._replace(side=side))

    def drawn(self, look: str, aspect: float) -> Drawing:
        from kitgen.art.vehicles import side_view

        view = side_view(self.ride._replace(world=look))
        # It stands on the bottom edge of any frame. A runner has room at each side that a tall frame can spare.
        width = max(view.height * aspect, view.width * (RUNNERS_SHARE if self.ride.on_foot else 1))
        height = width / aspect
        standing = placed(view.parts, (width - view.width) / 2, height - view.height)
        return Drawing(width, height, (standing,), view.description)


class Diagram(Struct, frozen=True):
    """A manoeuvre from above, as the side that plays it makes it."""

    move: Move
    side: SideName
    fills = True

    def drawn(self, look: str, aspect: float) -> Drawing:
        from kitgen.art.overhead import diagram

        return diagram(self.move, self.side, look, aspect)


class WeaponView(Struct, frozen=True):
    """From the side, pointing right. Its icon picks the drawing, or failing that its mount."""

    icon: str
    mount: str
    fills = False

    def drawn(self, look: str, aspect: float) -> Drawing:
        from kitgen.art.palette import palette_of
        from kitgen.art.plates.flat import painted
        from kitgen.art.plates.reader import plate_for

        name = plate_for(f"weapon-{self.icon}", otherwise=f"weapon-{WEAPONS_BY_MOUNT[self.mount]}")
        return Drawing(*WEAPON_FRAME, painted(name, palette_of(look)), f"A {self.mount} weapon from the side")


class Portrait(Struct, frozen=True):
    name: str
    side: SideName
    fills = True

    def drawn(self, look: str, aspect: float) -> Drawing:
        from kitgen.art.portraits import portrait

        return portrait(self.name, look, self.side, aspect)
