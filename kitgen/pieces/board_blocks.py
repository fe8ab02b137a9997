"""Boards that an expansion's markers stand on: a ladder of heights, and a gauge that sets things off as it rises."""

from msgspec import Struct

from kitgen.pieces.illustration import Illustration
from kitgen.pieces.words import Words


class Rung(Struct, frozen=True):
    title: str
    words: Words
    tag: str = ""
    """A word or two beside the title."""


class Ladder(Struct, frozen=True):
    """Equal bands across a view, lowest first, each at least `height` millimetres deep. Markers start on the lowest."""

    rungs: tuple[Rung, ...]
    view: Illustration
    height: float


class Alarm(Struct, frozen=True):
    """What happens at one level of a gauge."""

    level: int
    title: str
    icon: str
    art: Illustration


class Gauge(Struct, frozen=True):
    """A space for each level from 0 to the last alarm's, under a picture of each alarm."""

    alarms: tuple[Alarm, ...]
