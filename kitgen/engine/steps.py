"""What people tell a chase. With its kit and its seed, these steps are all that a chase is."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StrictStr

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
