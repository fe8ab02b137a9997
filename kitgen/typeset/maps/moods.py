"""The colours of a map's ground and buildings in each game's look."""

from collections.abc import Mapping
from typing import NamedTuple

from kitgen.rules.route_map import SceneryName
from kitgen.typeset.maps.coats import PAPER, Coat, Tone, area, band, line
from kitgen.typeset.maps.scenery import Styles


class Finish(NamedTuple):
    """The colours of one building."""

    roof: Tone
    front: Tone
    side: Tone


Finishes = Mapping[SceneryName, tuple[Finish, ...]]
"""For each kind, those that its buildings take by lot, with the quietest first."""
HOUSES: tuple[SceneryName, ...] = ("building", "building_light", "building_dark")


class Light(NamedTuple):
    """What buildings take instead, within so many millimetres of the route."""

    reach: float
    finishes: Finishes


class Mood(NamedTuple):
    ground: Styles
    backdrop: Tone | None
    """Under a map that has no ground of its own."""
    finishes: Finishes
    lights: tuple[Light, ...]
    """The nearest first."""
    edge: Tone
    windows: Tone | None
    rays: Tone | None = None
    """A sunrise across the ground."""
    glow: tuple[Coat, ...] = ()
    """The route's light on the bare ground."""


def _sunk(floor: Tone, wall: Tone, rim: Tone, depth: float) -> tuple[Coat, ...]:
    """A hollow, whose far wall shows."""
    return (area(wall), area(floor).moved(0.3 * depth, -depth, inside=True), area(None, rim, 0.25))


def _terraced(shade: Tone, edge: Tone, depth: float) -> tuple[Coat, ...]:
    """A contour as the lip of a step."""
    return (line(shade, depth).moved(0.2 * depth, -0.45 * depth), line(PAPER, 0.35).moved(0, 0.2), line(edge, 0.14))


def _trees(shadow: Tone, crown: Tone, light: Tone) -> tuple[Coat, ...]:
    return (
        band(shadow).moved(0.35, -0.25),
        band(crown, 0.15).moved(-0.1, 0.4),
        Coat(None, light, 0, 0.6).moved(-0.25, 0.6),
    )


def _grey(strength: float) -> Tone:
    return ("muted", strength)


def _slate(strength: float) -> Tone:
    return ("water", strength)


def _unlit(roof: float) -> Finish:
    return Finish(_slate(roof), _slate(2.9), _slate(4.4))


def _half_lit(roof: float) -> Finish:
    return Finish(("building", roof), _slate(2), _slate(3.6))


def _floodlit(roof: Tone) -> Finish:
    return Finish(roof, ("lamplight", 1.7), _slate(3))


LAMPLIT = Finish(("signal", 0.5), _slate(2.9), _slate(4.4))
FLOODLIT = (_floodlit(("wash", 0.5)), _floodlit(("wash", 1)), _floodlit(PAPER))
HALF_LIT = (_half_lit(0.75), _half_lit(1.1), _half_lit(0.4))
NIGHT = Mood(
    ground={
        "ground": (area(_slate(1.25)),),
        "paving": (area(_slate(0.7), _slate(1.8)),),
        "rock": (area(_slate(1.6)),),
        "hatch": (line(_slate(2.3), 0.16),),
        "tunnel": _sunk(("wash", 0.6), _slate(3.6), _slate(4.4), 1.3),
        "sand": (area(("building", 1.1), _grey(0.4)),),
        "field": (area(("park", 0.62), _grey(0.4)),),
        "park": (area(("park", 1.5), _slate(3)),),
        # Black water would outweigh the route on a grey printer.
        "water": _sunk(("harbour", 2.3), _slate(5.4), _slate(5.4), 0.8),
        "ripple": (line(_slate(0.35), 0.17),),
        "contour": _terraced(_grey(0.3), _grey(0.5), 0.7),
        "index_contour": _terraced(_grey(0.46), _grey(0.8), 1.3),
        "cliff": (line(_grey(1), 0.25),),
        "crack": (line(_grey(0.34), 0.15),),
        "street": (band(_slate(2.2), 0.3), band(_slate(0.45))),
        "track": (Coat(None, _slate(3), 0.36, 1, (1.4, 0.6), blunt=True), band(_slate(0.45))),
        "shadow": (area(_slate(1.9)),),
        "floor": (area(("wash", 0.6), _grey(0.9), 0.5),),
        "rubble": (band(_slate(3)),),
        "tree": _trees(_slate(2.4), _slate(4), _slate(2.2)),
    },
    backdrop=_slate(0.9),
    glow=(line(_slate(0.85), 24), line(("building", 0.8), 19), line(("wash", 1), 14), line(("signal", 0.36), 9)),
    finishes={
        "building": (*[_unlit(1.05), _unlit(1.4)] * 5, LAMPLIT),
        "building_light": (*[_unlit(0.8)] * 8, LAMPLIT),
        "building_dark": (_unlit(1.55), _unlit(1.8)),
        "glass": (Finish(_slate(0.9), ("harbour", 1.6), ("harbour", 2.8)),),
        "container": (_unlit(0.9), _unlit(1.6), _half_lit(0.5), _unlit(0.6)._replace(roof=("brick", 1)), LAMPLIT),
        "machinery": (_half_lit(0.2),),
        "wall": (Finish(_slate(1.1), _slate(2.6), _slate(4)),),
        "crater": (_unlit(1.5),),
        "partition": (_half_lit(1),),
    },
    lights=(
        Light(7.5, dict.fromkeys(HOUSES, FLOODLIT)),
        Light(11.5, dict.fromkeys(HOUSES, HALF_LIT)),
    ),
    edge=_slate(4.2),
    windows=("signal", 0.6),
)


