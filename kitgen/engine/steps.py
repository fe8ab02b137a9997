"""What people tell a chase, the GM's rulings included. With its kit and its seed, these steps are all that is saved."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StrictBool, StrictInt, StrictStr

from kitgen.rules.cast import Actor, Ending
from kitgen.rules.values import Model, SideName

RulingKind = Literal["gap", "hull", "hp", "card", "end"]
SAVE_FORMAT = 2
MOST_MODIFIER = 100
MOST_STEPS = 5000


class Answer(Model):
    """The option picked for a decision."""

    step: Literal["answer"] = "answer"
    round: int
    actor: str
    kind: str
    option: StrictBool | StrictInt | StrictStr | None


class Rolled(Model):
    """The faces of a test. With none, the player left the roll to kitgen."""

    step: Literal["roll"] = "roll"
    round: int
    actor: str
    kind: str
    faces: tuple[int, ...] | None


class Modified(Model):
    """The GM's modifier on one actor's rolls of one kind, for one round."""

    step: Literal["modifier"] = "modifier"
    round: int
    actor: str
    kind: str
    amount: int


class Ruling(Model):
    """The GM's word. It changes the chase as it stood before this round's dice."""

    step: Literal["ruling"] = "ruling"
    round: int
    kind: RulingKind
    target: str = ""
    """The id of a meter, or the name of an ending."""
    value: int = 0
    """The meter's new value, or the number of a card."""
    at_fork: bool = False
    """The round's way had yet to be picked."""


class Control(Model):
    """Who plays, from this round on."""

    step: Literal["control"] = "control"
    round: int = 1
    auto: tuple[SideName, ...] = ()
    """The sides that are left to the simulated drivers."""
    own_dice: bool = False
    """The other sides are asked for the dice of each test."""
    past_fork: bool = False
    """The round's way was picked already, and stands."""


Step = Annotated[Answer | Rolled | Modified | Ruling | Control, Field(discriminator="step")]


class SavedSession(Model):
    saved_chase: Literal[1, 2] = 2
    """The format. The first had no rulings."""
    kit: str
    """A digest of all that the kit brings to play."""
    kit_name: str = ""
    """For telling a user which kit this is."""
    seed: str
    steps: Annotated[tuple[Step, ...], Field(max_length=MOST_STEPS)]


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
    at_first: int | None = None
    """What somebody came with, where the rules keep no count."""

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
