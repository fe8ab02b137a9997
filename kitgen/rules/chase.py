"""A chase as every system plays it: one stretch a round, until it ends."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

from kitgen.rules.dice import Dice
from kitgen.rules.obstacle import DealtObstacle, RoadName
from kitgen.rules.route_map import TerrainName

Ending = Literal["caught", "run_down", "quarry_wrecked", "pursuer_wrecked", "lost", "got_away"]
PURSUER_WINS: tuple[Ending, ...] = ("caught", "run_down", "quarry_wrecked")
WRECKS: tuple[Ending, ...] = ("quarry_wrecked", "pursuer_wrecked")


class Leg(NamedTuple):
    """The road under one round. With no `road` it is clear and endless, and no map rule applies."""

    road: RoadName | None = None
    terrain: TerrainName | None = None
    """Set where the district overrides the system's terrain for this road."""
    obstacle: DealtObstacle | None = None
    overhead: DealtObstacle | None = None
    """What a flyer meets here instead of `obstacle`."""
    number: int = 0
    """Which stretch of the chase this is, from 1. Off the map it is 0."""
    label: str = ""
    """How to name this way at a fork."""


Ask = Callable[[str, Sequence[str], str], str]
"""Puts a question with its answers and the driver policy's pick, and returns one of the answers."""


def follow_policy(question: str, answers: Sequence[str], pick: str) -> str:
    return pick


class Gauge(NamedTuple):
    """A track as a terminal shows it: its spaces, and which one holds the marker."""

    label: str
    spaces: tuple[str, ...]
    at: int
    note: str = ""


class ChaseState(Protocol):
    @property
    def ending(self) -> Ending | None: ...


State = TypeVar("State", bound=ChaseState)
Choices = TypeVar("Choices")


class Report(Protocol):
    """What happened in a round. A system's own report says more."""

    @property
    def working(self) -> Sequence[str]:
        """Each sum, roll and result, as sentences."""


class Chase(Protocol[State, Choices]):
    """One system's rules, bound to the vehicles, conditions and options of one chase. States are immutable."""

    def opening(self, first: Leg) -> State: ...

    def steer(self, state: State, ways: Sequence[Leg], planned: int, ask: Ask) -> int:
        """Which way the chase goes at a fork, where the quarry has `planned` one."""

    def choose(self, state: State, leg: Leg, dice: Dice, ask: Ask) -> Choices:
        """Every driver's choices for this round."""

    def play_round(self, state: State, leg: Leg, choices: Choices, dice: Dice) -> tuple[State, Report]: ...

    def at_exit(self, state: State) -> Ending:
        """How the chase ends if the quarry has reached an exit."""

    def gauges(self, state: State) -> list[Gauge]: ...
