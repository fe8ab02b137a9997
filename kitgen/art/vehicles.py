"""A side view of any vehicle or runner, with the body and fittings that suit what its entry says of it."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct, convert

from kitgen.art.plates.painter import Inks, Painter
from kitgen.art.views import Ride
from kitgen.own_files import built_in_yaml
from kitgen.pieces.drawing import Drawing

Vocabulary = Mapping[str, str]
"""Plates, each with the words that call for it. The first that matches wins, and a hyphen stands for a space."""

WIDTH = 200
HEIGHT = 80
BUILT_IN_FITTINGS = {"armoured-car": "armour", "carrier": "armour", "tank": "armour"}
"""What a body's own drawing shows already."""
GRAV_BODIES = {"motorcycle": "grav-bike", "tank": "grav-tank"}
"""Bodies that need more than their wheels changing, to fly."""


class Vocabularies(Struct, frozen=True, forbid_unknown_fields=True):
    bodies: Vocabulary
    bodies_by_trait: Vocabulary
    cars_by_trait: Vocabulary
    bodies_by_size: Vocabulary
    runners: Vocabulary
    fittings: Mapping[str, Vocabulary]


@cache
def vocabularies() -> Vocabularies:
    return convert(built_in_yaml("layouts", "art/vehicles.yaml"), Vocabularies)


class Design(NamedTuple):
    body: str
    slots: Mapping[str, str]


def design_for(ride: Ride) -> Design:
    words = vocabularies()
    traits = " ".join(ride.traits)
    if ride.on_foot:
        runner = _first(words.runners, ride.type, ride.name, traits, ride.size, ride.icon)
        return Design("runner-" + (runner or ("operative" if ride.side == "pursuer" else "civilian")), {})
    body = (
        _first(words.bodies, ride.type, ride.name)
        or _first(words.bodies_by_trait, traits)
        # Material Design's "bike" has pedals.
        or _first(words.bodies, ride.icon.replace("bike", "bicycle") if ride.icon.startswith("bike") else ride.icon)
        or _first(words.cars_by_trait, traits)
        or _first(words.bodies_by_size, ride.size)
        or "saloon"
    )
    slots = {}
    for slot, vocabulary in words.fittings.items():
        fitting = _first(vocabulary, f"{ride.name} {ride.type} {traits} {ride.icon}")
        if fitting and fitting != BUILT_IN_FITTINGS.get(body):
            slots[slot] = fitting
    if slots.get("wheel") == "grav-pod":
        body = GRAV_BODIES.get(body, body)
    return Design(body, slots)


def _first(vocabulary: Vocabulary, *texts: str) -> str:
    """The plate that the first text to call for any calls for, or nothing."""
    for text in texts:
        words = "-" + "-".join(re.findall(r"\w+", text.casefold())) + "-"
        for name, callers in vocabulary.items():
            if any(f"-{caller}-" in words for caller in callers.split()):
                return name
    return ""


@lru_cache(maxsize=256)
def side_view(ride: Ride) -> Drawing:
    """On a clear ground, facing right and standing on the bottom edge."""
    design = design_for(ride)
    painter = Painter(Inks(ride.world, ride.paint or ride.side or "plain"), design.slots)
    return Drawing(WIDTH, HEIGHT, painter.paint(design.body), f"{ride.name}, seen from the side")
