"""The GM's last word: the figures that may be set by hand, in any game."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from kitgen.engine.steps import Ruling
from kitgen.rules.cast import Actor
from kitgen.rules.chase import Ending

State = TypeVar("State", bound=Any)
MeterKind = Literal["gap", "hull", "hp"]
MOST_HIT_POINTS = 300
RULED_ENDINGS: dict[str, Ending] = {"caught": "caught", "escaped": "lost"}


class Meter(NamedTuple):
    """A figure that the GM may set: a pursuer's gap, or what a vehicle or a person has left."""

    kind: MeterKind
    vehicle: Actor
    name: str
    unit: str
    value: int | None
    """None where the rules keep no count. A ruling is then only noted."""
    most: int
    damage: int = 0
    """What a vehicle or a runner has lost, in the units of `Kit.damage`."""
    place: int | None = None
    """Of somebody aboard: 0 for the driver, and then each passenger."""
    spaces: tuple[str, ...] = ()
    """The name of each value, if they have names."""

    @property
    def id(self) -> str:
        return self.vehicle.id if self.place is None else f"{self.vehicle.id}/{self.place}"

    @property
    def reading(self) -> str:
        """Such as ``Band Far`` or ``Hull 12``."""
        return f"{self.unit} {self.spaces[self.value or 0] if self.spaces else self.value}"


class Ruled(NamedTuple):
    """A ruling that has taken effect, or some other word from the GM, as the log has it."""

    round: int
    words: str
    meter: Meter | None = None
    """As the ruling left it."""


def meter_for(ruling: Ruling, meters: Iterable[Meter]) -> Meter | None:
    return next((meter for meter in meters if (meter.kind, meter.id) == (ruling.kind, ruling.target)), None)


def with_vehicle(state: State, vehicle: Any, drop: bool = False) -> State:
    """Returns a state of `pursuers` and `hunted` in which the vehicle with this one's id is replaced, or dropped."""

    def changed(side: tuple[Any, ...]) -> tuple[Any, ...]:
        if drop:
            return tuple(each for each in side if each.id != vehicle.id)
        return tuple(vehicle if each.id == vehicle.id else each for each in side)

    return replace(state, pursuers=changed(state.pursuers), hunted=changed(state.hunted))
