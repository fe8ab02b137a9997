"""What a chase waits for: somebody's choice, or somebody's dice."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kitgen.rules.cast import Actor, ActorId
from kitgen.rules.dice import Throw

OptionId = str | int | bool | None
"""An option as rules and saved chases know it. Its wording is the client's business."""

Orders = Mapping[ActorId, Any]
"""Each actor's choices for one round. An order is a system's own frozen struct, with a field for each decision."""

FORK = "fork"
"""The kind of decision whose options are the ways on from a place, by their index."""


class Decision(NamedTuple):
    actor: Actor
    kind: str
    """`FORK`, or the field of the actor's order that the answer fills."""
    options: tuple[OptionId, ...]
    secret: bool = False
    """The other side must not learn the answer before it has given its own."""
    optional: bool = False
    """It is offered and never asked. Unless a player speaks up, the first option stands."""


class RollRequest(NamedTuple):
    """A test that players may roll with their own dice. Damage is always rolled for them."""

    actor: Actor
    kind: str
    """One of the system's kinds of roll."""
    dice: Throw
    edge: int = 0
    """On a d100, 1 keeps the lower of two results, and −1 the higher."""
    target: int | None = None
    """What a roll must not exceed, or in a game of totals what is added to it."""