def _stucco(roof: Tone) -> Finish:
    return Finish(roof, ("water", 1.5), ("water", 3.2))


def _sunlit(roof: Tone) -> Finish:
    return Finish(roof, ("water", 0.8), ("water", 2))


CREAM = _stucco(("wash", 1))
GILDED = Finish(("signal", 0.5), ("building", 3), ("water", 3.2))
SUNLIT = (_sunlit(PAPER), _sunlit(("wash", 0.8)))
POSTER = Mood(
    ground={
        "ground": (area(("wash", 0.95)),),
        "paving": (area(("wash", 0.7), ("building", 2)),),
        "rock": (area(("water", 1)),),
        "hatch": (line(("water", 2.2), 0.16),),
        "tunnel": _sunk(("wash", 1), ("water", 3.2), ("water", 4), 1.1),
        "sand": (area(("building", 2.2)).moved(0.2, -0.6), area(("signal", 0.36))),
        "field": (area(("park", 0.72), ("wash", 1), 0.3),),
        "park": (area(("park", 1.35), ("park", 2.6)),),
        "water": _sunk(("water", 2.1), ("water", 4.6), ("water", 4.6), 0.9),
        "ripple": (line(("water", 0.3), 0.2),),
        "contour": _terraced(("building", 1.7), ("building", 3), 0.8),
        "index_contour": _terraced(("building", 2.5), ("building", 5), 1.5),
        "cliff": (line(("building", 6), 0.25),),
        "crack": (line(("building", 1.8), 0.15),),
        "street": (band(("building", 2.4), 0.3), band(PAPER)),
        "carriageway": (band(("muted", 0.8), 0.45), band(("line", 0.9))),
        "shadow": (area(("water", 1.1)),),
        "floor": (area(("wash", 0.6), ("water", 5), 0.5),),
        "tree": _trees(("water", 1.4), ("water", 4.6), ("water", 2.6)),
    },
    backdrop=("wash", 0.3),
    finishes={
        "building": (*[CREAM] * 4, _stucco(("building", 1)), GILDED),
        "building_light": (_stucco(PAPER), CREAM),
        "building_dark": (_stucco(("building", 1.3)), _stucco(("water", 0.7)), GILDED),
        "glass": (Finish(("water", 0.7), ("water", 2.2), ("water", 4.6)),),
        "container": (_stucco(("signal", 0.35)), _stucco(("water", 1.1)), GILDED, _stucco(("signal", 0.72))),
        "machinery": (_stucco(PAPER),),
        "wall": (Finish(("water", 1), ("water", 3.4), ("rules", 0.9)),),
        "crater": (_stucco(("building", 1.8)),),
        "partition": (CREAM,),
    },
    lights=(Light(9.5, {"building": SUNLIT, "building_light": SUNLIT}),),
    edge=("water", 4),
    windows=("wash", 1),
    rays=("signal", 0.22),
)

LINES = Mood(
    ground={},
    backdrop=None,
    finishes=dict.fromkeys(NIGHT.finishes, (Finish(PAPER, PAPER, PAPER),)),
    lights=(),
    edge=("line", 0.95),
    windows=None,
)
MOODS = {"sla": NIGHT, "exalted": POSTER}
