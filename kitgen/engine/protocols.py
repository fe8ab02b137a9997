"""What the engine needs of a system: its rules, a simulated driver, and its words."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from kitgen.engine.decisions import Decision, Dice, OptionId, Orders, RollRequest
from kitgen.engine.steps import Meter
from kitgen.rules.cast import Actor, Ending, Leg
from kitgen.rules.effects import RouteChangeName

Event = Struct
"""Something that happened in a round, as one of the system's own frozen structs."""


class ChaseState(Protocol):
    """A chase between rounds. It is frozen and hashable, and holds ids and figures rather than objects."""

    @property
    def ending(self) -> Ending | None: ...

    @property
    def route(self) -> RouteChangeName | None:
        """What the round just played has done to the road ahead."""

    def __hash__(self) -> int: ...


State = TypeVar("State", bound=ChaseState)
SeenState = TypeVar("SeenState", bound=ChaseState, contravariant=True)


class Rules(Protocol[State]):
    """One system's rules, bound to the cast, conditions and options of one chase. It keeps nothing between calls."""

    roll_kinds: Sequence[str]
    """Every kind of test in this chase. The first is a driver's main one."""
    face_worths: Sequence[int]
    """The successes that each face of a die counts, from 0. Empty in a game that counts none."""

    def rolls_of(self, state: State, actor: Actor) -> Sequence[str]:
        """The kinds of test that an actor may have to make, their main one first."""

    def opening(self, first: Leg) -> State: ...

    def actors(self, state: State) -> Sequence[Actor]:
        """Everyone who is still in the chase."""

    def steerer(self, state: State) -> Actor:
        """Who picks the way at a fork."""

    def decisions(self, state: State, leg: Leg, orders: Orders) -> Iterable[Decision]:
        """The round's decisions, in the order that they are made. Each may depend on the answers to those before."""

    def resolve(self, state: State, leg: Leg, orders: Orders, dice: Dice) -> tuple[State, Sequence[Event]]: ...

    def gap(self, state: State) -> int:
        """How far the nearest pursuer is from the quarry."""

    def at_exit(self, state: State) -> Ending:
        """How the chase ends if the quarry has reached an exit."""

    def carry_on(self, state: State, ending: Ending) -> tuple[State, Event] | None:
        """Where a chase that would end like this goes on over the course's getaway: its state there, and why."""

    def botched(self, state: State) -> bool:
        """Whether a botch is what ended the chase in this state."""

    def meters(self, state: State) -> Iterable[Meter]:
        """All that the GM may set. The gaps come in the order of their gauges."""

    def with_meter(self, state: State, meter: Meter, value: int) -> State:
        """The state with one figure set, and with what follows from that, such as a new driver or an ending."""


class Policy(Protocol[SeenState]):
    """The simulated drivers. Their random stream is their own, so a change of mind never changes the dice."""

    def way(self, state: SeenState, ways: Sequence[Leg], planned: int | None) -> int:
        """Which way the chase goes at a fork. Unless the quarry has `planned` one, the steerer picks the best."""

    def orders(self, state: SeenState, leg: Leg, random: Random) -> Orders:
        """An order for everyone in the chase. The caller must not change it, since it may be given again."""


class Gauge(NamedTuple):
    """A track as a screen shows it: its spaces, and which one holds the marker."""

    label: str
    spaces: tuple[str, ...]
    at: int
    note: str = ""
    damage_to: str = ""
    """The id of the vehicle whose damage it shows, if it does."""
    health: float = 1
    """The share of that vehicle's Hull or health levels that is left."""
    is_gap: bool = False
    """It shows how far a pursuer is from the quarry."""


class Wording(Protocol[SeenState]):
    """A chase in words, for any client."""

    def question(self, decision: Decision, state: SeenState, leg: Leg) -> str: ...

    def option(self, decision: Decision, option: OptionId) -> str: ...

    def way(self, way: Leg, state: SeenState) -> str:
        """What a branch's road means for these vehicles, and whom it favours, in a few words."""

    def roll(self, request: RollRequest) -> str:
        """Who rolls what."""

    def amount(self, modifier: int) -> str:
        """A modifier with its unit."""

    def working(self, events: Sequence[Event]) -> list[str]:
        """Each sum, roll and result of a round, as sentences."""

    def sums(self, events: Sequence[Event], actor: Actor, kind: str | None) -> str:
        """What went into the actor's first roll of this kind, or of any, and nothing of how the dice fell."""

    def gauges(self, state: SeenState, leg: Leg | None = None) -> list[Gauge]:
        """Once the round's stretch is known, they show the speed that it will be taken at."""


class Chase(NamedTuple, Generic[State]):
    """All that a system gives the engine for one kit."""

    rules: Rules[State]
    policy: Policy[State]
    wording: Wording[State]
