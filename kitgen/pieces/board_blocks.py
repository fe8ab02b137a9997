"""Boards that an expansion's markers stand on: a ladder of heights, and a gauge that sets things off as it rises."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.pieces.illustration import Illustration
from kitgen.pieces.words import Words


class Rung(NamedTuple):
    title: str
    words: Words
    tag: str = ""
    """A word or two beside the title."""


@dataclass(frozen=True)
class Ladder:
    """Equal bands across a view, lowest first, each at least `height` millimetres deep. Markers start on the lowest."""

    rungs: tuple[Rung, ...]
    view: Illustration
    height: float


class Alarm(NamedTuple):
    """What happens at one level of a gauge."""

    level: int
    title: str
    icon: str
    art: Illustration


@dataclass(frozen=True)
class Gauge:
    """A space for each level from 0 to the last alarm's, under a picture of each alarm."""

    alarms: tuple[Alarm, ...]
