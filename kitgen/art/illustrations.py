"""The pictures that cards and sheets ask for. Each is drawn, and its module imported, only when a page shows it."""

from dataclasses import dataclass
from functools import lru_cache

from kitgen.art.request import Move, Ride, View
from kitgen.pieces.drawing import Drawing
from kitgen.pieces.illustration import Inks
from kitgen.rules.values import SideName

ASPECT_STEP = 0.25
"""Wide frames this close in shape share a drawing, which is cropped to fit."""


@dataclass(frozen=True)
class Scene:
    view: View
    fills = True

    def drawn(self, inks: Inks, aspect: float) -> Drawing:
        shared = round(aspect / ASPECT_STEP) * ASPECT_STEP if aspect > 2 else round(aspect, 1)
        return _scene(self.view._replace(world=inks), shared)


@lru_cache(maxsize=64)
def _scene(view: View, aspect: float) -> Drawing:
    from kitgen.art.scenes import scene

    return scene(view, aspect)


@dataclass(frozen=True)
class SideView:
    ride: Ride
    fills = False

    def drawn(self, inks: Inks, aspect: float) -> Drawing:
        from kitgen.art.vehicles import side_view

        return side_view(self.ride._replace(world=inks))


@dataclass(frozen=True)
class Diagram:
    """A manoeuvre from above, as the side that plays it makes it."""

    move: Move
    side: SideName
    fills = True

    def drawn(self, inks: Inks, aspect: float) -> Drawing:
        from kitgen.art.diagrams import diagram

        return diagram(self.move, self.side, inks, aspect)


@dataclass(frozen=True)
class WeaponView:
    icon: str
    mount: str
    fills = False

    def drawn(self, inks: Inks, aspect: float) -> Drawing:
        from kitgen.art.weapons import weapon

        return weapon(self.icon, self.mount, inks)
