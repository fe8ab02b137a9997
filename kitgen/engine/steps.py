"""What people tell a chase. With its kit and its seed, these steps are all that a chase is."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StrictStr

from kitgen.rules.values import Model, SideName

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


class Control(Model):
    """Who plays, from this round on."""

    step: Literal["control"] = "control"
    round: int = 1
    auto: tuple[SideName, ...] = ()
    """The sides that are left to the simulated drivers."""
    own_dice: bool = False
    """The other sides are asked for the dice of each test."""


Step = Annotated[Answer | Rolled | Modified | Control, Field(discriminator="step")]


class SavedSession(Model):
    saved_chase: Literal[1] = 1
    """The format."""
    kit: str
    """A digest of all that the kit brings to play."""
    kit_name: str = ""
    """For telling a user which kit this is."""
    seed: str
    steps: Annotated[tuple[Step, ...], Field(max_length=MOST_STEPS)]
