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


class Mood(NamedTuple):
    ground: Styles
    backdrop: Tone | None
    """Under a map that has no ground of its own."""
    finishes: Mapping[SceneryName, tuple[Finish, ...]]
    """For each kind, those that its buildings take by lot, with the quietest first."""
    by_the_route: Mapping[SceneryName, tuple[Finish, ...]]
    """What they take instead where the route lights them."""
    edge: Tone
    windows: Tone | None
    rays: Tone | None = None
    """A sunrise across the ground."""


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


def _concrete(roof: float) -> Finish:
    return Finish(("building", roof), _grey(0.56), _grey(0.95))


def _floodlit(roof: Tone) -> Finish:
    return Finish(roof, _grey(0.33), _grey(0.66))


LAMPLIT = Finish(("signal", 0.42), _grey(0.56), _grey(0.95))
FLOODLIT = (*[_floodlit(PAPER)] * 3, _floodlit(("building", 0.45)), _floodlit(("wash", 1)))
NIGHT = Mood(
    ground={
        "ground": (area(("building", 0.9)),),
        "paving": (area(("building", 0.6), _grey(0.4)),),
        "rock": (area(_grey(0.27)),),
        "hatch": (line(_grey(0.45), 0.16),),
        "tunnel": _sunk(("building", 0.3), _grey(0.72), _grey(0.8), 1.1),
        "sand": (area(("building", 1.1), _grey(0.4)),),
        "field": (area(("park", 0.62), _grey(0.4)),),
        "park": (area(("park", 1.25), _grey(0.55)),),
        "water": _sunk(("ink", 0.86), _grey(0.8), ("ink", 1), 0.9),
        "ripple": (line(("water", 2.2), 0.16),),
        "contour": _terraced(_grey(0.3), _grey(0.5), 0.7),
        "index_contour": _terraced(_grey(0.46), _grey(0.8), 1.3),
        "cliff": (line(_grey(1), 0.25),),
        "crack": (line(_grey(0.34), 0.15),),
        "street": (band(_grey(0.45), 0.3), band(PAPER)),
        "shadow": (area(_grey(0.36)),),
        "floor": (area(("wash", 0.6), _grey(1), 0.5),),
        "rubble": (band(_grey(0.7)),),
        "tree": _trees(_grey(0.5), _grey(0.85), _grey(0.55)),
    },
    backdrop=("building", 0.4),
    finishes={
        "building": (*[_concrete(1)] * 5, *[_concrete(1.4)] * 4, LAMPLIT),
        "building_light": (*[_concrete(0.55)] * 7, LAMPLIT),
        "building_dark": (_concrete(1.7), _concrete(2.1)),
        "glass": (Finish(("water", 1.2), ("water", 3), ("water", 5.5)),),
        "container": (_concrete(1.3), _concrete(2.4), _concrete(1.8), _concrete(0.6), LAMPLIT),
        "machinery": (_concrete(0.2),),
        "wall": (Finish(_grey(0.4), _grey(0.85), _grey(1.2)),),
        "crater": (_concrete(2.2),),
        "partition": (_concrete(1),),
    },
    by_the_route={"building": FLOODLIT, "building_light": FLOODLIT, "building_dark": (_floodlit(("building", 0.7)),)},
    edge=_grey(0.85),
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
        "water": _sunk(("water", 3.7), ("rules", 1), ("rules", 1), 0.9),
        "ripple": (line(("water", 0.7), 0.2),),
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
    by_the_route={"building": SUNLIT, "building_light": SUNLIT},
    edge=("water", 4),
    windows=("wash", 1),
    rays=("signal", 0.22),
)

LINES = Mood(
    ground={},
    backdrop=None,
    finishes=dict.fromkeys(NIGHT.finishes, (Finish(PAPER, PAPER, PAPER),)),
    by_the_route={},
    edge=("line", 0.95),
    windows=None,
)
MOODS = {"sla": NIGHT, "exalted": POSTER}
