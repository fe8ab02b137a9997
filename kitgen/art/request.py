"""What a picture is asked to show."""

from typing import Literal, NamedTuple

from kitgen.rules.obstacle import RoadName, TravelName
from kitgen.rules.vehicle import PaintName


class View(NamedTuple):
    """A place as the road ahead shows it. The same view always gives the same drawing."""

    world: str
    """The key of the look that it is drawn in. A page puts its own look's here."""
    plan: str
    road: RoadName
    travel: TravelName = "vehicle"
    weather: str = "clear"
    seed: str = ""
    """Tells this view from others of the same road."""
    beside: tuple[str, ...] = ()
    """What must be in sight, from an obstacle's `needs`."""
    subject: str = ""
    icon: str = ""
    """Stands in for the subject where there is none."""
    take: int = 0
    """Tells this view's subject from others of the same name."""


class Ride(NamedTuple):
    """A vehicle or a runner, as much as its side view needs."""

    world: str
    name: str
    type: str = ""
    size: str = "Medium"
    traits: tuple[str, ...] = ()
    icon: str = ""
    on_foot: bool = False
    side: Literal["pursuer", "quarry"] | None = None
    """Whose colours it wears, unless it has a `paint` of its own."""
    paint: PaintName | None = None


Move = Literal[
    "surge", "redline", "cut_off", "fork", "ram", "shoot", "short_cut", "tailgate", "box_in",
    "break_away", "brake", "scatter", "crossing", "u_turn", "hide",
]  # fmt: skip
"""What a manoeuvre's diagram shows."""
