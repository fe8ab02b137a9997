"""What makes one district look like itself."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from kitgen.art.scenes.buildings import Lot
from kitgen.art.scenes.stage import Stage

Painter = Callable[[Stage], None]
LotPainter = Callable[[Stage, Lot], float]
"""Paints what stands on a lot, and returns how far along the road the next one begins."""

WindowName = Literal["square", "arched", "round", "broken"]


class Look(Struct, frozen=True):
    horizon: Painter
    lot: LotPainter
    overhead: Painter | None
    """Whatever spans or covers its roads at ground level."""
    shows: str
    """For a reader who cannot see it."""
    kerbside: Sequence[tuple[str, float]]
    """The props that line its roads in turn, each with its height."""
    furniture: str
    """The prop that stands in its rooms."""
    rooftop: Sequence[str] = ("roof-hut", "aerial", "vent")
    ceiling: str = "bulb"
    window: WindowName = "square"
    ground: Literal["paved", "grass", "waste", "salt"] = "paved"
    drop: float = 9
    """How far its roofs and raised roads are above the ground."""
    rainy: bool = False
    """In a look with `drizzle`, it is wet on the clearest night."""
    coastal: bool = False
    underground: bool = False
