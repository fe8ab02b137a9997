"""The colours of a map's ground and buildings: the `map` section of a look's file."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct, convert

from kitgen.looks import look_section
from kitgen.rules.route_map import SceneryName
from kitgen.typeset.maps.coats import PAPER, Coat, Tone
from kitgen.typeset.maps.heights import BUILDS


class Finish(NamedTuple):
    """The colours of one building."""

    roof: Tone
    front: Tone
    side: Tone


Lots = dict[SceneryName, tuple[str, ...]]
"""For each kind, the names of the finishes that its buildings take by lot, with the quietest first."""


class Light(Struct, frozen=True, forbid_unknown_fields=True):
    """What buildings take instead, within so many millimetres of the route."""

    reach: float
    buildings: Lots


class Mood(Struct, frozen=True, forbid_unknown_fields=True):
    finishes: dict[str, Finish]
    buildings: Lots
    edge: Tone
    ground: dict[SceneryName, tuple[Coat, ...]] = {}
    backdrop: Tone | None = None
    """Under a map that has no ground of its own."""
    lights: tuple[Light, ...] = ()
    """The nearest first."""
    windows: Tone | None = None
    rays: Tone | None = None
    """A sunrise across the ground."""
    glow: tuple[Coat, ...] = ()
    """The route's light on the bare ground."""


LINES = Mood({"white": Finish(PAPER, PAPER, PAPER)}, dict.fromkeys((*BUILDS, "partition"), ("white",)), ("line", 0.95))
"""Every look's, in low ink."""


@cache
def load_mood(look: str) -> Mood:
    return convert(look_section(look, "map"), Mood)
