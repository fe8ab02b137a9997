"""What the full rules of every game have in common: the two sides between rounds, and a round in progress."""

from collections.abc import Mapping
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kitgen.engine.decisions import Dice, Orders
from kitgen.engine.protocols import Event
from kitgen.rules.cast import ActorId, Ending, Leg
from kitgen.rules.effects import RouteChangeName, Twist
from kitgen.rules.values import SideName


class AnyCar(Protocol):
    @property
    def id(self) -> ActorId: ...


Car = TypeVar("Car", bound=AnyCar)


class BaseState(Struct, Generic[Car], frozen=True):
    pursuers: tuple[Car, ...]
    hunted: tuple[Car, ...]
    """The quarry, then its escorts."""
    speed: int
    ending: Ending | None = None
    route: RouteChangeName | None = None
    next_fork: SideName | None = None
    """The side to which a twist has promised the next fork."""

    @property
    def cars(self) -> tuple[Car, ...]:
        return self.pursuers + self.hunted

    def car(self, car_id: ActorId) -> Car:
        return next(car for car in self.cars if car.id == car_id)

    def with_car(self, car: Car, drop: bool = False) -> Self:
        """Returns the state in which the vehicle with this one's id is replaced, or dropped."""

        def changed(side: tuple[Car, ...]) -> tuple[Car, ...]:
            if drop:
                return tuple(each for each in side if each.id != car.id)
            return tuple(car if each.id == car.id else each for each in side)

        return replace(self, pursuers=changed(self.pursuers), hunted=changed(self.hunted))


class Note(Struct, frozen=True):
    """An event that only the working reads: the key of its phrase, and the facts that the phrase knows as `e`."""

    phrase: str
    facts: Mapping[str, object]


class BaseScene:
    def __init__(self, state: BaseState[Any], leg: Leg, orders: Orders, dice: Dice) -> None:
        self.leg = leg
        self.orders = orders
        self.dice = dice
        self.next_fork = None if leg.forked else state.next_fork
        self.route: RouteChangeName | None = None
        self.events: list[Event] = []

    def note(self, phrase: str, **facts: object) -> None:
        self.events.append(Note(phrase, facts))


def quarry_rolls_first(twist: Twist) -> bool:
    """Whether a pursuer's test waits on the quarry's roll."""
    after_a_roll = (twist.bold_pass, twist.bold_fail, twist.careful_pass, twist.careful_fail)
    return twist.only != "pursuer" and any(effect and effect.rival_notches for effect in after_a_roll)
