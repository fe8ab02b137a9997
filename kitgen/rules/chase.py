"""What every system's chase has in common: a road under each round, and the ways that it can end."""

from typing import Literal

from msgspec import Struct

from kitgen.rules.obstacle import DealtObstacle, RoadName
from kitgen.rules.route_map import TerrainName

Ending = Literal["caught", "run_down", "quarry_wrecked", "pursuer_wrecked", "lost", "got_away"]
PURSUER_WINS: tuple[Ending, ...] = ("caught", "run_down", "quarry_wrecked")
WRECKS: tuple[Ending, ...] = ("quarry_wrecked", "pursuer_wrecked")


class Leg(Struct, frozen=True):
    """The road under one round. With no `road` it is clear and endless, and no map rule applies."""

    road: RoadName | None = None
    terrain: TerrainName | None = None
    """Set where the district overrides the system's terrain for this road."""
    obstacle: DealtObstacle | None = None
    overhead: DealtObstacle | None = None
    """What a flyer meets here instead of `obstacle`."""
    number: int = 0
    """Which round of the chase this is, from 1. Off the map it is 0."""
    label: str = ""
    """How to name this way at a fork."""
    origin: str = ""
    to: str = ""
    """The ids of the places where it begins and ends."""
    turn: int = 0
    """Which of the ways on from its place this is."""
    forked: bool = False
    """It leaves a fork."""
    left: int = 0
    """The fewest stretches to an exit by this way, this one included."""
    sign: str = ""
    """What can be told from the fork of the next obstacle this way."""
